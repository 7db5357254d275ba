"""A process's one connection to a database, made again when it breaks."""

import os
import re
import threading
import time
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, LiteralString, TypeVar

import psycopg
from psycopg import Connection

from handoff.session.log import StoreError
from handoff.session.postgres import schema
from handoff.session.postgres.address import Address

T = TypeVar("T")
Values = Sequence[Any] | Mapping[str, Any]

# A commit has to be on disk before anything depends on it, and a lost machine's leases have to end.
_SETTINGS = """
SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
SET default_transaction_isolation = 'read committed';
SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""


class Database:
    """No transaction stays open while a run works, so a frozen process holds up nobody."""

    def __init__(self, address: Address) -> None:
        self.address = address
        self.patience = 30.0  # seconds to wait for a server that has answered before
        self.on_outage: Callable[[str], None] = lambda message: None
        self._mutex = threading.RLock()
        self._connection: Connection[Any] | None = None
        self._process = os.getpid()
        self._tokens: set[int] = set()
        self._down_since: float | None = None

    def rows(self, query: LiteralString, values: Values = ()) -> list[Any]:
        return self.run(lambda connection: connection.execute(query, values).fetchall())

    def run(self, work: Callable[[Connection[Any]], T]) -> T:
        """If the connection breaks, `work` is started over, whether or not what it sent was committed."""
        with self._mutex:
            while True:
                try:
                    result = work(self._connected())
                except psycopg.Error as error:
                    self._wait_out(error)
                else:
                    self._down_since = None
                    return result

    @contextmanager
    def living(self) -> Iterator[int]:
        """A token that the server holds as an advisory lock, until the block or this process ends."""
        token = int.from_bytes(os.urandom(8)) >> 1
        with self._mutex:
            self.rows("SELECT pg_advisory_lock_shared(%s)", [token])
            self._tokens.add(token)
        try:
            yield token
        finally:
            with self._mutex:
                self._tokens.discard(token)
                self.if_connected("SELECT pg_advisory_unlock_shared(%s)", [token])

    @property
    def tokens(self) -> list[int]:
        """This process's. The server can't tell them from dead ones, as no connection is kept from its own locks."""
        with self._mutex:
            return list(self._tokens)

    def if_connected(self, query: LiteralString, values: Values) -> None:
        """For tidying, which isn't worth a wait."""
        with self._mutex, suppress(psycopg.Error):
            if self._connection and self._process == os.getpid():
                self._connection.execute(query, values)

    def _connected(self) -> Connection[Any]:
        if self._process != os.getpid():  # after a fork, the socket and the leases are the parent's
            self._process, self._connection, self._tokens = os.getpid(), None, set()
        if self._connection is None or self._connection.closed:
            made = psycopg.connect(autocommit=True, **self.address.parameters)  # type: ignore[arg-type]
            try:
                made.execute(_SETTINGS)
                schema.prepare(made, self.address.name)
                made.execute("SELECT pg_advisory_lock_shared(each) FROM unnest(%s::bigint[]) each", [self.tokens])
            except BaseException:
                made.close()
                raise
            self._connection = made
            weakref.finalize(self, _close, made, self._process)
        return self._connection

    def _wait_out(self, error: psycopg.Error) -> None:
        name, cause = self.address.name, _cause(error)
        broken = self._connection.closed if self._connection else isinstance(error, psycopg.OperationalError)
        if not broken:
            raise StoreError(
                f"{name} refused a statement: {cause}. Check its disk, and what the role may do."
            ) from None
        if self._connection is None:
            raise StoreError(f"Can't connect to {name}: {cause}. Check the server, the URL and the login.") from None
        if self._down_since is None:
            self._down_since = time.monotonic()
            self.on_outage(f"Lost the connection to {name}. Trying again for up to {self.patience:g} seconds.")
        waited = time.monotonic() - self._down_since
        if waited > self.patience:
            raise StoreError(f"Lost the connection to {name}: {cause}. Go on once it is back.") from None
        time.sleep(min(1.0, waited / 2))


def _close(connection: Connection[Any], process: int) -> None:
    if process == os.getpid():
        connection.close()


def _cause(error: psycopg.Error) -> str:
    first = str(error).strip().partition("\n")[0]
    return " ".join(re.split(r"failed: |FATAL: ", first)[-1].split()).rstrip(".")[:200]


_shared: weakref.WeakValueDictionary[str, Database] = weakref.WeakValueDictionary()


def database_at(url: str) -> Database:
    return _shared.setdefault(url, Database(Address(url)))
