# check: highlow --range 1..40 --tries 6 --again none --skip count
import random

number, lives = random.randint(1, 40), 6
while lives and (guess := int(input("Your guess? "))) != number:
    lives -= 1
    print("Go higher" if guess < number else "Go lower")
print("You win" if lives else "Game over")
