"""`$handoff` and our tools in the real Codex."""

import json
import re
import shlex

import pytest

from tests.stage import Fail, Say
from tests.stage.agents.base import write
from tests.stage.agents.script import RETIRED, whole
from tests.stage.histories import read_opening
from tests.stage.model import ANSWER, NOTE

SMALL = (80, 24)
GOAL, CORRECTION = "Drop the old table.", "Wait, no: do NOT drop it."


@pytest.fixture
def real(start):
    codex = start("codex")
    codex.work.mkdir(exist_ok=True)
    return codex


def command_on(screen):
    """What a user would copy from the screen, as a shell reads it."""
    shown = screen.text.rpartition("Files are not changed.")[2].partition("Worked for")[0]
    joined = re.sub(r"\\\s*\n", "", shown).strip()
    assert "\n" not in joined
    return shlex.split(joined)


def test_a_draft_is_changed_used_shown_and_undone(real, script):
    real.install()
    script.moves["work"] = ["I have looked."]
    with real.terminal("codex", "-m", "gpt-6-astra", size=SMALL) as screen:
        screen.wait(real.ready).enter("Look at the project.").wait("I have looked.")
        screen.enter("$handoff undo").wait("nothing to undo")
        screen.enter("$handoff edit").wait("ready for you to read")
        (draft,) = real.home.parent.glob("home/**/draft-*/handoff.md")
        assert "draft-" in screen.text and not script.seen["summary"]
        write(draft, f"{draft.read_text()}\nThe zebra is the user's own.\n")

        screen.enter("$handoff ").wait("Context compacted")
        assert "tokens became" in " ".join(screen.text.split()) and "<handoff" not in screen.text
        screen.enter("$handoff SHOW").wait("Scroll up for the rest")
        assert len(script.seen["work"]) == len(script.seen["note"]) == 1
        screen.enter("$handoff undo").wait("codex resume")
        command = command_on(screen)
        screen.enter("Go on.").wait("Done.")
    child = whole(script.seen["work"][-1])
    assert "The zebra is the user's own." in child and "$handoff" not in child

    script.usual["work"] = "The parent speaks."
    with real.terminal(*command, size=SMALL) as screen:
        screen.wait("I have looked.").enter("Who are you?").wait("The parent speaks.")
    parent = script.seen["work"][-1]
    assert "I have looked." in whole(parent) and "<handoff" not in whole(parent) and "Go on." not in whole(parent)
    assert parent.body["model"] == "gpt-6-astra"


def test_what_is_typed_during_a_handoff_comes_once_after_the_goal(real, script):
    real.install()
    script.moves["work"] = ["I have looked."]
    with real.terminal(size=SMALL) as screen:

        def typing(text):
            def note(request):
                screen.wait("Handing off: note").enter(text).wait("submitted at end of turn")
                return NOTE

            return note

        screen.wait(real.ready).enter("Look at the project.").wait("I have looked.")
        script.moves["note"] = [typing(CORRECTION), typing("$handoff show")]
        screen.enter(f"$handoff {GOAL}").wait("Done.")
        after_opening = whole(script.seen["work"][1]).rpartition("</handoff>")[2]
        assert re.findall(f"{GOAL}|{CORRECTION}", after_opening) == [GOAL, CORRECTION]

        script.usual["work"] = "The README is next."
        screen.enter("$handoff edit the README").wait("The README is next.")
    assert len(script.seen["work"]) == 3
    opening, _, after_opening = whole(script.seen["work"][2]).rpartition("</handoff>")
    assert after_opening.count("edit the README") == 1
    words = read_opening(opening[opening.rindex("You are taking over") :]).words
    assert words == ["Look at the project.", GOAL, CORRECTION]


@pytest.mark.parametrize("twice", [False, True])
def test_a_typed_handoff_that_fails_leaves_the_parent_and_shows_the_goal(real, script, twice):
    real.install()
    if twice:
        real.install("--project")
    script.moves["work"] = ["I have looked."]
    script.usual["note"] = Fail(429, {"error": {"type": "usage_limit_reached"}}, {})
    with real.terminal(size=SMALL) as screen:
        screen.wait(real.ready).enter("Look at the project.").wait("I have looked.")
        screen.enter(f"$handoff {GOAL}").wait("the parent is as it was").wait(f"This wasn't sent: {GOAL}")
        screen.enter("Go on.").wait("Done.")
        assert not script.seen["summary"] and GOAL not in whole(script.seen["work"][-1])
        assert "I have looked." in whole(script.seen["work"][-1])
        screen.enter("/compact").wait("Context compacted")
    (session,) = json.loads(real.run("handoff", "sessions", "--json").stdout)
    assert session["handoffs"] == 1


def test_a_goal_that_the_users_hook_blocks_or_that_has_a_picture_is_not_sent(real, script):
    guard = {"type": "command", "command": "if grep -q hunter2; then echo Guarded. >&2; exit 2; fi"}
    write(real.home / ".codex/hooks.json", {"hooks": {"UserPromptSubmit": [{"hooks": [guard]}]}})
    real.install()
    script.moves["work"] = ["I have looked."]
    with real.terminal() as screen:
        screen.wait(real.ready).enter("Look at the project.").wait("I have looked.")
        screen.enter("$handoff Log in with hunter2.").wait("the parent is as it was", 40)
        screen.enter("$handoff Match [Image #1] exactly.").wait("gives a hook no pictures")
        screen.enter("Go on.").wait("Done.")
    assert not script.seen["note"] and not script.seen["summary"]
    assert "hunter2" not in whole(script.seen["work"][-1])

    with real.terminal("codex", "--no-daemon") as screen:
        screen.wait(real.ready).enter("Look at the project.").wait("Done.")
        screen.enter("$handoff Log in with hunter2.").wait("Type /compact").enter("/compact").wait("Context compacted")
    assert "hunter2" not in whole(script.seen["note"][0])


def test_a_subagent_can_ask_the_parent_of_its_conversation(real, script):
    real.install()
    script.moves["work"] = ["I have looked."]
    asking = [Say("", [real.asks_parent(None, "Why tabs?")]), "I have asked."]
    delegating = real.delegates("It has asked.")
    script.usual["work"] = lambda request: (asking if real.is_subagents(request) else delegating).pop(0)
    with real.terminal() as screen:
        screen.wait(real.ready).enter("Look at the project.").wait("I have looked.")
        screen.enter("$handoff Send someone.").wait("It has asked.")
    assert any(RETIRED in "".join(request.results) for request in script.seen["work"])


def test_what_is_typed_before_the_compaction_starts_goes_to_the_child_after_the_goal(real, script):
    real.install()
    script.moves["work"] = ["I have looked."]
    typed = real.home / "typed"
    with real.terminal(size=SMALL) as screen:
        screen.wait(real.ready).enter("Look at the project.").wait("I have looked.")
        waiting = f"until [ -e {typed} ]; do sleep 0.1; done"
        write(real.launcher, real.launcher.read_text().replace("exec ", f"{waiting}\nexec "))
        screen.enter(f"$handoff {GOAL}").enter(CORRECTION)
        typed.touch()
        screen.wait("Done.")
    _, child = script.seen["work"]
    assert child.items[-1].text == f"{GOAL}\n\n{CORRECTION}" and whole(child).count(CORRECTION) == 1


def test_the_parent_of_a_handoff_in_mid_turn_is_asked_and_given_back_whole(real, script):
    real.install()
    script.read_pages(real, until=lambda: script.seen["summary"])
    real.turn("Read every page in turn.")
    parent, last_page = script.seen["summary"][0], f"page{script.pages}of"
    script.moves["work"] = [Say("Asking.", [real.asks_parent(None, "Why tabs?")]), RETIRED]
    script.moves["retired"] = [Say("First this.", [real.runs("touch ran")])]
    real.turn("Ask why.", resume=True)
    asked = script.seen["retired"][0]
    assert RETIRED in script.seen["work"][-1].results[-1] and not (real.work / "ran").exists()
    assert asked.results == parent.results and last_page in asked.results[-1] and "Ask why." not in whole(asked)
    assert asked.cached / asked.tokens > 0.9
    assert "mcp__handoff__ask_parent" in whole(script.seen["work"][-1]).partition("</handoff>")[0]
    assert len(list(real.home.rglob("rollout-*"))) == 1

    (session,) = json.loads(real.run("handoff", "sessions", "--json").stdout)
    done = real.run("handoff", "rewind", session["id"], "--before-handoff", "1")
    script.usual["work"] = "The parent speaks."
    with real.terminal(*shlex.split(done.stdout.splitlines()[-1]), size=SMALL) as screen:
        screen.wait("The next page.").enter("Who are you?").wait("The parent speaks.")
    assert script.seen["work"][-1].results == parent.results and len(script.seen["summary"]) == 1
    assert ANSWER not in whole(script.seen["work"][-1])


def test_the_tools_read_only_the_session_that_calls_them(real, script):
    real.install()
    script.read_pages(real, until=lambda: script.seen["summary"])
    real.turn("The password is zebra. Read every page.")
    listing = ("exec", "text(ALL_TOOLS.map(tool => tool.name).filter(name => name.includes('handoff')).join())")
    calls = [real.recalls(None, "password"), real.asks_parent(None, "The password?"), listing]
    script.moves["work"] = [Say("Searching.", [call]) for call in calls]
    real.turn("My password is okapi.")
    found, answer, tools = script.seen["work"][-1].results
    assert "okapi" in found and "zebra" not in whole(script.seen["work"][-1])
    assert not script.seen["retired"] and RETIRED not in answer
    assert sorted(re.findall(r"mcp__handoff__(\w+)", tools)) == ["ask_parent", "recall"]
