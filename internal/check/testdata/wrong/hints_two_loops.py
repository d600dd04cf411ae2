# check: highlow --again none --skip count
from random import randint

number = randint(1, 100)
answer = int(input("Your number? "))
while answer > number:
    print("That is too big.")
    answer = int(input("Your number? "))
while answer < number:
    print("That is too small.")
    answer = int(input("Your number? "))
print("Bye!")
