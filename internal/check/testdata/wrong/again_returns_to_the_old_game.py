# check: highlow
import random


def game():
    secret, count = random.randint(1, 100), 0
    while True:
        guess = int(input("Your guess: "))
        count += 1
        if guess < secret:
            print("Go higher")
        elif guess > secret:
            print("Go lower")
        elif input(f"Found in {count} guesses. Play again? 1 or 0: ") == "1":
            game()
        else:
            return


game()
