"""What a process's threads know of whether the server answers, and which of them waits for it."""

import threading
import time

KNOWN_SECONDS = 1.0  # without an answer, after which it is an outage


class Outage:
    def __init__(self) -> None:
        self.since: float | None = None  # when the server was first asked in vain
        self.heard = 0.0  # when it last answered
        self.announced = False
        self._waiter: int | None = None
        self._mutex = threading.Lock()

    @property
    def known(self) -> bool:
        since = self.since
        return since is not None and time.monotonic() - since > KNOWN_SECONDS

    def suspect(self) -> float:
        """Count the server as down until it answers. Returns since when it has been."""
        with self._mutex:
            if self.since is None:
                self.since = time.monotonic()
            return self.since

    def end(self) -> None:
        with self._mutex:
            self.since, self.heard, self._waiter = None, time.monotonic(), None

    def announce(self) -> bool:
        """True for the first to ask since a statement last succeeded."""
        with self._mutex:
            first, self.announced = not self.announced, True
            return first

    def become_waiter(self) -> bool:
        """Whether this thread is the one that waits for the server. It is if no other is."""
        with self._mutex:
            if self._waiter is None:
                self._waiter = threading.get_ident()
            return self._waiter == threading.get_ident()

    @property
    def has_waiter(self) -> bool:
        return self._waiter is not None

    def stop_waiting(self) -> None:
        with self._mutex:
            if self._waiter == threading.get_ident():
                self._waiter = None
