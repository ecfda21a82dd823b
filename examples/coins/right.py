paid = 0
while paid < 50:
    print("Still to pay:", 50 - paid)
    coin = input("Next coin? ")
    if coin in ["5", "10", "25"]:
        paid += int(coin)
    else:
        print("That coin is not accepted.")
print("Paid. Your change is", paid - 50)
