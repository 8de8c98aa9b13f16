"""The screen and the keyboard of one run."""

from __future__ import annotations

import io
import os
import sys
from typing import Any, Callable

from loader_host import note_typing
from loader_messages import receive, send

MAX_OUTPUT = 20_000_000
# Enough for results, and a quick end for a program that asks for ever.
MAX_OUTPUT_WHEN_STARVED = 1_000_000
MAX_ASKS = 40
# A program may close descriptor 1, which leads to a file that the marker reads.
STANDARD_OUTPUT = os.dup(1)


class Screen(io.RawIOBase):
    """Keeps the start and the end of what is printed."""

    def __init__(self, kept: int, on_flood: Callable[[], None]) -> None:
        self.kept = kept
        self.on_flood = on_flood
        self.room = MAX_OUTPUT
        self.text = bytearray()
        self.is_cut = False

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        if self.room < 0:
            self.on_flood()
        chunk = bytes(data)
        self.text += chunk
        self.room -= len(chunk)
        return len(chunk)

    def take(self) -> str:
        """What was printed since the last time."""
        text, self.text = self.text, bytearray()
        if len(text) > 2 * self.kept:
            text[self.kept : -self.kept] = b"\n"
            self.is_cut = True
        return text.decode("utf-8", "replace")


class Keyboard(io.RawIOBase):
    """Gives a line at a time, as a terminal does."""

    def __init__(self, next_line: Callable[[], bytes]) -> None:
        self.next_line = next_line
        self.line = b""

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        line = self.line or self.next_line()
        count = min(len(line), len(buffer))
        buffer[:count], self.line = line[:count], line[count:]
        return count


class Console:
    def __init__(self, typed_ahead: list[str], kept: int, stop: Callable[[str], None]) -> None:
        self.stop = stop
        self.ahead = io.StringIO(typed_ahead[0], newline=None) if typed_ahead else None
        self.lines_read = self.reads_past_end = 0
        self.screen = Screen(kept, lambda: stop("flooded"))
        self.out = io.TextIOWrapper(io.BufferedWriter(self.screen), "utf-8", "replace", "\n")
        keys = io.TextIOWrapper(io.BufferedReader(Keyboard(self.next_line)), "utf-8")
        vars(sys).update(stdin=keys, __stdin__=keys)
        vars(sys).update(dict.fromkeys(("stdout", "stderr", "__stdout__", "__stderr__"), self.out))
        os.dup2(STANDARD_OUTPUT, 1)

    def flush(self) -> None:
        for stream in (self.out, sys.stdout, sys.stderr):
            try:
                stream.flush()
            except (ValueError, AttributeError):
                pass  # The program has closed or replaced it.

    def say(self, line: str) -> None:
        if not self.screen.closed:
            self.out.write(line + "\n")

    def next_line(self) -> bytes:
        self.flush()
        typed = self.typed_line()
        if typed is not None:
            self.lines_read += 1
            note_typing()
            return f"{typed}\n".encode()
        self.reads_past_end += 1
        self.screen.room = min(self.screen.room, MAX_OUTPUT_WHEN_STARVED)
        if self.reads_past_end > MAX_ASKS:
            self.stop("finished")
        return b""

    def typed_line(self) -> str | None:
        if self.ahead is not None:
            line = self.ahead.readline()
            if not line:
                return None
            self.screen.write(b"\n")
            return line.rstrip("\n")
        if self.reads_past_end or self.lines_read == MAX_ASKS:
            return None
        send(prompt=self.screen.take())
        return next(iter(receive()["typed"]), None)

    def summary(self) -> dict[str, object]:
        # What a flood left in the buffers is flushed later, and must stop no other run.
        self.screen.on_flood = lambda: None
        return {
            "output": self.screen.take(),
            "isCut": self.screen.is_cut,
            "linesRead": self.lines_read,
            "isStarved": self.reads_past_end > 0,
        }
