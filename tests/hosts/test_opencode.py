"""What is particular to opencode. The tests with the real one run whichever version AGENTS_BIN has."""

import json
import sqlite3
import sys
from contextlib import closing

import pytest

from handoff.hosts.agents.opencode import Opencode as Host
from handoff.hosts.installing.changes import SIGNATURE
from tests.stage.agents.base import write
from tests.stage.agents.opencode import MODEL, Opencode
from tests.stage.model import NOTE, Fail, Model, Say, prose
from tests.stage.provider import Provider

SUMMARY = "## Objective\n- Its own summary."
REPLY = f"READY\n{NOTE}"
OPENING = "<handoff session="
_CALL = """
import json, sys
from pathlib import Path
from handoff.hosts.host import HostSession, NoAnswer
from handoff.hosts.agents.opencode import Opencode
host, here = Opencode(), Path.cwd()
try:
    print(json.dumps(eval(sys.argv[1]), default=str))
except NoAnswer as error:
    print(json.dumps({"error": str(error)}))
"""


@pytest.fixture
def provider():
    with Provider(Model()) as provider:
        yield provider


@pytest.fixture
def agent(tmp_path, provider):
    agent = Opencode(tmp_path, provider.url)
    provider.model.usual[None] = lambda request: SUMMARY if agent.asks_for_summary(request) else REPLY
    agent.install()
    return agent


def script(provider, *moves):
    provider.model.moves[None] += moves


def call(agent, expression):
    """Evaluate it with the agent's environment."""
    done = agent.run(sys.executable, "-c", _CALL, expression)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def rows(agent, query):
    with closing(sqlite3.connect(agent.home / ".local/share/opencode/opencode.db")) as database:
        return database.execute(query).fetchall()


def sessions(agent):
    return [each for (each,) in rows(agent, f"SELECT id FROM {'session' if agent.version_1 else 'session_v2'}")]


def stored(agent):
    return sessions(agent), rows(agent, f"SELECT * FROM {'part' if agent.version_1 else 'session_message'}")


def fork(agent):
    return call(agent, f"host.fork(HostSession({sessions(agent)[0]!r}, here, here), 'Which colour?', 60)")


def writing(agent):
    return lambda request: Say(calls=[agent.writes(request, agent.work / "made.txt", "x")])


@pytest.mark.parametrize(
    ("variables", "place"),
    [({}, ".config/opencode"), ({"XDG_CONFIG_HOME": "x"}, "x/opencode"), ({"OPENCODE_CONFIG_DIR": "o"}, "o")],
)
def test_the_plugin_goes_where_opencode_looks(tmp_path, monkeypatch, variables, place):
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    monkeypatch.delenv("OPENCODE_CONFIG_DIR", raising=False)
    for name, value in {"HOME": "", **variables}.items():
        monkeypatch.setenv(name, str(tmp_path / value))
    [mine, _], [projects, _] = Host().every_change(None), Host().every_change(tmp_path)
    assert mine.path == tmp_path / place / "plugins/handoff.js"
    assert projects.path == tmp_path / ".opencode/plugins/handoff.js"
    assert SIGNATURE in mine.text


@pytest.mark.parametrize(
    ("version", "settings", "variables", "flags", "cause"),
    [
        ("2.2.5", '{"plugins": ["-handoff",], // "handoff"\n}', {}, [], '"-handoff" in '),
        ("2.2.5", '{"$schema": "https://opencode.ai", /* none */ "plugin": ["-*"]}', {}, [], '"-*" in '),
        ("2.2.5", "{}", {"OPENCODE_CONFIG_CONTENT": '{"plugins": ["-*"]}'}, [], "OPENCODE_CONFIG_CONTENT"),
        ("2.2.5", "{}", {"OPENCODE_DISABLE_PROJECT_CONFIG": "1"}, ["--project"], "OPENCODE_DISABLE_PROJECT_CONFIG"),
        ("1.19.5", "{}", {"OPENCODE_PURE": "true"}, [], "OPENCODE_PURE"),
        ("2.2.5", '{"plugins": ["-*", {"package": "other"}, "handoff"]}', {"OPENCODE_PURE": "1"}, [], None),
        ("2.2.5", '{"plugins": 3', {"OPENCODE_DISABLE_PROJECT_CONFIG": "1"}, [], None),
    ],
)
def test_an_install_that_opencode_would_not_load_says_why(
    cli, user, program, monkeypatch, version, settings, variables, flags, cause
):
    program("opencode", f"echo {version}")
    write(user / ".config/opencode/opencode.jsonc", settings)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    done = cli("install", "opencode", *flags)
    assert (done.status == 0) == (cause is None) == ("installed" in done.out)
    assert cause is None or cause in done.err


def test_an_install_for_the_user_warns_if_this_folder_turns_the_plugin_off(cli, user, folder):
    write(folder / ".opencode/opencode.json", {"plugins": ["-handoff"]})
    done = cli("install", "opencode")
    assert done.status == 0 and "It won't run in this folder" in done.err


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("commands/handoff.md", "Mine."),
        ("command/handoff.md", "Mine."),
        ("opencode.json", {"command": {"handoff": {"template": "Mine."}}}),
        ("opencode.jsonc", {"commands": {"handoff": {"template": "Mine."}}}),
    ],
)
def test_an_install_names_a_command_of_the_users_with_our_name(cli, user, folder, name, content):
    in_project, for_user = folder / ".opencode" / name, user / ".config/opencode" / name
    write(in_project, content)
    done = cli("install", "opencode", "--project")
    assert done.status != 0 and str(in_project) in done.err and not (folder / ".opencode/plugins").exists()
    done = cli("install", "opencode")
    assert done.status == 0 and "stays your own command" in done.out and str(in_project) in done.out
    write(for_user, content)
    done = cli("install", "opencode")
    assert done.status != 0 and f"{for_user} is a command of yours" in done.err


def test_an_install_says_so_if_automatic_compaction_is_off(cli, user, folder):
    write(user / ".config/opencode/opencode.json", {"compaction": {"auto": False}})
    assert "hands off only when you type /handoff" in cli("install", "opencode").out
    write(folder / "opencode.json", {"compaction": {"auto": True}})
    assert "It hands off at" in cli("install", "opencode").out


def test_a_fork_reads_the_cache_and_changes_nothing(agent, provider):
    agent.turn("Paint it amber.")
    before = stored(agent)
    script(provider, "Amber.")
    assert fork(agent)[0] == "Amber."
    assert provider.requests[-1].cached > 0.95 * provider.requests[-1].tokens
    assert stored(agent) == before


@pytest.mark.parametrize("trouble", ["a tool", "a limit"])
def test_a_fork_that_gets_no_answer_says_why_and_leaves_nothing(agent, provider, trouble):
    agent.turn("Paint it amber.")
    before = stored(agent)
    limit = Fail(429, {"error": {"type": "rate_limit_error", "message": "Usage limit reached"}})
    provider.model.usual[None] = writing(agent) if trouble == "a tool" else limit
    assert ("model" if trouble == "a tool" else "Usage limit reached") in fork(agent)["error"]
    assert stored(agent) == before
    assert not (agent.work / "made.txt").exists()


@pytest.mark.parametrize("model", ["", f"anthropic/{MODEL}"])
def test_a_fresh_context_has_no_tools_and_leaves_no_session(agent, provider, model):
    assert call(agent, f"host.complete('Be brief.', 'Which colour?', {model!r}, 60)")[0] == REPLY
    [request] = provider.requests
    assert "Be brief." in request.system + request.text
    assert not request.tools
    assert not sessions(agent)


def test_a_new_session_begins_without_tools_and_goes_on_with_them(agent, provider):
    session = call(agent, "host.begin('Paint it @amber.', here, 60)")
    assert (sessions(agent), provider.requests[0].tools) == ([session], [])
    script(provider, writing(agent))
    with agent.terminal(*Host().resume(session, "-Go on."), *agent.interactive()) as screen:
        if agent.version_1:
            screen.wait("READY").press("-l", "--", "-Go on.").press("Enter")
        screen.wait((agent.work / "made.txt").exists, 40)
    assert "Paint it @amber." in provider.requests[1].text
    assert provider.requests[1].items[-1].text == "-Go on."


def test_a_session_that_fails_to_begin_is_removed(agent, provider):
    provider.model.usual[None] = Fail(401, {"error": {"message": "Not logged in"}})
    assert "Not logged in" in call(agent, "host.begin('Paint it.', here, 60)")["error"]
    assert not sessions(agent)


def test_a_typed_goal_stays_text_and_follows_the_opening(agent, provider):
    goal = "Quote !`touch made.txt` and $1."
    agent.turn("Paint it amber.")
    with agent.terminal("opencode", "--continue", *agent.interactive()) as screen:
        screen.wait("Paint it amber.").press("-l", agent.typed_handoff).enter(goal)
        screen.wait(lambda: provider.requests[-1].items[-1].text == goal, 40)
    assert OPENING in provider.requests[-1].text
    assert "<recent-context>" not in provider.requests[-1].text
    assert not (agent.work / "made.txt").exists()


@pytest.mark.parametrize("launcher", [None, "kill -9 $$"], ids=["missing", "killed"])
def test_the_user_is_told_of_a_failure_and_the_session_goes_on(agent, provider, launcher):
    agent.turn("Paint it amber.")
    write(agent.launcher, f"#!/bin/sh\n{launcher}\n") if launcher else agent.launcher.unlink()
    with agent.terminal("opencode", "--continue", *agent.interactive()) as screen:
        screen.wait("Paint it amber.").enter(agent.typed_handoff).wait("No handoff", 20)
        screen.wait("Its own summary" if agent.version_1 else "goes on as it was", 20)
        screen.enter("Go on.").wait(lambda: provider.requests[-1].items[-1].text == "Go on.", 30)
    summaries = [agent.asks_for_summary(request) for request in provider.requests]
    assert summaries == ([False, True, False] if agent.version_1 else [False, False])


def test_a_subagent_compacts_in_its_own_way(agent, provider):
    write(agent.work / "long.txt", prose(100))
    task = {"description": "Look", "prompt": "Look around."}
    start = (
        ("task", task | {"subagent_type": "general"}) if agent.version_1 else ("subagent", task | {"agent": "general"})
    )
    full = Say(calls=[agent.reads(None, agent.work / "long.txt")], counted=70_000)
    script(provider, Say(calls=[start]), full)
    agent.turn("Send someone.")
    assert sum(map(agent.asks_for_summary, provider.requests)) == 1
    assert not any(OPENING in each.text for each in provider.requests)


def test_the_child_recalls_what_the_parent_read(agent, provider):
    write(agent.work / "early.txt", f"{prose(3_000)}\nThe code word is marzipan.\n")
    script(provider, Say(calls=[agent.reads(None, agent.work / "early.txt")], counted=70_000))
    agent.turn("Read it.")
    script(provider, Say(calls=[agent.recalls(None, "marzipan")]))
    agent.turn("Look it up.", resume=True)
    assert OPENING in provider.requests[-1].text
    assert "The code word is marzipan." in provider.requests[-1].results[-1]
    assert any(map(agent.asks_for_summary, provider.requests)) == agent.version_1
