"""What the readers of all formats have in common."""

import json
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple

from handoff.dialects.base import DialectName, role_of
from handoff.dialects.parts import Json, Usage


class Unknown(Exception):
    """A record that holds no part of the conversation, or none that we know how to read."""


class UnknownRole(Unknown):
    """A message whose speaker we don't know. Unlike other unknown records it is conversation, so the user is told."""

    def __init__(self, role: object) -> None:
        self.role = str(role)


# What an agent's own plugins make of its messages on their way to the model, by the id that each has in the
# transcript. Each is the content that is sent instead, or None if nothing is.
Edits = Mapping[str, list[Json] | None]


class Item(NamedTuple):
    """A message. With `voice` None, the table of harness texts tells what in it the user typed."""

    message: Json
    voice: Literal["harness"] | None = None
    aside: bool = False  # the user typed it while the agent was in mid-turn
    summary: bool = False  # the agent wrote it when it compacted its history


class Mark(NamedTuple):
    """Names the place that the conversation has reached."""

    name: str


class Rewind(NamedTuple):
    """The conversation goes on from a `Mark`. What came since stays in the log, as a branch."""

    name: str


class Counted(NamedTuple):
    """The provider's count for the newest reply. It may come more than once, and the last holds."""

    model: str
    usage: Usage


class Compacted(NamedTuple):
    """The agent compacted its history here. The name is the same in each edit and fork of the session."""

    name: str


Event = Item | Mark | Rewind | Counted | Compacted


class Reader(ABC):
    """Takes a file's records in order. A record of the wrong shape may raise anything that indexing it does."""

    format: str
    dialect: DialectName

    def __init__(self) -> None:
        self.session: str | None = None  # the other tool's id for it
        self.folder: str | None = None
        self.subagent = False
        self.compactions = 0
        self.base = ""  # tells apart the files of one session that go on from an earlier file
        self.source: Path | None = None  # the file, unless it came through a pipe
        self.edits: Edits = {}
        self.replaced: list[tuple[str, str]] = []  # the texts that `edits` changed, each with what is sent for it
        self.warnings: list[str] = []

    @staticmethod
    @abstractmethod
    def knows(record: Json) -> bool:
        """Whether only this format has such a record."""

    @abstractmethod
    def read(self, record: Json) -> Iterator[Event]: ...

    def in_order(self, records: Iterator[Any]) -> Iterator[Any]:
        """Yields the records to read, for an agent whose file doesn't simply list them as they came about."""
        return records

    def finish(self) -> Iterator[Event]:
        """What only the end of the file settles."""
        return iter(())

    def place(self, record: Json) -> tuple[str, str | None] | None:
        """A record's id and its parent's, in a format that is a tree."""
        return None

    def text_as_sent(self, name: object, text: str) -> str:
        """Gives what the model gets for this text. What a plugin only adds to it is left out."""
        if str(name) not in self.edits:
            return text
        sent = "\n".join(str(block.get("text", "")) for block in self.edits[str(name)] or ())
        if text in sent or json.dumps(text, ensure_ascii=False)[1:-1] in sent:  # an error may be sent as JSON
            return text
        self.replaced.append((text, sent))
        return sent

    def note(self, session: Any, folder: Any) -> None:
        self.session = self.session or (session if isinstance(session, str) else None)
        self.folder = self.folder or (folder if isinstance(folder, str) else None)


def known_role(message: Json, roles: Collection[str]) -> str:
    """Gives the message's role, and raises unless it is one of these."""
    role = role_of(message)
    if role in roles:
        return role
    if "role" in message:
        raise UnknownRole(message["role"])
    raise Unknown


def harness_item(text: str, summary: bool = False) -> Item:
    """Something in the conversation that the user didn't say."""
    return Item({"role": "user", "content": text}, "harness", summary=summary)


def failed_item(error: str) -> Item:
    """The turn ended in an error, so its request isn't answered."""
    return harness_item(f"<turn_failed>\n{error}\n</turn_failed>")


def aborted_item() -> Item:
    """Says that the turn was stopped before its end."""
    return harness_item("<turn_aborted>\n</turn_aborted>")
