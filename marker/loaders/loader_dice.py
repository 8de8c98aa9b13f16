"""Stands in for every generator in a student's program. All of them share one script, whatever their seeds.

A program may draw millions of times, so the script is a chain of iterators that run in C.
"""

from __future__ import annotations

import os
import random
import sys
import threading
from functools import partial
from itertools import chain, compress, count, cycle, islice, repeat, starmap
from math import floor
from typing import Any, Callable, Iterator, NamedTuple

from loader_messages import Order

FRACTION = 0
UNBOUNDED = -1
# Past this, a fraction has too few bits to reach every number.
MAX_BOUND = 1 << 40
MAX_STEERED_BITS = 8
PICKS_AT_ONCE = 64
UNSTEERABLE = (
    "randbytes gauss normalvariate lognormvariate vonmisesvariate gammavariate betavariate binomialvariate"
).split()

Random = random.Random
FAIR = Random()


class Part(NamedTuple):
    fractions: list[float]
    draws: int | None
    is_bag: bool

    def start(self) -> Iterator[float]:
        if not self.is_bag or len(self.fractions) == 1:
            return islice(cycle(self.fractions), self.draws)
        picks = (FAIR.choices(self.fractions, k=PICKS_AT_ONCE) for _ in count())
        return islice(chain.from_iterable(picks), self.draws)


def script_of(order: Order) -> list[Part]:
    return [
        Part([float(fraction) for fraction in fractions.split()], int(draws) or None, is_bag == "true")
        for fractions, draws, is_bag in zip(order["partFractions"], order["partDraws"], order["partIsBag"])
    ]


fractions: Iterator[float]
# For each bound, what draws a fraction, and what counts those draws from 1.
drawers: dict[int, Callable[[], float]] = {}
counters: dict[int, Iterator[int]] = {}
threads: set[threading.Thread] = set()
is_unloaded = False
# While a Die class is tried, these are drawn in place of the fair ones.
fixed: list[float] = []
listed: list[tuple[int, float]] = []
most_listed = 0


def list_draw(bound: int, fraction: float) -> float:
    listed.append((bound, fraction))
    return fraction


def drawer(bound: int) -> Callable[[], float]:
    if bound not in drawers:
        counters[bound] = count(1)
        counted: Iterator[float] = compress(fractions, counters[bound])
        if most_listed:
            counted = chain(map(partial(list_draw, bound), islice(counted, most_listed)), counted)
        drawers[bound] = counted.__next__
    return drawers[bound]


def note_thread(fraction: float) -> float:
    threads.add(threading.current_thread())
    return fraction


def load(order: Order, script: list[Part], seed: int, stop: Callable[[str], Any]) -> None:
    global fractions, is_unloaded, most_listed
    FAIR.seed(seed)
    bag = [FAIR.random() for _ in range(int(order["bag"][0]))]
    fair = starmap(FAIR.random, repeat(()))
    parts = [part.start() for part in ([Part(bag, None, True)] if bag else script)]
    endless = chain(*parts, fair) if parts else fair
    # An iterator that raises stays in the chain, so every later draw is stopped too.
    fractions = chain(islice(endless, int(order["maxDraws"][0])), map(stop, repeat("out-of-draws")))
    if order["faces"]:
        fractions = map(lambda fair: fixed.pop() if fixed else fair, fractions)
    if order["mayUseThreads"]:
        fractions = map(note_thread, fractions)
    is_unloaded = False
    most_listed = int(order["listed"][0])
    listed.clear()
    drawers.clear()
    counters.clear()
    threads.clear()
    fixed.clear()
    setattr(random, "random", drawer(FRACTION))


def summary() -> dict[str, object]:
    draws = {bound: next(counter) - 1 for bound, counter in counters.items()}
    bounds = sorted(bound for bound in draws if draws[bound] > 0)
    commonest = max(bounds, key=lambda bound: draws[bound], default=FRACTION)
    return {
        "draws": sum(draws.values()),
        "listed": listed[:most_listed],
        "bound": commonest,
        "bounds": bounds,
        # Threads would take the script in no fixed order.
        "isUnloaded": UNBOUNDED in bounds or len(threads) > 1 or is_unloaded,
    }


def unsteered(method: Callable[..., Any]) -> Any:
    """No fraction can say what this method of the fair generator should give."""

    def counted(*args: Any, **keywords: Any) -> Any:
        drawer(UNBOUNDED)()
        return method(*args, **keywords)

    return staticmethod(counted)


class Loaded(Random):
    """The library builds on random, _randbelow and getrandbits. The methods after those only take a shorter way."""

    def __new__(cls, *_seed: Any, **_keywords: Any) -> Any:
        # Loaded dice would give every temporary file one name.
        return Random() if sys._getframe(1).f_globals.get("__name__") == "tempfile" else super().__new__(cls)

    def seed(self, *_seed: Any, **_keywords: Any) -> None:
        pass

    def random(self) -> float:
        return drawers[FRACTION]()

    def _randbelow(self, bound: int) -> int:
        if bound > MAX_BOUND:
            drawer(UNBOUNDED)()
            return FAIR.randrange(bound)
        return floor(bound * drawer(bound)())

    def getrandbits(self, bits: int) -> int:
        if 0 < bits <= MAX_STEERED_BITS:
            return self._randbelow(1 << bits)
        drawer(UNBOUNDED)()
        return FAIR.getrandbits(bits)

    def randint(self, a: int, b: int) -> int:
        bound = b - a + 1
        if type(bound) is int and bound > 0 and bound in drawers:
            return a + floor(bound * drawers[bound]())
        return super().randint(a, b)

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        bound = start if stop is None else stop - start
        if type(bound) is int and bound > 0 and step == 1 and bound in drawers:
            return (0 if stop is None else start) + floor(bound * drawers[bound]())
        return super().randrange(start, stop, step)

    def shuffle(self, x: Any, *source: Any) -> None:
        global is_unloaded
        is_unloaded = True
        super().shuffle(x, *source)

    def choice(self, seq: Any) -> Any:
        bound = len(seq)
        if bound > 0 and bound in drawers:
            return seq[floor(bound * drawers[bound]())]
        return super().choice(seq)


def note_fork() -> None:
    global is_unloaded
    is_unloaded = True
    # Each child would otherwise repeat the draws of the one before.
    FAIR.seed(FAIR.random())


def install() -> None:
    for name in UNSTEERABLE:
        if hasattr(FAIR, name):
            setattr(Loaded, name, unsteered(getattr(FAIR, name)))
    shared = Loaded()
    vars(random).update({name: getattr(shared, name, Loaded) for name in random.__all__})
    setattr(os, "urandom", lambda size: bytes(shared.getrandbits(32) % 256 for _ in range(size)))
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=note_fork)
