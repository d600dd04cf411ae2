# check: highlow --range 1..10 --tries 3 --setup Zoë --again y/n
import random

answer = "y"
while answer == "y":
    name = input("Your name? ")
    secret = random.randint(1, 10)
    for attempt in range(1, 4):
        guess = int(input(f"{'♥' * (4 - attempt)} {name}, take a guess: "))
        if guess == secret:
            print("Phew, only just!" if attempt == 3 else "You win!", f"Attempt {attempt} of 3.")
            break
        if attempt < 3:
            print("Higher" if guess < secret else "Lower")
    else:
        print("Better luck next time")
    answer = input("One more (y/n)? ")
