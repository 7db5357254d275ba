import json
import re
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from handoff import Context
from handoff.evaluation import simulator
from handoff.evaluation.trial import wilson
from tests.stage import NOTE, Caller, Fail, Say, client_create, prose
from tests.stage.browser import opened
from tests.stage.long_session import STEPS, save_session, turns


@pytest.fixture
def session(folder):
    return partial(save_session, folder)


def results(done):
    return {row["strategy"]: row for row in json.loads(done.out)["results"]}


@pytest.mark.parametrize("strategy", ["none", "handoff"])
def test_the_modelled_cost_is_what_a_provider_bills_for_the_same_replay(cli, session, model, provider, strategy):
    modelled = results(cli("eval", session(), "--budget", 30_000, "--strategy", strategy, "--json"))[strategy]
    model.usual["note"] = lambda request: simulator.filler(1_500, len(provider.requests))
    model.usual["answer"] = lambda request: simulator.filler(400, len(provider.requests))
    caller = Caller(
        "anthropic", Context(30_000, strategy=strategy).wrap(client_create(provider, "anthropic")), prose(280)
    )
    for typed, text, arguments, result in turns():
        model.moves[None] = [Say(text, [("write", arguments)])]
        (caller.tell(typed) if typed else caller).send()
        caller.give(result)
    billed = sum(each.cached * 0.1 + (each.tokens - each.cached) * 2.5 + each.output * 10 for each in provider.requests)
    assert modelled["cost"] == pytest.approx(billed / 1e6, rel=0.05)
    assert modelled["shortenings"] == len(provider.of("note"))


def test_the_table_says_what_each_strategy_keeps_and_the_page_opens(cli, session, folder, home):
    rows = results(cli("eval", session(), "--budget", 30_000, "--json"))
    assert list(rows) == ["none", "handoff", "auto", "idle", "compact", "clear"]
    assert [rows[name]["user_messages_kept"] for name in ("none", "handoff")] == [12, 12]
    assert rows["compact"]["user_messages_kept"] < 4 and rows["handoff"]["files_changed_kept"] == STEPS - 1
    assert rows["handoff"]["peak"] <= 30_000 < rows["none"]["peak"]
    out = cli("eval", session(40), "--budget", 20_000, "-o", "page.html").out
    assert "`decide` says yes" in out and re.search(r"^handoff +\$", out, re.M)
    assert not home.exists()
    with opened(folder / "page.html", viewport={"width": 360, "height": 700}) as browser:
        assert browser.page.locator("polyline").count() == 12 and "<b>s.json" in browser.page.inner_text("body")
        assert browser.page.evaluate("document.documentElement.scrollWidth") <= 360
        assert not browser.noise


def test_a_session_that_ends_just_after_an_early_handoff_loses_only_what_that_cost(cli, session):
    def replayed(steps):
        return results(cli("eval", session(steps), "--budget", 100_000, "--strategy", "none,auto", "--json"))

    sizes = replayed(STEPS)["auto"]["sizes"]
    first = next(step for step in range(1, STEPS) if sizes[step] < sizes[step - 1])
    rows = replayed(first + 3)
    one_off = rows["auto"]["spent"][first] - rows["auto"]["spent"][first - 1]
    assert rows["auto"]["shortenings"] == 1
    assert 0 < rows["auto"]["cost"] - rows["none"]["cost"] <= one_off


def reader(request):
    """Answers a probe by quoting its whole context, after one search if it can search."""
    if "compare an answer" in request.system:
        return "Correct."
    if "Put the work aside" not in request.text:
        return "1. Nothing more."
    if "recall" in request.tools and not request.results:
        return Say("", [("recall", {"query": "server listens on port"})])
    return request.text


def test_probes_tell_the_variants_apart_and_a_second_run_resumes(cli, session, model, provider):
    model.usual |= {"answer": reader, "note": NOTE}
    command = [
        "eval",
        session(),
        "-m",
        "chat:gpt-5",
        "--base-url",
        provider.base_url("chat"),
        "--budget",
        10_000,
        "--json",
    ]
    done = cli(*command, "--cuts", 2, "--judge", "chat:judge")
    rows = results(done)
    assert "will cost about $" in done.err.splitlines()[0]
    assert [rows[name]["by_kind"]["fact"] for name in ("none", "note", "note+recall")] == [[4, 4], [0, 4], [4, 4]]
    assert [rows[name]["by_kind"]["rule"] for name in ("note", "compact")] == [[4, 4], [0, 4]]
    assert rows["none"]["by_kind"]["value"] == [4, 4] and rows["none"]["by_kind"]["question"][1] > 0
    assert len(provider.of("ask")) == 4
    sent = len(provider.requests)
    assert results(cli(*command, "--cuts", 2, "--judge", "chat:judge")) == rows
    assert len(provider.requests) == sent


@pytest.mark.parametrize("verdict", [Say("It depends."), Fail(400)])
def test_a_judges_failure_is_missing_and_never_a_score(cli, session, model, provider, verdict):
    model.usual["answer"] = lambda request: verdict if request.body["model"] == "judge" else "I don't know."
    flags = ["--base-url", provider.base_url("chat"), "--budget", 10_000, "--cuts", 1, "--strategy", "none", "--json"]
    row = results(cli("eval", session(), "-m", "chat:gpt-5", "--judge", "chat:judge", *flags))["none"]
    assert row["by_kind"]["question"] == [0, 0] and row["missing"] > 0 and row["scored"] == 6


def test_wilsons_interval():
    assert wilson(8, 10) == pytest.approx((0.490, 0.943), abs=0.001)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--strategy", "self"], "none, handoff, auto"),
        (["--priced-as", "x"], "aren't known"),
        (["--judge", "chat:x"], "-m"),
    ],
)
def test_what_cant_be_evaluated_is_refused(cli, session, flags, message):
    done = cli("eval", session(5), *flags)
    assert done.status == 2 and message in done.err


def recorded_by_claude_code(folder, steps):
    """Each step is (seconds since the last, what was typed, the call or None, its result)."""
    records, now = [], datetime(2026, 1, 1, tzinfo=UTC)
    for number, (pause, typed, call, result) in enumerate(steps):
        now += timedelta(seconds=pause)
        use = call and {"type": "tool_use", "id": f"t{number}", "name": call[0], "input": call[1]}
        said = [("user", typed)] * bool(typed) + [("assistant", [use or {"type": "text", "text": result}])]
        said += [("user", [{"type": "tool_result", "tool_use_id": f"t{number}", "content": result}])] * bool(call)
        records += [{"type": role, "timestamp": now.isoformat(), "message": {"content": each}} for role, each in said]
    (folder / "s.jsonl").write_text("\n".join(map(json.dumps, records)))
    return "s.jsonl"


def test_re_reads_and_missed_names_are_counted(cli, folder):
    line = "total = compute_total_due(order)"
    steps = [(0, "Go.", ("Read", {"file_path": "a.py"}), line), (0, None, ("Grep", {}), "rare_helper_name")]
    steps += [(0, None, ("Grep", {"n": n}), prose(1_000, n)) for n in range(30)]
    steps += [(0, None, ("Edit", {"file_path": "a.py", "old_string": line, "new_string": "rare_helper_name()"}), "ok")]
    file = recorded_by_claude_code(folder, steps)
    rows, bare = (results(cli("eval", file, "--budget", 20_000, "--json", *more)) for more in ((), ("--carry", 0)))
    counts = [
        (each["rereads"], each["names_missed"])
        for each in (rows["none"], rows["handoff"], bare["handoff"], rows["compact"])
    ]
    assert counts == [(0, 0), (0, 1), (1, 1), (1, 1)]  # the name was only in a result, which stays behind


@pytest.mark.parametrize(("pause", "said"), [(3_600, "would have saved"), (280, "would have cost")])
def test_pauses_expire_the_cache_and_eval_says_what_idle_would_have_done(cli, folder, pause, said):
    steps = [(0, "Go." * (not n), ("Grep", {"n": n}), prose(2_000, n)) for n in range(40)]
    file = recorded_by_claude_code(folder, [*steps, (0, None, None, "Done."), (pause, "More.", None, "Done.")])
    flags = ["--strategy", "handoff,idle"]
    assert said in cli("eval", file, *flags).out
    rows, warm = (results(cli("eval", file, *flags, "--json", *more)) for more in ((), ("--cache-lifetime", 86_400)))
    assert (rows["handoff"]["cost"] > warm["handoff"]["cost"]) == (rows["idle"]["shortenings"] == 1) == (pause > 300)


def test_a_sessions_secrets_arent_sent_to_the_model_that_is_probed(cli, session, model, provider, folder):
    file = folder / session(30)
    file.write_text(file.read_text().replace("the build of this part", "DB_PASSWORD=marigold and the build"))
    flags = ("-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), "--budget", 10_000, "--cuts", 1)
    assert cli("eval", file, *flags, "--strategy", "none").status == 0
    sent = "\n".join(request.text for request in provider.requests)
    assert "DB_PASSWORD=[withheld]" in sent and "marigold" not in sent
