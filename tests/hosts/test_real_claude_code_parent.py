"""The real Claude Code: its retired parents, what its transcript holds, and the settings that it obeys."""

import base64
import json
import re
import shlex
import subprocess

import pytest

from handoff.hosts.agents.claude_code import MODS
from tests.stage import Say
from tests.stage.agents.base import write
from tests.stage.agents.script import RETIRED, whole
from tests.stage.model import prose

REQUEST, GOAL, QUESTION = "Read every page in turn.", "Now write the index.", "Which page was the hardest?"
OPENING = "You are taking over"
STEP = 9_000  # tokens, of a page with its line numbers
PNG = "iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEklEQVR4nGP4z8CAFWEXHbQSACj/P8Fu7N9hAAAAAElFTkSuQmCC"


@pytest.fixture
def claude(start):
    return start("claude-code")


@pytest.fixture
def older(claude):
    """A version from before the mods, with no threshold of the user's."""
    if has_mods(claude):
        pytest.skip("they need a Claude Code older than 2.1.287 in AGENTS_BIN")
    claude.environment.pop("CLAUDE_CODE_AUTO_COMPACT_WINDOW", None)
    return claude


def has_mods(claude):
    version = claude.run("claude", "--version").stdout.split()[0]
    return tuple(map(int, version.split("."))) >= MODS


def transcripts(claude):
    return {path: path.read_bytes() for path in claude.home.glob(".claude/projects/*/*.jsonl")}


def only_session(claude):
    (session,) = json.loads(claude.run("handoff", "sessions", "--json").stdout)
    return session


def plugin(claude, **request):
    command, said = [claude.launcher, "plugin", "claude-code"], json.dumps(request)
    done = subprocess.run(command, input=said, env=claude.environment, cwd=claude.work, capture_output=True, text=True)
    return json.loads(done.stdout)


def test_each_parent_of_a_long_turn_can_be_resumed_and_the_last_can_be_asked(claude, script):
    claude.environment["CLAUDE_CODE_AUTO_COMPACT_WINDOW"] = "100000"
    write(claude.work / ".claude/settings.json", {"model": "opus[1m]"})  # its replies don't name the window
    claude.install()
    last_pages = []
    note = script.usual["note"]
    script.usual["note"] = lambda request: last_pages.append(script.pages) or note
    script.read_pages(claude, until=lambda: len(last_pages) == 3)
    claude.turn(REQUEST)
    before = transcripts(claude)
    (transcript,) = before

    script.moves["retired"] = [lambda request: Say("Writing.", [claude.writes(request, "asked.txt", "written")])]
    asking = {"session": transcript.stem, "question": QUESTION, "direct": True}
    assert RETIRED in plugin(claude, ask_parent=asking)["text"]
    asked = script.seen["retired"][0]
    assert f"page{last_pages[2]}of" in asked.results[-1] and whole(asked).count(OPENING) == 1
    print(f"ask_parent: {asked.cached:,} of {asked.tokens:,} tokens from cache")
    assert asked.cached > 0.8 * asked.tokens
    assert not (claude.work / "asked.txt").exists() and transcripts(claude) == before

    for number, first_page in ((2, last_pages[0] + 1), (1, 1)):
        rewind = f"cd / && handoff rewind {only_session(claude)['id']} --before-handoff {number}"
        command = claude.run("sh", "-c", rewind).stdout.splitlines()[-1]
        script.usual["work"] = f"Parent {number} is back."
        with claude.terminal("sh", "-c", f"cd / && {command}", size=(80, 24)) as screen:
            claude.wait_until_ready(screen).enter(GOAL).wait(f"Parent {number} is back.")
            print(command, screen.text, sep="\n")
        resumed = script.seen["work"][-1]
        pages = [page for page in range(1, script.pages + 1) if f"page{page}of" in "".join(resumed.results)]
        assert pages[-1] == last_pages[number - 1] and set(pages) >= set(range(first_page, pages[-1]))
        assert whole(resumed).count(OPENING) == number - 1 and GOAL in whole(resumed)
    assert len(last_pages) == 3 and transcript.read_bytes() == before[transcript]


def test_files_pictures_and_a_failed_command_cross_and_undo_gives_them_back(claude, script):
    write(claude.work / "handoff.toml", "budget = 60000")
    claude.install()
    write(claude.work / "m.py", "MARKED_FILE = 1\n")
    (claude.work / "shot.png").write_bytes(base64.b64decode(PNG))
    passed = "seq -f 'tests/test_a.py::test_%g PASSED' 400"
    write(claude.work / "test.sh", f"{passed}; echo 'E   AssertionError: 1 < 0'; {passed}; echo '1 failed'; exit 1")
    script.moves["work"] = ["I have looked.", "It fails."]
    script.usual["work"] = "It is mended."
    with claude.terminal(size=(80, 24)) as screen:
        claude.wait_until_ready(screen).enter("Make @m.py match @shot.png please ").wait("I have looked.")
        screen.press("-l", "!").enter("sh test.sh").wait("It fails.")
        screen.enter(f"{claude.typed_handoff} fix that failure")
        if claude.typed_handoff == "/compact":
            screen.wait(lambda: any(b"compact_boundary" in data for data in transcripts(claude).values()))
            screen.enter("fix that failure")
        screen.wait("It is mended.")
    opening = "".join(re.findall("<handoff .*?</handoff>", whole(script.seen["work"][-1]), re.DOTALL))
    assert "MARKED_FILE" in opening and str(claude.work / "shot.png") in opening and "AssertionError: 1 < 0" in opening

    (transcript,) = transcripts(claude)
    command = shlex.split(plugin(claude, undo={"session": transcript.stem})["command"])
    assert claude.run(*command, "-p", GOAL).returncode == 0
    parent = script.seen["work"][-1]
    assert "MARKED_FILE" in whole(parent) and "It fails." in whole(parent) and PNG in json.dumps(parent.body)
    assert OPENING not in whole(parent) and "fix that failure" not in whole(parent)


def test_a_parent_is_asked_on_the_model_that_it_had(claude, script):
    claude.run("claude", "-p", REQUEST, "--model", "haiku")
    claude.run("handoff", "switch", "--to", "claude-code")
    (worked,), (noted,) = script.seen["work"], script.seen["note"]
    assert "haiku" in worked.body["model"] and noted.body["model"] == worked.body["model"]


def test_a_side_request_runs_no_hook_of_the_users_and_no_tool(claude, script):
    claude.turn(REQUEST)
    events = ("SessionStart", "UserPromptSubmit", "PreToolUse", "Stop", "SessionEnd")
    hooks = {event: [{"hooks": [{"type": "command", "command": f"echo {event} >>ran"}]}] for event in events}
    claude.configure(hooks=hooks, sandbox={"enabled": True, "failIfUnavailable": False})
    script.moves["note"] = [Say("First this.", [claude.writes(None, "noted.txt", "x"), ("Bash", {"command": ">ran"})])]
    done = claude.run("handoff", "switch", "--to", "claude-code")
    assert done.returncode == 0 and script.seen["answer"] and script.seen["wait"], done.stderr
    assert not (claude.work / "ran").exists() and not (claude.work / "noted.txt").exists()
    claude.turn(GOAL)
    assert "SessionEnd" in (claude.work / "ran").read_text()


def test_an_install_is_called_useless_exactly_where_the_mod_does_not_load(claude, script):
    if not has_mods(claude):
        pytest.skip("they need a Claude Code with mods in AGENTS_BIN")
    claude.install()
    for settings in ({}, {"disableAllHooks": True}, {"enabledPlugins": {"handoff@skills-dir": False}}):
        write(claude.work / ".claude/settings.local.json", settings)
        claude.turn("Hello.")
        loaded = "mcp__handoff__recall" in json.dumps(script.seen["work"][-1].body["tools"])
        listed = claude.run("handoff", "install").stdout.splitlines()[0]
        assert loaded == ("can't run here" not in listed) == (not settings)


def test_an_older_version_hands_off_at_the_budget_with_the_settings_of_the_folder_that_it_started_in(older, script):
    settings = (older.home / ".claude/settings.json").read_bytes()
    write(older.users_settings, "budget = 60000")
    write(older.work / "handoff.toml", "rounds = 0")
    write(older.work / "sub/file.txt", "")
    older.install()
    script.moves["work"] = [Say("Moving.", [("Bash", {"command": "cd sub"})])]
    script.read_pages(older, until=lambda: script.seen["note"])
    older.turn(REQUEST)
    largest = max(request.tokens for request in script.seen["work"])
    print(f"The largest request had {largest:,} tokens")
    assert 60_000 - STEP < largest < 60_000 + STEP
    assert OPENING in whole(script.seen["work"][-1]) and not script.seen["ask"]
    assert only_session(older)["folder"] == str(older.work)

    older.run("handoff", "uninstall")
    assert (older.home / ".claude/settings.json").read_bytes() == settings


def test_an_older_version_whose_prompt_fills_the_budget_goes_on_working(older, script):
    write(older.users_settings, "budget = 40000")
    write(older.work / "CLAUDE.md", prose(9_000, 1))
    older.install()
    script.read_pages(older, until=lambda: script.pages == 6)
    older.turn(REQUEST)
    assert len(script.seen["work"][-1].results) == 6
    assert not script.seen["note"] and not script.seen["summary"]
