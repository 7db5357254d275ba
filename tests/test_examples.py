"""The examples, the docs' snippets and the shipped cassettes all run."""

import io
import re
import runpy
import shlex
from pathlib import Path

import pytest

from handoff.replay.file import load
from handoff.testing import replay
from tests.stage import Say, prose

ROOT = Path(__file__).parent.parent
SNIPPETS = {
    f"{page.name} {number}": code
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    for number, code in enumerate(re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.S | re.M), 1)
}


@pytest.fixture(autouse=True)
def on_loopback(provider, monkeypatch, folder):
    for name, dialect in (("ANTHROPIC", "anthropic"), ("OPENAI", "chat")):
        monkeypatch.setenv(f"{name}_API_KEY", "none")
        monkeypatch.setenv(f"{name}_BASE_URL", provider.base_url(dialect))
    monkeypatch.setenv("OPENAI_AGENTS_DISABLE_TRACING", "1")
    (folder / "cassettes").symlink_to(ROOT / "cassettes")


@pytest.mark.parametrize("code", SNIPPETS.values(), ids=SNIPPETS)
def test_a_snippet_runs(code, provider):
    exec(code, {"__name__": "snippet"})
    assert provider.work or "assert" in code


def test_the_readmes_commands_run(cli, provider):
    commands = re.findall(r"^handoff (-.*)", (ROOT / "README.md").read_text("utf-8"), re.M)
    assert [cli(*shlex.split(command, comments=True)).out for command in commands] == ["Done.\n"] * 2


def test_the_own_loop_example_hands_off(model, monkeypatch, capsys):
    model.usual[None] = prose(1_500)
    monkeypatch.setattr("sys.stdin", io.StringIO("Tell me more.\n" * 8))
    runpy.run_path(ROOT / "examples" / "own_loop.py")
    assert capsys.readouterr().out.count("[handed off: ") == 1


def test_the_custom_tool_example_runs_its_tool(model, capsys):
    call = ("days_between", {"start": "2027-03-01", "end": "2027-12-25"})
    model.moves[None] = [Say("", [call]), lambda request: f"{request.results[0]} days."]
    runpy.run_path(ROOT / "examples" / "custom_tool.py")
    assert capsys.readouterr().out == "299 days.\n"


def test_the_demo_shows_a_handoff_and_commands_that_work(cli, monkeypatch, tmp_path, provider):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    out = cli("demo").out
    assert all(text in out for text in ("a real model, Claude", "The child reads back", "half up", "Fixed:"))
    assert "Shortened: note" not in out and "(unverified)" not in out
    assert Path(re.search(r"\S+/handoff\.md", out)[0]).is_file()
    commands = re.findall(r"HANDOFF_HOME=(\S+) handoff (.*)", out)
    monkeypatch.setenv("HANDOFF_HOME", commands[0][0])
    assert [cli(*command.split()).status for _, command in commands] == [0, 0]
    assert not provider.requests


def test_the_comparison_example_finds_the_short_note_worse_with_no_key(capsys, provider, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    runpy.run_path(ROOT / "examples" / "compare_notes.py", run_name="__main__")
    out = capsys.readouterr().out
    assert "old: 9.5 of 11\nnew: 3 of 11\nhistory: 11 of 11" in out and "more than the error" in out
    assert "Missed: Which rows" in out and not provider.requests


def test_a_weak_real_models_handoff_replays():
    run = replay(ROOT / "cassettes" / "smollm2.yaml")
    assert "real model" in run.source
    assert run.questions and run.answers
    assert [event.degraded for event in run.events if event.type == "handoff"] == [None]


def test_the_example_spec_is_built_and_checked(cli, model):
    code = "def gross(cents, percent):\n    return (cents * (100 + percent) + 50) // 100\n"
    model.moves[None] = [Say("", [("write", {"path": "invoices.py", "content": code})])]
    assert cli("run", ROOT / "examples" / "spec.yaml", "--no-sandbox").last.startswith("Every check passed")


def test_the_team_example_replays_and_the_builder_asks_as_itself(capsys, provider):
    runpy.run_path(ROOT / "examples" / "team.py", run_name="__main__")
    assert re.findall(r"The (\w+) takes over", capsys.readouterr().out) == ["builder", "reviewer", "builder"]
    assert not provider.requests
    recorded = load(ROOT / "cassettes" / "team.yaml").interactions
    ask = next(each.request for each in recorded if "ask" in str(each.request.headers.get("x-handoff-phase")))
    assert ask.uri.endswith("/responses") and "Builds, and has it reviewed." in ask.body and '"bash"' in ask.body
