"""Tells what a transcript is about without importing it, for choosing between sessions."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Any

from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.profiles.speakers import OPENING, Speakers
from handoff.session.entries import Message
from handoff.transcripts.formats import recognise
from handoff.transcripts.importer import UNREADABLE, time_of
from handoff.transcripts.reader import Item, Reader
from handoff.transcripts.records import NotRecords, records

RECORDS_TO_TELL = 200
TYPING_SECONDS = 1  # nobody types a first message sooner after a session's start


@dataclass
class Glance:
    """What the records that were read have shown."""

    agent: str = ""  # empty if the file is none that we read
    session: str = ""  # the agent's own id
    folder: str = ""
    subagent: bool = False
    spoke: bool = False  # it holds a conversation
    unattended: bool = False  # it was begun by a call such as `claude -p`
    first_message: str = ""
    requests: int = 0  # of the user's
    asked_at: float = 0  # the time of the last request or opening, if its record says
    opening: str = ""  # our log that its last opening names
    too_large: bool = False  # a record is past a limit, so the rest is unknown

    @property
    def one_shot(self) -> bool:
        return self.unattended and self.requests <= 1 and not self.opening


def glance(file: IO[bytes], whole: bool = False, wanted: Callable[[str], bool] = bool) -> Glance:
    """Reads until it knows the first message and whether that was a one-shot call, or else the `whole` file.

    It stops at once if the session's folder isn't `wanted`.
    """
    seen = Glance()
    try:
        reader, found = recognise(records(file))
        if reader is None:
            return seen
        seen.agent, speakers = reader.format, Speakers(agent=reader.format)
        start: list[Json] = []
        for number, record in enumerate(found, 1):
            if isinstance(record, dict) and not seen.requests and number <= RECORDS_TO_TELL:
                start.append(record)
            requests_before, folder_before = seen.requests, seen.folder
            with suppress(*UNREADABLE):
                _read(seen, reader, speakers, record)
                if seen.requests and not requests_before:
                    seen.unattended = _began_unattended(start)
            if seen.folder != folder_before and not wanted(seen.folder):
                break
            is_known = seen.first_message and seen.folder and not seen.one_shot
            if not whole and (is_known or (number >= RECORDS_TO_TELL and not seen.one_shot)):
                break
    except NotRecords:
        pass
    except InputError:
        seen.too_large = True
    return seen


def _read(seen: Glance, reader: Reader, speakers: Speakers, record: Any) -> None:
    try:
        items = [event for event in reader.read(record) if isinstance(event, Item)]
    finally:
        seen.session, seen.folder, seen.subagent = reader.session or "", reader.folder or "", reader.subagent
        seen.spoke = seen.spoke or bool(reader.base)  # its conversation may all be in the earlier file
    for item in items:
        seen.spoke = seen.spoke or not item.voice
        message = Message(dialect=reader.dialect, message=item.message, voice=item.voice, summary=item.summary)
        texts = (part.text for part in message.parts if part.kind in ("user", "instruction"))
        if tag := next(filter(None, map(OPENING.search, texts)), None):
            seen.opening, seen.asked_at = tag[1], time_of(record)
        elif message.user_texts:
            said = [passage.text for passage in speakers.read(message) if passage.kind == "request"]
            if said:
                seen.first_message = seen.first_message or "\n".join(said)
                seen.requests, seen.asked_at = seen.requests + 1, time_of(record)


def _began_unattended(start: list[Json]) -> bool:
    """Whether the records up to the first request are those of a call that nobody attends."""
    for record in start:
        match record:
            case {"entrypoint": "sdk-cli"} | {"type": "session_meta", "payload": {"source": "exec"}}:
                return True
            case {"info": {"handoffUnattended": True}}:
                return True
            case {"type": "model_change"} if time_of(record):
                # pi doesn't say. But it writes this as it starts, and the prompt of `pi -p` is there at once.
                return 0 <= time_of(start[-1]) - time_of(record) < TYPING_SECONDS
    return False
