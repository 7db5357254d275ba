"""A table, for a page and for the terminal."""

from typing import NamedTuple


class Table(NamedTuple):
    title: str
    rows: list[list[str]]  # the first has the headings

    @property
    def text(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self.rows, strict=True)]
        lines = ("  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in self.rows)
        return "\n".join([self.title, *lines])
