"""Finds the conversation that a recorded request goes on with, where its program has changed earlier messages."""

from collections.abc import Sequence
from typing import NamedTuple

from handoff.callers.replacing import copies_in
from handoff.dialects.base import Dialect, role_of
from handoff.dialects.parts import Json, Part
from handoff.profiles.tool_effects import ToolEffects
from handoff.redoing.cuts import messages_on
from handoff.session.entries import Message
from handoff.session.log import Log
from handoff.withholding.replaced import Replacement

MOST_TRIED = 3  # of a request's last replies, since a program may add some of its own

Place = tuple[Log, int]


class Changed(NamedTuple):
    place: Place  # of the last reply that the request and the log share
    covered: int  # how many of the request's messages lead up to there
    replaced: dict[int, Json]  # by entry, what the program now sends in its place
    same: int  # how many messages it hasn't changed
    afresh: bool  # it has messages that had been handed off, so the engine began again without that handoff


def said(parts: Sequence[Part]) -> tuple[tuple[str, str], ...]:
    """What a message says, without thinking, which isn't always sent. A call is known by its id."""
    return tuple(
        (part.kind, part.call_id if part.kind == "call" else part.text) for part in parts if part.kind != "thinking"
    )


def copies_of_replaced(changed: Changed, dialect: Dialect, messages: Sequence[Json], effects: ToolEffects) -> list[str]:
    """What a request that begins afresh repeats of the text that it has replaced."""
    log, tip = changed.place
    new = [Message(id=number, dialect=dialect.name, message=message) for number, message in enumerate(messages, 1)]
    olds = [entry for entry in messages_on(log.path(tip)) if entry.id in changed.replaced]
    changes = [Replacement(old, old.changed(message=changed.replaced[old.id], id=0), followed=False) for old in olds]
    return copies_in(new, changes, log.path(tip), effects)


class Replies:
    """Where each reply was logged."""

    def __init__(self) -> None:
        self._places: dict[object, list[Place]] = {}

    def add(self, log: Log, tip: int) -> None:
        entry = log.entries[tip]
        if type(entry) is Message and entry.from_model:
            self._places.setdefault(said(entry.parts), []).append((log, tip))

    def find(self, dialect: Dialect, messages: Sequence[Json], known: int) -> Changed | None:
        """The first `known` messages are in a log as they stand. A later reply that is there too shows a change."""
        ends = [at + 1 for at in range(known, len(messages)) if said(dialect.parts(messages[at])) in self._places]
        found = [
            _compared(place, dialect, messages[:end])
            for end in ends[::-1][:MOST_TRIED]
            for place in reversed(self._places[said(dialect.parts(messages[end - 1]))])
        ]
        return max(filter(None, found), key=lambda changed: changed.same, default=None)


def _compared(place: Place, dialect: Dialect, messages: Sequence[Json]) -> Changed | None:
    """Goes back through both, as far as the request's start or its opening. None if they aren't one conversation."""
    log, tip = place
    path = log.path(tip)
    logged = [entry for entry in messages_on(path) if said(entry.parts)]
    sent = [message for message in messages if said(dialect.parts(message))]
    handed_off = bool(log.handoffs(tip))
    has_opening = handed_off and "<user_message" in "".join(part.text for part in dialect.parts(sent[0]))
    if has_opening:
        del sent[0]
    if len(sent) > len(logged):
        return None
    replaced = {}
    for entry, message in zip(reversed(logged), reversed(sent), strict=False):
        if said(entry.parts) != said(dialect.parts(message)):
            # Another conversation may have had the same last reply. Only if all is sent again can one be rewritten.
            is_reply = role_of(message) == "assistant"
            if entry.from_model != is_reply or (is_reply and (has_opening or not handed_off)):
                return None
            replaced[entry.id] = message
    return Changed(place, len(messages), replaced, len(sent) - len(replaced), handed_off and not has_opening)
