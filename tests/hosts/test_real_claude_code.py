"""The mod in the real Claude Code, without a terminal: what a handoff keeps, and when it comes."""

import json
import re
import sys

import pytest

from tests.stage import Fail, Say
from tests.stage.agents.base import write
from tests.stage.agents.script import RETIRED

OPENING = "You are taking over"
SHORT = "write none of the sections above"
PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
PICTURE = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": PIXEL}}
SERVER = """
import json, sys
results = {
    "initialize": {
        "protocolVersion": "2025-06-18",
        "capabilities": {"tools": {}},
        "serverInfo": {"name": "stock", "version": "1"},
        "instructions": "MARK_SERVER",
    },
    "tools/list": {
        "tools": [
            {"name": "MARK_LISTED_TOOL", "description": "Counts.", "inputSchema": {"type": "object"}},
            {"name": "weigh", "description": "MARK_LOADED_TOOL", "inputSchema": {"type": "object"}},
        ]
    },
}
for request in map(json.loads, sys.stdin):
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": results.get(request["method"], {})}))
        sys.stdout.flush()
"""
OTHER_MOD = """
export function register(on) {
  on("session.compact", async ($, event, next) => {
    const result = await next(event);
    if (result.skip) return result;
    return { ...result, messages: [...result.messages, { role: "user", text: "MARK_OTHER_MOD", toolUses: [] }] };
  });
}
"""


@pytest.fixture
def claude(start):
    real = start("claude-code")
    if not real.has_mods:
        pytest.skip("this Claude Code has no mods")
    return real


def running(command):
    return [{"hooks": [{"type": "command", "command": command}]}]


def hook_inputs(claude):
    """What the user's hooks were given since this was last called."""
    path = claude.home / "hooks.jsonl"
    inputs = [json.loads(line) for line in path.read_text().splitlines()]
    path.unlink()
    return inputs


def plant_markers(claude):
    user, project = claude.home / ".claude", claude.work / ".claude"
    write(user / "CLAUDE.md", "MARK_USER_INSTRUCTIONS")
    write(claude.work / "CLAUDE.md", "MARK_PROJECT_INSTRUCTIONS")
    write(claude.work / "CLAUDE.local.md", "MARK_LOCAL_INSTRUCTIONS")
    write(claude.work / "billing/CLAUDE.md", "MARK_NESTED_INSTRUCTIONS")
    write(claude.work / "billing/tax.py", "# MARK_READ_FILE\n")
    write(claude.work / "m.py", "# MARK_MENTIONED_FILE\n")
    write(project / "rules/style.md", "MARK_RULE")
    write(project / "skills/tidy/SKILL.md", "---\ndescription: MARK_LISTED_SKILL\n---\nMARK_LOADED_SKILL")
    write(project / "agents/checker.md", "---\nname: checker\ndescription: MARK_SUBAGENT\n---\nCheck.")
    write(user / "output-styles/terse.md", "---\nname: terse\ndescription: Terse.\n---\nMARK_OUTPUT_STYLE")
    write(claude.home / "MARK_ENVIRONMENT/empty", "")
    write(claude.home / "server.py", SERVER)
    server = {"command": sys.executable, "args": [str(claude.home / "server.py")]}
    write(claude.work / ".mcp.json", {"mcpServers": {"stock": server}})
    log = f"cat >> {claude.home}/hooks.jsonl"
    hooks = {"PreCompact": running(f"{log}; echo Keep the ticket number."), "PostCompact": running(log)}
    hooks["SessionStart"] = [{"matcher": "compact", **running("echo MARK_START_HOOK")[0]}]
    hooks["UserPromptSubmit"] = running("echo MARK_PROMPT_HOOK")
    claude.configure(hooks=hooks, outputStyle="terse", enableAllProjectMcpServers=True)


def markers_in(request):
    return set(re.findall(r"MARK_[A-Z_]+", request.raw.decode()))


def lines_of(request):
    """All the text that a request holds, without the ids and counts that differ between two sessions."""
    text = "\n".join(item.text for item in request.items)
    return set(re.sub(r"[0-9a-f-]{36}|toolu_\w+|plans/[\w-]+|cch=\w+|\d+ tokens left", "ID", text).splitlines())


@pytest.mark.parametrize("moment", ["in mid-turn", "at a message"])
def test_the_child_has_all_that_claude_codes_own_compaction_keeps(claude, script, moment):
    plant_markers(claude)

    def first_request_after_compaction():
        script.seen.clear()
        loading = [("Skill", {"skill": "tidy"}), ("ToolSearch", {"query": "select:mcp__stock__weigh"})]
        script.moves["work"] = [Say("Loading.", [*loading, claude.reads(None, "billing/tax.py")])]
        message = [PICTURE, {"type": "text", "text": "Make @m.py match this"}]
        if moment == "in mid-turn":
            script.moves["work"] += ["Loaded.", Say("Reading.", [claude.reads(None, "m.py")], counted=95_000)]
        else:
            script.moves["work"] += [Say("Loaded.", counted=95_000)]
        flags = ["--permission-mode", "plan", "--allowedTools", "Skill", "--add-dir", claude.home / "MARK_ENVIRONMENT"]
        claude.send("Look at the billing.", message, flags=flags)
        assert len(script.seen["summary"]) == 1
        return script.seen["work"][-1]

    own, own_hooks = first_request_after_compaction(), hook_inputs(claude)
    claude.install()
    claude.hand_off_at(60_000)
    ours, our_hooks = first_request_after_compaction(), hook_inputs(claude)

    print(sorted(markers_in(own)))
    assert OPENING in ours.text and OPENING not in own.text
    assert {"MARK_ENVIRONMENT", "MARK_LOADED_SKILL", "MARK_SERVER", "MARK_START_HOOK"} <= markers_in(own)
    assert markers_in(own) <= markers_in(ours)
    assert "Plan mode is active" in own.raw.decode()
    assert lines_of(own) - lines_of(ours) == set()
    assert set(own.tools) <= set(ours.tools)
    if moment == "at a message":
        assert PIXEL in own.raw.decode() and PIXEL in ours.raw.decode() and "MARK_MENTIONED_FILE" in markers_in(ours)

    def told(hooks):
        return [(hook["hook_event_name"], hook["trigger"], hook.get("custom_instructions")) for hook in hooks]

    assert told(our_hooks) == told(own_hooks) == [("PreCompact", "auto", None), ("PostCompact", "auto", None)]
    assert OPENING in our_hooks[1]["compact_summary"]
    assert SHORT in script.seen["summary"][0].text and "Keep the ticket number." in script.seen["summary"][0].text


@pytest.mark.parametrize("name", ["a-mod", "z-mod"])
def test_another_mod_still_changes_the_compaction(claude, script, name):
    folder = claude.home / ".claude/skills" / name
    write(folder / ".claude-plugin/plugin.json", {"name": name})
    write(folder / "hooks/hooks.json", {"modules": ["./register.js"]})
    write(folder / "hooks/register.js", OTHER_MOD)
    claude.install()
    script.moves["work"] = ["Hello.", Say("That was long.", counted=95_000)]
    claude.send("Hello.", "Think it over.", "Go on.")
    assert OPENING in script.seen["work"][-1].text and "MARK_OTHER_MOD" in script.seen["work"][-1].text


def test_a_long_session_hands_off_at_the_budget_of_the_projects_root(claude, script):
    claude.hand_off_at(45_000)
    claude.install()
    (claude.work / "sub").mkdir()
    script.moves["work"] = [Say("Going down.", [("Bash", {"command": "cd sub"})])]
    script.read_pages(claude, until=lambda: len(script.seen["note"]) == 2)
    claude.turn("Read every page.")
    assert len(script.seen["note"]) == 2
    assert abs(max(request.tokens for request in script.seen["work"]) - 45_000) < 7_500  # a page

    assert claude.run("handoff", "uninstall").returncode == 0
    script.seen.clear()
    script.read_pages(claude, until=lambda: script.seen["work"][-1].tokens > 60_000)
    claude.turn("Read on.", resume=True)
    assert not script.seen["summary"]


def test_a_lower_threshold_of_claude_codes_own_holds(claude, script):
    claude.hand_off_at(60_000)
    claude.environment["CLAUDE_AUTOCOMPACT_PCT_OVERRIDE"] = "40"
    claude.environment["CLAUDE_CODE_AUTO_COMPACT_WINDOW"] = "120000"
    claude.install()
    script.read_pages(claude, until=lambda: script.seen["note"])
    claude.turn("Read every page.")
    assert OPENING in script.seen["work"][-1].text
    assert max(request.tokens for request in script.seen["work"]) <= 40_000


def test_a_prompt_that_fills_the_budget_brings_no_string_of_handoffs(claude, script):
    claude.hand_off_at(22_000)  # Claude Code's own prompt takes 17,000
    claude.install()
    script.read_pages(claude, until=lambda: script.pages == 6)
    assert "own prompt takes" in claude.turn("Read every page.").stdout
    assert script.pages == 6 and len(script.seen["summary"]) <= 1


def test_large_steps_dont_bring_handoffs_so_fast_that_claude_code_gives_up(claude, script):
    claude.hand_off_at(40_000)
    claude.install()
    looking = [("Bash", {"command": "true"})]
    script.moves["work"] = [Say("Looking.", looking, counted=count) for count in [True, 60_000] * 6]
    claude.turn("Look around.")
    assert not script.moves["work"] and len(script.seen["note"]) == 3


def test_handoffs_that_fail_leave_the_session_to_claude_codes_own_threshold(claude, script):
    write(claude.work / "handoff.toml", "budget = 36000\n")
    claude.install()
    script.usual["note"] = Fail(400, {"type": "error", "error": {"type": "invalid_request_error", "message": "No."}})
    script.read_pages(claude, until=lambda: script.seen["summary"])
    told = claude.turn("Read every page.").stdout
    assert told.count("No handoff, so the agent goes on") >= 3
    assert 60_000 < max(request.tokens for request in script.seen["work"]) < 67_000
    (summary,) = script.seen["summary"]
    assert SHORT not in summary.text and "The agent's own summary" in script.seen["work"][-1].text


def test_a_hook_that_forbids_the_compaction_is_obeyed_before_any_model_is_asked(claude, script):
    claude.hand_off_at(36_000)
    claude.configure(hooks={"PreCompact": running(f"cat >> {claude.home}/hooks.jsonl; echo Not now. >&2; exit 2")})
    claude.install()
    script.read_pages(claude, until=lambda: script.pages == 4)
    claude.turn("Read every page.")
    assert hook_inputs(claude) and not script.seen["note"] and not script.seen["summary"]


def test_a_subagent_compacts_at_its_own_threshold_and_in_its_own_way(claude, script):
    write(claude.work / "handoff.toml", "budget = 30000\n")
    claude.install()
    task = {"description": "Read", "prompt": "Read every page.", "run_in_background": False}
    script.moves["work"] = [Say("Delegating.", [("Bash", {"command": "true"})]), Say("So.", [("Agent", task)])]
    script.read_pages(claude, until=lambda: script.seen["summary"])
    claude.turn("Have the pages read.")
    (summary,) = script.seen["summary"]
    assert max(request.tokens for request in script.seen["work"]) > 55_000
    assert SHORT not in summary.text and not script.seen["note"]


def test_edit_show_and_ask_parent_work_without_a_terminal(claude, script):
    claude.install()
    script.moves["work"] = [Say("Looking.", [("Bash", {"command": "echo only-the-parent-$((6*7))"})])]
    claude.turn("Look at the project.")

    def typed(text):
        return claude.run("claude", "-p", "-c", text).stdout

    assert "Type /handoff to start the child" in typed("/handoff edit") and not script.seen["summary"]
    (draft,) = claude.home.parent.glob("home/sessions/*/draft-*/handoff.md")
    write(draft, draft.read_text().replace("Do the second part.", "Do the third part."))
    asking = ("mcp__handoff__ask_parent", {"question": "Why tabs?"})
    script.moves["work"] = [Say("Asking.", [asking])]
    script.moves["retired"] = [lambda request: Say(RETIRED, [claude.writes(request, "retired.txt", "no")])]
    typed("/handoff edit the README")
    child = script.seen["work"][-1]
    assert len(script.seen["note"]) == 1 and "Do the third part." in child.text and "edit the README" in child.text
    assert RETIRED in child.results[-1] and "only-the-parent-42" in script.seen["retired"][0].results
    assert not (claude.work / "retired.txt").exists()

    if claude.version >= (2, 1, 358):  # an older one prints it only in a terminal
        assert "Do the third part." in typed("/handoff show")
    typed("Go on.")
    assert script.seen["work"][-1].text.count("Do the third part.") == 1
