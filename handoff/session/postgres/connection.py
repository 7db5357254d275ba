"""A connection that can stop waiting for an answer. psycopg's own waits as long as the socket is open."""

import selectors
import time
from collections.abc import Callable
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen

T = TypeVar("T")


class WatchedConnection(psycopg.Connection[Any]):
    # Called ten times a second while nothing is sent or received, with the seconds so far. It raises to end the wait.
    on_silence: Callable[[float], None] | None = None
    lock_seconds: float | None = None  # the limit that the server has been given for a wait on a lock

    def wait(self, gen: PQGen[T], *args: Any, **kwargs: Any) -> T:
        return super().wait(self._watched(gen), *args, **kwargs)

    def hung_up(self) -> bool:
        """Whether the server seems to have ended this idle connection. Nothing is sent."""
        if self.closed:
            return True
        with selectors.DefaultSelector() as selector:
            selector.register(self.fileno(), selectors.EVENT_READ)
            return bool(selector.select(0))

    def _watched(self, gen: PQGen[T]) -> PQGen[T]:
        try:
            wanted, heard = next(gen), time.monotonic()
            while True:
                ready = yield wanted
                if ready:
                    heard = time.monotonic()
                elif self.on_silence:
                    try:
                        self.on_silence(time.monotonic() - heard)
                    except Exception:
                        self.close()  # a late answer would be taken for the next statement's
                        raise
                wanted = gen.send(ready)
        except StopIteration as stop:
            result: T = stop.value
            return result
