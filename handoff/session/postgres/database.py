"""Runs statements for all of a process's threads, waits out an outage, and puts a limit on every wait."""

import os
import re
import threading
import time
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, LiteralString, TypeVar

import psycopg
from psycopg import Connection

from handoff.session.log import PATIENCE_SECONDS, TICK_SECONDS, Busy, StoreError, waited
from handoff.session.postgres import schema
from handoff.session.postgres.address import Address
from handoff.session.postgres.connection import WatchedConnection
from handoff.session.postgres.outage import Outage
from handoff.session.postgres.pool import Pool

T = TypeVar("T")
Values = Sequence[Any] | Mapping[str, Any]

PROBE_SECONDS = 0.25  # of silence, after which a frozen server is told from a slow statement
TIDY_SECONDS = 2.0  # the limit for a statement that can be done without

# A commit has to be on disk before anything depends on it, and a lost machine's leases have to end.
_SETTINGS = """
SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
SET default_transaction_isolation = 'read committed';
SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""
# Or a statement that we gave up on would keep its place in the queue for a row. The user's own setting stands.
_LOCK_LIMIT = """
SELECT set_config(name, %s, false) FROM pg_settings WHERE name = 'lock_timeout' AND source IN ('default', 'session')
"""


class Database:
    """No transaction stays open while a run works, so a frozen process holds up nobody."""

    def __init__(self, address: Address) -> None:
        self.address = address
        self.patience = PATIENCE_SECONDS  # for a server that has answered before
        self.refusing = False  # whether, in an outage, all callers but one are refused at once
        self.on_outage: Callable[[str], None] = lambda message: None
        self.reads_summaries = self.keeps_summaries = False  # whether the role may, as its last connection found
        self.keeps_files = False  # the same
        self._start()

    def rows(self, query: LiteralString, values: Values = ()) -> list[Any]:
        return self.run(lambda connection: connection.execute(query, values).fetchall())

    def run(self, work: Callable[[Connection[Any]], T]) -> T:
        """If the connection breaks, `work` is started over, whether or not what it sent was committed."""
        self._leave_parent()
        deadline = time.monotonic() + self.patience - waited()
        try:
            while True:
                try:
                    return self._once(work, deadline)
                except psycopg.Error as error:
                    self._wait_out(error, deadline)
        finally:
            self._outage.stop_waiting()

    @contextmanager
    def living(self) -> Iterator[int]:
        """A token that the server holds as an advisory lock, until the block or this process ends."""
        self._leave_parent()
        token, pool = int.from_bytes(os.urandom(8)) >> 1, self._pool
        pool.tokens.add(token)
        try:
            deadline = time.monotonic() + self.patience - waited()
            self.run(lambda connection: self._hold_tokens(deadline))
            yield token
        finally:
            pool.tokens.discard(token)
            # If this fails, the next statement sees to it.
            with suppress(StoreError, psycopg.Error):
                if pool.process == os.getpid() and not self._outage.known:
                    self._hold_tokens(time.monotonic() + TIDY_SECONDS, connecting=False)
            self._outage.stop_waiting()

    @property
    def tokens(self) -> list[int]:
        """This process's. While its connection is being made again, the server can't tell them from dead ones."""
        self._leave_parent()
        return list(self._pool.tokens)

    def if_connected(self, query: LiteralString, values: Values) -> None:
        """For tidying, which isn't worth a wait."""
        if self._pool.process == os.getpid() and self._connected_before and not self._outage.known:
            with suppress(StoreError, psycopg.Error):
                self._once(lambda connection: connection.execute(query, values), time.monotonic() + TIDY_SECONDS)
            self._outage.stop_waiting()

    def give_up_on(self, session: str, seconds: float) -> None:
        """Raises if a thread should wait no longer behind the one that is using this session's log."""
        if self._outage.known and (seconds > self.patience or (self.refusing and self._outage.has_waiter)):
            raise self._down()
        if seconds > self.patience:
            raise Busy(session, self.patience)

    def _start(self) -> None:
        self._outage, self._connected_before = Outage(), False
        self._pool = Pool()
        weakref.finalize(self, self._pool.close)

    def _leave_parent(self) -> None:
        """After a fork, the sockets and the leases are the parent's."""
        if self._pool.process != os.getpid():
            with _mutex:
                if self._pool.process != os.getpid():
                    self._start()

    def _once(self, work: Callable[[Connection[Any]], T], deadline: float) -> T:
        pool = self._pool
        self._refuse_in_outage()
        with self._holding(pool.slots, deadline):
            idle = pool.take()
            connection = idle or self._connect(deadline)
            pool.busy.add(connection)
            try:
                connection.on_silence = partial(self._on_slow_statement, deadline - time.monotonic())
                if connection.lock_seconds != self.patience:
                    connection.execute(_LOCK_LIMIT, [str(max(1, int(self.patience * 900)))])
                    connection.lock_seconds = self.patience
                if (pool.tokens and not idle) or pool.tokens_in_doubt():
                    self._hold_tokens(deadline)
                result = work(connection)
            except psycopg.Error as error:
                if connection.closed or (isinstance(error, psycopg.OperationalError) and not error.sqlstate):
                    raise
                self._outage.end()
                raise self._refused(error) from None
            finally:
                pool.give_back(connection)
        self._outage.end()
        self._outage.announced = False
        return result

    def _connect(self, deadline: float) -> WatchedConnection:
        if not self._pool.busy:  # or those that use them will notice an outage
            self._outage.suspect()
        made = WatchedConnection.connect(autocommit=True, **self.address.parameters)  # type: ignore[arg-type]
        self._outage.end()
        try:
            made.on_silence = partial(self._on_silence, deadline - time.monotonic())
            made.execute(_SETTINGS)
            schema.prepare(made, self.address.name)
            rights = schema.rights_to(made, "handoff_posts")
            self.reads_summaries, self.keeps_summaries = "SELECT" in rights, rights >= {"SELECT", "INSERT", "UPDATE"}
            self.keeps_files = schema.rights_to(made, "handoff_files") >= {"SELECT", "INSERT"}
        except BaseException as error:
            refused = not made.closed
            made.close()
            if refused and isinstance(error, psycopg.Error):
                raise self._refused(error) from None
            raise
        self._connected_before = True
        return made

    def _hold_tokens(self, deadline: float, connecting: bool = True) -> None:
        with self._holding(self._pool.holder_mutex, deadline):
            connect = partial(self._connect, deadline) if connecting else None
            if self._pool.hold_tokens(connect, partial(self._on_silent_holder, deadline - time.monotonic())):
                self._outage.end()

    @contextmanager
    def _holding(self, lock: "threading.Lock | threading.Semaphore", deadline: float) -> Iterator[None]:
        while not lock.acquire(timeout=TICK_SECONDS):
            self._refuse_in_outage()
            if time.monotonic() > deadline:
                raise self._unanswered()
        try:
            yield
        finally:
            lock.release()

    def _on_silence(self, limit: float, seconds: float) -> None:
        self._refuse_in_outage()
        if seconds > limit:
            raise self._unanswered()

    def _on_silent_holder(self, limit: float, seconds: float) -> None:
        self._outage.suspect()  # its statements never wait for anything
        self._on_silence(limit, seconds)

    def _on_slow_statement(self, limit: float, seconds: float) -> None:
        """A statement that waits for a row is silent too. So one thread asks whether the server answers at all."""
        self._on_silence(limit, seconds)
        outage, now = self._outage, time.monotonic()
        if self.refusing and min(seconds, now - outage.heard) > PROBE_SECONDS and outage.become_waiter():
            outage.suspect()
            try:
                self._hold_tokens(now + limit - seconds)
            except psycopg.errors.ConnectionTimeout:
                return
            except psycopg.Error:
                pass  # a refusal is an answer; if the server has ended, the statement is about to fail
            outage.end()

    def _refuse_in_outage(self) -> None:
        if self.refusing and self._outage.known and not self._outage.become_waiter():
            raise self._down()

    def _wait_out(self, error: psycopg.Error, deadline: float) -> None:
        name, cause, now = self.address.name, _cause(error), time.monotonic()
        if not self._connected_before:
            raise StoreError(f"Can't connect to {name}: {cause}. Check the server, the URL and the login.") from None
        # While other connections work, the server may only have no room for one more.
        since = now - TICK_SECONDS if self._pool.busy else self._outage.suspect()
        if not self._pool.busy and self._outage.announce():
            self.on_outage(f"Lost the connection to {name}. Trying again for up to {self.patience:g} seconds.")
        if now > min(deadline, since + self.patience):
            raise StoreError(f"Lost the connection to {name}: {cause}. Go on once it is back.") from None
        time.sleep(min(0.25 if self.refusing else 1.0, max(0.01, (now - since) / 2)))

    def _refused(self, error: psycopg.Error) -> StoreError:
        if isinstance(error, psycopg.errors.LockNotAvailable):
            return StoreError(
                f"{self.address.name} kept a row or a table locked for too long. "
                "End the transaction that holds it (see pg_stat_activity), and try again."
            )
        return StoreError(
            f"{self.address.name} refused a statement: {_cause(error)}. Check its disk, and what the role may do."
        )

    def _unanswered(self) -> StoreError:
        return StoreError(f"{self.address.name} gave no answer in {self.patience:g} seconds. Go on once it is back.")

    def _down(self) -> StoreError:
        return StoreError(f"{self.address.name} is down or isn't answering. Try again once it is back.")


def _cause(error: psycopg.Error) -> str:
    first = str(error).strip().partition("\n")[0]
    return " ".join(re.split(r"failed: |FATAL: ", first)[-1].split()).rstrip(".")[:200]


_shared: weakref.WeakValueDictionary[str, Database] = weakref.WeakValueDictionary()
_mutex = threading.Lock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_mutex.acquire, after_in_parent=_mutex.release, after_in_child=_mutex.release)


def database_at(url: str) -> Database:
    made = Database(Address(url))
    with _mutex:
        return _shared.setdefault(url, made)
