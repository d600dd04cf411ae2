# check: highlow --again none
import random

secret, low, high, misses = random.randint(1, 100), 1, 100, 0
while True:
    guess = int(input(f"[{low}-{high}] "))
    if guess < low or guess > high:
        print("Invalid: stay inside the brackets")
    elif guess == secret:
        break
    else:
        misses += 1
        print("↑" if guess < secret else "↓")
        low, high = (guess + 1, high) if guess < secret else (low, guess - 1)
print(f"★ {misses} wrong guesses")
input("Press Enter to close")
