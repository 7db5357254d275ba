"""Takes a caller's request through the engine. `wrap`, the proxy and the adapters all come this way.

`Callers.receive` finds the request's conversation, and `exchange` takes one step of it.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple

from handoff.callers import recalling, rewording
from handoff.callers.cache import OpenSession, SessionCache
from handoff.callers.conversation import ClientConversation, Position
from handoff.callers.finder import Finder, Match
from handoff.callers.history import HistoryReader, Reading
from handoff.callers.identity import Identity
from handoff.dialects.parts import Json
from handoff.engine import consult, retired_parent
from handoff.engine.conversation import Engine
from handoff.engine.step import step
from handoff.errors import InputError
from handoff.providers.bridge import AWAITING, drive
from handoff.providers.client import ModelClient, Response
from handoff.providers.failure import ProviderError
from handoff.providers.stream import ResponseStream

Send = Callable[[Json], Awaitable[Response | ResponseStream]]


class _Copied(NamedTuple):
    """What a new session took over from the one that it parted from."""

    source: Match
    entries: int  # how many


class Callers:
    """The conversations that one `Context` serves."""

    def __init__(self) -> None:
        self._cache = SessionCache()
        self._senders = recalling.Senders()
        self._last_beginning = Reading()  # of the last history, which the next most likely extends

    def begin(self, done: bool = False) -> recalling.Call:
        """Take note that this thread or task makes a call."""
        call = self._senders.begin()
        call.done = done
        return call

    async def receive(
        self, engine: Engine, client: ModelClient, request: Json, who: Identity, call: recalling.Call | None = None
    ) -> ClientConversation:
        """Find the conversation that a request goes on with, and log what is new in its history."""
        conversation = await client.waiting.offload(lambda: self._locate(engine, client, request, who))
        position = conversation.position
        conversation.on_reply = lambda reply: self._senders.replied(position, reply.calls)
        self._senders.sent(call or self.begin(done=True), conversation.log, position, conversation.added)
        await conversation.report_clips(conversation.added)
        if conversation.left_handoff:
            await conversation.report.warn(
                "The history was changed in a part that had been handed off. It will be handed off afresh."
            )
        if conversation.log.damage_report:
            await conversation.report.warn(conversation.log.damage_report)
        return conversation

    def _locate(self, engine: Engine, client: ModelClient, request: Json, who: Identity) -> ClientConversation:
        """The part of `receive` that waits for the store."""
        reader = HistoryReader(client.dialect, request, list(who.keys))
        earlier = self._last_beginning
        beginning = reader.beginning(earlier.items if reader.can_reuse(earlier) else ())
        self._last_beginning = Reading(client.dialect.name, reader.keys, beginning)
        finder = Finder(self._cache, engine, client.dialect, reader, who, beginning)

        while True:
            best = finder.best()
            copied = None
            if best and best.own:
                session = best.session
            elif best and (not best.prompt_change or best.session.chain.handoff_before(best.place.tip)):
                # Only its own handoffs, or its own system prompt, make another session's entries the request's too.
                session = finder.part_from(best.session, best.place.tip, best.place.matched)
                copied = _Copied(best, session.log.position(best.place.tip))
            else:
                session = finder.part_from(None, 0, 0)
            conversation = session.log.exclusively(partial(self._enter, engine, client, finder, session, copied))
            if conversation:
                self._cache.touch(session)
                return conversation

    def _enter(
        self, engine: Engine, client: ModelClient, finder: Finder, session: OpenSession, copied: _Copied | None
    ) -> ClientConversation | None:
        """Add the request to the session, whose log is held. None if another conversation has come first."""
        match = finder.match(session)
        # A new session is ours while it has only what we copied.
        only_copied = copied is not None and len(session.log.order) == copied.entries
        if not (match.own or only_copied):
            return None
        if copied is not None:
            # Thinking that came after the other session's handoff was written by a child.
            if copied.source.place.above_handoff and not copied.source.prompt_change:
                match = match._replace(place=match.place._replace(above_handoff=True))
            if copied.source.rewords:
                rewording.mark(session.log)
        if match.place.matched == len(finder.history.turns):
            rewording.mark_repeated(session.log)
        return ClientConversation(engine, client, self._cache, finder, match)

    def recall(self, engine: Engine, query: str, entry: int | None, page: int, session: str | None) -> str:
        """Search the history of the conversation that asks."""
        position = self._asking(engine, session, "recall", query=query, entry=entry)
        opened = self._cache.open(engine, position.session)
        return opened.recall.tell(position.tip, query, entry, page, position.result_bytes)

    def recall_for_call(self, engine: Engine, call_id: str, query: str, entry: int, page: int) -> str:
        """Search the history of the conversation whose model made this call of a framework's tool."""
        position = self._senders.maker_of(call_id, query, entry)
        if position is not None:
            opened = self._cache.open(engine, position.session)
            if position.is_in(opened.log):
                return opened.recall.tell(position.tip, query, entry or None, page, position.result_bytes)
        return engine.options.prompts.say("tools", "unplaced")

    def ask_parent(self, engine: Engine, question: str, session: str | None) -> str | Awaitable[str]:
        """Put a question to the parent of the conversation that asks, through the client that last sent it."""
        position = self._asking(engine, session, "ask_parent", question=question)
        opened = self._cache.open(engine, position.session)
        sender = position.sender or opened.sender
        if not sender:
            raise InputError(
                f"No request of the session {session} has come through here, so its parent can't be reached."
            )
        client, request = sender
        work = retired_parent.ask_parent(
            engine,
            opened.log,
            position.tip,
            question,
            lambda tip: consult.as_it_was(engine, opened.log, tip, client, request["model"], request),
        )
        return work if client.waiting is AWAITING else drive(work)

    def _asking(self, engine: Engine, session: str | None, tool: str, **arguments: object) -> Position:
        """Find the conversation that calls a tool of ours: one of this thread or task, or one in the named session."""
        calls: list[recalling.Call] = []
        positions: list[Position] = []
        if session is not None:
            positions = self._positions_in(engine, session)
        else:
            calls = self._senders.here()
            if calls and calls[0].position:
                positions = [call.position for call in calls if call.position]
        if not positions:
            raise InputError("This thread or task has sent no conversation to recall from. Name one with `session=`.")

        candidates = []
        for position in positions:
            log = self._cache.open(engine, position.session, in_passing=True).log
            if position.is_in(log):
                candidates.append((log, position))
            elif position is positions[0]:
                raise InputError(f"The session {position.session} has been deleted, so there is nothing to recall.")
        asker, sure = recalling.asker(candidates, tool, **arguments)
        if not sure and any(call.overlapping and call.position is asker for call in calls):
            raise InputError("This task has sent several conversations at once. Name one with `session=`.")
        return asker

    def _positions_in(self, engine: Engine, session: str) -> list[Position]:
        log = self._cache.open(engine, engine.store.find(session, whole_names=True)).log
        log.refresh()
        return [Position(log.id, log.header.created, tip, named=True) for tip in recalling.conversations_in(log)]


async def exchange(conversation: ClientConversation, send: Send | None = None) -> Any:
    """Take one step. It gives what the caller's own function gave, or its stream, and raises what that raised."""
    try:
        response = await step(conversation, send or conversation.client.open)
    except ProviderError as failure:
        if isinstance(failure.original, BaseException):
            raise failure.original from failure.original.__cause__
        if failure.original is None:
            raise
        return failure.original
    return response.original if isinstance(response, Response) else response


def check_no_tools_needed(engine: Engine) -> None:
    """Refuse a strategy that offers the model tools, since a caller's loop wouldn't run them."""
    if engine.strategy.needs_tools:
        raise InputError(f"The strategy {engine.strategy.name} needs tools, so only Agent has it. Choose another.")


def passing_through(argument: str) -> str:
    """The warning for a request that goes to the provider untouched."""
    return f"With `{argument}` the server keeps or rewrites the history, so such requests pass through."
