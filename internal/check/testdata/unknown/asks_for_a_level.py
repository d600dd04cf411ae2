# check: highlow
# says: --setup
import random

while (level := input("1. Easy\n2. Hard\n> ")) not in ("1", "2"):
    print("Invalid input")
secret = random.randint(1, 10 ** int(level))
while (guess := int(input("Number: "))) != secret:
    print("Invalid input" if guess > 10 ** int(level) else "Too low" if guess < secret else "Too high")
