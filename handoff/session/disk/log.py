"""One session's file."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from handoff.session.entries import Header
from handoff.session.lines import PADDING, encode, read_header
from handoff.session.log import Gone, InUse, Log, collector_paused, reporting
from handoff.session.secrets import Secrets

LEAST_FREE_BYTES = 1 << 20
LOCK_SECONDS = 30

T = TypeVar("T")


class FileLog(Log):
    def __init__(self, path: Path, header: Header, home: Path, secrets: Secrets) -> None:
        super().__init__(header, home, str(path), secrets)
        self._file = path
        self._folder = path.with_suffix("")
        self._torn = False
        self._offset = 0
        self._lines = 0
        self._inode: int | None = None
        self._ends_whole = True
        self._lock = FileLock(self.folder / "append.lock", LOCK_SECONDS, mode=0o600, thread_local=False)
        self.refresh()

    @property
    def folder(self) -> Path:
        return self._folder

    @property
    def file(self) -> Path:
        return self._file

    def as_file(self) -> Path:
        return self._file

    def refresh(self) -> None:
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
        return self._skipped + [self._lines + 1] * self._torn

    def exclusively(self, work: Callable[[], T]) -> T:
        with self.locked():
            return work()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other threads and processes from appending, and take in what they have appended."""
        with self._mutex:
            if self._lock.is_locked:
                yield
                return
            with self._reporting("write"):
                self.make_folder()
                self._lock.acquire()
            try:
                self.refresh()
                yield
            finally:
                self._lock.release()

    @contextmanager
    def leased(self) -> Iterator[None]:
        lease = FileLock(self.folder / "lease.lock", 0, mode=0o600, thread_local=False)
        with self._reporting("write"):
            self.make_folder()
            lease.acquire()
        try:
            self.refresh()
            yield
        finally:
            lease.release()

    def write(self, lines: list[bytes], sync: bool) -> None:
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
        with self._reporting("write"):
            if shutil.disk_usage(self.file.parent).free < LEAST_FREE_BYTES:
                raise OSError(0, "No space left on device")
            os.close(os.open(self.file, os.O_WRONLY | os.O_APPEND))

    def keep(self, name: str, data: bytes) -> None:
        if not (self.folder / "files" / name).exists():
            self.derive(f"files/{name}", data)

    def kept(self, name: str) -> bytes:
        return (self.folder / "files" / name).read_bytes()

    def kept_names(self) -> list[str]:
        return [path.name for path in self.folder.glob("files/*")]

    def _catch_up(self) -> None:
        try:
            status = self.file.stat()
        except FileNotFoundError:
            status = None
        if self._inode is not None and (not status or status.st_ino != self._inode or status.st_size < self._offset):
            raise Gone(self.id)
        if not status or status.st_size == self._offset:
            return
        self._inode = status.st_ino
        with self.file.open("rb") as file, collector_paused(status.st_size - self._offset > 1 << 20):
            file.seek(self._offset)
            for line in file:
                self._take(line)

    def _take(self, line: bytes) -> None:
        self._ends_whole = line.endswith(b"\n")
        # A crash can leave NUL bytes where a line should be, with the next append straight after them.
        whole = self._add_line(line) or self._add_line(line.rpartition(b"\x00")[2].strip(PADDING))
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
        return self._add_entry(line)

    @contextmanager
    def _reporting(self, verb: str) -> Iterator[None]:
        with reporting(verb, self.file):
            try:
                yield
            except Timeout:
                raise InUse(self.id) from None
