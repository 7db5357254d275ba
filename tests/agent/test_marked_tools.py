"""A tool of one's own that is marked runs only with consent."""

import functools
import inspect
import json

import anyio
import anyio.from_thread
import pytest

from handoff import HandoffError, Session, needs_consent
from handoff.testing import cassette, replay
from tests.stage import Say, shop

REFUND = ("refund", {"cents": 5})


class Till:
    def __init__(self):
        self.paid = []

    def refund(self, cents: int) -> str:
        """Pay it back."""
        self.paid.append(cents)
        return "Refunded."


class GuardedTill(Till):
    @needs_consent
    def refund(self, cents: int) -> str:
        """Pay it back."""
        return super().refund(cents)


def plain(till):
    def refund(customer: str, cents: int) -> str:
        """Pay it back."""
        return till.refund(cents)

    return refund


def awaited(till):
    @needs_consent
    async def refund(cents: int) -> str:
        """Pay it back."""
        return till.refund(cents)

    return refund


def decorated(function):
    return functools.wraps(function)(lambda **arguments: function(**arguments))


SHAPES = {
    "async": awaited,
    "a method marked in its class": lambda till: till.refund,
    "a bound method": lambda till: needs_consent(Till.refund.__get__(till)),
    "a marked partial": lambda till: needs_consent(functools.partial(plain(till), "ada")),
    "a partial of a marked one": lambda till: functools.partial(needs_consent(plain(till)), customer="ada"),
    "under another decorator": lambda till: decorated(awaited(till)),
}


@pytest.mark.parametrize("make", SHAPES.values(), ids=SHAPES)
def test_it_is_declared_as_it_is_and_runs_only_with_consent(agent, model, provider, make):
    till = GuardedTill()
    for consent, told, paid in ((False, "refused", []), (lambda *_: False, "refused", []), (True, "Refunded.", [5])):
        model.moves[None] = [Say("", [REFUND])]
        agent(tools=[make(till)], consent=consent).go("Refund me.")
        assert told in provider.work[-1].results[0] and till.paid == paid
    declared = json.loads(provider.work[-1].raw)["tools"][-1]
    assert declared["description"] == "Pay it back." and list(declared["input_schema"]["properties"]) == ["cents"]


def test_a_program_still_calls_it_and_the_original_stays_unmarked(agent, model):
    till = Till()
    assert needs_consent(till.refund)(1) == anyio.run(awaited(till), 2) == "Refunded."
    assert inspect.iscoroutinefunction(awaited(till))
    model.moves[None] = [Say("", [REFUND])]
    agent(tools=[till.refund], consent=False).go("Refund me.")
    assert till.paid == [1, 2, 5]


def test_each_call_of_a_reply_is_asked_about_before_it_runs(agent, model, provider):
    till, asked = GuardedTill(), []

    async def consent(name, arguments):
        await anyio.wait_all_tasks_blocked()
        assert arguments["cents"] not in till.paid
        asked.append((name, arguments))
        return arguments["cents"] < 100

    calls = [("refund", {"cents": 900}), REFUND, ("refund", {"cents": "all"}), ("stock", {"item": "tea"})]
    model.moves[None] = [Say("", calls)]
    agent(tools=[till.refund, shop.stock], consent=consent).go("Refund me.")
    assert sorted(asked, key=str) == [REFUND, calls[0]] and till.paid == [5]
    assert ["Error" in result for result in provider.work[-1].results] == [True, False, True, False]


def test_the_model_cant_change_what_a_partial_has_filled_in(agent, model, provider):
    till = Till()
    model.moves[None] = [Say("", [("refund", {"cents": 5, "customer": "bob"})])]
    agent(tools=[functools.partial(plain(till), customer="ada")]).go("Refund Bob.")
    assert "customer" in provider.work[-1].results[0] and not till.paid


def test_read_only_leaves_it_out(agent, model, provider):
    till = GuardedTill()
    model.moves[None] = [Say("", [REFUND])]
    agent(tools=[till.refund, shop.stock], read_only=True).go("Refund me.")
    assert provider.work[0].tools == ["recall", "ask_parent", "stock"] and not till.paid


@pytest.mark.parametrize("allowed", [True, False])
def test_a_peers_own_consent_decides(agent, model, allowed):
    till = GuardedTill()
    clerk = agent(name="clerk", tools=[till.refund], consent=allowed)
    model.moves[None] = [Say("", [("hand_off", {"to": "clerk"})]), Say("", [REFUND])]
    assert agent(tools=[], peers=[clerk], consent=not allowed).go("Refund me.").agent == "clerk"
    assert till.paid == [5] * allowed


def test_a_replay_neither_asks_nor_pays_again(agent, model, tmp_path):
    till, answers = GuardedTill(), [False, True]
    model.moves[None] = [Say("", [REFUND]), Say("", [REFUND])]
    for record in (True, False):
        with cassette(tmp_path / "run.yaml", record=record):
            agent(tools=[till.refund], consent=lambda *_: answers.pop(0)).go("Refund me.")
    assert [event.failed for event in replay(tmp_path / "run.yaml").events if event.type == "tool_result"] == [1, 0]
    assert till.paid == [5]


def test_what_is_no_function_is_refused():
    with pytest.raises(HandoffError, match="'refund' can't be marked"):
        needs_consent("refund")


def test_a_call_that_has_begun_is_finished_and_logged_when_the_run_is_cancelled(agent, model):
    async def cancelled():
        with anyio.CancelScope() as scope:

            @needs_consent
            def refund(cents: int) -> str:
                anyio.from_thread.run_sync(scope.cancel)
                return "Refunded."

            await agent(tools=[refund], session="ada").run("Refund me.")
        assert scope.cancelled_caught

    model.moves[None] = [Say("", [REFUND])]
    anyio.run(cancelled)
    assert "Refunded." in Session("ada").path.read_text()


def test_the_word_no_is_not_taken_for_consent(agent, model):
    class Shop:
        paid = 0

        @needs_consent
        @staticmethod
        def refund(cents: int) -> None:
            Shop.paid += cents

    with pytest.raises(HandoffError, match="Give True, False or a function"):
        agent(consent="no")
    model.moves[None] = [Say("", [("refund", {"cents": 5})])] * 2
    with pytest.raises(HandoffError, match="returned a text"):
        agent(tools=[Shop().refund], consent=lambda name, arguments: "no").go("Refund me.")
    agent(tools=[Shop().refund]).go("Refund me.")
    assert Shop.paid == 5
