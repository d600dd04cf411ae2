# check: highlow --range=-50..50
import random

while True:
    secret, count = random.randint(-50, 50), 0
    print("猜一个数（-50 到 50）")
    while True:
        guess = int(input())
        count += 1
        if guess == secret:
            break
        print("大了" if guess > secret else "小了")
    print("猜对了！你猜了%d次" % count)
    if input("再玩一次？1/0：") == "0":
        break
