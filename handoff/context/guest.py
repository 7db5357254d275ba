"""Conversations whose history the caller keeps, and sends whole at every step."""

import threading
import weakref
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from handoff.context import history
from handoff.context.chain import Chain
from handoff.context.conversation import Conversation
from handoff.context.events import HandedOff
from handoff.context.history import History, Seen
from handoff.context.options import Options
from handoff.context.recall import Recall
from handoff.context.view import View
from handoff.dialects.base import Dialect
from handoff.dialects.parts import Json
from handoff.providers.wire import Wire
from handoff.session import view
from handoff.session.entries import Reason
from handoff.session.log import Log
from handoff.session.store import Store, id_for

MOST_OPEN = 128  # sessions kept in memory; the others are read again when their turn comes


class Hosted:
    """An open session, and what makes its next step quick."""

    def __init__(self, log: Log) -> None:
        self.log = log
        self.chain = Chain(log)
        self.recall = Recall(log)
        self.seen: dict[str, Sequence[Seen]] = {}
        self.handing_off: dict[bytes, object] = {}


class Guest(Conversation):
    """The log decides what is sent, and the caller's current request how it is spelled."""

    def __init__(
        self, options: Options, hosted: Hosted, wire: Wire, request: Json, kept: History, keys: list[str]
    ) -> None:
        self.hosted = hosted
        self._kept = kept

        def take_place() -> bool:
            place = hosted.chain.find(kept.fingerprints)
            bare = {**request, wire.dialect.history_key: kept.instructions}
            Conversation.__init__(self, options, hosted.log, wire, bare, place.tip, keys)
            self.configure()
            start = len(self.generation.entries)
            self.add(kept.messages[place.matched :], unbound=place.above_handoff)
            added = self.generation.entries[start:]
            return place.above_handoff and any(getattr(entry, "unbound", False) for entry in added)

        if hosted.log.exclusively(take_place):
            self.warn("The history was changed in a part that had been handed off. It will be handed off afresh.")
        if hosted.log.damage_report:
            self.warn(hosted.log.damage_report)

    def view(self) -> View:
        entries, kept = self.generation.messages, self._kept
        start = len(kept.messages) - len(entries)
        rows: list[view.Row] = []
        hoisted: list[Json] = []
        at, edited = 0, self.generation.edited_at
        for position, aside in kept.asides:
            if position <= start:
                hoisted += [] if aside in hoisted else [aside]
                continue
            rows += view.spelled(
                self.dialect, entries[at : position - start], kept.messages[start + at : position], edited
            )
            rows.append((None, aside))
            at = position - start
        rows += view.spelled(self.dialect, entries[at:], kept.messages[start + at :], edited)
        return self._view_of(rows, hoisted)

    def _work_request(self) -> Json:
        # OpenAI's SDK sends its own objects several times faster than dicts, so those go back as they came.
        request, key = super()._work_request(), self.dialect.history_key
        objects = {id(each.message): each.given for each in self._kept.seen if type(each.given) is not dict}
        return {**request, key: [objects.get(id(each), each) for each in request[key]]} if objects else request

    @property
    def foreign(self) -> bool:
        return False  # every message is sent as the caller spells it

    async def hand_off(self, reason: Reason, focus: str | None = None) -> HandedOff:
        """A request that is repeated while its handoff runs waits for that one."""
        key, token = b"".join(self._kept.fingerprints), object()
        while self.hosted.handing_off.setdefault(key, token) is not token:
            self.shortening = True
            await self.wire.waiting.sleep(0.05)
        try:
            done = self.log.generation(
                self.log.exclusively(lambda: self.hosted.chain.find(self._kept.fingerprints)).tip
            )
            if done.handoff and not done.logged and (self.generation.messages or reason == "requested"):
                self.move(done.handoff.id)
                return self.describe(done.handoff)
            return await super().hand_off(reason, focus)
        finally:
            del self.hosted.handing_off[key]


class Guests:
    """The sessions that one `Context` serves."""

    def __init__(self) -> None:
        self._lock: AbstractContextManager[Any] = threading.Lock()
        self._in_use: weakref.WeakValueDictionary[tuple[str, str], Hosted] = weakref.WeakValueDictionary()
        self._recent: OrderedDict[tuple[str, str], Hosted] = OrderedDict()
        self._starts: dict[str, Sequence[Seen]] = {}  # of the latest history, which the next one most likely extends

    def hosting(self, store: Store, session: str) -> Hosted:
        key = (store.place, session)
        with self._lock:
            hosted = self._in_use.get(key)
            if hosted is None or hosted.log.deleted:
                hosted = self._in_use[key] = Hosted(store.create("wrap", Path.cwd(), session))
            self._recent[key] = hosted
            self._recent.move_to_end(key)
            if len(self._recent) > MOST_OPEN:
                self._recent.popitem(last=False)
            return hosted

    def read(
        self, store: Store, dialect: Dialect, given: Sequence[Any], name: str | None, keys: list[str], scope: str = ""
    ) -> tuple[Hosted, History]:
        """The session for a history. Sessions in different scopes are never the same."""
        if name:
            session = id_for(f"{name} {scope}" if scope else name, store.secrets)
        else:
            start = self._starts[dialect.name] = history.beginning(
                dialect, given, self._starts.get(dialect.name, ()), keys
            )
            session = history.session_of(dialect, start, scope)
        hosted = self.hosting(store, session)
        kept = history.read(dialect, given, hosted.seen.get(dialect.name, ()), keys)
        hosted.seen[dialect.name] = kept.seen
        return hosted, kept
