"""What becomes of the overrides that were written for 94e098b, and of the cassettes that were recorded with them."""

import pytest

from handoff import Context, HandoffError
from handoff.templates import built_in
from handoff.testing import cassette, replay
from tests.stage import ANSWER, CORRECTION, NOTE, QUESTION, READ_BACK, programs
from tests.stage.releases import NOWHERE, PROMISED, marked_templates
from tests.stage.samples import SAMPLES

RECORDED = SAMPLES / "cassettes-of-94e098b"
GONE = ["previous_answer.j2", "proposal.j2", "own_summary.j2", "earlier_steps.j2", "name_index.j2"]
CHANGED = ["opening.j2", "takeover.j2", "earlier_notes.j2"]
KEPT = marked_templates(PROMISED)


def test_the_promised_templates_work_together(dialect, provider, model):
    model.usual = programs.pricing_model().usual
    programs.agent(provider, dialect, prompts=KEPT)
    sent = "\n".join(str(request.body) for request in provider.requests)
    assert all(f"This is my own {file}." in sent for file in PROMISED)
    assert all(text in provider.work[-1].text for text in ("Price them all.", NOTE, QUESTION, ANSWER))


@pytest.mark.parametrize(
    "source", [KEPT["answer.j2"], "{{ questions[0] }}", "{% for question in questions %}{{ question }}{% endfor %}"]
)
def test_an_answer_template_that_knows_only_questions_still_gets_corrections(source, busy, wrapped, provider, events):
    busy.moves |= {"ask": [READ_BACK], "answer": [f"1. Yes.\n## Corrections\n- {CORRECTION}"]}
    wrapped(budget=8_000, prompts={"answer.j2": source}).tell("Start.").work_until(lambda: events.of("handoff"))
    assert READ_BACK in provider.of("answer")[0].text and "## Corrections" in provider.of("answer")[0].text
    assert CORRECTION in provider.work[-1].text


def test_an_unpromised_override_that_still_fits_is_used(busy, wrapped, provider, events):
    caller = wrapped(budget=8_000, prompts=marked_templates(["working_set.j2"]))
    caller.tell("Start.").work_until(lambda: events.of("handoff"))
    assert "This is my own working_set.j2." in provider.work[-1].text


@pytest.mark.parametrize("file", GONE + CHANGED)
def test_an_override_that_no_longer_fits_is_refused_when_it_is_loaded(file, folder, cli):
    (folder / file).write_text(marked_templates()[file])
    for prompts in (folder, marked_templates([file])):
        with pytest.raises(HandoffError, match=f"{file}.*[Rr]emove"):
            Context(prompts=prompts)
    done = cli.p("Go.", "--prompts", folder)
    assert done.status and file in done.err and "Traceback" not in done.err


@pytest.mark.parametrize(
    ("file", "source", "message"),
    [
        ("opening.j2", "{{ document }}", "the conversation"),
        ("takeover.j2", "{# corrected #}Go on.", "corrections"),
        ("earlier_notes.j2", "{{ decisions | map(attribute='text') | join }}", "corrections"),
        ("opening.j2", "{% for item in conversation %}{{ item | said }}{% endfor %}", "is broken"),
        ("notices.j2", "{% macro clipped(characters) %}[cut]{% endmacro %}", "`clipped`.*`entry`"),
    ],
)
def test_so_is_one_that_would_lose_something_or_fail_only_later(file, source, message):
    with pytest.raises(HandoffError, match=message):
        Context(prompts={file: source})


def test_an_agent_that_was_recorded_with_them_all_replays_with_those_that_fit(folder):
    path = RECORDED / "customised-throughout-agent.yaml"
    run = replay(path)
    assert run.text == "Priced." and run.notes[0].startswith("This is my own handoff.md.j2.")
    (folder / "note.j2").write_text("Write a note.")
    with pytest.raises(HandoffError, match=r"no longer matches.*note\.j2"):
        replay(path, prompts=folder)


@pytest.mark.parametrize(
    ("name", "program"),
    [
        ("loop", lambda prompts: programs.loop(NOWHERE, "chat", prompts=prompts)),
        ("agent", lambda prompts: programs.agent(NOWHERE, "anthropic", prompts=prompts)),
    ],
)
def test_a_program_that_has_removed_or_rewritten_them_replays_and_its_other_changes_are_caught(name, program):
    path = RECORDED / f"customised-throughout-{name}.yaml"
    rewritten = {file: f"This is my own {file}.\n{built_in()[file]}" for file in CHANGED if file != "earlier_notes.j2"}
    for prompts in (KEPT, KEPT | rewritten):
        with cassette(path):
            assert "handoff" in [event.type for event in program(prompts)]
    for file in ("handoff.md.j2", "note.j2", "ask.j2", "answer.j2"):
        without = {other: source for other, source in KEPT.items() if other != file}
        for prompts in (without, KEPT | {file: f"Mind the step.\n{KEPT[file]}"}):
            with pytest.raises(HandoffError, match="no longer matches"), cassette(path):
                program(prompts)
