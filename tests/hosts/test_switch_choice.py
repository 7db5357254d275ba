"""Which session a switch moves, and what the user is shown first."""

import json
import os
import shlex

import pytest

from tests.stage.histories import read_opening
from tests.stage.terminal import CTRL_C, Terminal

AGENTS = ["claude-code", "codex", "pi"]


@pytest.mark.parametrize("agent", AGENTS)
def test_a_one_shot_call_does_not_win_over_a_real_session(switching, cli, agent):
    switching.session(agent, "long", age=7_300).say("Mend the roof.")
    switching.session(agent, "short", one_shot=True).say("What is 2+2?")
    assert read_opening(cli("brief", "--last").out).words == ["Mend the roof."]
    switching.to("pi")
    assert read_opening(switching.opening).words == ["Mend the roof."]
    shown = switching.done.err
    assert " to pi:\n  Mend the roof.\n  Last used 2 hours ago. Session long\n" in shown
    assert "just now  (one-shot) What is 2+2?" in shown and "Enter" not in shown


@pytest.mark.parametrize("agent", AGENTS)
def test_a_call_that_was_gone_on_with_is_a_real_session_and_one_alone_is_taken(switching, cli, agent):
    call = switching.session(agent, "call", one_shot=True).say("What is 2+2?")
    assert read_opening(cli("brief", "--last").out).words == ["What is 2+2?"]
    switching.session(agent, "long", age=60).say("Mend the roof.")
    call.say("And 3+3?")
    assert read_opening(cli("brief", "--last").out).words == ["What is 2+2?", "And 3+3?"]


def test_a_session_that_was_left_behind_wins_only_once_the_user_asks_something_in_it(switching, cli):
    old = switching.session("claude-code", "old", age=60).say("Mend the roof.")
    switching.to("pi").say("Paint it.")
    old.age = -5
    old.message("user", "<command-name>/exit</command-name>\n<command-args></command-args>")
    assert read_opening(cli("brief", "--last").out).words == ["Mend the roof.", "Paint it."]
    old.say("Use slate.")
    assert read_opening(cli("brief", "--last").out).words == ["Mend the roof.", "Use slate."]


def test_a_parent_that_was_saved_and_never_opened_does_not_win(switching, cli):
    old = switching.session("claude-code", "old", age=60).say("Mend the roof.")
    old.records[0] |= {"uuid": "asked", "parentUuid": None}
    old.records[1] |= {"uuid": "done", "parentUuid": "asked"}
    old.add({"type": "last-prompt", "leafUuid": "done"})
    switching.to("pi").say("Paint it.")
    (session,) = json.loads(cli("sessions", "--json").out)
    assert "claude --resume" in cli("rewind", session["id"], "--before-handoff", 1).out
    switching.to("pi")
    assert read_opening(switching.opening).words == ["Mend the roof.", "Paint it."]
    assert "(unopened parent) Mend the roof." in switching.done.err


def test_a_session_that_was_switched_to_our_agent_goes_on_from_there(switching, cli, provider):
    old = switching.session("codex", "old", age=60).say("Mend the roof.")
    done = cli("switch", "--to", "handoff", "-m", "chat:gpt-5", "--base-url", provider.base_url("chat"))
    assert cli(*shlex.split(done.out)[4:], "-p", "Paint it.").status == 0
    os.utime(old.path, (9e9, 9e9))
    assert read_opening(cli("brief", "--last").out).words == ["Mend the roof.", "Paint it."]
    switching.to("pi")
    assert read_opening(switching.opening).words == ["Mend the roof.", "Paint it."]
    assert "(already switched) Mend the roof." in switching.done.err


@pytest.mark.parametrize("way", ["id", "prefix", "path", "our id"])
def test_from_names_a_session_as_it_is_now(switching, cli, way):
    wanted = switching.session("codex", "019a-wanted", age=90, one_shot=True).say("Mend the roof.")
    ours = json.loads(cli("import", wanted.path, "--json").out)["id"]
    wanted.say("Use slate.")
    switching.session("codex", "019a-other").say("Something else.")
    switching.to("pi", "--from", {"id": "019a-wanted", "prefix": "019a-w", "path": wanted.path, "our id": ours}[way])
    assert read_opening(switching.opening).words == ["Mend the roof.", "Use slate."]


def test_our_id_of_a_switched_conversation_leads_to_the_agent_that_has_it(switching):
    switching.session("codex", "old", age=60).say("Mend the roof.")
    new = switching.to("pi").say("Paint it.")
    switching.session("pi", "other").say("Something else.")
    switching.to("claude-code", "--from", switching.rows()[0]["id"])
    assert read_opening(switching.opening).words == ["Mend the roof.", "Paint it."]
    assert "from pi to Claude Code:\n  Mend the roof.\n" in switching.done.err and new.session in switching.done.err


def test_a_session_whose_transcript_is_gone_is_switched_from_our_log(switching, cli):
    gone = switching.session("codex", "old").say("Mend the roof.")
    cli("import", gone.path)
    gone.path.unlink()
    switching.to("pi", "--from", switching.rows()[0]["id"])
    assert read_opening(switching.opening).words == ["Mend the roof."] and "no agent to ask" in switching.done.err


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("019a", "'019a' begins 2 session ids"),
        ("nothing", "There is no session 'nothing'"),
        ("", "--from names no session"),
        ("x" * 5_000, "There is no session 'xxx"),
        ("gone/file.jsonl", "Can't read gone/file.jsonl"),
        ("./", "Can't read ."),
        ("notes.txt", "notes.txt holds no conversation"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_name_is_refused_and_nothing_is_sent_or_stored(switching, cli, folder, name, told):
    for session in ("019a-one", "019a-two"):
        switching.session("pi", session).say("Mend the roof.")
    (folder / "notes.txt").write_text("No transcript.")
    done = cli("switch", "--to", "pi", "--from", name)
    assert done.status == 2 and told in done.err
    assert not switching.heard.exists() and not switching.rows()


def terminal(switching):
    arguments = ["switch", "--to", "claude-code"]
    return Terminal(arguments, switching.folder, 24, 80, "Enter switches", HOME=str(switching.user))


def test_a_terminal_offers_the_others_on_one_screen_and_moves_the_one_that_is_picked(switching):
    for number in range(12):
        switching.session("codex", f"s{number}", age=90_000 * number).say(f"Task {number} \x1b[2J" + "屋根を直す " * 90)
    with terminal(switching) as screen:
        lines = screen.text.splitlines()
        assert lines[0] == "Switching from Codex to Claude Code:" and lines[1].startswith("  Task 0 \\x1b[2J")
        assert [text[:33] for text in lines if text.startswith("  2 ")] == ["  2  Codex  2 days ago  Task 2 \\x"]
        assert len(lines) <= 16
        screen.enter("99").wait("Enter switches", 2).enter("2").wait("Last used 2 days ago. Session s2")
        assert not switching.heard.exists() and not switching.rows()
        screen.enter("").wait("Handed off")
    assert switching.rows()[0]["title"].startswith("Task 2 ")


@pytest.mark.parametrize("keys", ["n\r", CTRL_C])
def test_a_user_who_declines_has_sent_and_stored_nothing(switching, keys):
    switching.session("pi", "old").say("Mend the roof.")
    with terminal(switching) as screen:
        screen.press(keys).wait("Nothing was switched.")
    assert not switching.heard.exists() and not switching.rows()
