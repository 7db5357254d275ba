"""A lock between threads that nobody waits on for ever."""

import threading
import time
from collections.abc import Callable

PATIENCE_SECONDS = 30.0  # the usual limit on a wait for storage
TICK_SECONDS = 0.05


class _Waited(threading.local):
    seconds = 0.0


_waited = _Waited()


def waited() -> float:
    """The seconds that this thread waited for the mutexes it holds. They count against the limit of its next wait."""
    return _waited.seconds


class Mutex:
    """Reentrant. A waiting thread keeps calling `give_up` with its seconds of waiting, until that raises."""

    def __init__(self, give_up: Callable[[float], None]) -> None:
        self._give_up = give_up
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
