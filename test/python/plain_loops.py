"""Reads a JSON list of runs, and prints a JSON list of what a plain loop gives for each.

A run with "sizes" gives "count" dice, going round the sizes. Any other is a hunt, and gives its waits.
"""
import json
import random
import sys
from typing import List, Optional


def roll(sizes: List[int], count: int) -> List[int]:
    return [random.randint(1, sizes[die % len(sizes)]) for die in range(count)]


def hunt(dice: int, sides: int, showing: Optional[int], trials: int) -> List[int]:
    roll([sides], dice)
    waits: List[int] = []
    wait = 0
    while len(waits) < trials:
        faces = set(roll([sides], dice))
        wait += 1
        if len(faces) == 1 and showing in (None, *faces):
            waits.append(wait)
            wait = 0
    return waits


answers = []
for run in json.load(sys.stdin.buffer):
    seed = run.pop("seed")
    random.seed(seed if run.pop("isText", False) else int(seed))
    answers.append(roll(**run) if "sizes" in run else hunt(**run))
print(json.dumps(answers))
