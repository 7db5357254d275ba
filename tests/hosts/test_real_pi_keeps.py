"""The same session of the real pi with and without handoff: the child has all that pi's own compaction leaves."""

import json
import re
import struct
import sys
import zlib
from base64 import b64encode

import pytest

from tests.stage import Fail, Say
from tests.stage.agents.base import write
from tests.stage.model import prose

TOO_LONG = {"type": "error", "error": {"type": "invalid_request_error", "message": "prompt is too long: 1000001"}}
SERVER = """
import json, sys
schema = {"type": "object"}
results = {
    "initialize": {
        "protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "s", "version": "1"},
        "instructions": "MARK_mcp_instructions",
    },
    "tools/list": {"tools": [{"name": name, "description": "MARK_mcp_tool", "inputSchema": schema} for name in "ab"]},
}
for line in sys.stdin:
    request = json.loads(line)
    if "id" in request:
        result = results.get(request["method"], {})
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
"""
EXTENSION = """
const note = (customType, content) => ({ customType, content, display: false });
pi.registerTool({ name: "mine", label: "Mine", description: "MARK_tool", parameters: { type: "object" } });
pi.on("before_agent_start", (e) => {
  e.systemPromptOptions.appendSystemPrompt += " MARK_mode";
  return { message: note("mode", "MARK_message") };
});
pi.on("context", ({ messages }) => ({
  messages: messages.map((m) => (m.customType === "mode" ? { ...m, content: `${m.content}_known_by_type` } : m)),
}));
pi.on("before_provider_headers", (e) => void (e.headers["x-mine"] = "MARK_header"));
pi.on("session_before_compact", (e) => {
  fs.appendFileSync("hooks.log", `${e.reason} ${e.preparation.settings.reserveTokens}\\n`);
});
pi.on("session_compact", (e) => {
  fs.appendFileSync("hooks.log", `${e.reason} ${e.compactionEntry.details.modifiedFiles}\\n`);
  pi.sendMessage(note("after", "MARK_after_compaction"));
});
"""
PLANTED = {
    *("user_instructions", "project_instructions", "appended_prompt", "skill_listed", "skill_typed", "skill_read"),
    *("mcp_instructions", "mcp_tool", "tool", "mode", "message_known_by_type", "header", "after_compaction"),
    *("attached_start", "attached_middle", "attached_end", "attached_picture", "read_picture", "changed_file"),
    "folder",
}


def picture(shade):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes([0, shade]))) + chunk(b"IEND", b"")


PICTURES = {"attached_picture": picture(1), "read_picture": picture(2)}


def plant(pi):
    own = pi.home / ".pi/agent"
    write(own / "AGENTS.md", "MARK_user_instructions")
    write(own / "APPEND_SYSTEM.md", "MARK_appended_prompt")
    write(pi.work / "AGENTS.md", "MARK_project_instructions")
    for name in ("typed", "read"):
        skill = (
            f"---\nname: {name}\ndescription: MARK_skill_listed\n---\n{prose(300, 1)} MARK_skill_{name} {prose(300, 2)}"
        )
        write(own / f"skills/{name}/SKILL.md", skill)
    server = {"command": sys.executable, "args": ["-c", SERVER]}
    write(own / "mcp.json", {"mcpServers": {"s": server | {"exposure": "deferred", "toolExposure": {"a": "direct"}}}})
    lines = [prose(20, seed) for seed in range(400)]  # more than an opening has room for
    lines[200] += " MARK_attached_middle"
    write(pi.work / "spec.txt", "\n".join(["MARK_attached_start", *lines, "MARK_attached_end"]))
    for name, data in PICTURES.items():
        (pi.work / f"{name}.png").write_bytes(data)
    pi.extend("z", EXTENSION)


def markers(pi, request):
    sent = json.dumps([request.body, request.headers])
    found = set(re.findall(r"MARK_([a-z_]+)", sent))
    found |= {name for name, data in PICTURES.items() if b64encode(data).decode() in sent}
    return found | ({"folder"} if str(pi.work) in request.system else set())


@pytest.mark.parametrize("cause", ["a step", "a message"])
def test_the_child_has_every_marker_that_pis_own_compaction_leaves(start, script, cause):
    pi = start("pi")
    plant(pi)
    write(pi.work / "handoff.toml", "budget = 24000")
    script.moves["work"] = [Say("Writing.", [pi.writes(None, "MARK_changed_file", "x")]), prose(20_000, 1)]
    script.moves["work"].append(Say("That is all.", counted=10_000))
    assert pi.run("pi", "-p", "Begin.", "Anything else?").returncode == 0
    (begun,) = (pi.home / ".pi/agent/sessions").rglob("*.jsonl")

    def first_request_after_compaction():
        reads = [pi.reads(None, str(pi.home / ".pi/agent/skills/read/SKILL.md")), pi.reads(None, "read_picture.png")]
        small = {"counted": 10_000}
        last = Say("Again.", [pi.reads(None, "AGENTS.md")], counted=70_000)
        if cause == "a message":
            last = Fail(400, TOO_LONG)
        script.moves["work"] = [Say("Looking.", reads, **small), Say("Seen.", **small), last]
        before = len(script.seen["work"])
        attached = ["@spec.txt", "@attached_picture.png"]
        done = pi.run("pi", "-p", "--fork", begun, *attached, "Match these.", "/skill:typed Go on.")
        assert done.returncode == 0, done.stderr
        hooks = (pi.work / "hooks.log").read_text()
        (pi.work / "hooks.log").unlink()
        return script.seen["work"][before + 3], hooks

    own, own_hooks = first_request_after_compaction()
    pi.install()
    ours, our_hooks = first_request_after_compaction()
    assert "The agent's own summary" in own.text and "You are taking over" in ours.text
    assert markers(pi, own) == PLANTED
    assert markers(pi, ours) >= PLANTED
    assert ours.system.strip() == own.system.strip() and set(ours.tools) == {*own.tools, "recall", "ask_parent"}
    assert our_hooks == own_hooks
