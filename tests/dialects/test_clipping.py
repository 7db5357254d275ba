import base64
import json
import random

import pytest
from openai.types.responses import response_input_item

from handoff import Context, Session
from handoff.dialects import DIALECTS
from handoff.dialects.base import Clips
from tests.stage import prose

LONG = prose(20_000)
IMAGE = {"type": "image", "source": {"type": "url", "url": "image.png"}}
FOUND = {"type": "search_result", "source": "s", "title": "t", "content": [{"type": "text", "text": LONG}]}
REFERENCE = {"type": "tool_reference", "tool_name": "read"}


@pytest.mark.skipif(not hasattr(response_input_item, "ShellCallOutput"), reason="this SDK has no shell tool")
@pytest.mark.parametrize("stream", ["stdout", "stderr"])
@pytest.mark.parametrize(
    "text", [LONG, base64.b64encode(random.Random(1).randbytes(60_000)).decode()], ids=["prose", "base64"]
)
def test_a_shell_result_is_clipped_and_keeps_its_shape(stream, text):
    sent = []

    def create(**request):
        sent.append(request["input"][-1])
        return {"status": "completed", "output": [{"type": "message", "role": "assistant", "content": []}]}

    outcomes = [{"type": "exit", "exit_code": 3}, {"type": "timeout"}]
    chunks = [{"stdout": "", "stderr": "", "outcome": outcome} for outcome in outcomes]
    chunks[0][stream], chunks[1][stream] = f"First {text}", "Last"
    history = [
        {"role": "user", "content": "Build it."},
        {"type": "shell_call", "call_id": "a", "action": {"commands": ["make", "make test"]}},
        {"type": "shell_call_output", "call_id": "a", "output": chunks},
    ]
    Context(10_000).wrap(create)(model="gpt-5", input=history)
    (result,) = sent
    shown = response_input_item.ShellCallOutput.model_validate(result).output[0].stdout.strip()
    assert shown.startswith("First ") and shown.endswith("Last") and len(json.dumps(result)) < len(text) / 4
    assert [chunk["outcome"] for chunk in result["output"]] == outcomes
    assert chunks[0][stream] == f"First {text}"
    assert text in Session(Session.ids()[0]).path.read_text()


@pytest.mark.parametrize(
    ("content", "kept"),
    [
        ([FOUND, FOUND], []),
        ([{"type": "text", "text": "Found:"}, FOUND, IMAGE], [IMAGE]),
        ([{"type": "text", "text": LONG}, REFERENCE], [REFERENCE]),
        ([{"type": "json", "json": {"rows": [LONG]}}], []),
        ([LONG, LONG], []),
        ([{"type": "document", "source": {"type": "text", "media_type": "text/plain", "data": LONG}}], []),
    ],
    ids=["search results", "mixed", "a tool reference", "an unknown block", "bare strings", "a document"],
)
def test_every_block_with_text_in_a_result_gives_way_to_the_clip(dialect, content, kept):
    def message(content):
        return {
            "anthropic": {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "a", "content": content}]},
            "chat": {"role": "tool", "tool_call_id": "a", "content": content},
            "responses": {"type": "function_call_output", "call_id": "a", "output": content},
        }[dialect]

    typed = any(isinstance(block, dict) and block["type"] == "text" for block in content)
    clip = {"type": "input_text" if dialect == "responses" and not typed else "text", "text": "Clip."}
    assert DIALECTS[dialect].clipped(message(content), Clips({0: "Clip."})) == message([clip, *kept])


def test_a_bare_string_among_a_users_blocks_is_clipped(dialect):
    message = {"role": "user", "content": ["Short.", LONG]}
    assert DIALECTS[dialect].clipped(message, Clips({1: "Clip."}))["content"] == ["Short.", "Clip."]
