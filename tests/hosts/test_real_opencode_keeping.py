"""The child in a real opencode has all that opencode's own compaction would have kept."""

import json
import re
import sys
from base64 import b64decode
from pathlib import Path

import pytest

from tests.stage import Say
from tests.stage.agents.base import write
from tests.stage.model import prose

PASTED = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
VIEWED = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=="
OTHER_PLUGIN = """
export default {
  id: "other",
  setup: ({ session }) =>
    session.hook("context", ({ system }) => void system.push({ type: "text", text: "MARK_plugin" })).then(() => {}),
  server: async () => ({ "experimental.chat.system.transform": async (_, { system }) => system.push("MARK_plugin") }),
};
"""


def long_text(name, tokens):
    """Marked at both ends and in the middle, so that a text that is cut short is noticed."""
    half = prose(tokens // 2, name).replace("amber ", "amber\n")
    return f"MARK_{name}_start\n{half}\nMARK_{name}_middle\n{half[::-1]}\nMARK_{name}_end\n"


def plant_markers(opencode):
    settings, work = opencode.home / ".config/opencode", opencode.work
    write(settings / "AGENTS.md", "MARK_user_instructions")
    write(settings / "plugins/other.js", OTHER_PLUGIN)
    write(work / "AGENTS.md", "MARK_project_instructions")
    write(work / "extra.md", "MARK_configured_instructions")
    write(work / "billing/AGENTS.md", long_text("nested_instructions", 1_500))
    write(work / "billing/rates.txt", "MARK_file_read")
    write(work / "attached.txt", "MARK_file_attached")
    (work / "viewed.png").write_bytes(b64decode(VIEWED))
    for name, tokens in (("loaded", 1_500), ("named", 4_000)):
        head = f"---\nname: {name}\ndescription: MARK_{name}_skill_listed\n---\n"
        write(work / f".opencode/skills/{name}/SKILL.md", head + long_text(f"{name}_skill", tokens))
    # To load a skill, version 1 lists its files with ripgrep, which it would download. This one finds none.
    write(opencode.launcher.with_name("rg"), "#!/bin/sh\nexit 1\n")
    opencode.launcher.with_name("rg").chmod(0o755)
    command = [sys.executable, str(Path(__file__).parents[1] / "tools/mcp_server.py")]
    server = {"type": "local", "command": command, "environment": {"SAYS": "MARK_server_instructions"}}
    opencode.configure(window=76_000, instructions=["extra.md"], mcp={"MARK_server": server})


def first_request_after_compaction(opencode, script, moment):
    def step(call, **more):
        return Say("Looking.", [call], **more)

    full = {"counted": 70_000}
    script.moves["work"] = ["Hello.", prose(24_000)]  # opencode keeps less of a session that is short
    files = [
        ("text/plain", (opencode.work / "attached.txt").as_uri()),
        ("image/png", f"data:image/png;base64,{PASTED}"),
    ]
    with opencode.session(agent="plan") as session:
        session.say("Hello.")
        session.wait_for_servers()
        session.say("Think aloud.")
        session.shell("echo MARK_shell_$((1 + 1))")
        moves = [step(opencode.loads("loaded")), step(opencode.reads(None, opencode.work / "billing/rates.txt"))]
        viewing = opencode.reads(None, opencode.work / "viewed.png")
        if moment == "in mid-turn":
            script.moves["work"] = [*moves, step(viewing, **full)]
        else:
            script.moves["work"] = [*moves, step(viewing), Say("I have looked.", **full)]
            session.say("Look around.")
        session.say("MARK_request", files, skills=["named"])
    return script.seen["work"][-1]


def markers_in(request, opencode):
    sent = json.dumps(request.body)
    unmarked = (PASTED, VIEWED, "Plan mode", "Plan Mode", str(opencode.work), "triple", "attached.txt")
    return {*re.findall(r"MARK_[a-z0-9_]+", sent), *request.tools, *(text for text in unmarked if text in sent)}


@pytest.mark.parametrize("moment", ["in mid-turn", "at a message"])
def test_the_child_has_every_marker_that_opencodes_own_compaction_keeps(start, script, moment):
    opencode = start("opencode")
    plant_markers(opencode)
    own = first_request_after_compaction(opencode, script, moment)
    opencode.install()
    ours = first_request_after_compaction(opencode, script, moment)

    assert "The agent's own summary" in own.text and "You are taking over" in ours.text
    kept = markers_in(own, opencode)
    assert kept >= {"MARK_request", "MARK_plugin", "MARK_loaded_skill_start", "MARK_server_instructions"}
    assert kept - markers_in(ours, opencode) == set()


REDACTING_PLUGIN = """
const scrub = (value) => JSON.parse(JSON.stringify(value).replaceAll("hunter2", "[gone]"));
export default {
  id: "scrubber",
  async setup({ session }) {
    const hook = ({ messages }) => {
      for (const { content } of messages)
        for (const part of content) {
          if (part.type === "text") part.text = scrub(part.text);
          if (part.type === "tool-result") part.result = scrub(part.result);
        }
    };
    await session.hook("context", hook);
  },
  server: async () => ({
    "experimental.chat.messages.transform": async (_, { messages }) => {
      for (const message of messages) message.parts = scrub(message.parts);
    },
  }),
};
"""


def test_what_another_plugin_redacts_stays_out_of_the_child_the_retired_parent_and_its_copy(start, script):
    opencode = start("opencode")
    opencode.install()
    plugin = opencode.home / ".config/opencode/plugins/z.js"
    write(plugin, REDACTING_PLUGIN)
    write(
        opencode.work / ".opencode/skills/named/SKILL.md", "---\nname: named\ndescription: x\n---\nskill_code hunter2"
    )
    write(opencode.work / "attached.txt", "attached_code hunter2")
    write(opencode.work / "billing/AGENTS.md", "nested_code hunter2")
    write(opencode.work / "billing/rates.txt", "read_code hunter2")
    script.moves["work"] = [
        Say("Reading.", [opencode.reads(None, opencode.work / "billing/rates.txt")]),
        Say("Reading.", [opencode.reads(None, opencode.work / "billing/none.txt")], counted=70_000),
        Say("Asking.", [("ask_parent", {"question": "Which codes?"})]),
    ]
    with opencode.session() as session:
        session.say("Look.", [("text/plain", (opencode.work / "attached.txt").as_uri())], skills=["named"])
    assert (
        "read_code [gone]" in script.seen["retired"][0].text and "attached_code [gone]" in script.seen["work"][-1].text
    )

    plugin.unlink()
    ours = re.search(r'<handoff session="(\w+)"', script.seen["work"][-1].text)[1]
    copy = opencode.run("handoff", "rewind", ours, "--before-handoff", "1").stdout.split()[-1]
    assert copy.startswith("ses_") and copy != session.id
    brief = opencode.run("handoff", "brief", "--last").stdout
    assert "attached_code [gone]" in brief and "hunter2" not in brief
    assert not any("hunter2" in json.dumps(request.body) for seen in script.seen.values() for request in seen)
