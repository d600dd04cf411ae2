# check: highlow --again yes/no
import random

UP = ["Too low", "Aim higher", "Up you go", "Think bigger", "More"]
DOWN = ["Too high", "Aim lower", "Down you go", "Think smaller", "Less"]
TAUNTS = ["Ha!", "Is that all?", "My cat does better.", "Oh dear.", "", "Keep at it!"]
PRAISE = ["Brilliant", "At last", "Spot on", "High score material"]


def game():
    secret, count = random.randint(1, 100), 1
    guess = int(input("Pick a number: "))
    while guess != secret:
        hint = random.choice(UP if guess < secret else DOWN)
        guess = int(input(f"{random.choice(TAUNTS)} {hint}: "))
        count += 1
    print(f"{random.choice(PRAISE)}! {count} tries.")
    if input("Again, yes or no? ") == "yes":
        game()


game()
