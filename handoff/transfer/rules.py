"""Rules: exact quotations of the user, taken out of a note and checked against the log."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from handoff.profiles.agent_profile import UserMessage
from handoff.session.entries import Entry, Handoff, Message, Rule
from handoff.text import line

MOST_QUOTATIONS = 1_000  # in one note; each is compared with every rule

HEADING = re.compile(
    r"^[ \t]*+(?:#+[ \t]*|\*\*|(?=[\w ]+:))(?:\d\.[ \t]*)?"
    r"(goal|(?:the user's |user )?rules|progress|decisions|dead ends|next(?: steps)?)\b(?:[ \t]*\([^)\n]*\))?[*: \t]*",
    re.IGNORECASE | re.MULTILINE,
)
_QUOTATION = re.compile(r'"([^"\n]+)"|“([^”\n]{1,2000}+)”|「([^」\n]{1,2000}+)」')
_SENTENCE_END = re.compile(r"[.!?](?=\s|\Z)|[。！？\n]")
_REACH = 300  # how far a quotation grows to become a sentence
_LEAST_CHARACTERS = 4


class Sifted(NamedTuple):
    note: str  # without its rules
    rules: list[Rule]
    dropped: list[str]


def sift(note: str, inherited: Sequence[Rule], words: Sequence[UserMessage]) -> Sifted:
    """Add the note's true rules to the inherited ones, and remove those that the user has since revoked."""
    rest, claims = _split(note)
    rules, dropped, count = list(inherited), [], 0
    for claim in claims:
        quoted = ["".join(groups) for groups in _QUOTATION.findall(claim)]
        if (count := count + max(1, len(quoted))) > MOST_QUOTATIONS:
            dropped.append(line(claim, 200))
            continue
        if claim.lower().lstrip("*").startswith("revoked"):
            kept = _after_revoking(rules, quoted, words)
            dropped += [line(claim, 200)] if kept == rules else []
            rules = kept
            continue
        # First as one quotation, since the user's own words may hold quotation marks.
        whole = _quotation(claim.strip("\"“”'*` "), words)
        found = [whole] if whole else [rule for text in quoted if (rule := _quotation(text, words))]
        known = any(text in rule.text for text in quoted for rule in rules)  # a pinned one is in no message of its own
        dropped += [] if found or known else [line(claim, 200)]
        for rule in found:
            if not any(rule.text in each.text for each in rules):
                rules = [each for each in rules if each.text not in rule.text] + [rule]
    return Sifted(rest, sorted(rules, key=lambda rule: rule.entry), dropped)


def standing(path: Sequence[Entry]) -> list[Rule]:
    """The rules in force at the end of a path: the last handoff's, and those that the user pinned or dropped since."""
    rules: list[Rule] = []
    for entry in path:
        if type(entry) is Handoff:
            rules = entry.rules
        elif type(entry) is Message and (entry.pins or entry.drops):
            rules = [rule for rule in rules if rule.text not in (entry.pins, entry.drops)]
            rules += [Rule(text=entry.pins, entry=entry.id)] if entry.pins else []
    return rules


def not_dropped(rules: Sequence[Rule], path: Sequence[Entry]) -> list[Rule]:
    """A note can't bring back what the user dropped, though the words that it quotes are still in the log."""
    drops = [(entry.drops, entry.id) for entry in path if type(entry) is Message and entry.drops]
    return [
        rule
        for rule in rules
        if not any(at > rule.entry and (text in rule.text or rule.text in text) for text, at in drops)
    ]


def _split(note: str) -> tuple[str, list[str]]:
    headings = list(HEADING.finditer(note))
    rest, claims, at = "", [], 0
    for heading, end in zip(headings, [*(each.start() for each in headings[1:]), len(note)], strict=False):
        if heading[1].lower().endswith("rules"):
            other = re.search(r"^#+ ", note[heading.end() : end], re.MULTILINE)
            end = heading.end() + other.start() if other else end
            rest += note[at : heading.start()]
            claims += [
                re.sub(r"^\s*(?:[-*•>]|\d+[.)])\s+", "", each).strip() for each in note[heading.end() : end].split("\n")
            ]
            at = end
    empty = ("", "none", "none.", "(none)", "n/a", "-")
    return (rest + note[at:]).strip(), [claim for claim in claims if claim.lower() not in empty]


def _quotation(text: str, words: Sequence[UserMessage]) -> Rule | None:
    """The user's newest sentence that holds `text`. A part of one can mean its opposite."""
    if len(text) < _LEAST_CHARACTERS or not text.split():
        return None
    loose = r"\s+".join(map(re.escape, text.split()))
    pattern = re.compile(rf"(?<![a-z0-9]){loose}", re.IGNORECASE)
    for word in reversed(words):
        if found := pattern.search(word.text):
            ends = list(_SENTENCE_END.finditer(word.text, max(0, found.start() - _REACH), found.start()))
            start = ends[-1].end() if ends else max(0, found.start() - _REACH)
            closing = _SENTENCE_END.search(word.text, found.end() - 1)
            end = min(closing.end() if closing else len(word.text), found.end() + _REACH)
            return Rule(text=word.text[start:end].strip(), entry=word.entry)
    return None


def _after_revoking(rules: list[Rule], quoted: list[str], words: Sequence[UserMessage]) -> list[Rule]:
    revocation = _quotation(quoted[-1], words) if len(quoted) > 1 else None
    if revocation is None:
        return rules
    target = " ".join(quoted[0].lower().split())
    named = [r for r in rules if r.entry < revocation.entry and target in " ".join(r.text.lower().split())]
    return [rule for rule in rules if rule not in named] if len(named) == 1 else rules
