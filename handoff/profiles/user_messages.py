"""All that was said in the user's role on one path: the user's messages, and what a harness has added."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import cast

from handoff.profiles.profile import USER_KINDS, Passage, UserKind
from handoff.profiles.speakers import Speakers
from handoff.session.entries import Entry

MOST_SUBJECTS = 20  # of a harness's instructions, besides those that it began with
SCREENSHOTS = 3  # so many pictures in a row, with no word, come from a program

# A short reply of the user's, such as "3" or "yes", is given with what it answers. These are in characters.
SHORT_REPLY = 32
SHORT_CHOICE = 200  # a reply that begins with a yes, a no or an option's label
WHOLE_QUESTION = 400  # a reply of the agent's up to this length is given whole
LONGEST_OPTION = 400
QUESTION_END = 240

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_CHOICE = re.compile(
    rf"(?<![\w./-])(?:[1-9]|(?-i:[A-E])|^[a-e](?=[.),:] |\W*$)|(?<=option )[a-e]"
    rf"|{'|'.join(_ORDINALS)}|last)(?![\w/-]|\.\w)",
    re.I,
)
_OPTION = re.compile(r"^[-#*>|( ]{0,8}(?:[^\W\d]{2,12} )?([1-9A-Ea-e])\**(?:[.):]| [-–—|(])", re.MULTILINE)
_ITEM = re.compile(r"^(?:[-*•] |#+ |\*\*)", re.MULTILINE)
_ASSENT = re.compile(
    r"\W*(?:y(?:es|eah|ep|up)?|no(?:pe)?|ok(?:ay)?|sure|please do|go(?: ahead| for it)|do (?:it|that"
    r"|both)|sounds good|agreed|lgtm|both|neither)\b",
    re.I,
)
_QUESTION = re.compile(r"[?？؟]")


@dataclass(frozen=True, slots=True)
class UserMessage:
    """Something that the user said, in a message or through a tool."""

    entry: int
    text: str
    current: bool = False
    kind: UserKind = "request"
    about: str = ""  # the question, the choice or the call that it answers
    stopped: bool = False  # its turn was cut short
    pictures: int = 0  # in a message that has no text
    speaker: str = ""  # their name, where the message gives one
    day: str = ""  # on which it was said, such as "Thu 2026-12-31", where that is known


@dataclass(frozen=True, slots=True)
class Notice:
    """Something in the conversation that is neither the user's nor the agent's, such as a timer or a notification."""

    entry: int
    text: str
    source: str  # what it is, or who sent it
    begins_turn: bool = False  # the agent was idle, and this set it to work
    current: bool = False  # it began the newest turn, so no message of the user's is the current request
    day: str = ""


@dataclass
class SortedMessages:
    """The messages in the user's role on one path, sorted by who said them."""

    user: list[UserMessage] = field(default_factory=list)
    instructions: list[UserMessage] = field(default_factory=list)  # a harness's, that still hold
    summary: UserMessage | None = None  # the newest that the agent made of its own history
    set_aside: list[tuple[int, Passage]] = field(default_factory=list)  # with its entry, all that isn't the user's


def said_on(path: Sequence[Entry], speakers: Speakers) -> SortedMessages:
    """Sorts the messages in the user's role into the user's own and a harness's."""
    said = SortedMessages()
    by_subject: dict[str, list[UserMessage]] = {}  # the instructions that hold, the newest last
    at_start: list[UserMessage] = []
    wordless = 0  # messages in a row that had only pictures
    for entry, turn, passages in speakers.along(path):
        if entry.voice == "user" and not entry.aside and _has_users_words(passages):
            # In our own agent, a request can follow an unfinished turn only if that was stopped.
            unfinished = turn.calls or _has_users_words(turn.passages[: -len(passages)])
            if unfinished:
                _mark_stopped(said.user)
        for passage in passages:
            if passage.kind in USER_KINDS:
                _add(said.user, entry.id, passage, turn.reply)
                continue
            if passage.text:
                said.set_aside.append((entry.id, passage))
            if passage.kind == "interruption":
                _mark_stopped(said.user)
            elif passage.kind == "summary":
                said.summary = UserMessage(entry.id, passage.text)
            elif passage.kind == "instruction":
                beside = [earlier for earlier in by_subject.pop(passage.about, []) if earlier.entry == entry.id]
                by_subject[passage.about] = [*beside, UserMessage(entry.id, passage.text)] if passage.text else []
                if turn.first:
                    at_start += by_subject[passage.about]

        pictures = sum(part.kind == "attachment" for part in entry.parts)
        has_words = any(passage.kind in (*USER_KINDS, "output") for passage in passages)
        if not pictures or has_words or turn.calls or entry.voice == "harness":
            wordless = 0
            continue
        wordless += 1
        if wordless < SCREENSHOTS:
            said.user.append(UserMessage(entry.id, "", pictures=pictures))
        elif wordless == SCREENSHOTS:
            del said.user[1 - SCREENSHOTS :]

    said.instructions = _kept_instructions(list(by_subject.values()), at_start)
    return said


def _has_users_words(passages: Sequence[Passage]) -> bool:
    return any(passage.kind in USER_KINDS for passage in passages)


def _kept_instructions(subjects: list[list[UserMessage]], at_start: list[UserMessage]) -> list[UserMessage]:
    """Those on the newest subjects, and those that the harness began with, each text once."""
    by_text = {}
    for at, instructions in enumerate(subjects):
        for instruction in instructions:
            if at >= len(subjects) - MOST_SUBJECTS or instruction in at_start:
                by_text[instruction.text] = instruction
    return sorted(by_text.values(), key=lambda instruction: instruction.entry)


def _add(messages: list[UserMessage], entry: int, passage: Passage, reply: str) -> None:
    """Adds a passage of the user's. The blocks of one message are one text."""
    last = messages[-1] if messages else None
    if last and (last.entry, last.kind) == (entry, passage.kind) and not (last.stopped or passage.about):
        messages[-1] = replace(last, text=f"{last.text}\n{passage.text}")
        return
    about = passage.about
    if not about and passage.kind == "request":
        about = _what_it_answers(passage.text.strip(), reply.strip())
    messages.append(UserMessage(entry, passage.text, kind=cast(UserKind, passage.kind), about=about))


def _mark_stopped(messages: list[UserMessage]) -> None:
    """Notes that the newest request's turn was cut short."""
    for at in reversed(range(len(messages))):
        if messages[at].kind == "request":
            messages[at] = replace(messages[at], stopped=True)
            return


def _what_it_answers(text: str, reply: str) -> str:
    """The options that a short message names, or the end of the agent's reply. Nothing if it stands by itself."""
    assent = _ASSENT.match(text)
    longest = SHORT_CHOICE if assent or _CHOICE.search(text[:20]) else SHORT_REPLY
    if not reply or len(text) > longest:
        return ""
    chosen = _chosen_options(text, reply)
    too_short_alone = len(text) <= (12 if assent else 4)
    if not (chosen or _ends_in_question(reply) or too_short_alone):
        return ""
    if len(reply) <= WHOLE_QUESTION:
        return reply
    if chosen:
        return "\n".join(chosen)
    paragraph = reply.rpartition("\n\n")[2]
    if len(paragraph) < QUESTION_END // 3:  # "Shall I?" says nothing by itself
        return _last_words(reply, WHOLE_QUESTION)
    if len(paragraph) > WHOLE_QUESTION:
        return _last_words(paragraph, QUESTION_END)
    return paragraph


def _ends_in_question(reply: str) -> bool:
    return bool(_QUESTION.search(reply[-WHOLE_QUESTION:]))


def _chosen_options(text: str, reply: str) -> list[str]:
    """The options in the agent's reply that the user's text picks: by label, by position, or by a word."""
    labels = list(_OPTION.finditer(reply))
    starts = [match.start() for match in labels or _ITEM.finditer(reply)]
    options = [reply[start:end].strip() for start, end in pairwise([*starts, len(reply)])]
    # Where a label comes twice, the last list counts.
    by_name = {label[1].lower(): option for label, option in zip(labels, options, strict=False)}
    in_order = list(by_name.values()) or options
    by_name.update(zip(_ORDINALS, in_order, strict=False))
    if in_order:
        by_name["last"] = in_order[-1]
    if not labels:
        by_name |= {str(number): option for number, option in enumerate(options, 1)}

    names = dict.fromkeys(name.lower() for name in _CHOICE.findall(text))
    if picked := [by_name[name] for name in names if name in by_name]:
        return [_first_words(option, LONGEST_OPTION) for option in picked[:3]]
    if len(text.split()) > 4 or len(in_order) < 2 or not _ends_in_question(reply):
        return []
    for word in re.findall(r"\w{4,}", text.lower()):
        having = [option for option in in_order if word in option.partition("\n")[0][:80].lower()]
        if len(having) == 1:
            return [_first_words(having[0], LONGEST_OPTION)]
    if labels and len(in_order) <= 6 and not _ASSENT.match(text):  # one of them, in words that we don't know
        return [_first_words(option.partition("\n")[0], LONGEST_OPTION // 3) for option in in_order]
    return []


def _first_words(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    return f"{text[:most].rpartition(' ')[0] or text[:most]}…"


def _last_words(text: str, most: int) -> str:
    return f"…{text[-most:].partition(' ')[2]}"
