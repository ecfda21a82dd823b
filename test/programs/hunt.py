# The tests put examples/hunt_starter.py in front of this.


def pokemon_hunt(goal):
    caught = []
    tries = 0
    while len(caught) < goal:
        name = simulate_pokemon_hunt()
        tries += 1
        if name == "":
            print("Hunt failed!")
        else:
            print("You caught a", name, "!")
            caught.append(name)
    return tries, caught


def print_poke_counts(poke_list):
    for name in sorted(set(poke_list)):
        print(name, poke_list.count(name))


def pokemon_team_select(poke_list, size):
    team = []
    while len(team) < size:
        name = input("What Pokemon will you add to your team? ")
        print("I CHOOSE YOU, " + name.upper() + "!!")
        poke_list.remove(name)
        team.append(name)
        print("Pokemon in your collection:")
        print_poke_counts(poke_list)
        print("Pokemon on your Gym Team:")
        print_poke_counts(team)
    return poke_list, team


print("Phase 1: Time to catch some Pokemon!")
tries, bag = pokemon_hunt(20)
print("It took you", tries, "tries to catch 20 pokemon.")
print(bag)
print("*********")
print("Phase 2: Time to get sorted")
bag.sort()
print(bag)
print_poke_counts(bag)
print("*********")
print("Phase 3: Time to head to the Pokemon Gym!")
pokemon_team_select(bag, 4)
print("Your Pokemon team is ready to hit the gym")
