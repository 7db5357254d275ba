"""Keeps the log in step with a conversation whose history its caller keeps."""

import copy
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from handoff.callers.cache import SessionCache
from handoff.callers.chain import Place
from handoff.callers.edits import MOST_WASTED, LastRequest
from handoff.callers.finder import Finder, Match
from handoff.callers.history import HistoryReader, Reading, fingerprint, reply_hash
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
        """Whether this is a place in that log, and not in one that had its id before."""
        return log.can_end(self.tip) and log.header.created == self.created


class ClientConversation(Conversation):
    """A caller's conversation, for one request.

    Making one logs what the session lacks of the request, so whoever makes it must hold the log.
    """

    def __init__(self, engine: Engine, client: ModelClient, cache: SessionCache, finder: Finder, match: Match) -> None:
        session, place, history = match.session, match.place, finder.history
        self._cache = cache
        self._finder = finder
        self._history = history
        self._session = session
        self.position = Position(session.log.id, session.log.header.created, place.tip, finder.named is not None)
        super().__init__(
            engine,
            session.log,
            client,
            history.request,
            place.tip,
            callers_history=history,
            paused=finder.known_edits.wasted >= MOST_WASTED,
        )
        self.secrets = Secrets(environment=False)
        self.secrets.learn(*finder.keys, even_words=True)
        self.on_reply: Callable[[Reply], None] = lambda reply: None
        self.jobs = session.jobs

        self.added = self._write_request(place)
        self.left_handoff = place.above_handoff and any(entry.unbound for entry in self.added)

        # For the session's next request, and for a `recall` or an `ask_parent` before that.
        self.position.sender = session.sender = (client, history.request)
        self.position.result_bytes = self.state.limits.result_bytes
        session.last_reading = Reading(client.dialect.name, finder.keys, finder.given.seen)
        session.prompt_change = max(session.prompt_change, match.prompt_change)

    def _write_request(self, place: Place) -> list[Message]:
        """Log what is new in the request: its system prompt and tools, its messages, and what it has replaced."""
        history, keys = self._history, self.secrets.keys
        self._write_config(None)
        new_turns = history.turns[place.matched :]

        replaced: dict[int, Json] = {}
        if history.edited:
            replaced = newly_replaced(self.log, self.state.tip, history, keys)
        # With no new message to record it, a config does.
        if replaced and not new_turns and (config := self.log.config(self.state.tip)):
            self._write([config.model_copy(update={"replaced": replaced})])

        copies: list[str] = []
        # A reply that is logged again follows a message that has changed.
        if any(turn.from_model for turn in new_turns):
            left = [self.log, *(session.log for session in self._finder.left)]
            copies = copies_from_branch(left, self.log, history, keys, self.engine.options.effects)

        return self._write_messages(
            [turn.message for turn in new_turns],
            unbound=place.above_handoff or self._finder.from_a_child(place),
            replaced=replaced or None,
            copies=copies or None,
        )

    def move(self, tip: int) -> None:
        super().move(tip)
        self.position.session = self.log.id
        self.position.created = self.log.header.created
        self.position.tip = tip

    def under(self, request: Json) -> "ClientConversation":
        """Copy this conversation as another agent would send it. That one's fields aren't logged until it does."""
        dialect = self.state.dialect
        history = None
        if dialect.history_key in request:
            history = HistoryReader(dialect, request, self._finder.keys).whole(())
        if history is None or history.fingerprints != self._finder.given.fingerprints:
            raise InputError(f"The child's `{dialect.history_key}` may differ only in system messages. Keep the rest.")
        other = copy.copy(self)
        facts = self.engine.recorder.facts(str(request.get("model", "")))
        other.state = replace(
            self.state, request=history.request, callers_history=history, model_facts=facts, learned_window=None
        )
        return other

    def include_reply(self) -> None:
        if not self.state.messages[-1].from_model:
            return
        _, last_step = split_last_step(self.state.messages)
        self._history = self._history.extended([entry.message for entry in last_step], self._finder.keys)
        self.state = replace(self.state, callers_history=self._history)

    def outgoing(self, request: Json) -> Json:
        """Put the caller's keys and its SDK's objects back into the request."""
        history_key, items = self.state.dialect.history_key, self._history.seen
        messages = request[history_key]
        if keys := {key for item in items for key in item.keys}:
            messages = unmasked(messages, items, keys)
        # OpenAI's SDK sends its own objects several times faster than dicts, so those go back as they came.
        objects = {id(item.message): item.given for item in items if type(item.given) is not dict}
        if objects:
            messages = [objects.get(id(message), message) for message in messages]
        return {**request, history_key: messages}

    @asynccontextmanager
    async def turn_to_hand_off(self, reason: Reason) -> AsyncIterator[Handoff | None]:
        """Make a request that is repeated while its handoff runs wait for that one, and give it that handoff."""
        session = self._session
        request_key = b"".join(self._history.fingerprints)
        token = object()
        while session.handing_off.setdefault(request_key, token) is not token:
            self.shortening = True
            await self.client.waiting.sleep(0.05)
        try:
            match = await self.storing(lambda: self.log.exclusively(lambda: self._finder.match(session)))
            generation = self.log.generation(match.place.tip)
            made = None
            if not generation.logged and (self.state.messages or reason == "requested"):
                made = generation.handoff
            if made:
                self.move(made.id)
            yield made
        finally:
            del session.handing_off[request_key]

    async def log_reply(self, reply: Reply, usage: Usage | None) -> None:
        """Log the reply, or warn that the store failed. It was paid for, and the next request brings it back."""
        try:
            await super().log_reply(reply, usage)
        except StoreError as error:
            await self.report.warn(f"A reply was returned, and couldn't be logged. {error}")
        self.on_reply(reply)

    def _write_reply(self, entries: list[Message]) -> None:
        """Log the reply: in a new session, if another unnamed conversation got a different one to the same request."""
        finder = self._finder
        as_stored = [Message(dialect=entry.dialect, message=storable(entry.message, finder.keys)) for entry in entries]
        reply = list(map(fingerprint, as_stored))
        if not self.log.exclusively(lambda: self._write_unless_parting(entries, reply)):
            self._session = finder.part_from(self._session, self.state.tip, len(self._history.fingerprints), reply)
            self.log = self._session.log
            self._write(entries)
        self._expect_next_request(as_stored)

    def _write_unless_parting(self, entries: list[Message], reply: list[bytes]) -> bool:
        """Log the reply, which has these fingerprints. False if the session has gone on with another."""
        chain, asked = self._session.chain, self._history.fingerprints
        if self._finder.named or self.log.rewound or chain.find(asked).at_end:
            self._write(entries)
            return True
        place = chain.find([*asked, *reply])
        if place.matched < len(asked) + len(reply):
            return False
        if place.at_end:
            self._write(entries)
        elif self.log.generation(place.tip).handoff is self.state.generation.handoff:
            self.move(place.tip)  # the other conversation has gone on since, and keeps the head
        return True

    def _expect_next_request(self, reply: list[Message]) -> None:
        """Leave what the finder needs to know the request that will bring this reply back."""
        finder = self._finder
        handed_off = bool(self.state.generation.opening)
        just_now = handed_off and all(entry.from_model for entry in self.state.messages)
        self._session.last_request = LastRequest(self._history, finder.known_edits, handed_off, just_now)

        last_hash = next(filter(None, map(reply_hash, reversed(reply))), b"")
        hints = []
        if not finder.named:
            hints = finder.hints(b"".join(self._history.fingerprints[-1:]), last_hash)
        hints.append(finder.reply_hint(last_hash))
        if handed_off:
            hints.append(("child", last_hash))
        self._cache.touch(self._session, hints)
