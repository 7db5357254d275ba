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
_MARK = re.compile(r"[][<>/#=]|--|\w:|:\w")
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

    def taken_from(self, texts: Sequence[str]) -> list[tuple[str, str]]:
        """For each user text of the newest step, what of it is surely the user's, and what may be."""
        split = []
        for at, text in enumerate(texts):
            # The user's own text comes after those that are put first, and before those that are put last.
            places = [self.first if at < len(texts) - 1 else (), self.last if at else ()]
            places = [samples for samples in places if samples]
            has_mark = any(_has_mark_of(text, samples) for samples in places)
            if has_mark or _begins_like(text, (*self.first[-1:], *self.last[-1:])):
                split.append(("", ""))
            elif not all(map(_share_a_mark, places)):
                split.append(("", text))
            else:
                split.append(self._without_ends(text))
        possible = [at for at, (_, possibly) in enumerate(split) if possibly]
        if len(possible) == 1:  # the user said something, so it is this
            split[possible[0]] = self._without_ends(texts[possible[0]])
        return split

    def _without_ends(self, text: str) -> tuple[str, str]:
        starts = _lengths_of_addition(text, self.before)
        # An addition after the words is one before them, read backwards.
        lengths = _lengths_of_addition(text[starts[0] :][::-1], [sample[::-1] for sample in self.after])
        ends = [len(text) - length for length in lengths]
        last_start = max((start for start in starts if text[start : ends[0]].strip()), default=starts[0])
        return text[last_start : ends[-1]], text[starts[0] : ends[0]]


def _begins_like(text: str, samples: Sequence[str]) -> bool:
    return any(re.match(_but_for_numbers(sample.strip()[:SAME_START]), text.lstrip()) for sample in samples)


def _has_mark_of(text: str, samples: Sequence[str]) -> bool:
    """Whether it begins or ends as all the samples do."""
    return _is_mark(shared_start(text, *samples)) or _is_mark(_shared_end(text, *samples))


def _share_a_mark(samples: Sequence[str]) -> bool:
    """Whether they show that the caller marks its additions, so that a text without the mark has none."""
    if len(samples) == 1:  # of one sample, only a label or a tag at its end can be told from its content
        return bool(_MARK.search(samples[0].split()[-1]))
    return _has_mark_of(samples[0], samples)


def _lengths_of_addition(text: str, samples: Sequence[str]) -> list[int]:
    """The lengths that an addition like these may have at the start of `text`, the shortest first. 0 is for none."""
    if not samples:
        return [0]
    same = len(samples[-1]) <= LONGEST_EDGE and re.match(_but_for_numbers(samples[-1]), text)
    # A passage that is found again may have another after it.
    never_varies = same and all(re.fullmatch(same.re, sample) for sample in samples)
    if same and never_varies and (len(samples) > 1 or _share_a_mark(samples) or "\n" not in samples[0]):
        return [same.end() if text[same.end() :].strip() else 0]

    first = shared_start(*samples)[:1]
    if _is_mark(first) and _share_a_mark(samples) and not text.startswith(first):
        return [0]
    joint = _joint(text.rstrip(), samples)
    if not joint:
        return [0]
    # The joint may come inside the addition too, and in the user's words.
    ends = [found.end() for found in re.finditer(re.escape(joint), text.rstrip())]
    if _is_mark(shared_start(text, *samples)) or _is_mark(joint):
        counts = {sample.count(joint) for sample in samples}
        if len(counts) == 1 and "\n" not in samples[-1]:  # a stamp, such as a time, has a fixed form
            return [ends[min(*counts, len(ends)) - 1]]
        return ends
    # One unmarked change within a line may have been the user's own edit.
    if _share_a_mark(samples) or (len(samples) == 1 and "\n" not in joint):
        return [0]
    return [0, *ends]


def _joint(text: str, samples: Sequence[str]) -> str:
    """The longest ending of all the samples that `text` has too, such as a label or an empty line."""
    ending = _shared_end(*samples)
    for found in re.finditer(r"\W", ending):
        joint = ending[found.start() :]
        if joint == "\n" and ending.endswith("\n\n"):
            break
        # A full stop or a short word before a line break is the passage's own.
        is_passages = joint.strip() and joint.endswith("\n") and not _is_mark(joint)
        if joint in text and not is_passages and not re.match(r"[.!?]\s*\n", joint):
            return joint
    return ""


def _is_mark(shared: str) -> bool:
    return len(shared.strip()) >= LEAST_MARK or bool(_MARK.search(shared))


def _shared_end(*texts: str) -> str:
    return shared_start(*(text[-LONGEST_EDGE:][::-1] for text in texts))[::-1]


def _but_for_numbers(text: str) -> str:
    """A pattern for this text with any numbers in place of its own."""
    return r"\d+".join(map(re.escape, re.split(r"\d+", text)))
