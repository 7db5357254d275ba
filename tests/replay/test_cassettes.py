import os
import random

import pytest

from handoff import Context, HandoffError
from handoff.errors import HandoffWarning
from handoff.replay import repeats
from handoff.testing import cassette, replay
from tests.stage import ANSWER, NOTE, QUESTION, Caller, Fail, Model, Provider, Say, client_create, programs, prose
from tests.stage.model import reading

KEY = "sk-test-cassette-0123456789"


@pytest.fixture
def recorded(agent, model, folder, tmp_path):
    def record(dialect="anthropic", **settings):
        write = Say("", [("write", {"path": "made", "content": "x\u2028\x85é "}), ("bash", {"command": "cat key"})])
        model.moves[None] = [write, Fail(429), *reading(folder, 10), "Finished."]
        (folder / "key").write_text(KEY)
        with cassette(tmp_path / "run.yaml", record=True, source="a script"):
            agent(dialect, api_key=KEY, **settings).go(f"Read it all, with {KEY}.")
        for path in folder.iterdir():
            path.unlink()
        return tmp_path / "run.yaml"

    return record


def test_a_replay_needs_no_key_no_server_and_no_file(dialect, recorded, provider, folder, home):
    path = recorded(dialect)
    sent = len(provider.requests)
    run = replay(path)
    assert (run.text, run.source, run.questions, run.answers) == ("Finished.", "a script", [QUESTION], [ANSWER])
    assert NOTE in run.notes[0]
    assert len(provider.requests) == sent
    assert not list(folder.iterdir()) and not home.exists()


def test_no_key_no_cookie_and_no_path_but_the_working_folders_is_recorded(dialect, recorded, tmp_path):
    text = recorded(dialect).read_text().replace(str(tmp_path / "work"), "")
    assert not any(secret in text for secret in (KEY, "crumb-1234", "authorization", str(tmp_path)))


def test_a_request_that_no_longer_matches_shows_where_it_differs(dialect, recorded, folder):
    path = recorded(dialect)
    (folder / "answer.j2").write_text("Tell me: {{ questions }}")
    with pytest.raises(
        HandoffError, match=r"(?s)Request \d+ \(answer\).*at (messages|input)\[\d+\].*recorded:.*sent: +.Tell me"
    ):
        replay(path, prompts=folder)


def test_a_handoff_that_timed_out_is_replayed_as_one(recorded, model):
    model.moves["note"] = [Say(NOTE, delay=30)]
    assert "handoff_failed" in [event.type for event in replay(recorded(context={"timeout": 1})).events]


def test_an_agent_in_a_cassette_runs_no_tool(agent, model, tmp_path):
    calls = []

    def order(item: str) -> str:
        calls.append(item)
        return "ordered"

    model.moves[None] = [Say("", [("order", {"item": "tea"})])]
    for record in (True, False):
        with cassette(tmp_path / "run.yaml", record=record):
            assert agent(tools=[order]).go("Order tea.").text == "Done."
    assert calls == ["tea"]
    with pytest.raises(HandoffError, match="differs at tools"), cassette(tmp_path / "run.yaml"):
        agent(tools=[]).go("Order tea.")


def test_a_loop_of_ones_own_is_recorded_and_replayed(dialect, tmp_path):
    def run(provider, steps):
        return Caller(dialect, Context(2_000).wrap(client_create(provider, dialect))).tell("Go.").work(steps).history

    model = Model()
    model.usual[None] = Say("", [("read", {"path": "a"})])
    with Provider(model) as provider, cassette(tmp_path / "loop.yaml", record=True):
        live = run(provider, 10)
    assert "answer" in provider.phases
    with cassette(tmp_path / "loop.yaml"):
        assert run(provider, 10) == live
    for steps, message in ((9, "ended before request"), (11, "after the last one")):
        with pytest.raises(HandoffError, match=message), cassette(tmp_path / "loop.yaml"):
            run(provider, steps)


def test_the_command_records_several_turns_into_one_cassette(cli, model, folder):
    model.moves[None] = ["One.", "Two.", "Three."]
    cli.p("First.")
    cli.p("Second.", "-c", "--record", "run.yaml")
    cli.p("Third.", "-c", "--record", "run.yaml")
    os.environ["HANDOFF_HOME"] = str(folder / "unused")
    done = cli("replay", "run.yaml")
    assert done.status == 0
    assert [word in done.out for word in ("One.", "user: Second.", "Two.", "user: Third.", "Three.")] == [
        False,
        *[True] * 4,
    ]
    assert not (folder / "unused").exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no `handoff` section"),
        ("a: [", "YAML breaks at line"),
        ("a: &a [1]\nb: *a", "YAML breaks at line 2"),
        ("[" * 5_000, "YAML breaks"),
        ("handoff: !!python/name:os.getcwd ''", "YAML breaks"),
        ("handoff: {format: 7}", "format 7"),
        ("handoff: {format: 1}\ninteractions: [{}]", "interactions.0.request is missing"),
        ("handoff: {format: 2}\ninteractions: [{request: {body: [[0, 0, 9]]}}]", "request 1 in file is damaged"),
        ("handoff: {format: 2}\ninteractions: [{request: {body: [[0, 0, 9999999999]]}}]", "limit of 1 GiB"),
    ],
    ids=["empty", "broken", "alias", "deep", "tag", "newer", "incomplete", "reference", "huge"],
)
def test_a_file_that_is_no_cassette_is_refused_and_not_recorded_over(cli, folder, text, message):
    (folder / "file").write_text(text)
    done = cli("replay", "file")
    assert done.status == 2 and message in done.err
    if text:
        assert cli.p("Hello.", "--record", "file").status == 2
        assert (folder / "file").read_text() == text


@pytest.fixture
def loop_cassette(tmp_path):
    with Provider(programs.reading_model()) as provider, cassette(tmp_path / "loop.yaml", record=True):
        programs.loop(provider, "chat")
    return tmp_path / "loop.yaml"


def test_a_loose_match_shows_each_difference_once_and_goes_on(loop_cassette, provider):
    with pytest.warns(HandoffWarning) as shown, cassette(loop_cassette, match="loose"):
        events = programs.loop(provider, "chat", system="Be brief, please. " * 100, last="fine")
    assert sum(event.type == "handoff" for event in events) == 2
    text = str(shown.pop(HandoffWarning).message)
    assert text.count("recorded: 'Be brief.'") == 1 and "Request 1 (work) differs at messages[0].content" in text
    assert "sent:     'fine'" in text


def test_a_loose_match_of_the_same_run_says_nothing(loop_cassette, provider):
    with cassette(loop_cassette, match="loose"):
        assert programs.loop(provider, "chat")


def test_a_loose_match_still_needs_every_request(loop_cassette, provider):
    with pytest.raises(HandoffError, match="ended before request 2"), cassette(loop_cassette, match="loose"):
        Caller("chat", Context().wrap(client_create(provider, "chat"))).tell("Other.").send()
    with pytest.raises(HandoffError, match="no match 'lose'"), cassette(loop_cassette, match="lose"):
        pass


def test_the_command_replays_loosely_with_reworded_templates(recorded, cli, folder):
    path = recorded()
    (folder / "answer.j2").write_text("Tell me: {{ questions }}")
    assert cli("replay", path, "--prompts", folder).status == 1
    done = cli("replay", path, "--prompts", folder, "--loose")
    assert done.status == 0 and "(answer) differs" in done.out and "Tell me" in done.out and "Finished." in done.out
    assert "Tell me" in replay(path, prompts=folder, match="loose").differences[0]


def test_what_a_history_repeats_is_stored_once(dialect, busy, provider, tmp_path):
    with cassette(tmp_path / "run.yaml", record=True):
        caller = Caller(dialect, Context().wrap(client_create(provider, dialect))).tell("Go.")
        for step in range(12):
            caller.send()
            caller.give(f"{prose(50, step)} result number {step}. {prose(50, -step)}")
        caller.send()
    text = (tmp_path / "run.yaml").read_text()
    assert [text.count(f"result number {step}.") for step in range(12)] == [1] * 12


def test_packed_bodies_unpack_to_what_they_were():
    chance = random.Random(0)
    for _ in range(200):
        parts = ["".join(chance.choices('ab"é', k=chance.randrange(120))) for _ in range(5)]
        bodies = ["".join(chance.choices(parts, k=chance.randrange(6))) for _ in range(5)]
        assert [repeats.unpacked(repeats.packed(bodies, at), bodies[:at]) for at in range(5)] == bodies
