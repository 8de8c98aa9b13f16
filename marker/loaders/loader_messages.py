"""The line to the marker: forms come in on standard input, and JSON goes out on standard error."""

from __future__ import annotations

import json
import os
import urllib.parse

# The program and its children get no hold on the marker's own pipes.
ORDERS = os.fdopen(os.dup(0), encoding="ascii")
REPLIES = os.fdopen(os.dup(2), "wb")
for descriptor in (0, 2):
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)


class Order:
    """A list is a repeated field, so a field that was not sent is empty."""

    def __init__(self, form: str) -> None:
        self.fields = urllib.parse.parse_qs(form, keep_blank_values=True)

    def __getitem__(self, name: str) -> list[str]:
        return self.fields.get(name, [])

    def number(self, name: str) -> int:
        return int(self.fields[name][0])


def receive() -> Order:
    """Waits for an order, and ends the process if the marker has gone."""
    line = ORDERS.readline()
    if not line:
        os._exit(0)
    return Order(line.rstrip("\n"))


def send(**fields: object) -> None:
    REPLIES.write(f"\nchalkdice\t{json.dumps(fields)}\n".encode())
    REPLIES.flush()
