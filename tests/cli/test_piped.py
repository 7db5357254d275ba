"""The interactive session with its input piped in, which is also the quick way to test its commands."""

import re

import pytest

from handoff import Session
from handoff.cli.interactive.markdown import settled
from tests.stage import ANSWER, NOTE, Fail, Say

pytestmark = pytest.mark.usefixtures("each_store")

RULE = "Never touch the vault."


@pytest.fixture
def piped(cli, provider):
    def run(*lines, flags=("--yes",)):
        typed = "".join(f"{line}\n" for line in lines)
        return cli("-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), *flags, typed=typed)

    return run


def test_each_line_is_a_message_or_a_command_and_nothing_is_asked(piped, model, provider, folder):
    model.moves[None] = [Say("", [("write", {"path": "a", "content": "x"})])]
    done = piped("\ufeffOne.\r", "", "/handoff", "/handoff", "/etc/hosts is odd", "/exit", "Never sent.", flags=())
    assert done.status == 0 and "nothing to hand off" in done.err
    assert provider.phases == ["work", "work", "note", "ask", "answer", "work"]
    assert "\nOne.\n" in provider.work[-1].text and provider.work[-1].text.endswith("/etc/hosts is odd")
    assert not (folder / "a").exists()


def test_a_failed_step_doesnt_end_the_session_but_sets_the_status(piped, model):
    model.moves[None] = [Fail(401)]
    done = piped("One.", "Two.")
    assert (done.status, "401" in done.err, "Done." in done.out) == (1, True, True)


def test_the_child_can_run_on_another_provider_and_the_parent_still_be_asked(piped, provider, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "none")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", provider.url)
    done = piped("One.", "/handoff anthropic:claude-sonnet-5-5 do two", "/ask Why?", "Three.", "/model")
    assert [(request.phase, request.dialect) for request in provider.requests] == [
        *[(None, "chat"), ("note", "chat"), ("ask", "anthropic"), ("answer", "chat")],
        *[(None, "anthropic"), ("answer", "chat"), (None, "anthropic")],
    ]
    assert provider.of("answer")[1].extends(provider.work[0])
    assert provider.work[2].extends(provider.work[1]) and "Why?" not in provider.work[2].text
    assert done.out.count(ANSWER) == 2 and "The model is anthropic:claude-sonnet-5-5" in done.out


def test_a_model_without_a_key_is_refused_before_anything_changes(piped, provider):
    done = piped("One.", "/handoff -m anthropic:x", "/model anthropic:x", "/model chat:other", "Two.")
    assert done.err.count("ANTHROPIC_API_KEY") == 2
    assert [request.body["model"] for request in provider.requests] == ["gpt-5", "other"]


def test_a_pinned_rule_crosses_handoffs_and_a_dropped_one_doesnt_come_back(piped, model, provider):
    model.usual["note"] = f'{NOTE}\n## Rules\n- "{RULE}"\n- "Use tabs."'
    done = piped(
        f"Fix it. {RULE}",
        "/rules pin Use tabs.",
        "/handoff",
        "/rules drop 1",
        "Go.",
        "/handoff",
        "/rules drop 7",
        "Go on.",
    )
    assert "withdrawn" in provider.work[1].text
    assert re.findall(r"<user_rule.*\n(.*)", provider.work[-1].text) == ["Use tabs."]
    assert "/rules drop N" in done.err and "didn't say them" not in done.out


def test_a_rewind_can_carry_a_summary_and_undoes_commands_too(piped, model, provider, folder):
    model.moves[None] = [
        "Hi.",
        Say("", [("write", {"path": name, "content": "ours"}) for name in "ab"]),
        Say("", [("bash", {"command": "echo more >> b"})]),
        Say("", [("edit", {"path": "b", "old": "ours", "new": "again"})]),
    ]
    done = piped("One.", "Try the walrus.", "/rewind 3 --files --summary", "Other.", "/tree")
    assert not list(folder.iterdir())
    assert "walrus" in provider.of("note")[0].text
    assert NOTE in provider.work[-1].text and "walrus" not in provider.work[-1].text
    tree = [line[8:] for line in done.out.split("> /tree")[1].strip("\n").split("\n")]
    assert tree == [
        "user: One.",
        "reply: Hi.",
        "│ user: Try the walrus.",
        "│ reply: Done.",
        "user: Other.",
        "reply: Done.  ← head",
    ]


def test_a_key_in_a_changed_file_isnt_stored_and_is_restored(piped, model, folder, home, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test-in-a-file")
    (folder / "conf").write_text("key=sk-test-in-a-file\nport=1")
    model.moves[None] = ["Hi.", Say("", [("edit", {"path": "conf", "old": "port=1", "new": "port=2"})])]
    piped("One.", "Change it.", "/fork", "/rewind 3 --files")
    assert (folder / "conf").read_text() == "key=sk-test-in-a-file\nport=1"
    assert not [path for path in home.rglob("*") if path.is_file() and b"sk-test-in-a-file" in path.read_bytes()]


def test_fork_and_resume_move_between_sessions(piped, provider):
    piped("One.")
    (first,) = Session.ids()
    done = piped(f"/resume {first}", "/fork", "Aside.", "/resume nope", f"/resume {first}", "Two.")
    assert [request.text for request in provider.work[1:]] == ["One.\nDone.\nAside.", "One.\nDone.\nTwo."]
    assert len(Session.ids()) == 2 and "no session 'nope'" in done.err


def test_a_session_that_is_in_use_cant_be_resumed_and_this_one_goes_on(piped, provider):
    piped("One.")
    other = Session(Session.ids()[0])
    with other.log.leased():
        done = piped("Mine.", f"/resume {other.id}", "Still mine.")
    assert "in use" in done.err and provider.work[-1].text == "Mine.\nDone.\nStill mine."


@pytest.mark.parametrize(
    "line", ["/ask Why?", "/ask", "/rewind", "/rewind x", "/rewind 99", "/rewind undo", "/fork", "/handoff -m", "/"]
)
def test_a_command_that_cant_be_done_says_so_in_a_line(piped, provider, line):
    done = piped(line)
    assert (done.status, done.err.count("\n")) == (0, 1)
    assert not provider.requests and not Session.ids()


def test_context_accounts_for_the_whole_size(piped):
    out = piped("One.", "/context").out
    total = int(re.search(r"([\d,]+) tokens, of a budget", out)[1].replace(",", ""))
    assert sum(int(each.replace(",", "")) for each in re.findall(r"([\d,]+) █", out)) == pytest.approx(total, abs=2)


@pytest.mark.parametrize(
    ("text", "whole"),
    [
        ("a\n\nb", "a\n\n"),
        ("a\n\n", ""),
        ("```\na\n\nb", ""),
        ("````\n```\n\na\n````\n\nb", "````\n```\n\na\n````\n\n"),
        ("1. a\n\n   b", ""),
    ],
)
def test_only_whole_blocks_of_markdown_are_printed(text, whole):
    assert text[: settled(text)] == whole
