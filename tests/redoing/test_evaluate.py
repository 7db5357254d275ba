"""`handoff eval -m`."""

import json
import re

import pytest

from handoff.testing import cassette
from tests.stage import Fail, judging
from tests.stage.browser import opened
from tests.stage.judging import ONE_SENTENCE, SHORT_NOTE, code, count_stock, transcript


@pytest.fixture
def evaluate(cli):
    def run(*arguments, status=0):
        done = cli("eval", *arguments, "-m", "chat:gpt-5", "--json")
        assert done.status == status, done.err
        result = json.loads(done.out)
        return result | {"rows": {row["strategy"]: row for row in result["results"]}, "err": done.err}

    return run


def right(result):
    return {name: row["right"] for name, row in result["rows"].items()}


def test_a_transcript_is_cut_at_the_budget_and_a_handoff_is_set_against_a_summary(evaluate, folder, model, provider):
    (folder / "t.jsonl").write_text(transcript(70))
    model.usual["note"] = lambda request: SHORT_NOTE if "your summary" in request.text else judging.note(request)
    result = evaluate("t.jsonl", "--budget", 10_000, "--cuts", 2)
    assert "will cost about $" in result["err"].splitlines()[0]
    assert right(result) == {"handoff": 24, "summary": 0, "none": 24} and result["handoffs"] == 2
    (difference,) = result["differences"]
    assert (difference["against"], difference["difference"], difference["within_error"]) == ("summary", 1, False)
    first, second = (request.text for request in provider.of("note")[::2])
    assert code(0) in first and code(0) not in second and judging.FREEZE in second


def test_a_cassettes_handoffs_are_made_with_your_templates_and_with_the_shipped_ones(evaluate, provider, prompts):
    with cassette("run.yaml", record=True):
        count_stock(provider, handoffs=2)
    result = evaluate("run.yaml", "--prompts", prompts(ONE_SENTENCE), "--judge", "chat:gpt-5-mini")
    assert right(result) == {"handoff": 0, "summary": 24, "shipped": 24, "recorded": 24, "none": 24}
    judged = [request for request in provider.requests if request.phase in ("probes", "read", "judge")]
    assert {request.body["model"] for request in judged} == {"gpt-5-mini"}


def test_a_session_and_its_cassette_count_once(evaluate, provider):
    with cassette("run.yaml", record=True):
        count_stock(provider)
    count_stock(provider)
    assert evaluate("stock", "run.yaml")["handoffs"] == 1


def test_another_agents_own_summaries_are_scored_too(evaluate, folder):
    (folder / "t.jsonl").write_text(transcript(20, compacted_at=[14]))
    assert right(evaluate("t.jsonl", "--strategy", "note,recorded,clear")) == {
        "note": 12,
        "recorded": 1,
        "clear": 3,
        "none": 12,
    }


def test_redo_and_eval_share_their_probes(evaluate, redo, provider):
    count_stock(provider)
    redo(judged=True)
    evaluate("stock")
    assert len(provider.of("probes")) == 1


def test_a_cut_that_the_judge_fails_on_is_left_out_and_named(evaluate, provider, model, cli):
    count_stock(provider, handoffs=2)
    model.moves["judge"] = ["It depends."] * 2
    result = evaluate("stock", status=1)
    assert result["handoffs"] == 1 and {row["scored"] for row in result["results"]} == {12}
    assert "Handoff 1 of session stock isn't scored" in result["failure"]
    model.usual["judge"] = Fail(400)
    done = cli("eval", "stock", "-m", "chat:gpt-5-mini")
    assert (done.status, done.out) == (1, "") and "The judge failed at marking" in done.err


def test_the_table_and_the_page_give_the_scores_and_the_misses(cli, provider, prompts, folder):
    count_stock(provider)
    out = cli("eval", "stock", "-m", "chat:gpt-5", "--prompts", prompts(ONE_SENTENCE), "-o", "page.html").out
    assert re.search(r"^summary +100% +12/12", out, re.MULTILINE) and "100 points below shipped" in out
    with opened(folder / "page.html", viewport={"width": 360, "height": 700}) as browser:
        assert "Which code has shelf 3?" in browser.page.inner_text("body")
        assert browser.page.evaluate("document.documentElement.scrollWidth") <= 360 and not browser.noise


def test_a_sessions_secrets_arent_sent_to_any_model(evaluate, provider, folder):
    (folder / "t.jsonl").write_text(transcript(30).replace("The code of", "DB_PASSWORD=marigold The code of"))
    evaluate("t.jsonl", "--budget", 10_000)
    sent = "\n".join(request.text for request in provider.requests)
    assert "DB_PASSWORD=[withheld]" in sent and "marigold" not in sent


def test_a_session_shorter_than_the_budget_is_refused(cli, folder):
    (folder / "t.jsonl").write_text(transcript(5))
    done = cli("eval", "t.jsonl", "-m", "chat:gpt-5")
    assert done.status == 2 and "Lower --budget" in done.err
