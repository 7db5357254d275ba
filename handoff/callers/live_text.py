"""Text that a caller rewrites from one request to the next: state in the first message, additions to the newest."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Self

from handoff.text import shared_start

MOST_SAMPLES = 4  # of the additions in one place
LONGEST_EDGE = 200  # characters at each end of an addition, by which the next one is known
LEAST_MARK = 8  # characters, that two texts don't share by chance
SAME_START = 30  # characters, by which an addition that is a whole text is known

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


class Additions(NamedTuple):
    """What a caller has added to its newest message and then taken off again, by place. The newest comes last."""

    before: tuple[str, ...] = ()  # the user's words, in the same text
    after: tuple[str, ...] = ()
    first: tuple[str, ...] = ()  # as a block or a message of its own
    last: tuple[str, ...] = ()

    def noting(self, **added: str) -> Self:
        """These, and one more in each place that is named."""
        longer = {place: (*getattr(self, place), text)[-MOST_SAMPLES:] for place, text in added.items() if text.strip()}
        return self._replace(**longer)

    def taken_from(self, texts: Sequence[str]) -> list[str]:
        """The user texts of the newest step, each without what looks like the next addition."""
        left = ["" if _begins_like(text, (*self.first[-1:], *self.last[-1:])) else text for text in texts]
        if len(left) > 1 and all(left):
            if _resembles(texts[0], self.first):
                left[0] = ""
            elif _resembles(texts[-1], self.last):
                left[-1] = ""
        return [self._without_ends(text) for text in left]

    def _without_ends(self, text: str) -> str:
        text = text[_length_of_addition(text, self.before) :]
        # An addition after the words is one before them, read backwards.
        return text[: len(text) - _length_of_addition(text[::-1], [sample[::-1] for sample in self.after])]


def _begins_like(text: str, samples: Sequence[str]) -> bool:
    return any(re.match(_but_for_numbers(sample.strip()[:SAME_START]), text.lstrip()) for sample in samples)


def _resembles(text: str, samples: Sequence[str]) -> bool:
    """Whether it has the samples' mark at one end. Several samples that have none show that the caller uses none."""
    if not samples:
        return False
    if _is_mark(shared_start(text, *samples)) or _is_mark(_shared_end(text, *samples)):
        return True
    return not _have_marks(samples)


def _length_of_addition(text: str, samples: Sequence[str]) -> int:
    """How much of the start of `text` is an addition like these. 0 if none is, or if no words would be left."""
    if not samples:
        return 0
    same = len(samples[-1]) <= LONGEST_EDGE and re.match(_but_for_numbers(samples[-1]), text)
    if same:
        return same.end() if text[same.end() :].strip() else 0

    first = shared_start(*samples)[:1]
    if _is_mark(first) and not text.startswith(first):
        return 0
    words = text.rstrip()
    joint = _joint(words, samples)
    has_mark = _is_mark(shared_start(text, *samples)) or _is_mark(joint)
    if not joint or (_have_marks(samples) and not has_mark):
        return 0
    # The joint may come inside the addition too, and in the user's words. In doubt, the user is given less.
    ends = [found.end() for found in re.finditer(re.escape(joint), words)]
    counts = {sample.count(joint) for sample in samples}
    is_regular = len(counts) == 1 and (not _is_mark(joint) or "\n" not in samples[-1])
    return ends[min(*counts, len(ends)) - 1] if is_regular else ends[-1]


def _joint(text: str, samples: Sequence[str]) -> str:
    """The longest ending of all the samples that `text` has too, such as a label or an empty line."""
    ending = _shared_end(*samples)
    for found in re.finditer(r"\W", ending):
        joint = ending[found.start() :]
        # A full stop before a line break is the passage's own.
        if joint in text and not re.match(r"[.!?]\s*\n", joint):
            return joint
    return ""


def _have_marks(samples: Sequence[str]) -> bool:
    return len(samples) == 1 or _is_mark(shared_start(*samples)) or _is_mark(_shared_end(*samples))


def _is_mark(shared: str) -> bool:
    return len(shared.strip()) >= LEAST_MARK or bool(re.search(r"[][<>/#=]|--|\w:|:\w", shared))


def _shared_end(*texts: str) -> str:
    return shared_start(*(text[-LONGEST_EDGE:][::-1] for text in texts))[::-1]


def _but_for_numbers(text: str) -> str:
    """A pattern for this text with any numbers in place of its own."""
    return r"\d+".join(map(re.escape, re.split(r"\d+", text)))
