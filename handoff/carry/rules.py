"""Rules: exact quotations of the user, taken out of a note and checked against the log."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import groupby, islice
from typing import NamedTuple

from handoff.carry.instructing import binds, is_hearsay, is_one_off, stands_alone
from handoff.carry.markdown import parts_of
from handoff.carry.sentences import Sentence, sentences, with_needs
from handoff.profiles.profile import USER_KINDS
from handoff.profiles.speakers import Speakers
from handoff.profiles.user_messages import UserMessage
from handoff.session.entries import Entry, Handoff, Message, Rule
from handoff.text import line

MOST_QUOTATIONS = 1_000  # in one note; each is compared with every rule
MOST_PARAGRAPH = 1_000  # characters, up to which a rule that may lean on its paragraph comes with all of it
MOST_SENTENCE = 1_500  # past this, a text without full stops is cut near the quotation
MOST_FROM_ELSEWHERE = 30  # claims
MOST_SOURCES = 20  # places that hold one quotation

_QUOTATION = re.compile(
    r'"([^"\n]+)"|“([^”\n]{1,2000}+)”|「([^」\n]{1,2000}+)」|«([^»\n]{1,2000}+)»|„([^“”\n]{1,2000}+)[“”]'
)
_REVOKED = re.compile(r"\W*(?:re[vw]o[kcgq]|révoq|withdrawn|retirad|widerrufen|отмен|已?撤|取り消)", re.IGNORECASE)
_TAGGED = re.compile(r"<(user_rule\w*)[^>]*>(.*?)</\1>", re.DOTALL)
_NO_RULE = ("", "none", "none.", "(none)", "n/a", "-", "```")
_LEAST_CHARACTERS = 4


class NoteRules(NamedTuple):
    """A note with its rules taken out and checked."""

    note: str  # without its rules
    rules: list[Rule]
    dropped: list[str]  # the user never said them
    one_off: Sequence[str] = ()  # the user asked for them once


class Quoted(NamedTuple):
    """Words that a note gave as a rule, and that someone other than the user said."""

    text: str
    entry: int
    tool: str  # whose result holds them, if a tool's does


class _Claim(NamedTuple):
    """A line of a note that may give a rule."""

    text: str
    sure: bool  # it stands under the heading Rules


def take_rules(note: str, inherited: Sequence[Rule], words: Sequence[UserMessage]) -> NoteRules:
    """Adds the note's true rules to the inherited ones, and removes those that the user has since revoked."""
    rest, claims = _split(note)
    sources = _Sources(words)
    rules, dropped, one_off, count = list(inherited), [], [], 0
    for claim, sure in claims:
        quoted = ["".join(groups).strip() for groups in _QUOTATION.findall(claim)]
        count += max(1, len(quoted))
        if count > MOST_QUOTATIONS:
            dropped.append(line(claim, 200))
            continue
        if _REVOKED.match(claim) and not claim.startswith(('"', "“")):
            kept = _after_revoking(rules, quoted, sources)
            if kept == rules:
                dropped.append(line(claim, 200))
            rules = kept
            continue

        # First as one quotation, since the user's own words may hold quotation marks.
        whole = sources.rule(claim.strip("\"“”'*` "))
        found = [whole] if whole else [rule for text in quoted if (rule := sources.rule(text))]
        known = any(text in rule.text for text in quoted for rule in rules)  # a pinned one is in no message of its own
        if sure and not (found or known):
            dropped.append(line(claim, MOST_PARAGRAPH))
        for rule in found:
            if not (rule.quoted or rule.about) and is_one_off(rule.text):
                one_off.append(line(rule.text, 200))
            else:
                rules = _with_rule(rules, rule)
    return NoteRules(rest, sorted(rules, key=lambda rule: rule.entry), dropped, one_off)


def from_elsewhere(claims: Sequence[str], path: Sequence[Entry], speakers: Speakers) -> list[Quoted]:
    """Finds the quotations in these claims that a tool or a harness said, such as a policy that was looked up."""
    wanted: dict[str, str] = {}
    for claim in claims[:MOST_FROM_ELSEWHERE]:
        if not _REVOKED.match(claim):
            quotations = ("".join(groups) for groups in _QUOTATION.findall(claim))
            wanted |= {_flat(text): text for text in quotations if len(text) >= _LEAST_CHARACTERS}
    if not wanted:
        return []

    found = []
    tools: dict[str, str] = {}  # by call id
    for entry in path:
        if type(entry) is not Message or not wanted:
            continue
        tools |= {part.call_id: part.name for part in entry.parts if part.kind == "call"}
        texts = [(tools.get(part.call_id, ""), part.text) for part in entry.parts if part.kind == "result"]
        if entry.user_texts:
            texts += [("", passage.text) for passage in speakers.read(entry) if passage.kind not in USER_KINDS]
        for tool, text in texts:
            flat = _flat(text)
            for key in [key for key in wanted if key in flat]:
                found.append(Quoted(wanted.pop(key), entry.id, line(tool, 80)))
    return found


def typed_into(edited: str, original: str) -> list[str]:
    """The rules that the user has added to handoff.md: all that is new outside its fences, and inside what binds."""
    added = [text.strip() for _, text in _TAGGED.findall(edited) if text.strip() not in original]
    before = {written.strip() for written in original.split("\n")}
    removed = list(before - {written.strip() for written in edited.split("\n")})
    new_lines: list[tuple[bool, str]] = []  # each after whether it is surely meant as a rule
    under_rules, in_fence = False, False
    for written in map(str.strip, _TAGGED.sub("", edited).split("\n")):
        if written.startswith("#"):
            under_rules = any(part.name == "rules" for part in parts_of(written))
        elif written in before and re.fullmatch(r"</?\w+[^>]*>", written):
            in_fence = not written.startswith("</")
        # A line of the parent's stays the parent's when the user mends a word in it.
        is_old = written in before or (not under_rules and get_close_matches(written, removed, 1))
        new_lines.append((under_rules or not in_fence, "" if is_old or written.startswith(("#", "<")) else written))
    for is_sure, lines in groupby(new_lines, key=lambda new_line: new_line[0]):
        for paragraph in "\n".join(written for _, written in lines).split("\n\n"):
            if paragraph.strip() and (is_sure or binds(paragraph)):  # whole, so that a list keeps its lead-in
                added.append(paragraph.strip())
    return added


def _flat(text: str) -> str:
    return " ".join(text.lower().replace("’", "'").split()).rstrip(".")


def standing(path: Sequence[Entry]) -> list[Rule]:
    """The rules in force at the end of a path: the last handoff's, and those that the user pinned or dropped since."""
    rules: list[Rule] = []
    for entry in path:
        if type(entry) is Handoff:
            rules = entry.rules
        elif type(entry) is Message and (entry.pins or entry.drops):
            rules = [rule for rule in rules if rule.text not in (entry.pins, entry.drops)]
            if entry.pins:
                rules.append(Rule(text=entry.pins, entry=entry.id))
    return rules


def not_dropped(rules: Sequence[Rule], path: Sequence[Entry]) -> list[Rule]:
    """Leaves out what the user has dropped. A note can't bring that back, though its words are still in the log."""
    drops = [(entry.drops, entry.id) for entry in path if type(entry) is Message and entry.drops]

    def was_dropped(rule: Rule) -> bool:
        return any(entry > rule.entry and (text in rule.text or rule.text in text) for text, entry in drops)

    return [rule for rule in rules if not was_dropped(rule)]


def _split(note: str) -> tuple[str, list[_Claim]]:
    """Splits a note into the text that stays in it, and the lines that may give rules.

    Under a heading that only may mean rules, the text stays in the note, and only what has a quotation counts.
    """
    rest, claims, taken_to = "", [], 0
    for part in parts_of(note):
        if part.name not in ("rules", ""):
            continue
        items = _items(note[part.body : part.end])
        if part.name and part.sure:
            claims += [_Claim(item, True) for item in items]
            rest += note[taken_to : part.start]
            taken_to = part.end
        elif part.name:
            claims += [_Claim(item, False) for item in items if _QUOTATION.search(item)]
        else:
            claims += [_Claim(item, False) for item in items if _QUOTATION.match(item)]
    return (rest + note[taken_to:]).strip(), [claim for claim in claims if claim.text.lower() not in _NO_RULE]


def _items(text: str) -> list[str]:
    """The lines of a list, without their bullets. A quotation that was wrapped is joined again."""
    items: list[str] = []
    for written in text.split("\n"):
        item = re.sub(r"^\s*+(?:[-*•>]|\d+[.)])\s+", "", written).strip()
        has_no_bullet = item and written.strip() == item
        if items and has_no_bullet and len(items[-1]) < MOST_SENTENCE and _is_in_quotation(items[-1]):
            items[-1] += f" {item}"
        else:
            items.append(item)
    return items


def _is_in_quotation(text: str) -> bool:
    return text.count('"') % 2 + text.count("“") > text.count("”")


def _with_rule(rules: list[Rule], new: Rule) -> list[Rule]:
    """Adds a rule. One that is part of another is carried by that one."""
    wider = next((rule for rule in rules if new.text in rule.text), None)
    if wider is None:
        return [*(rule for rule in rules if rule.text not in new.text), new]
    if not wider.quoted:
        return rules
    return _with_quoted(rules, wider, list(dict.fromkeys([*wider.quoted, *(new.quoted or [new.text])])))


def _with_quoted(rules: list[Rule], changed: Rule, quoted: list[str]) -> list[Rule]:
    return [rule.model_copy(update={"quoted": quoted}) if rule is changed else rule for rule in rules]


class _Sources:
    """The user's messages, in which a quotation grows to all that governs it. A part can mean its opposite."""

    def __init__(self, words: Sequence[UserMessage]) -> None:
        self._words = words
        self._sentences: dict[int, list[Sentence]] = {}

    def rule(self, text: str, after: int = 0) -> Rule | None:
        """Finds a quotation in the first message that words it as a rule, or else in the first that has it."""
        if len(text) < _LEAST_CHARACTERS or not text.split():
            return None
        loose = r"\s+".join(re.sub("['’]", "['’]", re.escape(word)) for word in text.split())
        pattern = re.compile(rf"(?<![a-z0-9]){loose}", re.IGNORECASE)
        places = (
            (index, found)
            for index, message in enumerate(self._words)
            if message.entry > after
            for found in pattern.finditer(message.text)
        )
        rules = []
        for index, found in islice(places, MOST_SOURCES):
            rules.append(self._widened(index, *found.span()))
            if binds(rules[-1].text) and not is_hearsay(rules[-1].text):
                break
        return min(rules, key=lambda rule: (is_hearsay(rule.text), not binds(rule.text)), default=None)

    def _widened(self, index: int, start: int, end: int) -> Rule:
        """Makes a rule of the whole sentences that hold a quotation, and of those that they need."""
        message = self._words[index]
        text = message.text
        if index not in self._sentences:
            self._sentences[index] = sentences(text)
        found = self._sentences[index]

        first = bisect_right(found, start, key=lambda sentence: sentence.end)
        own = range(first, max(first + 1, bisect_left(found, end, key=lambda sentence: sentence.start)))
        left, right = found[own[0]].start, found[own[-1]].end
        if right - left > max(MOST_SENTENCE, end - start):
            left, right = _near(text, start, end, left, right)
        quoted = text[left:right]

        whole, previous = "", None
        for number in with_needs(found, list(_context_of(text, found, own, quoted))):
            sentence = found[number]
            if previous is not None:
                whole += text[found[previous].end : sentence.start] if previous == number - 1 else "\n"
            if number in own:
                whole += text[max(sentence.start, left) : min(sentence.end, right)]
            else:
                whole += text[max(sentence.start, sentence.end - MOST_PARAGRAPH) : sentence.end]
            previous = number

        rule = Rule(text=whole.strip(), entry=message.entry, speaker=message.speaker)
        if rule.text != quoted:
            rule.quoted = [quoted]
        if message.kind != "request":
            rule.about = message.about
        return rule


def _context_of(text: str, found: list[Sentence], own: range, quoted: str) -> range:
    """The sentences that a rule is given with: its own if they stand alone, or else its message or its paragraph."""
    first, last = found[own[0]], found[own[-1]]
    paragraph = range(first.paragraph, bisect_right(found, last.paragraph, key=lambda sentence: sentence.paragraph))
    around = text[found[paragraph[0]].start : found[paragraph[-1]].end][: MOST_PARAGRAPH + 1]

    # Unless it or its lead-in is worded as a rule, an item can mean anything, as can a language we can't read.
    if any(binds(text[found[lead].start : found[lead].end]) for lead in first.needs):
        return own
    is_listed = first.item or first.pasted or first.needs
    is_clear = binds(quoted) if is_listed else stands_alone(quoted, around)
    if is_clear:
        return own
    if len(text) <= MOST_PARAGRAPH:
        return range(len(found))
    return paragraph if len(around) <= MOST_PARAGRAPH else own


def _near(text: str, start: int, end: int, left: int, right: int) -> tuple[int, int]:
    """In a run of text with no sure end of a sentence, finds the nearest on each side that may be one."""
    left, right = max(left, start - MOST_SENTENCE // 3), min(right, end + MOST_SENTENCE // 3)
    stop = re.compile(r"(?<!\be\.g)(?<!\bi\.e)[.!?](?:\s|\Z)")
    if before := list(stop.finditer(text, left, start)):
        left = before[-1].end()
    if after := stop.search(text, end - 1, right):
        right = after.start() + 1
    return left, right


def _after_revoking(rules: list[Rule], quoted: list[str], sources: _Sources) -> list[Rule]:
    """Removes the rule that the first quotation names, if the user has since said the last.

    A rule that was quoted for several of its sentences stays, with the words that revoke one of them.
    """
    if len(quoted) < 2:
        return rules
    target = " ".join(quoted[0].lower().split())

    def holds(text: str) -> bool:
        return target in " ".join(text.lower().split())

    named = []
    for rule in rules:
        if holds(rule.text) and (revocation := sources.rule(quoted[-1], after=rule.entry)):
            named.append((rule, revocation))
    if len(named) != 1:
        return rules
    revoked, revocation = named[0]
    if is_hearsay(revocation.text):
        return rules
    still_holding = [sentence for sentence in revoked.quoted if not holds(sentence)]
    if 0 < len(still_holding) < len(revoked.quoted):
        return _with_rule(_with_quoted(rules, revoked, still_holding), revocation)
    return [rule for rule in rules if rule is not revoked]
