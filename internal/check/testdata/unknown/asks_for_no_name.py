# check: highlow --setup Mia
# says: what the flags describe
guess = int(input("Guess: "))
