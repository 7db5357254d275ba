import copy
import functools
import inspect
import sqlite3
from concurrent.futures import ThreadPoolExecutor

import anthropic
import anyio
import openai
import pytest

from handoff import Context, HandoffError, Session
from handoff.callers.finder import Finder
from handoff.errors import HandoffWarning
from tests.stage import NOTE, Caller, Fail, Say, client_create, prose
from tests.stage.caller import long_chat

OVERLOADED = {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("is_async", [False, True])
def test_every_kind_of_caller_gets_what_the_sdk_gives(dialect, provider, is_async, stream):
    bare = client_create(provider, dialect, is_async)
    create = Context(4_000).wrap(bare)
    request = long_chat(Caller(dialect, None, stream=stream)).request()
    untouched = copy.deepcopy(request)

    async def shapes(function):
        got = await function(**request) if is_async else function(**request)
        if not stream:
            return [type(got)]
        return [got.__class__, *([type(each) async for each in got] if is_async else map(type, got))]

    async def both():
        return await shapes(create), await shapes(bare)

    ours, theirs = anyio.run(both)
    assert ours == theirs
    assert request == untouched
    assert inspect.iscoroutinefunction(create) == is_async
    assert provider.phases == ["note", "ask", "answer", "work", "work"]
    assert {bool(each.body.get("stream")) for each in provider.requests} == {stream}
    assert provider.work[0].text.endswith("Last question.\n</user_message>")
    assert provider.work[0].text.count("Last question.") == 1
    assert "Done." in Session(Session.ids()[0]).recall("Done")


def test_a_restarted_process_finds_its_handoffs(dialect, busy, wrapped, provider, events):
    first = wrapped(dialect).tell("Start.").work_until(lambda: len(events.of("handoff")) == 2)
    second = wrapped(dialect)
    second.history = first.history
    second.send()
    assert len(provider.of("note")) == 2
    assert provider.work[-1].extends(provider.work[-2])


def test_a_request_that_is_repeated_after_a_failure_is_handed_off_once(model, wrapped, provider):
    model.moves[None] = [Fail(500)]
    caller = long_chat(wrapped())
    with pytest.raises(anthropic.InternalServerError):
        caller.send()
    caller.send()
    assert len(provider.of("note")) == 1
    assert provider.work[0].raw == provider.work[1].raw


def test_the_same_request_from_two_threads_is_handed_off_once(model, wrapped, provider):
    model.usual["note"] = Say(NOTE, delay=0.3)
    caller = long_chat(wrapped())
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: caller.create(**caller.request()), range(3)))
    assert len(provider.of("note")) == 1
    assert len({request.raw for request in provider.work}) == 1


def test_a_request_joins_the_session_that_its_twin_began_while_it_searched(wrapped, provider, monkeypatch):
    caller, search = long_chat(wrapped()), Finder.best

    def overtaken(finder):
        monkeypatch.setattr(Finder, "best", search)
        found = search(finder)
        caller.create(**caller.request())
        return found

    monkeypatch.setattr(Finder, "best", overtaken)
    caller.create(**caller.request())
    assert len(provider.of("note")) == len(Session.ids()) == 1


def test_the_spelling_of_a_history_doesnt_matter(busy, wrapped, provider, events):
    caller = wrapped().tell("Start.").work_until(lambda: events.of("handoff"))
    caller.history[0] = {"role": "user", "content": [{"type": "text", "text": "Start.", "cache_control": None}]}
    caller.history[1] = {
        "role": "assistant",
        "content": [each.model_dump() for each in caller.history[1]["content"][1:]],
    }
    caller.send()
    assert len(provider.of("note")) == 1
    assert not events.warnings


def test_an_edit_in_a_handed_off_part_warns_and_hands_off_afresh(dialect, busy, wrapped, provider, events):
    caller = wrapped(dialect).tell("Start.").work(1).tell("Use tabs.").work_until(lambda: events.of("handoff")).work(2)
    next(each for each in caller.history if each == {"role": "user", "content": "Use tabs."})["content"] = "Use spaces."
    caller.work(2)
    assert "changed in a part that had been handed off" in events.warnings
    assert len(provider.of("note")) == 2
    assert "Use spaces." in provider.work[-1].text
    assert "Use tabs." not in provider.work[-1].text


def test_an_sdk_object_that_is_changed_in_place_is_sent_as_it_now_is(wrapped, provider):
    caller = wrapped("chat").tell("Hello.")
    reply = caller.send().choices[0].message
    caller.tell("More.").send()
    reply.content = "Changed."
    caller.tell("Again.").send()
    assert provider.work[-1].text.startswith("Hello.\nChanged.\nMore.")


def test_a_caller_that_rewords_replies_is_still_metered_by_the_provider(model, wrapped, provider):
    model.moves[None] = [Say("Answer.  ", counted=4_500)]
    caller = wrapped("chat").tell("Hello.")
    caller.send()
    caller.history[-1] = {"role": "assistant", "content": "Answer."}
    caller.tell("More.").send()
    assert "note" in provider.phases


def test_system_messages_come_from_the_current_request(dialect, busy, wrapped, provider, events):
    busy.usual[None] = Say("", [("read", {"path": "a"})])
    caller = wrapped(dialect).tell("Start.").work(1)
    caller.tell("Go on.").history.append({"role": "system", "content": "Early aside."})
    caller.work_until(lambda: events.of("handoff"))
    caller.tell("Go on again.").history.append({"role": "system", "content": "Late aside."})
    caller.system = "A new system prompt."
    caller.send()
    assert provider.work[-1].system == "A new system prompt.\nEarly aside.\nLate aside."
    assert len(provider.of("note")) == 1


def test_a_handoff_can_be_asked_for(dialect, wrapped, provider):
    caller = wrapped(dialect).tell("Plan the trip.")
    caller.send()
    event = caller.create.handoff(**caller.request(), focus="the ferry")
    assert "the ferry" in provider.of("note")[0].text
    assert provider.phases[-1] == "answer"
    assert Session(event.session).handoffs[0].read_text().startswith("# Handoff to generation 2")
    caller.tell("Book it.").send()
    assert "has been answered" in provider.work[-1].text
    assert provider.work[-1].text.endswith("Book it.")


def test_a_handoff_is_refused_while_a_call_is_open(dialect, busy, wrapped):
    caller = wrapped(dialect).tell("Start.")
    caller.send()
    with pytest.raises(HandoffError, match="Add the result"):
        caller.create.handoff(**caller.request())


def test_zero_rounds_is_a_plain_note(wrapped, provider):
    long_chat(wrapped(rounds=0)).send()
    assert provider.phases == ["note", "work"]


@pytest.mark.parametrize(
    ("dialect", "forced"),
    [
        ("anthropic", {"tool_choice": {"type": "any"}, "stop_sequences": ["#"]}),
        pytest.param(
            "anthropic",
            {"output_config": {"format": {"type": "json_schema", "schema": {}}}},
            marks=pytest.mark.skipif(
                "output_config" not in inspect.signature(anthropic.resources.Messages.create).parameters,
                reason="this SDK has no output_config",
            ),
        ),
        ("chat", {"tool_choice": "required", "stop": ["#"], "response_format": {"type": "json_object"}, "n": 2}),
        (
            "responses",
            {"tool_choice": {"type": "function", "name": "read"}, "text": {"format": {"type": "json_object"}}},
        ),
    ],
)
def test_side_requests_lift_what_forbids_prose_and_say_so(dialect, forced, wrapped, provider, events):
    long_chat(wrapped(dialect, caller=forced)).send()
    assert not any(provider.of("note")[0].body.get(key) for key in forced)
    assert all(provider.work[0].body[key] == value for key, value in forced.items())
    assert "may miss the cache" in events.warnings


def test_side_requests_keep_thinking_and_leave_room_for_it(wrapped, provider):
    thinking = {"type": "enabled", "budget_tokens": 30_000}
    long_chat(wrapped(caller={"thinking": thinking, "max_tokens": 20_000})).send()
    assert provider.of("note")[0].body["thinking"] == thinking
    assert provider.of("note")[0].body["max_tokens"] > 30_000


def test_a_history_that_the_server_holds_passes_through_with_one_warning(provider, home):
    create = Context(1_000).wrap(client_create(provider, "responses"))
    with pytest.warns(HandoffWarning, match="previous_response_id") as caught:
        for _ in range(2):
            create(model="gpt-5", input=prose(3_000), previous_response_id="resp_0")
    assert len(caught) == 1
    assert provider.work[0].body == {"model": "gpt-5", "input": prose(3_000), "previous_response_id": "resp_0"}
    assert not home.exists()


def test_no_handoff_starts_while_a_hosted_tool_is_open(wrapped, provider):
    caller = long_chat(wrapped())
    search = {"type": "server_tool_use", "id": "s1", "name": "web_search", "input": {}}
    caller.history.append(
        {"role": "assistant", "content": [search, {"type": "tool_use", "id": "t1", "name": "read", "input": {}}]}
    )
    caller.open = ["t1"]
    caller.give("text").send()
    assert provider.phases == ["work"]


def test_a_stream_that_fails_before_its_first_content_is_retried(dialect, model, wrapped, provider):
    model.moves[None] = [Fail(200, OVERLOADED)]
    caller = wrapped(dialect).tell("Hello.")
    assert "Overloaded" not in str(list(caller.create(**caller.request(), stream=True)))
    assert len(provider.work) == 2


def test_a_stream_without_a_stop_reason_is_a_failure(dialect, model, wrapped, provider):
    model.moves[None] = [Fail(200, text="Half an ans")]
    caller = wrapped(dialect).tell("Hello.")
    with pytest.raises(HandoffError, match="without a stop reason"):
        list(caller.create(**caller.request(), stream=True))
    assert len(provider.work) == 1
    assert "Half" not in Session(Session.ids()[0]).path.read_text()


def test_an_abandoned_stream_logs_no_reply(dialect, wrapped):
    caller = wrapped(dialect).tell("Hello.")
    with caller.create(**caller.request(), stream=True) as stream:
        next(stream)
        assert stream.response.status_code == 200
    assert "Done." not in Session(Session.ids()[0]).path.read_text()


def test_the_sdks_own_errors_reach_the_caller(model, wrapped):
    model.moves[None] = [Fail(401)]
    with pytest.raises(openai.AuthenticationError):
        wrapped("chat").tell("Hello.").send()


def test_a_server_that_refuses_stream_options_is_asked_without(model, wrapped, provider):
    refusal = Fail(422, {"message": "stream_options: extra inputs are not permitted"})
    model.usual[None] = lambda request: refusal if "stream_options" in request.body else "Fine."
    caller = wrapped("chat").tell("Hello.")
    for _ in range(2):
        assert list(caller.create(**caller.request(), stream=True))
    assert [request.status for request in provider.work] == [422, 200, 200]


def test_a_session_can_be_named_in_three_ways(wrapped, provider):
    caller = wrapped(session="by-wrap").tell("Hello.")
    caller.create(**caller.request())
    caller.create(**caller.request(), session="by-call")
    caller.create(**caller.request(), extra_headers={"X-Handoff-Session": "../By Header"})
    assert len(Session.ids()) == 3
    assert [Session(name).id[:7] for name in ("by-wrap", "by-call", "../By Header")] == [
        "by-wrap",
        "by-call",
        "by-head",
    ]
    assert "x-handoff-session" not in provider.work[-1].headers


def test_a_function_of_ones_own_can_be_wrapped(dialect, provider):
    bare = client_create(provider, dialect)
    for create in (lambda **request: bare(**request), functools.partial(bare, timeout=9)):
        caller = Caller(dialect, Context().wrap(create)).tell("Hello.")
        assert "Done." in str(caller.send())


@pytest.mark.parametrize("same_start", [False, True])
def test_many_conversations_from_threads_dont_mix(dialect, model, provider, same_start):
    model.usual[None] = Say("", [("read", {"path": "a"})])
    context = Context(3_000)
    create = context.wrap(client_create(provider, dialect))

    def converse(number):
        caller = Caller(dialect, create, extra_headers={"x-who": str(number)})
        if same_start:
            caller.tell("Hello.").history.append({"role": "assistant", "content": "Hello."})
        caller.tell(f"I am person{number}.").send()
        caller.give(f"The code is secret{number}.").work(12, tokens=330)
        return context.recall("code")

    with ThreadPoolExecutor(8) as pool:
        recalled = list(pool.map(converse, range(8)))
    for number, found in enumerate(recalled):
        assert [n for n in range(8) if f"secret{n}" in found] == [number]
    for request in provider.requests:
        assert [n for n in range(8) if f"person{n}" in request.text] == [int(request.headers["x-who"])]
    assert {request.headers["x-who"] for request in provider.of("note")} == set("01234567")


def test_many_conversations_from_tasks_dont_mix(busy, provider):
    create = Context(3_000).wrap(client_create(provider, "responses", is_async=True))

    async def converse(number):
        caller = Caller("responses", None, extra_headers={"x-who": str(number)}).tell(f"I am person{number}.")
        for step in range(12):
            caller.hear(await create(**caller.request()))
            caller.give(prose(330, step))

    async def everyone():
        async with anyio.create_task_group() as group:
            for number in range(8):
                group.start_soon(converse, number)

    anyio.run(everyone)
    assert len(provider.of("note")) >= 8
    for request in provider.requests:
        assert [n for n in range(8) if f"person{n}" in request.text] == [int(request.headers["x-who"])]


def test_rewinding_gives_a_caller_its_parent_back(dialect, busy, wrapped, provider, events):
    caller = wrapped(dialect).tell("Start.").work_until(lambda: events.of("handoff"))
    Session(Session.ids()[0]).rewind(before_handoff=1)
    caller.send()
    assert provider.work[-1].extends(provider.work[-3])


@pytest.mark.parametrize(
    "settings",
    [
        {"budget": 0},
        {"budget": 999},
        {"budget": "60k"},
        {"budget": 9_000, "window": 8_000},
        {"rounds": -1},
        {"timeout": 0},
    ],
)
def test_settings_that_cant_work_are_refused(settings):
    with pytest.raises(ValueError, match=next(iter(settings))):
        Context(**settings)


def test_a_message_past_the_limits_is_refused_before_any_request(wrapped, provider):
    deep = []
    for _ in range(5_000):
        deep = [deep]
    with pytest.raises(HandoffError, match="nested more than 100"):
        wrapped().tell(deep).send()
    with pytest.raises(HandoffError, match="limit of 64 MiB"):
        wrapped().tell("x" * (65 << 20)).send()
    assert not provider.requests


def test_half_a_surrogate_pair_never_reaches_the_provider(wrapped, provider):
    wrapped().tell("broken \ud83d here").send()
    assert provider.work[0].text == "broken \ufffd here"


@pytest.mark.parametrize("takes_timeout", [False, True])
def test_a_function_that_uses_an_object_of_its_thread_is_handed_off(dialect, provider, takes_timeout):
    bare, database = client_create(provider, dialect), sqlite3.connect(":memory:")
    database.execute("CREATE TABLE calls (model)")

    def create(**request):
        response = bare(**request) if takes_timeout else bare(**request, timeout=30)
        database.execute("INSERT INTO calls VALUES (?)", [request["model"]])
        return response

    long_chat(Caller(dialect, Context(4_000).wrap(create, dialect=dialect))).send()
    assert provider.phases == ["note", "ask", "answer", "work"]
    assert database.execute("SELECT count(*) FROM calls").fetchone() == (4,)
    database.close()


def test_such_a_function_still_has_the_time_limit(model, provider, events):
    model.moves["note"] = [Say(NOTE, delay=600)]
    bare = client_create(provider, "chat")
    create = Context(4_000, timeout=0.2, on_event=events.append).wrap(lambda **request: bare(**request))
    long_chat(Caller("chat", create)).send()
    assert "No reply came within 0.2 seconds" in events.of("handoff_failed")[0].message


def test_a_side_reply_is_cut_at_its_limit(model, wrapped, provider, events):
    model.moves["note"] = [" ".join(f"name_{number}" for number in range(40_000))]
    long_chat(wrapped()).send()
    assert "cut at the limit of 100,000 characters" in events.warnings
    assert "name_9000 " in provider.of("answer")[0].text and "name_39999" not in provider.of("answer")[0].text


def test_a_reply_that_cant_be_logged_is_still_returned(model, wrapped, events):
    model.moves[None] = [lambda _: Session(Session.ids()[0]).delete() or "Paid for."]
    assert wrapped().tell("Hello.").send().content[0].text == "Paid for."
    assert "couldn't be logged" in events.warnings
