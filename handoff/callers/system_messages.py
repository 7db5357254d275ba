"""Chooses which of a caller's system messages from the handed-off part of a conversation go on to the child."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from handoff.dialects.parts import Json
from handoff.session.view import SystemMessages

# Shares of the budget.
ALL_FIT = 1 / 4  # up to this, every one is kept
FOR_A_SERIES = 1 / 8
LEAST_SERIES = 3  # messages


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
    left_out = set()
    if sum(system.tokens for system in distinct) > ALL_FIT * budget:
        for newest, *older in _series(distinct):
            used = newest.tokens
            for system in older:
                used += system.tokens
                if used > FOR_A_SERIES * budget and system.turns_before < last_reply:
                    left_out.add(system.text)
    kept = [system for system in distinct if system.text not in left_out]
    return SystemMessages([system.message for system in kept], sum(system.tokens for system in kept), len(left_out))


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
