"""A second `eval -m` reuses a reply only where it would send the same request to the same model."""

import json

import pytest

from handoff import Session
from tests.stage import Fail, Provider, Say, prose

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
    messages = []
    for step in range(12):
        messages.append({"role": "user", "content": f"Please do part {step}."})
        messages.append({"role": "assistant", "content": prose(700, step)})
    (folder / "s.json").write_text(json.dumps(messages))

    def run(*more, source="s.json", strategy="note+interview", server=provider):
        """What it sent, and its score."""
        before = len(server.requests)
        flags = ["-m", "chat:gpt-5", "--base-url", server.base_url("chat"), "--budget", 5_000, "--cuts", 1, "--json"]
        done = cli("eval", source, "--strategy", strategy, *flags, *more)
        assert done.status == 0, done.err
        return server.requests[before:], json.loads(done.out)["results"][0]

    return run


def test_a_changed_template_is_tried_and_scored_afresh(evaluate, model, folder, monkeypatch):
    model.usual["answer"] = lambda request: request.text if "Echo" in request.system else "I don't know."
    _, before = evaluate()
    (folder / "prompts").mkdir()
    monkeypatch.setenv("HANDOFF_PROMPTS", str(folder / "prompts"))
    (folder / "prompts" / "probes.j2").write_text("{% macro system() %}Echo all.{% endmacro %}")
    sent, after = evaluate()
    assert sent and after["right"] > before["right"] == 0
    (folder / "prompts" / "note.j2").write_text("Write a note in verse.")
    assert "in verse" in evaluate()[0][0].text
    assert evaluate()[0] == []


def test_a_model_of_the_same_name_on_another_server_is_asked(evaluate, model):
    sent, _ = evaluate()
    with Provider(model) as other:
        assert len(evaluate(server=other)[0]) == len(sent)


def test_another_judge_is_asked_and_the_answers_are_reused(evaluate, model):
    model.usual["answer"] = lambda request: "Correct." if "judge" in request.body["model"] else "It was done."
    evaluate("--judge", "chat:judge-a")
    sent, _ = evaluate("--judge", "chat:judge-b")
    assert {request.body["model"] for request in sent} == {"judge-b"}


def test_a_file_that_a_users_strategy_reads_counts(evaluate, folder):
    (folder / "mine.py").write_text(STRATEGY)
    for words in ("Sum it up.", "Sum it up in verse."):
        (folder / "words.txt").write_text(words)
        assert evaluate(strategy="mine.py:Mine")[0][0].text.endswith(words)
    assert evaluate(strategy="mine.py:Mine")[0] == []


@pytest.mark.parametrize("reply", [Fail(400), Say("The port is 2", stop="aborted"), Say("The po", cut_off=True)])
def test_a_probe_without_a_whole_answer_is_missing_and_only_it_is_asked_again(reply, evaluate, model):
    model.moves["answer"] = [reply]
    _, first = evaluate(strategy="note")
    sent, second = evaluate(strategy="note")
    assert len(sent) == 1 and second["scored"] == first["scored"] + 1


def test_notes_that_were_of_no_use_are_not_kept(evaluate, model):
    model.moves["note"] = ["Sorry."] * 2
    assert evaluate()[1]["scored"] == 0
    assert evaluate()[1]["scored"] > 0


@pytest.mark.parametrize("by_path", [False, True])
def test_nothing_of_a_stored_session_outlives_it(by_path, evaluate, cli, home):
    cli("import", "s.json")
    (session,) = Session.ids()
    source = Session(session).path if by_path else session
    assert evaluate(source=source)[0] and not evaluate(source=source)[0]
    cli("sessions", "rm", session)
    assert [path for path in home.rglob("*") if path.is_file()] == []
