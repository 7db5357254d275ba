"""The findings, decisions, dead ends and corrections of earlier handoffs, kept until a later note withdraws them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from handoff.carry.markdown import items_in, parts_of
from handoff.session.entries import Entry, Handoff

MOST_CHARACTERS = 800  # of one item
MOST_ITEMS = 40  # of one heading in one note
MOST_NOTES = 50
SAME = 0.8  # the share of its words that a later item has, if it says the same

_QUOTED = re.compile(r'["“]([^"”]{4,})["”]')
_SAYS_NOTHING = re.compile(r"\W*(?:none|n/a|nothing)\b.{0,30}|\W*", re.IGNORECASE)
_WITHDRAWN = re.compile(r"""\W*withdrawn\W+([^"”]+?)(?:["”]|, |\. | because |\s[-—(]|\Z)""", re.IGNORECASE)


class Decision(NamedTuple):
    text: str
    kind: str  # the heading that it stood under: "findings", "decisions", "dead ends" or "corrections"
    entry: int  # of the handoff that has it


class _Kept(NamedTuple):
    decision: Decision
    words: set[str]


def earlier_decisions(path: Sequence[Entry], note: str) -> list[Decision]:
    """Lists them oldest first, without those that a later note, or the new `note`, repeats or withdraws."""
    kept: list[_Kept] = []
    for handoff in [entry for entry in path if type(entry) is Handoff][-MOST_NOTES:]:
        kept = _after_note(kept, handoff.note, handoff.id)
        for correction in [text for exchange in handoff.interview for text in exchange.corrections][:MOST_ITEMS]:
            # It begins with the words that were wrong. Where those are an item's, it takes that one's place.
            if wrong := _QUOTED.search(correction):
                kept = _without_corrected(kept, wrong[1])
            # A note that withdraws those words agrees with it, so it is known only by what it gives as true.
            true_words = _words(_QUOTED.sub("", correction, count=1))
            kept.append(_Kept(Decision(_shortened(correction), "corrections", handoff.id), true_words))
    return [decision for decision, _ in _after_note(kept, note, 0) if decision.entry]


def _after_note(kept: list[_Kept], note: str, entry: int) -> list[_Kept]:
    for item, kind in _items(note):
        if withdrawn := _WITHDRAWN.match(item):
            # A correction has quotation marks of its own, so the whole line is searched for what it gives as true.
            said = _words(item)
            others = [old for old in kept if not (old.decision.kind == "corrections" and _is_among(old.words, said))]
            kept = others if others != kept else _without_withdrawn(kept, withdrawn[1])
            continue
        words = _words(item)
        kept = [old for old in kept if not _is_repeated(old.decision, old.words, entry, words)]
        kept.append(_Kept(Decision(_shortened(item), kind, entry), words))
    return kept


def _is_among(words: set[str], others: set[str]) -> bool:
    return bool(words) and words <= others


def _without_corrected(kept: list[_Kept], wrong: str) -> list[_Kept]:
    """Drops the item that the wrong words are most of. One with a detail wrong stays, and the correction follows it."""
    words = _words(wrong)
    return [old for old in kept if not (words <= old.words and 2 * len(words) >= len(old.words))]


def _without_withdrawn(kept: list[_Kept], quoted: str) -> list[_Kept]:
    """Drops the one item that the quoted words fit best."""
    words = _words(quoted)
    named = [old for old in kept if words and len(words & old.words) >= SAME * len(words)]
    best = max(named, key=lambda old: (quoted in old.decision.text, len(words & old.words)), default=None)
    return [old for old in kept if old is not best]


def _is_repeated(earlier: Decision, words: set[str], entry: int, later_words: set[str]) -> bool:
    """Two items that differ in a number or a name are two items, however alike they are."""
    if earlier.entry == entry or earlier.kind == "corrections":  # which has most of the words of what it corrects
        return False
    differing = words - later_words
    return len(differing) <= (1 - SAME) * len(words) and all(word.isalpha() for word in differing)


def _items(note: str) -> Iterator[tuple[str, str]]:
    """Each item under a note's Findings, Decisions and Dead ends, with that heading's name."""
    for part in parts_of(note):
        if part.name not in ("findings", "decisions", "dead ends"):
            continue
        body, *_ = re.split(r"^(?:#+ |</)", note[part.body : part.end], maxsplit=1, flags=re.MULTILINE)
        for item in items_in(body)[:MOST_ITEMS]:
            if not _SAYS_NOTHING.fullmatch(item):
                yield item, part.name


def _shortened(item: str) -> str:
    """It keeps its lines, since it may hold code."""
    return item if len(item) <= MOST_CHARACTERS else f"{item[:MOST_CHARACTERS]}…"


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text[: 2 * MOST_CHARACTERS].lower()))
