"""Makes the sessions of a cassette from its requests, where only the program that sent them could replay it."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from vcr.request import Request

from handoff.budget.limits import Limits
from handoff.dialects.base import Dialect, FailedResponse
from handoff.dialects.parts import Json, Reply
from handoff.engine.conversation import Conversation, Engine
from handoff.engine.step import event_for
from handoff.errors import InputError
from handoff.providers.client import ModelClient
from handoff.providers.stream import MALFORMED
from handoff.redoing.changed_history import Changed, Place, Replies, copies_of_replaced, said
from handoff.redoing.logged import focus_in
from handoff.redoing.recorded import sections_in
from handoff.replay.file import Cassette, Interaction
from handoff.replay.recorders import read_request
from handoff.replay.request import HttpRequest
from handoff.session.entries import Phase, Side
from handoff.session.view import Prefix
from handoff.snapshot import Trigger
from handoff.transfer import run
from handoff.transfer.model import SideError, SideReply

_START = 0  # the key of a history with no messages


class _Exchange(NamedTuple):
    request: HttpRequest
    dialect: Dialect
    reply: Reply

    @property
    def messages(self) -> list[Json]:
        """Without the system messages, which no log has either."""
        return [message for message in self.request.messages if not self.dialect.is_instruction(message)]


@dataclass
class _Handing:
    """A handoff whose child hasn't yet taken over. As a model, it gives the recorded replies in turn."""

    parent: Conversation
    exchanges: list[_Exchange] = field(default_factory=list)

    @property
    def limits(self) -> Limits:
        return self.parent.state.limits

    def shared_with(self, opening: str) -> int:
        """How many lines of its note an opening has."""
        return sum(line in opening for line in self.exchanges[0].reply.text.splitlines())

    def add(self, exchange: _Exchange) -> None:
        if self.exchanges and exchange.request.asks_again(self.exchanges[-1].request):
            self.exchanges.pop()
        self.exchanges.append(exchange)

    def is_next(self, phase: Phase, wanted: bool = True) -> bool:
        return bool(self.exchanges) and self.exchanges[0].request.phase == phase

    async def ask(
        self,
        phase: Phase,
        prompt: str,
        after: Prefix | None = None,
        *,
        opening: str = "",
        accept: Callable[[str], bool] = bool,
        retry: bool = True,
    ) -> SideReply:
        if not self.is_next(phase):
            raise SideError(phase, "the recording holds no reply to it.")
        request, _, reply = self.exchanges.pop(0)
        side = Side(phase=phase, prompt=request.parts[-1].text, text=reply.text, usage=reply.usage)
        side.model = request.json.get("model")
        logged = await self.parent.log_side(side, self.parent.state.tip)
        return SideReply(reply.text.strip(), logged.id, Prefix([], 0))

    async def send(self, phase: Phase, request: Json) -> Reply:
        raise SideError(phase, "the recording holds no reply to it.")


class _Sessions:
    def __init__(self, engine: Engine, name: str) -> None:
        self._engine = engine
        self._name = name
        self._places: dict[int, Place] = {}  # by a key for each history that has been sent
        self._replies = Replies()
        self._handing: list[_Handing] = []

    async def follow(self, exchange: _Exchange) -> None:
        phase, messages = exchange.request.phase, exchange.messages
        if phase == "work":
            await self._take_over(exchange)
            conversation, key = await self._logged(exchange, messages)
            await conversation.log_reply(exchange.reply, exchange.reply.usage)
            for message in exchange.reply.messages:
                key = _key(key, exchange.dialect, message)
            self._places[key] = conversation.log, conversation.state.tip
            self._replies.add(conversation.log, conversation.state.tip)
        elif phase == "note":
            await self._begin(exchange)
        elif phase == "ask" and self._handing:
            self._whose(exchange.request.user_text).add(exchange)
        elif phase == "answer" and self._handing:
            noted = [
                handing for handing in self._handing if exchange.request.goes_on_from(handing.exchanges[0].request)
            ]
            for handing in noted[-1:]:
                handing.add(exchange)

    async def _begin(self, exchange: _Exchange) -> None:
        history = exchange.messages[:-1]
        if "<transcript>" in exchange.request.parts[-1].text or not history:
            raise InputError(
                f"{self._name} has a history only in pieces of text, so its parent can't be rebuilt. "
                "Run the program without a cassette, and redo its stored session."
            )
        if said(exchange.dialect.parts(history[-1])) == (("reply", self._engine.options.prompts.notice("bridge")),):
            history.pop()
        parent, _ = await self._logged(exchange, history)
        self._handing = [handing for handing in self._handing if handing.parent.log is not parent.log]
        self._handing.append(_Handing(parent, [exchange]))

    async def _take_over(self, exchange: _Exchange) -> None:
        """Logs a handoff, if this is its child's first request. Code makes all of it anew, but for the opening."""
        first = exchange.messages[0]
        opening = [part.text for part in exchange.dialect.parts(first) if part.kind == "user"]
        key = _key(_START, exchange.dialect, first)
        if key in self._places or not (self._handing and opening and "<user_message" in "".join(opening)):
            return
        handing = self._whose(opening[0])
        self._handing.remove(handing)
        parent = handing.parent
        focus = focus_in(handing.exchanges[0].request.parts[-1].text)
        trigger = Trigger("requested" if focus else "budget", focus or None, takes_turn=handing.is_next)
        state = replace(parent.state, options=replace(parent.state.options, sections=sections_in(opening)))
        entry = run.finish(state, await run.prepare(state, handing, handing, trigger))
        entry.opening = opening
        entry = await parent.append(entry)
        self._places[key] = parent.log, entry.id
        await parent.report.emit(await event_for(parent, entry))

    def _whose(self, opening: str) -> _Handing:
        """Conversations may hand off side by side."""
        return max(self._handing, key=lambda handing: handing.shared_with(opening))

    async def _logged(self, exchange: _Exchange, messages: list[Json]) -> tuple[Conversation, int]:
        """Goes on from the longest start of these messages that is known. Also gives the key of all of them."""
        request, dialect, _ = exchange
        keys = [_START]
        for message in messages:
            keys.append(_key(keys[-1], dialect, message))
        known = max((count for count, key in enumerate(keys) if key in self._places), default=0)
        log, tip = self._places[keys[known]] if known else (None, 0)
        copies = None
        if changed := self._replies.find(dialect, messages, known):
            place = self._with_replacements(changed)
            if changed.afresh:
                copies = copies_of_replaced(changed, dialect, messages, self._engine.options.effects)
            else:
                (log, tip), known = place, changed.covered
        log = log or self._engine.store.create("wrap")

        leading = [message for message in request.messages[:1] if dialect.is_instruction(message)]
        fields = {**request.json, dialect.history_key: leading}
        conversation = Conversation(self._engine, log, ModelClient(dict, dialect), fields, tip)
        await conversation.configure()
        for message, key in zip(messages[known:], keys[known + 1 :], strict=True):
            await conversation.add([message], copies=copies or None)
            copies = None
            self._places.setdefault(key, (log, conversation.state.tip))
        return conversation, keys[-1]

    def _with_replacements(self, changed: Changed) -> Place:
        """Logs them after the last shared reply, so that no redo on that path brings the old text back."""
        log, tip = changed.place
        if changed.replaced and (config := log.config(tip)):
            tip = log.append(tip, [config.model_copy(update={"replaced": changed.replaced})])[0].id
        return log, tip


async def rebuild(cassette: Cassette, name: str, engine: Engine) -> None:
    """Writes each conversation to the engine's store, and emits a `HandoffEvent` for each handoff."""
    sessions = _Sessions(engine, name)
    for exchange in _exchanges(cassette):
        await sessions.follow(exchange)


def _exchanges(cassette: Cassette) -> Iterator[_Exchange]:
    """Those that a model answered."""
    for interaction in cassette.interactions:
        request = read_request(Request(**interaction.request.model_dump()))
        if request.dialect and request.parts and interaction.response.status.code == 200:
            with suppress(FailedResponse, *MALFORMED):
                yield _Exchange(request, request.dialect, _reply(request.dialect, request.json, interaction))


def _reply(dialect: Dialect, request: Json, interaction: Interaction) -> Reply:
    body = interaction.response.body.string
    if not request.get("stream"):
        return dialect.reply_to(request, json.loads(body))
    assembler = dialect.assembler()
    for line in body.split("\n"):
        if line.startswith("data:") and "{" in line:
            assembler.feed(json.loads(line.removeprefix("data:")))
    return dialect.reply_to(request, assembler.response())


def _key(before: int, dialect: Dialect, message: Json) -> int:
    """Stands for a history with this message added, whatever cache marks and thinking it has."""
    parts = said(dialect.parts(message))
    return hash((before, parts)) if parts else before
