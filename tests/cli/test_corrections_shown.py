"""Wherever an interview is shown, its corrections are whole, and its read-back is there without filling the screen."""

import json
from pathlib import Path

import pytest

from handoff import Session
from tests.stage import ANSWER, CORRECTION, NOTE, QUESTION, READ_BACK, browser, prose
from tests.stage.model import reading
from tests.stage.plugin import Plugin
from tests.stage.terminal import CTRL_O, Terminal

LONG_READ_BACK = f"{READ_BACK} {prose(300)} And so it ends."
ASKED = f"{LONG_READ_BACK}\n## Questions\n1. {QUESTION}"
ANSWERED = f"## Corrections\n- {CORRECTION}\n## Answers\n{ANSWER}"


@pytest.fixture
def run(cli, model, folder):
    """Runs `-p` through one handoff, with these replies in its interview."""

    def start(asked=ASKED, answered=ANSWERED, *flags):
        model.moves |= {None: reading(folder, 12, 1_600), "ask": [asked], "answer": [answered]}
        done = cli.p("Read them all.", "--budget", 20_000, *flags)
        assert done.status == 0, done.err
        (listed,) = json.loads(cli("sessions", "--json").out)
        assert listed["handoffs"] == 1
        done.session = listed["id"]
        return done

    return start


def test_the_progress_lines_have_each_correction_once_and_the_read_back_in_brief(run):
    shown = run().err
    assert f"The parent corrects:\n    - {CORRECTION}\n" in shown and shown.count(CORRECTION) == 1
    assert "I will: Do the second part." in shown and "And so it ends." not in shown
    assert QUESTION in shown and ANSWER in shown


def test_a_correction_with_an_empty_line_is_shown_once(run):
    shown = run(ASKED, f"## Corrections\n- Run this:\n```\nmake\n\nmake install\n```\n## Answers\n{ANSWER}").err
    assert shown.count("make install") == 1 and ANSWER in shown


def test_a_round_with_no_question_and_no_correction_shows_no_empty_part(run):
    shown = run(READ_BACK, "## Corrections\nNone.").err
    assert "reads back" in shown and "The parent corrects nothing.\n\nGeneration 2" in shown and "asks" not in shown


@pytest.mark.parametrize(
    ("answered", "corrections", "text"),
    [
        (ANSWERED, [CORRECTION], f"## Corrections\n- {CORRECTION}\n\n## Answers\n{ANSWER}"),
        (f"## Corrections\n- {CORRECTION}", [CORRECTION], f"## Corrections\n- {CORRECTION}"),
        ("## Corrections\nNone.", [], "No corrections."),
        (ANSWER, [], ANSWER),
    ],
)
def test_an_answer_events_text_is_all_that_the_parent_said(run, answered, corrections, text):
    events = {event["type"]: event for event in map(json.loads, run(ASKED, answered, "--json").out.splitlines())}
    assert (events["question"]["read_back"], events["question"]["questions"]) == (LONG_READ_BACK, [QUESTION])
    assert (events["answer"]["corrections"], events["answer"]["text"]) == (corrections, text)
    assert all(correction in Path(events["handoff"]["path"]).read_text() for correction in corrections)


def test_show_lists_the_corrections_and_the_entry_has_the_whole_read_back(run, cli):
    session = run().session
    listed = cli("show", session).out
    assert "Interview: a read-back, 1 question and 1 correction" in listed and f"Corrected: {CORRECTION}" in listed
    assert "And so it ends." not in listed and "with no room" not in listed
    log = Session(session).log
    assert cli("show", session, "--entry", log.handoffs(log.head)[0].id).out.count(LONG_READ_BACK) == 1


def test_the_report_begins_a_handoff_with_its_corrections_as_text(run, cli, folder):
    markup = "<img src=x onerror=alert(1)>"
    session = run(f"{READ_BACK} {markup}", f"## Corrections\n- {CORRECTION} {markup}").session
    cli("report", session, "-o", folder / "page.html")
    with browser.opened(folder / "page.html") as seen:
        assert "a read-back and 1 correction" in seen.page.inner_text("summary")
        assert seen.page.inner_text("details h3 >> nth=0") == "What the parent corrected"
        assert seen.page.inner_text(".corrections >> nth=0") == f"{CORRECTION} {markup}"
        assert seen.page.locator("details h4").all_inner_texts() == ["The child reads back", "The parent corrects"]
        assert not seen.page.locator("img").count() and not seen.noise


def test_the_preview_counts_the_corrections_and_ctrl_o_has_the_whole_read_back(reach, model, folder):
    model.moves |= {"ask": [ASKED], "answer": [ANSWERED]}
    with Terminal(reach, folder) as terminal:
        terminal.enter("Hello.").wait("Done.").enter("/handoff").wait("handoff.md has 1 correction").wait("Hand off?")
        assert CORRECTION in terminal.text and "ends." not in terminal.text
        terminal.press(CTRL_O).wait("ends.").wait(CORRECTION, 2)


def test_a_plugins_message_quotes_the_correction(cli, folder):
    plugin = Plugin(cli, folder / "one.jsonl").turn("Use tabs.")
    said = plugin.hand_off([{"text": text} for text in (NOTE, ASKED, ANSWERED.replace("never", "\x1b[2J"), "READY")])
    assert said["message"].startswith("Handed off with a note, a read-back, 1 question and 1 correction: ")
    lines = said["message"].split("\n")
    assert lines[1].startswith(f"Corrected: {CORRECTION[:40]}") and all(line.isprintable() for line in lines)
