"""Text that a caller rewrites from one request to the next, such as its state in the first message."""

import re
from typing import NamedTuple

from handoff.text import shared_start

_BREAK = re.compile(r"\n|(?<=[.!?])\s")
_ITEM = re.compile(r"[ \t]*(?:[-*•☐☑✓]|\[.\]|\d+[.)]) ")


class Frame(NamedTuple):
    """What has stayed as it was around the part of a text that changes. It ends and begins at a sentence or a line."""

    before: str
    after: str

    def holds(self, text: str) -> bool:
        return len(text) >= len(self.before + self.after) and text.startswith(self.before) and text.endswith(self.after)

    def inside(self, text: str) -> str:
        return text[len(self.before) : len(text) - len(self.after)]


def frame_of(old: str, new: str, earlier: Frame | None = None) -> Frame:
    """Around the change from `old` to `new`, and around the earlier ones."""
    before = shared_start(old, new, earlier.before if earlier else old)
    rests = (old[len(before) :], new[len(before) :], earlier.after if earlier else old)
    after = shared_start(*(rest[::-1] for rest in rests))[::-1]
    start = max((match.end() for match in _BREAK.finditer(before)), default=0)
    end = next((match.start() for match in _BREAK.finditer(after)), len(after))
    before, after = before[:start], after[end:]
    if _ITEM.match(new, len(before)):  # in a list, such as one of things to do, the next change is to another item
        lines = before.splitlines(keepends=True)
        while lines and _ITEM.match(lines[-1]):
            lines.pop()
        before, after = "".join(lines), re.sub(rf"\A(?:\n{_ITEM.pattern}.*)*", "", after)
    return Frame(before, after)
