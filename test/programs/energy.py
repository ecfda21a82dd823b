def move(x, y, direction):
    if direction == "N":
        y = max(y - 20, 0)
    elif direction == "S":
        y = min(y + 20, 150)
    elif direction == "E":
        x = min(x + 20, 150)
    elif direction == "W":
        x = max(x - 20, 0)
    return (x, y)


x, y, power = 75, 75, 10
commands = []
print("Pikachu at ({}, {}) with power {}".format(x, y, power))
for turn in range(10):
    typed = input("What does Pikachu do ('N', 'S', 'E', 'W', 'Attack', 'Rest')? ")
    print(typed)
    commands.append(typed)
    command = typed.upper()
    if command == "REST":
        power = 10
    elif power == 0:
        print("Pikachu is too tired!")
    elif command == "ATTACK":
        if power >= 5:
            print("Bzzzt, Pikachu zaps its foe!")
            power -= 5
        else:
            print("Pffft, It's a dud ...")
            power = 0
    elif command in ["N", "S", "E", "W"]:
        x, y = move(x, y, command)
        power -= 1
    else:
        power = power - 1
    print("Pikachu at ({}, {}) with power {}".format(x, y, power))
print()
print("All commands entered:")
print(commands)
print("All commands sorted:")
print(sorted(commands))
