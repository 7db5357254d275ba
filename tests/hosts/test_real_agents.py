"""The real agents, with the plugin installed by the real command, against a scripted model."""

import json
import os
import shlex
import signal
import time

import pytest

from handoff import Session
from tests.stage import Fail, Say, judging
from tests.stage.agents.base import write
from tests.stage.agents.script import whole
from tests.stage.histories import read_opening
from tests.stage.model import ANSWER, QUESTION

FIRST, RULE = "Look at the project.", "Never touch the folder vendor."
REQUEST, GOAL = "Read every page in turn.", "Now write the index."
NOTED = "The first part is done."


@pytest.fixture(params=["claude-code", "codex", "pi", "opencode"])
def real(request, start):
    return start(request.param)


def writing(real, path):
    return lambda request: Say("Writing.", [real.writes(request, path, "written\n")])


def opening_in(request):
    return read_opening("You are taking over" + whole(request).rpartition("You are taking over from another")[2])


def ledger_of(opening):
    return opening.text.partition("<ledger>")[2].partition("</ledger>")[0]


def cached(requests):
    return sum(each.cached for each in requests) / sum(each.tokens for each in requests)


def sessions(real):
    return json.loads(real.run("handoff", "sessions", "--json").stdout)


def test_ten_compactions_keep_a_rule_the_request_and_the_changed_files(real, script):
    real.install()
    script.moves["work"] = [writing(real, "first.txt")]
    real.turn(FIRST)
    real.turn(RULE, resume=True)
    script.read_pages(real, until=lambda: len(script.seen["note"]) >= 10)
    real.turn(REQUEST, resume=True)

    opening = opening_in(script.seen["work"][-1])
    assert [len(script.seen[phase]) for phase in ("note", "ask", "answer")] == [10, 10, 10]
    assert opening.words == [FIRST, RULE, REQUEST]
    assert opening.current == [REQUEST]
    assert "first.txt" in ledger_of(opening)
    assert NOTED in opening.text and QUESTION in opening.text and ANSWER in opening.text
    assert whole(script.seen["work"][-1]).count("You are taking over") == 1
    assert len(script.seen["summary"]) == (0 if real.replaces_compaction else 10)
    share = cached(script.seen["note"] + script.seen["answer"])
    print(f"{real.name}: {share:.1%} from cache, {script.pages} pages")
    assert share >= real.least_cached

    script.moves["work"] = [lambda request: Say("Searching.", [real.recalls(request, "page1of")])]
    real.turn("What was on the first page?", resume=True)
    assert "page1of" in script.seen["work"][-1].results[-1]
    (session,) = sessions(real)
    assert (session["title"], session["handoffs"]) == (FIRST, len(script.seen["note"]))
    assert "handoff  10 (budget)" in real.run("handoff", "show", session["id"]).stdout
    assert real.run("handoff", "report", session["id"], "-o", "report.html").returncode == 0
    assert "Context by step" in (real.work / "report.html").read_text()


def test_a_message_that_sets_off_the_compaction_reaches_the_child_and_the_next(real, script):
    real.install()
    real.turn(FIRST)
    script.read_pages(real, until=lambda: script.pages == 4)
    real.turn(REQUEST, resume=True)
    script.moves["work"] = [Say("That was long.", counted=95_000)]
    real.turn("Think it over.", resume=True)
    real.turn(RULE, resume=True)
    assert len(script.seen["note"]) == 1 and RULE in whole(script.seen["work"][-1])

    script.read_pages(real, until=lambda: len(script.seen["note"]) == 2)
    real.turn(GOAL, resume=True)
    assert opening_in(script.seen["work"][-1]).words == [FIRST, REQUEST, "Think it over.", RULE, GOAL]


def test_handoff_typed_in_the_terminal_passes_the_goal_on(real, script):
    real.install()
    script.moves["work"] = [writing(real, "first.txt"), "I have looked."]
    script.usual["work"] = "The index is next."
    with real.terminal() as screen:
        real.wait_until_ready(screen).enter(f"{FIRST} {RULE}").wait("I have looked.")
        screen.enter(f"{real.typed_handoff} {GOAL}").wait(lambda: script.seen["answer"])
        if real.typed_handoff == "/compact":
            screen.wait("Compacted").enter(GOAL)
        screen.wait("The index is next.")
    opening = opening_in(script.seen["work"][-1])
    assert GOAL in script.seen["note"][0].text
    assert opening.words[0] == f"{FIRST} {RULE}"
    assert ANSWER in opening.text and GOAL in opening.text
    assert not (real.replaces_compaction and script.seen["summary"])


def test_a_second_handoff_at_once_still_has_the_words_and_the_last_reply(real, script):
    if real.typed_handoff == "/compact":
        pytest.skip("an older Claude Code refuses to compact so little")
    real.install()
    real.install("--project")
    script.moves["work"] = ["Shall it be option 1 or 2?"]
    script.usual["work"] = "The index is next."
    with real.terminal() as screen:
        real.wait_until_ready(screen).enter(f"{FIRST} {RULE}").wait("option 1 or 2?")
        screen.enter(f"{real.typed_handoff} ").wait(lambda: script.seen["answer"])
        time.sleep(5)  # each agent shows in its own way that it is done
        assert len(script.seen["note"]) == 1
        screen.enter(f"{real.typed_handoff} {GOAL}").wait("The index is next.")
    opening = opening_in(script.seen["work"][-1])
    assert opening.words == [f"{FIRST} {RULE}"] and "option 1 or 2?" in opening.text


def test_a_handoff_that_is_cancelled_sends_no_goal(real, script):
    real.install()
    script.read_pages(real, until=lambda: script.pages == 4)
    script.usual["note"] = Say(script.usual["note"], delay=8)
    with real.terminal() as screen:
        real.wait_until_ready(screen).enter(FIRST).wait("Done.")
        screen.enter(f"{real.typed_handoff} {GOAL}").wait(lambda: script.seen["note"]).press("Escape").press("Escape")
        time.sleep(14)
    assert not any(GOAL in each.text for each in script.seen["work"])


def test_a_side_request_runs_no_tool(real, script):
    real.install()
    script.moves["note"], script.moves["answer"] = [writing(real, "noted.txt")], [writing(real, "answered.txt")]
    script.read_pages(real, until=lambda: script.seen["answer"])
    real.turn(REQUEST)
    assert NOTED in opening_in(script.seen["work"][-1]).text
    assert not (real.work / "noted.txt").exists() and not (real.work / "answered.txt").exists()


@pytest.mark.parametrize("fault", ["missing", "killed"])
def test_without_handoff_the_agent_compacts_as_it_did(real, script, fault):
    real.install()
    launcher, running = real.launcher.read_text(), real.home / "running"
    if fault == "missing":
        real.launcher.unlink()
    elif real.asks_through_plugin:  # no process of ours waits while the note is written, so the next run is killed
        script.moves["note"] = [lambda request: write(real.launcher, "#!/bin/sh\nkill -9 $$\n") or script.usual["note"]]
    else:
        write(real.launcher, launcher.replace("exec ", f'[ "$1" = plugin ] && echo $$ >>{running}\nexec '))

        def kill(request):
            os.kill(int(running.read_text().split()[-1]), signal.SIGKILL)
            return script.usual["note"]

        script.moves["note"] = [kill]
    script.read_pages(real, until=lambda: script.seen["summary"])
    real.turn(f"{REQUEST} {RULE}")
    last = whole(script.seen["work"][-1])
    assert "The agent's own summary" in last and "You are taking over" not in last

    write(real.launcher, launcher)
    real.launcher.chmod(0o755)
    script.read_pages(real, until=lambda: script.seen["answer"])
    real.turn(GOAL, resume=True)
    assert opening_in(script.seen["work"][-1]).words == [f"{REQUEST} {RULE}", GOAL]


def switched(old, new, script, prompt):
    """Switch, and say one thing in the new agent's terminal."""
    before = {path: path.read_text() for path in old.home.rglob("*.jsonl") if path.name != "history.jsonl"}
    old.environment |= new.environment
    new.environment = old.environment
    script.moves["work"] = [writing(new, f"{new.name}.txt"), f"{new.program} has worked."]
    with new.terminal("handoff", "switch", "--to", new.name) as screen:  # which stops its background service
        screen.wait("Enter switches").press("Enter")
        new.wait_until_ready(screen).enter(prompt).wait(f"{new.program} has worked.")
    assert {path: path.read_text() for path in before} == before
    return opening_in(script.seen["work"][-1])


@pytest.mark.parametrize(("first", "second"), [("claude-code", "codex"), ("pi", "claude-code"), ("opencode", "pi")])
def test_switching_there_and_back_carries_both_stretches(start, script, first, second):
    one, other = start(first), start(second)
    script.moves["work"] = [writing(one, "first.txt")]
    one.turn(f"{FIRST} {RULE}")

    opening = switched(one, other, script, REQUEST)
    assert opening.words == [f"{FIRST} {RULE}"] and NOTED in opening.text and ANSWER in opening.text
    opening = switched(other, one, script, GOAL)
    assert opening.words == [f"{FIRST} {RULE}", REQUEST] and ANSWER in opening.text
    assert "first.txt" in ledger_of(opening) and f"{second}.txt" in ledger_of(opening)
    notes, asks = script.seen["note"], script.seen["ask"]
    assert [each.body["model"] for each in notes] == [each.body["model"] for each in reversed(asks)]
    print(f"{first}, {second}: {[f'{cached([each]):.1%}' for each in notes]} from cache")
    assert Session(sessions(one)[0]["id"]).log.counts()[1] == 2


@pytest.mark.parametrize(
    ("first", "second"), [("claude-code", "codex"), ("codex", "claude-code"), ("pi", "claude-code")]
)
def test_an_agent_at_its_usage_limit_is_left_with_a_brief(start, script, first, second):
    old, new = start(first), start(second)
    old.environment |= new.environment
    script.moves["work"] = [writing(old, "first.txt")]
    old.turn(f"{FIRST} {RULE}")
    script.usual["note"] = Fail(429, {"error": {"type": "rate_limit_error", "message": "The usage limit is reached"}})

    done = old.run("handoff", "switch", "--to", second)
    assert done.returncode == 0 and "wrote no note" in done.stderr and "429" in done.stderr, done.stderr
    new.environment = old.environment
    script.usual["work"] = "I have taken over."
    with new.terminal(*shlex.split(done.stdout.removeprefix("To go on:"))) as screen:
        new.wait_until_ready(screen).enter(GOAL).wait("I have taken over.")
    opening = opening_in(script.seen["work"][-1])
    assert opening.words == [f"{FIRST} {RULE}"] and "first.txt" in ledger_of(opening)


def test_an_agent_is_a_model_for_a_brief(real, script):
    write(real.work / "secret.txt", "what only a tool could read")
    messages = [{"role": "user", "content": f"{RULE} See @secret.txt"}, {"role": "assistant", "content": "I will."}]
    write(real.work / "chat.json", messages)
    done = real.run("handoff", "brief", "chat.json", "-m", f"{real.name}:")
    assert NOTED in done.stdout and ANSWER in done.stdout, done.stderr
    assert RULE in script.seen["note"][0].text
    assert "what only a tool could read" not in whole(script.seen["note"][0])


def test_a_plugins_handoff_is_redone_and_judged_by_the_agent_itself(real, script):
    real.install()
    real.turn(f"{FIRST} {RULE} {' '.join(map(judging.code, range(4)))}")
    script.read_pages(real, until=lambda: script.seen["note"])
    real.turn(REQUEST, resume=True)
    real.turn(GOAL, resume=True)
    script.usual |= {"probes": judging.write_probes, "read": judging.read, "judge": judging.mark}
    (session,), model = sessions(real), f"{real.name}:"
    assert json.loads(real.run("handoff", "redo", session["id"], "--json").stdout)["changes"] == ""

    done = real.run("handoff", "redo", session["id"], "-m", model, "--judge", model, "--json")
    assert done.returncode == 0, done.stderr
    assert [score["right"] for score in json.loads(done.stdout)["scoring"]["scores"].values()] == [4, 4, 4]
    assert "page1of" in script.seen["note"][-1].text
    assert GOAL in script.seen["probes"][0].text and NOTED not in script.seen["probes"][0].text


def test_an_edited_message_in_codex_keeps_the_earlier_words_files_and_handoff(start, script):
    codex = start("codex")
    codex.install()
    script.moves["work"] = [writing(codex, "first.txt")]
    with codex.server() as call:
        thread = call("thread/start", cwd=str(codex.work))["thread"]["id"]

        def say(text):
            turn = call("turn/start", "turn/completed", threadId=thread, input=[{"type": "text", "text": text}])
            return turn["turn"]["id"]

        say(RULE)
        call("thread/compact/start", "turn/completed", threadId=thread)
        say(FIRST)
        call("thread/revert", threadId=thread, beforeTurnId=say("Delete the zebra."))
        say(REQUEST)
        thread = call("thread/fork", threadId=thread)["thread"]["id"]
        call("thread/compact/start", "turn/completed", threadId=thread)
        say(GOAL)
        opening = opening_in(script.seen["work"][-1])
        assert opening.words == [RULE, FIRST, REQUEST] and "first.txt" in ledger_of(opening)
        assert [session["handoffs"] for session in sessions(codex)] == [2]

        min(codex.home.rglob("rollout-*.jsonl")).unlink()
        call("thread/compact/start", "turn/completed", threadId=thread)
    assert "earlier history is missing" in json.dumps(codex.notified)
