import re

import pytest

from handoff import HandoffError, Session
from tests.stage import NOTE, Fail, Say, prose
from tests.stage.model import reading


def shortened(events, count=1):
    return lambda: len(events.of("shortened")) >= count


def test_none_sends_everything(dialect, busy, wrapped, provider):
    wrapped(dialect, strategy="none").tell("Start.").work(3, tokens=5_000)
    assert set(provider.phases) == {"work"} and provider.work[-1].tokens > 10_000


def test_compact_updates_its_summary_lists_the_files_and_keeps_a_tail(dialect, busy, wrapped, provider, events):
    busy.moves["note"] = [f"{NOTE} First summary."]
    caller = wrapped(dialect, budget=6_000, strategy="compact")
    while not shortened(events, 2)():
        caller.tell(f"Turn {len(caller.history)}.").work(2)
    last = provider.work[-1]
    assert any("First summary." in request.text for request in provider.of("note")[1:])
    assert NOTE in last.text and "Files read: f0.txt, f1.txt" in last.text and "Turn 0." not in last.text
    assert 1 <= len(last.results) <= 5
    assert max(request.tokens for request in provider.work) <= 6_000
    restarted = wrapped(dialect, budget=6_000, strategy="compact")
    restarted.history = caller.history
    restarted.send()
    assert provider.work[-1].extends(provider.work[-2])


def test_compact_summarises_the_first_part_of_an_oversized_turn_separately(dialect, busy, wrapped, provider, events):
    wrapped(dialect, budget=6_000, strategy="compact").tell("Old turn.").work(2).tell("Long turn.").work_until(
        shortened(events)
    )
    history, turn = provider.of("note")
    assert "Old turn." in history.text and "Long turn." not in history.text
    assert "Long turn." in turn.text and "first part of a long turn" in turn.text


def test_compact_can_keep_rounds(model, wrapped, provider, events):
    model.usual[None] = prose(300)
    caller = wrapped(budget=6_000, strategy="compact:rounds=2")
    while not shortened(events)():
        caller.tell(f"Turn {len(caller.history)}.").send()
    assert len(re.findall(r"Turn \d+\.", provider.work[-1].text)) == 2


def test_a_compaction_that_times_out_changes_nothing(busy, wrapped, provider, events):
    busy.moves["note"] = [Say(NOTE, delay=30)]
    caller = wrapped(strategy="compact", timeout=1).tell("Start.").work_until(lambda: events.of("handoff_failed"))
    assert provider.work[-1].extends(provider.work[-2])
    caller.work_until(shortened(events))


@pytest.mark.parametrize("strategy", ["compact", "clear"])
def test_an_overflow_is_met_by_the_chosen_strategy(busy, wrapped, events, strategy):
    caller = wrapped(budget=20_000, strategy=strategy).tell("Start.").work(20, tokens=600)
    busy.moves[None] = [Fail(400, {"error": {"message": "prompt is too long"}})]
    caller.send()
    assert len(events.of("shortened")) == 1 and not events.of("handoff")


def test_clear_keeps_the_last_five_results_and_drops_the_thinking_that_was_bound(
    dialect, busy, wrapped, provider, events
):
    caller = wrapped(dialect, strategy="clear").tell("Start.").work_until(shortened(events))
    cleared = ["was cleared" in result for result in provider.work[-1].results]
    assert cleared == [True] * (len(cleared) - 5) + [False] * 5
    assert not any(item.kind == "thinking" for item in provider.work[-1].items)
    caller.work(1, tokens=10)
    assert provider.work[-1].extends(provider.work[-2]) and "note" not in provider.phases


def test_self_sees_its_usage_and_tends_its_own_context(dialect, agent, model, provider, folder, events):
    def truncate(request):
        entry = int(re.findall(r"Entry (\d+) \(read", request.text)[-1])
        return Say(
            "", [("truncate_result", {"entry": entry, "keep": 100}), ("context_note", {"text": "Remember 4242."})]
        )

    model.moves[None] = [
        *reading(folder, 8),
        truncate,
        Say("", [("truncate_result", {"entry": []})]),
        Say("", [("compact", {})]),
    ]
    agent(dialect, budget=12_000, context={"strategy": "self"}).go("Read.")
    assert re.search(r"Your context: \d+ of 12000 tokens", provider.work[1].text)
    assert provider.work[9].tokens < provider.work[8].tokens - 400
    assert [event.strategy for event in events.of("shortened")] == ["self", "compact"]
    assert "Remember 4242." in next(item.text for item in provider.work[-1].items if item.role == "user")


def test_mode_is_entered_more_often_as_the_window_fills(dialect, agent, model, provider, folder, events):
    model.moves[None], model.usual["note"] = reading(folder, 62, tokens=250), Say("Nothing to do.")
    model.moves["note"] = [Say("", [("truncate_result", {"entry": 5 if dialect == "responses" else 4, "keep": 0})])]
    agent(dialect, budget=20_000, context={"strategy": "mode", "window": 24_000}).go("Read.")
    gaps = [len(each) for each in "".join(phase[0] for phase in provider.phases).split("n")[:-1]]
    assert gaps[0] == 15 and 10 in gaps and gaps[-2:] == [7, 7]
    assert provider.of("note")[0].tools == ["truncate_result", "context_note", "compact"]
    assert "truncate_result" not in provider.work[0].tools


def test_only_agent_has_the_strategies_that_need_tools(wrapped):
    with pytest.raises(HandoffError, match="only Agent"):
        wrapped(strategy="self")


def test_a_compacted_session_can_be_handed_off_and_rewound(cli, model, provider, folder):
    model.moves[None] = [*reading(folder, 2), "One."]
    typed = "/compact\nFirst.\nSecond.\n/compact\nThird.\n/handoff\nFourth.\n"
    done = cli("-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), typed=typed)
    assert "nothing to compact" in done.err and "First." not in provider.work[-2].text
    assert "First." in provider.work[-1].text and "f0.txt" in provider.work[-1].text
    session = Session(Session.ids()[0])
    assert cli("report", session.id).status == cli("show", session.id).status == 0
    session.rewind(to=4)
    cli.p("-c", "Back.")
    assert provider.work[-1].extends(provider.work[1])


def test_a_summary_gets_the_breakpoint_of_a_model_that_takes_one(busy, wrapped, provider, events):
    wrapped("chat", strategy="compact", caller={"model": "gpt-6.2-sol"}).tell("Start.").work_until(shortened(events))
    assert b"prompt_cache_breakpoint" in provider.work[-1].raw
