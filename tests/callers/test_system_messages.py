import pytest

from tests.stage import NOTE, Say, prose

RULE = "Never quote a price."


@pytest.fixture
def chatty(busy):
    busy.usual[None] = Say("Here is my answer.")
    return busy


def converse(caller, passage, turns=45):
    role = "developer" if caller.dialect == "responses" else "system"
    for turn in range(turns):
        caller.tell(f"Question {turn}?")
        if turn == 2:
            caller.history.append({"role": role, "content": RULE})
        else:
            caller.history.append({"role": role, "content": passage(turn)})
        caller.send()


@pytest.mark.parametrize(
    "passage",
    [
        lambda turn: f"Retrieved: {prose(600, turn)} p{turn}.",
        lambda turn: f"{prose(300 + turn * 97 % 500, turn)} p{turn}.",
    ],
)
def test_a_passage_at_each_turn_stays_within_the_budget(dialect, passage, chatty, wrapped, provider, events):
    converse(wrapped(dialect, budget=12_000), passage)
    assert max(request.tokens for request in provider.work) <= 12_000
    assert 2 <= len(events.of("handoff")) <= 6 and not events.of("handoff_failed")
    assert all(f"p{turn}." in provider.work[turn].system for turn in range(3, 45))
    assert RULE in provider.work[-1].system and "p0." not in provider.work[-1].system
    assert "older ones of a series are no longer sent" in events.warnings

    steps = events.of("step")
    firsts = [turn for turn in range(1, 45) if steps[turn].generation > steps[turn - 1].generation]
    for handoff, turn in zip(events.of("handoff"), firsts, strict=True):
        assert provider.work[turn].tokens <= handoff.after <= 1.6 * provider.work[turn].tokens
    assert all(provider.work[turn].extends(provider.work[turn - 1]) for turn in range(1, 45) if turn not in firsts)


def test_a_large_instruction_is_kept_whole_and_counted(busy, wrapped, provider, events):
    policy = prose(3_500, 7)
    caller = wrapped("chat", budget=12_000).tell("Go.").work(1)
    caller.history.append({"role": "system", "content": policy})
    caller.work_until(lambda: events.of("handoff"))
    assert policy in provider.work[-1].system and not events.warnings
    assert provider.work[-1].tokens <= events.of("handoff")[0].after


def test_one_that_fills_the_budget_brings_a_warning_and_no_run_of_handoffs(busy, wrapped, events):
    caller = wrapped("chat", budget=12_000).tell("Go.").work(1)
    caller.history.append({"role": "system", "content": prose(13_000, 7)})
    caller.work(8)
    assert not events.of("handoff") and "system messages that were added later" in events.warnings


def test_a_link_from_a_system_message_isnt_marked(busy, wrapped, provider, events):
    busy.usual["note"] = f"{NOTE}\nI used https://kb.acme.io/a and https://kb.acme.io/b for it."
    caller = wrapped("chat").tell("Go.").work(1)
    caller.history.append({"role": "system", "content": "Retrieved from https://kb.acme.io/a"})
    caller.work_until(lambda: events.of("handoff"))
    assert "https://kb.acme.io/b" in events.of("handoff")[0].loss.unverified
    assert "I used https://kb.acme.io/a and" in provider.work[-1].text


@pytest.mark.parametrize("rule", ["NEVER offer refunds to this customer.", "Reply in French."])
def test_an_instruction_that_begins_like_a_series_is_kept(rule, chatty, wrapped, provider):
    def passage(turn):
        return f"[Context] {rule}" if turn == 4 else f"[Context] p{turn}. It was always so. {prose(400, turn)}"

    converse(wrapped("chat", budget=12_000), passage)
    assert rule in provider.work[-1].system and "p0." not in provider.work[-1].system


def test_large_passages_dont_pile_up(chatty, wrapped, provider):
    converse(wrapped("chat", budget=8_000), lambda turn: f"Passage {turn} {'river stone ' * 1_100}", turns=10)
    assert max(request.tokens for request in provider.work[3:]) <= 8_000  # it takes three to show a series
