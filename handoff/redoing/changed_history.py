"""Finds the conversation that a recorded request goes on with, where its program has changed earlier messages."""

from collections.abc import Sequence
from typing import NamedTuple

from handoff.dialects.base import Dialect
from handoff.dialects.parts import Json, Part
from handoff.redoing.cuts import messages_on
from handoff.session.entries import Message
from handoff.session.log import Log

MOST_TRIED = 3  # of a request's last replies, since a program may add some of its own

Place = tuple[Log, int]


class Changed(NamedTuple):
    place: Place  # of the last reply that the request and the log share
    covered: int  # how many of the request's messages lead up to there
    replaced: dict[int, Json]  # by entry, what the program now sends in its place
    same: int  # how many messages it hasn't changed


def said(parts: Sequence[Part]) -> tuple[tuple[str, str], ...]:
    """What a message says, without thinking, which isn't always sent. A call is known by its id."""
    return tuple(
        (part.kind, part.call_id if part.kind == "call" else part.text) for part in parts if part.kind != "thinking"
    )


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
    """Goes back through both, as far as the request's start or its opening. None if a reply differs on the way."""
    log, tip = place
    path = log.path(tip)
    logged = [entry for entry in messages_on(path) if said(entry.parts)]
    sent = [message for message in messages if said(dialect.parts(message))]
    if "<user_message" in "".join(part.text for part in dialect.parts(sent[0])) and log.handoffs(tip):
        del sent[0]
    if len(sent) > len(logged):
        return None
    replaced = {}
    for entry, message in zip(reversed(logged), reversed(sent), strict=False):
        if said(entry.parts) != said(dialect.parts(message)):
            if entry.from_model or message.get("role") == "assistant":
                return None
            replaced[entry.id] = message
    return Changed(place, len(messages), replaced, len(sent) - len(replaced))
