# check: highlow --range 1..30 --again none
import random

secret, count = random.randint(1, 30), 0
while True:
    guess = int(input("Guess: "))
   count += 1
    if guess == secret:
        print("Right in", count, "guesses. I have a new number now.")
        secret, count = random.randint(1, 30), 0
    else:
        print("Nope, too", "low" if guess < secret else "high")
