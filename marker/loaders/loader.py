"""Runs one student's program again and again, each time afresh. loader.ts describes the messages.

The modules beside this one share a prefix, so that none hides a student's own.
"""

from __future__ import annotations

import os
import sys

import loader_dice
import loader_host
import loader_program
from loader_console import Console
from loader_die import sample_die
from loader_messages import Order, receive, send

MAX_MEMORY = 1 << 30
MAX_STOPS = 100


class Stop(BaseException):
    """Ends a run from inside it, past any `except Exception`."""


class Run:
    def __init__(self, order: Order, parts: list[loader_dice.Part], seed: int) -> None:
        loader_program.forget_last_run()
        self.order = order
        self.ending = ""
        self.stops = 0
        self.results: dict[str, object] = {}
        self.console = Console(order["input"], order.number("kept"), self.stop)
        self.script = loader_dice.load(order, parts, seed, self.stop)
        loader_host.reset_clock()

    def stop(self, ending: str) -> None:
        self.ending = self.ending or ending
        self.stops += 1
        # A bare `except` in a loop would swallow the exception for ever.
        if self.stops > MAX_STOPS:
            self.report(is_spent=True)
        raise Stop()

    def note(self, error: BaseException | None) -> None:
        """Takes what ended the program or one of its threads. The first reason stands."""
        if self.ending or error is None:
            return
        if not isinstance(error, SystemExit):
            self.ending = "crashed"
            self.results["crash"] = loader_program.describe(error)
        elif isinstance(error.code, str):
            self.console.say(error.code)

    def start(self) -> None:
        order = self.order
        name = "submission" if order["faces"] else "__main__"
        names = loader_program.execute(order, name)
        if order["faces"]:
            self.results.update(sample_die(self.script, names, order["sides"], order["faces"]))

    def wind_up(self) -> None:
        loader_program.wait_for_threads(lambda: bool(self.ending))
        self.console.flush()
        loader_program.shut_down()

    def play(self) -> None:
        loader_program.on_thread_error(self.note)
        for step in (self.start, self.wind_up, self.console.flush):
            try:
                step()
            except BaseException as error:
                self.note(error)
        self.report(is_spent=loader_program.is_spent())

    def report(self, is_spent: bool) -> None:
        send(
            ending=self.ending or "finished",
            isSpent=is_spent,
            **self.console.summary(),
            **self.script.summary(),
            **self.results,
        )
        if is_spent:
            os._exit(0)


def serve() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    loader_dice.install()
    loader_host.install()
    loader_program.install()
    send()
    while True:
        order = receive()
        parts = loader_dice.parts_of(order)
        for seed in order["seeds"]:
            Run(order, parts, int(seed)).play()


serve()
