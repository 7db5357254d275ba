import json
import re
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from handoff import Context
from handoff.evaluation import simulator
from tests.stage import Caller, Say, client_create, prose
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
