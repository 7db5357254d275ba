"""One session's entries, wherever they are kept. A log is only ever appended to."""

import gc
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import ValidationError
from pydantic_core import to_json

from handoff.dialects.parts import Json
from handoff.errors import HandoffError
from handoff.files import replace_file
from handoff.session.entries import ENTRY, Entry, Handoff, Header, SharingHeader, encode
from handoff.session.plain import storable
from handoff.session.secrets import Secrets
from handoff.session.shared import Piece, Pieces
from handoff.session.tree import Tree

E = TypeVar("E", bound=Entry)
T = TypeVar("T")

COPY = "log.jsonl"
PATIENCE_SECONDS = 30.0  # the usual limit on a wait for storage
TICK_SECONDS = 0.05


class StoreError(HandoffError):
    """The log can't be read or written."""


class InUse(StoreError):
    """Another run has the lease, or else another process has kept the `append_lock` too long."""

    def __init__(self, session: str, append_lock: Path | None = None, seconds: float = 0) -> None:
        if append_lock:
            super().__init__(
                f"Can't add to the session {session}: another process still holds its append lock after {seconds:g} "
                f"seconds. Resume or end the process that has {append_lock} open, and try again."
            )
        else:
            super().__init__(
                f"The session {session} is in use by another run. Wait for it to end, or branch off with --fork."
            )


class Busy(StoreError):
    def __init__(self, session: str, seconds: float) -> None:
        super().__init__(
            f"The session {session} is still busy with other reads or writes after {seconds:g} seconds. Try again."
        )


class Gone(StoreError):
    def __init__(self, session: str) -> None:
        super().__init__(f"The session {session} was deleted or replaced while in use. Open it again.")


class _Waited(threading.local):
    seconds = 0.0


_waited = _Waited()


def waited() -> float:
    """The seconds that this thread waited for the mutexes it holds. They count against the limit of its next wait."""
    return _waited.seconds


class Mutex:
    """A log's lock between threads, which nobody waits on for ever. It is reentrant.

    A waiting thread keeps calling `postpone` with its seconds of waiting, until that raises.
    """

    def __init__(self, postpone: Callable[[float], None]) -> None:
        self._give_up = postpone
        self._lock = threading.RLock()
        self._waits: list[float] = []  # one for each time that the holder has entered

    def __enter__(self) -> None:
        seconds = 0.0
        if not self._lock.acquire(blocking=False):
            start = time.monotonic()
            while not self._lock.acquire(timeout=TICK_SECONDS):
                self._give_up(waited() + time.monotonic() - start)
            seconds = time.monotonic() - start
            _waited.seconds += seconds
        self._waits.append(seconds)

    def __exit__(self, *_: object) -> None:
        if seconds := self._waits.pop():
            _waited.seconds -= seconds
        self._lock.release()


class Log(Tree, ABC):
    """The tree as a store holds it. The session is made by the first append."""

    def __init__(self, header: Header, home: Path, place: str, secrets: Secrets, mutex: Mutex, shared: Pieces) -> None:
        super().__init__()
        self.id = header.id
        self.header = header
        self.home = home
        self.place = place  # how a message names it
        self.secrets = Secrets(within=secrets)  # masked in all that is appended
        self.epoch = 0  # of the lease that this log took last, in a store that numbers them
        self.pending: dict[int, Any] = {}  # the engine's unfinished work, by entry; it is let go with the log
        self.bytes = 0  # of the entries that are in memory, as they are stored
        self.shared_bytes = 0  # how many of those are in a beginning that it shares
        self.pieces: list[Piece] = []  # of its entries, as they were last read or cut
        self._shared = shared
        self._shared_count = 0  # of entries
        self._beginning_lost = False
        self._skipped: list[int] = []
        self._mutex = mutex
        self._reader = ENTRY

    # What each store does in its own way

    @property
    def source(self) -> str:
        return self.header.source

    @property
    def working_folder(self) -> str | None:
        return self.header.folder

    @property
    @abstractmethod
    def folder(self) -> Path:
        """On this machine, for what is derived from the log."""

    @property
    @abstractmethod
    def file(self) -> Path:
        """On this machine: the stored file, or else where `as_file` puts a copy."""

    @abstractmethod
    def as_file(self) -> Path:
        """The whole log as JSON lines on this machine."""

    @property
    @abstractmethod
    def deleted(self) -> bool: ...

    @abstractmethod
    def refresh(self) -> None:
        """Take in what other processes have appended."""

    @abstractmethod
    def exclusively(self, work: Callable[[], T]) -> T:
        """Take in what others have appended, and let nothing come between that and what `work` appends.

        A store may see to that by starting `work` over, so it has to be safe to repeat.
        """

    @abstractmethod
    def leased(self) -> AbstractContextManager[None]:
        """Be the only one who moves this session's head. The lease ends if the process dies."""

    @abstractmethod
    def write(self, lines: list[bytes], sync: bool) -> None:
        """Add lines that are already numbered."""

    @abstractmethod
    def check_space(self) -> None:
        """Stop before a request whose reply couldn't be recorded."""

    @abstractmethod
    def keep(self, name: str, data: bytes) -> None:
        """Store a state of a user's file with the session, unless one of this name is there."""

    @abstractmethod
    def kept(self, name: str) -> bytes:
        """Raises `OSError` if it isn't there."""

    @abstractmethod
    def kept_names(self) -> list[str]: ...

    @abstractmethod
    def posts(self, topic: str, after: int = 0) -> list[str]:
        """A topic's lines in their order, without the first `after` of them."""

    @abstractmethod
    def last_post(self, topic: str) -> str | None: ...

    @abstractmethod
    def _add_posts(self, topic: str, lines: list[str], sync: bool) -> None:
        """The session is listed from then on, even if it has no entry."""

    @abstractmethod
    def living(self) -> AbstractContextManager[int]:
        """Gives a token that lives until the block ends, or this process does."""

    @abstractmethod
    def lives(self, token: int) -> bool:
        """Whether some process is still in the `living` block that gave this token."""

    # What is the same for all

    @property
    def damage(self) -> list[int]:
        """The numbers of the lines that couldn't be read."""
        return self._skipped

    @property
    def damage_report(self) -> str | None:
        if self._beginning_lost:
            return (
                f"The beginning that {self.place} shares with other sessions is missing or damaged. The rest was read."
            )
        if not self.damage:
            return None
        lines = ", ".join(map(str, self.damage[:10]))
        if len(self.damage) > 10:
            lines += " and more"
        return f"Skipped damaged line {lines} of {self.place}. Every whole entry was read."

    def append(
        self, parent: int, entries: Sequence[E], *, sync: bool = False, secrets: Secrets | None = None
    ) -> list[E]:
        """Write `entries` as a chain under `parent`, and return them as the store now has them.

        `secrets` is for a writer that knows of more keys than the log does.
        """

        def at_end() -> list[E]:
            keys = (secrets or self.secrets).keys
            lines = []
            before = parent
            for number, entry in enumerate(entries, self.last_id + 1):
                entry.id, entry.parent, entry.time = number, before, round(time.time(), 3)
                lines.append(encode(entry, keys))
                before = number
            self.write(lines, sync)
            return cast(list[E], self.order[len(self.order) - len(lines) :])

        return self.exclusively(at_end)

    def post(self, topic: str, *posts: Json, sync: bool = False) -> None:
        """Tell other processes something that is no part of the log.

        A post is refused, like an entry, if the lease has been superseded. Of two at once, one may be dropped.
        """
        self._add_posts(topic, [to_json(storable(post, self.secrets.keys)).decode() for post in posts], sync)

    def document(self, handoff: Handoff) -> Path:
        """Where a handoff's `handoff.md` is. It is written from the entry if it isn't there."""
        name = f"entry-{handoff.id}/handoff.md"
        if (self.folder / name).exists():
            return self.folder / name
        return self.derive(name, f"{handoff.document}\n".encode())

    def derive(self, name: str, data: bytes) -> Path:
        """Write a file in the session's folder."""
        path = self.folder / name
        with reporting("write", path):
            self.make_folder()
            path.parent.mkdir(0o700, exist_ok=True)
            replace_file(path, data)
        return path

    def make_folder(self) -> None:
        if not self.folder.is_dir():
            self.folder.parent.mkdir(0o700, parents=True, exist_ok=True)
            self.folder.mkdir(0o700, exist_ok=True)

    def _begin(self, header: Header) -> None:
        """Take in the header, and the entries that come before the log's own lines."""
        if isinstance(header, SharingHeader):
            with collector_paused(True):
                self.pieces, whole = self._shared.load(header.beginning)
            for piece in self.pieces:
                for entry in piece.entries:
                    # The tree gives an orphan another parent, and other logs may hold this very object.
                    self.add(entry if self.can_end(entry.parent) else entry.model_copy())
            self._shared_count, self._beginning_lost = len(self.order), not whole
            self.bytes = self.shared_bytes = sum(piece.size for piece in self.pieces)
        self.header = header

    def _whole_copy(self, own_lines: Iterable[bytes]) -> Path:
        """Write the log as one file that needs no other."""
        header = Header(**self.header.model_dump(exclude={"format", "beginning"}))
        start = [encode(entry, []) for entry in (header, *self.order[: self._shared_count])]
        return self.derive(COPY, b"".join([*start, *own_lines]))

    def _add_entry(self, line: bytes | str, read: Entry | None = None) -> bool:
        """Take in a line, and say whether it was a new entry. `read` is its entry, if that has been parsed already."""
        entry = read
        if entry is None or entry.id in self.entries:
            entry = self._new_entry(line)
        if entry is not None:
            self.add(entry)
            self.bytes += len(line)
        return entry is not None

    def _new_entry(self, line: bytes | str) -> Entry | None:
        """None if the line is damaged, or its id is taken."""
        try:
            entry = self._reader.validate_json(line)
        except ValidationError:
            return None
        return None if entry.id < 1 or entry.id in self.entries else entry


@contextmanager
def reporting(verb: str, path: Path) -> Iterator[None]:
    """Turn an `OSError` into a `StoreError` that says what to do."""
    try:
        yield
    except OSError as error:
        raise StoreError(
            f"Can't {verb} {path}: {error.strerror}. "
            "Free some space, mend the permissions, or point HANDOFF_HOME elsewhere."
        ) from error


@contextmanager
def collector_paused(worthwhile: bool) -> Iterator[None]:
    """Turn the garbage collector off while entries are read.

    Entries hold no cycles, and searching a growing heap for some doubles the time to open a long log.
    Of several threads, only one that found the collector on turns it back on, so it never stays off.
    """
    pausing = worthwhile and gc.isenabled()
    if pausing:
        gc.disable()
    try:
        yield
    finally:
        if pausing:
            gc.enable()
