"""Prints CPython's version, and the median CPU milliseconds that a plain loop takes for seed 42's 1,000 Yahtzees."""
import platform
from random import randint, seed
from statistics import median
from time import process_time
from timeit import repeat


def hunt() -> None:
    seed(42)
    for _ in range(5):
        randint(1, 6)
    found = 0
    while found < 1000:
        a, b, c, d, e = randint(1, 6), randint(1, 6), randint(1, 6), randint(1, 6), randint(1, 6)
        if a == b == c == d == e:
            found += 1


print(platform.python_version(), 1000 * median(repeat(hunt, timer=process_time, number=1, repeat=3)))
