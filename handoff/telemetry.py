"""OpenTelemetry spans and metrics for handoffs and side requests, in the GenAI conventions.

Without the API package each function does nothing. A step that makes no side request calls none of them.
"""

import json
import logging
import os
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cache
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
_BUCKETS = {"s": [0.01 * 2**power for power in range(16)], "{token}": [4.0**power for power in range(14)]}
_HISTOGRAMS = {
    "gen_ai.client.operation.duration": ("s", "GenAI operation duration."),
    "gen_ai.client.token.usage": ("{token}", "Number of input and output tokens used."),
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


@cache
def _instruments() -> _Instruments | None:
    try:
        return _Instruments()
    except ImportError:
        return None


class Operation:
    """A span that is open, or none. `labels` go on its metrics, so they hold nothing of one conversation."""

    def __init__(self, labels: Attributes) -> None:
        self.labels = labels
        self.span: Span | None = None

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
                instruments.histograms[histogram].record(value, {**self.labels, **(labels or {})})

    def replied(self, prompt: str, reply: Reply, mask: Callable[[str], str]) -> None:
        """Add a side request's reply. `prompt` is what it added to the history, which itself is never recorded."""
        finish = {"end": "tool_call" if reply.calls else "stop", "refusal": "content_filter"}.get(
            reply.stop, reply.stop
        )
        self.set({"gen_ai.response.finish_reasons": [finish]})
        if usage := reply.usage:
            counts = {"input": usage.input, "output": usage.output}
            cached = {"cache_read.input": usage.cached, "cache_write.input": usage.written}
            self.set({f"gen_ai.usage.{kind}_tokens": tokens for kind, tokens in (counts | cached).items()})
            for kind, tokens in counts.items():
                self.record("gen_ai.client.token.usage", tokens, {"gen_ai.token.type": kind})
        if self.span and os.environ.get(CAPTURE_VARIABLE, "").lower() in _CAPTURING:
            self.set({"gen_ai.input.messages": _messages("user", mask(prompt))} if prompt else {})
            self.set({"gen_ai.output.messages": _messages("assistant", mask(reply.text), finish_reason=finish)})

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
    with _operation("handoff", session, labels, "handoff.duration") as operation:
        operation.set({"handoff.context.before": tokens, "handoff.budget": budget})
        yield operation


@contextmanager
def takeover(session: str, model: str, reason: str, trace: "SpanContext | None") -> Iterator[Operation]:
    """Around the commit of a draft. It joins the draft's `trace`, which may have begun steps ago, on another thread."""
    labels = {"gen_ai.request.model": model, "handoff.reason": reason}
    with _operation("handoff takeover", session, labels, parent=trace) as operation:
        yield operation


@contextmanager
def side_request(session: str, phase: str, dialect: Dialect, request: Json) -> Iterator[Operation]:
    """Around one side request, with its retries."""
    model = str(request.get("model", ""))
    labels = {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": _PROVIDERS[dialect.name],
        "gen_ai.request.model": model,
        "handoff.phase": phase,
    }
    with _operation(f"chat {model}", session, labels, "gen_ai.client.operation.duration", kind="CLIENT") as operation:
        if limit := dialect.output_limit(request):
            operation.set({"gen_ai.request.max_tokens": limit})
        yield operation


@contextmanager
def _operation(
    name: str,
    session: str,
    labels: Attributes,
    duration: str | None = None,
    kind: str = "INTERNAL",
    parent: "SpanContext | None" = None,
) -> Iterator[Operation]:
    """The span is the current one inside the block. An error gives only its type, since a message may quote text."""
    operation, ending, began = Operation(labels), ExitStack(), time.perf_counter()
    with _harmless():
        if instruments := _instruments():
            from opentelemetry import trace

            current = trace.get_current_span().get_span_context()
            operation.span = ending.enter_context(
                instruments.tracer.start_as_current_span(
                    name,
                    trace.set_span_in_context(trace.NonRecordingSpan(parent)) if parent else None,
                    trace.SpanKind[kind],
                    {**labels, "gen_ai.conversation.id": session},
                    [trace.Link(current)] if parent and current.is_valid else None,
                )
            )
    outcome: Attributes = {}
    try:
        yield operation
    except Exception as error:
        outcome = {"error.type": _error_type(error)}
        if operation.span:
            operation.span.set_status(trace.Status(trace.StatusCode.ERROR))
        raise
    except BaseException:
        outcome = {"handoff.cancelled": True}
        raise
    finally:
        operation.set(outcome)
        if duration:
            operation.record(duration, time.perf_counter() - began, outcome)
        with _harmless():
            ending.close()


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


def _messages(role: str, text: str, **more: str) -> str:
    return json.dumps([{"role": role, "parts": [{"type": "text", "content": text}], **more}])
