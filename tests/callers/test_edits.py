"""Callers that edit their own history."""

import itertools
import json

import pytest

from handoff import Context, Session
from tests.stage import NOTE, Caller, Say, client_create, prose
from tests.stage.histories import read_opening
from tests.stage.proxied import proxied

TASK, STEPS = "Port the importer.", 30


class Editing(Caller):
    """It keeps plain JSON, and sends what its habit makes of that."""

    habit = staticmethod(lambda history, number: history)

    def request(self):
        kept = self.history
        plain = [each if isinstance(each, dict) else each.to_dict() for each in kept]
        self.history = self.habit(json.loads(json.dumps(plain, default=lambda each: each.to_dict())), len(kept))
        request, self.history = super().request(), kept
        return request


def _is_result(message):
    return "output" in message or message.get("role") == "tool" or "tool_result" in str(message.get("content"))


def reminder_as_a_message(history, number):
    return [*history, {"role": "user", "content": f"Reminder: you have used {number} messages."}]


def reminder_in_the_last_message(history, number):
    last, text = history[-1], f"\n\nReminder: you have used {number} messages."
    key = "output" if "output" in last else "content"
    last[key] += text if isinstance(last[key], str) else [{"type": "text", "text": text.strip()}]
    return history


def masked_results(history, number, keep=8):
    for message in list(filter(_is_result, history))[:-keep]:
        holder = message["content"][0] if isinstance(message.get("content"), list) else message
        holder["output" if "output" in holder else "content"] = "[cleared]"
    return history


def sliding_window(history, number):
    results = [at for at, each in enumerate(history) if _is_result(each)]
    return history[:1] + history[results[-13] + 1 :] if len(results) > 12 else history


def live_state(history, number):
    history[0]["content"] = f"{TASK}\nMessages so far: {number}.\nBe careful."
    return history


def a_list_of_things_to_do(history, number):
    history[0]["content"] = "\n".join(
        [TASK, *(f"- [{'x' if at < number // 8 else ' '}] item {at}" for at in range(20))]
    )
    return history


@pytest.fixture
def run(model, provider, events):
    numbers = itertools.count()
    model.usual[None] = lambda _: Say("Reading.", [("look", {"path": f"f{next(numbers)}"})])

    def handoffs(habit, dialect="anthropic", steps=STEPS, session=None, **settings):
        context, before = Context(4_000, rounds=0, on_event=events.append, **settings), len(events.of("handoff"))
        handoffs.caller = Editing(dialect, context.wrap(client_create(provider, dialect), session=session))
        handoffs.caller.habit = habit or Editing.habit
        handoffs.caller.tell(TASK if habit else "Another task.").work(steps)
        return len(events.of("handoff")) - before

    return handoffs


@pytest.mark.parametrize(
    "habit",
    [
        reminder_as_a_message,
        reminder_in_the_last_message,
        masked_results,
        sliding_window,
        live_state,
        a_list_of_things_to_do,
    ],
)
def test_a_habit_costs_at_most_one_more_handoff(habit, dialect, run, provider, events):
    plain = run(None, dialect)
    assert 1 <= run(habit, dialect) <= plain + 1
    assert not events.warnings
    (current,) = read_opening(provider.work[-1].text).current
    assert current.startswith(TASK) and "so far" not in current


def test_the_child_gets_live_text_after_an_opening_that_never_changes(run, provider):
    run(live_state, session="named")
    same = [each for each in provider.work if each.turns[0]["content"][0] == provider.work[-1].turns[0]["content"][0]]
    assert len(same) > 1
    assert f"Messages so far: {2 * STEPS - 1}." in str(provider.work[-1].turns[1])


def test_text_that_matches_a_pattern_is_live_from_its_first_change(run, provider):
    def late_change(history, number):
        history[0]["content"] = f"{TASK}\nSTATE {'old' if number < 50 else 'new'}"
        return history

    assert run(None) == run(late_change, harness=[r"^STATE \w+"])
    assert "STATE new" in str(provider.work[-1].turns[1])


def test_the_callers_own_spelling_is_sent_before_any_handoff(run, provider):
    run(lambda history, number: masked_results(history, number, keep=1), steps=5)
    assert provider.work[-1].results[:-1] == ["[cleared]"] * 3
    assert len(Session.ids()) == 1


@pytest.mark.parametrize("habit", [lambda history, number: history, live_state])
def test_any_other_change_to_what_the_user_said_is_a_new_branch(habit, run, model, provider):
    model.usual["note"] = lambda request: (
        f"{NOTE}\nAbout the {'exporter' if 'exporter' in request.text else 'importer'}."
    )
    run(habit, steps=15)
    run.caller.habit = lambda *given: json.loads(json.dumps(habit(*given)).replace("importer", "exporter"))
    run.caller.work(2)
    assert "exporter" in provider.work[-1].text and "importer" not in provider.work[-1].text


def test_conversations_with_the_same_calls_and_ids_stay_apart():
    sent = {}

    def create(messages, extra_headers=None, **_):
        customer = "Acme" if "Acme" in str(messages) else "Borax"
        sent.setdefault(who, []).append(str(messages))
        call = {"id": "call_0", "type": "function", "function": {"name": "look", "arguments": "{}"}}
        said = {"content": f"{NOTE}\nFor {customer}."} if extra_headers else {"tool_calls": [call]}
        return {"choices": [{"message": {"role": "assistant", **said}, "finish_reason": "stop"}]}

    wrapped, histories = Context(4_000, rounds=0).wrap(create, dialect="chat"), {"Acme": [], "Borax": []}
    for number in range(25):
        for who, history in histories.items():
            first = {"role": "user", "content": f"Serve {who}.\nStep {number}."}
            history.append(wrapped(model="any", messages=[first, *history])["choices"][0]["message"])
            history.append({"role": "tool", "tool_call_id": "call_0", "content": prose(400)})
    assert "Borax" not in "".join(sent["Acme"]) and "Acme" not in "".join(sent["Borax"])
    assert 2 <= sum("Write your note" in request for request in sent["Acme"]) <= 5


def test_cleared_arguments_are_followed(run, events):
    def clears(history, number):
        for message in history[1:-16:2]:
            message["content"][-1]["input"] = {}
        return masked_results(history, number)

    assert run(clears) <= run(None) and not events.warnings


def test_a_first_reminder_that_falls_on_a_handoff_isnt_left_as_the_request(run, provider):
    run(None, steps=1)
    run.caller.work_until(lambda: provider.of("note"))
    due = len(run.caller.history) - 2
    run(
        lambda history, number: reminder_as_a_message(history, number) if number == due else history, steps=due // 2 + 3
    )
    assert read_opening(provider.work[-1].text).words == [TASK]


def test_conversations_that_only_a_masked_result_told_apart_get_none_of_each_others_notes(events):
    sent = {"Acme": [], "Boraxine": []}

    def create(messages, extra_headers=None, **_):
        sent[who].append(str(messages))
        call = {"id": "call_0", "type": "function", "function": {"name": "look", "arguments": f"{len(history)}"}}
        note = f"{NOTE}\nFor {[each for each in sent if each in str(messages)]}."
        said = {"content": note} if extra_headers else {"tool_calls": [call]}
        return {"choices": [{"message": {"role": "assistant", **said}, "finish_reason": "stop"}]}

    wrapped, histories = (
        Context(4_000, rounds=0, on_event=events.append).wrap(create, dialect="chat"),
        {each: [] for each in reversed(sent)},
    )
    for number in range(16):
        for who, history in histories.items():
            masked = masked_results(json.loads(json.dumps(history)), number, keep=10)
            history.append(
                wrapped(model="any", messages=[{"role": "user", "content": TASK}, *masked])["choices"][0]["message"]
            )
            history.append({"role": "tool", "tool_call_id": "call_0", "content": f"{who * (not number)} {prose(500)}"})
    assert "Boraxine" not in "".join(sent["Acme"]) and "Acme" not in "".join(sent["Boraxine"])


def test_handoffs_that_dont_shorten_the_next_request_stop_with_a_warning(run, events):
    def rewrites_its_results(history, number):
        for message in filter(_is_result, history):
            message["content"][0]["content"] += f" as of {number}"
        return history

    assert run(rewrites_its_results) == 2
    assert "Handoffs have stopped" in events.warnings and "changes earlier messages" in events.warnings


def test_system_messages_reach_the_child_as_a_sequence(busy, wrapped, provider, events):
    caller = wrapped("chat").tell(TASK)
    for text in ("Plan mode is on.", "Plan mode is off.", "Plan mode is on."):
        caller.work(1).history.append({"role": "system", "content": text})
    caller.work_until(lambda: events.of("handoff"))
    assert provider.work[-1].system.endswith("Plan mode is off.\nPlan mode is on.")


@pytest.mark.parametrize("restart", [False, True])
def test_a_refreshed_token_costs_one_handoff(restart, busy, provider):
    def go_on(proxy, key, done):
        caller.create = client_create(proxy, "anthropic", key=key)
        caller.work_until(done).work(2)

    caller = Caller("anthropic", None).tell(TASK)
    with proxied(provider.url, "--budget", 8_000) as proxy:
        go_on(proxy, "sk-test-old-token", lambda: provider.of("note"))
        if not restart:
            go_on(proxy, "sk-test-new-token", lambda: True)
    if restart:
        with proxied(provider.url, "--budget", 8_000) as proxy:
            go_on(proxy, "sk-test-new-token", lambda: True)
    assert len(provider.of("note")) == 2 and not any(each.problem for each in provider.requests)
