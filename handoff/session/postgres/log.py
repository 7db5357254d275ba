"""One session's rows. Each write is one statement, which the server refuses if the writer is out of date."""

import errno
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, LiteralString, TypeVar

from psycopg import Connection

from handoff.dialects.parts import Json
from handoff.session.entries import Entry, Header, encode, read_header
from handoff.session.log import COPY, Busy, Gone, InUse, Log, Mutex, StoreError, collector_paused, waited
from handoff.session.postgres import derived, posts
from handoff.session.postgres.database import Database
from handoff.session.secrets import Secrets
from handoff.session.shared import Pieces
from handoff.session.summary import Summary, TitleOf, read_start, skimming_reader, summary_at_head

T = TypeVar("T")

PAGE = 1_000  # lines read at a time

# Our row, unless we work under a lease and another has been granted since.
_OURS = "key = %(key)s AND (%(lease)s::bigint IS NULL OR lease = %(lease)s)"
# What `_write_beside` puts first. It holds the row, so that no lease changes hands in the middle of the statement.
_FENCE = f"WITH ours AS (SELECT key FROM handoff_sessions WHERE {_OURS} FOR SHARE) "
_GROW = f"""
WITH ours AS (
    UPDATE handoff_sessions SET lines = lines + cardinality(%(new)b::text[]), updated = clock_timestamp()
    WHERE {_OURS} AND lines = %(lines)s RETURNING key
)"""
_INSERT = """
INSERT INTO handoff_entries
SELECT key, %(lines)s + number, line FROM ours, unnest(%(new)b::text[]) WITH ORDINALITY AS new (line, number)
"""
_SUMMARIZE = """
INSERT INTO handoff_posts SELECT key, 'summary', 1, %(summary)s FROM ours
ON CONFLICT (session, topic, number) DO UPDATE SET line = excluded.line
"""
_APPEND = _GROW + _INSERT
_APPEND_AND_SUMMARIZE = f"{_GROW}, summarized AS ({_SUMMARIZE}) {_INSERT}"
# A listing waits neither for the disk nor for a writer.
_KEEP_SUMMARY = f"""
WITH ours AS (
    SELECT key, set_config('synchronous_commit', 'off', true) FROM handoff_sessions
    WHERE key = %(key)s AND lines = %(lines)s FOR SHARE SKIP LOCKED
) {_SUMMARIZE}
"""
_TAKE_FREE = """
UPDATE handoff_sessions SET lease = %(token)s, rank = ARRAY[rank[1] + 1]
WHERE key = %(key)s AND (
    lease IS NULL OR lease = %(token)s OR (lease <> ALL (%(living)s::bigint[]) AND pg_try_advisory_xact_lock(lease))
) RETURNING rank[1]
"""
_TAKE_BY_RANK = """
UPDATE handoff_sessions SET lease = %(token)s, rank = %(rank)s::bigint[]
WHERE key = %(key)s AND (rank < %(rank)s::bigint[] OR lease = %(token)s) RETURNING rank[1]
"""


class Superseded(StoreError):
    def __init__(self, session: str) -> None:
        super().__init__(f"Another run has taken over the session {session}, so this one has stopped.")


class _Overtaken(StoreError):
    """Another process appended first."""


class PostgresLog(Log):
    def __init__(self, database: Database, header: Header, home: Path, secrets: Secrets, shared: Pieces) -> None:
        """Nothing is read before `refresh`."""
        mutex = Mutex(partial(database.give_up_on, header.id))
        super().__init__(header, home, f"{database.address.name}, session {header.id}", secrets, mutex, shared)
        self.database = database
        self.key: int | None = None  # of its row; a session that is deleted and made again has another
        self.lapsed: Callable[[], bool] = lambda: False  # whether the holder knows that its lease may be another's
        self._lease: int | None = None
        self._lines = 0
        self._exclusive = False

    @property
    def folder(self) -> Path:
        return derived.folder_of(self.home, self.id, self.header.created)

    def make_folder(self) -> None:
        if not self.folder.is_dir():
            super().make_folder()
            derived.claim(self.folder, self.database)

    @property
    def file(self) -> Path:
        return self.folder / COPY

    def as_file(self) -> Path:
        self.refresh()
        lines = (f"{line}\n".encode() for line in stored_lines(self.database, self.key, 0, self._lines))
        return self._whole_copy(lines)

    @property
    def deleted(self) -> bool:
        query = "SELECT 1 FROM handoff_sessions WHERE key = %s AND lines >= %s"
        with self._mutex:
            return self.key is not None and not self.database.rows(query, [self.key, self._lines])

    def refresh(self) -> None:
        self._catch_up()

    def exclusively(self, work: Callable[[], T]) -> T:
        with self._mutex:
            if self._exclusive:
                return work()
            self._exclusive = True
            deadline = time.monotonic() + self.database.patience - waited()
            try:
                while True:
                    self.check_space()
                    with suppress(_Overtaken):
                        return work()
                    if time.monotonic() > deadline:
                        raise Busy(self.id, self.database.patience)
            finally:
                self._exclusive = False

    @contextmanager
    def leased(self, rank: Sequence[int] | None = None) -> Iterator[None]:
        """Each lease that is taken without a rank begins an epoch, and has that as its rank.

        With a `rank`, the lease is taken from any holder of a lower one, alive or not, and refused after a higher one.
        """
        self.refresh()
        with self.database.living() as token:
            values = {"key": self._row(), "token": token, "rank": list(rank or ()), "living": self.database.tokens}
            granted = self.database.rows(_TAKE_BY_RANK if rank else _TAKE_FREE, values)
            self.refresh()
            if not granted:
                raise Superseded(self.id) if rank else InUse(self.id)
            self.epoch, self._lease = granted[0][0], token
            try:
                yield
            finally:
                self._lease = None
                if not self._lines:
                    query = "DELETE FROM handoff_sessions WHERE key = %s AND lease = %s AND updated IS NULL"
                    self.database.if_connected(query, [self.key, token])

    def write(self, lines: list[bytes], sync: bool) -> None:
        if not lines:
            return
        new, tries = [line.decode().removesuffix("\n") for line in lines], 0

        def send(connection: Connection[Any]) -> bool:
            nonlocal tries
            tries += 1
            statement = _APPEND_AND_SUMMARIZE if self.database.keeps_summaries else _APPEND
            return connection.execute(statement, values).rowcount > 0

        with self._mutex:
            entries = [self._new_entry(line) for line in new]
            whole: dict[int, Entry] = {}
            for entry in filter(None, entries):
                whole.setdefault(entry.id, entry)
            summary = summary_at_head(self, str(self._lines + len(new)), list(whole.values()))
            values = self._fenced(new=new, lines=self._lines, summary=summary.encode().decode())
            sent = self.database.run(send)
            # A try whose connection broke may have been committed all the same.
            if not sent and (tries == 1 or self._stored(len(new)) != new):
                self.check_space()
                raise _Overtaken(f"Another process has added to the session {self.id} meanwhile. Try again.")
            for line, read in zip(new, entries, strict=True):
                self._take(line, read)

    def summarize(self, row: tuple[int, str, int], kept: Summary | None, title_of: TitleOf) -> Summary:
        """Complete or make the summary of a log that hasn't been read, and keep it. The log is of no use afterwards."""
        self.key, first, lines = row
        header = read_header(self.place, first.encode()) or self.header
        self._begin(header)
        title, marks = read_start(lambda: header, self._read_slowly(lines), title_of)
        if not kept:
            self._reader = skimming_reader()
            for line in stored_lines(self.database, self.key, self._lines, lines):
                self._take(line)
        summary = (kept or summary_at_head(self, str(lines))).with_start(header, title, marks)
        if self.database.keeps_summaries:
            values = {"key": self.key, "lines": lines, "summary": summary.encode().decode()}
            self.database.if_connected(_KEEP_SUMMARY, values)
        return summary

    def check_space(self) -> None:
        lease = self._catch_up()
        if self._lease is not None and (lease != self._lease or self.lapsed()):
            raise Superseded(self.id)

    def keep(self, name: str, data: bytes) -> None:
        insert = "INSERT INTO handoff_files SELECT key, %(name)s, %(data)b FROM ours ON CONFLICT DO NOTHING"
        self._write_beside(insert, name=name, data=data)

    def kept(self, name: str) -> bytes:
        query = "SELECT data FROM handoff_files WHERE session = %s AND name = %s"
        for (data,) in self.database.rows(query, [self.key, name]):
            return bytes(data)
        raise FileNotFoundError(errno.ENOENT, "No such state of a file", name)

    def kept_names(self) -> list[str]:
        return [name for (name,) in self.database.rows("SELECT name FROM handoff_files WHERE session = %s", [self.key])]

    def posts(self, topic: str, after: int = 0) -> list[str]:
        return posts.after(self.database, self.key, topic, after)

    def last_post(self, topic: str) -> str | None:
        return posts.latest(self.database, self.key, topic)

    def _add_posts(self, topic: str, lines: list[str], sync: bool) -> None:
        if sync or not self.order:  # the other posts come beside entries, which count as a use already
            key = self._row()
            self.database.run(lambda connection: connection.execute(posts.MARK_USED, [key]).rowcount)
        self._write_beside(posts.ADD, topic=topic, last=posts.last_number(self.database, self.key, topic), new=lines)

    def living(self) -> AbstractContextManager[int]:
        return self.database.living()

    def lives(self, token: int) -> bool:
        is_free = "SELECT pg_try_advisory_xact_lock(%s::bigint)"
        return token in self.database.tokens or not self.database.rows(is_free, [token])[0][0]

    def _write_beside(self, statement: LiteralString, **values: Any) -> None:
        """Write to another table under this log's lease. `statement` takes the session's `key` from `ours`."""
        fenced = self._fenced(**values)
        if not self.database.run(lambda connection: connection.execute(_FENCE + statement, fenced).rowcount):
            self.check_space()

    def _fenced(self, **values: Any) -> Json:
        if self.lapsed():
            raise Superseded(self.id)
        return {"key": self._row(), "lease": self._lease, **values}

    def _row(self) -> int:
        """The session's key. Its row is made if there is none, and isn't listed before it has something in it."""
        with self._mutex:
            while self.key is None:
                self.database.run(lambda connection: add_row(connection, self.header, self.secrets))
                self._find()
            return self.key

    def _find(self) -> None:
        for key, line in self.database.rows("SELECT key, header FROM handoff_sessions WHERE id = %s", [self.id]):
            header = read_header(self.place, line.encode())
            self._begin(header or self.header)
            self.key, self._skipped = key, [] if header else [1]

    def _catch_up(self) -> int | None:
        """Returns the lease that was granted last."""
        with self._mutex:
            if self.key is None:
                self._find()
            if self.key is None:
                return None
            found = self.database.rows("SELECT lines, lease FROM handoff_sessions WHERE key = %s", [self.key])
            if not (found or self._lines or self.order or self._lease):
                self.key = None  # the row was only ever a lease's
                return None
            if not found or found[0][0] < self._lines:
                raise Gone(self.id)
            lines, lease = found[0]
            with collector_paused(lines - self._lines > PAGE):
                for line in stored_lines(self.database, self.key, self._lines, lines):
                    self._take(line)
            return int(lease) if lease is not None else None

    def _stored(self, count: int) -> list[str]:
        return list(stored_lines(self.database, self.key, self._lines, self._lines + count))

    def _read_slowly(self, last: int) -> Iterator[Entry]:
        yield from self.order.copy()
        while self._lines < last:
            for line in stored_lines(self.database, self.key, self._lines, min(last, 2 * self._lines + 4)):
                count = len(self.order)
                self._take(line)
                yield from self.order[count:]

    def _take(self, line: str, read: Entry | None = None) -> None:
        self._lines += 1
        if not self._add_entry(line, read):
            self._skipped.append(self._lines + 1)  # as in a file, where the header is line 1


def add_row(connection: Connection[Any], header: Header, secrets: Secrets) -> int | None:
    """The new session's key. None if there is one of that id already."""
    insert = "INSERT INTO handoff_sessions (id, header) VALUES (%s, %s) ON CONFLICT DO NOTHING RETURNING key"
    made = connection.execute(insert, [header.id, encode(header, secrets.keys).decode().strip()]).fetchone()
    return int(made[0]) if made else None


def stored_lines(database: Database, key: int | None, after: int, last: int) -> Iterator[str]:
    """Lines `after` + 1 to `last`. One whose row is missing is empty."""
    query = "SELECT number, line FROM handoff_entries WHERE session = %s AND number > %s AND number <= %s"
    for start in range(after, last, PAGE):
        end = min(start + PAGE, last)
        page = dict(database.rows(query, [key, start, end]))
        yield from (page.get(number, "") for number in range(start + 1, end + 1))
