"""One process's connections: a few for statements, and one that holds the advisory locks of its leases."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress

import psycopg

from handoff.session.postgres.connection import WatchedConnection

MOST_CONNECTIONS = 8  # for statements; one is opened only when all the others are in use

Connect = Callable[[], WatchedConnection]


class Pool:
    def __init__(self) -> None:
        self.process = os.getpid()
        self.slots = threading.BoundedSemaphore(MOST_CONNECTIONS)  # hold one to `take` a connection
        self.busy: set[WatchedConnection] = set()
        self.tokens: set[int] = set()  # the advisory locks that the process wants
        self.holder_mutex = threading.Lock()  # hold it to call `hold_tokens`
        self._idle: list[WatchedConnection] = []
        self._holder: WatchedConnection | None = None  # it never waits for a row, so a lease can always begin or end
        self._held: set[int] = set()

    def take(self) -> WatchedConnection | None:
        """An idle connection, if there is one."""
        try:
            return self._idle.pop()
        except IndexError:
            return None

    def give_back(self, connection: WatchedConnection) -> None:
        self.busy.discard(connection)
        connection.on_silence = None
        if connection.info.transaction_status == psycopg.pq.TransactionStatus.IDLE:
            self._idle.append(connection)
        else:
            connection.close()
            self._close_idle()  # whatever broke it has most likely broken them

    def tokens_in_doubt(self) -> bool:
        """Whether the server may hold other locks than those wanted. False while another thread sees to them."""
        if not (self.tokens or self._held) or not self.holder_mutex.acquire(blocking=False):
            return False
        try:
            return self.tokens != self._held or not self._holder or self._holder.hung_up()
        finally:
            self.holder_mutex.release()

    def hold_tokens(self, connect: Connect | None, on_silence: Callable[[float], None]) -> bool:
        """Have the server hold the wanted locks and no others. Returns whether there was a connection to ask it on."""
        if self._holder and not self._holder.closed:
            with suppress(psycopg.OperationalError):
                self._lock(self._holder, on_silence)
                return True
        self._held = set()
        if connect:
            self._holder = connect()
            self._lock(self._holder, on_silence)
        return connect is not None

    def close(self) -> None:
        if self.process == os.getpid():  # after a fork, the sockets are the parent's
            self._close_idle()
            if self._holder:
                self._holder.close()

    def _lock(self, holder: WatchedConnection, on_silence: Callable[[float], None]) -> None:
        query = """
        SELECT (SELECT count(pg_advisory_lock_shared(each)) FROM unnest(%s::bigint[]) each),
            (SELECT count(pg_advisory_unlock_shared(each)) FROM unnest(%s::bigint[]) each)
        """
        wanted, holder.on_silence = self.tokens.copy(), on_silence
        try:
            holder.execute(query, [list(wanted - self._held), list(self._held - wanted)])
        except BaseException:
            holder.close()  # nobody can tell which locks it has
            raise
        finally:
            holder.on_silence = None
        self._held = wanted

    def _close_idle(self) -> None:
        while connection := self.take():
            connection.close()
