# check: highlow --setup 1 --again 1/2
import random

best = None
while input("== MENU ==\n1. Play\n2. Quit\nChoice: ") == "1":
    secret, count, guess = random.choice(range(1, 101)), 0, None
    while guess != secret:
        guess = int(input("Guess: "))
        count += 1
        if guess != secret:
            print("My number is", "higher" if secret > guess else "lower", "than", guess)
            input("Press Enter to continue...")
    best = min(best or count, count)
    print(f"Correct after {count} attempts. Best: {best} attempts")
