"""`Context`: the engine as a program sees it."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from dataclasses import replace
from pathlib import Path
from typing import Any

from handoff.context.events import Listener
from handoff.context.guest import Guest, Guests
from handoff.context.meanings import Meanings
from handoff.context.options import Options
from handoff.context.rehearsal import rehearse
from handoff.context.strategies import strategy_named
from handoff.context.voices import Voices
from handoff.context.wrap import wrap
from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.providers import tape
from handoff.providers.catalog import given_rates
from handoff.providers.wire import Wire
from handoff.session.disk.store import FileStore
from handoff.session.secrets import Secrets
from handoff.session.store import Store
from handoff.session.stores import store_at
from handoff.templates import Prompts, read_overrides


class Context:
    """Hands a conversation to a fresh agent whenever it passes its budget. One serves any number of conversations.

    Args:
        budget: Tokens of context past which to hand off. By default 80% of what the window leaves after the
            output limit, at most 160,000, and under the model's first price step.
        window: The model's context window, where it isn't known or a server has loaded a smaller one.
        rounds: The most rounds of questions. 0 gives a plain note.
        timeout: Seconds that each request of a handoff may take.
        policy: "budget" hands off at the budget. "auto" does so earlier where that is cheaper, and the model says that
            it is a good moment. By default `Agent` has "auto", and `wrap` has "budget".
        background: Write the note and hold the interview while the parent works on.
        strategy: "handoff", or a baseline: "none", "compact", "clear", and for `Agent` also "self" and "mode".
        prices: US dollars for a million tokens, by "input", "cached", "write" and "output", in place of the known ones.
        prompts: A folder of templates that override the shipped ones.
        home: Where sessions are kept. By default `$HANDOFF_HOME`, or the platform's user data folder.
        store: A `postgresql://` URL, to keep sessions there. By default `$HANDOFF_STORE`, unless `home` is given.
        on_event: Called with each event, on the thread or task that made the request.
        harness: Regular expressions for text that your program puts into user messages.
        tool_meanings: What your tools do, by name, for the ledger: "read", "change", "command" or "plan".
    """

    def __init__(
        self,
        budget: int | None = None,
        *,
        window: int | None = None,
        rounds: int = 2,
        timeout: float = 120.0,
        policy: str | None = None,
        background: bool = False,
        strategy: str = "handoff",
        prices: Mapping[str, float] | None = None,
        prompts: str | os.PathLike[str] | None = None,
        home: str | os.PathLike[str] | None = None,
        store: str | None = None,
        on_event: Listener | None = None,
        harness: Iterable[str] = (),
        tool_meanings: Mapping[str, str] | None = None,
    ) -> None:
        self._overrides = read_overrides(Path(prompts)) if prompts is not None else {}
        self._given = Options(
            budget,
            window,
            rounds,
            timeout,
            Prompts(self._overrides),
            Voices([harness] if isinstance(harness, str) else harness),
            Meanings(tool_meanings),
            (on_event,) if on_event else (),
            policy,
            strategy,
            background,
            given_rates(prices) if prices is not None else None,
        )
        strategy_named(strategy)
        if self._overrides:
            rehearse(self._given.prompts)
        self._own_store = store_at(store, home)
        self._guests = Guests()
        self._last: ContextVar[tuple[str, int, int] | None] = ContextVar("handoff conversation", default=None)
        self._only: tuple[str, int, int] | None = None
        self._several = False

    def wrap(self, create: Callable[..., Any], *, session: str | None = None, dialect: str | None = None) -> Any:
        """Put the engine inside `client.messages.create`, `chat.completions.create` or `responses.create`.

        The result takes and returns what `create` does, and is async if `create` is. Send it the whole history
        each time. Its `handoff(**request, focus=None)` hands off now, without sending the request.

        Args:
            session: A name for the conversation. Without one it is known by how it begins.
            dialect: "anthropic", "chat" or "responses", where `create` is a function of your own.
        """
        self._check_needs_no_tools()
        return wrap(self, create, session, dialect)

    def recall(self, query: str = "", entry: int | None = None, page: int = 1, *, session: str | None = None) -> str:
        """Search this conversation's full history for `query`. Or read one `entry` whole, a `page` at a time.

        The conversation is the one that this thread or task last sent, unless `session` names another.
        """
        store = self._store
        if session is not None:
            hosted = self._guests.hosting(store, store.find(session))
            hosted.log.refresh()
            tip, room = hosted.log.head, None
        elif last := self._last.get() or (None if self._several else self._only):
            hosted, tip, room = self._guests.hosting(store, last[0]), last[1], last[2]
        else:
            raise InputError("This thread or task has sent no conversation to recall from. Name one with `session=`.")
        return hosted.recall.tell(tip, query, entry, page, self._options, room)

    @property
    def _options(self) -> Options:
        recorded = tape.current().templates
        return replace(self._given, prompts=Prompts(self._overrides, recorded)) if recorded else self._given

    @property
    def _store(self) -> Store:
        home = tape.current().home
        return FileStore(home) if home else self._own_store

    def _check_needs_no_tools(self) -> None:
        """For a caller that keeps its own tools."""
        if strategy_named(self._given.strategy).needs_tools:
            raise InputError(f"The strategy {self._given.strategy} needs tools, so only Agent has it. Choose another.")

    def _guest(self, wire: Wire, request: Json, name: str | None, keys: list[str], scope: str = "") -> Guest:
        dialect = wire.dialect
        keys = Secrets(*keys, within=self._store.secrets).keys
        hosted, kept = self._guests.read(self._store, dialect, dialect.history(request), name, keys, scope)
        guest = Guest(self._options, hosted, wire, request, kept, keys)
        only = self._only
        if only and not self._several:
            self._several = only[0] != hosted.log.id or all(entry.id != only[1] for entry in hosted.log.back(guest.tip))
        self._only = place = (hosted.log.id, guest.tip, guest.limits.result_bytes)
        self._last.set(place)
        return guest
