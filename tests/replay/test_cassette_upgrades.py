"""A cassette outlives the release that recorded it, and a replay runs today's handoff."""

import functools
import json
import warnings

import pytest
import yaml

from handoff import Context, HandoffError
from handoff.replay.playback import REWORDED
from handoff.testing import cassette, replay
from tests.stage import (
    ANSWER,
    CORRECTION,
    NOTE,
    QUESTION,
    READ_BACK,
    Caller,
    Fail,
    Provider,
    Say,
    client_create,
    programs,
    releases,
)
from tests.stage.samples import SAMPLES

OLDEST = SAMPLES / "cassettes-of-bee46aa"
TOLD = ("handoff_started", "note", "question", "answer", "handoff", "handoff_failed")


def story(events):
    """What a listener learns of the handoffs, and the phases that were billed."""
    fields = ("type", "reason", "text", "questions", "read_back", "corrections", "phase", "cost", "entry")
    told = [event for event in events if event.type in (*TOLD, "usage")]
    return [[getattr(event, name, None) for name in fields] for event in told]


def as_if_earlier(path):
    """Take out what releases up to 94e098b didn't keep, and put in the hash that they did."""
    data = yaml.safe_load(path.read_text())
    for name in ("contexts", "contexts_after", "requested_handoffs", "long_histories"):
        del data["handoff"][name]
    data["handoff"]["release"] = "f10e5825b4105673"
    path.write_text(yaml.safe_dump(data))
    return path


@pytest.mark.parametrize("dialect", ["anthropic", "chat", "responses"])
def test_a_loop_recorded_by_bee46aa_replays_with_its_handoffs(dialect, provider):
    with cassette(OLDEST / f"loop-{dialect}.yaml"):
        events = programs.loop(provider, dialect)
    assert [event.reason for event in events if event.type == "handoff_started"] == ["budget", "requested"]
    assert [event.text for event in events if event.type == "answer"] == [ANSWER] * 2
    notes = [event.text for event in events if event.type == "note"]
    assert notes[1].startswith("# Handoff to generation 3") and NOTE in notes[1]
    assert not provider.requests


def test_an_agent_recorded_by_bee46aa_replays(provider):
    with cassette(OLDEST / "agent.yaml"):
        events = programs.agent(provider, "anthropic")
    assert events[-1].text == "Priced." and any(event.type == "handoff" for event in events)
    assert set(replay(OLDEST / "agent.yaml").questions) == {QUESTION}


def test_a_changed_comment_in_our_source_changes_nothing(tmp_path):
    with Provider(programs.reading_model()) as provider, cassette(tmp_path / "run.yaml", record=True):
        live = programs.loop(provider, "chat")
    package = releases.copy_of_package(tmp_path / "release")
    for source in package.rglob("*.py"):
        source.write_text(f"{source.read_text()}\n# A comment.\n")
    done = releases.run(package, f"replay_loop({str(tmp_path / 'run.yaml')!r})")
    assert done.result == [event.text for event in live if event.type == "note"]
    assert REWORDED not in done.err


@functools.cache
def replayed_today():
    return releases.replay_released()


@pytest.mark.parametrize("room", [0.6, 1.6])
def test_every_released_cassette_replays_after_the_prompts_and_the_opening_have_changed(tmp_path, room):
    today = replayed_today()
    assert sum(bool(told["notes"]) for told in today.values()) >= 14
    later = releases.run(releases.later_release(tmp_path / "release", room), "replay_released()")
    assert later.result.keys() == today.keys()
    for name, told in later.result.items():
        assert told["answers"] == today[name]["answers"], name
        assert len(told["notes"]) == len(today[name]["notes"]), name
        assert all(releases.NEW_TITLE in note for note in told["notes"] if "customised" not in name), name
        assert later.err.count(f"{name}: {REWORDED}") == 1


def test_a_new_cassette_outlives_such_a_change_too_and_still_notices_the_callers(tmp_path):
    moves = {"ask": ["READY", "1. Why?\nFOLLOW-UP", f"{READ_BACK}\n1. And then?"], "note": ["Sorry."]}
    model = programs.reading_model()
    model.moves |= moves
    with Provider(model) as provider, cassette(tmp_path / "run.yaml", record=True):
        programs.loop(provider, "chat")
    package, path = releases.later_release(tmp_path / "release", 1.6), str(tmp_path / "run.yaml")
    changes = [{}, {"budget": 2_050}, {"task": "Go. Always push."}, {"prompts": {"ask.j2": "Ask."}}]
    done = releases.run(package, f"[replay_loop({path!r}, **change) for change in {changes!r}]")
    same, budget, task, template = done.result
    assert len(same) == 2 and all(releases.NEW_TITLE in note for note in same)
    assert "`budget`" in budget and "Always push" in task and "your template ask.j2" in template


def test_so_do_a_baseline_and_a_section_that_is_cut_at_another_place(tmp_path):
    section = programs.Tickets("A row with a <ledger> tag.\n" * 500)
    with Provider(programs.reading_model()) as provider, cassette(tmp_path / "loop.yaml", record=True):
        programs.loop(provider, "chat", sections=[section])
    for strategy in ("compact", "self"):
        with Provider(programs.pricing_model()) as provider, cassette(tmp_path / f"{strategy}.yaml", record=True):
            programs.agent(provider, "chat", strategy=strategy)
    loop = f"replay_loop('../loop.yaml', sections=[programs.Tickets({section.text!r})])"
    expression = f"[{loop}, replay('../compact.yaml').text, replay('../self.yaml').text]"
    notes, *answers = releases.run(releases.later_release(tmp_path / "release", 0.6), expression).result
    assert len(notes) == 2 and "A row with" in notes[0] and answers == ["Priced."] * 2


def test_the_demo_runs_todays_handoff(tmp_path):
    later = releases.run(releases.later_release(tmp_path / "release", 1), "demo()")
    assert later.result[0].startswith(releases.NEW_START) and releases.NEW_TITLE in later.result[0]
    assert later.out.count("The prompts and the opening were today's") == 1


def test_a_change_in_our_words_is_said_once_and_is_no_warning(cli, caplog, provider):
    path = SAMPLES / "cassette-format-1.yaml"
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        run = replay(path)
        with cassette(OLDEST / "loop-chat.yaml"):
            programs.loop(provider, "chat")
    assert run.reworded and not run.differences
    assert caplog.messages == [f"{path}: {REWORDED}", f"{OLDEST / 'loop-chat.yaml'}: {REWORDED}"]
    done = cli("replay", path)
    assert done.status == 0 and " ".join((done.out + done.err).split()).count(REWORDED) == 1
    events = [json.loads(line) for line in cli("replay", path, "--json").out.splitlines()]
    assert [event["message"] for event in events if event["type"] == "warning"] == [REWORDED]


def test_there_are_as_many_rounds_as_were_recorded():
    """Its child didn't know the word that asks for a second round today."""
    assert len(replay(releases.ROOT / "cassettes" / "smollm2.yaml").answers) == 2


@pytest.mark.parametrize("change", [{"system": "Be long."}, {"task": "Go. Always push."}, {"last": "not ok"}])
def test_a_change_to_the_callers_own_content_still_fails(dialect, change, provider):
    (new,) = change.values()
    with pytest.raises(HandoffError, match=f"(?s)no longer matches.*sent: +'{new}'"):  # noqa: SIM117
        with cassette(OLDEST / f"loop-{dialect}.yaml"):
            programs.loop(provider, dialect, **change)


@pytest.mark.parametrize("change", [{"instructions": "Use yen."}, {"doc": "What an item costs."}])
def test_so_does_one_to_an_agents_instructions_or_tools(change, provider):
    (new,) = change.values()
    with pytest.raises(HandoffError, match=f"(?s)Request 1 .*sent:.*{new}"), cassette(OLDEST / "agent.yaml"):
        programs.agent(provider, "anthropic", **change)


def test_so_does_a_template_that_is_tried_against_it(folder):
    (folder / "note.j2").write_text("Write a note.")
    with pytest.raises(HandoffError, match=r"(?s)\(note\).*sent: +'Write a note.'"):
        replay(OLDEST / "agent.yaml", prompts=folder)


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
    "a correction": {"ask": [READ_BACK, "READY"], "answer": [f"## Corrections\n- {CORRECTION}"]},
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
    with cassette(tmp_path / "run.yaml"):
        assert story(programs.loop(provider, "anthropic")) == story(live)
    with cassette(as_if_earlier(tmp_path / "run.yaml")):
        assert story(programs.loop(provider, "anthropic")) == story(live)


def test_a_decision_of_the_policy_is_replayed(tmp_path):
    with Provider(programs.pricing_model()) as provider, cassette(tmp_path / "run.yaml", record=True):
        live = programs.agent(
            provider, "chat", 8_000, carry=0, prices={"input": 1, "cached": 1, "write": 1, "output": 1}
        )
    assert "cost" in [event.reason for event in live if event.type == "handoff_started"]
    assert story(replay(as_if_earlier(tmp_path / "run.yaml")).events) == story(live)


def test_conversations_that_took_turns_may_come_in_another_order(tmp_path):
    def run(provider, order):
        create = Context(2_000).wrap(client_create(provider, "anthropic"))
        callers = [Caller("anthropic", create).tell(f"Serve customer {name}.") for name in "AB"]
        for index in order:
            callers[index].work(1, 220)
        return [caller.history for caller in callers]

    with Provider(programs.reading_model()) as provider, cassette(tmp_path / "run.yaml", record=True):
        live = run(provider, [0, 1] * 10)
    assert provider.phases.count("note") == 2
    with cassette(as_if_earlier(tmp_path / "run.yaml")):
        assert run(provider, [1] * 10 + [0] * 10) == live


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


def test_so_may_those_that_are_given_the_very_same_task(tmp_path):
    def run(provider, order):
        create = Context(2_000).wrap(client_create(provider, "anthropic"))
        callers = [Caller("anthropic", create, session=name).tell("Go.") for name in "ab"]
        for index in order:
            callers[index].work(1, 220 + 60 * index)
        return [caller.history for caller in callers]

    with Provider(programs.reading_model()) as provider, cassette(tmp_path / "run.yaml", record=True):
        live = run(provider, [0, 1] * 10)
    assert provider.phases.count("note") >= 2
    with cassette(tmp_path / "run.yaml"):
        assert run(provider, [0, 1] + [1] * 9 + [0] * 9) == live


def test_a_template_that_the_run_never_used_changes_nothing(folder):
    (folder / "branch.j2").write_text("Sum up.")
    (folder / "decide.j2").write_text("Now?")
    assert replay(SAMPLES / "cassette-format-1.yaml", prompts=folder, match="loose").differences == []
    assert replay(SAMPLES / "cassette-format-1.yaml", prompts=folder).text.startswith("Fixed.")


def test_a_run_that_is_added_to_an_earlier_releases_cassette_replays_with_it(cli, model, folder):
    model.moves[None] = ["One.", "Two."]
    cli.p("First.", "--record", "run.yaml")
    as_if_earlier(folder / "run.yaml")
    cli.p("Second.", "-c", "--record", "run.yaml")
    done = cli("replay", "run.yaml")
    assert done.status == 0 and "Two." in done.out and "Every request matched" in done.out


def test_a_run_that_once_ended_in_a_cut_off_answer_still_replays():
    assert replay(SAMPLES / "cut-off-answer-of-94e098b.yaml").text == "The first half of an answ"


def test_a_cut_off_answer_that_was_asked_for_again_replays_so_too(cli, model):
    model.moves[None] = [Say("The first half of an answ", cut_off=True), Say("All of it.")]
    assert cli.p("Explain the importer.", "--record", "run.yaml").status == 0
    assert replay("run.yaml").text == "All of it."


@pytest.mark.parametrize("phase", ["note", "ask", "answer"])
def test_a_side_request_whose_connection_broke_fails_in_the_replay_too(phase, tmp_path):
    with Provider(programs.reading_model()) as closed:
        pass

    def run(provider, breaks):
        events, real = [], client_create(provider, "chat")

        def create(**request):
            if request.get("extra_headers", {}).get("X-Handoff-Phase") in breaks:
                breaks.clear()
                return client_create(closed, "chat")(**request)
            return real(**request)

        Caller("chat", Context(2_000, on_event=events.append).wrap(create, dialect="chat")).tell("Go.").work(12, 220)
        return [event.type for event in events if event.type in TOLD]

    with Provider(programs.reading_model()) as provider, cassette(tmp_path / "run.yaml", record=True):
        live = run(provider, {phase})
    assert "handoff_failed" in live and "handoff" in live
    with cassette(tmp_path / "run.yaml"):
        assert run(provider, set()) == live


def test_a_handoff_that_had_no_room_for_a_note_has_none_in_a_replay(tmp_path):
    package = releases.copy_of_package(tmp_path / "release")
    source = package / "transfer" / "note.py"
    source.write_text(f"{source.read_text()}\n_PROMPT_TOKENS = 100_000\n")
    releases.run(package, f"record_long_history({str(tmp_path / 'run.yaml')!r})")
    with cassette(tmp_path / "run.yaml"):
        events = programs.long_history(releases.NOWHERE)
    assert [bool(event.degraded) for event in events if event.type == "handoff"] == [True]


def test_our_new_heading_for_a_section_is_not_taken_for_the_callers_template(tmp_path):
    with Provider(programs.reading_model()) as provider, cassette(tmp_path / "run.yaml", record=True):
        programs.loop(provider, "chat", sections=[programs.Tickets()])
    package, path = releases.copy_of_package(tmp_path / "release"), str(as_if_earlier(tmp_path / "run.yaml"))
    template = package / "prompts" / "section.j2"
    template.write_text(template.read_text().replace("## {{ name }}", "## From the program: {{ name }}"))
    notes = releases.run(package, f"replay_loop({path!r}, sections=[programs.Tickets()])").result
    assert "## From the program: Tickets" in notes[0]
