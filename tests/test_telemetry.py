"""OpenTelemetry spans and metrics, as the real SDK receives them."""

import asyncio
import json
import os
import subprocess
import sys
import threading
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from opentelemetry import metrics, trace
from opentelemetry.sdk import metrics as sdk_metrics
from opentelemetry.sdk.metrics import Histogram, MeterProvider
from opentelemetry.sdk.metrics.export import AggregationTemporality, InMemoryMetricReader
from opentelemetry.sdk.trace import SpanProcessor, TracerProvider

from handoff import Context
from tests.stage import ANSWER, CORRECTION, NOTE, READ_BACK, Caller, Fail, Say, client_create
from tests.stage.caller import long_chat
from tests.stage.plugin import REPLIES, Plugin
from tests.stage.servers import until

CAPTURE = "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"
INFERENCE = "gen_ai.client.inference"
KEY = "sk-test-0123456789abcdef"
tracer = trace.get_tracer("program")


class Collector(SpanProcessor):
    def __init__(self):
        self.reader = InMemoryMetricReader(
            dict.fromkeys((Histogram, sdk_metrics.Counter), AggregationTemporality.DELTA)
        )
        self.spans = None  # the providers are global, so it keeps nothing of other files' tests
        self.broken = None

    def on_start(self, span, parent_context=None):
        if self.broken == "start" and span.instrumentation_scope.name == "handoff":
            raise RuntimeError("the collector is down")

    def on_end(self, span):
        if self.broken == "end" and span.instrumentation_scope.name == "handoff":
            raise RuntimeError("the collector is down")
        if self.spans is not None and span.instrumentation_scope.name in ("handoff", "program"):  # not the SDKs' own
            self.spans.append(span)

    def named(self, name):
        return [span for span in self.spans if span.name == name]

    def under(self, parent):
        return [span for span in self.spans if span.parent and span.parent.span_id == parent.context.span_id]

    def points(self):
        """Those since the last call, by metric."""
        found, data = defaultdict(list), self.reader.get_metrics_data()
        for scope in data.resource_metrics[0].scope_metrics if data else ():
            for metric in scope.metrics:
                found[metric.name] += metric.data.data_points
        return found


@pytest.fixture(scope="session")
def collector():
    made, spans = Collector(), TracerProvider()
    spans.add_span_processor(made)
    trace.set_tracer_provider(spans)
    metrics.set_meter_provider(MeterProvider([made.reader]))
    return made


@pytest.fixture
def seen(collector, monkeypatch):
    monkeypatch.delenv(CAPTURE, raising=False)
    collector.points()
    collector.spans = []
    yield collector
    collector.spans = collector.broken = None


def by_phase(points, field):
    return {point.attributes["handoff.phase"]: getattr(point, field) for point in points}


def phases(spans):
    return [span.attributes.get("handoff.phase", span.name) for span in spans]


def test_a_handoffs_span_counts_the_corrections_and_has_none_of_their_text(seen, wrapped, model):
    model.moves |= {"ask": [READ_BACK], "answer": [f"## Corrections\n- {CORRECTION}"]}
    long_chat(wrapped()).send()
    assert [span.attributes["handoff.corrections"] for span in seen.named("handoff")] == [1]
    assert not any("first part" in str(dict(span.attributes)) for span in seen.spans)


def test_a_handoff_is_one_tree_with_the_providers_counts(dialect, seen, wrapped, provider, events):
    with tracer.start_as_current_span("turn") as turn:
        long_chat(wrapped(dialect)).send()
        assert trace.get_current_span() is turn
    (handoff,), (event,) = seen.under(seen.named("turn")[0]), events.of("handoff")
    *requests, takeover = seen.under(handoff)
    assert phases([handoff, *requests, takeover]) == ["handoff", "note", "ask", "answer", "handoff takeover"]
    for span, sent in zip(requests, provider.requests, strict=False):
        assert (span.name, span.kind) == (f"chat {sent.body['model']}", trace.SpanKind.CLIENT)
        expected = {
            "gen_ai.operation.name": "chat",
            "gen_ai.provider.name": "anthropic" if dialect == "anthropic" else "openai",
            "gen_ai.conversation.id": event.session,
            "gen_ai.usage.input_tokens": sent.tokens,
            "gen_ai.usage.cache_read.input_tokens": sent.cached,
            "gen_ai.usage.output_tokens": sent.output,
            "gen_ai.response.finish_reasons": ("stop",),
        }
        assert {name: span.attributes[name] for name in expected} == expected
    assert (handoff.attributes["handoff.reason"], handoff.attributes["handoff.rounds"]) == ("budget", 1)
    assert takeover.attributes["handoff.context.after"] == event.after

    points = seen.points()
    sizes = {request.phase: request.tokens for request in provider.requests if request.phase}
    hits = {request.phase: request.cached for request in provider.requests if request.phase and request.cached}
    assert by_phase(points[f"{INFERENCE}.operation.input_tokens"], "sum") == sizes
    assert by_phase(points[f"{INFERENCE}.usage.input_tokens"], "value") == sizes
    assert by_phase(points[f"{INFERENCE}.usage.cache_read.input_tokens"], "value") == hits
    assert points[f"{INFERENCE}.usage.output_tokens"][0].attributes["gen_ai.token.modality"] == "unknown"
    assert all(name.startswith((INFERENCE, "handoff.")) for name in points)
    assert [span.attributes.get("gen_ai.conversation.compacted") for span in requests] == [None, True, None]
    assert [each.count for each in points[f"{INFERENCE}.duration"] + points["handoff.duration"]] == [1] * 4
    assert [points[f"handoff.context.{when}"][0].sum for when in ("before", "after")] == [event.before, event.after]
    assert event.session not in str(points)


def test_an_ordinary_step_emits_nothing(seen, busy, wrapped):
    wrapped().tell("Start.").work(3, tokens=10)
    assert not seen.spans and not seen.points()


def test_a_failure_gives_its_type_and_no_span_holds_text(seen, model, wrapped, events):
    model.moves["answer"] = [Fail(400, {"error": {"message": "You said: the vault is open"}})]
    long_chat(wrapped().tell("Note that the vault is open.")).send()
    assert "vault" in events.of("handoff_failed")[0].message
    failed = [span for span in seen.spans if span.status.status_code is trace.StatusCode.ERROR]
    assert phases(failed) == ["answer", "handoff"] and {each.attributes["error.type"] for each in failed} == {"400"}
    assert not seen.named("handoff takeover")
    points = seen.points()
    assert [each.attributes["error.type"] for each in points["handoff.duration"]] == ["400"]
    failures = [point for point in points[f"{INFERENCE}.operation.input_tokens"] if "error.type" in point.attributes]
    assert by_phase(failures, "sum") == {"answer": 0}
    told = "".join(span.to_json() for span in seen.spans) + str(points)
    assert not any(text in told for text in ("vault", "Finish the task", "never check", "Be brief"))


def test_text_is_recorded_when_it_is_asked_for_and_keys_are_masked(seen, model, wrapped, monkeypatch):
    monkeypatch.setenv(CAPTURE, "SPAN_ONLY")
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    model.usual["note"] = f"{NOTE} Use {KEY}."
    long_chat(wrapped()).send()
    note, _, answer, _ = seen.under(seen.named("handoff")[0])
    recorded = answer.attributes["gen_ai.output.messages"]
    as_json = recorded if isinstance(recorded, str) else json.dumps(recorded)  # an older API takes no structure
    assert json.loads(as_json) == [{"role": "assistant", "parts": [{"type": "text", "content": ANSWER}]}]
    assert "never check" in str(answer.attributes["gen_ai.input.messages"])
    assert "Finish the task" in note.to_json() and KEY not in note.to_json()


@pytest.mark.parametrize("is_async", [False, True])
def test_handoffs_at_the_same_time_keep_to_their_own_traces(seen, model, provider, is_async):
    names, together = ["one", "two", "three"], threading.Barrier(3)
    model.usual["note"] = lambda _: (together.wait(60), NOTE)[1]
    context, bare = Context(4_000), client_create(provider, "chat", is_async)

    def send(name):
        return context.wrap(bare, session=name)(**long_chat(Caller("chat", None)).request())

    def in_thread(name):
        with tracer.start_as_current_span(name):
            send(name)

    async def in_task(name):
        with tracer.start_as_current_span(name):
            await send(name)

    async def in_tasks():
        await asyncio.gather(*map(in_task, names))

    with ThreadPoolExecutor(3) as pool:
        asyncio.run(in_tasks()) if is_async else list(pool.map(in_thread, names))
    for name in names:
        (handoff,) = seen.under(seen.named(name)[0])
        assert phases(seen.under(handoff)) == ["note", "ask", "answer", "handoff takeover"]
        assert {span.attributes["gen_ai.conversation.id"] for span in (handoff, *seen.under(handoff))} == {name}


def test_a_background_handoff_stays_in_the_trace_that_began_it(seen, busy, wrapped, provider, events):
    released = threading.Event()
    busy.usual["note"] = lambda _: (released.wait(60), NOTE)[1]
    caller = wrapped(budget=8_000, background=True).tell("Start.")

    def turn(name):
        with tracer.start_as_current_span(name):
            caller.work(1)
        return seen.named(name)[-1]

    while not events.of("step") or events.of("step")[-1].tokens < 6_100:
        turn("before")
    until(lambda: provider.of("note"))
    meanwhile = turn("meanwhile")
    released.set()
    (handoff,) = until(lambda: seen.named("handoff"))
    while not events.of("handoff"):
        last = turn("after")
    assert any(handoff in seen.under(each) for each in seen.named("before")) and not seen.under(meanwhile)
    assert phases(seen.under(handoff)) == ["note", "ask", "answer", "handoff takeover"]
    assert [link.context.span_id for link in seen.named("handoff takeover")[0].links] == [last.context.span_id]


def test_a_cancelled_handoff_ends_its_spans_and_is_no_error(seen, model, provider):
    model.usual["note"] = Say(NOTE, delay=60)
    create = Context(4_000).wrap(client_create(provider, "chat", is_async=True))

    async def cancel():
        task = asyncio.ensure_future(create(**long_chat(Caller("chat", None)).request()))
        await asyncio.to_thread(until, lambda: provider.of("note"))
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task

    asyncio.run(cancel())
    assert phases(seen.spans) == ["note", "handoff"]
    assert all(span.attributes["handoff.cancelled"] and span.status.is_ok for span in seen.spans)


@pytest.mark.parametrize("broken", ["start", "end"])
def test_a_processor_that_raises_loses_no_handoff(seen, wrapped, provider, events, caplog, broken):
    seen.broken = broken
    assert long_chat(wrapped()).send().content[0].text == "Done."
    assert Counter(provider.phases) == dict.fromkeys(("note", "ask", "answer", "work"), 1) and events.of("handoff")
    assert "the collector is down" in caplog.text and not trace.get_current_span().is_recording()


WITHOUT = """
import sys
sys.modules["opentelemetry"] = None  # as if it weren't installed
import handoff

def create(**request):
    message = {"role": "assistant", "content": sys.argv[1]}
    return {"choices": [{"message": message, "finish_reason": "stop"}]}

history = [{"role": role, "content": "Hello."} for role in ("user", "assistant", "user")]
print(handoff.Context(rounds=0).wrap(create, dialect="chat").handoff(model="gpt-5", messages=history).generation)
"""


def test_a_handoff_needs_no_opentelemetry():
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parent.parent)}
    done = subprocess.run([sys.executable, "-c", WITHOUT, NOTE], capture_output=True, text=True, env=environment)
    assert (done.stdout, done.stderr) == ("2\n", "")


def test_a_plugins_runs_give_one_trace_with_the_times_at_which_the_agent_was_asked(seen, cli, folder):
    plugin = Plugin(cli, folder / "one.jsonl").turn("Use tabs.")
    said = plugin.tell(compact={"session": "one", "transcript": str(plugin.path)})
    said["state"]["progress"]["began"] -= 60  # the note takes a minute
    for reply in REPLIES:
        assert seen.spans == []
        said = plugin.tell(state=said["state"], reply=reply | {"usage": {"input": 100, "output": 7}})

    (handoff,) = seen.named("handoff")
    note, *others = seen.under(handoff)
    assert phases([note, *others]) == ["note", "ask", "answer", "handoff takeover"] and len(seen.spans) == 5
    assert note.attributes["gen_ai.provider.name"] == "pi" and "gen_ai.request.max_tokens" not in note.attributes
    assert handoff.start_time <= note.start_time <= note.end_time - 60e9 and note.end_time <= others[0].start_time
    points = seen.points()
    assert by_phase(points[f"{INFERENCE}.usage.output_tokens"], "value") == {"note": 7, "ask": 7, "answer": 7}
    assert points["handoff.duration"][0].count == 1
