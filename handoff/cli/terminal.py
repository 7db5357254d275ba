"""Writing to a terminal. Whatever a model or a file says stays text."""

import sys

from handoff.text import safe

WIDEST_COLUMN = 24


def out(text: str = "") -> None:
    print(safe(text), flush=True)


def err(text: str) -> None:
    print(safe(text), file=sys.stderr, flush=True)


def columns(rows: list[list[str]]) -> str:
    """A line for each row, in columns that are as wide as their longest cell. A row's last cell widens none."""
    widths: dict[int, int] = {}
    for cells in rows:
        for column, cell in enumerate(cells[:-1]):
            widths[column] = min(max(widths.get(column, 0), len(cell)), WIDEST_COLUMN)
    padded = ([cell.ljust(widths[column]) for column, cell in enumerate(cells[:-1])] + cells[-1:] for cells in rows)
    return "\n".join("  ".join(cells).rstrip() for cells in padded)
