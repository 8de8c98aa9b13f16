"""python3 yahtzee.py SEED [TRIALS]"""
import random
import sys

from die import Die


def hunt(trials: int) -> None:
    print("Creating five dice.")
    dice = [Die() for _ in range(5)]
    for die in dice:
        print(die)

    print(f"Rolling until I find {trials} Yahtzees. Counting the number of rolls it takes to get each one.")
    waits = []
    for _ in range(trials):
        count = 1
        # All five dice are rolled, also when the first two already differ.
        while len({die.roll() for die in dice}) > 1:
            count += 1
        waits.append(count)

    # A half goes up. Formatting sum(waits) / trials would send some down.
    average = (200 * sum(waits) + trials) // (2 * trials) / 100
    print(f"Found {trials} Yahtzees. Max rolls to find one: {max(waits)} min rolls: {min(waits)} avg rolls: {average:.2f}")


if __name__ == "__main__":
    random.seed(int(sys.argv[1]))
    hunt(int(sys.argv[2]) if len(sys.argv) > 2 else 1000)
