# check: highlow --again none
import random

secret, count, guess = random.randint(1, 100), 0, 0
while guess != secret:
    guess = int(raw_input("Guess: "))
    count += 1
    if guess != secret:
        print "Too low" if guess < secret else "Too high"
print "It took you", count, "tries"
