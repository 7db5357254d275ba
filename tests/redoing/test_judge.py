"""`handoff redo --judge`."""

import json
import re

import pytest

from handoff import Session
from tests.stage import MODELS, Fail, Say, judging
from tests.stage.browser import opened
from tests.stage.judging import ONE_SENTENCE, SHORT_NOTE, code, count_stock

JUDGE = ["--judge", "anthropic:claude-opus-5"]


def totals(result):
    return {name: (score["right"], score["scored"]) for name, score in result["scoring"]["scores"].items()}


def test_a_poor_template_scores_below_the_default_and_each_miss_is_shown(provider, cli, prompts):
    count_stock(provider)
    out = cli("redo", "stock", "-m", MODELS["anthropic"], "--prompts", prompts(ONE_SENTENCE), *JUDGE).out
    assert re.search(r"^old +100% +12/12 .*\nnew +0% +0/12 .*\nthe whole history +100%", out, re.MULTILINE)
    assert "new scores 100 points below old, ± 31. That is more than the error: new is worse." in out
    assert "Which code has shelf 5? (why)\n  the right answer: z135\n  new, missed: unknown\n" in out


def test_the_default_against_itself_is_within_the_error(provider, cli):
    count_stock(provider)
    out = cli("redo", "stock", "-m", MODELS["anthropic"], *JUDGE).out
    assert "the same as old, ± 20 points. That is within the error" in out and "No probe was missed." in out


def test_each_role_is_sent_only_what_it_may_know(provider, redo, prompts):
    count_stock(provider, handoffs=2)
    result = redo("stock", "--handoff", 1, "--prompts", prompts(ONE_SENTENCE), live=True, judged=True)
    (writer,), (whole, old, new), (marker,) = (provider.of(phase) for phase in ("probes", "read", "judge"))
    history, _, future = writer.text.partition("what really happened next")
    assert code(13) in history and code(14) not in history and code(14) in future and code(29) in future
    assert not any(text in writer.text for text in ("every shelf in the warehouse", SHORT_NOTE, "taking over"))
    assert code(0) in whole.text and code(14) not in whole.text and "taking over" not in whole.text
    assert old.text.startswith(result["old"]["opening"]) and new.text.startswith(result["new"]["opening"])
    assert "z100" not in new.text and all(len(request.turns) == 1 for request in (writer, whole, old, new, marker))
    assert not re.search(r"\b(old|new|history)\b", marker.text)
    assert {"A: unknown", "B: unknown"} <= set(marker.text.splitlines())


def test_later_variants_are_scored_on_the_same_probes_which_go_with_the_session(provider, redo, prompts, cli, home):
    caller = count_stock(provider)
    first = redo(judged=True)
    caller.work(2)
    provider.requests.clear()
    second = redo("stock", "--prompts", prompts(ONE_SENTENCE), live=True, judged=True)
    third = redo("stock", "--judge", "chat:gpt-5")
    questions = [[probe["question"] for probe in result["scoring"]["probes"]] for result in (first, second, third)]
    assert questions[0] == questions[1] == questions[2] and not provider.of("probes")
    assert len([request for request in provider.of("read") if request.dialect == "anthropic"]) == 1
    cli("sessions", "rm", "stock")
    assert [path for path in home.rglob("*") if path.is_file()] == []


def test_the_kept_probes_can_be_edited_or_deleted_and_a_broken_file_is_named(provider, redo, cli):
    count_stock(provider)
    redo(judged=True)
    (file,) = Session("stock").log.folder.glob("evals/probes-*.json")
    mine = {"probes": [{"kind": "Needed", "question": "Which code has shelf 2?", "answer": "z114"}]}
    file.write_text(json.dumps(mine), encoding="utf-8-sig")
    assert totals(redo(judged=True))["new"] == (1, 1)
    file.unlink()
    assert totals(redo(judged=True))["new"] == (12, 12) and len(provider.of("probes")) == 2
    file.write_text('{"probes": [{"kind": "needed"}]}')
    done = cli("redo", "stock", *JUDGE)
    assert done.status == 2 and f"{file} can't be read, at probes.0.question" in done.err


@pytest.mark.parametrize("phase", ["probes", "read", "judge"])
@pytest.mark.parametrize("reply", [Fail(400), Fail(401), "It depends.", "{}", Say('{"1": {"A": 1}}', cut_off=True)])
def test_a_failed_judge_gives_no_score_and_the_handoffs_are_still_shown(phase, reply, provider, model, cli):
    count_stock(provider)
    usual, model.usual[phase] = model.usual[phase], reply
    done = cli("redo", "stock", "-m", MODELS["anthropic"], *JUDGE, "--json")
    result = json.loads(done.out)
    assert done.status == 1 and "handoff: The judge failed at" in done.err
    assert result["scoring"] is None and result["new"]["note"]
    model.usual[phase] = usual
    assert cli("redo", "stock", *JUDGE).status == 0


@pytest.mark.parametrize("verdict", [None, True, 2, -1, 0.7, "right", "nan", [1], 10**400])
def test_a_verdict_that_cant_be_read_counts_neither_way(verdict, provider, model, redo):
    count_stock(provider)
    model.usual["judge"] = lambda request: json.dumps(json.loads(judging.mark(request)) | {"3": {"A": verdict}})
    result = redo(judged=True)
    assert totals(result) == dict.fromkeys(("old", "new", "history"), (11, 11))
    assert result["scoring"]["scores"]["new"]["missing"] == 1 and result["scoring"]["differences"][0]["probes"] == 11


def test_one_mark_of_twelve_is_no_result(provider, model, redo):
    count_stock(provider)
    model.usual["judge"] = '{"1": {"A": 1}}'
    result = redo(judged=True, status=1)
    assert "only 1 of 12" in result["failure"] and result["scoring"]["differences"][0]["error"] == 1


def test_a_reader_that_fails_has_no_score_and_not_a_low_one(provider, model, redo, prompts):
    count_stock(provider)
    model.moves["read"] = [judging.read, judging.read, Fail(400)]
    result = redo("stock", "--prompts", prompts(ONE_SENTENCE), live=True, judged=True, status=1)
    assert totals(result) == {"old": (12, 12), "new": (0, 0), "history": (12, 12)}
    assert result["scoring"]["differences"] == [] and "only 0 of 12 probes for `new`" in result["failure"]


def test_a_history_past_the_judges_window_loses_its_oldest_part_and_that_is_said(provider, redo):
    count_stock(provider, handoffs=3)
    result = redo("stock", "--window", 9_000, judged=True)
    assert "had no room for the" in " ".join(result["remarks"]) and totals(result)["history"] == (12, 12)
    assert provider.of("probes")[0].tokens < 9_000 and code(41) in provider.of("probes")[0].text


def test_the_page_has_both_sides_and_the_misses_and_keeps_text_as_text(provider, model, cli, prompts, folder):
    count_stock(provider)
    attack = "<script>alert(1)</script><img src=//example.invalid/x>"
    model.usual["note"] = f"{SHORT_NOTE} {attack} \x1b[2J"
    model.usual["read"] = lambda request: judging.read(request).replace("unknown", attack)
    done = cli("redo", "stock", "-m", MODELS["anthropic"], *JUDGE, "-o", "page.html")
    assert "\x1b" not in done.out
    for width, beside in ((1_100, True), (360, False)):
        with opened(folder / "page.html", viewport={"width": width, "height": 700}) as browser:
            text = browser.page.inner_text("body")
            assert all(shown in text for shown in (attack, code(3), "Probes that were missed: 12", "new is worse"))
            old, new = (side.bounding_box() for side in browser.page.locator(".pair").first.locator("pre").all())
            assert (old["y"] == new["y"]) == beside
            assert browser.page.evaluate("document.documentElement.scrollWidth") <= width and not browser.noise
