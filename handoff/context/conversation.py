"""The engine at work on one conversation: it stands between a whole request and the call that sends it."""

import copy
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from handoff.context import meter, policy
from handoff.context.clip import clips_for
from handoff.context.events import Billed, Clipped, Event, HandedOff, HandoffFailed, HandoffStarted, Shortened, Stepping
from handoff.context.handover import Handover
from handoff.context.limits import Limits, limits
from handoff.context.options import LEAST_WINDOW, Options
from handoff.context.side import LEAST_OUTPUT, SideError
from handoff.context.strategies import strategy_named
from handoff.context.view import View
from handoff.dialects.estimate import tokens
from handoff.dialects.overflow import Overflow
from handoff.dialects.parts import Json, Reply, Usage
from handoff.errors import InputError
from handoff.providers import tape
from handoff.providers.failure import ProviderError
from handoff.providers.wire import Wire
from handoff.session.entries import Config, Edit, Handoff, Message, Reason, Side
from handoff.session.log import Log
from handoff.session.plain import storable
from handoff.session.secrets import Secrets
from handoff.session.tree import Generation
from handoff.session.view import Row, from_log

T = TypeVar("T")

# The parts of a request that shape what a model sees.
_CONFIG_KEYS = ("model", "system", "instructions", "tools", "thinking", "reasoning", "reasoning_effort")


class Conversation:
    """A place in a session's tree, and the request to send from it.

    `request` is all but the history: under the history's key it holds only the system messages that lead.
    """

    def __init__(
        self, options: Options, log: Log, wire: Wire, request: Json, tip: int, keys: Sequence[str] = ()
    ) -> None:
        self.secrets = Secrets(*keys, within=log.secrets)
        self.options = options
        self.log = log
        self.wire = wire
        self.dialect = wire.dialect
        self.request = request
        self.model = str(request.get("model", ""))
        self.surroundings: Callable[[], Json] = dict  # jobs and git, for the ledger
        self.after_handoff: Callable[[], None] = lambda: None  # it may raise, to stop before the child's first step
        self.strategy = strategy_named(options.strategy)
        self._still = False
        self.shortening = False  # it has had to wait for a side request
        self.move(tip)

    # Where it stands

    def move(self, tip: int) -> None:
        self.tip = tip
        self.generation = self.log.generation(tip)

    @property
    def size(self) -> int:
        return meter.size(self.log, self.generation)

    @property
    def overhead(self) -> int:
        return meter.overhead(self.log, self.generation)

    @property
    def limits(self) -> Limits:
        known = tape.current().facts(self.model)
        window = self._learned_window or self.options.window or known.window
        return limits(self.options.budget, window, self.dialect.output_limit(self.request), known.price_step)

    @property
    def _learned_window(self) -> int | None:
        # One that an earlier run learned gives way to one that the user states.
        config = None if self.options.window else self.log.config(self.tip)
        logged = config.window if config and config.request.get("model") == self.model else None
        return self.options.windows.get(self.model) or logged

    @property
    def foreign(self) -> bool:
        """Whether the view holds another provider's or tool's messages, which only a handoff can carry over."""
        first = self.generation.entries[:1]
        if first and isinstance(first[0], Config) and first[0].imported:
            return True
        return any(entry.dialect != self.dialect.name for entry in self.generation.messages)

    @property
    def instructions(self) -> list[Json]:
        found: list[Json] = self.request[self.dialect.history_key]
        return found

    @property
    def recall_tool(self) -> str | None:
        names = self.dialect.tool_names(self.request)
        return next((name for name in names if name.rpartition("_")[2] == "recall"), None)

    def view(self) -> View:
        rows = [] if self.foreign else from_log(self.dialect, self.log, self.generation, self.notice)
        return self._view_of(rows, [])

    def _view_of(self, rows: list[Row], hoisted: list[Json]) -> View:
        texts = self.generation.opening
        opening = self.dialect.user(*texts) if texts else None
        seat = self.dialect.seat(opening, hoisted) if opening else []
        return View(self.instructions, seat, opening, self.generation.opening_weight, rows)

    def compose(self, messages: list[Json]) -> Json:
        return {**self.request, self.dialect.history_key: messages}

    # What it adds to the log

    def configure(self, settings: Json | None = None) -> None:
        """Log the model, system prompt and tools, if they aren't those in force."""
        keys = (*_CONFIG_KEYS, self.dialect.history_key)
        request = {key: self.request[key] for key in keys if self.request.get(key)}
        old, window = self.log.config(self.tip), self._learned_window
        settings = settings if settings is not None else old.settings if old else {}
        same = old and (old.dialect, old.settings, old.window) == (self.dialect.name, settings, window)
        if not (old and same and (old.request == request or old.request == storable(request, self.secrets.keys))):
            self._append([Config(dialect=self.dialect.name, request=request, settings=settings, window=window)])

    def add(self, messages: Sequence[Json], *, unbound: bool = False, **fields: Any) -> None:
        """Log messages that didn't come from the model just now. This is the one time that they can be clipped.

        `fields` are set on the first entry.
        """
        limits, keys = self.limits, self.secrets.keys

        def at_end() -> list[Message]:  # a clip names its entry, so the ids have to be known
            entries: list[Message] = []
            loose = unbound
            for number, message in enumerate((storable(each, keys) for each in messages), self.log.last_id + 1):
                entry = Message(dialect=self.dialect.name, message=message, **({} if entries else fields))
                entry.clips = (
                    clips_for(entry.parts, limits, number, self.options.prompts) if self.strategy.clips else None
                )
                entry.unbound = loose and entry.from_model
                loose = loose or bool(entry.clips)  # what follows was written on the whole text
                entries.append(entry)
            self._append(entries)
            return entries

        for entry in self.log.exclusively(at_end):
            if entry.clips:
                self.emit(Clipped(entry=entry.id, tokens=sum(tokens(part.text) for part in entry.parts)))

    def record(self, reply: Reply) -> None:
        """Log the reply to a work request."""
        usage = reply.usage
        cut = usage is not None and meter.truncated(self.generation, usage)
        entries = [Message(dialect=self.dialect.name, message=message) for message in reply.messages]
        if entries:
            entries[0].model = self.model
            entries[0].usage = replace(usage, untrue=True) if usage and cut else usage
            self._append(entries)
        self._bill("work", usage, self.model)
        if usage and cut:
            self.warn(
                "The server counted far fewer tokens than were sent: it seems to cut prompts silently. "
                "Set the window to what it has loaded."
            )
            self.learn(Overflow(usage.input if usage.input >= LEAST_WINDOW else None))

    def log_side(self, entry: Side) -> Side:
        entry.model = entry.model or self.model
        (logged,) = self.log.append(self.tip, [entry], secrets=self.secrets)
        self._bill(entry.phase, entry.usage, entry.model)
        return logged

    def _append(self, entries: Sequence[Config | Message | Edit]) -> None:
        if entries:
            logged = self.log.append(self.tip, entries, secrets=self.secrets)
            self.generation.extend(logged)
            self.tip = logged[-1].id

    # One step

    async def send(self, work: Callable[[Json], Awaitable[T]]) -> T:
        """Shorten the view if it is time, and give `work` the request. After an overflow, do both once more."""
        if self.foreign:
            await self.hand_off("provider")
        handed_off = await self.strategy.before_request(self)
        try:
            return await work(self._work_request())
        except ProviderError as failure:
            if not failure.overflow:
                raise
            limit = self._output_limit()
            self.learn(failure.overflow)
            shortened = not handed_off and self._can_shrink() and await self.strategy.after_overflow(self)
            if not shortened and self._output_limit() == limit:
                raise  # the same request would fail again
        return await work(self._work_request())

    def due(self, share: float = 1.0) -> bool:
        """Whether the view is past this share of its budget, and at a point where it can be shortened."""
        size, limits = self.size, self.limits
        if self.options.budget and limits.budget < self.options.budget:
            self.warn(f"The budget is more than a window of {limits.window:,} allows, so it is {limits.budget:,}.")
        if size <= share * limits.budget:
            return False
        overhead = self.overhead
        if limits.crowded(overhead) and size > limits.budget:
            self.warn(
                f"The system prompt and tools take most of the budget of {limits.budget:,} tokens, so a handoff would "
                "free little. Work goes on while the window allows. Raise the budget, or shorten them."
            )
        # A share is of what a handoff can remove, or a child could start above it.
        threshold = overhead + int(share * (limits.threshold(overhead) - overhead))
        due = policy.due(self.log, self.generation, size, threshold, limits)
        return due and not self.dialect.hosted_tool_open(self.view().messages)

    def _can_shrink(self) -> bool:
        if self.dialect.hosted_tool_open(self.view().messages):
            return False
        return policy.worked(self.generation) or self.size - self.overhead > self.limits.budget // 4

    def _output_limit(self) -> int | None:
        """The caller's, unless the window has proved too small for it: some servers count it against the window."""
        limit = self.dialect.output_limit(self.request)
        if not (limit and self._learned_window):
            return limit
        return min(limit, max(LEAST_OUTPUT, self.limits.window - self.size))

    def _work_request(self) -> Json:
        self.log.check_room()
        shown = self.view()
        request = self.compose(shown.messages)
        if limit := self._output_limit():
            request = self.dialect.with_limit(request, limit)
        self.emit(Stepping(tokens=self.size, budget=self.limits.budget, generation=self.generation.number))
        return self.dialect.finish(request, opening=shown.opening, side=False, bridge=self.notice("bridge"))

    def learn(self, overflow: Overflow, tried: int | None = None) -> None:
        """Take the window from an error that names it. Otherwise it is below the size of a note request that failed."""
        window = overflow.window or (None if overflow.in_bytes else tried)
        if window and (overflow.window or window < self.limits.window):
            self.options.windows[self.model] = window
            if not self._still:
                self.configure()

    # Handing off

    def give_up(self, error: SideError) -> None:
        """Record that the view couldn't be shortened, so that the next try waits."""
        self.log_side(Side(phase=error.phase, error=str(error), gave_up=True))
        self.emit(HandoffFailed(message=str(error)))
        if not self.options.listeners:
            self.warn(f"A handoff failed, and will be tried again. {error}")

    def apply(self, edit: Edit) -> None:
        """Commit another strategy's change to the view."""
        edit.id, edit.before = self.log.last_id + 1, self.size
        after = Generation(self.generation.handoff, [*self.generation.entries, edit])
        edit.weight = after.opening_weight + sum(entry.weight for entry in after.messages)
        self._append([edit])
        self.emit(Shortened(strategy=edit.strategy, entry=self.tip, before=edit.before, after=self.size))

    def snapshot(self) -> "Conversation":
        """This place, for a handoff that is made while the conversation moves on."""
        still = copy.copy(self)
        still.move(self.tip)
        still._still = True
        return still

    async def hand_off(self, reason: Reason, focus: str | None = None) -> HandedOff:
        return self.commit(await self.prepare(reason, focus))

    async def prepare(self, reason: Reason, focus: str | None = None, child: "Conversation | None" = None) -> Handover:
        """The note and the interview. The parent stays as it was. `child` is this place as another model has it."""
        if reason == "requested" and not policy.worked(self.generation):
            raise InputError("There is nothing to hand off yet. Do some work first.")
        size, limits = self.size, self.limits
        self.emit(HandoffStarted(reason=reason, tokens=size, budget=limits.budget, generation=self.generation.number))
        handover = Handover(self, child or self, reason, focus)
        await handover.run(must_succeed=reason in ("overflow", "provider") or size > limits.ceiling)
        return handover

    def commit(self, handover: Handover) -> HandedOff:
        (entry,) = self.log.append(self.tip, [handover.entry()], sync=True, secrets=self.secrets)
        self.move(entry.id)
        event = self.describe(entry)
        self.emit(event)
        if entry.degraded and not self.options.listeners:
            self.warn(f"The child got only what code could carry. {entry.degraded}")
        self.after_handoff()
        return event

    def describe(self, entry: Handoff) -> HandedOff:
        fields = {name: getattr(entry, name) for name in ("generation", "before", "after", "degraded", "loss")}
        return HandedOff(session=self.log.id, entry=entry.id, path=str(self.log.document(entry)), **fields)

    # What it says

    def emit(self, event: Event) -> None:
        self.options.emit(self.log.id, event)

    def warn(self, message: str) -> None:
        self.options.warn(self.log.id, message)

    def notice(self, name: str, **values: Any) -> str:
        return self.options.prompts.say("notices", name, **values)

    def _bill(self, phase: str, usage: Usage | None, model: str) -> None:
        if usage and self.options.listeners:
            cost = self.options.cost(model, usage)
            self.emit(Billed(phase=phase, input=usage.input, cached=usage.cached, output=usage.output, cost=cost))
