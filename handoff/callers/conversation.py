"""A conversation whose history its caller keeps. It lasts for one request."""

import copy
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from handoff.callers.cache import SessionCache
from handoff.callers.edits import MOST_WASTED, Trail
from handoff.callers.finder import Finder, Match
from handoff.callers.history import HistoryReader, fingerprint, gist
from handoff.callers.replacing import copies_from_branch, newly_replaced
from handoff.callers.unmask import unmasked
from handoff.dialects.parts import Json, Reply, Usage
from handoff.engine.conversation import Conversation, Engine
from handoff.errors import InputError
from handoff.providers.client import ModelClient
from handoff.session.entries import Handoff, Message, Reason
from handoff.session.log import Log, StoreError
from handoff.session.plain import storable
from handoff.session.secrets import Secrets
from handoff.session.view import split_last_step


@dataclass(eq=False)
class Position:
    """Where a conversation stands, for a `recall` that comes later."""

    session: str
    created: float  # another conversation can get the id of a deleted session
    tip: int
    named: bool
    result_bytes: int | None = None
    sender: tuple[ModelClient, Json] | None = None  # and its last request, without the history

    def is_in(self, log: Log) -> bool:
        return log.can_end(self.tip) and log.header.created == self.created


class ClientConversation(Conversation):
    """To make one logs what the session lacks of the request, so the caller holds the log."""

    def __init__(self, engine: Engine, client: ModelClient, cache: SessionCache, finder: Finder, match: Match) -> None:
        self._cache, self._finder, self._history, self._session = cache, finder, finder.history, match.session
        history, place = finder.history, match.place
        log = match.session.log
        self.position = Position(log.id, log.header.created, place.tip, finder.named is not None)
        super().__init__(
            engine,
            log,
            client,
            history.request,
            place.tip,
            callers_history=history,
            paused=finder.habits.wasted >= MOST_WASTED,
        )
        self.secrets = Secrets(environment=False)
        self.secrets.learn(*finder.reading[1], even_words=True)
        self.on_reply: Callable[[Reply], None] = lambda reply: None
        self.jobs = match.session.jobs
        self._write_config(None)
        new = history.turns[place.matched :]
        replaced = None
        if history.edited:
            replaced = newly_replaced(self.log, self.state.tip, history, self.secrets.keys) or None
        if replaced and not new and (config := self.log.config(self.state.tip)):
            self._write([config.model_copy(update={"replaced": replaced})])
        copies = []
        if any(seen.from_model for seen in new):  # a reply that is logged again follows a message that has changed
            left = [self.log, *(session.log for session in finder.left)]
            copies = copies_from_branch(left, self.log, history, self.secrets.keys, engine.options.effects)
        self.added = self._write_messages(
            [seen.message for seen in new],
            unbound=place.above_handoff or finder.from_a_child(place),
            replaced=replaced,
            copies=copies or None,
        )
        self.position.sender = match.session.sender = client, history.request
        self.position.result_bytes = self.state.limits.result_bytes
        match.session.seen = finder.reading, finder.given.seen
        match.session.prompt_change = max(match.session.prompt_change, match.prompt_change)
        self.left_handoff = place.above_handoff and any(entry.unbound for entry in self.added)

    def move(self, tip: int) -> None:
        super().move(tip)
        self.position.session, self.position.created, self.position.tip = self.log.id, self.log.header.created, tip

    def under(self, request: Json) -> "ClientConversation":
        """This place as another agent would send it. Its fields aren't logged until it does."""
        dialect = self.state.dialect
        history = (
            HistoryReader(dialect, request, self._finder.reading[1]).whole(())
            if dialect.history_key in request
            else None
        )
        if history is None or history.fingerprints != self._finder.given.fingerprints:
            raise InputError(f"The child's `{dialect.history_key}` may differ only in system messages. Keep the rest.")
        other = copy.copy(self)
        facts = self.engine.recorder.facts(str(request.get("model", "")))
        other.state = replace(
            self.state, request=history.request, callers_history=history, model_facts=facts, learned_window=None
        )
        return other

    def include_reply(self) -> None:
        history, replies = self._history, [each.message for each in split_last_step(self.state.messages)[1]]
        if self.state.messages[-1].from_model:
            self._history = history.extended(replies, self._finder.reading[1])
            self.state = replace(self.state, callers_history=self._history)

    def outgoing(self, request: Json) -> Json:
        key, seen = self.state.dialect.history_key, self._history.seen
        messages = request[key]
        if keys := {secret for item in seen for secret in item.keys}:
            messages = unmasked(messages, seen, keys)
        # OpenAI's SDK sends its own objects several times faster than dicts, so those go back as they came.
        objects = {id(each.message): each.given for each in seen if type(each.given) is not dict}
        return {**request, key: [objects.get(id(each), each) for each in messages] if objects else messages}

    @asynccontextmanager
    async def turn_to_hand_off(self, reason: Reason) -> AsyncIterator[Handoff | None]:
        """A request that is repeated while its handoff runs waits for that one."""
        session, key, token = self._session, b"".join(self._history.fingerprints), object()
        while session.handing_off.setdefault(key, token) is not token:
            self.shortening = True
            await self.client.waiting.sleep(0.05)
        try:
            match = await self.storing(lambda: self.log.exclusively(lambda: self._finder.match(session)))
            now = self.log.generation(match.place.tip)
            made = now.handoff if not now.logged and (self.state.messages or reason == "requested") else None
            if made:
                self.move(made.id)
            yield made
        finally:
            del session.handing_off[key]

    async def log_reply(self, reply: Reply, usage: Usage | None) -> None:
        """The caller gets a reply that was paid for whatever the store does. Its next request brings it back."""
        try:
            await super().log_reply(reply, usage)
        except StoreError as error:
            await self.report.warn(f"A reply was returned, and couldn't be logged. {error}")
        self.on_reply(reply)

    def _write_reply(self, entries: list[Message]) -> None:
        """Two unnamed conversations that have sent the same request part ways at a reply that differs."""
        finder, asked = self._finder, self._history.fingerprints
        stored = [Message(dialect=each.dialect, message=storable(each.message, finder.reading[1])) for each in entries]
        reply = list(map(fingerprint, stored))

        def unless_parting() -> bool:
            if finder.named or self.log.rewound or self._session.chain.find(asked).at_end:
                self._write(entries)
            elif (place := self._session.chain.find([*asked, *reply])).matched < len(asked) + len(reply):
                return False
            elif place.at_end:
                self._write(entries)
            elif self.log.generation(place.tip).handoff is self.state.generation.handoff:
                self.move(place.tip)  # the other one has gone on since, and keeps the head
            return True

        if not self.log.exclusively(unless_parting):
            self._session = finder.part_from(self._session, self.state.tip, len(asked), reply)
            self.log = self._session.log
            self._write(entries)
        said = next(filter(None, map(gist, reversed(stored))), b"")
        handed_off = bool(self.state.generation.opening)
        just_now = handed_off and all(each.from_model for each in self.state.messages)
        self._session.trail = Trail(self._history, finder.habits, handed_off, just_now)
        hints = [] if finder.named else finder.hints(b"".join(asked[-1:]), said)
        self._cache.touch(self._session, [*hints, finder.trail_hint(said), *[("child", said)] * handed_off])
