"""Stands in for every generator in a student's program. All of them share one script, but a seed that is used again
gives the same draws again.

A program may draw millions of times, so the script is a chain of iterators that run in C.
"""

from __future__ import annotations

import os
import random
import sys
import threading
from functools import partial
from itertools import chain, compress, count, cycle, islice, repeat, starmap, tee
from math import floor
from operator import length_hint
from typing import Any, Callable, Dict, Iterator, NamedTuple

from loader_host import note_seeding
from loader_messages import Order

FRACTION = 0
# Past this, a fraction has too few bits to reach every number.
MAX_BOUND = 1 << 40
MAX_STEERED_BITS = 8
PICKS_AT_ONCE = 64
# These bound the memory that replays take. Script.java has the same.
MAX_SEEDS = 10_000
MAX_REPLAYED = 1_000_000
UNSTEERABLE = (
    "randbytes gauss normalvariate lognormvariate vonmisesvariate gammavariate betavariate binomialvariate"
).split()

Random = random.Random
FAIR = Random()
SEED_READER = Random()


class Part(NamedTuple):
    fractions: list[float]
    draws: int | None
    is_bag: bool

    def start(self) -> Iterator[float]:
        if not self.is_bag or len(self.fractions) == 1:
            return islice(cycle(self.fractions), self.draws)
        picks = (FAIR.choices(self.fractions, k=PICKS_AT_ONCE) for _ in count())
        return islice(chain.from_iterable(picks), self.draws)


def parts_of(order: Order) -> list[Part]:
    return [
        Part([float(fraction) for fraction in fractions.split()], int(draws) or None, is_bag == "true")
        for fractions, draws, is_bag in zip(order["partFractions"], order["partDraws"], order["partIsBag"])
    ]


class Script:
    """The fractions of one run, and the count of its draws."""

    def __init__(self, order: Order, parts: list[Part], seed: int, stop: Callable[[str], Any]) -> None:
        FAIR.seed(seed)
        bag = [FAIR.random() for _ in range(order.number("bag"))]
        loaded = [part.start() for part in ([Part(bag, None, True)] if bag else parts)]
        fair = starmap(FAIR.random, repeat(()))
        self.fractions: Iterator[float] = chain(*loaded, fair) if loaded else fair
        # While a Die class is tried, these are drawn in place of the fair ones.
        self.fixed: list[float] = []
        if order["faces"]:
            self.fractions = map(lambda fair: self.fixed.pop() if self.fixed else fair, self.fractions)
        self.threads: set[threading.Thread] = set()
        if order["mayUseThreads"]:
            self.fractions = map(self.note_thread, self.fractions)
        self.max_draws = order.number("maxDraws")
        self.draws_left = repeat(True, self.max_draws)
        # An iterator that raises stays in the chain, so every later draw is stopped too.
        self.allowance = chain(self.draws_left, map(stop, repeat("out-of-draws")))
        self.most_listed = order.number("listed")
        self.listed: list[tuple[int, float]] = []
        # For each of the program's seeds, its draws from the first, and what seeds those that we cannot steer.
        self.tapes: dict[float, tuple[Iterator[float], int]] = {}
        self.salts = count(seed << 32)
        self.first_seed: str | None = None
        self.has_replayed = self.is_unloaded = False

    def note_thread(self, fraction: float) -> float:
        self.threads.add(threading.current_thread())
        return fraction

    def note_draw(self, bound: int, fraction: float) -> float:
        self.listed.append((bound, fraction))
        return fraction

    def counted(self, fractions: Iterator[float], bound: int) -> Iterator[float]:
        draws = compress(fractions, self.allowance)
        room = self.most_listed - len(self.listed)
        return chain(map(partial(self.note_draw, bound), islice(draws, room)), draws) if room > 0 else draws

    def seeded(self, seed: object, *options: Any, **keywords: Any) -> Drawers:
        # The real one refuses what it would refuse, and says which seeds are equal.
        SEED_READER.seed(seed, *options, **keywords)  # type: ignore[arg-type]
        key = SEED_READER.random()
        note_seeding()
        if self.first_seed is None and isinstance(seed, (int, str)):
            self.first_seed = str(seed)
        if len(self.tapes) > MAX_SEEDS:
            self.tapes.clear()
        self.has_replayed |= key in self.tapes
        tape, salt = self.tapes.get(key) or (islice(self.fractions, MAX_REPLAYED), next(self.salts))
        tape, played = tee(tape)
        self.tapes[key] = tape, salt
        return Drawers(chain(played, self.fractions), salt)

    def summary(self) -> dict[str, object]:
        return {
            "draws": self.max_draws - length_hint(self.draws_left),
            "listed": self.listed[: self.most_listed],
            # Threads would take the script in no fixed order.
            "isUnloaded": self.is_unloaded or len(self.threads) > 1,
            "firstSeed": self.first_seed,
            "hasReplayed": self.has_replayed,
        }


class Drawers(Dict[int, Callable[[], float]]):
    """For each bound, what draws a generator's next fraction."""

    def __init__(self, fractions: Iterator[float], salt: int | None = None) -> None:
        self.fractions = fractions
        self.salt = salt
        self.real = FAIR if salt is None else None

    def __missing__(self, bound: int) -> Callable[[], float]:
        self[bound] = script.counted(self.fractions, bound).__next__
        return self[bound]

    def unsteered(self, method: str, *args: Any, **keywords: Any) -> Any:
        """No fraction can say what this method of a real generator should give."""
        script.is_unloaded = True
        self[FRACTION]()
        self.real = self.real or Random(f"{self.salt}")
        return getattr(self.real, method)(*args, **keywords)


script: Script


class Loaded(Random):
    """The library builds on random, _randbelow and getrandbits. The methods after those only take a shorter way."""

    # Every generator with no seed has the class's.
    _drawers: Drawers

    def __new__(cls, *_seed: Any, **_keywords: Any) -> Any:
        # Loaded dice would give every temporary file one name.
        return Random() if sys._getframe(1).f_globals.get("__name__") == "tempfile" else super().__new__(cls)

    def seed(self, a: object = None, *options: Any, **keywords: Any) -> None:
        if a is None:
            vars(self).pop("_drawers", None)
        else:
            self._drawers = script.seeded(a, *options, **keywords)

    def random(self) -> float:
        return self._drawers[FRACTION]()

    def _randbelow(self, bound: int) -> Any:
        if bound > MAX_BOUND:
            return self._drawers.unsteered("randrange", bound)
        return floor(bound * self._drawers[bound]())

    def getrandbits(self, bits: int) -> Any:
        if 0 < bits <= MAX_STEERED_BITS:
            return self._randbelow(1 << bits)
        return self._drawers.unsteered("getrandbits", bits)

    def shuffle(self, x: Any, *source: Any) -> None:
        script.is_unloaded = True
        super().shuffle(x, *source)

    def randint(self, a: int, b: int) -> int:
        bound = b - a + 1
        if type(bound) is int and 0 < bound < MAX_BOUND:
            return a + floor(bound * self._drawers[bound]())
        return super().randint(a, b)

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        bound = start if stop is None else stop - start
        if type(bound) is int and 0 < bound < MAX_BOUND and step == 1:
            return (0 if stop is None else start) + floor(bound * self._drawers[bound]())
        return super().randrange(start, stop, step)

    def choice(self, seq: Any) -> Any:
        bound = len(seq)
        if 0 < bound < MAX_BOUND:
            return seq[floor(bound * self._drawers[bound]())]
        return super().choice(seq)


class Unseedable(Loaded):
    def seed(self, *_seed: Any, **_keywords: Any) -> None:
        pass


SHARED = Loaded()


def load(order: Order, parts: list[Part], seed: int, stop: Callable[[str], Any]) -> Script:
    global script
    script = Script(order, parts, seed, stop)
    Loaded._drawers = Drawers(script.fractions)
    SHARED.seed()
    if not order["maySeed"]:
        setattr(random, "random", Loaded._drawers[FRACTION])
    return script


def note_fork() -> None:
    script.is_unloaded = True
    # Each child would otherwise repeat the draws of the one before.
    FAIR.seed(FAIR.random())


def unsteered(name: str) -> Callable[..., Any]:
    return lambda self, *args, **keywords: self._drawers.unsteered(name, *args, **keywords)


def install() -> None:
    for name in UNSTEERABLE:
        if hasattr(FAIR, name):
            setattr(Loaded, name, unsteered(name))
    vars(random).update({name: getattr(SHARED, name, Loaded) for name in random.__all__}, SystemRandom=Unseedable)
    system = Unseedable()
    setattr(os, "urandom", lambda size: bytes(system.getrandbits(32) % 256 for _ in range(size)))
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=note_fork)
