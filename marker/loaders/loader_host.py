"""Answers for the machine, alike in every run: its clock, its terminal and its login."""

from __future__ import annotations

import builtins
import datetime
import os
import sys
import time
from types import MethodType
from typing import Any, Callable

from loader_program import FOLDER, has_threads

START_NS = 1_735_732_800 * 10**9
# Host.java says how the clock moves.
FIRST_STEP_NS = 1000
LAST_STEP_NS = 10**6
STEP_GROWTH = 1000
TYPING_NS = 10**9
MAX_NAP = 0.05
TERMINAL_COMMANDS = ("", "cls", "clear", "pause", "color", "title", "chcp")

real = dict(vars(time), system=os.system, open=open)
now_ns = START_NS
step_ns = FIRST_STEP_NS


def reset_clock() -> None:
    global now_ns, step_ns
    now_ns, step_ns = START_NS, FIRST_STEP_NS


def note_seeding() -> None:
    global step_ns
    step_ns = FIRST_STEP_NS


def note_typing() -> None:
    global now_ns
    now_ns += TYPING_NS


def read_ns() -> int:
    global now_ns, step_ns
    now_ns += step_ns
    step_ns = min(step_ns + step_ns // STEP_GROWTH, LAST_STEP_NS)
    return now_ns


def read() -> float:
    return read_ns() / 1e9


def monotonic() -> Any:
    """Libraries time their real waits by this one."""
    return read() if sys._getframe(1).f_code.co_filename.startswith(FOLDER) else real["monotonic"]()


def sleep(seconds: float) -> None:
    global now_ns
    if seconds < 0:
        real["sleep"](seconds)
    now_ns += int(seconds * 1e9)
    # Threads may count on a sleep to take their turns.
    if has_threads():
        real["sleep"](min(seconds / 10, MAX_NAP))


def now_by_default(convert: Callable[[float], Any], seconds: float | None = None) -> Any:
    return convert(read() if seconds is None else seconds)


class StandIn(type):
    """The library still makes values of the real class."""

    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, cls.__mro__[1]) if cls in (Date, DateTime) else super().__instancecheck__(value)


class Date(datetime.date, metaclass=StandIn):
    @classmethod
    def today(cls) -> Any:
        return cls.fromtimestamp(read())


class DateTime(datetime.datetime, metaclass=StandIn):
    @classmethod
    def now(cls, tz: datetime.tzinfo | None = None) -> Any:
        return cls.fromtimestamp(read(), tz)

    @classmethod
    def today(cls) -> Any:
        return cls.now()

    utcnow = today


def system(command: str) -> Any:
    """Clearing the screen would start a shell in each of thousands of runs."""
    return 0 if command.partition(" ")[0].lower() in TERMINAL_COMMANDS else real["system"](command)


def open_file(file: Any, *args: Any, **keywords: Any) -> Any:
    return sys.stdin if file in (0, "/dev/stdin") else real["open"](file, *args, **keywords)


def install() -> None:
    for name in ("time", "perf_counter", "process_time"):
        vars(time).update({name: read, f"{name}_ns": read_ns})
    # Like the built-in functions, and unlike ours, a bound method stays as it is when a class holds it.
    vars(time).update({name: MethodType(now_by_default, real[name]) for name in ("localtime", "gmtime", "ctime")})
    vars(time).update(
        monotonic=monotonic,
        monotonic_ns=read_ns,
        sleep=sleep,
        asctime=lambda when=None: real["asctime"](when or time.localtime()),
        strftime=lambda form, when=None: real["strftime"](form, when or time.localtime()),
    )
    vars(datetime).update(date=Date, datetime=DateTime)
    vars(os).update(
        get_terminal_size=lambda *_descriptor: os.terminal_size((80, 24)),
        getlogin=lambda: os.environ["USER"],
        system=system,
    )
    vars(builtins).update(open=open_file)
