"""python3 pig.py SEED"""
import random
import sys

random.seed(int(sys.argv[1]))
# All six dice are rolled, also after a 1.
rolls = [random.randint(1, 6) for _ in range(6)]
print("You rolled:", *rolls)

score = sum(rolls)
if 1 in rolls:
    print("You rolled a 1, so your score is 0. You lose.")
elif score > 20:
    print(f"Your score is {score}. You win!")
else:
    print(f"Your score is {score}. That is not over 20, so you do not win.")
