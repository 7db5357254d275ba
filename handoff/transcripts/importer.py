"""Reads a transcript into a session, in one pass that holds only one record at a time."""

import hashlib
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Any

from handoff.carry.outcome import succeeded
from handoff.dialects import DIALECTS
from handoff.dialects.parts import Json, Part
from handoff.errors import InputError
from handoff.profiles.speakers import Speakers
from handoff.profiles.tool_effects import ToolEffects
from handoff.session import secrets
from handoff.session.disk.store import FileStore
from handoff.session.entries import as_line
from handoff.session.log import Log
from handoff.session.marks import imported_id
from handoff.session.store import Store
from handoff.text import counted, line
from handoff.transcripts.formats import KNOWN, recognise
from handoff.transcripts.reader import Compacted, Counted, Edits, Event, Item, Mark, Reader, Unknown, UnknownRole
from handoff.transcripts.records import DAMAGED, NotRecords, records

UNREADABLE = (Unknown, AttributeError, KeyError, IndexError, TypeError, ValueError, RecursionError)
_EARLIEST, _LATEST = 1e9, 1e10  # seconds since 1970. A number outside these is no time at which an agent ran.


class ForeignError(InputError):
    """A file holds no conversation that we can read."""


@dataclass
class Imported:
    """What a file held, on all of its branches. `skipped` records are damaged, or aren't conversation."""

    id: str = ""
    format: str = ""
    user_messages: int = 0
    tool_calls: int = 0
    tool_results: int = 0
    compactions: int = 0
    files_changed: list[str] = field(default_factory=list)
    skipped: int = 0
    damaged: int = field(default=0, compare=False)
    session: str = field(default="", compare=False)  # the other tool's id
    counts: dict[int, Counted] = field(default_factory=dict, compare=False)  # by the entry that each came after
    compacted: dict[str, int] = field(default_factory=dict, compare=False)  # by name, the entry that each came after
    warnings: list[str] = field(default_factory=list, compare=False)  # of conversation that was left out
    replaced: list[tuple[str, str]] = field(default_factory=list, compare=False)  # as in `Reader`


def import_unstored(
    file: IO[bytes], name: str, keys: secrets.Secrets | None = None, edits: Edits | None = None
) -> tuple[Log, Imported]:
    """Imports a transcript only to read it."""
    with tempfile.TemporaryDirectory() as home:
        scratch = FileStore(home, keys)
        facts = import_file(file, name, scratch, edits=edits)
        return scratch.open(facts.id), facts


def import_file(
    file: IO[bytes],
    name: str,
    store: Store,
    on_read: Callable[[int], None] = lambda count: None,
    timed: bool = False,
    edits: Edits | None = None,
) -> Imported:
    """`timed` gives each message the time of its record. In a session that is kept, a time marks an entry as ours."""
    try:
        reader, found = recognise(records(file, on_read))
        if reader is None:
            raise NotRecords
        reader.source, reader.edits = _path_of(file), edits or {}
        with tempfile.TemporaryFile(buffering=1 << 20) as body:
            writer = _Writer(reader, body, store.secrets.keys, timed)
            writer.write_all(found)
            if writer.last_id == 1 and writer.facts.warnings:
                raise ForeignError(f"{name} holds no conversation. {' '.join(writer.facts.warnings)}")
            if writer.last_id == 1:
                raise NotRecords
            writer.facts.id = store.adopt(_ids(reader, body, store), body, reader.format, reader.folder, reader.session)
    except NotRecords:
        raise ForeignError(f"{name} holds no conversation that handoff can read. It reads {KNOWN}.") from None
    return writer.facts


def _path_of(file: IO[bytes]) -> Path | None:
    name = getattr(file, "name", None)
    return Path(name).resolve() if isinstance(name, str) and Path(name).is_file() else None


def _ids(reader: Reader, body: IO[bytes], store: Store) -> Iterator[str]:
    """First by the other tool's id, so that a transcript that has only grown goes into the same session.

    The second id lets it go on growing in one session when the first no longer fits, as after an upgrade that reads
    more from the same records. A session that was made under the hash of this very content comes before it.
    """
    name = f"{reader.session}{reader.base}"
    if reader.session:
        yield imported_id(reader.format, name)
    digest = hashlib.sha256()
    body.seek(0)
    while chunk := body.read(1 << 20):
        digest.update(chunk)
    by_content = digest.hexdigest()[:12]
    if reader.session and not store.existing([by_content]):
        yield imported_id(reader.format, f"{name} again")
    yield by_content


def time_of(record: Any) -> float:
    """When a record was written, or 0 if it doesn't say. Agents give that as text, or in seconds or milliseconds."""
    match record:
        case (
            {"timestamp": given} | {"ts": given} | {"time": {"created": given}} | {"info": {"time": {"created": given}}}
        ):
            pass
        case _:
            return 0
    try:
        if isinstance(given, str):
            given = datetime.fromisoformat(given).timestamp()
        seconds = float(given / 1000 if given > _LATEST else given)
    except (TypeError, ValueError, OverflowError, OSError):
        return 0
    return seconds if _EARLIEST < seconds < _LATEST else 0


class _Writer:
    def __init__(self, reader: Reader, body: IO[bytes], keys: list[str], timed: bool) -> None:
        self.facts = Imported()
        self.last_id = 0
        self._reader = reader
        self._body = body
        self._keys = keys
        self._timed = timed
        self._speakers = Speakers(agent=reader.format)
        self._effects = ToolEffects()
        self._changing: dict[str, list[list[str]]] = {}  # by call id, for each open call
        self._changed: set[str] = set()
        self._tip = 0
        self._marks: dict[str | None, int] = {}

    def write_all(self, found: Iterator[Any]) -> None:
        reader, facts = self._reader, self.facts
        roles = Counter[str]()
        config: Json = {"dialect": reader.dialect, "request": {}, "imported": True}
        self._tip = self._marks[None] = self._write("config", 0, config)
        for number, record in enumerate(reader.in_order(found), 1):
            place = reader.place(record) if isinstance(record, dict) else None
            if place:
                self._tip = self._marks.get(place[1], self._tip)
            try:
                self._follow(reader.read(record), time_of(record))
            except InputError as error:
                raise InputError(f"Record {number:,} can't be imported. {error}") from None
            except UnknownRole as unknown:
                facts.skipped += 1
                roles[line(unknown.role, 40)] += 1
            except UNREADABLE:
                facts.skipped += 1
                facts.damaged += record is DAMAGED
            if place:
                self._marks[place[0]] = self._tip
        try:
            self._follow(reader.finish(), 0)
        except UNREADABLE:
            facts.skipped += 1
        if self._tip != self.last_id:
            self._write("head", self._tip, {})
        facts.format, facts.compactions, facts.session = reader.format, reader.compactions, reader.session or ""
        facts.warnings, facts.replaced = reader.warnings, reader.replaced
        if roles:
            named = ", ".join(repr(role) for role, _ in roles.most_common(5))
            facts.warnings.append(f"Skipped {counted(roles.total(), 'record')} with an unknown role: {named}.")
        facts.files_changed = sorted(
            secrets.mask(path.encode(errors="replace").decode(), self._keys) for path in self._changed
        )

    def _follow(self, events: Iterator[Event], time: float) -> None:
        for event in events:
            if isinstance(event, Item):
                self._tip = self._message(event, self._tip, time)
            elif isinstance(event, Mark):
                self._marks[event.name] = self._tip
            elif isinstance(event, Counted):
                self.facts.counts[self._tip] = event
            elif isinstance(event, Compacted):
                self.facts.compacted[event.name] = self._tip
            else:
                self._tip = self._marks.get(event.name, self._tip)

    def _message(self, item: Item, parent: int, time: float) -> int:
        dialect = self._reader.dialect
        parts = DIALECTS[dialect].parts(item.message)
        optional: Json = {"voice": item.voice, "aside": item.aside, "summary": item.summary}
        if self._timed:
            optional["time"] = time
        if time and not all(part.kind in ("reply", "call", "thinking") for part in parts):
            optional["said_at"] = datetime.fromtimestamp(time, UTC).isoformat(timespec="seconds")
        fields = {"dialect": dialect, "message": item.message} | {
            key: value for key, value in optional.items() if value
        }
        number = self._write("message", parent, fields)
        self._count(parts, item)
        return number

    def _count(self, parts: list[Part], item: Item) -> None:
        facts, typed = self.facts, False
        for part in parts:
            if part.kind == "call":
                facts.tool_calls += 1
                self._changing.setdefault(part.call_id, []).append(self._effects.changes(part))
            elif part.kind == "result":
                facts.tool_results += 1
                waiting = self._changing.get(part.call_id)
                if waiting and (paths := waiting.pop()) and succeeded(part):
                    self._changed.update(paths)
            elif part.kind == "user" and not (typed or item.voice):
                typed = not part.text.startswith("<command-") and bool(self._speakers.typed(part.text))
        facts.user_messages += typed

    def _write(self, kind: str, parent: int, fields: Json) -> int:
        self._body.write(as_line({"type": kind, "id": self.last_id + 1, "parent": parent, **fields}, self._keys))
        self.last_id += 1
        return self.last_id
