"""Keeps one session's log in a file, with its summary beside it."""

import os
import shutil
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout, lock_descriptor, unlock_descriptor

from handoff.session.disk.posts import PostFiles
from handoff.session.entries import PADDING, Entry, Header, SharingHeader, encode, read_header
from handoff.session.log import Busy, Gone, InUse, Log, Mutex, collector_paused, reporting, waited
from handoff.session.secrets import Secrets
from handoff.session.shared import Pieces
from handoff.session.summary import Summary, TitleOf, current_summary, read_start, skimming_reader, summary_at_head

LEAST_FREE_BYTES = 1 << 20
SUMMARY_FILE = "summary"  # it is derived, so a failure to read or write it is no error

T = TypeVar("T")


class FileLog(Log):
    """A log as a file of JSON lines, which several processes may append to."""

    def __init__(
        self, path: Path, header: Header, home: Path, secrets: Secrets, patience: float, shared: Pieces
    ) -> None:
        """Nothing is read before `refresh`. `patience` is the most seconds that a call waits for its locks."""
        super().__init__(header, home, str(path), secrets, Mutex(partial(_give_up, header.id, patience)), shared)
        self._patience = patience
        self._file = path
        self._folder = path.with_suffix("")
        self._posts = PostFiles(self._folder)
        self._torn = False
        self._offset = 0
        self._lines = 0
        self._inode: int | None = None
        self._first_line = b""
        self._ends_whole = True
        self._lock_path = self.folder / "append.lock"
        self._locked = False
        self._summary_path = str(self.folder / SUMMARY_FILE)
        self._stamp = ""  # of the file when it was last looked at
        self._saw_every_change = True  # or what was read may have been rewritten since, and we can't summarize it

    @property
    def folder(self) -> Path:
        return self._folder

    @property
    def file(self) -> Path:
        return self._file

    def as_file(self) -> Path:
        if not isinstance(self.header, SharingHeader):
            return self._file
        with self.locked(), self._reporting("read"):
            _, _, own_lines = self._file.read_bytes().lstrip(PADDING).partition(b"\n")
            return self._whole_copy([own_lines])

    def refresh(self) -> None:
        with self._mutex, self._reporting("read"):
            self._catch_up()

    @property
    def deleted(self) -> bool:
        try:
            return self._inode is not None and not self._is_same_file(self.file.stat())
        except FileNotFoundError:
            return True

    def _is_same_file(self, status: os.stat_result) -> bool:
        """A session that is made again can get the same inode, but its first line has another time."""
        if status.st_ino != self._inode:
            return False
        if stamp_of(status) == self._stamp:
            return True
        with self.file.open("rb") as file:
            return file.read(len(self._first_line)) == self._first_line

    @property
    def damage(self) -> list[int]:
        if self._torn:
            return [*self._skipped, self._lines + 1]
        return list(self._skipped)

    def exclusively(self, work: Callable[[], T]) -> T:
        with self.locked():
            return work()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other threads and processes from appending, and take in what they have appended."""
        with self._mutex:
            if self._locked:
                yield
                return
            with self._reporting("write"):
                self.make_folder()
                handle = os.open(self._lock_path, os.O_RDWR | os.O_CREAT, 0o600)
            try:
                # By descriptor, since a FileLock would be a tenth of all that a step through `wrap` adds.
                until = time.monotonic() + self._patience - waited()
                while not lock_descriptor(handle, blocking=False):
                    if time.monotonic() >= until:
                        raise InUse(self.id, self._lock_path, self._patience)
                    time.sleep(0.02)
                self._locked = True
                self.refresh()
                yield
            finally:
                if self._locked:
                    unlock_descriptor(handle)  # a forked process would keep it otherwise
                self._locked = False
                os.close(handle)

    @contextmanager
    def leased(self) -> Iterator[None]:
        lease = FileLock(self.folder / "lease.lock", 0, mode=0o600, thread_local=False)
        with self._reporting("write"):
            self.make_folder()
            try:
                lease.acquire()
            except Timeout:
                raise InUse(self.id) from None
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
            self._catch_up(after_own_write=True)
            if self._saw_every_change:
                save_summary(self._summary_path, summary_at_head(self, self._stamp))

    def summarize(self, stamp: str, kept: Summary | None, title_of: TitleOf) -> Summary:
        """Complete or make the summary of a log that hasn't been read, and keep it. The log is of no use afterwards."""
        with self._reporting("read"), self.file.open("rb", 1 << 16) as file:
            title, marks = read_start(lambda: self.header, self._read_slowly(file), title_of)
            if not kept:
                self._reader = skimming_reader()
                with collector_paused(True):
                    for line in file:
                        self._take(line)
        summary = (kept or summary_at_head(self, stamp)).with_start(self.header, title, marks)
        with suppress(OSError):
            self.folder.mkdir(0o700, exist_ok=True)
            save_summary(self._summary_path, summary)
            if not self.file.exists():  # it was deleted meanwhile
                Path(self._summary_path).unlink()
                self.folder.rmdir()
        return summary

    def check_space(self) -> None:
        with self._reporting("write"):
            require_space(self.file.parent)
            os.close(os.open(self.file, os.O_WRONLY | os.O_APPEND))

    def keep(self, name: str, data: bytes) -> None:
        if not (self.folder / "files" / name).exists():
            self.derive(f"files/{name}", data)

    def kept(self, name: str) -> bytes:
        return (self.folder / "files" / name).read_bytes()

    def kept_names(self) -> list[str]:
        return [path.name for path in self.folder.glob("files/*")]

    def posts(self, topic: str, after: int = 0) -> list[str]:
        with reporting("read", self._posts.folder):
            return self._posts.after(topic, after)

    def last_post(self, topic: str) -> str | None:
        with reporting("read", self._posts.folder):
            return self._posts.latest(topic)

    def _add_posts(self, topic: str, lines: list[str], sync: bool) -> None:
        with self.locked(), reporting("write", self._posts.folder):
            if not self._offset:
                self.write([], sync)
            self._posts.add(topic, lines, sync)

    @contextmanager
    def living(self) -> Iterator[int]:
        token = int.from_bytes(os.urandom(7))
        sign = self._sign_of_life(token)
        with self._reporting("write"):
            self.make_folder()
            handle = os.open(sign, os.O_RDWR | os.O_CREAT, 0o600)
        try:
            lock_descriptor(handle)
            yield token
        finally:
            os.close(handle)
            sign.unlink(missing_ok=True)

    def lives(self, token: int) -> bool:
        with self._reporting("read"), suppress(FileNotFoundError), self._sign_of_life(token).open("rb") as sign:
            return not lock_descriptor(sign.fileno(), blocking=False)
        return False

    def _sign_of_life(self, token: int) -> Path:
        return self.folder / f"living-{token}.lock"

    def _read_slowly(self, lines: Iterable[bytes]) -> Iterator[Entry]:
        for line in lines:
            count = len(self.order)
            self._take(line)
            yield from self.order[count:]

    def _catch_up(self, after_own_write: bool = False) -> None:
        try:
            status = self.file.stat()
            if self._inode is not None and (status.st_size < self._offset or not self._is_same_file(status)):
                raise Gone(self.id)
        except FileNotFoundError:
            if self._inode is not None:
                raise Gone(self.id) from None
            return
        before, self._stamp = self._stamp, stamp_of(status)
        if self._offset and before != self._stamp and not after_own_write:
            self._saw_every_change = False
        if status.st_size == self._offset:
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
        self._first_line = self._first_line or line
        self._lines += self._ends_whole
        self._offset += len(line)

    def _add_line(self, line: bytes) -> bool:
        if not self.order and (header := read_header(self.file, line)):
            self._begin(header)
            return True
        return self._add_entry(line)

    def _reporting(self, verb: str) -> AbstractContextManager[None]:
        return reporting(verb, self.file)


def _give_up(session: str, patience: float, seconds: float) -> None:
    if seconds > patience:
        raise Busy(session, patience)


def require_space(folder: Path) -> None:
    if shutil.disk_usage(folder).free < LEAST_FREE_BYTES:
        raise OSError(0, "No space left on device")


def stamp_of(status: os.stat_result) -> str:
    """Name the file's state. Any write changes that, even one that puts the size and the time of modification back."""
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def load_summary(path: str, stamp: str) -> Summary | None:
    try:
        with open(path, "rb") as file:  # noqa: PTH123
            checksum, _, line = file.readline(1 << 16).rstrip().partition(b" ")
    except OSError:
        return None
    return current_summary(line, stamp) if checksum == b"%d" % zlib.crc32(line) else None


def save_summary(path: str, summary: Summary) -> None:
    """Write it in place, since a rename or a truncation costs as much as an append. A checksum shows a torn line."""
    line = summary.encode()
    try:
        handle = os.open(path, os.O_WRONLY | os.O_CREAT, 0o600)
        try:
            os.write(handle, b"%d %s\n" % (zlib.crc32(line), line))
        finally:
            os.close(handle)
    except OSError:
        pass
