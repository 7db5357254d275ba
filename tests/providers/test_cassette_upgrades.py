"""A cassette outlives the release that recorded it. Another budget stands in for an engine that has changed."""

import re
from pathlib import Path

import pytest

from handoff import Context, HandoffError
from handoff.testing import cassette, replay
from tests.providers import programs
from tests.stage import ANSWER, NOTE, QUESTION, Caller, Fail, Provider, Say, client_create
from tests.stage.caller import long_chat

SAMPLES = Path(__file__).parents[1] / "samples" / "cassettes-of-bee46aa"
TOLD = ("handoff_started", "note", "question", "answer", "handoff", "handoff_failed")


def story(events):
    """What a listener learns of the handoffs, and the phases that were billed."""
    fields = ("type", "reason", "text", "questions", "phase", "cost", "entry")
    told = [each for each in events if each.type in (*TOLD, "usage")]
    return [[getattr(each, name, None) for name in fields] for each in told]


def as_if_earlier(path):
    text, count = re.subn(r"(?m)^  release: .*$", "  release: another", path.read_text())
    assert count == 1
    path.write_text(text)
    return path


@pytest.mark.parametrize("budget", [1_500, 2_000, 100_000])
@pytest.mark.parametrize("dialect", ["anthropic", "chat", "responses"])
def test_a_loop_recorded_by_bee46aa_replays_with_its_handoffs(dialect, budget, provider):
    with cassette(SAMPLES / f"loop-{dialect}.yaml"):
        events = programs.loop(provider, dialect, budget)
    assert [each.reason for each in events if each.type == "handoff_started"] == ["budget", "requested"]
    assert [each.text for each in events if each.type == "answer"] == [ANSWER] * 2
    notes = [each.text for each in events if each.type == "note"]
    assert notes[1].startswith("# Handoff to generation 3") and NOTE in notes[1]
    assert not provider.requests


@pytest.mark.parametrize("budget", [4_000, 100_000])
def test_an_agent_recorded_by_bee46aa_replays(budget, provider):
    with cassette(SAMPLES / "agent.yaml"):
        events = programs.agent(provider, "anthropic", budget)
    assert events[-1].text == "Priced." and any(each.type == "handoff" for each in events)
    assert set(replay(SAMPLES / "agent.yaml").questions) == {QUESTION}


def test_our_own_tools_may_change(provider, folder):
    (folder / "tools.j2").write_text("{% macro recall() %}Looks back.{% endmacro %}")
    with cassette(SAMPLES / "agent.yaml"):
        assert programs.agent(provider, "anthropic", prompts=folder)[-1].text == "Priced."


@pytest.mark.parametrize("change", [{"system": "Be long."}, {"task": "Go. Always push."}, {"last": "not ok"}])
def test_a_change_to_the_callers_own_content_still_fails(dialect, change, provider):
    (new,) = change.values()
    with pytest.raises(HandoffError, match=f"(?s)no longer matches.*sent: +'{new}'"):  # noqa: SIM117
        with cassette(SAMPLES / f"loop-{dialect}.yaml"):
            programs.loop(provider, dialect, **change)


@pytest.mark.parametrize("change", [{"instructions": "Use yen."}, {"doc": "What an item costs."}])
def test_so_does_one_to_an_agents_instructions_or_tools(change, provider):
    (new,) = change.values()
    with pytest.raises(HandoffError, match=f"(?s)Request 1 .*sent:.*{new}"), cassette(SAMPLES / "agent.yaml"):
        programs.agent(provider, "anthropic", **change)


def test_so_does_a_template_that_is_tried_against_it(folder):
    (folder / "note.j2").write_text("Write a note.")
    with pytest.raises(HandoffError, match=r"(?s)\(note\).*sent: +'Write a note.'"):
        replay(SAMPLES / "agent.yaml", prompts=folder)


OVERFLOW = Fail(
    400, {"error": {"type": "invalid_request_error", "message": "prompt is too long: 9000 tokens > 8192 maximum"}}
)
MISHAPS = {
    "a note that is asked for again": {"note": ["Sorry."]},
    "a note that fails twice": {"note": ["Sorry.", "Sorry."]},
    "a server's error": {"note": [Fail(400)]},
    "an interview that fails": {"answer": [Fail(400)]},
    "a child that calls a tool": {"ask": [Say("", [("read", {})])] * 2},
    "two rounds": {"ask": ["1. Why?\nFOLLOW-UP", "1. And then?"]},
    "a note that overflows": {"note": [OVERFLOW]},
    "a step that overflows": {None: [Say("", [("read", {})]), Say("", [("read", {})]), OVERFLOW]},
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_what_went_wrong_in_a_handoff_is_replayed_too(mishap, tmp_path):
    model = programs.reading_model()
    model.moves |= {phase: list(moves) for phase, moves in MISHAPS[mishap].items()}
    with Provider(model) as provider, cassette(tmp_path / "run.yaml", record=True):
        live = programs.loop(provider, "anthropic")
    assert not any(model.moves.values())
    with cassette(as_if_earlier(tmp_path / "run.yaml")):
        assert story(programs.loop(provider, "anthropic", 100_000)) == story(live)


def test_a_decision_of_the_policy_is_replayed(tmp_path):
    with Provider(programs.pricing_model()) as provider, cassette(tmp_path / "run.yaml", record=True):
        live = programs.agent(
            provider, "chat", 8_000, carry=0, prices={"input": 1, "cached": 1, "write": 1, "output": 1}
        )
    assert "cost" in [each.reason for each in live if each.type == "handoff_started"]
    assert story(replay(as_if_earlier(tmp_path / "run.yaml")).events) == story(live)


def test_conversations_that_took_turns_may_come_in_another_order(tmp_path):
    def run(provider, order, budget):
        create = Context(budget).wrap(client_create(provider, "anthropic"))
        callers = [Caller("anthropic", create).tell(f"Serve customer {name}.") for name in "AB"]
        for index in order:
            callers[index].work(1, 220)
        return [caller.history for caller in callers]

    with Provider(programs.reading_model()) as provider, cassette(tmp_path / "run.yaml", record=True):
        live = run(provider, [0, 1] * 10, 2_000)
    assert provider.phases.count("note") == 2
    with cassette(as_if_earlier(tmp_path / "run.yaml")):
        assert run(provider, [1] * 10 + [0] * 10, 100_000) == live


@pytest.mark.parametrize(
    "preamble", [[], [{"role": "user", "content": "Rules."}, {"role": "assistant", "content": "Yes."}]]
)
def test_so_may_those_that_begin_alike_and_a_callers_function_may_add_to_them(tmp_path, preamble):
    def run(provider, order):
        bare = client_create(provider, "anthropic")
        create = Context(2_000).wrap(lambda **request: bare(**request | {"messages": preamble + request["messages"]}))
        callers = [Caller("anthropic", create, session=name).tell("Hello.").tell(f"I am {name}.") for name in "ab"]
        for index in order:
            callers[index].work(1, 220)
        return [caller.history for caller in callers]

    with Provider(programs.reading_model()) as provider, cassette(tmp_path / "run.yaml", record=True):
        live = run(provider, [0, 1] * 10)
    with cassette(as_if_earlier(tmp_path / "run.yaml")):
        assert run(provider, [0, 1] * 10 if preamble else [1] * 10 + [0] * 10) == live


@pytest.mark.parametrize("changed", ["focus", "request"])
def test_words_that_only_a_note_or_an_opening_holds_are_compared(tmp_path, changed):
    def run(provider, focus="Tidy.", request="Now this."):
        create = Context(2_000, window=4_000).wrap(client_create(provider, "anthropic"))
        caller = long_chat(Caller("anthropic", create)).tell(request)
        create.handoff(**caller.request(), focus=focus)
        caller.send()

    with Provider(programs.reading_model()) as provider, cassette(tmp_path / "run.yaml", record=True):
        run(provider)
    with cassette(as_if_earlier(tmp_path / "run.yaml")):
        run(provider)
    with pytest.raises(HandoffError, match=r"sent: +'Other\.'"), cassette(tmp_path / "run.yaml"):
        run(provider, **{changed: "Other."})


def test_a_template_that_the_run_never_used_changes_nothing(folder):
    (folder / "branch.j2").write_text("Sum up.")
    (folder / "decide.j2").write_text("Now?")
    assert replay(SAMPLES.parent / "cassette-format-1.yaml", prompts=folder, match="loose").differences == []
    assert replay(SAMPLES.parent / "cassette-format-1.yaml", prompts=folder).text.startswith("Fixed.")


def test_a_run_that_is_added_to_an_earlier_releases_cassette_replays_with_it(cli, model, folder):
    model.moves[None] = ["One.", "Two."]
    cli.p("First.", "--record", "run.yaml")
    as_if_earlier(folder / "run.yaml")
    cli.p("Second.", "-c", "--record", "run.yaml")
    done = cli("replay", "run.yaml")
    assert done.status == 0 and "Two." in done.out and "Another version of handoff" in done.out


def test_a_run_that_once_ended_in_a_cut_off_answer_still_replays():
    assert replay(SAMPLES.parent / "cut-off-answer-of-94e098b.yaml").text == "The first half of an answ"


def test_a_cut_off_answer_that_was_asked_for_again_replays_so_too(cli, model):
    model.moves[None] = [Say("The first half of an answ", cut_off=True), Say("All of it.")]
    assert cli.p("Explain the importer.", "--record", "run.yaml").status == 0
    assert replay("run.yaml").text == "All of it."
