due = 50
while due > 0:
    print("Still to pay:", due)
    coin = input("Next coin? ")
    if coin in ["5", "10", "25"]:
        due -= int(coin)
    else:
        print("That coin is not accepted.")
print("Paid. Your change is", due)
