"""Switching, where a few lines of shell stand for Claude Code. `test_real_agents.py` has the real ones."""

import json
import shlex

import pytest

from handoff import Session
from tests.stage.agents.base import write
from tests.stage.histories import read_opening
from tests.stage.model import ANSWER, NOTE, QUESTION, Say


@pytest.fixture
def claude(program, tmp_path):
    """It asks one question, whatever it is told. Gives what it has been told."""
    result = json.dumps({"type": "result", "result": f"1. {QUESTION}", "session_id": "new"})
    heard = tmp_path / "heard"
    keep = f'read -r line; printf "%s\\n" "$line" >>{heard}; echo "${{ANTHROPIC_API_KEY:-none}}" >{heard}.key'
    program("claude", f'[ "$1" = --version ] && echo 2.1.358 && exit\n{keep}\necho {shlex.quote(result)}')
    return lambda: [json.loads(line)["message"]["content"] for line in heard.read_text().splitlines()]


def pi_session(user, folder):
    records = [{"type": "session", "id": "one", "cwd": str(folder)}]
    records += [
        {"type": "message", "message": {"role": role, "content": text}}
        for role, text in (("user", "Use tabs."), ("assistant", "I will."))
    ]
    write(
        user / f".pi/agent/sessions/-{str(folder).replace('/', '-')}--/one.jsonl", "\n".join(map(json.dumps, records))
    )


def test_our_own_agent_answers_from_its_cache_and_its_session_stays(cli, claude, provider):
    cli.p("Use tabs.")
    (old,) = json.loads(cli("sessions", "--json").out)
    before = Session(old["id"]).log.order[:]
    done = cli("switch", "--to", "claude-code")
    assert done.out == "To go on: claude --resume new --fork-session\n"
    assert provider.phases == ["work", "note", "answer"] and provider.of("note")[0].extends(provider.work[0])
    assert read_opening(claude()[-1]).words == ["Use tabs."] and ANSWER in claude()[-1]
    assert Session(old["id"]).log.order == before


def test_our_own_agent_takes_over_with_the_opening_and_no_second_handoff(cli, user, folder, program, provider):
    pi_session(user, folder)
    program("pi", None)
    done = cli("switch", "--to", "handoff", "-m", "chat:gpt-5", "--base-url", provider.base_url("chat"))
    assert "pi wrote no note" in done.err and "pi isn't installed" in done.err
    assert cli(*shlex.split(done.out)[4:], "-p", "Go on.").status == 0
    assert provider.phases == ["work"] and read_opening(provider.work[0].text).words == ["Use tabs."]


def test_a_key_in_the_folders_env_file_does_not_take_the_place_of_the_login(cli, user, folder, claude, tmp_path):
    pi_session(user, folder)
    write(folder / ".env", "ANTHROPIC_API_KEY=a-key-for-the-projects-own-use")
    assert cli("switch", "--to", "claude-code").status == 0
    assert (tmp_path / "heard.key").read_text() == "none\n"


def test_a_new_agent_that_cannot_start_leaves_the_opening_and_can_be_tried_again(cli, user, folder, program):
    pi_session(user, folder)
    program("claude", '[ "$1" = --version ] && echo 2.1.358 && exit\necho "Please log in" >&2; exit 1')
    for _ in range(2):
        done = cli("switch", "--to", "claude-code")
        assert done.status == 1 and "Please log in" in done.err and "from pi" in done.err
    assert "Use tabs." in cli(*shlex.split(done.err.partition("The opening is kept: handoff ")[2])).out


def test_a_folder_without_a_session_has_nothing_to_switch(cli, user):
    done = cli("switch", "--to", "pi")
    assert done.status == 2 and "nothing to switch" in done.err


def test_the_new_agent_is_told_of_a_file_of_secrets_and_gets_none_of_them(cli, claude, model, folder):
    write(folder / ".env", "DB_PASSWORD=marigold\n")
    model.moves[None] = [Say("Reading.", [("read", {"path": ".env"})]), Say("It logs in with marigold.")]
    model.usual["note"] = f"{NOTE}\nLog in with marigold."
    cli.p("Check the login.")
    assert cli("switch", "--to", "claude-code").status == 0
    assert ".env" in claude()[-1] and "Log in with [withheld]." in claude()[-1] and "marigold" not in str(claude())
    assert "logs in with [withheld]" in cli("recall", Session.ids()[0], "logs").out
