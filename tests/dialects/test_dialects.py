import json

import pytest

from handoff.dialects import DIALECTS
from handoff.dialects.parts import Usage

ANTHROPIC, CHAT, RESPONSES = (DIALECTS[name] for name in ("anthropic", "chat", "responses"))
HOUR = {"type": "ephemeral", "ttl": "1h"}


def finished(dialect, request, opening=None, side=False):
    return dialect.finish(request, opening=opening, side=side, bridge="Noted.")


def marks(request):
    blocks = [*request["system"], *(block for each in request["messages"] for block in each["content"])]
    return {
        block["text"]: block["cache_control"]
        for block in blocks
        if isinstance(block, dict) and "cache_control" in block
    }


def conversation(opening):
    turns = [("assistant", "a"), ("user", "previous"), ("assistant", "b"), ("user", "last")]
    return {"system": "system", "messages": [opening, *({"role": role, "content": text} for role, text in turns)]}


def test_an_unmarked_request_gets_four_marks():
    opening = ANTHROPIC.user("first", "second")
    assert list(marks(finished(ANTHROPIC, conversation(opening), opening))) == ["system", "first", "previous", "last"]


def test_a_callers_marks_are_kept_and_ours_doesnt_expire_before_them():
    opening = ANTHROPIC.user("first", "second")
    request = conversation(opening)
    request["messages"][-1]["content"] = [{"type": "text", "text": "last", "cache_control": HOUR}]
    assert marks(finished(ANTHROPIC, request, opening)) == {"first": HOUR, "last": HOUR}


def test_a_takeover_is_marked_at_its_end_when_the_callers_mark_was_handed_off():
    opening = ANTHROPIC.user("first", "second")
    request = {"system": [{"type": "text", "text": "system", "cache_control": HOUR}], "messages": [opening]}
    assert list(marks(finished(ANTHROPIC, request, opening))) == ["system", "first", "second"]


def test_a_side_request_has_only_our_marks():
    request = conversation(ANTHROPIC.user("first")) | {"cache_control": HOUR, "tools": [{"cache_control": HOUR}]}
    assert "1h" not in json.dumps(finished(ANTHROPIC, request, side=True))


@pytest.mark.parametrize(
    ("model", "marked"), [("gpt-5", False), ("gpt-5.6", True), ("gpt-6.2-sol", True), ("qwen", False)]
)
def test_only_models_that_know_breakpoints_get_one(model, marked):
    for dialect in (CHAT, RESPONSES):
        opening = dialect.user("first", "second")
        (sent,) = finished(dialect, {"model": model, dialect.history_key: [opening]}, opening)[dialect.history_key]
        assert ["prompt_cache_breakpoint" in block for block in sent["content"]] == [marked, False]


def test_mistral_models_never_get_a_user_message_after_a_result():
    messages = [{"role": role, "content": "x"} for role in ("user", "assistant", "tool", "user", "user")]
    sent = finished(CHAT, {"model": "devstral-2", "messages": messages})["messages"]
    assert [each["role"] for each in sent] == ["user", "assistant", "tool", "assistant", "user", "assistant", "user"]


@pytest.mark.parametrize(("model", "key"), [("gpt-5", "max_completion_tokens"), ("kimi-k2", "max_tokens")])
def test_the_output_limit_is_spelled_as_the_server_wants(model, key):
    assert CHAT.side({"model": model}, 700)[0] == {"model": model, key: 700}


def test_anthropics_prompt_size_includes_the_cache_and_not_a_hosted_tools_steps():
    usage = {"input_tokens": 1, "cache_read_input_tokens": 20, "cache_creation_input_tokens": 300, "output_tokens": 4}
    assert ANTHROPIC.reply({"content": [], "usage": usage}).usage == Usage(321, 20, 300, 4)
    searched = {"content": [{"type": "server_tool_use", "id": "s"}], "usage": usage}
    assert ANTHROPIC.reply(searched).usage.untrue
    searched["usage"] = usage | {"iterations": [{"type": "message", "input_tokens": 7}]}
    assert ANTHROPIC.reply(searched).usage == Usage(7)


def test_a_chat_stream_with_other_servers_habits_is_assembled():
    def call(id):
        return {"tool_calls": [{"index": 0, "id": id, "function": {"name": "read", "arguments": "{}"}}]}

    assembler = CHAT.assembler()
    for delta in ({"reasoning_content": ""}, call("a"), call("b"), {"novelty": {"kept": True}}):
        assembler.feed({"choices": [{"delta": delta}]})
    usage = {"prompt_tokens": 50, "prompt_cache_hit_tokens": 40}
    assembler.feed({"choices": [{"delta": {}, "finish_reason": "tool_calls", "usage": usage}]})
    reply = CHAT.reply(assembler.response())
    assert [each.call_id for each in reply.calls] == ["a", "b"]
    assert reply.usage == Usage(50, 40)
    assert (reply.messages[0]["reasoning_content"], reply.messages[0]["novelty"]) == ("", {"kept": True})
