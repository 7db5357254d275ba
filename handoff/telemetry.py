"""OpenTelemetry spans and metrics for handoffs and side requests, in the GenAI conventions 0.1.0.

Without the API package each function does nothing. A step that makes no side request calls none of them.
"""

import json
import logging
import os
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from handoff.dialects.base import Dialect
from handoff.dialects.parts import Json, Reply
from handoff.session.entries import Handoff

if TYPE_CHECKING:
    from opentelemetry.metrics import Histogram
    from opentelemetry.trace import Span, SpanContext

Attributes = Mapping[str, Any]

CAPTURE_VARIABLE = "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"
_CAPTURING = ("true", "span_only", "span_and_event")
_PROVIDERS = {"anthropic": "anthropic", "chat": "openai", "responses": "openai"}
_FINISH_REASONS = {"end": "stop", "refusal": "content_filter", "unfinished": "error"}
_INFERENCE = "gen_ai.client.inference"
_COUNTERS = {
    "input_tokens": "Input tokens of side requests, those of the cache included.",
    "output_tokens": "Output tokens of side requests, reasoning included.",
    "cache_read.input_tokens": "Input tokens that side requests read from the cache.",
    "cache_write.input_tokens": "Input tokens that side requests wrote to the cache.",
}
_BUCKETS = {"s": [0.01 * 2**power for power in range(16)], "{token}": [4.0**power for power in range(14)]}
_HISTOGRAMS = {
    f"{_INFERENCE}.duration": ("s", "Time that a side request took, with its retries."),
    f"{_INFERENCE}.operation.input_tokens": ("{token}", "Input tokens of one side request."),
    f"{_INFERENCE}.operation.output_tokens": ("{token}", "Output tokens of one side request."),
    "handoff.duration": ("s", "Time to write the note and hold the interview."),
    "handoff.context.before": ("{token}", "The parent's context when the child took over."),
    "handoff.context.after": ("{token}", "The child's context when it took over."),
}
_logger = logging.getLogger("handoff")


class _Instruments:
    """They follow the program's global providers, even those that it sets later."""

    def __init__(self) -> None:
        from opentelemetry import metrics, trace  # slow to import

        self.tracer, meter = trace.get_tracer("handoff"), metrics.get_meter("handoff")
        self.histograms: dict[str, Histogram] = {}
        for name, (unit, text) in _HISTOGRAMS.items():
            try:
                made = meter.create_histogram(name, unit, text, explicit_bucket_boundaries_advisory=_BUCKETS[unit])
            except TypeError:  # another package may have brought an API from before 1.30
                made = meter.create_histogram(name, unit, text)
            self.histograms[name] = made
        self.counters = {
            kind: meter.create_counter(f"{_INFERENCE}.usage.{kind}", "{token}", text)
            for kind, text in _COUNTERS.items()
        }


@cache
def _instruments() -> _Instruments | None:
    try:
        return _Instruments()
    except ImportError:
        return None


@dataclass
class HeldBack:
    """The spans and measurements of a handoff that takes several runs of a program, each from the start.

    Only the run that gets to the end publishes them, with the times at which things first happened.
    """

    earlier_time: float | None  # the Unix time, while this run goes over what an earlier one did
    actions: list[Callable[[], object]] = field(default_factory=list)

    def drop(self) -> None:
        self.actions.clear()


_held_back: ContextVar[HeldBack | None] = ContextVar("held_back", default=None)


@contextmanager
def held_back(earlier_time: float | None) -> Iterator[HeldBack]:
    """Publishes what the block has measured only when it ends, unless that has been dropped."""
    held = HeldBack(earlier_time)
    token = _held_back.set(held)
    try:
        yield held
    finally:
        _held_back.reset(token)
        for action in held.actions:
            _publish(action)


def _publish(action: Callable[[], object]) -> None:
    if held := _held_back.get():
        held.actions.append(action)
        return
    with _harmless():
        action()


def _now() -> int:
    """The Unix time in nanoseconds."""
    held = _held_back.get()
    return int(held.earlier_time * 1e9) if held and held.earlier_time else time.time_ns()


class Operation:
    """A span that is open, or none. `labels` go on its metrics, so they hold nothing of one conversation."""

    def __init__(self, labels: Attributes) -> None:
        self.labels = labels
        self.span: Span | None = None
        self.tokens: dict[str, int] = {}  # of a side request's reply, by kind
        self.outcome: Attributes = {}  # how it failed, if it did

    @property
    def trace(self) -> "SpanContext | None":
        """What a later span needs to name this one as its parent."""
        return self.span.get_span_context() if self.span else None

    def set(self, attributes: Attributes) -> None:
        if self.span:
            self.span.set_attributes(attributes)

    def record(self, histogram: str, value: float, labels: Attributes | None = None) -> None:
        with _harmless():
            if instruments := _instruments():
                _publish(partial(instruments.histograms[histogram].record, value, {**self.labels, **(labels or {})}))

    def replied(self, prompt: str, reply: Reply, mask: Callable[[str], str]) -> None:
        """Add a side request's reply. `prompt` is what it added to the history, which itself is never recorded."""
        finish = "tool_call" if reply.calls and reply.stop == "end" else _FINISH_REASONS.get(reply.stop, reply.stop)
        self.set({"gen_ai.response.finish_reasons": [finish]})
        if usage := reply.usage:
            self.tokens = {
                "input_tokens": sum(step.input for step in usage.steps),
                "output_tokens": sum(step.output for step in usage.steps),
                "cache_read.input_tokens": sum(step.cached for step in usage.steps),
                "cache_write.input_tokens": sum(step.written for step in usage.steps),
            }
            self.set({f"gen_ai.usage.{kind}": tokens for kind, tokens in self.tokens.items()})
        if self.span and os.environ.get(CAPTURE_VARIABLE, "").lower() in _CAPTURING:
            self.set({"gen_ai.input.messages": _messages("user", mask(prompt))} if prompt else {})
            self.set({"gen_ai.output.messages": _messages("assistant", mask(reply.text))})

    def record_tokens(self) -> None:
        """The histograms cover every request, with 0 for one that failed. The counters take only what was spent."""
        for kind in ("input_tokens", "output_tokens"):
            self.record(f"{_INFERENCE}.operation.{kind}", self.tokens.get(kind, 0), self.outcome)
        with _harmless():
            for kind, tokens in self.tokens.items():
                if tokens and (instruments := _instruments()):
                    labels = {**self.labels, "gen_ai.token.modality": "unknown"}
                    _publish(partial(instruments.counters[kind].add, tokens, labels))

    def took_over(self, entry: Handoff) -> None:
        degraded = {"handoff.degraded": bool(entry.degraded)}
        sizes = {"handoff.context.before": entry.before, "handoff.context.after": entry.after}
        self.set({**degraded, **sizes, "handoff.generation": entry.generation, "handoff.entry": entry.id})
        for name, tokens in sizes.items():
            self.record(name, tokens, degraded)


@contextmanager
def handoff(session: str, model: str, reason: str, tokens: int, budget: int) -> Iterator[Operation]:
    """Around the making of a draft."""
    labels = {"gen_ai.request.model": model, "handoff.reason": reason}
    with _running(Operation(labels), "handoff", session, "handoff.duration") as operation:
        operation.set({"handoff.context.before": tokens, "handoff.budget": budget})
        yield operation


@contextmanager
def takeover(session: str, model: str, reason: str, trace: "SpanContext | None") -> Iterator[Operation]:
    """Around the commit of a draft. It joins the draft's `trace`, which may have begun steps ago, on another thread."""
    labels = {"gen_ai.request.model": model, "handoff.reason": reason}
    with _running(Operation(labels), "handoff takeover", session, parent=trace) as operation:
        yield operation


@contextmanager
def side_request(session: str, phase: str, dialect: Dialect, request: Json, compacted: bool) -> Iterator[Operation]:
    """Around one side request, with its retries. `compacted` says that its history has been shortened."""
    model = str(request.get("model", ""))
    labels = {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": dialect.agent or _PROVIDERS[dialect.name],
        "gen_ai.request.model": model,
        "handoff.phase": phase,
    }
    operation = Operation(labels)
    try:
        with _running(operation, f"chat {model}", session, f"{_INFERENCE}.duration", kind="CLIENT"):
            if limit := dialect.output_limit(request):
                operation.set({"gen_ai.request.max_tokens": limit})
            if compacted:  # the conventions have it true or absent
                operation.set({"gen_ai.conversation.compacted": True})
            yield operation
    finally:
        operation.record_tokens()


@contextmanager
def _running(
    operation: Operation,
    name: str,
    session: str,
    duration: str | None = None,
    kind: str = "INTERNAL",
    parent: "SpanContext | None" = None,
) -> Iterator[Operation]:
    """The span is the current one inside the block. An error gives only its type, since a message may quote text."""
    ending, began = ExitStack(), _now()
    with _harmless():
        if instruments := _instruments():
            from opentelemetry import trace

            current = trace.get_current_span().get_span_context()
            operation.span = ending.enter_context(
                instruments.tracer.start_as_current_span(
                    name,
                    trace.set_span_in_context(trace.NonRecordingSpan(parent)) if parent else None,
                    trace.SpanKind[kind],
                    {**operation.labels, "gen_ai.conversation.id": session},
                    [trace.Link(current)] if parent and current.is_valid else None,
                    start_time=began,
                    end_on_exit=False,
                )
            )
    try:
        yield operation
    except Exception as error:
        operation.outcome = {"error.type": _error_type(error)}
        if operation.span:
            operation.span.set_status(trace.Status(trace.StatusCode.ERROR))
        raise
    except BaseException:
        operation.outcome = {"handoff.cancelled": True}
        raise
    finally:
        operation.set(operation.outcome)
        ended = max(began, _now())
        if duration:
            operation.record(duration, (ended - began) / 1e9, operation.outcome)
        with _harmless():
            ending.close()
        if operation.span:
            _publish(partial(operation.span.end, ended))


@contextmanager
def _harmless() -> Iterator[None]:
    """A program's own sampler or processor may raise, and a reply that was paid for must not be lost to that."""
    try:
        yield
    except Exception as error:
        _logger.warning("OpenTelemetry raised %s: %s. Work goes on.", type(error).__name__, error)


def _error_type(error: Exception) -> str:
    """The provider's status if it refused, or else the error's class."""
    cause = getattr(error, "failure", None) or error
    status = getattr(cause, "http", None)
    return str(status) if status not in (None, 200) else type(cause).__name__


def _messages(role: str, text: str) -> object:
    """The conventions ask for a structure. An older API would drop one from a span, so it gets JSON."""
    from opentelemetry.util import types

    messages = [{"role": role, "parts": [{"type": "text", "content": text}]}]
    takes_structures = types.AttributeValue is getattr(types, "AnyValue", None)
    return messages if takes_structures else json.dumps(messages)
