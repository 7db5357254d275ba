"""What `handoff.testing` gives a test of handoffs."""

import pytest

from handoff import HandoffError, Session
from handoff.testing import cassette, redo, replay
from tests.stage import ANSWER, MODELS, QUESTION, Fail
from tests.stage.judging import FREEZE, ONE_SENTENCE, SHORT_NOTE, code, count_stock
from tests.stage.model import reading

MODEL = MODELS["anthropic"]


@pytest.fixture
def recorded(cli, model, folder):
    model.moves[None] = [*reading(folder, 18), "Done."]
    assert cli.p(FREEZE, "--budget", 8_000, "--policy", "budget", "--record", "run.yaml").status == 0
    return "run.yaml"


def test_a_replay_has_each_handoff_with_its_opening_note_and_exchange(recorded, provider, prompts):
    first_steps = [request for request in provider.work if len(request.turns) == 1][1:]
    handoffs = replay(recorded).handoffs
    assert [handoff.opening.replace("\n", "") for handoff in handoffs] == [
        step.text.replace("\n", "") for step in first_steps
    ]
    second = handoffs[1]
    assert second.number == 2 and "freeze" in second.opening and second.note.startswith("## Goal")
    assert (second.exchange[0].questions, second.exchange[0].answer) == ([QUESTION], ANSWER)
    loose = replay(recorded, prompts=prompts({"handoff.md.j2": "# nothing"}), match="loose")
    assert second.note not in loose.handoffs[1].opening


def test_a_redone_handoff_has_the_same_fields(recorded):
    played = redo(recorded, handoff=2)
    assert played.old == replay(recorded).handoffs[1] and played.opening == played.old.opening
    again = redo(recorded, model=MODEL, prompts=ONE_SENTENCE, rounds=0)
    assert (again.note, again.exchange) == (SHORT_NOTE, []) and f"+{SHORT_NOTE}" in again.changes


@pytest.mark.parametrize("from_cassette", [False, True])
def test_a_redo_runs_under_a_cassette_with_no_key_whatever_is_kept(from_cassette, provider, monkeypatch, home):
    if from_cassette:
        with cassette("stock.yaml", record=True):
            count_stock(provider)
    else:
        count_stock(provider)
    source = "stock.yaml" if from_cassette else Session("stock")
    redo(source, judge=MODEL)

    def compare(prompts=ONE_SENTENCE):
        return [redo(source, model=MODEL, judge=MODEL, prompts=given) for given in (None, prompts)]

    with cassette("redo.yaml", record=True):
        recorded = compare()
    provider.requests.clear()
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    monkeypatch.delenv("ANTHROPIC_BASE_URL")
    with cassette("redo.yaml"):
        assert compare() == recorded
    assert [result.scoring.scores["new"].right for result in recorded] == [12, 0] and code(3) in recorded[0].opening
    with pytest.raises(HandoffError, match=r"your template note\.j2"), cassette("redo.yaml"):
        compare({"note.j2": "Write a poem."})
    assert not provider.requests


def test_an_agents_cassette_is_redone_under_another(recorded):
    with cassette("redo.yaml", record=True):
        first = redo(recorded, model=MODEL)
    with cassette("redo.yaml"):
        assert redo(recorded, model=MODEL) == first


def test_a_failed_judge_raises(provider, model):
    count_stock(provider)
    model.usual["judge"] = Fail(400)
    with pytest.raises(HandoffError, match="The judge failed at marking"):
        redo("stock", judge=MODEL)
