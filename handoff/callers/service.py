"""A caller's request through the engine. `wrap`, the proxy and the adapters all come this way."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from handoff.callers import recalling, rewording
from handoff.callers.cache import SessionCache
from handoff.callers.conversation import ClientConversation, Position
from handoff.callers.finder import Finder
from handoff.callers.history import HistoryReader, Seen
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


class Callers:
    """The conversations that one `Context` serves."""

    def __init__(self) -> None:
        self._cache = SessionCache()
        self._senders = recalling.Senders()
        self._start: tuple[object, Sequence[Seen]] = None, ()  # of the last history, which the next most likely extends

    def begin(self, done: bool = False) -> recalling.Call:
        """Take note that this thread or task makes a call."""
        call = self._senders.begin()
        call.done = done
        return call

    async def receive(
        self, engine: Engine, client: ModelClient, request: Json, who: Identity, call: recalling.Call | None = None
    ) -> ClientConversation:
        """The conversation that a request goes on with, once the log has all of its history."""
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

    def recall(self, engine: Engine, query: str, entry: int | None, page: int, session: str | None) -> str:
        found = self._asking(engine, session, "recall", query=query, entry=entry)
        return self._cache.open(engine, found.session).recall.tell(found.tip, query, entry, page, found.result_bytes)

    def ask_parent(self, engine: Engine, question: str, session: str | None) -> str | Awaitable[str]:
        found = self._asking(engine, session, "ask_parent", question=question)
        opened = self._cache.open(engine, found.session)
        if not (sender := found.sender or opened.sender):
            raise InputError(
                f"No request of the session {session} has come through here, so its parent can't be reached."
            )
        client, request = sender
        work = retired_parent.ask_parent(
            engine,
            opened.log,
            found.tip,
            question,
            lambda tip: consult.as_it_was(engine, opened.log, tip, client, request["model"], request),
        )
        return work if client.waiting is AWAITING else drive(work)

    def _asking(self, engine: Engine, session: str | None, tool: str, **arguments: object) -> Position:
        """The conversation that this thread or task is serving, or one in the named session."""
        calls = self._senders.here() if session is None else []
        positions = [each.position for each in calls if each.position] if calls and calls[0].position else []
        if session is not None:
            log = self._cache.open(engine, engine.store.find(session, whole_names=True)).log
            log.refresh()
            tips = recalling.conversations_in(log)
            positions = [Position(log.id, log.header.created, tip, named=True) for tip in tips]
        logs = [(self._cache.open(engine, each.session, in_passing=True).log, each) for each in positions]
        if not logs:
            raise InputError("This thread or task has sent no conversation to recall from. Name one with `session=`.")
        if not positions[0].is_in(logs[0][0]):
            raise InputError(f"The session {positions[0].session} has been deleted, so there is nothing to recall.")
        found, sure = recalling.asker([(log, each) for log, each in logs if each.is_in(log)], tool, **arguments)
        if not sure and any(each.overlapping and each.position is found for each in calls):
            raise InputError("This task has sent several conversations at once. Name one with `session=`.")
        return found

    def recall_for_call(self, engine: Engine, call_id: str, query: str, entry: int, page: int) -> str:
        found = self._senders.maker_of(call_id, query, entry)
        if found is None or not found.is_in((session := self._cache.open(engine, found.session)).log):
            return engine.options.prompts.say("tools", "unplaced")
        return session.recall.tell(found.tip, query, entry or None, page, found.result_bytes)

    def _locate(self, engine: Engine, client: ModelClient, request: Json, who: Identity) -> ClientConversation:
        keys = list(who.keys)
        reader, (reading, start) = HistoryReader(client.dialect, request, keys), self._start
        start = reader.beginning(start if reading == (client.dialect.name, keys) else ())
        self._start = (client.dialect.name, keys), start
        finder = Finder(self._cache, engine, client.dialect, reader, who, start)

        def enter(new_with: int | None) -> ClientConversation | None:
            """None if another conversation has come first. A new session is ours while it has only what we copied."""
            match = finder.match(session)
            ours = match.own or len(session.log.order) == new_with
            # Thinking that came after the other session's handoff was written by a child.
            if best and new_with is not None and best.place.above_handoff and not best.prompt_change:
                match = match._replace(place=match.place._replace(above_handoff=True))
            if not ours:
                return None
            if best and new_with is not None and best.rewords:
                rewording.start_habit(session.log)
            if match.place.matched == len(finder.history.turns):
                rewording.end_habit(session.log)
            return ClientConversation(engine, client, self._cache, finder, match)

        while True:
            best, copied = finder.best(), None
            if best and best.own:
                session = best.session
            else:
                # Only its own handoffs, or its own system prompt, make another session's entries the request's too.
                if best and (not best.prompt_change or best.session.chain.handoff_before(best.place.tip)):
                    session = finder.part_from(best.session, best.place.tip, best.place.matched)
                    copied = session.log.position(best.place.tip)
                else:
                    session = finder.part_from(None, 0, 0)
            if conversation := session.log.exclusively(partial(enter, copied)):
                self._cache.touch(session)
                return conversation


async def exchange(conversation: ClientConversation, send: Send | None = None) -> Any:
    """One step. It gives what the caller's own function gave, or its stream, and raises what that raised."""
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
    if engine.strategy.needs_tools:
        raise InputError(f"The strategy {engine.strategy.name} needs tools, so only Agent has it. Choose another.")


def passing_through(argument: str) -> str:
    return f"With `{argument}` the server keeps or rewrites the history, so such requests pass through."
