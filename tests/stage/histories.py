"""Histories in Anthropic's spelling, and the opening that a child gets from one."""

import itertools
import re
from types import SimpleNamespace

from handoff import Context
from tests.stage.model import NOTE

CLAUDE_CODE = "You are Claude Code, a command line agent."
PICTURE = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "aGk="}}
_ids = itertools.count(1)


def user(*blocks):
    return [{"role": "user", "content": [{"type": "text", "text": e} if isinstance(e, str) else e for e in blocks]}]


def reply(text="Done."):
    return [{"role": "assistant", "content": text}]


def step(tool="Bash", arguments=None, result="ok", *beside, failed=False):
    """A call, and its result with any text beside it."""
    call = {"type": "tool_use", "id": f"call{next(_ids)}", "name": tool, "input": arguments or {"command": "make"}}
    answer = {"type": "tool_result", "tool_use_id": call["id"], "content": result, "is_error": failed}
    return [{"role": "assistant", "content": [call]}, *user(answer, *beside)]


def handed_off(*history, system="Be brief.", note=NOTE, budget=40_000, **settings):
    """What the child is sent, if the parent hands off at the end of these lists of messages."""
    sent, events = [], []

    def create(messages, extra_headers=None, **_):
        sent.append(messages)
        text = note if (extra_headers or {}).get("X-Handoff-Phase") else "Done."
        return {"role": "assistant", "content": [{"type": "text", "text": text}], "stop_reason": "end_turn"}

    context = Context(budget, window=2_000_000, rounds=0, on_event=events.append, **settings)
    wrapped = context.wrap(create, dialect="anthropic", session=f"case{next(_ids)}")
    request = {"model": "claude-sonnet-5-5", "max_tokens": 100, "system": system}
    request["messages"] = [message for each in history for message in each]
    wrapped.handoff(**request)
    wrapped(**request)
    opening = read_opening("\n".join(block.get("text", "") for block in sent[-1][0]["content"]))
    opening.loss = next(each.loss for each in events if each.type == "handoff")
    opening.blocks = sent[-1][0]["content"]
    return opening


def read_opening(text):
    def inside(tag):
        return [each[1:] for each in re.findall(rf"(?sm)^<({tag}(?:_\d+)?)([^>\n]*)>\n(.*?)\n</\1>$", text)]

    messages = inside("user_message")
    return SimpleNamespace(
        text=text,
        words=[said for _, said in messages],
        attributes={said: attributes for attributes, said in messages},
        current=[said for attributes, said in messages if 'request="current"' in attributes],
        rules=[said for _, said in inside("user_rule")],
        harness=[said for _, said in inside("harness_text")],
    )
