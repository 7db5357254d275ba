"""What a cassette does to a run besides its requests. `Writer` keeps what it depends on, and `Player` checks that."""

import asyncio
import copy
import hashlib
import inspect
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence, Sized
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from vcr.errors import CannotOverwriteExistingCassetteException
from vcr.request import Request

from handoff import templates
from handoff.dialects import ROUTES
from handoff.dialects.parts import Json, without
from handoff.engine.conversation import Engine
from handoff.providers.catalog import ModelFacts
from handoff.providers.client import CutShort, Recorder
from handoff.providers.failure import ProviderError, causes
from handoff.replay import settings
from handoff.replay.action import Span
from handoff.replay.content import CallersContent, checksum_differences, checksums
from handoff.replay.difference import CassetteError, Difference
from handoff.replay.file import Cassette, ContextSettings
from handoff.replay.handoffs import HandoffAsRecorded
from handoff.replay.matcher import Matcher
from handoff.replay.request import HttpRequest
from handoff.replay.wording import WatchedPrompts, Wording
from handoff.session.disk.store import FileStore
from handoff.session.entries import Message
from handoff.session.plain import storable, whole
from handoff.session.secrets import Secrets, credentials_in
from handoff.snapshot import Snapshot, Trigger
from handoff.strategies.base import BuiltIn, HandoffStrategy, Upkeep
from handoff.text import line
from handoff.transfer.draft import Draft
from handoff.transfer.model import Model

T = TypeVar("T")

STOPPED = "Stopped."

# All other headers are dropped: a list of the secret ones would never be complete.
_KEPT_HEADERS = ("content-type", "x-handoff-phase", "retry-after", "x-should-retry")


class CassetteInUse(Recorder):
    """What recording and playing share."""

    in_order = True

    def __init__(self, home: Path | None) -> None:
        self.home = home  # where sessions go instead of their usual place
        self.secrets = Secrets()  # those of every conversation on the cassette
        self.requested_handoffs = 0

    def engine(self, engine: Engine) -> Engine:
        """A `Context`'s engine, as it is while this cassette is in use."""
        return self._inserted(engine, engine.strategy)

    def _inserted(self, engine: Engine, maker: BuiltIn) -> Engine:
        """`maker` is the strategy whose `prepare` makes each handoff."""
        sections = [_WatchedSection(section, self) for section in engine.options.sections]
        return replace(
            engine,
            options=replace(engine.options, sections=sections),
            strategy=self._watched(engine, maker),
            store=FileStore(self.home) if self.home else engine.store,
            recorder=self,
        )

    def section_gave(self, name: str, text: str) -> None:
        """One of the caller's sections has been rendered."""

    def long_history(self, messages: Sequence[Message]) -> None:
        """A history that is past the window is about to be handed off."""

    def goes_on(self, engine: Engine, reply: str) -> None:
        """A conversation goes on under this `Context`, from the reply with this checksum."""

    def _watched(self, engine: Engine, maker: BuiltIn) -> BuiltIn:
        """The strategy, made to tell us what no request shows: whose conversation it is, and why it is handed off."""
        strategy = maker if isinstance(engine.strategy, HandoffStrategy) else engine.strategy

        def tell_of(state: Snapshot) -> None:
            replies = (part for entry in reversed(state.messages) if entry.from_model for part in entry.parts)
            if last := next((part for part in replies if part.kind in ("reply", "call")), None):
                # Some servers number their calls, so those of two conversations can have one id.
                task = next((entry.user_texts for entry in state.log.order if type(entry) is Message), ())
                key = self.secrets.mask("\n".join([*task, last.call_id, last.text])).encode(errors="replace")
                self.goes_on(engine, hashlib.sha256(key).hexdigest()[:8])

        async def upkeep(state: Snapshot, model: Model) -> Upkeep:
            tell_of(state)
            return await strategy.upkeep(state, model)

        async def prepare(state: Snapshot, parent: Model, child: Model, trigger: Trigger) -> Draft:
            tell_of(state)
            if trigger.reason == "requested":
                self.requested_handoffs += 1
            if state.tokens > state.limits.ceiling:
                self.long_history(state.messages)
            return await maker.prepare(state, parent, child, trigger)

        # A baseline stays what it is, since its class says which tools an agent gets.
        watched = copy.copy(strategy)
        watched.upkeep = upkeep  # type: ignore[method-assign]
        watched.prepare = prepare  # type: ignore[method-assign]
        return watched

    def hide(self, keys: list[str]) -> None:
        self.secrets.learn(*keys, even_words=True)

    def cleaned(self, request: Any) -> Any:
        """A request as it is stored, and compared."""
        self.secrets.learn(*credentials_in(request.headers))
        url = urlsplit(request.uri)
        uri = f"{url.scheme}://{url.netloc.rpartition('@')[2]}{url.path}"
        return Request(request.method, uri, self.secrets.mask(text_of(request.body)), kept_headers(request.headers))


class _WatchedSection:
    """A section of the caller's. A replay offers it the room that it had then, since the room is ours to change."""

    def __init__(self, section: Any, cassette: CassetteInUse) -> None:
        self.name = section.name
        self._section = section
        self._cassette = cassette

    async def render(self, state: Snapshot, draft: Draft, tokens: int) -> Any:
        text = self._section.render(state, draft, self._cassette.value(f"tokens for {self.name}", lambda: tokens))
        if inspect.isawaitable(text):
            text = await state.report.waiting.finish(text)
        if isinstance(text, str) and text.strip():
            self._cassette.section_gave(line(self.name, 100), whole(text.strip()))
        return text


class Writer(CassetteInUse):
    """Lets everything happen, and keeps it."""

    def __init__(self, cassette: Cassette, home: Path | None) -> None:
        super().__init__(home)
        self.recording = cassette.handoff
        self.exchanges: Sized = ()  # those that vcrpy has kept so far
        self._earlier_exchanges = len(cassette.interactions)
        self._kept: list[tuple[str, int]] = []  # each value's key and index, in the order that they came
        self._stopped_side_request = 0  # the number of the last one that was cancelled

    def engine(self, engine: Engine) -> Engine:
        given, contexts = settings.of_context(engine), self.recording.contexts
        if contexts is not None and given not in contexts:
            contexts.append(given)
        return super().engine(engine)

    def goes_on(self, engine: Engine, reply: str) -> None:
        if contexts := self.recording.contexts:
            index, known = contexts.index(settings.of_context(engine)), self.recording.contexts_after.get(reply, [])
            self.recording.contexts_after[reply] = sorted({*known, index})

    def long_history(self, messages: Sequence[Message]) -> None:
        self.recording.long_histories.append(list(checksums(messages, self.secrets.mask)))

    def value(self, key: str, produce: Callable[[], T]) -> T:
        return self._keep(key, produce())

    async def outcome(self, key: str, produce: Callable[[], Awaitable[T]]) -> T:
        return self._keep(key, await produce())

    def _keep(self, key: str, value: T) -> T:
        values = self.recording.values.setdefault(key, [])
        self._kept.append((key, len(values)))
        values.append(storable(value, []))
        return value

    def facts(self, model: str) -> ModelFacts:
        return self.recording.models.setdefault(model, super().facts(model))

    def began(self, run: Callable[[], Json]) -> Json:
        runs, recipe = self.recording.runs, run()
        last_id = recipe["log"][-1]["id"] if recipe["log"] else 0
        earlier = [old for old in runs if old.get("session") == recipe["session"]]
        if earlier and earlier[-1].get("left_at", last_id) == last_id:
            del recipe["log"]  # the earlier runs make it, since nothing else has added to it
        runs.append(recipe | {"left_at": last_id, "actions": []})
        return runs[-1]

    @contextmanager
    def span(self, action: Json) -> Iterator[None]:
        first_value, earlier_side_requests, span = len(self._kept), self.recording.deadlines, Span(requests=0)
        try:
            yield
        except Exception as error:
            span.ending = str(error) or type(error).__name__
            raise
        except BaseException:
            span.ending = STOPPED
            raise
        finally:
            span.requests = self._earlier_exchanges + len(self.exchanges)
            for key, index in self._kept[first_value:]:
                start, _ = span.values.get(key, (index, index))
                span.values[key] = (start, index + 1)
            span.side_requests = self.recording.deadlines
            span.in_side_request = earlier_side_requests < self._stopped_side_request == span.side_requests
            action["span"] = span.model_dump(mode="json", exclude_defaults=True)

    @contextmanager
    def deadline(self) -> Iterator[None]:
        self.recording.deadlines += 1
        number = self.recording.deadlines
        try:
            yield
        except TimeoutError:
            self.recording.timeouts.append(number)
            raise
        except ProviderError as failure:
            if failure.http is None:  # the connection broke, which leaves no exchange either
                self.recording.timeouts.append(number)
            raise
        except asyncio.CancelledError:
            self.recording.timeouts.append(number)
            self._stopped_side_request = number
            raise


class Player(CassetteInUse):
    """Gives back what was kept, and tells the matcher what the caller has changed."""

    replaying = True

    def __init__(self, path: Path, cassette: Cassette, home: Path, loose: bool) -> None:
        super().__init__(home)
        recording = cassette.handoff
        requests = [read_request(self.cleaned(Request(**old.request.model_dump()))) for old in cassette.interactions]
        self._wording = Wording(recording.templates, self.secrets.mask)
        self._content = CallersContent(requests, self._wording)
        self.matcher = Matcher(path, requests, recording.timeouts, self._wording, self._content, loose)
        self.first_format = recording.format == 1
        self._path = path
        self._cassette = cassette
        self._agents = settings.of_agents(recording.runs)
        self._taken: Counter[str] = Counter()
        self._prompts: dict[templates.Prompts, tuple[templates.Prompts, bool]] = {}
        self._keeps_clips = False

    def engine(self, engine: Engine) -> Engine:
        given = engine.options.prompts
        if given not in self._prompts:
            self._prompts[given] = self._check_settings(engine)
        prompts, known = self._prompts[given]
        maker = HandoffAsRecorded(self.matcher, infers_settings=not known)
        self._keeps_clips |= not isinstance(engine.strategy, HandoffStrategy)
        return self._inserted(replace(engine, options=replace(engine.options, prompts=prompts)), maker)

    def _check_settings(self, engine: Engine) -> tuple[templates.Prompts, bool]:
        """Compare a `Context` with the recorded ones. Gives its templates, and whether the cassette knows of it."""
        today, contexts = settings.of_context(engine), self._cassette.handoff.contexts
        unspecific = ContextSettings(settings=without(today.settings, ["policy"]), templates=today.templates)
        recorded = settings.nearest(contexts or [], today)
        changes = settings.differences(recorded, today) if recorded else []
        if recorded is None or (changes and not settings.differences(recorded, unspecific)):
            # An agent's are in its runs too, with the policy that it has by default. `began` compares that.
            agent = settings.nearest(self._agents, unspecific)
            if agent and not settings.differences(agent, unspecific):
                recorded, changes = agent, []
        for change in changes:
            self.matcher.differs(change)
        if recorded:
            return self._wording.watching(today.templates, recorded.templates), True
        self._content.unrecorded_overrides.append(
            settings.UnrecordedOverrides(today.templates, self._wording.shipped_then)
        )
        return self._wording.watching(today.templates, today.templates), False

    def goes_on(self, engine: Engine, reply: str) -> None:
        """Holds a `Context` to the one that had this conversation, since it may have become like another."""
        recording, today = self._cassette.handoff, settings.of_context(engine)
        indexes = recording.contexts_after.get(reply, [])
        contexts = [context for index, context in enumerate(recording.contexts or []) if index in indexes]
        recorded = settings.nearest(contexts, today)
        if recorded is None:
            return
        if isinstance(engine.options.prompts, WatchedPrompts):
            engine.options.prompts.overrides_then = recorded.templates
        if self._agents:
            del today.settings["policy"]  # `began` compares that
        for change in settings.differences(recorded, today):
            self.matcher.differs(change)

    def began(self, run: Callable[[], Json]) -> None:
        started = run()
        same_task = [old for old in self._cassette.handoff.runs if old.get("task") == started["task"]]
        for today in settings.of_agents([started]):
            if recorded := settings.nearest(settings.of_agents(same_task) or self._agents, today):
                for change in settings.differences(recorded, today):
                    self.matcher.differs(change)

    @contextmanager
    def within(self, span: Span | None) -> Iterator[None]:
        """Around an action, which is given only the requests and the values that it had in the recording."""
        if span:
            for key, (start, _) in span.values.items():
                self._taken[key] = start
        outer, self.matcher.span = self.matcher.span, span
        try:
            yield
        finally:
            self.matcher.span = outer

    def section_gave(self, name: str, text: str) -> None:
        self._content.add_section(name, text)

    def long_history(self, messages: Sequence[Message]) -> None:
        if recorded := self._cassette.handoff.long_histories:
            today = checksums(messages, lambda text: self._wording.as_recorded(self.secrets.mask(text)))
            for difference in checksum_differences(recorded, today):
                self.matcher.differs(difference)

    def built_in_tools(self, names: Iterable[str]) -> None:
        self._content.built_in_tools.update(names)

    def clips(self, entry: Message) -> dict[int, str] | None:
        """The recorded ones, for a baseline or a caller's strategy, which act on sizes that have to stay the same."""
        if not self._keeps_clips:
            return entry.clips
        clips = dict(entry.clips or {})
        texts = [part.text for part in entry.parts if part.kind in ("user", "result")]
        for ordinal, text in enumerate(texts):
            forms = [form for form in self._texts.get(len(text), ()) if self._wording.same_but_for_clips(form, text)]
            if text in forms:
                clips.pop(ordinal, None)
            elif forms:
                clips[ordinal] = max(forms, key=len)
        return clips or None

    @cached_property
    def _texts(self) -> dict[int, list[str]]:
        """The texts of the recording, by the length that each had before it was clipped."""
        found: dict[int, list[str]] = {}
        for text in sorted({part.text for request in self.matcher.requests for part in request.parts}):
            found.setdefault(self._wording.whole_length(text), []).append(text)
        return found

    def finish(self) -> None:
        """Raises `CassetteError` if the run has left something out."""
        recorded = self._cassette.handoff.requested_handoffs
        if recorded not in (None, self.requested_handoffs) and not self.matcher.unplayed():
            self.matcher.differs(
                Difference("the handoffs that you ask for", str(recorded), str(self.requested_handoffs))
            )
        self.matcher.finish()

    def value(self, key: str, produce: Callable[[], T]) -> T:
        # Another release may have had no need of it.
        missing = self._taken[key] >= len(self._cassette.handoff.values.get(key, []))
        value: T = produce() if missing else self._take(key)
        return value

    async def outcome(self, key: str, produce: Callable[[], Awaitable[T]]) -> T:
        span = self.matcher.span
        if span and span.ending:
            _, end = span.values.get(key, (0, 0))
            if self._taken[key] >= end:
                raise CutShort
        result: T = self._take(key)
        return result

    def _take(self, key: str) -> Any:
        kept = self._cassette.handoff.values.get(key, [])
        if self._taken[key] >= len(kept):
            raise CassetteError(f"{self._path} holds nothing for {key}. Record it again.")
        self._taken[key] += 1
        return kept[self._taken[key] - 1]

    @contextmanager
    def deadline(self) -> Iterator[None]:
        if self.matcher.times_out():
            if self.matcher.was_stopped_here():
                raise CutShort
            raise TimeoutError
        yield

    def facts(self, model: str) -> ModelFacts:
        return self._cassette.handoff.models.get(model) or super().facts(model)

    def base_url(self, dialect: str) -> str:
        uris = (interaction.request.uri for interaction in self._cassette.interactions)
        route = ROUTES[dialect]
        return next((uri.removesuffix(route) for uri in uris if uri.endswith(route)), "http://localhost")

    def explain(self, error: Exception) -> None:
        chain = list(causes(error))
        for cause in chain:
            if isinstance(cause, CassetteError) and cause is not error:
                raise cause from None  # a framework's SDK has wrapped it as a connection error
        for cause in chain:
            if isinstance(cause, CannotOverwriteExistingCassetteException):
                if self.matcher.is_cut_short:
                    raise CutShort from None
                raise self.matcher.mismatch(read_request(self.cleaned(cause.failed_request))) from None


def read_request(request: Any) -> HttpRequest:
    phase = request.headers.get("x-handoff-phase") or "work"
    return HttpRequest(request.method, request.path, phase, text_of(request.body))


def kept_headers(headers: Any) -> dict[str, Any]:
    return {name.lower(): value for name, value in headers.items() if name.lower() in _KEPT_HEADERS}


def text_of(body: bytes | str | None) -> str:
    return body.decode(errors="replace") if isinstance(body, bytes) else body or ""
