"""Tells which logs hold the same conversation: those that have a mark in common. Each log's id is one of its marks.

A switch makes a copy, and one session of another agent can be followed, imported, and resumed under a new id. All of
that shows in a log's header or near its start, also in a log of an earlier release.
"""

import hashlib
import json
from collections.abc import Iterable, Iterator
from itertools import islice

from handoff.session.entries import OPENING, Entry, Handoff, Header, Message, Side

SWITCH = "switch"  # the source of the copy that a switch makes
MOST_READ = 60  # entries at the start of another agent's session


def marks_of(header: Header, entries: Iterator[Entry]) -> list[str]:
    """The marks of a log besides its id. No more of `entries` is read than it takes to tell."""
    if header.source in ("wrap", "spec"):
        return []
    if header.forked_from:
        is_switch = header.source == SWITCH or _began_with_a_switch(header, entries)
        return [header.forked_from] if is_switch else []
    if header.source == "agent":
        return []
    marks = _marks_at_start(header, islice(entries, MOST_READ))
    if header.agent_session:
        marks.append(imported_id(header.source, header.agent_session))
    # Where a file gives its session no id, that of its import stands in.
    return [*marks, followed_id(header.source, header.agent_session or header.id)]


def imported_id(agent: str, session: str) -> str:
    """The id that an import of another agent's session gets, unless that is taken."""
    return _digest(f"{agent} {session}")


def followed_id(agent: str, session: str) -> str:
    """The id of the log that a plugin or a switch keeps in step with another agent's session."""
    return _digest(f"{agent} {session} followed")


def _began_with_a_switch(header: Header, entries: Iterable[Entry]) -> bool:
    """An earlier release gave a switch's copy the header of a user's fork. But a user's fork goes on with a config."""
    asked_for_note = False
    for entry in entries:
        if entry.time <= header.created + 0.001:  # it was copied. Its time is rounded.
            continue
        if type(entry) is not Side:
            return type(entry) is Handoff and entry.reason == "provider"
        asked_for_note = asked_for_note or (entry.phase == "note" and not entry.gave_up)
    return asked_for_note  # the switch was interrupted


def _marks_at_start(header: Header, entries: Iterable[Entry]) -> list[str]:
    """The log whose opening began the session, or else a hash of a start that no other conversation has."""
    start: list[Message] = []
    replies = 0
    for message in (entry for entry in entries if type(entry) is Message):
        if start and start[-1].from_model and not message.from_model:
            replies += 1
            if _is_unique(start, replies):
                break
        for part in message.parts if not replies else ():
            if part.kind in ("user", "instruction") and (tag := OPENING.search(part.text)):
                return [tag[1]]
        start.append(message)
    else:
        replies += bool(start) and start[-1].from_model
    # Lists of messages have no folder, and many of them can begin with the same examples.
    if not header.folder or not _is_unique(start, replies):
        return []
    said = [(message.message, message.said_at) for message in start]
    return [_digest(json.dumps([header.source, header.folder, said], sort_keys=True))]


def _is_unique(start: list[Message], replies: int) -> bool:
    """A greeting and its reply can come twice, but not at the same time, with a call's id, or with a second reply."""
    timed = any(message.said_at for message in start)
    called = any(part.kind == "call" for message in start for part in message.parts)
    return replies > 1 or (replies == 1 and (timed or called))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]
