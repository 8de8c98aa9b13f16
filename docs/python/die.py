import random

SIZES = (4, 6, 8, 10, 12, 20, 100)


class Die:
    """A die with a number of sides, one of which is facing up."""

    def __init__(self, sides: int = 6) -> None:
        """Makes a die that shows a random side. A size that is not in SIZES gives six sides."""
        self.sides = sides if sides in SIZES else 6
        self.roll()

    def roll(self) -> int:
        """Turns a random side up, and returns it."""
        self.value = random.randint(1, self.sides)
        return self.value

    def __str__(self) -> str:
        return f"Die[{self.sides} sides, value={self.value}]"
