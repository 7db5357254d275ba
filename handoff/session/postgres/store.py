"""The database that holds the sessions."""

import io
import math
import os
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, Any

from psycopg import Connection

from handoff.errors import InputError
from handoff.session.entries import Header, SharingHeader, is_imported, read_header
from handoff.session.log import Log, StoreError
from handoff.session.postgres import derived, posts, shared
from handoff.session.postgres.address import Address
from handoff.session.postgres.database import database_at
from handoff.session.postgres.log import PostgresLog, add_row, stored_lines
from handoff.session.secrets import Secrets
from handoff.session.shared import Piece, Pieces, family_of
from handoff.session.store import Listed, Store
from handoff.session.summary import Summary, TitleOf, current_summary


class PostgresStore(Store):
    """Nothing is sent before the first use."""

    def __init__(self, url: str, home: Path, secrets: Secrets) -> None:
        self.database = database_at(url)
        self.secrets = secrets
        Address(url).hide_password(secrets)
        self.home = home
        self.place = self.database.address.name
        self.url = self.database.address.public
        self._pieces = Pieces(partial(shared.read, self.database))

    def connect(self, on_outage: Callable[[str], None]) -> None:
        self.database.on_outage = on_outage
        self.database.run(lambda connection: None)
        self.tidy()

    def refuse_when_down(self) -> None:
        self.database.refusing = True

    def check_writable(self) -> None:
        def try_a_write(connection: Connection[Any]) -> None:
            with connection.transaction(force_rollback=True):
                key = add_row(connection, Header(id=f"check-{os.urandom(8).hex()}"), self.secrets)
                connection.execute("UPDATE handoff_sessions SET lines = 1 WHERE key = %s", [key])
                connection.execute("INSERT INTO handoff_entries VALUES (%s, 1, '')", [key])

        try:
            self.database.run(try_a_write)
        except StoreError as error:
            raise StoreError(f"Can't write sessions. {error}") from None

    def summary(self, session: str, title_of: TitleOf) -> Summary:
        query = """
        SELECT key, header, lines, line FROM handoff_sessions
        LEFT JOIN handoff_posts ON session = key AND topic = 'summary' AND number = 1
        WHERE id = %s AND updated IS NOT NULL
        """
        if self.database.reads_summaries:
            found = self.database.rows(query, [session])
        else:
            found = [(*row, None)] if (row := self._row(session)) else []
        if not found:
            raise self._missing(session)
        key, header, lines, stored = found[0]
        read_header(f"{self.place}, session {session}", header.encode())
        kept = current_summary(stored or "", str(lines))
        if kept and kept.title is not None:
            return kept
        return self._unread(Header(id=session)).summarize((key, header, lines), kept, title_of)

    def listing(self, prefix: str = "") -> list[Listed]:
        if not (prefix.isascii() and prefix.isprintable()):
            return []
        query = """
        SELECT id, extract(epoch FROM updated)::float8 FROM handoff_sessions
        WHERE updated IS NOT NULL AND starts_with(id, %s) ORDER BY updated DESC
        """
        return [Listed(session, updated, None) for session, updated in self.database.rows(query, [prefix])]

    def header(self, session: str) -> Header | None:
        found = self._row(session)
        try:
            return read_header(self.place, found[1].encode()) if found else None
        except InputError:
            return None

    def last_posts(self, topic: str) -> dict[str, str]:
        return posts.latest_of_each(self.database, topic)

    def delete(self, log: Log) -> None:
        with log.leased():
            self.delete_unused([log], since=math.inf)

    def last_used(self, session: str) -> float | None:
        query = "SELECT extract(epoch FROM updated)::float8 FROM handoff_sessions WHERE id = %s"
        return next((updated for (updated,) in self.database.rows(query, [session])), None)

    def delete_unused(self, logs: Sequence[Log], since: float) -> dict[str, StoreError]:
        """It is one transaction, so a failure is that of all, and is raised."""
        keys = [log.key for log in logs if isinstance(log, PostgresLog)]
        families = {family_of(log.header) for log in logs if isinstance(log.header, SharingHeader)}
        delete = """
        DELETE FROM handoff_sessions WHERE key = ANY (%s) AND coalesce(extract(epoch FROM updated)::float8, 0) <= %s
        """

        def with_all_that_only_they_shared(connection: Connection[Any]) -> None:
            with connection.transaction():
                connection.execute(delete, [keys, since])
                for family in sorted(families):  # in one order, or two deletions could wait for each other
                    shared.sweep(connection, family)

        self.database.run(with_all_that_only_they_shared)
        for log in logs:
            if log.deleted:
                shutil.rmtree(log.folder, ignore_errors=True)
        return {}

    def tidy(self) -> None:
        with suppress(OSError):
            derived.remove_stale(self.home, self.database)

    @property
    def _can_share(self) -> bool:
        return self.database.keeps_files

    def _row(self, session: str) -> tuple[int, str, int] | None:
        query = "SELECT key, header, lines FROM handoff_sessions WHERE id = %s AND updated IS NOT NULL"
        return next(iter(self.database.rows(query, [session])), None)

    def existing(self, sessions: Sequence[str]) -> set[str]:
        return {session for (session,) in self.database.rows(shared.EXISTING, [list(sessions)])}

    def _log(self, header: Header) -> PostgresLog:
        log = self._unread(header)
        log.refresh()
        return log

    def _unread(self, header: Header) -> PostgresLog:
        return PostgresLog(self.database, header, self.home, self.secrets, self._pieces)

    def _publish(self, header: Header, body: IO[bytes]) -> None:
        self._insert(header, body)

    def _publish_parted(self, header: Header, family: str, pieces: Sequence[Piece], body: bytes) -> None:
        self._insert(header, io.BytesIO(body), family, pieces)

    def _insert(self, header: Header, body: IO[bytes], family: str = "", pieces: Sequence[Piece] = ()) -> None:
        def whole(connection: Connection[Any]) -> None:
            body.seek(0)
            number = 0
            with connection.transaction(), connection.cursor() as cursor:
                if (key := add_row(connection, header, self.secrets)) is None:
                    return
                if pieces:
                    shared.keep(connection, family, header.id, pieces)
                with cursor.copy("COPY handoff_entries FROM STDIN") as copy:
                    for number, line in enumerate(body, 1):
                        copy.write_row((key, number, line.decode().removesuffix("\n")))
                update = "UPDATE handoff_sessions SET lines = %s, updated = clock_timestamp() WHERE key = %s"
                cursor.execute(update, [number, key])

        self.database.run(whole)

    def _extend(self, session: str, body: IO[bytes]) -> bool:
        key, header, count = self._row(session) or (None, "", 0)
        read_header(f"{self.place}, session {session}", header.encode())
        for ours in stored_lines(self.database, key, 0, count):
            if not (theirs := body.readline()):
                return not is_imported(ours)
            if f"{ours}\n".encode() != theirs:
                return False
        if rest := body.readlines():
            log = self._log(Header(id=session))
            with log.leased():
                if len(log.order) != count or log.damage:
                    return False
                log.write(rest, sync=True)
        return True
