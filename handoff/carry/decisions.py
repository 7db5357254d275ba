"""The decisions and dead ends of earlier notes, which code keeps until a later note withdraws them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from handoff.carry.markdown import parts_of
from handoff.session.entries import Entry, Handoff
from handoff.text import line

MOST_CHARACTERS = 400  # of one item
MOST_ITEMS = 40  # of one heading in one note
MOST_NOTES = 50
SAME = 0.8  # the share of its words that a later item has, if it says the same

_ITEM = re.compile(r"\n(?= ?(?:[-*•]|\d+[.)]) )|\n\s*\n")
_SAYS_NOTHING = re.compile(r"\W*(?:none|n/a|nothing)\b.{0,30}|\W*", re.IGNORECASE)
_WITHDRAWN = re.compile(r"""\W*withdrawn\W+([^"”]+?)(?:["”]|, |\. | because |\s[-—(]|\Z)""", re.IGNORECASE)


class Decision(NamedTuple):
    text: str
    dead_end: bool
    entry: int  # the handoff whose note has it


class _Kept(NamedTuple):
    decision: Decision
    words: set[str]


def earlier_decisions(path: Sequence[Entry], note: str) -> list[Decision]:
    """Lists them oldest first, without those that a later note, or the new `note`, repeats or withdraws."""
    notes = [(entry.note, entry.id) for entry in path if type(entry) is Handoff][-MOST_NOTES:]
    kept: list[_Kept] = []
    for text, entry in [*notes, (note, 0)]:
        for item, dead_end in _items(text):
            if withdrawn := _WITHDRAWN.match(item):
                kept = _without_withdrawn(kept, withdrawn[1])
                continue
            words = _words(item)
            kept = [old for old in kept if old.decision.entry == entry or not _repeats(old.words, words)]
            kept.append(_Kept(Decision(line(item, MOST_CHARACTERS), dead_end, entry), words))
    return [decision for decision, _ in kept if decision.entry]


def _without_withdrawn(kept: list[_Kept], quoted: str) -> list[_Kept]:
    """Drops the one item that the quoted words fit best."""
    words = _words(quoted)
    named = [old for old in kept if words and len(words & old.words) >= SAME * len(words)]
    best = max(named, key=lambda old: (quoted in old.decision.text, len(words & old.words)), default=None)
    return [old for old in kept if old is not best]


def _repeats(earlier: set[str], later: set[str]) -> bool:
    """Two items that differ in a number or a name are two items, however alike they are."""
    differing = earlier - later
    return len(differing) <= (1 - SAME) * len(earlier) and all(word.isalpha() for word in differing)


def _items(note: str) -> Iterator[tuple[str, bool]]:
    """Each item under a note's Decisions and Dead ends, and whether it is a dead end."""
    for part in parts_of(note):
        if part.name not in ("decisions", "dead ends"):
            continue
        body, *_ = re.split(r"^(?:#+ |</)", note[part.body : part.end], maxsplit=1, flags=re.MULTILINE)
        for listed in _ITEM.split(body)[:MOST_ITEMS]:
            item = re.sub(r"^\s*(?:[-*•]|\d+[.)]) ", "", listed.strip())
            if not _SAYS_NOTHING.fullmatch(item):
                yield item, part.name == "dead ends"


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text[: 4 * MOST_CHARACTERS].lower()))
