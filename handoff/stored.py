"""`Session`: a stored conversation as a program sees it."""

import os
from functools import cached_property
from pathlib import Path

from handoff.recall.search import Recall
from handoff.session import leftovers
from handoff.session.log import Log
from handoff.session.rewind import rewind, target_of
from handoff.session.store import Store
from handoff.session.stores import store_at


class Session:
    """A stored conversation, with every branch and generation of it.

    Args:
        id: A session's id, the name that it was given, or the start of an id that handoff made.
        home: Where sessions are kept. By default `$HANDOFF_HOME`, or the platform's user data folder.
        store: A `postgresql://` URL, if they are kept there. By default `$HANDOFF_STORE`, unless `home` is given.
    """

    def __init__(
        self, id: str | Log, *, home: str | os.PathLike[str] | None = None, store: str | Store | None = None
    ) -> None:
        self._store = store if isinstance(store, Store) else store_at(store, home)
        # `log` is for handoff's own use.
        self.log = id if isinstance(id, Log) else self._store.open(self._store.find(id, whole_names=True))

    @cached_property
    def _recall(self) -> Recall:
        return Recall(self.log)

    def __repr__(self) -> str:
        return f"Session({self.id!r})"

    @staticmethod
    def ids(home: str | os.PathLike[str] | None = None, *, store: str | None = None) -> list[str]:
        """The ids of all sessions, the latest first."""
        return store_at(store, home).ids()

    @property
    def id(self) -> str:
        return self.log.id

    @property
    def path(self) -> Path:
        """The log's file. For a session in Postgres, a copy that is written now."""
        return self.log.as_file()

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
        with self.log.leased():
            return rewind(self.log, target_of(self.log, to, before_handoff))

    def fork(self) -> "Session":
        """A new session that starts from this one's head. This one stays as it is."""
        return Session(self._store.fork(self._current), store=self._store)

    def recall(self, query: str = "", entry: int | None = None, page: int = 1) -> str:
        """Search the history that led to the head for `query`. Or read one `entry` whole, a `page` at a time."""
        return self._recall.tell(self.head, query, entry, page)

    def delete(self) -> None:
        """Remove the log, each `handoff.md`, the search index, and this machine's snapshots and input history of it.

        A fork is a session of its own, and stays.
        """
        self._store.delete(self.log)
        leftovers.remove(self._store, self.log)

    @property
    def _current(self) -> Log:
        self.log.refresh()
        return self.log
