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
_WITHDRAWN = re.compile(r"""\W*withdrawn\W+([^"”]+?)(?:["”]|, |\. | because |\s[-—(]|\Z)""", re.IGNORECASE)


class Decision(NamedTuple):
    text: str
    dead_end: bool
    entry: int  # the handoff whose note has it


def earlier_decisions(path: Sequence[Entry], note: str) -> list[Decision]:
    """The oldest first, without those that a later note, or `note`, says again."""
    notes = [(entry.note, entry.id) for entry in path if type(entry) is Handoff][-MOST_NOTES:]
    kept: list[tuple[Decision, set[str]]] = []
    for text, entry in [*notes, (note, 0)]:
        for item, dead_end in _items(text):
            withdrawn = _WITHDRAWN.match(item)
            words = _words(withdrawn[1] if withdrawn else item)
            if withdrawn:
                named = [each for each in kept if words and len(words & each[1]) >= SAME * len(words)]
                best = max(named, key=lambda each: (withdrawn[1] in each[0].text, len(words & each[1])), default=None)
                kept = [each for each in kept if each is not best]
            else:
                kept = [each for each in kept if not _repeats(each[1], words, each[0].entry != entry)]
                kept.append((Decision(line(item, MOST_CHARACTERS), dead_end, entry), words))
    return [each for each, _ in kept if each.entry]


def _repeats(earlier: set[str], later: set[str], other_note: bool) -> bool:
    """Two items that differ in a number or a name are two items, however alike they are."""
    differing = earlier - later
    return other_note and len(differing) <= (1 - SAME) * len(earlier) and all(each.isalpha() for each in differing)


def _items(note: str) -> Iterator[tuple[str, bool]]:
    for part in parts_of(note):
        if (name := part.name) in ("decisions", "dead ends"):
            body = re.split(r"^(?:#+ |</)", note[part.body : part.end], maxsplit=1, flags=re.MULTILINE)[0]
            items = (re.sub(r"^\s*(?:[-*•]|\d+[.)]) ", "", each.strip()) for each in _ITEM.split(body)[:MOST_ITEMS])
            said = (
                each for each in items if each and not re.fullmatch(r"\W*(?:none|n/a|nothing)\b.{0,30}|\W*", each, re.I)
            )
            yield from ((each, name == "dead ends") for each in said)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text[: 4 * MOST_CHARACTERS].lower()))
