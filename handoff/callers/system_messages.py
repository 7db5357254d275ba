"""Chooses which of a caller's system messages from the handed-off part of a conversation go on to the child."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from handoff.carry.instructing import BINDING, binds, score
from handoff.dialects.parts import Json
from handoff.session.view import SystemMessages

# Shares of the budget.
ALL_FIT = 1 / 4  # up to this, every one is kept
FOR_A_SERIES = 1 / 8
FOR_INSTRUCTIONS = 1 / 8  # among the older ones of all series
LEAST_SERIES = 3  # messages
MOST_SCORED = 2  # sentences; in a longer text, one is likely to sound like an instruction by chance

_LABEL = re.compile(r"\A\s*(?:\[[^\]\n]{1,40}\]|<[^>\n]{1,80}>)")


class SystemMessage(NamedTuple):
    """A system or developer message that stands among the others."""

    turns_before: int
    message: Json
    text: str | None  # None for a change to the tools or settings, which has no content
    tokens: int


def for_child(handed_off: Sequence[SystemMessage], last_reply: int, budget: int) -> SystemMessages:
    """The messages without repeats, and if they are too much for the budget, without the older ones of a series.

    Those after the first `last_reply` turns stay, since no model has answered them yet. The choice depends on nothing
    that comes after the handoff, so every request of the child's begins alike.
    """
    # They are a sequence, so it is the last of a repeat that counts.
    last_of = {system.text: index for index, system in enumerate(handed_off)}
    distinct = [
        system for index, system in enumerate(handed_off) if system.text is None or last_of[system.text] == index
    ]
    too_old = []
    if sum(system.tokens for system in distinct) > ALL_FIT * budget:
        for newest, *older in _series(distinct):
            used = newest.tokens
            for system in older:
                used += system.tokens
                if used > FOR_A_SERIES * budget and system.turns_before < last_reply:
                    too_old.append(system)
    left_out = {system.text for system in too_old} - _instructions(too_old, FOR_INSTRUCTIONS * budget)
    kept = [system for system in distinct if system.text not in left_out]
    return SystemMessages([system.message for system in kept], sum(system.tokens for system in kept), len(left_out))


def _instructions(systems: Sequence[SystemMessage], room: float) -> set[str]:
    """The texts that instruct, as far as they fit. Those that do little else come first, and then the newest."""
    shares = {
        system.text: (_share_that_instructs(system.text), system.turns_before, system.tokens)
        for system in systems
        if system.text and system.tokens <= room
    }
    kept = set()
    for text in sorted(shares, key=shares.__getitem__, reverse=True):
        share, _, tokens = shares[text]
        if share and tokens <= room:
            kept.add(text)
            room -= tokens
    return kept


@lru_cache(maxsize=4_096)  # each request brings all of them again
def _share_that_instructs(text: str) -> float:
    """The share of a text that is worded as rules. A short one that only sounds like a rule counts half."""
    sentences = re.split(r"(?<=[.!?])\s+|\n+", _LABEL.sub("", text).strip())
    share = sum(len(sentence) for sentence in sentences if binds(sentence)) / len(text)
    if not share and len(sentences) <= MOST_SCORED and any(score(sentence) > BINDING for sentence in sentences):
        return 0.5
    return share


def _series(systems: Sequence[SystemMessage]) -> list[list[SystemMessage]]:
    """Groups the messages that a caller keeps adding, such as retrieved passages. Each group has its newest first.

    They are known by a first word that many share, or else by their size. An instruction that was given once is
    usually like them in neither.
    """
    texts = [system for system in reversed(systems) if system.text is not None]
    starts = Counter(map(_first_word, texts))
    groups: dict[str | int, list[SystemMessage]] = {}
    for system in texts:
        start = _first_word(system)
        if starts[start] >= max(LEAST_SERIES, len(texts) / 4):
            groups.setdefault(start, []).append(system)
        else:
            groups.setdefault(system.tokens.bit_length(), []).append(system)
    return [group for group in groups.values() if len(group) >= LEAST_SERIES]


def _first_word(system: SystemMessage) -> str:
    word = re.search(r"[^\W\d]{1,12}", system.text or "")
    return word[0] if word else ""
