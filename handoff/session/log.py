"""One session's file. It is only ever appended to."""

import gc
import os
import re
import shutil
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError
from pydantic_core import PydanticSerializationError, to_json

from handoff.dialects.parts import Json
from handoff.errors import HandoffError, InputError
from handoff.files import replace_file
from handoff.session import secrets
from handoff.session.entries import ENTRY, FORMAT, Entry, Handoff, Header, as_json
from handoff.session.plain import MOST_NESTING, storable, whole
from handoff.session.tree import Tree

MOST_ENTRY_BYTES = 64 << 20
LEAST_FREE_BYTES = 1 << 20
LOCK_SECONDS = 30
_PADDING = b"\x00\xef\xbb\xbf \t\r\n"

E = TypeVar("E", bound=Entry)


class StoreError(HandoffError):
    """The log can't be read or written."""


def encode(entry: BaseModel, keys: list[str]) -> bytes:
    return as_line(as_json(entry), keys)


def as_line(fields: Json, keys: list[str]) -> bytes:
    try:
        line = to_json(fields)
    except PydanticSerializationError:
        line = b""
    # Most lines plainly hold no key and can't be too deep, and walking them would double the time of an import.
    if (
        not line
        or line.count(b"{") + line.count(b"[") > MOST_NESTING
        or any(to_json(whole(key))[1:-1] in line for key in keys)
    ):
        line = to_json(storable(fields, keys))
    if len(line) > MOST_ENTRY_BYTES:
        raise InputError(f"A message of {len(line) >> 20} MiB is past the limit of 64 MiB for one entry. Send less.")
    return line + b"\n"


def read_header(path: Path, line: bytes) -> Header | None:
    """The header that `line` is, if it is one. A newer format is refused, whatever else the line says."""
    line = line.strip(_PADDING)
    version = re.search(rb'"format"\s*:\s*(\d{1,9})', line) if b'"parent":' not in line else None
    if version and int(version[1]) > FORMAT:
        raise InputError(
            f"{path} has log format {int(version[1])}, and this handoff reads up to {FORMAT}. "
            "Upgrade handoff to open it."
        )
    try:
        return Header.model_validate_json(line)
    except ValidationError:
        return None


class Log(Tree):
    """The tree as the file holds it. The file is made by the first append."""

    def __init__(self, path: Path, header: Header) -> None:
        super().__init__()
        self.id = header.id
        self.file = path
        self.folder = path.with_suffix("")  # for what is derived from the log
        self.header = header
        self.pending: dict[int, Any] = {}  # the engine's unfinished work, by entry; it is let go with the log
        self._skipped: list[int] = []
        self._torn = False
        self._offset = 0
        self._lines = 0
        self._inode: int | None = None
        self._ends_whole = True
        self._mutex = threading.RLock()
        self._lock = FileLock(self.folder / "append.lock", LOCK_SECONDS, mode=0o600, thread_local=False)
        self.refresh()

    def refresh(self) -> None:
        """Take in what other processes have appended."""
        with self._mutex, self._reporting("read"):
            self._catch_up()

    @property
    def deleted(self) -> bool:
        try:
            return self._inode is not None and self.file.stat().st_ino != self._inode
        except FileNotFoundError:
            return True

    @property
    def damage(self) -> list[int]:
        """The numbers of the lines that couldn't be read."""
        return self._skipped + [self._lines + 1] * self._torn

    @property
    def damage_report(self) -> str | None:
        if not self.damage:
            return None
        lines = ", ".join(map(str, self.damage[:10])) + (" and more" if len(self.damage) > 10 else "")
        return f"Skipped damaged line {lines} of {self.file}. Every whole entry was read."

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other threads and processes from appending, and take in what they have appended."""
        with self._mutex:
            if self._lock.is_locked:
                yield
                return
            with self._reporting("write"):
                self._make_folder()
                self._lock.acquire()
            try:
                self.refresh()
                yield
            finally:
                self._lock.release()

    @contextmanager
    def leased(self) -> Iterator[None]:
        """Be the only one who moves this session's head. The system ends the lease if the process dies."""
        lease = FileLock(self.folder / "lease.lock", 0, mode=0o600, thread_local=False)
        with self._reporting("write"):
            self._make_folder()
            lease.acquire()
        try:
            self.refresh()
            yield
        finally:
            lease.release()

    def append(self, parent: int, entries: Sequence[E], *, sync: bool = False) -> list[E]:
        """Write `entries` as a chain under `parent`, and return them as the file now has them."""
        with self.locked():
            keys, lines = secrets.known(), []
            for number, entry in enumerate(entries, self.last_id + 1):
                entry.id, entry.parent, entry.time = number, parent, round(time.time(), 3)
                lines.append(encode(entry, keys))
                parent = number
            self.write(lines, sync)
            return cast(list[E], self.order[len(self.order) - len(lines) :])

    def write(self, lines: list[bytes], sync: bool) -> None:
        """Add lines that are already numbered."""
        with self.locked(), self._reporting("write"):
            start = b"" if self._ends_whole else b"\n"
            if not self._offset:
                start += encode(self.header, [])
            handle = os.open(self.file, os.O_WRONLY | os.O_APPEND | os.O_CREAT | getattr(os, "O_BINARY", 0), 0o600)
            with os.fdopen(handle, "wb") as file:
                file.write(b"".join([start, *lines]))
                file.flush()
                if sync:
                    os.fsync(handle)
            self._catch_up()

    def check_room(self) -> None:
        """Stop before a request whose reply couldn't be recorded."""
        with self._reporting("write"):
            if shutil.disk_usage(self.file.parent).free < LEAST_FREE_BYTES:
                raise OSError(0, "No space left on device")
            os.close(os.open(self.file, os.O_WRONLY | os.O_APPEND))

    def document(self, handoff: Handoff) -> Path:
        """Where a handoff's `handoff.md` is. It is written from the entry if it isn't there."""
        path = self.folder / f"entry-{handoff.id}" / "handoff.md"
        if not path.exists():
            with self._reporting("write"):
                self._make_folder()
                path.parent.mkdir(0o700, exist_ok=True)
                replace_file(path, f"{handoff.document}\n".encode())
        return path

    def _make_folder(self) -> None:
        if not self.folder.is_dir():
            self.folder.parent.mkdir(0o700, parents=True, exist_ok=True)
            self.folder.mkdir(0o700, exist_ok=True)

    def _catch_up(self) -> None:
        try:
            status = self.file.stat()
        except FileNotFoundError:
            status = None
        if self._inode is not None and (not status or status.st_ino != self._inode or status.st_size < self._offset):
            raise StoreError(f"The session {self.id} was deleted or replaced while in use. Open it again.")
        if not status or status.st_size == self._offset:
            return
        self._inode = status.st_ino
        with self.file.open("rb") as file, _collector_paused(status.st_size - self._offset > 1 << 20):
            file.seek(self._offset)
            for line in file:
                self._take(line)

    def _take(self, line: bytes) -> None:
        self._ends_whole = line.endswith(b"\n")
        # A crash can leave NUL bytes where a line should be, with the next append straight after them.
        whole = self._add_line(line) or self._add_line(line.rpartition(b"\x00")[2].strip(_PADDING))
        self._torn = not whole and not self._ends_whole and bool(line.strip())
        if self._torn:
            return  # read again next time: its writer may yet finish it
        if line.strip() and (not whole or b"\x00" in line):
            self._skipped.append(self._lines + 1)
        self._lines += self._ends_whole
        self._offset += len(line)

    def _add_line(self, line: bytes) -> bool:
        if not self.order and (header := read_header(self.file, line)):
            self.header = header
            return True
        try:
            entry = ENTRY.validate_json(line)
        except ValidationError:
            return False
        if entry.id < 1 or entry.id in self.entries:
            return False
        self.add(entry)
        return True

    @contextmanager
    def _reporting(self, verb: str) -> Iterator[None]:
        try:
            yield
        except Timeout:
            raise StoreError(
                f"The session {self.id} is in use by another run. Wait for it to end, or branch off with --fork."
            ) from None
        except OSError as error:
            raise StoreError(
                f"Can't {verb} {self.file}: {error.strerror}. "
                "Free some space, mend the permissions, or point HANDOFF_HOME elsewhere."
            ) from error


@contextmanager
def _collector_paused(worthwhile: bool) -> Iterator[None]:
    """Entries hold no cycles, and searching a growing heap for some doubles the time to open a long log."""
    pausing = worthwhile and gc.isenabled()
    if pausing:
        gc.disable()
    try:
        yield
    finally:
        if pausing:
            gc.enable()
