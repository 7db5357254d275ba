"""`handoff switch` between the real agents, in a terminal of 80 by 24."""

import json
import subprocess
import time
from contextlib import suppress

import pytest

from handoff import Session
from tests.stage import Say
from tests.stage.agents.base import write
from tests.stage.agents.script import whole
from tests.stage.histories import read_opening
from tests.stage.their_sessions import Transcript

SMALL = (80, 24)
AGENTS = ["claude-code", "codex", "pi", "opencode"]


def opening_in(request):
    text = whole(request).rpartition("You are taking over from another")[2].partition("</handoff>")[0]
    return read_opening(f"You are taking over{text}")


def rows(real):
    return json.loads(real.run("handoff", "sessions", "--json").stdout)


def test_plan_mode_stays_behind_claude_md_goes_along_and_the_conversation_is_one_row(start, script):
    claude, codex = start("claude-code"), start("codex")
    claude.environment |= codex.environment
    codex.environment = claude.environment
    write(claude.work / "CLAUDE.md", "Indent with tabs. @docs/style.md\n")
    write(claude.work / "docs/style.md", "Keep lines short.\n")
    write(claude.work / "billing/CLAUDE.md", "Count in cents.\n")
    write(claude.work / "billing/tax.py", "RATE = 1\n")
    instructions = ("Indent with tabs.", "Keep lines short.", "Count in cents.")

    script.moves["work"] = [lambda request: Say("Reading.", [claude.reads(request, "billing/tax.py")]), "Planned."]
    with claude.terminal(size=SMALL) as screen:
        claude.wait_until_ready(screen).press("BTab").wait("plan mode on").enter("Plan the new tax.").wait("Planned.")
    assert "Plan mode is active" in whole(script.seen["work"][-1])
    claude.turn("What is 2+2?")

    script.moves["work"] = ["Built."]
    with codex.terminal("handoff", "switch", "--to", "codex", size=SMALL) as screen:
        shown = screen.wait("Enter switches").text
        assert "Claude Code to Codex:\n  Plan the new tax.\n  Last used " in shown
        assert "(one-shot) What is 2+2?" in shown and not script.seen["note"]
        codex.wait_until_ready(screen.press("Enter")).enter("I approve it.").wait("Built.")
    in_codex = script.seen["work"][-1]
    assert [whole(in_codex).count(text) for text in instructions] == [1, 1, 1]
    assert opening_in(in_codex).words == ["Plan the new tax."] and "plan mode" not in opening_in(in_codex).text.lower()

    script.moves["work"] = [lambda request: Say("Reading.", [claude.reads(request, "billing/tax.py")]), "Checked."]
    with claude.terminal("handoff", "switch", "--to", "claude-code", size=SMALL) as screen:
        shown = screen.wait("Enter switches").text
        assert "Codex to Claude Code:\n  Plan the new tax.\n" in shown and "(already switched) Plan the new" in shown
        claude.wait_until_ready(screen.press("Enter")).enter("Check it.").wait("Checked.")
    back = script.seen["work"][-1]
    assert [whole(back).count(text) for text in instructions] == [1, 1, 1]
    assert opening_in(back).words == ["Plan the new tax.", "I approve it."]
    assert "plan mode" not in (opening_in(back).text + claude.run("handoff", "brief", "--last").stdout).lower()

    (row,) = rows(claude)
    assert (row["agent"], row["folder"], row["handoffs"]) == ("claude-code", str(claude.work), 2)
    assert claude.run("handoff", "sessions", "rm", row["id"]).returncode == 0
    assert not Session.ids() and not subprocess.run(["grep", "-r", "new tax", "../home"], capture_output=True).stdout


@pytest.mark.parametrize("name", AGENTS)
def test_each_instruction_reaches_the_new_agent_once_and_lasts_through_its_handoff(start, script, name):
    """The old agent is a pi that has quit, whose two folders have different files."""
    old, new = start("pi"), start(name)
    new.environment |= old.environment
    new.install()
    repository, new.work = new.work, new.work / "app"
    write(repository / "AGENTS.md", "Indent with tabs.\n")
    write(new.work / "CLAUDE.md", "Count in cents.\n")
    subprocess.run(["git", "init", "-q", repository], check=True)
    Transcript("pi", new.home, new.work, "old", age=60).say("Mend the tax.")

    with new.terminal("handoff", "switch", "--to", name, size=SMALL) as screen:
        script.moves["work"] = ["I have taken over."]
        new.wait_until_ready(screen.wait("Enter switches").press("Enter")).enter("Go on.").wait("I have taken over.")
        first, notes = script.seen["work"][-1], len(script.seen["note"])
        script.read_pages(new, until=lambda: len(script.seen["note"]) > notes)
        screen.enter("Read every page.").wait(lambda: "Read every page." in opening_in(script.seen["work"][-1]).words)
    for request in (first, script.seen["work"][-1]):
        assert [whole(request).count(text) for text in ("Indent with tabs.", "Count in cents.")] == [1, 1]
        assert whole(request).count("You are taking over") == 1
    assert [(row["agent"], row["handoffs"]) for row in rows(new)] == [(name, 2)]


@pytest.mark.parametrize("name", ["codex", "pi", "opencode"])
def test_a_one_shot_call_is_passed_over_and_a_mode_stays_behind(start, script, name):
    old = start(name)
    script.moves["work"] = ["Planned."]
    with old.terminal(size=SMALL) as screen:
        old.wait_until_ready(screen)
        time.sleep(1)  # as a person would take to type
        key = "Tab" if name == "opencode" and old.version_1 else "BTab"
        # An agent drops the keys that come while it starts. pi has no mode.
        for _ in range(5):
            if name != "pi" and "Plan" not in screen.text:
                with suppress(AssertionError):
                    screen.press(key).wait("Plan", 5)
        screen.enter("Plan the tax.").wait("Planned.")
    assert name == "pi" or "plan mode" in whole(script.seen["work"][-1]).lower()
    old.turn("What is 2+2?")
    assert read_opening(old.run("handoff", "brief", "--last").stdout).words == ["Plan the tax."]

    done = old.run("handoff", "switch", "--to", name)
    assert done.returncode == 0 and "(one-shot) What is 2+2?" in done.stderr, done.stderr
    opening = old.run("handoff", "show", rows(old)[0]["id"], "--json").stdout.splitlines()[-1]
    assert "Plan the tax." in opening and "plan mode" not in opening.lower()


@pytest.mark.parametrize(
    ("name", "forking"), [("claude-code", ["-p", "-c", "--fork-session"]), ("pi", ["-p", "--fork"])]
)
def test_a_session_that_is_resumed_as_a_fork_is_still_one_row(start, name, forking):
    real = start(name)
    real.turn("Mend the tax.")
    (first,) = (path for path in real.home.rglob("*/*/*/*.jsonl"))
    assert real.run(real.program, *forking, *[first] * (name == "pi"), "Go on.").returncode == 0
    for transcript in first.parent.glob("*.jsonl"):
        real.run("handoff", "import", transcript)
    assert [len(row["logs"]) for row in rows(real)] == [2]


@pytest.mark.parametrize("installed", [False, True])
@pytest.mark.parametrize("name", ["claude-code", "pi", "opencode"])
def test_the_model_gets_the_opening_and_the_user_doesnt_see_it(start, script, name, installed):
    old, new = start("pi"), start(name)
    new.environment |= old.environment
    old.turn("Mend the tax.")
    if installed:
        new.install()

    script.moves["work"] = ["I have taken over."]
    with new.terminal("handoff", "switch", "--to", name, size=SMALL) as screen:
        new.wait_until_ready(screen.wait("Enter switches").press("Enter")).wait("READY")
        assert "</handoff>" not in screen.text and "Reply only" not in screen.text
        screen.enter("Go on.").wait("I have taken over.")
        assert name != "opencode" or new.version_1 or "Mend the tax." in screen.text  # as its title
    new.turn("And the rate.", resume=True)
    (sent,) = (item for item in script.seen["wait"][-1].items if "</handoff>" in item.text)
    for request in script.seen["work"][-2:]:
        assert [(item.role, item.text) for item in request.items if "</handoff>" in item.text] == [("user", sent.text)]
    words = read_opening(new.run("handoff", "brief", "--last").stdout).words
    assert words == ["Mend the tax.", "Go on.", "And the rate."]
