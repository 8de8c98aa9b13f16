"""python3 dice_tester.py SEED SIDES [TRIALS]: tests two dice, then hunts for Yahtzees if TRIALS is given."""
import random
import sys

from die import Die
from yahtzee import hunt

random.seed(int(sys.argv[1]))
sides = int(sys.argv[2])
print(f"Creating two dice - one with 6 sides, enter number of sides for the second one: {sides}")
first = Die()
second = Die(sides)
print(first)
print(second)

print("Rolling each separately and printing the values:")
print(f"Die 1 showing:{first.roll()}")
print(f"Die 2 showing:{second.roll()}")
print(f"Sum of the dice:{first.value + second.value}")

print("for loop to roll the two dice 10 times and show the values and the sum:")
print("Die 1 Die 2 Sum")
for _ in range(10):
    first.roll()
    second.roll()
    print(first.value, second.value, first.value + second.value)

if len(sys.argv) > 3:
    hunt(int(sys.argv[3]))
