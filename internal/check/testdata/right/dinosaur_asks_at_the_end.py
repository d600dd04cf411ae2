# check: dinosaur
low, high = int(input("From? ")), int(input("To? "))
while high - low > 1:
    middle = (low + high) // 2
    if input(f"Is your number greater than {middle}? ") == "Y":
        low = middle + 1
    else:
        high = middle
if low != high and input(f"Is it {low}? ") == "N":
    low = high
print("So it is", low)
