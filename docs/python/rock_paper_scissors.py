"""python3 rock_paper_scissors.py SEED"""
import random
import sys
from typing import List

# The order of this list decides what a seed plays.
MOVES = ["rock", "paper", "scissors"]
BEATS = {"rock": "scissors", "scissors": "paper", "paper": "rock"}


def play(mine: str) -> str:
    computer = random.choice(MOVES)
    if mine == computer:
        return "tie"
    return "win" if BEATS[mine] == computer else "loss"


def summary(games: List[str]) -> str:
    return f"{games.count('win')} wins, {games.count('tie')} ties, {games.count('loss')} losses"


random.seed(int(sys.argv[1]))
all_games = []
for first, last, move in [(1, 300, "rock"), (301, 600, "scissors"), (601, 1000, "paper")]:
    stretch = [play(move) for _ in range(first, last + 1)]
    print(f"Games {first}-{last}, playing {move}: {summary(stretch)}")
    all_games += stretch
print(f"All 1000 games: {summary(all_games)}")
print(f"Total reward: ${2 * all_games.count('win') + all_games.count('tie')}")
