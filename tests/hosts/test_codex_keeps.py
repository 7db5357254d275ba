"""The same session in the real Codex, with and without handoff: the child lacks nothing that Codex would have kept."""

import base64
import json
import re
import sys

import pytest

from tests.stage import Provider, Say
from tests.stage.agents.base import write
from tests.stage.agents.codex import Codex
from tests.stage.agents.script import Script

PICTURE = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
SERVER = """
import json, sys
results = {
    "initialize": {
        "protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "instructions": "MARK_server_instructions",
        "serverInfo": {"name": "theirs", "version": "1"},
    },
    "tools/list": {"tools": [{"name": "look", "description": "MARK_server_tool", "inputSchema": {"type": "object"}}]},
}
for message in map(json.loads, sys.stdin):
    if "id" in message:
        reply = {"jsonrpc": "2.0", "id": message["id"], "result": results.get(message["method"], {})}
        print(json.dumps(reply), flush=True)
"""


def plant(real):
    server = f'[mcp_servers.MARK_server]\ncommand = "{sys.executable}"\nargs = ["{real.home}/server.py"]'
    real.configure('model_auto_compact_token_limit = 60000\ndeveloper_instructions = "MARK_developer"', server)
    write(real.home / "server.py", SERVER)
    write(real.home / ".codex/AGENTS.md", "MARK_users_instructions")
    write(real.work / ".git/HEAD", "ref: refs/heads/main\n")
    write(real.work / "AGENTS.md", "MARK_projects_instructions")
    write(real.work / "MARK_folder/AGENTS.md", "MARK_nested_instructions")
    write(real.home / ".codex/skills/MARK_skill/SKILL.md", "---\nname: MARK_skill\ndescription: Pages.\n---\nMARK_body")
    (real.home / "picture.png").write_bytes(base64.b64decode(PICTURE))
    hooks = {event: f"echo MARK_{event}" for event in ("SessionStart", "UserPromptSubmit")}
    hooks |= {event: f"echo {event} >>$HOME/ran" for event in ("PreCompact", "PostCompact")}
    groups = {event: [{"hooks": [{"type": "command", "command": command}]}] for event, command in hooks.items()}
    write(real.home / ".codex/hooks.json", {"hooks": groups})


def first_request_after_compaction(root, in_mid_turn, with_handoff):
    script = Script()
    with Provider(script) as provider:
        real = Codex(root, provider.url)
        script.agents.append(real)
        plant(real)
        if with_handoff:
            real.install()
        real.trust()
        real.work /= "MARK_folder"
        with real.server() as call:
            started = call("thread/start", cwd=str(real.work))
            mode = {"mode": "plan", "settings": {"model": started["model"], "developer_instructions": "MARK_mode"}}

            def say(text):
                parts = [{"type": "text", "text": text}, {"type": "localImage", "path": str(real.home / "picture.png")}]
                turn = {"threadId": started["thread"]["id"], "input": parts, "collaborationMode": mode}
                call("turn/start", "turn/completed", **turn)

            script.moves["work"] = ["I have looked." if in_mid_turn else Say("That was long.", counted=95_000)]
            say("MARK_first_message")
            if in_mid_turn:
                script.read_pages(real, until=lambda: script.seen["summary"])
            say("MARK_second_message with $MARK_skill")
    assert (real.home / "ran").read_text().split() == ["PreCompact", "PostCompact"]
    return script.seen["work"][-1]


def markers(request):
    """Those outside the opening, which quotes some of them."""
    items = [json.dumps(item) for item in request.body["input"]]
    sent = "".join(item for item in items if "<handoff " not in item)
    return set(re.findall(r"MARK_[A-Za-z_]+|input_image|own summary", sent))


@pytest.mark.parametrize("in_mid_turn", [True, False])
def test_the_child_has_all_that_codex_would_have_kept(tmp_path, in_mid_turn):
    alone = first_request_after_compaction(tmp_path / "a", in_mid_turn, with_handoff=False)
    ours = first_request_after_compaction(tmp_path / "b", in_mid_turn, with_handoff=True)
    assert {"MARK_folder", "MARK_mode", "MARK_nested_instructions", "MARK_SessionStart"} <= markers(alone)
    assert markers(alone) <= markers(ours)
    assert sum("You are taking over" in item.text for item in ours.items) == 1
