"""A second `eval -m` reuses a reply only where it would send the same request to the same model."""

import json

import pytest

from handoff import Session
from tests.stage import Fail, Provider, Say
from tests.stage.judging import ONE_SENTENCE, transcript

STRATEGY = """
from pathlib import Path
from handoff.extending import Edit

class Mine:
    name = "mine"

    async def shorten(self, state, model, reason):
        reply = await model.ask("note", Path("words.txt").read_text(), state.view)
        return Edit(lead=reply.text, first_kept=state.messages[-1].id)
"""


@pytest.fixture
def evaluate(cli, provider, folder):
    (folder / "s.json").write_text(transcript(14))

    def run(*more, source="s.json", strategy="handoff", server=provider, status=0):
        """What it sent, and its score."""
        before = len(server.requests)
        flags = ["-m", "chat:gpt-5", "--base-url", server.base_url("chat"), "--budget", 5_000, "--cuts", 1, "--json"]
        done = cli("eval", source, "--strategy", strategy, *flags, *more)
        assert done.status == status, done.err
        return server.requests[before:], json.loads(done.out)["results"][0]

    return run


def test_a_changed_template_is_tried_and_scored_afresh(evaluate, prompts):
    _, before = evaluate()
    assert evaluate() == ([], before)
    sent, after = evaluate("--prompts", prompts(ONE_SENTENCE))
    assert "in one sentence" in sent[0].text and after["right"] < before["right"]
    assert [request.phase for request in sent].count("read") == 1


def test_a_model_of_the_same_name_on_another_server_is_asked(evaluate, model):
    sent, _ = evaluate()
    with Provider(model) as other:
        assert len(evaluate(server=other)[0]) == len(sent) - 1  # the probes are kept


def test_another_judge_is_asked_and_the_handoff_is_reused(evaluate):
    evaluate("--judge", "chat:judge-a")
    sent, _ = evaluate("--judge", "chat:judge-b")
    assert {request.body["model"] for request in sent} == {"judge-b"}


def test_a_file_that_a_users_strategy_reads_counts(evaluate, folder):
    (folder / "mine.py").write_text(STRATEGY)
    for words in ("Sum it up.", "Sum it up in verse."):
        (folder / "words.txt").write_text(words)
        assert evaluate(strategy="mine.py:Mine")[0][0].text.endswith(words)
    assert evaluate(strategy="mine.py:Mine")[0] == []


@pytest.mark.parametrize("reply", [Fail(400), Say('{"1": "z1"}', stop="aborted"), Say('{"1": "z1"}', cut_off=True)])
def test_a_reader_without_a_whole_answer_is_missing_and_only_it_is_asked_again(reply, evaluate, model):
    usual = model.usual["read"]
    model.usual["read"] = lambda request: reply if "taking over" in request.text else usual(request)
    assert evaluate(status=1)[1]["scored"] == 0
    model.usual["read"] = usual
    sent, second = evaluate()
    assert [request.phase for request in sent if request.phase != "judge"] == ["read"] and second["scored"]


def test_notes_that_were_of_no_use_are_not_kept(evaluate, model):
    model.moves["note"] = ["Sorry."] * 2
    assert evaluate(status=1)[1]["scored"] == 0
    assert evaluate()[1]["scored"] > 0


@pytest.mark.parametrize("by_path", [False, True])
def test_nothing_of_a_stored_session_outlives_it(by_path, evaluate, cli, home):
    cli("import", "s.json")
    (session,) = Session.ids()
    source = Session(session).path if by_path else session
    assert evaluate(source=source)[0] and not evaluate(source=source)[0]
    cli("sessions", "rm", session)
    assert [path for path in home.rglob("*") if path.is_file()] == []
