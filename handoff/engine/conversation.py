"""One conversation: its position in the log, and the entries that its steps add there."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any, TypeVar

from handoff.budget.clip import clips_for, space_for_files
from handoff.budget.options import Options
from handoff.dialects.parts import Json, Reply, Usage, size, tokens
from handoff.dialects.refusals import Refusals
from handoff.engine.background import BackgroundJobs
from handoff.events import ClippedEvent, UsageEvent
from handoff.providers import catalog
from handoff.providers.client import ModelClient, Recorder
from handoff.reporter import Reporter
from handoff.session.entries import Config, Edit, Handoff, Message, Reason, Side, TreeState
from handoff.session.log import Log
from handoff.session.plain import storable
from handoff.session.secrets import Secrets
from handoff.session.store import Store
from handoff.session.view import split_last_step
from handoff.snapshot import Snapshot
from handoff.strategies.base import BuiltIn

T = TypeVar("T")
E = TypeVar("E", bound=Config | Message | Edit | Handoff)

# The parts of a request that shape what a model sees.
_CONFIG_KEYS = ("model", "system", "instructions", "tools", "thinking", "reasoning", "reasoning_effort")


@dataclass(frozen=True)
class Engine:
    """What the conversations of one `Context` share."""

    options: Options
    strategy: BuiltIn
    store: Store
    report: Reporter = field(default_factory=Reporter)
    recorder: Recorder = field(default_factory=Recorder)
    windows: dict[str, int] = field(default_factory=dict)  # by model, as learned from errors
    refusals: dict[tuple[str, str], Refusals] = field(default_factory=dict)  # learned likewise
    asking: dict[object, tuple[str, int]] = field(default_factory=dict)  # questions to a parent, by session and handoff

    @property
    def starts_below_budget(self) -> bool:
        """Whether a handoff may begin before the view is past the budget."""
        options = self.options
        return self.strategy.may_start_below_budget and (options.background or options.idle or options.policy == "auto")


class Conversation:
    """Holds a position in a log, and writes there. Each write waits for the store apart from the event loop.

    `state` is the snapshot at that position, and is replaced whenever it moves. `request` is all but the history, and
    `extra` holds the optional fields of `Snapshot`.
    """

    snapshot_type = Snapshot

    def __init__(self, engine: Engine, log: Log, client: ModelClient, request: Json, tip: int, **extra: Any) -> None:
        self.engine = engine
        self.log = log
        self.client = client
        client.refusals = engine.refusals  # a client may last for only one request
        self.secrets = Secrets(within=log.secrets)
        self.after_handoff: Callable[[], None] = lambda: None  # it may raise, to stop before the child's first step
        self.before_sending: Callable[[], Awaitable[None]] | None = None  # it may add what was typed during a pause
        self.snapshot_folder: Callable[[], Awaitable[TreeState | None]] | None = None  # at each handoff
        self.on_side: Callable[[Side], None] = lambda entry: None  # told of each side request that is logged
        self.agent: str | None = None  # its name, for the log
        self.shortening = False  # it has had to wait for a side request
        self.report = replace(engine.report, session=log.id, waiting=client.waiting)
        facts = catalog.LOCAL if client.local else engine.recorder.facts(str(request.get("model", "")))
        extra["provider"] = client.provider
        self.state = self.snapshot_type(
            log, tip, client.dialect, request, engine.options, facts, engine.report, **extra
        )
        self.move(tip)

    @cached_property
    def jobs(self) -> BackgroundJobs:
        return BackgroundJobs()

    def move(self, tip: int) -> None:
        model, config = self.state.model, self.log.config(tip)
        # A window that an earlier run learned gives way to one that the user states.
        logged = config.window if config and config.request.get("model") == model else None
        window = self.engine.windows.get(model) or (None if self.engine.options.window else logged)
        if self.report.session != self.log.id:
            self.report = replace(self.report, session=self.log.id)
        self.state = replace(self.state, log=self.log, tip=tip, learned_window=window, report=self.report)

    def outgoing(self, request: Json) -> Json:
        """The last change to a request before it is sent."""
        return request

    @asynccontextmanager
    async def turn_to_hand_off(self, reason: Reason) -> AsyncIterator[Handoff | None]:
        """Around the making of a handoff. It gives the one that someone else has made here meanwhile, if any."""
        yield None

    def include_reply(self) -> None:
        """Make the view hold the reply that has just been logged."""

    async def storing(self, work: Callable[[], T]) -> T:
        return await self.client.waiting.offload(work)

    async def configure(self, settings: Json | None = None) -> None:
        """Log the model, system prompt and tools, if they aren't those in force."""
        await self.storing(lambda: self._write_config(settings))

    async def add(self, messages: Sequence[Json], **fields: Any) -> None:
        """Log messages that didn't come from the model just now. `fields` are set on the first entry."""
        added = await self.storing(lambda: self.log.exclusively(lambda: self._write_messages(messages, **fields)))
        await self.report_clips(added)

    async def append(self, entry: E) -> E:
        return (await self.storing(lambda: self._write([entry])))[0]

    async def log_reply(self, reply: Reply, usage: Usage | None) -> None:
        entries = [Message(dialect=self.state.dialect.name, message=message) for message in reply.messages]
        if entries:
            entries[0].model, entries[0].usage = self.state.model, usage
            await self.storing(lambda: self._write_reply(entries))
        elif usage:  # a request that only warmed the cache is paid for all the same
            warmed = Side(phase="prefetch", model=self.state.model, usage=usage)
            await self.storing(lambda: self.log.append(self.state.tip, [warmed], secrets=self.secrets))

    async def log_side(self, entry: Side, tip: int) -> Side:
        entry.model = entry.model or self.state.model
        (logged,) = await self.storing(lambda: self.log.append(tip, [entry], secrets=self.secrets))
        self.on_side(entry)
        await self.bill(entry.phase, entry.usage, entry.model)
        return logged

    async def bill(self, phase: str, usage: Usage | None, model: str) -> None:
        if usage and self.report.listener:
            cost = catalog.cost(model, usage, self.engine.options.rates)
            await self.report.emit(
                UsageEvent(phase=phase, input=usage.input, cached=usage.cached, output=usage.output, cost=cost)
            )

    async def report_clips(self, entries: Sequence[Message]) -> None:
        for entry in entries:
            if entry.clips:
                await self.report.emit(
                    ClippedEvent(entry=entry.id, tokens=sum(tokens(part.text) for part in entry.parts))
                )

    def _write_config(self, settings: Json | None) -> None:
        if self.engine.windows:  # one may have been learned just now
            self.move(self.state.tip)
        state, rates = self.state, self.engine.options.rates
        request = {
            key: state.request[key] for key in (*_CONFIG_KEYS, state.dialect.history_key) if state.request.get(key)
        }
        old = self.log.config(state.tip)
        if settings is None:
            settings = old.settings if old else {}
        fields: Json = {
            "dialect": state.dialect.name,
            "settings": settings,
            "window": state.learned_window,
            "prices": asdict(rates) if rates else None,
            "agent": self.agent,
        }
        same_fields = all(getattr(old, name, None) == value for name, value in fields.items())
        if old and same_fields and (old.request == request or old.request == storable(request, self.secrets.keys)):
            return
        self._write([Config(request=request, budget=state.budget, **fields)])

    def _write_messages(self, messages: Sequence[Json], unbound: bool = False, **fields: Any) -> list[Message]:
        """Logs messages, and clips the long ones for good. A clip names its entry, so the caller holds the log."""
        state, keys = self.state, self.secrets.keys
        entries = [
            Message(dialect=state.dialect.name, message=storable(message, keys), **({} if at else fields))
            for at, message in enumerate(messages)
        ]
        files: dict[str, int] = {}
        if any(size(part.text) > state.limits.result_bytes for entry in entries for part in entry.parts):
            steps = [*split_last_step(state.messages)[1], *entries]
            files = space_for_files(steps, state.tokens, state.limits, state.options.effects)
        for number, entry in enumerate(entries, self.log.last_id + 1):
            if self.engine.strategy.shortens:
                entry.clips = clips_for(entry.parts, state.limits, number, state.prompts, files)
                entry.clips = self.engine.recorder.clips(entry)
            if entry.user_texts:
                entry.said_at = self._day_of_recording()
            elif self.engine.recorder.replaying and not entry.from_model:  # a result may hold the user's words too
                earlier = (old for old in self.log.back(state.tip) if type(old) is Message and not old.from_model)
                entry.said_at = next((old.said_at for old in earlier), None)
            entry.unbound = unbound and entry.from_model
            unbound = unbound or bool(entry.clips)  # what follows was written on the whole text
        return self._write(entries)

    def _day_of_recording(self) -> str | None:
        """A replay on a later day tells its models the days that the recording did."""
        today = date.today().isoformat()
        day = self.engine.recorder.value("day", lambda: today)
        return None if day == today else day

    def _write_reply(self, entries: list[Message]) -> None:
        self._write(entries)

    def _write(self, entries: list[E]) -> list[E]:
        if entries:
            entries = self.log.append(self.state.tip, entries, sync=type(entries[0]) is Handoff, secrets=self.secrets)
            self.move(entries[-1].id)
        return entries
