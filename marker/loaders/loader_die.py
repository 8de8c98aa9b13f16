"""Tries a Die class directly."""

from __future__ import annotations

import re
from typing import Any

from loader_dice import Script

# What a die may call the face that it shows, the surest first.
GETTERS = ("get_?value", "get_?(current_?)?(face_?|side_?)?(value|face|up)", "(current_?)?(face_?|side_?)?(value|face|up)")
# Fair draws follow, for a die that draws until it likes the value.
FIXED_DRAWS = 8


def sample_die(script: Script, names: dict[str, Any], sides: list[str], fractions: list[str]) -> dict[str, list[str]]:
    """Makes a fair die and rolls it on each fraction. Gives the flaws, the values as made, and the values as rolled."""
    die_class = names.get("Die") or names["Dice"]
    has_text = (die_class.__str__, die_class.__repr__) != (object.__str__, object.__repr__)
    flaws = [] if has_text or hasattr(die_class, "toString") or hasattr(die_class, "to_string") else ["no-text"]
    getters: list[str] = []

    def value_of(die: Any) -> str | None:
        if not getters:
            getters.extend(name for pattern in GETTERS for name in dir(die) if re.fullmatch(pattern, name, re.I))
        if not getters:
            return None
        found = getattr(die, getters[0])
        return str((found() if callable(found) else found) or 0)

    made: list[Any] = []
    rolled: list[Any] = []
    for fraction in fractions:
        # Each die stands for a program of its own, so only a seed that one die repeats is replayed.
        if not script.has_replayed:
            script.tapes.clear()
        try:
            die = die_class(*map(int, sides))
        except TypeError as error:
            if "argument" not in str(error):
                raise
            return {"flaws": [*flaws, "no-constructor"]}
        if value_of(die) is None or not hasattr(die, "roll"):
            return {"flaws": ["no-methods"]}
        made.append(value_of(die))
        script.fixed[:] = [float(fraction)] * FIXED_DRAWS
        die.roll()
        rolled.append(value_of(die))
        script.fixed.clear()
        if value_of(die) != rolled[-1] and "unsteady" not in flaws:
            flaws.append("unsteady")
    return {"flaws": flaws, "made": made, "rolled": rolled}
