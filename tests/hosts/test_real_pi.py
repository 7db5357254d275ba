"""The real pi: when it hands off, what the user sees and can do, and how the parent is asked."""

import json
import re
import shlex
import threading

import pytest

from tests.stage import Fail, Say
from tests.stage.agents.base import write
from tests.stage.agents.script import RETIRED
from tests.stage.model import CORRECTION, NOTE, prose

FIRST, GOAL = "Look at the project.", "Drop the old table."
TYPED = ["Wait, no: do NOT drop it.", "Rename it.", "Then stop."]
OPENING = "You are taking over"
SMALL = (80, 24)
ASKS_PARENT = Say("Asking.", [("ask_parent", {"question": "Why tabs?"})])


@pytest.fixture
def pi(start):
    """With no setting of its own, and a budget of 40,000."""
    agent = start("pi")
    agent.configure()
    write(agent.work / "handoff.toml", "budget = 40000")
    agent.install()
    return agent


def step(pi, counted):
    return Say("Reading.", [pi.reads(None, "handoff.toml")], counted=counted)


def held(reply):
    """Gives a move that waits, and the function that lets it go on."""
    event = threading.Event()
    return lambda request: event.wait(120) and reply, event.set


def after_opening(request):
    return re.findall("|".join(map(re.escape, [GOAL, *TYPED])), request.text.rpartition("</handoff>")[2])


def test_it_hands_off_within_a_step_of_the_budget_in_mid_run_and_at_the_end_of_a_turn(pi, script):
    script.read_pages(pi, until=lambda: script.seen["answer"])
    done = pi.turn(FIRST)
    *parent, child = script.seen["work"]
    assert 40_000 - 8_000 < parent[-1].tokens <= 40_000 and OPENING in child.text
    assert "Handed off" in done.stderr and not script.seen["summary"]

    script.moves["work"] = [Say("That was long.", counted=41_000)]
    assert pi.turn("Think it over.", resume=True).stdout == "That was long.\n"
    assert len(script.seen["note"]) == 2

    script.moves["work"] = ["A short one.", Say("And the last.", counted=41_000)]
    with pi.terminal("pi", "-c", size=SMALL) as screen:
        pi.wait_until_ready(screen).enter("/reload").wait("Reloaded").enter("Go on.").wait("A short one.")
        screen.enter("More.").wait(lambda: len(script.seen["answer"]) == 3).wait("gives the parent back")
        assert "And the last." in screen.text
    assert script.seen["ask"][-1].text.count("That was long.") == 1


def test_with_automatic_compaction_off_only_the_command_hands_off(pi, script):
    pi.configure(compaction={"enabled": False})
    assert "Automatic compaction is off" in pi.run("handoff", "install", "pi").stdout
    script.moves["work"] = [step(pi, 90_000), Say("Done.", counted=95_000)]
    pi.turn(FIRST)
    assert not script.seen["note"]
    pi.turn(f"/handoff {GOAL}", resume=True)
    assert after_opening(script.seen["work"][-1]) == [GOAL] and OPENING in script.seen["work"][-1].text


def test_a_prompt_that_fills_the_budget_gives_no_handoff_and_calls_no_other_hook(pi, script):
    write(pi.work / "AGENTS.md", prose(45_000, 1))
    pi.extend("a", 'pi.on("session_before_compact", () => fs.writeFileSync("called", ""));')
    script.moves["work"] = [step(pi, True)] * 4
    done = pi.turn(FIRST)
    assert len(script.seen["work"]) == 5 and not script.seen["note"] and not script.seen["summary"]
    assert done.stderr.count("own prompt takes") == 1 and not (pi.work / "called").exists()


def test_a_failure_at_the_budget_lets_the_parent_go_on_with_no_compaction(pi, script):
    script.moves["note"] = [Fail(400, {"error": {"type": "invalid_request_error", "message": "Not today"}})]
    script.moves["work"] = [step(pi, size) for size in (3_000, 41_000, 42_000, 60_000)]
    done = pi.turn(FIRST)
    assert [OPENING in request.text for request in script.seen["work"]] == [False] * 4 + [True]
    assert "Not today" in done.stderr and len(script.seen["note"]) == 2 and not script.seen["summary"]


def test_a_typed_handoff_that_fails_leaves_the_parent_as_it_was_and_sends_it_the_goal(pi, script):
    write(pi.work / "handoff.toml", "budget = 200000")
    script.usual["note"] = Fail(400, {"error": {"type": "invalid_request_error", "message": "Not today"}})
    script.read_pages(pi, until=lambda: script.pages == 6)
    done = pi.run("pi", "-p", FIRST, f"/handoff {GOAL}")
    assert "No handoff." in done.stderr and "Not today" in done.stderr and not script.seen["summary"]
    assert script.seen["work"][-1].extends(script.seen["work"][-2]) and GOAL in script.seen["work"][-1].text


def test_a_handoff_command_of_the_users_own_stays_theirs(pi, script):
    pi.extend("z", 'pi.registerCommand("handoff", { handler: (words) => fs.writeFileSync("theirs", words) });')
    done = pi.run("pi", "-p", FIRST, "/handoff for Bob", "/hand-off")
    assert (pi.work / "theirs").read_text() == "for Bob" and len(script.seen["note"]) == 1
    assert "/hand-off show reads it" in done.stderr


@pytest.mark.parametrize("name", ["a", "z"])
def test_another_extension_cancels_a_compaction_or_keeps_its_own_summary_in_any_order(pi, script, name):
    hook = """
    let calls = 0;
    pi.on("session_before_compact", ({ preparation: { firstKeptEntryId, tokensBefore } }) => {
      const compaction = { summary: "Their summary.", firstKeptEntryId, tokensBefore, details: { theirs: 1 } };
      return calls++ ? { compaction } : { cancel: true };
    });"""
    pi.extend(name, hook)
    script.moves["work"] = [step(pi, size) for size in (3_000, 41_000, 42_000, 60_000)]
    pi.turn(FIRST)
    child = script.seen["work"][-1].text
    assert [OPENING in request.text for request in script.seen["work"]] == [False] * 4 + [True]
    assert len(script.seen["note"]) == 1 and child.index("Their summary.") < child.index(OPENING)
    assert [entry["details"] for entry in pi.entries() if entry["type"] == "compaction"] == [{"theirs": 1}]
    assert "Handed off" in pi.turn("/handoff show", resume=True).stderr


def test_side_requests_have_another_extensions_prompt_and_header_and_are_in_pis_cost(pi, script):
    hooks = """
    pi.on("before_agent_start", (e) => ({ systemPrompt: `Be brief. ${e.systemPrompt}` }));
    pi.on("before_provider_headers", (e) => void (e.headers["x-team"] = "blue"));"""
    pi.extend("z", hooks)
    script.read_pages(pi, until=lambda: script.pages == 3)
    pi.turn(FIRST)
    script.moves["work"] = [ASKS_PARENT]
    pi.turn(f"/handoff {GOAL}", resume=True)
    assert RETIRED in script.seen["work"][-1].results[-1]
    for phase in ("note", "answer", "retired"):
        (request,) = script.seen[phase]
        assert request.cached > 0.9 * request.tokens and request.system.startswith("Be brief."), phase
    assert OPENING not in script.seen["retired"][0].text
    requests = [request for seen in script.seen.values() for request in seen]
    assert {request.headers["x-team"] for request in requests} == {"blue"}

    with pi.terminal("pi", "-c") as screen:
        pi.wait_until_ready(screen).enter("/session").wait("Total:")
        assert f"Output: {sum(request.output for request in requests):,}" in screen.text


def test_the_retired_parent_runs_no_tool(pi, script):
    script.moves["work"] = [step(pi, 3_000), step(pi, 41_000), ASKS_PARENT]
    script.moves["retired"] = [Say("Writing.", [pi.writes(None, "asked.txt", "x")])]
    pi.turn(FIRST)
    assert script.seen["retired"] and not (pi.work / "asked.txt").exists()


def test_what_is_typed_during_a_handoff_follows_the_goal_in_the_childs_first_request(pi, script):
    note, go_on = held(NOTE)
    script.moves["note"], script.moves["work"] = [note], ["I have looked.", "It is renamed."]
    script.usual["answer"] = f"## Corrections\n- {CORRECTION}"
    with pi.terminal(size=SMALL) as screen:
        pi.wait_until_ready(screen).enter(FIRST).wait("I have looked.")
        screen.enter(f"/handoff {GOAL}").wait("the parent writes its note")
        for text in TYPED:
            screen.enter(text)
        go_on()
        screen.wait("It is renamed.")
    assert [after_opening(request) for request in script.seen["work"][1:]] == [[GOAL, *TYPED]]


def test_what_is_typed_during_an_automatic_handoff_arrives_once_and_in_order(pi, script):
    note, go_on = held(NOTE)
    script.moves["note"], script.moves["work"] = [note], [step(pi, 3_000), step(pi, 41_000), "1.", "2.", "Three."]
    with pi.terminal(size=SMALL) as screen:
        pi.wait_until_ready(screen).enter(FIRST).wait("the parent writes its note")
        for text in TYPED:
            screen.enter(text)
        go_on()
        screen.wait("Three.")
    assert [after_opening(request) for request in script.seen["work"][2:]] == [TYPED[:1], TYPED[:2], TYPED]


def test_a_message_that_was_queued_before_the_command_comes_before_the_goal(pi, script):
    reply, go_on = held(step(pi, 3_000))
    script.moves["work"] = [reply, Say("Thinking.", stalls=True)]
    script.usual["work"] = lambda request: "The child is here." if OPENING in request.text else "Done."
    with pi.terminal(size=SMALL) as screen:
        pi.wait_until_ready(screen).enter(FIRST).wait(lambda: script.seen["work"])
        screen.enter(TYPED[1]).wait("Steering:").enter(f"/handoff {GOAL}")
        go_on()
        screen.wait(lambda: script.seen["note"])
        script.moves["work"].clear()
        screen.wait("The child is here.")
    child = script.seen["work"][-1]
    assert after_opening(child) == [GOAL] and TYPED[1] in child.text


def test_the_user_cancels_a_draft_edits_one_reads_it_and_undoes_it(pi, script):
    script.moves["work"] = ["I have looked.", "The child is here.", "The parent is here."]
    script.usual["answer"] = f"## Corrections\n- {CORRECTION}"
    with pi.terminal(size=SMALL) as screen:
        pi.wait_until_ready(screen).enter(FIRST).wait("I have looked.")
        screen.enter("/handoff edit").wait("submit it to start the child")
        screen.press("Escape").wait("The parent goes on")
        screen.enter("/handoff edit").wait("submit it to start the child").enter(" Mind the zebra.").wait("Handed off")
        assert "Corrected:" in screen.text and "/handoff.md" in re.sub(r"\s", "", screen.text)
        assert OPENING not in screen.text and "<handoff" not in screen.text
        screen.enter("/handoff show").wait("zebra")
        assert len(script.seen["work"]) == 1 and len(script.seen["note"]) == 2
        screen.enter("Go on.").wait("The child is here.")
        assert "Mind the zebra." in script.seen["work"][-1].text
        screen.enter("/handoff undo").wait("The parent is back")
        screen.enter("/handoff undo").wait("There has been no handoff")
    pi.turn("Are you back?", resume=True)
    assert script.seen["work"][-1].extends(script.seen["work"][0]) and "Go on." not in script.seen["work"][-1].text


def test_without_a_terminal_a_draft_is_edited_in_its_file(pi, script):
    pi.turn(FIRST)
    told = pi.turn("/handoff edit", resume=True).stderr
    (draft,) = (pi.home.parent / "home").rglob("draft-*/handoff.md")
    assert str(draft) in told
    draft.write_text(f"{draft.read_text()}\nMind the zebra.\n")
    pi.turn(f"/handoff {GOAL}", resume=True)
    assert "Mind the zebra." in script.seen["work"][-1].text and len(script.seen["note"]) == 1


def test_a_handoff_after_going_back_in_the_tree_is_of_that_branch(pi, script):
    back = """pi.registerCommand("back", { handler: (_, { navigateTree, sessionManager }) =>
      navigateTree(sessionManager.getBranch().find((entry) => entry.message?.role === "assistant").id) });"""
    pi.extend("a", back)
    assert pi.run("pi", "-p", FIRST, "Delete the zebra.", "/back", f"/handoff {GOAL}").returncode == 0
    assert OPENING in script.seen["work"][-1].text and "zebra" not in script.seen["work"][-1].text


@pytest.mark.parametrize("threshold", ["ours", "pi's"])
def test_undo_and_rewind_give_back_a_parent_that_is_not_handed_off_again_at_once(pi, script, threshold):
    if threshold == "pi's":
        pi.configure(compaction={"reserveTokens": 960_000})
        write(pi.work / "handoff.toml", "budget = 100000")
    script.read_pages(pi, until=lambda: script.seen["answer"])
    pi.turn(FIRST)
    parent = script.seen["work"][-2]
    (session,) = json.loads(pi.run("handoff", "sessions", "--json").stdout)
    (original,) = (pi.home / ".pi/agent/sessions").rglob("*.jsonl")
    before = original.read_bytes()

    told = pi.run("handoff", "rewind", session["id"], "--before-handoff", "1").stdout
    assert pi.run(*shlex.split(told.splitlines()[-1]), "-p", "Are you back?").returncode == 0
    assert script.seen["work"][-1].extends(parent) and original.read_bytes() == before

    assert pi.run("pi", "-p", "--session", original, "/handoff undo", "And you?").returncode == 0
    assert script.seen["work"][-1].extends(parent) and "And you?" in script.seen["work"][-1].text
    assert len(script.seen["note"]) == 1
    assert len(json.loads(pi.run("handoff", "sessions", "--json").stdout)) == 1


def test_after_a_switch_the_parent_is_asked_and_given_back_as_it_was_then(pi, script):
    pi.turn(FIRST)
    (original,) = (pi.home / ".pi/agent/sessions").rglob("*.jsonl")
    command = shlex.split(pi.run("handoff", "switch", "--to", "pi").stdout.removeprefix("To go on:"))[:3]
    assert pi.run("pi", "-p", "--session", original, "Delete the zebra.").returncode == 0

    script.moves["work"] = [ASKS_PARENT]
    told = pi.run(*command, "-p", "Go on.", "/handoff undo").stderr
    (asked,) = script.seen["retired"]
    assert asked.extends(script.seen["work"][0]) and "zebra" not in asked.text
    assert RETIRED in script.seen["work"][-1].results[-1]
    assert pi.run(*shlex.split(told.splitlines()[-1]), "-p", "Are you back?").returncode == 0
    assert script.seen["work"][-1].extends(script.seen["work"][0]) and "zebra" not in script.seen["work"][-1].text


@pytest.mark.parametrize(
    ("name", "content", "loads"),
    [
        ("settings.json", {"extensions": ["-extensions/handoff.js"]}, False),
        ("settings.json", {"extensions": ["!*.js"]}, False),
        ("settings.json", {"extensions": ["!**/extensions/**"]}, False),
        ("settings.json", {"extensions": ["!*.js", "+extensions/handoff.js"]}, True),
        ("settings.json", {"extensions": ["!other/*.js", "-builtin:mcp"]}, True),
        ("extensions/index.js", "export default () => {};", False),
        ("extensions/.gitignore", "*.js\n", False),
        ("extensions/.gitignore", "*\n!handoff.js\n", True),
    ],
)
def test_an_install_is_refused_just_where_pi_would_not_load_it(pi, script, name, content, loads):
    write(pi.home / ".pi/agent" / name, content)
    pi.turn(FIRST)
    assert ("ask_parent" in script.seen["work"][0].tools) == loads
    done = pi.run("handoff", "install", "pi")
    assert (done.returncode == 0) == loads and ("wouldn't load handoff" in done.stderr) != loads
    if 'Add "extensions/handoff.js"' in done.stderr:
        pi.configure(extensions=["extensions/handoff.js"])
        pi.install()
        pi.turn(FIRST)
        assert "ask_parent" in script.seen["work"][-1].tools


@pytest.mark.parametrize("cause", ["the default", "a folder above"])
def test_an_install_in_a_project_that_pi_is_set_not_to_trust_is_refused(pi, cause):
    if cause == "the default":
        pi.configure(defaultProjectTrust="never")
    else:
        write(pi.home / ".pi/agent/trust.json", {str(pi.work.parent): False})
    assert "not to trust this folder" in pi.run("handoff", "install", "pi", "--project").stderr
    assert not (pi.work / ".pi").exists()
    write(pi.home / ".pi/agent/trust.json", {str(pi.work.parent): False, str(pi.work): True})
    pi.install("--project")
