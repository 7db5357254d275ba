"""`Session`: a stored conversation as a program sees it."""

import os
from functools import cached_property
from pathlib import Path

from handoff.context.engine import Context
from handoff.context.recall import Recall
from handoff.errors import InputError
from handoff.session.disk.store import FILES
from handoff.session.entries import Change, Head
from handoff.session.log import Log
from handoff.session.store import Store
from handoff.session.stores import store_at


class Session:
    """A stored conversation, with every branch and generation of it.

    Args:
        id: A session's id, the name that it was given, or the start of one id.
        home: Where sessions are kept. By default `$HANDOFF_HOME`, or the platform's user data folder.
        store: A `postgresql://` URL, if they are kept there. By default `$HANDOFF_STORE`, unless `home` is given.
    """

    def __init__(self, id: str, *, home: str | os.PathLike[str] | None = None, store: str | None = None) -> None:
        self._store = store_at(store, home)
        self._log = self._store.open(id)

    @staticmethod
    def _of(store: Store, log: Log) -> "Session":
        session = Session.__new__(Session)
        session._store, session._log = store, log
        return session

    @cached_property
    def _recall(self) -> Recall:
        return Recall(self._log)

    def __repr__(self) -> str:
        return f"Session({self.id!r})"

    @staticmethod
    def ids(home: str | os.PathLike[str] | None = None, *, store: str | None = None) -> list[str]:
        """The ids of all sessions, the latest first."""
        return store_at(store, home).ids()

    @property
    def id(self) -> str:
        return self._log.id

    @property
    def path(self) -> Path:
        """The log's file. For a session in Postgres, a copy that is written now."""
        return self._log.as_file()

    @property
    def head(self) -> int:
        """The entry from which the session goes on."""
        return self._current.head

    @property
    def handoffs(self) -> list[Path]:
        """The `handoff.md` of each handoff that led to the head, the first one first."""
        log = self._current
        return [log.document(entry) for entry in log.handoffs(log.head)]

    def rewind(self, *, to: int | None = None, before_handoff: int | None = None) -> int:
        """Move the head to an entry, or to just before the nth handoff, counted from 1. Returns the head it left.

        Nothing is deleted, so a rewind to the returned entry undoes this one. Files are not restored.
        """
        if (to is None) == (before_handoff is None):
            raise InputError("A rewind needs one target. Give either an entry (--to) or a handoff (--before-handoff).")
        with self._log.leased():
            return rewind(self._log, to if to is not None else before(self._log, before_handoff or 0))

    def fork(self) -> "Session":
        """A new session that starts from this one's head. This one stays as it is."""
        return Session._of(self._store, self._store.fork(self._current))

    def recall(self, query: str = "", entry: int | None = None, page: int = 1) -> str:
        """Search the history that led to the head for `query`. Or read one `entry` whole, a `page` at a time."""
        return self._recall.tell(self.head, query, entry, page, Context(store=FILES)._options, None)

    def delete(self) -> None:
        """Remove the log, each `handoff.md` and the search index. A fork is a session of its own, and stays."""
        self._store.delete(self._log)

    @property
    def _current(self) -> Log:
        self._log.refresh()
        return self._log


def before(log: Log, number: int) -> int:
    """The last entry of the parent of the nth handoff."""
    handoffs = log.handoffs(log.head)
    if not 1 <= number <= len(handoffs):
        raise InputError(
            f"There is no handoff {number} in session {log.id}, which has {len(handoffs)} before its head. "
            f"`handoff show {log.id}` lists them."
        )
    return handoffs[number - 1].parent


def rewind(log: Log, target: int, changes: list[Change] | None = None) -> int:
    check_target(log, target)
    left = log.head
    log.append(target, [Head(left=left, changes=changes or None)], sync=True)
    return left


def check_target(log: Log, target: int) -> None:
    if target < 1 or not log.can_end(target):
        raise InputError(
            f"Session {log.id} can't go on from entry {target}. `handoff show {log.id}` lists its entries."
        )
