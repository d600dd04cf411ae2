# check: dinosaur --range 1..100 --answers h/l/c
import random

low, high = 1, 100
while True:
    guess = (low + high) // 2
    print(random.choice(["Is it %d?", "Hmm... %d?", "I say %d."]) % guess)
    answer = input("h: too high, l: too low, c: correct > ")
    if answer == "c":
        break
    low, high = (low, guess - 1) if answer == "h" else (guess + 1, high)
print("I knew it")
