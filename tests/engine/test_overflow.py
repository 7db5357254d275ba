import json

import anthropic
import pytest

from handoff import Session
from tests.stage import Fail, Say, prose

TOO_LONG = {"error": {"code": "context_length_exceeded", "message": "Too much."}}


def test_an_overflow_teaches_the_window_and_the_caller_sees_only_the_answer(dialect, busy, wrapped, provider, events):
    provider.window = 6_000
    caller = wrapped(dialect, budget=None).tell("Start.").work(40)
    assert [request.status for request in provider.work].count(400) == 1
    assert [event.reason for event in events.of("handoff_started")][:2] == ["overflow", "budget"]
    restarted = wrapped(dialect, budget=None)
    restarted.history = caller.history
    restarted.work(20)
    assert [request.status for request in provider.work].count(400) == 1


def test_a_window_that_no_error_names_is_found_by_trying(busy, wrapped, provider, events):
    for phase, usual in list(busy.usual.items()):
        busy.usual[phase] = lambda request, usual=usual: (
            Fail(400, TOO_LONG) if request.tokens > 6_000 else usual(request) if callable(usual) else usual
        )
    wrapped("responses", budget=None).tell("Start.").work(50)
    assert [request.status for request in provider.work].count(400) == 1
    assert not any(event.degraded for event in events.of("handoff"))


@pytest.mark.parametrize(
    ("dialect", "event"),
    [
        ("anthropic", {"type": "error", "error": {"message": "prompt is too long"}}),
        ("chat", TOO_LONG),
        ("responses", {"type": "response.failed", "response": {"status": "failed", **TOO_LONG}}),
    ],
)
def test_an_overflow_inside_a_stream_is_recovered_too(dialect, event, model, wrapped, events):
    model.moves[None] = ["Hello.", Fail(200, event)]
    caller = wrapped(dialect).tell("Hello.")
    caller.send()
    seen = [each.to_dict() for each in caller.create(**caller.tell("More.").request(), stream=True)]
    assert "too" not in json.dumps(seen).lower().replace("tool", "")
    assert len(events.of("handoff")) == 1


def test_an_overflow_that_comes_with_status_200_is_recovered(model, wrapped, events):
    model.moves[None] = ["Hello.", Fail(200, TOO_LONG)]
    caller = wrapped("chat").tell("Hello.")
    caller.send()
    assert caller.tell("More.").send().choices[0].message.content == "Done."
    assert len(events.of("handoff")) == 1


def test_an_overflow_is_retried_only_once(model, wrapped, provider):
    model.moves[None], model.usual[None] = [Say("Hello.")], Fail(400, TOO_LONG)
    caller = wrapped().tell("Hello.")
    caller.send()
    with pytest.raises(anthropic.BadRequestError):
        caller.tell("More.").send()
    assert len(provider.work) == 3


def test_a_system_prompt_past_the_window_is_the_callers_error(wrapped, provider):
    provider.window = 5_000
    with pytest.raises(anthropic.BadRequestError, match="too long"):
        wrapped(caller={"system": prose(6_000)}).tell("Hello.").send()
    assert not Session(Session.ids()[0]).handoffs


def test_an_output_limit_that_the_window_cant_hold_is_lowered(model, wrapped, provider):
    full = {"error": {"message": "This model's maximum context length is 9000 tokens. You asked for more."}}
    model.usual[None] = lambda request: (
        Fail(400, full) if request.tokens + request.body["max_tokens"] > 9_000 else "Fine."
    )
    caller = wrapped("chat", caller={"max_tokens": 20_000}).tell("Hello.")
    assert caller.send().choices[0].message.content == "Fine."
    assert provider.phases == ["work", "work"]
