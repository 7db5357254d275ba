"""Shrinks the user's messages by sentences. Logs and repeats go first, and what instructs goes last."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from handoff.budget.clip import clip, level
from handoff.carry.instructing import BINDING, score
from handoff.carry.sentences import Sentence, sentences, with_needs
from handoff.dialects.parts import size
from handoff.profiles.user_messages import UserMessage
from handoff.templates import Prompts

TAGS = 48  # about the bytes of the tags around one item
LEAST_TEXT = 160  # a message clipped below this says nothing
MOST_READ = 3_000_000  # characters of all messages; past that, only the ends of the longest are ranked
LONGEST = 600  # characters; a longer sentence is ranked in parts
USUAL = 60  # characters, of a sentence
SHORT = 200  # a message that is worth having whole

BRIEF = 300  # bytes; an excerpt that is shorter has only the short mark for what it lacks

_MARKER, _GAP = 60, 7  # about their bytes
# Where to cut a sentence that is too long, before any space will do.
_CUTS = [re.compile(each) for each in (r"(?<=[.!?;])\s+|\n\s*", r"(?<=[a-z]) (?=[A-Z][a-z' ])")]


@dataclass(frozen=True, slots=True)
class _Unit:
    rank: float
    message: int
    sentence: int


class Excerpts:
    """Messages with their sentences ranked, once, for any number of tries at a fit."""

    def __init__(self, messages: Sequence[UserMessage]) -> None:
        self._messages = messages
        most = level([len(each.text) for each in messages], MOST_READ)
        self._sentences = [pieces(each.text, most) for each in messages]
        self._sizes = [
            [size(message.text[each.start : each.end]) + 1 for each in found]
            for message, found in zip(messages, self._sentences, strict=True)
        ]
        self._units = sorted(self._ranked(), key=lambda each: -each.rank)

    def binding_bytes(self) -> int:
        """What the sentences that instruct would take."""
        return self._bytes([unit for unit in self._units if unit.rank >= BINDING + 0.5])

    def prose_bytes(self) -> int:
        """What all sentences would take, without pasted logs and code."""
        return self._bytes([unit for unit in self._units if not self._sentences[unit.message][unit.sentence].pasted])

    def _bytes(self, units: list[_Unit]) -> int:
        frames = sum(frame_bytes(self._messages[at]) for at in {unit.message for unit in units})
        return frames + sum(self._sizes[unit.message][unit.sentence] + _GAP for unit in units)

    def fitted(self, limit: int, always: int, prompts: Prompts) -> list[UserMessage | None]:
        """Each message whole, in part, or not at all. The newest `always` are never left out."""
        sure = range(max(0, len(self._messages) - always), len(self._messages))
        kept: list[set[int]] = [set() for _ in self._messages]
        paid = [
            frame_bytes(e) + min(size(e.text), LEAST_TEXT) if at in sure else 0 for at, e in enumerate(self._messages)
        ]
        used, free = [0] * len(kept), limit - sum(paid)
        for unit in self._units:
            at, have = unit.message, kept[unit.message]
            new = [each for each in with_needs(self._sentences[at], [unit.sentence]) if each not in have]
            text = used[at] + sum(self._sizes[at][e] + _GAP * (1 - (e - 1 in have) - (e + 1 in have)) for e in new)
            whole = len(have) + len(new) == len(self._sentences[at])
            cost = max(paid[at], frame_bytes(self._messages[at]) + text + _MARKER * (text >= BRIEF and not whole))
            if cost - paid[at] <= free:
                have.update(new)
                free, paid[at], used[at] = free - cost + paid[at], cost, text
        return [self._written(at, sorted(have), at in sure, prompts) for at, have in enumerate(kept)]

    def _written(self, at: int, kept: list[int], sure: bool, prompts: Prompts) -> UserMessage | None:
        message, found = self._messages[at], self._sentences[at]
        text = message.text
        if not kept:
            return replace(message, text=clip(text, LEAST_TEXT, message.entry, prompts)) if sure or not text else None
        spans = [[0, 0]]
        for start, end in [*((found[each].start, found[each].end) for each in kept), (len(text), len(text))]:
            if text[spans[-1][1] : start].strip():
                spans.append([start, end])
            spans[-1][1] = end
        if len(spans) == 1:
            return message
        *kept_texts, last = (text[start:end].strip(" ") for start, end in spans)
        left_out = len(text) - sum(map(len, kept_texts)) - len(last)
        gap = f"\n{prompts.notice('gap')}\n"
        marker = prompts.notice("clipped", characters=left_out, entry=message.entry)
        excerpt = gap.join([*kept_texts, last]).strip()
        if size(excerpt) >= BRIEF + _GAP:
            excerpt = "\n".join(filter(None, (gap.join(kept_texts).lstrip(), marker, last)))
        return replace(message, text=excerpt) if size(excerpt) < size(text) else message

    def _ranked(self) -> Iterator[_Unit]:
        seen: set[tuple[str, str]] = set()
        shapes: Counter[str] = Counter()
        for at, message in reversed(list(enumerate(self._messages))):
            found, short = self._sentences[at], len(message.text) <= SHORT
            texts = [message.text[each.start : each.end] for each in found]
            scores = [-15 if each.pasted else score(text) for each, text in zip(found, texts, strict=True)]
            # Said through a tool or in passing, it was said to steer the work.
            base = (at + 1) / len(self._messages) + short + 8 * (message.kind != "request")
            for index, (sentence, text) in enumerate(zip(found, texts, strict=True)):
                leads = (scores[each] for each in sentence.needs if sentence.item)
                rank = max([scores[index], *(each for each in leads if each > BINDING or not sentence.pasted)]) + base
                from_end = min(index, len(found) - 1 - index + 0.5)
                rank += 1 / (1 + from_end)
                rank -= math.log(max(1, len(text) / USUAL))  # a long one takes the place of several
                # The newest of a repeat is kept, unless their lead-ins differ. Many that begin alike count less.
                context = message.about + "".join(texts[each][:40] for each in sentence.needs)
                key = " ".join(text.lower().split())
                shapes[shape := " ".join(re.findall(r"[^\W\d]+", key[:100])[:6])] += 1
                rank -= 40 if (key, context) in seen else min(4, max(0, shapes[shape] - 3))
                seen.add((key, context))
                yield _Unit(rank, at, index)


def frame_bytes(message: UserMessage) -> int:
    return TAGS + (size(message.about) + TAGS // 2 if message.about else 0)


def pieces(text: str, most: int) -> list[Sentence]:
    """Its sentences, with the long ones cut up. Of a text that is longer than `most`, those at its two ends."""
    if len(text) > most:
        skip, head = len(text) - most // 2, pieces(text[: most // 2], most)
        return head + [
            Sentence(e.start + skip, e.end + skip, 0, e.pasted, e.item, [each + len(head) for each in e.needs])
            for e in pieces(text[skip:], most)
        ]
    found = sentences(text, cautious=False)
    cuts = [list(_cut(text, each.start, each.end, 2 * each.pasted)) for each in found]
    firsts = [0]
    for spans in cuts:
        firsts.append(firsts[-1] + len(spans))
    return [
        replace(each, start=start, end=end, needs=[firsts[one] for one in each.needs])
        for each, spans in zip(found, cuts, strict=True)
        for start, end in spans
    ]


def _cut(text: str, start: int, end: int, way: int) -> Iterator[tuple[int, int]]:
    if end - start <= LONGEST:
        yield start, end
    elif way < 2:
        found = [(start, start), *(each.span() for each in _CUTS[way].finditer(text, start, end)), (end, end)]
        for (_, left), (right, _) in pairwise(found):
            yield from _cut(text, left, right, way + 1)
    else:
        while start < end:
            space = text.find(" ", start + SHORT, min(end, start + 2 * SHORT))
            stop = space if space > 0 else min(end, start + 2 * SHORT)
            yield start, stop
            start = stop
