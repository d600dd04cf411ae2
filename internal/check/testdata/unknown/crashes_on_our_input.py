# check: highlow
# says: --setup
print("Welcome to the guessing game")
size = {"easy": 10, "hard": 100}[input("Which difficulty? ")]
