import itertools
import threading
from dataclasses import replace

import pytest

from handoff import HandoffError, Session
from handoff.engine.payoff import Outlook, sums
from handoff.providers.catalog import ModelFacts, Rates, facts
from tests.stage import NOTE, Fail, Say
from tests.stage.model import reading

CHEAP_TO_HAND_OFF = {"input": 1, "cached": 1, "output": 1}
AUTO = {"budget": 60_000, "policy": "auto", "prices": CHEAP_TO_HAND_OFF}


def test_auto_hands_off_below_the_budget_when_the_sums_and_the_model_agree(dialect, busy, wrapped, provider, events):
    busy.usual["decide"] = "**Yes**, it is."
    wrapped(dialect, **AUTO).tell("Start.").work_until(lambda: events.of("handoff"), tokens=1_000)
    (decide,) = provider.of("decide")
    assert decide.extends(provider.work[-2]) and decide.cached >= provider.work[-2].tokens
    assert provider.of("note")[0].cached >= 0.99 * decide.tokens
    assert "natural break" not in provider.of("note")[0].text
    assert events.of("handoff_started")[0].reason == "cost" and events.of("handoff")[0].before < 25_000
    assert "would pay: it would cost $" in events.of("decision")[-1].reason


@pytest.mark.parametrize("reply", [Say("No."), Say("Yesterday it was."), Say(), Say("yes", [("read", {})]), Fail(500)])
def test_the_model_can_only_postpone_and_is_asked_one_step_in_ten(busy, wrapped, provider, events, reply):
    busy.usual["decide"] = reply
    wrapped(**AUTO).tell("Start.").work_until(lambda: events.of("handoff"), tokens=1_000)
    gaps = [len(each) for each in "".join(phase[0] for phase in provider.phases).split("d")[1:-1]]
    assert len(gaps) >= 3 and set(gaps) == {10}
    assert events.of("handoff_started")[0].reason == "budget"
    assert all(later.extends(earlier) for earlier, later in itertools.pairwise(provider.work[:-1]))


def test_the_model_isnt_asked_where_the_sums_say_no_or_prices_are_unknown(busy, wrapped, provider, events):
    wrapped(**AUTO | {"prices": {"input": 1, "cached": 0, "output": 1}}).tell("Free cache.").work(25, tokens=1_000)
    assert "would not pay" in events.of("decision")[-1].reason
    wrapped(budget=60_000, policy="auto", caller={"model": "unheard-of"}).tell("No prices.").work(25, tokens=1_000)
    assert "prices of unheard-of aren't known" in events.of("decision")[-1].reason
    assert set(provider.phases) == {"work"}


def test_agent_defaults_to_auto_and_wrap_to_the_budget(agent, wrapped, model, provider, folder):
    model.moves[None] = reading(folder, 30, tokens=1_000)
    agent(budget=60_000, context={"prices": CHEAP_TO_HAND_OFF}).go("Read.")
    asked = len(provider.of("decide"))
    model.moves[None] = reading(folder, 30)
    wrapped(budget=60_000, prices=CHEAP_TO_HAND_OFF).tell("Start.").work(30, tokens=1_000)
    assert len(provider.of("decide")) == asked > 0


def test_the_sums_follow_the_prices_and_their_steps():
    outlook = Outlook(size=50_000, after=10_000, overhead=0, steps=40, rounds=0)

    def priced(outlook=outlook, **changed):
        return sums(
            outlook, ModelFacts(rates=Rates(**{"input": 2, "cached": 0.1, "output": 10, "write": 2.5, **changed}))
        )

    once, saving = priced()
    assert priced(input=4, cached=0.2, output=20, write=5) == pytest.approx((2 * once, 2 * saving))
    assert priced(cached=0)[1] == pytest.approx(0)
    assert priced(output=20)[0] > once and priced(output=20)[1] == pytest.approx(saving)
    assert priced(replace(outlook, rounds=2))[0] > once
    assert priced(replace(outlook, after=30_000))[1] < saving
    stepped = facts("claude-haiku-5-5")
    near = Outlook(size=90_000, after=10_000, overhead=0, steps=40, rounds=0)
    assert sums(near, stepped)[1] > 5 * sums(near, ModelFacts(rates=stepped.rates))[1]


@pytest.mark.parametrize("settings", [{"policy": "soon"}, {"prices": {"input": 1}}, {"strategy": "forget"}])
def test_an_unknown_choice_lists_the_known_ones(wrapped, settings):
    with pytest.raises(HandoffError, match=r"auto or budget|input, output|handoff, none, compact, clear, self, mode"):
        wrapped(**settings)


@pytest.fixture
def gate(model):
    """The note is written only once the gate is set."""
    opened = threading.Event()
    model.usual["note"] = lambda _: opened.wait(30) and NOTE
    yield opened
    opened.set()


def test_the_parent_works_on_during_a_background_handoff_and_the_child_gets_those_steps(
    dialect, busy, wrapped, provider, events, gate
):
    caller = wrapped(dialect, budget=16_000, background=True).tell("Start.").work_until(lambda: provider.of("note"))
    caller.send()
    caller.give("Found meanwhile: 7781.").tell("Also mind the gap.").send()
    caller.give("Later still.")
    assert not events.of("handoff") and provider.work[-1].extends(provider.work[-4])
    gate.set()
    caller.work_until(lambda: events.of("handoff"), tokens=200)
    opening = provider.work[-1].text
    assert all(
        text in opening for text in (NOTE, "Found meanwhile: 7781.", "Later still.", "knows nothing of the rest")
    )
    assert opening.count("Also mind the gap.") == 1 and len(provider.of("note")) == 1


def test_the_budget_stays_the_hard_limit_for_a_background_handoff(dialect, agent, model, provider, folder):
    model.moves[None], model.usual["note"] = reading(folder, 25), Say(NOTE, delay=0.5)
    assert agent(dialect, context={"background": True}).go("Read.").handoffs >= 2
    assert max(request.tokens for request in provider.work) <= 8_000


def test_a_task_that_ends_during_a_background_handoff_stays_finished(agent, model, provider, folder, events, gate):
    moves = iter(reading(folder, 40, tokens=300))
    model.usual[None] = lambda _: "Finished." if provider.of("note") else next(moves)
    result = agent(budget=12_000, context={"background": True}).go("Read.")
    assert (result.text, result.handoffs) == ("Finished.", 0)


def test_a_rewind_during_a_background_handoff_leaves_it_unused(busy, wrapped, provider, events, gate):
    caller = wrapped(budget=16_000, background=True).tell("Start.").work(2)
    early = list(caller.history)
    caller.work_until(lambda: provider.of("note"))
    Session(Session.ids()[0]).rewind(to=2)
    caller.history = early
    gate.set()
    caller.work_until(lambda: provider.of("answer"), tokens=20).work(3)
    assert not events.of("handoff")


def test_an_overflow_during_a_background_handoff_takes_that_handoff(busy, wrapped, provider, events, gate):
    caller = wrapped(budget=16_000, background=True).tell("Start.").work_until(lambda: provider.of("note"))
    busy.moves[None] = [lambda _: gate.set() or Fail(400, {"error": {"message": "prompt is too long"}})]
    caller.send()
    assert len(provider.of("note")) == len(events.of("handoff")) == 1


def test_a_background_handoff_that_fails_is_tried_again(busy, wrapped, events):
    busy.moves["note"] = [Fail(500)]
    wrapped(budget=16_000, background=True).tell("Start.").work_until(lambda: events.of("handoff"))
    assert len(events.of("handoff_failed")) == 1


def test_a_handoff_that_would_make_steps_dearer_is_said_to_save_nothing(agent, model, events):
    model.moves[None] = [Say("", [("read", {"path": f"absent{n}"})]) for n in range(80)]
    agent(budget=6_000, context={"prices": CHEAP_TO_HAND_OFF}).go("Look. " * 400)
    reasons = " ".join(event.reason for event in events.of("decision"))
    assert "save $0.0000" in reasons and "$-" not in reasons


def test_auto_prices_the_re_reading_that_the_session_has_needed(model, wrapped, provider, events):
    def pays_after(path):
        model.usual[None] = lambda _: Say("", [("read", {"path": path(len(provider.work))})])
        events.clear()
        caller = wrapped(**AUTO).tell(path(0)).work(3, tokens=1_000)
        caller.create.handoff(**caller.request())
        caller.work(30, tokens=1_000)
        return "would not pay" not in events.of("decision")[-1].reason

    model.usual["decide"] = Fail(500)
    assert not pays_after(lambda step: "same.txt") and pays_after(lambda step: f"new{step}.txt")


def test_a_cache_that_often_expires_makes_a_handoff_save_more():
    warm, prices = Outlook(50_000, 10_000, 0, 40, 0), facts("claude-sonnet-5-5")
    assert sums(replace(warm, cold=0.1), prices)[1] > 2 * sums(warm, prices)[1]
