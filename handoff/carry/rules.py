"""Rules: exact quotations of the user, taken out of a note and checked against the log."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from handoff.carry.instructing import binds, is_hearsay, is_one_off, stands_alone
from handoff.carry.markdown import parts_of
from handoff.carry.sentences import Sentence, sentences, with_needs
from handoff.profiles.user_messages import UserMessage
from handoff.session.entries import Entry, Handoff, Message, Rule
from handoff.text import line

MOST_QUOTATIONS = 1_000  # in one note; each is compared with every rule
MOST_PARAGRAPH = 1_000  # characters, up to which a rule that may lean on its paragraph comes with all of it
MOST_SENTENCE = 1_500  # past this, a text without full stops is cut near the quotation
MOST_SOURCES = 20  # places that hold one quotation

_QUOTATION = re.compile(
    r'"([^"\n]+)"|“([^”\n]{1,2000}+)”|「([^」\n]{1,2000}+)」|«([^»\n]{1,2000}+)»|„([^“”\n]{1,2000}+)[“”]'
)
_REVOKED = re.compile(r"\W*(?:re[vw]o[kcgq]|révoq|withdrawn|retirad|widerrufen|отмен|已?撤|取り消)", re.IGNORECASE)
_LEAST_CHARACTERS = 4


class NoteRules(NamedTuple):
    note: str  # without its rules
    rules: list[Rule]
    dropped: list[str]  # the user never said them
    one_off: Sequence[str] = ()  # the user asked for them once


def take_rules(note: str, inherited: Sequence[Rule], words: Sequence[UserMessage]) -> NoteRules:
    """Add the note's true rules to the inherited ones, and remove those that the user has since revoked."""
    rest, claims = _split(note)
    sources = _Sources(words)
    rules, dropped, one_off, count = list(inherited), [], [], 0
    for claim, sure in claims:
        quoted = ["".join(groups).strip() for groups in _QUOTATION.findall(claim)]
        if (count := count + max(1, len(quoted))) > MOST_QUOTATIONS:
            dropped.append(line(claim, 200))
            continue
        if _REVOKED.match(claim) and not claim.startswith(('"', "“")):
            kept = _after_revoking(rules, quoted, sources)
            dropped += [line(claim, 200)] if kept == rules else []
            rules = kept
            continue
        # First as one quotation, since the user's own words may hold quotation marks.
        whole = sources.rule(claim.strip("\"“”'*` "))
        found = [whole] if whole else [rule for text in quoted if (rule := sources.rule(text))]
        known = any(text in rule.text for text in quoted for rule in rules)  # a pinned one is in no message of its own
        dropped += [] if found or known or not sure else [line(claim, 200)]
        for rule in found:
            if not (rule.quoted or rule.about) and is_one_off(rule.text):
                one_off.append(line(rule.text, 200))
            else:
                rules = _with(rules, rule)
    return NoteRules(rest, sorted(rules, key=lambda rule: rule.entry), dropped, one_off)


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


def _split(note: str) -> tuple[str, list[tuple[str, bool]]]:
    """The note without its rules, and each claim with whether it is sure to be meant as a rule.

    Under a heading that only may mean rules, the text stays in the note, and only what begins as a quotation counts.
    """
    rest, claims, at = "", [], 0
    for part in parts_of(note):
        if part.name not in ("rules", ""):
            continue
        sure, items = part.sure and part.name == "rules", list[str]()
        for each in note[part.body : part.end].split("\n"):
            text = re.sub(r"^\s*+(?:[-*•>]|\d+[.)])\s+", "", each).strip()
            wrapped = (
                items
                and text
                and each.strip() == text
                and items[-1].count('"') % 2 + items[-1].count("“") > items[-1].count("”")
            )
            items.append(f"{items.pop()} {text}" if wrapped and len(items[-1]) < MOST_SENTENCE else text)
        claims += [
            (each, sure) for each in items if sure or (_QUOTATION.search if part.name else _QUOTATION.match)(each)
        ]
        if sure:
            rest, at = rest + note[at : part.start], part.end
    empty = ("", "none", "none.", "(none)", "n/a", "-", "```")
    return (rest + note[at:]).strip(), [each for each in claims if each[0].lower() not in empty]


def _with(rules: list[Rule], new: Rule) -> list[Rule]:
    """One that is part of another is carried by that one."""
    wider = next((each for each in rules if new.text in each.text), None)
    if wider:
        quoted = list(dict.fromkeys([*wider.quoted, *(new.quoted or [new.text])])) if wider.quoted else []
        return [each.model_copy(update={"quoted": quoted}) if each is wider else each for each in rules]
    return [*(each for each in rules if each.text not in new.text), new]


class _Sources:
    """The user's messages, in which a quotation grows to all that governs it. A part can mean its opposite."""

    def __init__(self, words: Sequence[UserMessage]) -> None:
        self._words = words
        self._sentences: dict[int, list[Sentence]] = {}

    def rule(self, text: str, after: int = 0) -> Rule | None:
        """From the first message that words it as a rule, or else the first that has it. Later ones mention it."""
        if len(text) < _LEAST_CHARACTERS or not text.split():
            return None
        loose = r"\s+".join(re.sub("['’]", "['’]", re.escape(each)) for each in text.split())
        pattern = re.compile(rf"(?<![a-z0-9]){loose}", re.IGNORECASE)
        places = (
            (at, found)
            for at, each in enumerate(self._words)
            if each.entry > after
            for found in pattern.finditer(each.text)
        )
        rules = []
        for at, found in islice(places, MOST_SOURCES):
            rules.append(self._widened(at, *found.span()))
            if binds(rules[-1].text) and not is_hearsay(rules[-1].text):
                break
        return min(rules, key=lambda each: (is_hearsay(each.text), not binds(each.text)), default=None)

    def _widened(self, at: int, start: int, end: int) -> Rule:
        text = self._words[at].text
        if at not in self._sentences:
            self._sentences[at] = sentences(text)
        found = self._sentences[at]
        first = bisect_right(found, start, key=lambda each: each.end)
        own = list(range(first, max(first + 1, bisect_left(found, end, key=lambda each: each.start))))
        left, right = found[own[0]].start, found[own[-1]].end
        if right - left > max(MOST_SENTENCE, end - start):
            left, right = _near(text, start, end, left, right)
        sentence = text[left:right]

        opens = found[own[0]].paragraph
        paragraph = range(opens, bisect_right(found, found[own[-1]].paragraph, key=lambda each: each.paragraph))
        around = text[found[opens].start : found[paragraph[-1]].end][: MOST_PARAGRAPH + 1]
        # Unless it or its lead-in is worded as a rule, an item can mean anything, as can a language we can't read.
        governed = any(binds(text[found[each].start : found[each].end]) for each in found[own[0]].needs)
        listed = found[own[0]].item or found[own[0]].pasted or found[own[0]].needs
        sure = governed or (binds(sentence) if listed else stands_alone(sentence, around))
        wanted = own if sure or len(around) > MOST_PARAGRAPH else list(paragraph)
        wanted = list(range(len(found))) if not sure and len(text) <= MOST_PARAGRAPH else wanted
        pieces, last = list[str](), None
        for index in with_needs(found, wanted):
            each = found[index]
            span = (
                (max(each.start, left), min(each.end, right))
                if index in own
                else (max(each.start, each.end - MOST_PARAGRAPH), each.end)
            )
            joint = "" if last is None else text[found[last].end : each.start] if last == index - 1 else "\n"
            pieces, last = [*pieces, joint, text[slice(*span)]], index
        whole, about = "".join(pieces).strip(), self._words[at].about * (self._words[at].kind != "request")
        return Rule(text=whole, entry=self._words[at].entry, quoted=[sentence] * (whole != sentence), about=about)


def _near(text: str, start: int, end: int, left: int, right: int) -> tuple[int, int]:
    """In a run of text with no sure end of a sentence, the nearest that may be one."""
    left, right = max(left, start - MOST_SENTENCE // 3), min(right, end + MOST_SENTENCE // 3)
    stop = re.compile(r"(?<!\be\.g)(?<!\bi\.e)[.!?](?:\s|\Z)")
    before, after = list(stop.finditer(text, left, start)), stop.search(text, end - 1, right)
    return before[-1].end() if before else left, after.start() + 1 if after else right


def _after_revoking(rules: list[Rule], quoted: list[str], sources: _Sources) -> list[Rule]:
    """A rule that was quoted for several of its sentences stays, with the words that revoke one of them."""
    target = " ".join(quoted[0].lower().split()) if len(quoted) > 1 else None

    def holds(text: str) -> bool:
        return target is not None and target in " ".join(text.lower().split())

    named = [(rule, by) for rule in rules if holds(rule.text) and (by := sources.rule(quoted[-1], after=rule.entry))]
    if len(named) != 1 or is_hearsay(named[0][1].text):
        return rules
    rule, revocation = named[0]
    left = [each for each in rule.quoted if not holds(each)] if any(map(holds, rule.quoted)) else []
    if not left:
        return [each for each in rules if each is not rule]
    return _with([each.model_copy(update={"quoted": left}) if each is rule else each for each in rules], revocation)
