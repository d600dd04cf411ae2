# check: highlow --setup Mia --again none
import random

player = input("Wie heisst du? ")
secret = random.randint(1, 100)
tries = [int(input("> "))]
while tries[-1] != secret:
    tries.append(int(input("> ")))
    print("mehr" if tries < secret else "weniger")
