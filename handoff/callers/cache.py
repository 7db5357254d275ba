"""Keeps sessions open in memory, with what makes the next step of each quick."""

import threading
import weakref
from collections import OrderedDict
from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import NamedTuple

from handoff.callers.chain import Chain
from handoff.callers.edits import LastRequest
from handoff.callers.history import Reading
from handoff.dialects.parts import Json
from handoff.engine.background import BackgroundJobs
from handoff.engine.conversation import Engine
from handoff.providers.client import ModelClient
from handoff.recall.search import Recall
from handoff.session.log import Log

MOST_BYTES = 128 << 20  # of logs; the others are read again when their turn comes
LEAST_BYTES = 16 << 10  # what a session counts for, however short it is
MOST_A_HINT = 4
MOST_DOUBTED = 10_000
MOST_TWINS = 16
LEFT_AFTER = 4  # steps that one side of a parting takes, while the other takes none


class Twin(NamedTuple):
    """The other side of a parting, which may never go on."""

    session: "weakref.ref[OpenSession]"
    last_common: int  # an entry
    known_since: int  # the newest entry that our own log had then


class OpenSession:
    """A session's log, and what we remember of its requests."""

    def __init__(self, log: Log, engine: Engine) -> None:
        self.log = log
        self.chain = Chain(log)
        self.recall = Recall(log, engine.options.prompts, engine.options.speakers(log))
        self.jobs = BackgroundJobs()
        self.sender: tuple[ModelClient, Json] | None = None  # of its last request
        self.handing_off: dict[bytes, object] = {}  # by request
        self.last_reading = Reading()  # of its last request's history
        self.last_request: LastRequest | None = None
        self.hints: Sequence[Hashable] = ()
        self.prompt_change = 0  # the most words in which its system prompt has changed between two requests
        self.twins: list[Twin] = []


class SessionCache:
    """Finds open sessions by id or by hint.

    A hint is something that a session's next request will hold. It only says where to look first.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._in_use: weakref.WeakValueDictionary[tuple[str, str], OpenSession] = weakref.WeakValueDictionary()
        self._recent: OrderedDict[OpenSession, int] = OrderedDict()  # with the bytes that each counts for
        self._bytes = 0
        self._doubted: OrderedDict[Hashable, None] = OrderedDict()
        self._hinted: dict[Hashable, list[OpenSession]] = {}

    def open(self, engine: Engine, session: str, in_passing: bool = False) -> OpenSession:
        """Open a session, whether or not it exists yet. No other caller waits while a log is read.

        One that is opened `in_passing` isn't kept if it shares its beginning, which makes it quick to open again.
        """
        key = (engine.store.place, session)
        found = self._in_use.get(key)
        if found is None or found.log.deleted:
            made = OpenSession(engine.store.create("wrap", Path.cwd(), session), engine)
            with self._lock:
                current = self._in_use.get(key)
                if current is None or current is found:  # or else another thread has opened it meanwhile
                    current = self._in_use[key] = made
                found = current
        if not (in_passing and found.log.shared_bytes):
            self.touch(found)
        return found

    def parted(self, source: OpenSession, made: OpenSession, tip: int) -> None:
        """Let go of the sessions that earlier partings have left behind, as a reply that was regenerated does."""
        waiting = []
        for twin in source.twins[-MOST_TWINS:]:
            other = twin.session()
            if other is None or other.log.steps_since(twin.last_common) > 1:
                continue
            if source.log.steps_since(twin.known_since) <= LEFT_AFTER:
                waiting.append(twin)
                continue
            with self._lock:
                self._let_go(other)
        source.twins = [*waiting, Twin(weakref.ref(made), tip, source.log.last_id)]
        made.twins = [twin._replace(known_since=min(twin.known_since, tip)) for twin in waiting]
        made.twins.append(Twin(weakref.ref(source), tip, tip))

    def in_doubt(self, step: Hashable, now: bool) -> bool:
        """Whether a request at this step has fitted several conversations, `now` or lately."""
        with self._lock:
            if now:
                self._doubted[step] = None
                if len(self._doubted) > MOST_DOUBTED:
                    self._doubted.popitem(last=False)
            return step in self._doubted

    def hinted(self, hint: Hashable) -> list[OpenSession]:
        """The sessions that have this hint, the latest first."""
        return self._hinted.get(hint, [])

    def touch(self, session: OpenSession, hints: Sequence[Hashable] | None = None) -> None:
        """Count it as just used, and let go of the oldest past the limit."""
        with self._lock:
            self._bytes -= self._recent.pop(session, 0)
            self._recent[session] = max(LEAST_BYTES, session.log.bytes)
            self._bytes += self._recent[session]
            if hints is not None:
                self._set_hints(session, hints)
            while self._bytes > MOST_BYTES and len(self._recent) > 1:
                self._let_go(next(iter(self._recent)))

    def _let_go(self, session: OpenSession) -> None:
        self._bytes -= self._recent.pop(session, 0)
        self._set_hints(session, ())

    def _set_hints(self, session: OpenSession, hints: Sequence[Hashable]) -> None:
        for hint in session.hints:
            if others := [other for other in self._hinted.pop(hint, ()) if other is not session]:
                self._hinted[hint] = others
        for hint in hints:
            self._hinted[hint] = [session, *self.hinted(hint)][:MOST_A_HINT]
        session.hints = hints
