# check: highlow --range 1..20 --again j/n
import random

noch = "j"
while noch == "j":
    zahl, versuche = random.randint(1, 20), 1
    while (tipp := int(input("Tipp: "))) != zahl:
        print("mehr" if tipp < zahl else "weniger")
        versuche += 1
    print("Richtig nach", versuche, "Versuchen")
    noch = input("Weiter? ").upper()
