"""`Context`: the engine as a program sees it."""

import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Protocol, TypeVar, overload

from handoff.budget.options import Options
from handoff.callers.sdk_client import is_client
from handoff.callers.service import Callers, check_no_tools_needed
from handoff.callers.wrap import Wrapped, wrap, wrap_client
from handoff.engine.conversation import Engine
from handoff.errors import InputError
from handoff.profiles.speakers import compiled
from handoff.profiles.tool_effects import ToolEffects
from handoff.providers.catalog import given_rates
from handoff.reporter import Listener, Reporter
from handoff.session.store import Store
from handoff.session.stores import store_at
from handoff.settings import ENGINE_SETTINGS, EngineSettings
from handoff.strategies import strategy_for
from handoff.strategies.base import Strategy
from handoff.templates import Prompts, overrides_in
from handoff.transfer.own_sections import Section, checked_sections
from handoff.transfer.template_check import check_templates


class _Client(Protocol):
    """What every client of the anthropic and openai SDKs has."""

    max_retries: int

    def is_closed(self) -> bool: ...


F = TypeVar("F", bound=Callable[..., Any])
C = TypeVar("C", bound=_Client)

# What each cassette in use makes of an engine. `with cassette(...)` has to reach a `Context` that was made before it.
CASSETTES: list[Callable[[Engine], Engine]] = []


class Context:
    """Hands a conversation to a fresh agent whenever it passes its budget. One serves any number of conversations.

    Args:
        budget: Tokens of context past which to hand off. By default 80% of what the window leaves after the
            output limit, at most 160,000, and under the model's first price step.
        window: The model's context window, where it isn't known or a server has loaded a smaller one.
        rounds: The most rounds of the interview. 0 gives a plain note.
        timeout: Seconds that each request of a handoff may take.
        policy: "budget" hands off at the budget. "auto" does so earlier where that is cheaper, and the model says that
            it is a good moment. By default `Agent` has "auto", and `wrap` has "budget".
        background: Write the note and hold the interview while the parent works on.
        strategy: "handoff", or a baseline: "none", "compact", "clear", and for `Agent` also "self" and "mode".
            Or an object of your own: see `handoff.extending`.
        prices: US dollars for a million tokens, by "input", "cached", "write" and "output", in place of the known ones.
        prompts: A folder of templates that override the shipped ones.
        home: Where sessions are kept. By default `$HANDOFF_HOME`, or the platform's user data folder.
        store: A `postgresql://` URL, to keep sessions there. By default `$HANDOFF_STORE`, unless `home` is given.
        on_event: Called with each event, and awaited if it is async. An exception in it is only warned of.
        harness: Regular expressions for text that your program puts into user messages.
        tool_meanings: What your tools do, by name, for the ledger: "read", "change", "command" or "plan". Or "ask",
            for one whose result is the user's answer.
        sections: Sections of your own, for every `handoff.md`. See `handoff.extending`.
        carry: Tokens for the text of the files in use. By default a sixth of the budget, up to 6,800, or less where
            the child would start over half full.
        idle: While the user is away, prepare a handoff from the warm cache, and use it if the cache then expires.
        cache_lifetime: Seconds for which the provider keeps a prompt, where that isn't what it documents.
    """

    def __init__(
        self,
        budget: int | None = None,
        *,
        window: int | None = None,
        rounds: int = EngineSettings.rounds,
        timeout: float = EngineSettings.timeout,
        policy: str | None = None,
        background: bool = False,
        strategy: str | Strategy = "handoff",
        prices: Mapping[str, float] | None = None,
        prompts: str | os.PathLike[str] | Mapping[str, str] | None = None,
        home: str | os.PathLike[str] | None = None,
        store: str | Store | None = None,
        on_event: Listener | None = None,
        harness: Iterable[str] = (),
        tool_meanings: Mapping[str, str] | None = None,
        sections: Iterable[Section] = (),
        carry: int | None = None,
        idle: bool = False,
        cache_lifetime: float | None = None,
    ) -> None:
        arguments = locals()
        options = Options(
            **{name: arguments[name] for name in ENGINE_SETTINGS},
            prompts=Prompts(overrides_in(prompts)),
            harness=compiled([harness] if isinstance(harness, str) else harness),
            effects=ToolEffects(tool_meanings),
            rates=None if prices is None else given_rates(prices),
            sections=checked_sections(sections),
        )
        check_templates(options.prompts.overrides)
        chosen_strategy = strategy_for(strategy)
        if not isinstance(store, Store):
            store = store_at(store, home)
        self._engine = Engine(options, chosen_strategy, store, Reporter(on_event))
        self.callers = Callers()  # for handoff's own use, like `engine`

    @overload
    def wrap(self, create: F, *, session: str | None = None, dialect: str | None = None) -> Wrapped[F]: ...

    @overload
    def wrap(self, create: C, *, session: str | None = None) -> C: ...

    def wrap(self, create: Any, *, session: str | None = None, dialect: str | None = None) -> Any:
        """Put the engine inside an anthropic or openai client, or one `create`. Send the whole history each time.

        For a client, the result is a copy whose `create`, `stream`, `parse`, raw responses, `beta` and tool runner
        all go through the engine.

        For `messages.create`, `chat.completions.create` or `responses.create`, the result takes and returns what
        that does, and is async if that is. Its `handoff(**request, focus=None, child=None)` hands off now, without
        sending the request. `child` holds the fields that differ for the agent that takes over.

        Args:
            session: A name for the conversation. Without one it is known by how it begins.
            dialect: "anthropic", "chat" or "responses", where `create` is a function of your own.
        """
        check_no_tools_needed(self._engine)
        if not is_client(create):
            return wrap(self.engine, self.callers, create, session, dialect)
        if dialect is not None:
            raise InputError("A client knows the dialect of each of its methods. Leave out `dialect`.")
        return wrap_client(self.engine, self.callers, create, session)

    def recall(self, query: str = "", entry: int | None = None, page: int = 1, *, session: str | None = None) -> str:
        """Search this conversation's full history for `query`. Or read one `entry` whole, a `page` at a time.

        The conversation is the one that this thread or task last sent, unless `session` names another.
        """
        return self.callers.recall(self.engine(), query, entry, page, session)

    def ask_parent(self, question: str, *, session: str | None = None) -> Any:
        """Put a question to the agent that handed this conversation off. The conversation is found as for `recall`.

        It gives a text for the model: the answer, or why there is none. Await it if the wrapped `create` is async.
        """
        return self.callers.ask_parent(self.engine(), question, session)

    def engine(self) -> Engine:
        """For handoff's own use: the settings, as the cassette in use changes them if there is one."""
        if CASSETTES:
            return CASSETTES[-1](self._engine)
        return self._engine
