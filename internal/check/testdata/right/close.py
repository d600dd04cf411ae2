# check: highlow --again y/n
from random import randrange
from time import sleep

while True:
    secret, past = randrange(1, 101), []
    while secret not in past:
        try:
            guess = int(input("Number? "))
        except:
            print("Numbers only")
            continue
        past.append(guess)
        sleep(1)
        if 0 < abs(guess - secret) <= 3:
            print("Burning!")
        elif guess != secret:
            far = "way " if abs(guess - secret) > 25 else ""
            print(f"That is {far}too {'low' if guess < secret else 'high'}. So far: {past}")
    print("Got it in", len(past), "goes:", past)
    if input("Play again (y/n)? ") != "y":
        exit()
