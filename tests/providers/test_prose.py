"""Requests whose reply is something other than the model's own text."""

import pytest

from handoff import Session
from handoff.providers.bill import Bill
from tests.stage import Say, prose

PREWARM = {"extra_body": {"prompt_cache_options": {"prewarm": True}}}


@pytest.mark.parametrize(
    ("dialect", "fields", "kept"),
    [
        (
            "responses",
            {"prompt_cache_options": {"prewarm": True, "ttl": "12h"}},
            {"prompt_cache_options": {"ttl": "12h"}},
        ),
        ("responses", {"generate": False, "text": {"format": {"type": "json_object"}}}, {"text": {}}),
        ("chat", {"modalities": ["text", "audio"], "audio": {"voice": "ash"}, "top_k": 3}, {"top_k": 3}),
        ("chat", {"guided_choice": ["yes", "no"], "grammar": "root", "function_call": {"name": "read"}}, {}),
        ("chat", {"continue_final_message": True, "add_generation_prompt": False, "stop": ["#"]}, {}),
        (
            "anthropic",
            {"fallback_credit_token": "t", "output_config": {"format": {"type": "json_schema"}}},
            {"output_config": {}},
        ),
    ],
)
def test_such_fields_reach_the_provider_in_a_work_request_and_in_no_side_request(
    dialect, fields, kept, wrapped, busy, provider
):
    wrapped(dialect, caller={"extra_body": fields}).tell("Go.").work_until(lambda: provider.of("note"))
    assert provider.work[-1].body.items() >= fields.items()
    for request in (request for request in provider.requests if request.phase):
        assert {key: request.body[key] for key in fields if key in request.body} == kept


def test_a_request_for_the_providers_own_compaction_passes_through(wrapped, provider, events):
    caller = wrapped().tell(prose(3_000))
    caller.history.append({"role": "assistant", "content": prose(3_000)})
    caller.tell("More.").send(extra_body={"compaction": {"type": "summarize"}})
    assert provider.phases == ["work"] and provider.work[0].turns == caller.history[:-1]
    assert "`compaction`" in events.warnings and not Session.ids()


@pytest.mark.parametrize(("dialect", "warming"), [("responses", PREWARM), ("anthropic", {"max_tokens": 0})])
def test_warming_the_cache_warms_what_is_sent_next_and_adds_no_reply(dialect, warming, wrapped, busy, provider, events):
    caller = wrapped(dialect).tell("Go.")
    for _ in range(12):
        busy.moves[None] = [Say("")]
        caller.create(**caller.request() | warming)
        caller.work(1)
        assert provider.requests[-1].extends(provider.requests[-2])
    (session,) = Session.ids()
    log = Session(session).log
    assert len(events.of("handoff")) == len(log.handoffs(log.head)) > 0
    assert all(entry.parts for entry in log.order if entry.type == "message")
    assert Bill().add_entries(log, log.order).total == pytest.approx(sum(event.cost for event in events.of("usage")))
