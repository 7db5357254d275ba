"""Shrinks texts to their outlines, by whole sentences and list items."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from handoff.budget.clip import level
from handoff.carry.excerpts import TAGS, pieces
from handoff.carry.sentences import Sentence, with_needs
from handoff.dialects.parts import size

MOST_READ = 1_000_000  # characters of all texts; past that, only the ends of the longest are read
END = 150  # characters at each end of a text, where it says what it is about and what came of it
_GAP = 6  # about the bytes of the mark for what is left out

_HEADING = re.compile(r"#{1,6} |\*\*[^*\n]+\*\*:?$")
_SPECIFIC = re.compile(r"[\d`]")  # a number or a name, which is what someone refers back to
_TAGS_ONLY = re.compile(r"(?:</?[\w-]+(?: [^<>\n]*)?>\s*)+")
_FENCE = re.compile(r"```|~~~")


class _Step(NamedTuple):
    """What a text gains next, as it gets more room."""

    rank: float  # its size with this, for its weight
    text: int
    spans: list[tuple[int, int]]
    cost: int


class Outlines:
    """Texts that share some room in proportion to their weights. They are read once, for any number of fits."""

    def __init__(self, texts: Sequence[str], weights: Sequence[float]) -> None:
        self._texts = texts
        self._weights = weights

    def fitted(self, room: int, gap: str) -> list[str]:
        """Each text whole, in part with `gap` for each cut, or empty."""
        if sum(size(text) + TAGS for text in self._texts) <= room:
            return list(self._texts)
        kept: list[list[tuple[int, int]]] = [[] for _ in self._texts]
        full = set()
        for step in self._steps if room > TAGS else ():
            if step.cost > room:
                full.add(step.text)
            elif step.text not in full:
                kept[step.text] += step.spans
                room -= step.cost
        return [_written(text, sorted(spans), gap) for text, spans in zip(self._texts, kept, strict=True)]

    @cached_property
    def _steps(self) -> list[_Step]:
        steps = []
        most = level([len(text) for text in self._texts], MOST_READ)
        for index, (text, weight) in enumerate(zip(self._texts, self._weights, strict=True)):
            found = pieces(text, most)
            have: set[int] = set()
            total = 0
            for group in _by_importance(text, found):
                cost, spans = 0 if have else TAGS, []
                for number in with_needs(found, group):
                    if number not in have:
                        start, end = found[number].start, found[number].end
                        joins = (number - 1 in have or number == 0) + (number + 1 in have)
                        cost += size(text[start:end]) + 2 + _GAP * (1 - joins)
                        spans.append((start, end))
                        have.add(number)
                if not spans:
                    continue
                total += max(0, cost)
                steps.append(_Step(total / weight, index, spans, cost))
        return sorted(steps, key=lambda step: step.rank)


def _by_importance(text: str, found: list[Sentence]) -> Iterator[list[int]]:
    """The sentences in the order in which they are kept. A short text is whole or absent.

    So is a fenced block, unless it is most of the text. Then it is what was asked for, such as a draft.
    """
    if len(text) <= 2 * END:
        yield list(range(len(found)))
        return
    ends, heads, near_ends, openers, specific, rest = [], [], [], [], [], []
    blocks: list[list[int]] = []
    in_block = False
    # The tags around a text say nothing by themselves, so its ends are inside them.
    said = [sentence for sentence in found if not _TAGS_ONLY.fullmatch(text, sentence.start, sentence.end)] or found
    if not said:
        return
    first, last = said[0], said[-1]
    for number, sentence in enumerate(found):
        is_fence = _FENCE.match(text, sentence.start) and text.count("```", sentence.start, sentence.end) < 2
        begins = number == sentence.paragraph
        if is_fence or in_block:
            if not in_block:
                blocks.append([])
            blocks[-1].append(number)
            in_block ^= bool(is_fence)
        elif not first.start <= sentence.start <= last.start:
            rest.append(number)
        elif sentence in (first, last) or sentence.end <= first.start + END or sentence.start >= last.end - END:
            ends.append(number)
        elif _HEADING.match(text, sentence.start, sentence.end) or (begins and sentence.item and not sentence.pasted):
            heads.append(number)
        elif sentence.start < END or sentence.end > len(text) - END:
            near_ends.append(number)
        elif begins and not sentence.pasted:
            openers.append(number)
        elif _SPECIFIC.search(text, sentence.start, sentence.end) and not sentence.pasted:
            specific.append(number)
        else:
            rest.append(number)
    # The two ends go in by turns, from the outside.
    ends.sort(key=lambda number: min(found[number].start - first.start, last.end - found[number].end + 0.5))
    yield from ([number] for number in ends)
    for block in blocks:
        if 2 * (found[block[-1]].end - found[block[0]].start) > len(text):
            yield [*block[:2], block[-1]]
            rest += block[2:-1]
    if blocks and found[blocks[-1][0]].start >= len(text) - 4 * END:  # what a text comes to may be a few lines of code
        yield blocks.pop()
    yield from ([number] for number in (*heads, *near_ends, *openers, *specific, *rest))
    yield from sorted(blocks, key=len)


def _written(text: str, spans: list[tuple[int, int]], gap: str) -> str:
    if not spans:
        return ""
    written, at = "", 0
    for start, end in [*spans, (len(text), len(text))]:
        between = text[at:start]
        if between.strip():
            spacing = between[len(between.rstrip()) :]
            # The mark stays on the line where the cut began, unless it would join a fence or a table's row.
            before = "\n" if written.endswith(("```", "|")) else " "
            between = f"{before}{gap}{spacing}"
        written += between + text[start:end]
        at = end
    return written.strip()
