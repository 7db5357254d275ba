"""Where real services and clients differ from the plainest reading of their dialect. The rules are in `tests/stage`."""

import anthropic
import anyio
import pytest

from handoff import Agent, Context
from tests.stage import Caller, Say, client_create, prose
from tests.stage.provider import Service
from tests.stage.proxied import proxied
from tests.stage.reading import callable_tools

CLAUDE = "anthropic/claude-sonnet-5.5"
HOUR = {"type": "ephemeral", "ttl": "1h"}


def hand_off(caller, events, times=1):
    """Work until the child has taken a step."""
    caller.work_until(lambda: len(events.of("handoff")) >= times or events.of("handoff_failed"))
    assert not events.of("handoff_failed")
    return caller.work(1)


def refused(provider):
    return [request for request in provider.requests if request.status == 400]


def marks(request):
    return [item.marked for item in request.items if item.marked]


@pytest.fixture
def run(provider, events, folder):
    """The built-in agent, on a model of the test's choosing."""

    def go(name, budget=8_000):
        (folder / "a.txt").write_text(prose(600))
        url = provider.base_url(name.partition(":")[0])
        made = Agent(name, context=Context(budget, on_event=events.append), base_url=url, api_key="none")
        return anyio.run(made.run, "Go.")

    return go


# Models that the price list lacks


@pytest.mark.parametrize(
    ("name", "assumed"),
    [
        ("claude-opus-5-9", True),
        ("us.anthropic.claude-opus-5-9-v1:0", True),
        ("us.anthropic.claude-sonnet-4-6", False),
        ("claude-sonnet-4-6[1m]", False),
    ],
)
def test_a_new_or_renamed_claude_has_its_familys_window_and_prices(name, assumed, wrapped, events):
    wrapped(budget=None, caller={"model": name, "max_tokens": 128_000, "timeout": 60}).tell("Hi.").send()
    assert events.of("step")[0].budget == 160_000 and events.of("usage")[0].cost > 0
    assert ("assumed to have the window (1,000,000 tokens) and the prices of claude-opus" in events.warnings) == assumed


def test_the_window_that_is_assumed_of_a_stranger_is_said_unless_one_is_given(wrapped, events):
    wrapped("chat", None, {"model": "mine"}, window=50_000).tell("Hi.").send()
    assert not events.warnings
    wrapped("chat", None, {"model": "mine"}).tell("Hello.").send()
    assert "mine isn't known, so it is assumed to be 128,000" in events.warnings
    assert events.of("usage")[-1].cost is None


# System messages among the others


def test_a_request_that_ends_in_a_system_message_is_handed_off_from_cache(wrapped, busy, provider, events):
    caller = wrapped().tell("Go.")
    for step in range(14):
        caller.history.append({"role": "system", "content": f"This is step {step}."})
        caller.work(1)
    note = provider.of("note")[0]
    before = provider.requests[provider.requests.index(note) - 1]
    assert events.of("handoff") and not events.of("handoff_failed") and provider.of("answer")
    assert note.extends(before) and note.cached >= before.tokens


def test_the_user_may_speak_next_after_the_system_messages_that_a_child_was_given(wrapped, busy, provider):
    caller = wrapped().tell("Go.")
    caller.history.append({"role": "system", "content": "It is Monday."})
    caller.work(2).create.handoff(**caller.request())
    caller.tell("Now this.").work(2)
    assert "It is Monday." in provider.work[-1].system and provider.work[-1].extends(provider.work[-2])


# Fields that a service refuses


@pytest.mark.parametrize(
    ("dialect", "name", "service"),
    [
        ("responses", "gpt-6.2-sol", Service(refuses=("max_output_tokens", "prompt_cache_breakpoint"))),
        ("chat", "my-deployment", Service(refuses=("max_tokens",))),
        ("chat", "my-model", Service(most_output=1_024)),
        ("anthropic", "claude-sonnet-5-5", Service(most_output=1_024)),
        ("anthropic", "my-model", Service(refuses=("cache_control",))),
        ("chat", "claude-like", Service(refuses=("cache_control",))),
        ("chat", "my-model", Service(refuses=("trace",), adds={"trace": "t"})),
    ],
)
def test_a_field_of_ours_is_refused_only_once(dialect, name, service, wrapped, busy, provider, events):
    provider.service = service
    caller = wrapped(dialect, caller={"model": name}).tell("Go.")
    if service.adds:  # a caller that gets along with this service
        hear = caller.hear
        caller.hear = lambda response: (response.choices[0].message.model_extra.pop("trace"), hear(response))
    hand_off(caller, events, times=2)
    assert len(refused(provider)) == max(1, len(service.refuses))
    assert len(events.of("answer")) == 2 and not any(each.degraded for each in events.of("handoff"))
    if name == "my-deployment":
        assert provider.of("note")[-1].body["max_completion_tokens"] > 0


def test_a_refused_mark_is_dropped_from_a_history_that_holds_a_key(busy, provider, events):
    key, provider.service = "sk-made-up-for-loopback-1234", Service(refuses=("cache_control",))
    create = Context(4_000, on_event=events.append).wrap(client_create(provider, "anthropic", key=key))
    Caller("anthropic", create).tell(f"Use {key}.").work(2)
    assert len(refused(provider)) == 1 and key in provider.work[-1].text


@pytest.mark.parametrize(
    ("service", "content"),
    [
        (Service(most_output=300), "Hi."),
        (
            Service(refuses=("cache_control",)),
            [{"type": "text", "text": "Hi.", "cache_control": HOUR}],
        ),
    ],
)
def test_a_refusal_of_the_callers_own_field_reaches_the_caller(service, content, wrapped, provider):
    provider.service = service
    with pytest.raises(anthropic.BadRequestError):
        wrapped().tell(content).send()
    assert len(provider.requests) == 1


@pytest.mark.parametrize(
    ("name", "service", "refusals"),
    [
        ("openai:gpt-4.1", Service(), 0),
        ("openai:my-deployment", Service(refuses=("include",)), 1),
        ("anthropic:claude-3-5-haiku-latest", Service(most_output=8_192), 1),
        ("chat:gpt-oss-120b", Service(refuses=("channel",), adds={"channel": "analysis"}), 0),
        ("chat:my-model", Service(refuses=("trace", "stream_options"), adds={"trace": "t"}), 2),
    ],
)
def test_the_agent_gets_along_with_a_strict_service(name, service, refusals, run, model, provider):
    provider.service, model.moves[None] = service, [Say("", [("read", {"path": "a.txt"})])] * 2
    assert run(name).text == "Done." and len(refused(provider)) == refusals


# Claude behind Chat Completions


def share_cached(requests):
    return sum(each.cached for each in requests) / sum(each.tokens for each in requests)


@pytest.mark.parametrize("service", [Service(), Service(marks_results_whole=True)])
def test_claude_behind_chat_completions_is_cached(service, wrapped, busy, provider, events):
    provider.service = service
    hand_off(wrapped("chat", 8_000, {"model": CLAUDE}).tell("Go."), events)
    assert share_cached([each for each in provider.requests if each.status == 200]) > 0.8
    assert share_cached(provider.of("note") + provider.of("answer")) > 0.8
    assert len(refused(provider)) == service.marks_results_whole


def test_so_it_is_through_the_proxy_which_remembers_a_refusal(busy, provider):
    provider.service = Service(marks_results_whole=True)
    with proxied(provider.url, "--budget", 8_000) as proxy:
        Caller("chat", client_create(proxy, "chat"), model=CLAUDE).tell("Go.").work(5)
    assert len(refused(provider)) == 1 and provider.work[-1].cached == provider.work[-2].tokens


def test_a_callers_own_marks_are_left_alone_and_other_models_get_none(wrapped, provider):
    wrapped("chat", caller={"model": CLAUDE, "extra_body": {"cache_control": HOUR}}).tell("One.").send()
    wrapped("chat").tell("Two.").send()
    assert [marks(each) for each in provider.work] == [[], []]


@pytest.mark.parametrize("name", [f"openrouter:{CLAUDE}", "chat:magistral-medium"])
def test_thinking_that_is_streamed_in_pieces_goes_back_whole(name, run, model, provider, events):
    model.moves[None] = [Say("Reading it.", [("read", {"path": "a.txt"})], "Let me see.")]
    assert run(name).text == "Done."
    reply = provider.work[-1].turns[1]
    if "claude" in name:
        assert [each["text"] for each in reply["reasoning_details"]] == ["Let me see."]
    else:
        thinking = {"type": "thinking", "thinking": [{"type": "text", "text": "Let me see."}]}
        assert reply["content"] == [thinking, {"type": "text", "text": "Reading it."}]
    assert "".join(each.text for each in events.of("text")).startswith("Reading it.")


# Marks that last an hour


@pytest.mark.parametrize("on_system", [False, True])
@pytest.mark.parametrize("mark", [HOUR, {"type": "ephemeral"}])
def test_the_childs_marks_last_as_long_as_the_callers(mark, on_system, wrapped, busy, provider, events):
    caller = wrapped(
        caller={"system": [{"type": "text", "text": "Be brief.", "cache_control": HOUR}]} if on_system else {}
    )
    create = caller.create

    def marking(messages, **request):
        *before, last = messages
        content = [{**last["content"][0], "cache_control": mark}]
        return create(messages=[*before, {**last, "content": content}], **request)

    caller.create = marking
    hand_off(caller.tell([{"type": "text", "text": "Go."}]), events)
    first = next(each for each in provider.work if "<user_message" in each.text)
    assert marks(first)[-2:] == [mark.get("ttl", "5m")] * 2
    assert marks(provider.of("ask")[0])[1] == mark.get("ttl", "5m")  # on the opening, which takeover reads


# Tools that come and go


def test_a_child_has_the_tools_that_its_parent_ended_with(wrapped, busy, provider, events):
    caller = wrapped("responses", caller={"tools": ("read", "deploy")}).tell("Go.").work(1)
    for change in (
        {"remove": [{"type": "function", "name": "deploy"}]},
        {"add": [{"type": "function", "name": "lint"}]},
    ):
        caller.history.append({"type": "configuration_update", "tools": change})
        caller.work(1)
    hand_off(caller, events, times=2)
    assert callable_tools(provider.work[-1].body) == {"read", "lint"}
    assert provider.work[-1].extends(provider.work[-2])


def test_a_child_is_told_to_load_a_deferred_tool_again(wrapped, busy, provider, events):
    busy.moves[None] = [Say("", [("ToolSearch", {"query": "fetch a page"})])]
    caller = wrapped(caller={"system": "You are Claude Code.", "tools": ("ToolSearch", "read")}).tell("Go.")
    caller.send()
    hand_off(caller.give([{"type": "tool_reference", "tool_name": "WebFetch"}]), events)
    assert "loaded again before use: tool WebFetch" in provider.work[-1].text


def announced(caller, provider):
    caller.work(2).create.handoff(**caller.request())
    caller.work(1)
    text = provider.work[-1].text
    return text.partition("` tool searches the full history")[0].rpartition("`")[2] if "tool searches" in text else None


LISTED = "The following deferred tools are now available via ToolSearch:\nWebFetch\n"
NAMESPACES = "<tools>\nDeferred tool namespaces:\n- goals: Tools for goals.\n"
GONE = "The following deferred tools are no longer available:\nmcp__handoff__recall"


@pytest.mark.parametrize(
    ("dialect", "role", "listing", "name"),
    [
        ("anthropic", "system", LISTED + "mcp__handoff__recall", "mcp__handoff__recall"),
        (
            "anthropic",
            "user",
            f"<system-reminder>\n{LISTED}mcp__handoff__recall\n</system-reminder>",
            "mcp__handoff__recall",
        ),
        ("anthropic", "system", LISTED + "mcp__past__ask\nmcp__past__brief\nmcp__past__recall", "mcp__past__recall"),
        ("anthropic", "system", LISTED + "mcp__memory__recall", None),
        ("anthropic", "system", f"{LISTED}mcp__handoff__recall\n\n{GONE}", None),
        (
            "responses",
            "developer",
            NAMESPACES + "- mcp__handoff\n</tools>",
            "mcp__handoff__recall",
        ),
        ("responses", "developer", NAMESPACES + "- mcp__memory\n</tools>", None),
    ],
)
def test_recall_is_announced_when_it_is_only_listed(dialect, role, listing, name, wrapped, busy, provider):
    caller = wrapped(dialect).tell("Go.")
    caller.history.append({"role": role, "content": listing})
    assert announced(caller, provider) == name


def function(name, *arguments):
    return {"type": "function", "name": name, "parameters": {"properties": {each: {} for each in arguments}}}


@pytest.mark.parametrize(
    ("tool", "name"),
    [
        (function("recall", "query"), "recall"),
        (function("handoff_recall"), "handoff_recall"),
        (function("past__recall", "query", "entry", "page", "session"), "past__recall"),
        ({"type": "namespace", "name": "mcp__handoff", "tools": [function("recall")]}, "mcp__handoff__recall"),
        ({"type": "namespace", "name": "mcp__memory", "tools": [function("recall", "query")]}, None),
        (function("product_recall", "query"), None),
    ],
)
def test_only_our_own_recall_is_announced(tool, name, wrapped, busy, provider):
    caller = wrapped("responses").tell("Go.")
    caller.extra["tools"] = [function("read"), tool]
    assert announced(caller, provider) == name
