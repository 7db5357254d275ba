"""What a release has stored opens whole. The samples must never be made again."""

import json
import shutil

import pytest

from handoff import Session
from handoff.session.entries import as_json
from handoff.testing import replay
from tests.stage.samples import SAMPLES


def test_a_log_of_format_1_opens_whole_and_goes_on(home, agent, provider):
    (home / "sessions").mkdir(parents=True)
    shutil.copy(SAMPLES / "log-format-1.jsonl", home / "sessions" / "sample.jsonl")
    session = Session("sample")
    stored = [json.loads(line) for line in session.path.read_bytes().splitlines()[1:]]
    assert [as_json(entry) for entry in session.log.order] == stored
    assert {entry["type"] for entry in stored} == {"config", "message", "side", "handoff", "head", "edit"}
    assert "Never round the depth." in session.handoffs[0].read_text()
    assert "harbour_depth = 4417" in session.recall("harbour_depth")
    assert agent(session=session).go("Once more.").text == "Done."
    assert "Finish." in provider.work[0].text and "A detour." not in provider.work[0].text


def test_a_log_of_format_2_opens_whole_with_the_beginning_that_it_shares(home, agent, provider):
    shutil.copytree(SAMPLES / "log-format-2", home / "sessions")
    session = Session("sample")
    assert session.log.damage_report is None and [entry.id for entry in session.log.order] == list(range(1, 8))
    assert "harbour_depth = 4417" in session.recall("harbour_depth")
    assert agent("chat", budget=100_000, session=session).go("Once more.").text == "Done."
    assert all(words in provider.work[0].text for words in ("harbour_depth", "Sounding 1.", "The second reply."))


@pytest.mark.parametrize("version", [1, 2])
def test_a_cassette_of_each_format_replays(version):
    assert replay(SAMPLES / f"cassette-format-{version}.yaml").text.startswith("Fixed.")


def test_a_cassette_of_format_3_replays_its_run_and_the_session_that_followed(cli):
    path = SAMPLES / "cassette-format-3.yaml"
    run = replay(path)
    assert [event.agent for event in run.events if event.type == "handoff"][:4] == ["build", "review"] * 2
    assert run.text == "Goodbye." and "Which port?" in run.questions
    assert "user: /rewind" in cli("replay", path).out
