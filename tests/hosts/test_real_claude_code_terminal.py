"""The mod in the real Claude Code, in a terminal of 80 by 24: what the user sees of a handoff, and can do with it."""

import re
import threading

import pytest

from tests.stage import Fail, Say
from tests.stage.agents.base import write
from tests.stage.histories import read_opening
from tests.stage.model import NOTE, READ_BACK

SMALL = (80, 24)
OPENING = "You are taking over"
GOAL, SECOND_THOUGHT = "Drop the old table.", "Wait, no: do NOT drop it."
CORRECTION = '## Corrections\n- "The first part is checked": it was never run.'


@pytest.fixture
def claude(start):
    real = start("claude-code")
    if not real.has_mods or real.version < (2, 1, 358):
        pytest.skip("this Claude Code's mods can't start an editor or load a session")
    real.install()
    return real


def hold_the_note(script):
    """The next note isn't written until the event is set."""
    release = threading.Event()
    script.moves["note"] = [lambda request: release.wait(60) and NOTE]
    return release


def after_the_opening(request):
    return request.text.rpartition("</handoff>")[2]


def rewind(screen, prompts):
    screen.enter("/rewind").wait("Restore the code")
    for _ in range(prompts):
        screen.press("Up")
    assert "<handoff" not in screen.text
    screen.press("Enter").wait("Restore conversation").press("Enter")
    return screen.wait(lambda: "Restore conversation" not in screen.text).press("C-u")


def test_the_user_sees_the_phase_and_the_outcome_and_never_the_opening(claude, script):
    script.moves["work"] = ["I have looked.", "The zebra is gone.", "I will keep it.", "I am still the child."]
    script.moves["ask"], script.moves["answer"] = [READ_BACK], [CORRECTION]
    with claude.terminal(size=SMALL) as screen:
        claude.wait_until_ready(screen).enter("Look at the project.").wait("I have looked.")
        rewind(screen.enter("Delete the zebra.").wait("The zebra is gone."), prompts=1)
        screen.enter("/handoff").wait("gives the parent")
        assert "tokens became" in " ".join(screen.text.split())
        assert screen.text.index("Compacted") < screen.text.index("Handed off")
        assert "it was never run" in screen.text and "handoff.md" in screen.text and "<handoff" not in screen.text

        screen.enter("/handoff show").wait("</parent_note>").enter("Keep the table.").wait("I will keep it.")
        child = script.seen["work"][-1]
        assert OPENING in child.text and "zebra" not in child.text
        assert "Do the second part." not in after_the_opening(child)

        rewind(screen, prompts=1).enter("Who are you?").wait("I am still the child.")
        assert OPENING in script.seen["work"][-1].text and "Keep the table." not in script.seen["work"][-1].text

    with claude.terminal("claude", "-c", size=(80, 100)) as screen:
        claude.wait_until_ready(screen).wait("I am still the child.")
        assert "Handed off" in screen.text and OPENING not in screen.text
        screen.enter("Go on.").wait("Done.")
    assert script.seen["work"][-1].text.count(OPENING) == 1


def test_what_is_typed_during_a_handoff_comes_after_the_goal_once(claude, script):
    write(claude.work / ".claude/skills/tidy/SKILL.md", "---\ndescription: Tidies.\n---\nTidy the folder.")
    script.moves["work"] = ["I have looked.", "The table stays.", "It is tidy.", "The index is next."]
    with claude.terminal(size=SMALL) as screen:
        claude.wait_until_ready(screen).enter("Look at the project.").wait("I have looked.")
        release = hold_the_note(script)
        screen.enter(f"/handoff {GOAL}").wait("the parent writes its note").enter(SECOND_THOUGHT)
        release.set()
        screen.wait("The table stays.").wait("spare copy")
        assert after_the_opening(script.seen["work"][-1]).count(f"{GOAL}\n\n{SECOND_THOUGHT}") == 1

        release = hold_the_note(script)
        screen.enter("/handoff Sort the files.").wait("the parent writes its note").enter("/tidy now")
        release.set()
        screen.wait("It is tidy.")
        said = after_the_opening(script.seen["work"][-1])
        assert said.index("Sort the files.") < said.index("Tidy the folder.")

        screen.enter("/handoff /docs needs an index.").wait("The index is next.")
    said = after_the_opening(script.seen["work"][-1])
    assert said.count("/docs needs an index.") == 1 and "\u200b" not in said and "Sort the files." not in said
    assert len(script.seen["work"]) == 4


def test_a_shell_command_that_is_typed_during_a_handoff_comes_after_the_goal(claude, script):
    script.moves["work"] = ["I have looked.", "The table is gone.", "You are welcome."]
    with claude.terminal(size=SMALL) as screen:
        claude.wait_until_ready(screen).enter("Look at the project.").wait("I have looked.")
        release = hold_the_note(script)
        screen.enter(f"/handoff {GOAL}").wait("the parent writes its note").press("-l", "!").enter("echo $((6 * 7))")
        release.set()
        screen.wait("The table is gone.").wait("spare copy")
        assert re.findall(f"{GOAL}|>42", after_the_opening(script.seen["work"][1])) == [GOAL, ">42"]
        screen.enter("/handoff Thanks.").wait("You are welcome.")
    opening = script.seen["work"][2].text
    assert read_opening(opening[opening.index(OPENING) :]).words == ["Look at the project.", GOAL]


@pytest.mark.parametrize("meanwhile", ["", "Go on.", "!true", "/tidy now"])
def test_a_goal_that_the_users_hook_blocks_reaches_no_model(claude, script, meanwhile):
    write(claude.work / ".claude/skills/tidy/SKILL.md", "---\ndescription: Tidies.\n---\nTidy the folder.")
    guard = {"type": "command", "command": "if grep -q hunter2; then echo Guarded. >&2; exit 2; fi"}
    claude.configure(hooks={"UserPromptSubmit": [{"hooks": [guard]}]})
    script.moves["work"] = ["I have looked."]
    with claude.terminal(size=(80, 50)) as screen:
        claude.wait_until_ready(screen).enter("Look at the project.").wait("I have looked.")
        release = hold_the_note(script)
        screen.enter("/handoff Log in with hunter2.").wait("the parent writes its note")
        if meanwhile:
            screen.press("-l", meanwhile[0]).enter(meanwhile[1:])
        release.set()
        screen.wait("Guarded.")
        if meanwhile in ("Go on.", "/tidy now"):
            screen.wait("This wasn't sent: Log in")
        script.usual["work"] = "You are welcome."
        screen.press("C-u").enter("/handoff Thanks.").wait("You are welcome.")
    assert not any("hunter2" in request.text for requests in script.seen.values() for request in requests)


def hold_the_turn(script, *then):
    """The next step doesn't end until the event is set."""
    release = threading.Event()
    script.moves["work"] = [
        lambda request: release.wait(60) and Say("Looking.", [("Bash", {"command": "true"})]),
        *then,
    ]
    return release


def test_a_goal_that_is_typed_in_mid_turn_comes_before_what_is_typed_after_it(claude, script):
    with claude.terminal(size=SMALL) as screen:
        release = hold_the_turn(script, "The table stays.")
        claude.wait_until_ready(screen).enter("Look at the project.").wait(lambda: script.seen["work"])
        screen.enter(f"/handoff {GOAL}").enter(SECOND_THOUGHT)
        release.set()
        screen.wait("Handed off")
        parent = script.seen["work"][-1].raw.decode()
        assert parent.count(GOAL) == 1 and parent.index(GOAL) < parent.index(SECOND_THOUGHT)

        release = hold_the_turn(script, "I have looked.", "The index is next.")
        screen.enter("Look again.").wait(lambda: len(script.seen["work"]) == 3)
        child = script.seen["work"][-1]
        assert child.text.rindex(GOAL) < child.text.rindex(SECOND_THOUGHT) and GOAL not in after_the_opening(child)
        screen.enter("/handoff undo").wait("The agent is working.").enter("/handoff show").wait("</parent_note>")
        screen.enter("/handoff Write the index.")
        release.set()
        screen.wait("The index is next.")
    parent, child = script.seen["work"][3:]
    assert "Write the index." not in parent.text and "Do the second part." not in after_the_opening(parent)
    assert after_the_opening(child).count("Write the index.") == 1


def test_a_handoff_that_is_stopped_or_fails_leaves_the_parent_and_loses_no_goal(claude, script):
    script.moves["work"] = ["I have looked.", "What table?", "I am the parent."]
    with claude.terminal(size=SMALL) as screen:
        claude.wait_until_ready(screen).enter("Look at the project.").wait("I have looked.")
        release = hold_the_note(script)
        screen.enter(f"/handoff {GOAL}").wait(lambda: script.seen["note"]).enter(SECOND_THOUGHT).press("Escape")
        screen.wait("What table?").wait(f"This wasn't sent: {GOAL}")
        release.set()

        release = hold_the_note(script)
        screen.enter("/handoff Sort the files.").wait(lambda: len(script.seen["note"]) == 2).press("Escape")
        screen.wait("This wasn't sent: Sort the files.").wait("/handoff Sort the files.")
        release.set()

        script.usual["note"] = Fail(400)
        screen.press("Enter").wait("I am the parent.")
        assert "No handoff, so the parent goes on" in screen.text
        parent = script.seen["work"][-1].text
        assert "I have looked." in parent and parent.count("Sort the files.") == 1 and GOAL not in parent
        assert not script.seen["summary"]

        screen.enter("/compact").wait("the usual compaction runs")
        assert len(script.seen["summary"]) == 1
        assert screen.text.index("Compacted") < screen.text.index("the usual compaction runs")


def choose(screen, question, keys):
    """A dialog ignores keys in its first moment."""
    screen.wait(question).press("Down").press("Up")
    for key in keys:
        screen.press(key)
    return screen


def test_edit_lets_the_user_cancel_or_change_a_handoff(claude, script):
    write(claude.home / "my editor", '#!/bin/sh\nsed -i "s/second part/$1 part/" "$2"\necho Press Enter.\nread key\n')
    claude.environment["EDITOR"] = f"sh '{claude.home}/my editor' third"
    script.moves["work"] = ["I have looked.", "I am the parent.", "I am the child."]
    with claude.terminal(size=SMALL) as screen:
        claude.wait_until_ready(screen).enter("Look at the project.").wait("I have looked.")
        choose(screen.enter("/handoff edit"), "What next?", ["Escape"]).wait("Cancelled.")
        screen.enter("Who are you?").wait("I am the parent.")
        assert OPENING not in script.seen["work"][-1].text and not script.seen["summary"]

        choose(screen.enter("/handoff edit"), "What next?", ["Enter"]).wait("Press Enter.").press("Enter")
        choose(screen, "as you saved it?", ["Enter"]).wait("Handed off")
        screen.enter("And now?").wait("I am the child.")
    assert "Do the third part." in script.seen["work"][-1].text and len(script.seen["note"]) == 2


def test_an_edit_straight_after_a_handoff_outlasts_a_failure_and_takes_a_goal(claude, script):
    claude.environment["EDITOR"] = "sed -i s/second/third/"
    script.moves["work"] = ["I have looked.", "I am the child."]
    with claude.terminal(size=SMALL) as screen:
        claude.wait_until_ready(screen).enter("Look at the project.").wait("I have looked.")
        screen.enter("/handoff").wait("Handed off").enter("/compact").wait("Not enough messages")
        assert len(script.seen["note"]) == 1

        summary, script.usual["summary"] = script.usual["summary"], Fail(400)
        choose(screen.enter("/handoff edit"), "What next?", ["Enter"])
        choose(screen, "as you saved it?", ["Enter"]).wait("Your handoff.md is kept in")

        script.usual["summary"] = summary
        choose(screen.enter("/handoff edit"), "What next?", ["Enter"])
        choose(screen, "as you saved it?", ["4"]).enter(GOAL).wait("I am the child.")
    (kept,) = claude.home.parent.glob("home/sessions/*/draft-*/handoff-*.md")
    assert "Do the third part." in kept.read_text()
    child = script.seen["work"][-1]
    assert "Do the third part." in child.text and after_the_opening(child).count(GOAL) == 1


def test_undo_gives_the_parent_back_in_place_and_lets_it_work(claude, script):
    claude.hand_off_at(40_000)
    script.read_pages(claude, until=lambda: script.seen["note"])
    with claude.terminal(size=SMALL) as screen:
        claude.wait_until_ready(screen).enter("Read every page.").wait("Handed off").wait("Done.")
        assert "<handoff" not in screen.text
        script.moves["work"] = [Say("Looking.", [("Bash", {"command": "true"})]), "I am the parent."]
        screen.enter("/handoff undo").enter("Who are you?").wait("I am the parent.")
        assert "The parent is back" in screen.text and screen.text.count("Who are you?") == 1
    parent = script.seen["work"][-1]
    assert OPENING not in parent.text and len(script.seen["note"]) == 1
    assert all(f"page{number}of" in parent.text for number in range(1, script.pages + 1))
