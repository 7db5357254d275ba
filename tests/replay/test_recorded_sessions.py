"""The interactive session with `--record`."""

import base64
import re
import threading
from datetime import date
from pathlib import Path

import pytest

from handoff import HandoffError, Session
from handoff.testing import replay
from tests.stage import ANSWER, Fail, Say
from tests.stage.model import reading
from tests.stage.replaying import replayed
from tests.stage.terminal import CTRL_C, Terminal

PREVIEW = "[a] accept"
KEY = "sk-test-session-0123456789"
PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="


@pytest.fixture
def tape(tmp_path):
    return tmp_path / "session.yaml"


@pytest.fixture
def flags(provider, tape):
    return ["-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), "--record", tape]


@pytest.fixture
def piped(cli, flags):
    return lambda *lines, more=(): cli(*flags, *more, typed="\n".join(lines))


def test_each_command_that_changes_the_session_is_replayed_and_shown(piped, cli, model, folder, tape):
    (folder / "dot.png").write_bytes(base64.b64decode(PIXEL))
    model.moves[None] = ["Seen.", *reading(folder, 10), "Read.", Fail(401)]
    lines = ["/handoff", "Look at @dot.png", "/rules pin No tabs.", "Read on.", "Fail.", "/handoff the ferry"]
    lines += ["/ask Why?", "/rules drop 1", "/model chat:gpt-5-mini", "/effort high", "/nonsense", "More."]
    lines += ["/rewind 3 --summary", "Other.", "/rewind undo", "/context", "Last."]
    piped(*lines, more=["--budget", 8_000])
    again = replayed(tape)
    assert again.typed == lines and len(again.handoffs) == 2 and PIXEL in tape.read_text()
    shown = cli("replay", tape).out
    assert all(text in shown for text in ("user: /handoff the ferry", f"parent: {ANSWER}", "ended: There is nothing"))


def test_a_compaction_is_replayed(piped, model, folder, tape):
    model.moves[None] = reading(folder, 8)
    assert "became" in piped("Read.", "/compact the numbers", "More.", more=["--budget", 12_000]).out
    assert replayed(tape).text == "Done."


def test_handoffs_to_other_providers_replay_with_no_key(piped, provider, monkeypatch, tape):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    monkeypatch.setenv("ANTHROPIC_BASE_URL", provider.url)
    monkeypatch.setenv("OPENAI_API_KEY", "none")
    monkeypatch.setenv("OPENAI_BASE_URL", provider.base_url("responses"))
    piped(f"Use {KEY}.", "/handoff anthropic:claude-sonnet-5-5 do two", "/ask Why?", "/model openai:gpt-5", "Three.")
    assert {request.dialect for request in provider.work} == {"chat", "anthropic", "responses"}
    assert KEY not in tape.read_text()
    assert len(replay(tape).notes) == 2


def test_every_session_of_a_sitting_is_on_the_cassette_and_a_later_sitting_adds_to_it(piped, cli, tape):
    piped("One.", "/handoff")
    (first,) = Session.ids()
    piped("Two.", "/clear", "Three.", "/handoff", "/fork", "Four.", f"/resume {first}", "Five.", more=["-c"])
    again = replayed(tape)
    assert again.typed[0] == "One." and again.typed[-1] == "Five."
    assert len({event.session for event in again.handoffs}) == 2


def test_a_session_that_went_on_unrecorded_meanwhile_is_replayed_as_it_then_was(piped, cli, tape):
    piped("One.", "/clear", "Two.")
    last, first = Session.ids()
    assert cli.p("Not recorded.", "-r", first).status == 0
    piped(f"/resume {first}", "Three.", more=["-r", last])
    done = cli("replay", tape)
    assert done.status == 0 and "user: One." in done.out and "user: Three." in done.out


def test_a_rewind_finds_its_place_where_entries_are_numbered_otherwise(piped, tape):
    piped("One.", "Two.", "/rewind 3", "Three.")
    tape.write_text(tape.read_text().replace("entry: 3\n", "entry: 5\n"))
    assert "entry: 5\n" in tape.read_text() and replayed(tape).text == "Done."


def test_a_session_in_which_nothing_was_done_leaves_the_cassette_as_it_was(piped, tape):
    piped("One.")
    before = tape.read_bytes()
    assert piped("/help").status == 0 and tape.read_bytes() == before


def test_a_changed_template_is_reported_for_a_handoff_that_was_asked_for(piped, tape, folder):
    piped("One.", "/handoff the ferry")
    (folder / "note.j2").write_text("Write a note.")
    with pytest.raises(HandoffError, match=r"Request 2 \(note\).*your template note\.j2"):
        replay(tape, prompts=folder)
    assert replay(tape, prompts=folder, match="loose").text == "Done."


def test_the_preview_of_a_handoff_is_replayed_with_its_edit_its_question_and_its_cancel(flags, folder, tape, tmp_path):
    (tmp_path / "editor").write_text('#!/bin/sh\necho "Mind the step." >> "$1"\n')
    (tmp_path / "editor").chmod(0o755)
    with Terminal(flags, folder, EDITOR=str(tmp_path / "editor")) as terminal:
        terminal.wait("Recording to").enter("Hello.").wait("Done.").enter("!echo $((6 * 7))").wait("42")
        terminal.enter("/handoff").wait(PREVIEW).enter("c").wait("Cancelled")
        terminal.enter("/handoff the ferry").wait(PREVIEW).enter("q").wait("Your question").enter("Which port?")
        terminal.wait(ANSWER, 3).wait(PREVIEW).enter("e").wait("your version").wait(PREVIEW).enter("a").wait("Done.", 2)
        assert terminal.idle().end() == 0
    again = replayed(tape)
    assert len(again.handoffs) == 1 and {"!echo $((6 * 7))", "cancel", "Which port?", "accept"} <= set(again.typed)
    assert "Mind the step." in Session(Session.ids()[0]).handoffs[0].read_text()


def test_a_refusal_keeps_its_day_in_a_later_replay(flags, model, folder, tape):
    model.moves[None] = [Say("", [("write", {"path": "a", "content": "x"})]), "Left alone."]
    with Terminal(flags, folder) as terminal:
        terminal.enter("Build it.").wait("[y] yes").enter("no, leave a alone").wait("Left alone.")
        terminal.enter("/handoff").wait(PREVIEW).enter("a").wait("takes over")
        assert terminal.idle().end() == 0
    today = date.today()
    Path(tape).write_text(re.sub(rf"(?m)^(\s*- )'{today}'$", r"\1'2020-02-03'", Path(tape).read_text()))
    opening = replay(tape).handoffs[0].opening
    assert 'day="Mon 2020-02-03" kind="refusal"' in opening and f"{today}" not in opening


def test_refusals_asides_and_stops_are_replayed_where_they_came(flags, model, provider, folder, tape):
    waits = ("bash", {"command": "touch begun; until [ -e go ]; do sleep 0.05; done"})
    hangs = [("bash", {"command": "touch hanging; sleep 600"}), ("plan", {"steps": []})]
    model.moves[None] = [Say("", [("write", {"path": "a", "content": "x"})]), Say("", [waits]), "Built."]
    model.moves[None] += [Say("", hangs), Say("Too late.", delay=60)]
    typed = threading.Event()
    model.moves["answer"] = [lambda _: typed.wait(60) and ANSWER, Say(ANSWER, delay=60)]
    with Terminal(flags, folder) as terminal:
        terminal.enter("Build it.").wait("[y] yes").enter("no, leave a alone").wait("allow commands").enter("a")
        terminal.wait((folder / "begun").exists).enter("Which compiler?").enter("/handoff").wait("queued: /handoff")
        (folder / "go").touch()
        terminal.wait("the parent is answering").enter("Be quick.").wait("queued: Be quick.")
        typed.set()
        terminal.wait(PREVIEW).enter("a").wait("Built.")
        terminal.enter("Hang.").wait((folder / "hanging").exists).press(CTRL_C).wait("Stopped.")
        terminal.enter("Think.").wait(lambda: len(provider.work) == 5).press(CTRL_C).wait("Stopped.", 2)
        terminal.enter("/handoff").wait(lambda: len(provider.of("answer")) == 2).press(CTRL_C).wait("Stopped.", 3)
        terminal.enter("/handoff").wait(PREVIEW).enter("a").wait("takes over", 2)
        assert terminal.idle().end() == 0
    again = replayed(tape)
    assert len(again.handoffs) == 2 and again.typed[:3] == ["Build it.", "Which compiler?", "/handoff"]
    assert "leave a alone" in Session(Session.ids()[0]).log.handoffs(again.handoffs[0].entry)[0].opening[0]
