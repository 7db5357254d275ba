"""A real opencode hands off at our budget, and the user can see, change and undo that."""

import json
import re
import shlex
import sqlite3
import threading
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pytest

from tests.stage import Fail, Say
from tests.stage.agents.base import write
from tests.stage.agents.script import RETIRED
from tests.stage.model import CORRECTION, NOTE, READ_BACK, prose

FIRST, REPLY = "Look at the project.", "I have looked."
OPENING = "You are taking over"
BUDGET, STEP = 40_000, 9_000
SMALL = (80, 24)


@pytest.fixture
def opencode(start):
    """With a window so large that it wouldn't compact by itself."""
    agent = start("opencode")
    agent.configure(window=1_000_000)
    write(agent.work / "handoff.toml", f"budget = {BUDGET}")
    agent.install()
    return agent


def requests_sent(script):
    return sum(map(len, script.seen.values()))


def test_after_install_alone_each_handoff_comes_within_a_step_of_the_budget(opencode, script):
    script.read_pages(opencode, until=lambda: len(script.seen["answer"]) == 2)
    opencode.turn(FIRST)
    sizes = [request.tokens for request in script.seen["work"]]
    peaks = [size for size, following in pairwise(sizes) if following < size]
    assert len(peaks) == 2 and all(abs(peak - BUDGET) < STEP for peak in peaks)
    assert OPENING in script.seen["work"][-1].text


def test_a_turn_that_ends_past_the_budget_gets_no_further_step_and_the_next_goes_to_the_child(opencode, script):
    with opencode.session() as session:
        script.moves["work"] = [REPLY, "That was long."]
        session.say(FIRST)
        session.say(prose(BUDGET))
        session.say("Go on.")
    last = script.seen["work"][-1]
    assert len(script.seen["note"]) == 1 and len(script.seen["work"]) == 3
    assert OPENING in last.text and last.text.count("Go on.") == 1


def test_a_lower_threshold_of_its_own_holds_and_so_does_turning_compaction_off(opencode, script):
    write(opencode.work / "handoff.toml", "budget = 100000")
    opencode.configure(window=60_000)
    script.read_pages(opencode, until=lambda: script.seen["answer"])
    opencode.turn(FIRST)
    assert max(request.tokens for request in script.seen["work"]) < 44_000 + STEP

    write(opencode.work / "handoff.toml", f"budget = {BUDGET}")
    opencode.configure(window=1_000_000, compaction={"auto": False})
    script.read_pages(opencode, until=lambda: script.seen["work"][-1].tokens > BUDGET + 2 * STEP)
    script.moves["work"] = [Say("First.", [opencode.reads(None, "page1.txt")])]
    opencode.turn(FIRST)
    assert script.seen["work"][-1].tokens > BUDGET + 2 * STEP and len(script.seen["note"]) == 1


def test_a_prompt_that_fills_the_budget_is_not_handed_off_again_and_again(opencode, script):
    write(opencode.work / "AGENTS.md", prose(BUDGET))
    write(opencode.work / "short.txt", "Short.")
    script.moves["work"] = [Say("Reading.", [opencode.reads(None, "short.txt")])] * 6
    opencode.turn(FIRST)
    assert len(script.seen["work"]) == 7 and script.seen["work"][0].tokens > BUDGET
    assert not script.seen["note"] and not script.seen["summary"]


def test_the_user_sees_the_phase_and_a_few_lines_and_can_read_and_undo_the_handoff(opencode, script):
    script.moves["work"] = [Say("Writing.", [opencode.writes(None, opencode.work / "parent.txt", "p")]), REPLY]
    script.usual |= {"note": Say(NOTE, delay=2), "ask": READ_BACK, "answer": f"## Corrections\n- {CORRECTION}"}
    with opencode.terminal("opencode", size=SMALL) as screen:  # version 2 then uses its background service
        opencode.wait_until_ready(screen).enter(FIRST).wait(REPLY)
        screen.enter(opencode.typed_handoff).wait("the parent writes its note")
        screen.wait("Handed off with")
        assert all(words in screen.text for words in ("tokens became", "never run", "handoff.md"))
        assert opencode.version_1 or "<handoff" not in screen.text

        sent = requests_sent(script)
        screen.enter("/handoff show")
        if not opencode.version_1:
            screen.wait("Do the second part.").press("NPage").press("NPage")
        screen.wait("┃  </parent_corrections>" if opencode.version_1 else "</parent_corrections>").press("Escape")
        assert requests_sent(script) == sent

        calls = [opencode.writes(None, opencode.work / "child.txt", "c"), ("ask_parent", {"question": "Why tabs?"})]
        script.moves["work"] = [Say("Writing.", calls), "Written."]
        screen.enter("Write it.").wait("Written.")
        assert RETIRED in script.seen["work"][-1].results[-1]
        assert "Handed off with" not in script.seen["work"][-1].text
        screen.enter("/handoff undo").wait("The parent is back")
        script.moves["work"] = ["The parent here."]
        screen.enter("Who is there?").wait("The parent here.")
    last = script.seen["work"][-1]
    assert last.extends(script.seen["work"][1]) and OPENING not in last.text and "Write it." not in last.text
    assert (opencode.work / "parent.txt").exists() and (opencode.work / "child.txt").exists()


def test_what_is_sent_during_an_undo_goes_to_the_parent_once_and_the_child_can_still_be_resumed(opencode, script):
    typed = ["Who is there?", "And since when?"]
    script.moves["work"] = [REPLY, "The child here."]
    with opencode.terminal(size=SMALL) as screen:
        opencode.wait_until_ready(screen).enter(FIRST).wait(REPLY)
        screen.enter(f"{opencode.typed_handoff}Go on.").wait("The child here.")
        gate, launcher = opencode.home / "gate", opencode.launcher.read_text()
        write(opencode.launcher, launcher.replace("exec ", f"until [ -e {gate} ]; do sleep 0.1; done\nexec "))
        screen.enter("/handoff undo").wait("Going back to the parent").enter(typed[0]).enter(typed[1])
        gate.touch()
        screen.wait("The parent is back").wait(lambda: typed[1] in script.seen["work"][-1].text).wait("Done.")
        screen.wait(lambda: "Failed" not in screen.text, 5)
        script.usual["work"] = "You are welcome."
        screen.enter("Thanks.").wait("You are welcome.")
    assert not any(OPENING in request.text for request in script.seen["work"][2:])
    assert re.findall("|".join(map(re.escape, typed)), script.seen["work"][-1].text) == typed

    with closing(sqlite3.connect(opencode.home / ".local/share/opencode/opencode.db")) as database:
        table = "session" if opencode.version_1 else "session_v2"
        (child,) = database.execute(f"SELECT id FROM {table} ORDER BY time_created").fetchone()
    assert opencode.run("opencode", *opencode.headless("Again.", False), "--session", child).returncode == 0
    last = script.seen["work"][-1]
    assert OPENING in last.text and last.items[-1].text == "Again." and typed[0] not in last.text
    assert all(item.text for item in last.items if item.kind == "text")


def test_a_command_of_the_users_with_our_name_stays_theirs(opencode, script):
    write(opencode.work / ".opencode/commands/handoff.md", "Write to the night shift.")
    with opencode.terminal(size=SMALL) as screen:
        opencode.wait_until_ready(screen).enter(opencode.typed_handoff).wait("Done.", 60)
    assert script.seen["work"][-1].items[-1].text == "Write to the night shift."


def test_version_2_says_that_a_handoff_at_the_budget_failed_and_cancelling_one_asks_no_further(opencode, script):
    if opencode.version_1:
        pytest.skip("version 1 can't call off a compaction")
    script.usual["note"] = Fail(400, {"error": {"message": "No note today"}})
    script.read_pages(opencode, until=lambda: script.seen["note"])
    with opencode.terminal(size=SMALL) as screen:
        opencode.wait_until_ready(screen).enter(FIRST).wait("Done.").wait("The next try is at")
        last = script.seen["work"][-1]
        assert not script.seen["summary"] and "page1of" in last.text and f"page{script.pages}of" in last.text

        screen.enter(f"{opencode.typed_handoff} Now the index.")
        screen.wait(lambda: "Now the index." in script.seen["work"][-1].text)
        assert not script.seen["summary"] and script.seen["work"][-1].extends(last)

        screen.wait(lambda: "the parent writes its note" not in screen.text)
        script.usual["note"] = Say(NOTE, delay=5)
        screen.enter(opencode.typed_handoff).wait("the parent writes its note").press("Escape").press("Escape")
        screen.wait("cancelled").wait(lambda: "the parent writes its note" not in screen.text)
    assert not script.seen["ask"]


def test_the_child_starts_with_the_draft_as_the_user_changed_it(opencode, script):
    script.moves["work"] = [REPLY]
    with opencode.terminal(size=SMALL) as screen:
        opencode.wait_until_ready(screen).enter(FIRST).wait(REPLY)
        screen.enter("/handoff edit").wait("To cancel")
        (draft,) = Path(opencode.environment["HANDOFF_HOME"]).rglob("draft-*/handoff.md")
        write(draft, draft.read_text().replace("Do the second part.", "Paint it marzipan."))
        assert len(script.seen["work"]) == 1
        screen.enter(f"{opencode.typed_handoff}edit the README").wait(lambda: len(script.seen["work"]) == 2)
    last = script.seen["work"][-1]
    assert "Paint it marzipan." in last.text and last.items[-1].text == "edit the README"
    assert len(script.seen["note"]) == 1 and "To cancel" not in last.text

    if not opencode.version_1:
        with opencode.terminal("opencode", "--continue", *opencode.interactive(), size=SMALL) as screen:
            assert "</handoff>" not in screen.wait("gives the parent back").text


def test_what_is_typed_during_a_handoff_comes_after_the_goal_once_and_in_order(opencode, script):
    typed = ["drop the old table", "wait, no: do NOT drop it", "and keep the index"]
    script.moves["work"] = [REPLY]
    script.usual["note"] = Say(NOTE, delay=10)
    with opencode.terminal(size=SMALL) as screen:
        opencode.wait_until_ready(screen).enter(FIRST).wait(REPLY)
        screen.enter(f"{opencode.typed_handoff}{typed[0]}").wait(lambda: script.seen["note"])
        for text in typed[1:]:
            screen.press("-l", text).wait(text).press("Enter").wait(typed[0])
        screen.wait("Done.").enter("Thanks.").wait(lambda: script.seen["work"][-1].items[-1].text == "Thanks.")
    assert len(script.seen["work"]) == 3
    for request in script.seen["work"][1:]:
        assert re.findall("|".join(typed), request.text.partition("</handoff>")[2]) == typed


@pytest.mark.parametrize("when", ["after a command", "in mid-turn"])
def test_the_childs_first_request_has_the_goal(opencode, script, when):
    release = threading.Event()
    step = Say("Reading.", [opencode.reads(None, "handoff.toml")])
    script.moves["work"] = [REPLY, lambda request: release.wait(60) and step] if when == "in mid-turn" else [REPLY]
    with opencode.terminal(size=SMALL) as screen:
        opencode.wait_until_ready(screen).enter(FIRST).wait(REPLY)
        if when == "in mid-turn":
            screen.enter("Read on.").wait(lambda: len(script.seen["work"]) == 2)
        else:
            screen.press("-l", "!").enter("echo $((6 * 7)); exit 1").wait("42")
        screen.enter(f"{opencode.typed_handoff}Mend that.")
        release.set()
        screen.wait(lambda: "Mend that." in script.seen["work"][-1].text.partition("</handoff>")[2])
    first = next(request for request in script.seen["work"] if OPENING in request.text)
    assert first.text.partition("</handoff>")[2].count("Mend that.") == 1


def test_a_goal_that_is_cancelled_is_shown_and_a_message_cancels_a_draft(opencode, script):
    script.moves["work"] = [REPLY, "I am the parent."]
    release = threading.Event()
    script.usual["note"] = lambda request: release.wait(60) and NOTE
    with opencode.terminal(size=SMALL) as screen:
        opencode.wait_until_ready(screen).enter(FIRST).wait(REPLY)
        screen.enter("/handoff edit").wait(lambda: script.seen["note"]).enter("Who is there?").wait("I am the parent.")
        release.set()
        screen.wait("there is no draft")

        release.clear()
        screen.enter(f"{opencode.typed_handoff}Drop it.").wait(lambda: len(script.seen["note"]) == 2)
        screen.press("Escape").press("Escape")
        if opencode.version_1:  # it waits for our hook
            release.set()
        screen.wait("This wasn't sent: Drop it.")
        release.set()
    assert len(script.seen["work"]) == 2


def test_a_subagent_searches_the_conversation_that_it_works_for(opencode, script):
    task = {"description": "Look", "prompt": "Search."}
    call = ("subagent", task | {"agent": "general"})
    if opencode.version_1:
        call = ("task", task | {"subagent_type": "general"})
    script.moves["work"] = [Say(calls=[call]), Say(calls=[opencode.recalls(None, "project")])]
    opencode.turn(FIRST)
    assert FIRST in script.seen["work"][2].results[-1]
    (session,) = json.loads(opencode.run("handoff", "sessions", "--json").stdout)
    assert session["title"] == FIRST


def test_the_child_asks_its_retired_parent_and_rewind_gives_that_back(opencode, script):
    script.read_pages(opencode, until=lambda: script.seen["answer"])
    asking = Say("Asking.", [("ask_parent", {"question": "Why tabs?"})])
    script.moves["answer"] = [lambda request: script.moves["work"].extend([asking] * 2) or script.usual["answer"]]
    script.moves["retired"] = [RETIRED, Say(calls=[opencode.writes(None, opencode.work / "made.txt", "x")])]
    opencode.turn(FIRST)
    asked = script.seen["retired"][0]
    assert RETIRED in script.seen["work"][-1].results[-2]
    assert "page1of" in asked.results[0] and OPENING not in asked.text and asked.cached > 0.9 * asked.tokens
    assert not (opencode.work / "made.txt").exists()

    session = re.search(r'<handoff session="(\w+)"', script.seen["work"][-1].text)[1]
    done = opencode.run("handoff", "rewind", session, "--before-handoff", "1")
    command = shlex.split(re.search(r"opencode --session \S+", done.stdout)[0])
    script.moves["work"] = [Say("Reading.", [opencode.reads(None, "handoff.toml")]), "The parent here."]
    with opencode.terminal(*command, *opencode.interactive(), size=SMALL) as screen:
        opencode.wait_until_ready(screen).enter("Who is there?").wait("You went back").wait("The parent here.")
    last = script.seen["work"][-1]
    assert OPENING not in last.text and "page1of" in last.text and f"page{script.pages}of" in last.text


def test_version_2_hands_off_from_the_whole_session_where_it_would_summarise_ahead_of_time(opencode, script):
    if opencode.version_1:
        pytest.skip("version 1 writes no summary ahead of time")
    write(opencode.work / "handoff.toml", "budget = 200000")
    opencode.configure(window=120_000, experimental={"background_compaction": True})
    script.read_pages(opencode, until=lambda: OPENING in script.seen["work"][-1].text)
    opencode.turn(FIRST)
    assert len(script.seen["note"]) == 1 and not script.seen["summary"]
    assert f"page{script.pages}of" in script.seen["note"][0].text


def test_what_an_install_refuses_does_keep_the_plugin_from_loading(opencode, script):
    opencode.turn(FIRST)
    if opencode.version_1:
        opencode.environment["OPENCODE_PURE"] = "1"
    else:
        opencode.configure(window=1_000_000, plugins=["-handoff"])
    opencode.turn(FIRST)
    assert ["recall" in request.tools for request in script.seen["work"]] == [True, False]
    assert opencode.run("handoff", "install", "opencode").returncode != 0
