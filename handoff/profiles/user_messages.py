"""All that was said in the user's role on one path: the user's messages, and what a harness has added."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import cast

from handoff.profiles.profile import USER_KINDS, Passage, UserKind
from handoff.profiles.short_replies import what_it_answers
from handoff.profiles.speakers import Speakers
from handoff.session.entries import Entry

MOST_SUBJECTS = 20  # of a harness's instructions, besides those that it began with
SCREENSHOTS = 3  # so many pictures in a row, with no word, come from a program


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


@dataclass
class Said:
    user: list[UserMessage] = field(default_factory=list)
    instructions: list[UserMessage] = field(default_factory=list)  # a harness's, that still hold
    summary: UserMessage | None = None  # the newest that the agent made of its own history
    set_aside: list[tuple[int, Passage]] = field(default_factory=list)  # with its entry, all that isn't the user's


def said_on(path: Sequence[Entry], speakers: Speakers) -> Said:
    said, pictures = Said(), 0
    holding: dict[str, list[UserMessage]] = {}  # by subject
    at_start: list[UserMessage] = []
    for entry, turn, passages in speakers.along(path):
        own = [each for each in passages if each.kind in USER_KINDS]
        # In our own agent, a request can follow an unfinished turn only if that was stopped.
        follows = turn.calls or any(each.kind in USER_KINDS for each in turn.passages[: -len(passages)])
        if entry.voice == "user" and own and follows and not entry.aside:
            _stop(said.user)
        for each in passages:
            if each.kind in USER_KINDS:
                _add(said.user, entry.id, each, turn.reply)
                continue
            said.set_aside += [(entry.id, each)] * bool(each.text)
            if each.kind == "interruption":
                _stop(said.user)
            elif each.kind == "summary":
                said.summary = UserMessage(entry.id, each.text)
            elif each.kind == "instruction":
                same = [one for one in holding.pop(each.about, []) if one.entry == entry.id]
                holding[each.about] = [*same, UserMessage(entry.id, each.text)] if each.text else []
                at_start += holding[each.about] if turn.first else []

        shown = sum(part.kind == "attachment" for part in entry.parts)
        worded = any(each.kind in (*USER_KINDS, "output") for each in passages)
        pictures = pictures + 1 if shown and not (worded or turn.calls or entry.voice == "harness") else 0
        if 0 < pictures < SCREENSHOTS:
            said.user.append(UserMessage(entry.id, "", pictures=shown))
        elif pictures == SCREENSHOTS:
            del said.user[1 - SCREENSHOTS :]

    newest = list(holding.values())
    kept = [
        one for at, each in enumerate(newest) for one in each if at >= len(newest) - MOST_SUBJECTS or one in at_start
    ]
    said.instructions = sorted({each.text: each for each in kept}.values(), key=lambda each: each.entry)
    return said


def _add(messages: list[UserMessage], entry: int, passage: Passage, reply: str) -> None:
    """The blocks of one message are one text."""
    last = messages[-1] if messages else None
    if last and (last.entry, last.kind) == (entry, passage.kind) and not (last.stopped or passage.about):
        messages[-1] = replace(last, text=f"{last.text}\n{passage.text}")
    else:
        about = passage.about or (what_it_answers(passage.text, reply) if passage.kind == "request" else "")
        messages.append(UserMessage(entry, passage.text, kind=cast(UserKind, passage.kind), about=about))


def _stop(messages: list[UserMessage]) -> None:
    if (at := next((at for at in reversed(range(len(messages))) if messages[at].kind == "request"), None)) is not None:
        messages[at] = replace(messages[at], stopped=True)
