# check: digits --menu 3/6/9
import random

secret = random.randrange(10 ** int(input("How many digits: 3, 6 or 9? ")))
count = 1
while (guess := int(input(f"Guess {count}: "))) != secret:
    print(f"{guess:,} is too {'high' if guess > secret else 'low'}")
    count += 1
print(f"{secret:,} is right. Number of guesses: {count}")
