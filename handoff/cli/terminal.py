"""Writing to a terminal. Whatever a model or a file says stays text."""

import sys

from handoff.text import safe


def out(text: str = "") -> None:
    print(safe(text), flush=True)


def err(text: str) -> None:
    print(safe(text), file=sys.stderr, flush=True)
