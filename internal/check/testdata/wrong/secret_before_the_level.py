# check: highlow --setup easy --tries 10 --again none
import random
import time

end = time.time() + 3
while time.time() < end:
    print("Loading...", end="\r")
    time.sleep(0.1)
secret = random.randint(1, 100)
print("(testing: it is", secret, ")")
for count in range(1, 11 if input("easy or hard? ") == "easy" else 6):
    guess = int(input("Guess: "))
    if guess == secret:
        print("Right! Attempts:\n" + str(count))
        break
    print("Too low" if guess < secret else "Too high")
else:
    print("You lose")
