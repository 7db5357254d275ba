"""Promise 9: nothing written in one conversation reaches another's request, `recall` or masks."""

import asyncio
import gc
import inspect
import itertools
import os
import random
import re
import shutil
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from handoff import Context, HandoffError, Session
from tests.stage import NOTE, Caller, Fail, Say, client_create, prose
from tests.stage.caller import long_chat
from tests.stage.proxied import proxied

pytestmark = pytest.mark.usefixtures("each_store")


@pytest.fixture
def telling(model):
    """A model whose note names each customer that it has seen."""

    def note(request):
        seen = sorted(set(re.findall(r"customer-\w+", request.raw.decode())))
        return f"{NOTE}\nI serve {' '.join(seen)}."

    model.usual["note"] = note
    return model


def customers(request):
    return set(re.findall(r"customer-\w+", request.raw.decode()))


def stored():
    return [Session(each).path.read_text() for each in Session.ids()]


def shared(context, provider, dialect="anthropic", **settings):
    create = context.wrap(client_create(provider, dialect), **settings)
    return lambda **caller: Caller(dialect, create, **caller)


@pytest.mark.parametrize("restart", [False, True])
def test_promise_9_conversations_stay_apart(dialect, telling, provider, restart):
    callers = [long_chat(Caller(dialect, None, system=f"You serve customer-{name}.")) for name in "abc"]
    create = Context(4_000).wrap(client_create(provider, dialect))
    for caller in callers * 3:
        caller.create = Context(4_000).wrap(client_create(provider, dialect)) if restart else create
        caller.send()
        caller.tell("More.")
    assert all(len(customers(request)) == 1 for request in provider.requests)
    assert len(provider.of("note")) == 3
    assert sorted(len(set(re.findall(r"customer-\w+", text))) for text in stored()) == [1, 1, 1]


@pytest.mark.parametrize("where", ["tools", "system message", "extra_body", "user", "search result", "name"])
def test_whatever_else_the_writer_saw_keeps_a_handoff_its_own(telling, provider, events, where):
    dialect = "anthropic" if where == "search result" else "chat"
    make = shared(Context(4_000, on_event=events.append), provider, dialect)
    for name in ("customer-a", "customer-b"):
        caller = make(tools=[name] if where == "tools" else ["read"])
        caller.extra = {"extra_body": {"documents": [name]}} if where == "extra_body" else {}
        caller.extra |= {"user": name} if where == "user" else {}
        found = {"type": "search_result", "source": "crm", "title": name, "content": [{"type": "text", "text": "x"}]}
        caller.tell("Hello.").history.append({"role": "assistant", "content": "Hello."})
        caller.tell([found] if where == "search result" else "Look.")
        caller.history[-1] |= {"name": name} if where == "name" else {}
        caller.history += [{"role": "system", "content": name}] * (where == "system message")
        long_chat(caller).send()
    assert all(len(customers(request)) <= 1 for request in provider.requests)
    assert len(provider.of("note")) == 2


@pytest.mark.parametrize("habit", ["plain", "restarts", "tidies replies", "second to begin so"])
def test_a_clock_in_the_system_prompt_costs_no_handoff(busy, provider, habit):
    def run(task, clock):
        caller, before = shared(Context(4_000), provider, "chat")().tell(task), len(provider.of("note"))
        for step in range(24):
            caller.system = f"It is {next(clock)}."
            if habit in ("restarts", "second to begin so"):
                caller.create = Context(4_000).wrap(client_create(provider, "chat"))
            caller.send()
            if habit == "tidies replies":
                caller.history[-1] = caller.history[-1].to_dict() | {"content": None}
            caller.give(prose(400, step))
        return len(provider.of("note")) - before

    still = run("Start." if habit == "second to begin so" else "Begin.", itertools.repeat("00:00"))
    assert run("Start.", (f"12:{minute:02}" for minute in itertools.count())) == still > 0
    assert len(Session.ids()) == 2


def test_clocks_and_equal_replies_never_lend_a_note(telling, provider):
    make = shared(Context(4_000), provider)
    callers = {name: long_chat(make()) for name in ("customer-a", "customer-b")}
    for minute in range(4):
        for name, caller in callers.items():
            caller.system = f"You serve {name}. It is 12:0{minute}."
            caller.send()
            caller.tell("More.")
    assert all(len(customers(request)) == 1 for request in provider.requests)


def test_a_named_session_keeps_its_handoff_under_a_new_system_prompt(wrapped, provider):
    caller = long_chat(wrapped(session="ticket"))
    caller.create.handoff(**caller.request())
    caller.system = "Another prompt."
    caller.send()
    assert len(provider.of("note")) == 1


def test_a_handoff_in_the_background_is_its_own_conversations(telling, provider, events):
    make = shared(Context(6_000, background=True, on_event=events.append), provider)
    for name in ("customer-a", "customer-b"):
        caller = long_chat(make(system=f"You serve {name}."))
        for _ in range(4):
            caller.send()
            caller.tell(prose(600))
    assert len({event.session for event in events.of("handoff")}) == 2
    assert all(len(customers(request)) == 1 for request in provider.requests)


@pytest.mark.parametrize("same_greeting", [False, True])
@pytest.mark.parametrize("by_turns", [False, True])
def test_conversations_that_part_ways_are_listed_and_deleted_apart(dialect, model, provider, same_greeting, by_turns):
    numbers = itertools.count()
    model.usual[None] = lambda _: "Hello." if same_greeting else f"Hello, number {next(numbers)}."
    make = shared(Context(), provider, dialect)
    callers = {name: make() for name in ("alice", "bob", "carol")}
    turns = [(name, turn) for name in callers for turn in range(3)]
    for name, turn in sorted(turns, key=lambda each: each[1]) if by_turns else turns:
        callers[name].tell(f"I am {name}, {turn}." if turn else "Hi").send()
    whose = {each: re.findall(r"I am (\w+)", Session(each).path.read_text()) for each in Session.ids()}
    assert sorted(whose.values()) == [[name] * 2 for name in callers]
    assert all(f"I am {names[0]}, 2" in Session(each).recall(names[0]) for each, names in whose.items())

    Session(next(each for each, names in whose.items() if "alice" in names)).delete()
    callers["bob"].create = Context().wrap(client_create(provider, dialect))
    callers["bob"].tell("I am bob, 3.").send()
    assert sorted(text.count("I am") for text in stored()) == [2, 3]
    assert "alice" not in "".join(stored())


def test_one_that_parts_after_a_handoff_keeps_that_handoff(dialect, busy, wrapped, provider, events):
    caller = wrapped(dialect).tell("Start.").work_until(lambda: events.of("handoff"))
    before = list(caller.history)
    caller.tell("One way.").work(1, 10)
    caller.history = before
    caller.tell("Another way.").work(1, 10)
    assert len(provider.of("note")) == 1 and NOTE in provider.work[-1].text
    assert sorted(("One way" in text, "Another way" in text) for text in stored()) == [(False, True), (True, False)]


def test_one_that_parts_before_a_handoff_sends_none_of_the_childs_thinking(dialect, busy, wrapped, provider, events):
    caller = wrapped(dialect).tell("Start.").work(1).tell("Use tabs.").work_until(lambda: events.of("handoff"))
    said = {"role": "user", "content": "Use tabs."}
    edited = [said | {"content": "Use spaces."} if each == said else each for each in caller.history]
    caller.work(1, 10).history = edited
    caller.send()
    assert len(Session.ids()) == 2 and "Use tabs." not in provider.work[-1].text
    assert "changed in a part that had been handed off" in events.warnings


def test_a_caller_that_edits_its_history_at_every_step_has_one_session(busy, wrapped):
    caller = wrapped("chat", budget=50_000).tell("Start.")
    for step in range(6):
        request = caller.request()
        request["messages"] += [{"role": "user", "content": f"Reminder {step}."}] * bool(step)
        caller.hear(caller.create(**request))
        caller.give("text")
    assert len(Session.ids()) == 1


@pytest.mark.parametrize("seed", range(6))
def test_random_conversations_that_begin_alike_never_meet(telling, provider, seed):
    chance, numbers = random.Random(seed), itertools.count()
    telling.usual[None] = lambda _: chance.choice(["Yes.", "Yes.", f"Number {next(numbers)}."])
    callers = {f"customer-{name}": Caller("chat", None) for name in "abcd"}
    by_prompt, clocked = (set(chance.sample(sorted(callers), 2)) for _ in range(2))
    create = None
    for minute in range(50):
        name, caller = chance.choice(sorted(callers.items()))
        if create is None or chance.random() < 0.15:
            create = Context(2_000, rounds=0).wrap(client_create(provider, "chat"))
        caller.create = create
        caller.system = f"Serve {name if name in by_prompt else 'all'}. {minute if name in clocked else ''}"
        turn = len(caller.history) // 2
        caller.tell(f"I am {name}." if turn == 2 and name not in by_prompt else prose(500, turn)).send()
        assert customers(provider.work[-1]) <= {name}
    assert provider.of("note")
    assert all(len(set(re.findall(r"customer-\w+", text))) <= 1 for text in stored())


def test_a_session_that_the_release_wrote_goes_on_without_a_new_handoff(each_store, home, provider):
    if each_store != "files":
        del os.environ["HANDOFF_STORE"]
    (home / "sessions").mkdir(parents=True)
    (sample,) = (Path(__file__).parents[1] / "samples" / "wrap-log-format-1").iterdir()
    shutil.copy(sample, home / "sessions")
    caller = long_chat(shared(Context(4_000), provider, "chat")())
    caller.history.append({"role": "assistant", "content": "Done."})
    caller.tell("More.").send()
    assert provider.phases == ["work"] and NOTE in provider.work[0].text
    assert Session.ids() == [sample.stem]


@pytest.mark.parametrize("session", ["shared", None])
def test_a_subagent_doesnt_take_its_parents_recall(dialect, model, provider, session):
    context = Context()
    make = shared(context, provider, dialect, session=session)
    parent, helper = make().tell("The vault_code is 5521."), make(system="You help.").tell("The vault_code is unknown.")
    calls = [("task", {}), ("recall", {"query": "vault_code"})]
    model.moves[None] = [Say("", calls), Say("", [("read", {})]), "Found nothing."]
    parent.send()
    helper.send()
    assert "unknown" in context.recall("code") and "5521" not in context.recall("code")
    helper.give("text").send()
    assert "5521" in context.recall("vault_code") and "unknown" not in context.recall("vault_code")
    if session:
        assert "5521" in context.recall("5521")
        assert "5521" in ThreadPoolExecutor().submit(context.recall, "vault_code", session=session).result()


def test_a_thread_that_has_sent_nothing_recalls_nothing(wrapped):
    caller = wrapped().tell("The vault_code is 5521.")
    caller.send()
    with pytest.raises(HandoffError, match="has sent no conversation"):
        ThreadPoolExecutor().submit(caller.context.recall, "vault_code").result()


def test_a_thread_that_serves_one_user_after_another_recalls_the_last(busy, provider):
    context = Context()
    make = shared(context, provider)
    make().tell("The vault_code is 5521.").send()
    busy.moves[None] = ["Fine."]
    make().tell("I have no vault_code.").send()
    assert "5521" not in context.recall("vault_code")


def test_a_thread_keeps_no_client_of_a_context_that_is_gone(provider):
    def serve():
        context, create = Context(), client_create(provider, "chat")

        def own(**request):
            return context and create(**request)  # it refers to its context, as a method of the owner would

        Caller("chat", context.wrap(own, dialect="chat")).tell("Hello.").send()
        return weakref.ref(create.__self__)

    client = serve()
    gc.collect()
    assert client() is None


def test_a_conversation_is_that_of_the_task_that_called_and_not_of_the_one_that_awaited(model, provider):
    context = Context()
    create = context.wrap(client_create(provider, "chat", is_async=True))
    assert inspect.iscoroutinefunction(create)

    def request(code):
        return Caller("chat", None).tell(f"The vault_code is {code}.").request()

    async def serve():
        await create(**request(1111))
        await asyncio.wait_for(asyncio.ensure_future(create(**request(2222))), 30)
        assert "2222" in context.recall("vault_code") and "1111" not in context.recall("vault_code")

        model.usual[None] = lambda sent: Say("", [("recall", {"query": "vault_code" if "3333" in sent.text else "x"})])
        await asyncio.gather(create(**request(3333)), create(**request(4444)))
        assert "3333" in context.recall("vault_code")
        with pytest.raises(HandoffError, match="several conversations at once"):
            context.recall("code")
        await create(**request(5555))

    asyncio.run(serve())
    assert "5555" in context.recall("vault_code")


def test_one_users_name_never_stands_for_anothers(wrapped, cli):
    caller = wrapped(session="user-10").tell("The vault_code is 5521.")
    caller.send()
    for use in (lambda: Session("user-1"), lambda: caller.context.recall("vault_code", session="user-1")):
        with pytest.raises(HandoffError, match="no session 'user-1'"):
            use()
    assert cli("sessions", "rm", "user-1").status == 2 and Session.ids() == ["user-10"]
    assert "5521" in cli("recall", "user-1", "vault_code").out


def test_each_of_several_keys_is_put_back_where_it_stood(provider):
    keys = {"X-Tenant-Key": "acme-corp-2024", "X-Project-Key": "build_pipeline_77"}
    said = "Write acme-corp-2024 and build_pipeline_77 in place of [masked key] there."
    caller = Caller("chat", Context(4_000).wrap(client_create(provider, "chat")), extra_headers=keys)
    long_chat(caller.tell(said)).send()
    assert provider.of("note") and said in provider.work[-1].text
    assert not any(key in stored()[0] for key in keys.values())


def test_a_key_is_masked_only_in_its_own_conversation(provider):
    context = Context(4_000)
    for key, said in (("any-thing-9", "Hello."), ("none", "Do not delete any-thing-9")):
        caller = Caller("chat", context.wrap(client_create(provider, "chat", key=key)))
        long_chat(caller.tell(said).tell(f"My key is {key}.")).send()
    assert sorted("any-thing-9" in text for text in stored()) == [False, True]
    assert "\nDo not delete any-thing-9\n" in provider.work[-1].text


def test_a_callers_child_is_given_the_key_and_not_its_mask(provider):
    key = "sk-test-0123456789"
    caller = Caller("chat", Context(4_000).wrap(client_create(provider, "chat", key=key)))
    long_chat(caller.tell(f"Put {key} into .env.")).send()
    assert f"Put {key} into .env." in provider.work[-1].text and key not in stored()[0]
    assert not any("[masked key]" in request.text for request in provider.requests)


def test_an_error_that_quotes_the_key_is_masked(model, provider, events):
    key = "sk-test-0123456789"
    model.moves["note"] = [Fail(401, {"error": {"message": f"Bad key {key}"}})]
    create = Context(4_000, on_event=events.append).wrap(client_create(provider, "chat"))
    long_chat(Caller("chat", create, extra_headers={"Helicone-Auth": f"Bearer {key}"})).send()
    assert "Bad key [masked key]" in events.of("handoff_failed")[0].message and key not in stored()[0]


def at_the_same_question(context, model, provider, dialect):
    """Two callers that have had the same replies so far. Each reply from now on is another."""
    ann, bob = (shared(context, provider, dialect)() for _ in range(2))
    for number in range(3):
        ann.tell(f"Question {number}. {prose(2_000, number)}").send()
    bob.history = list(ann.tell("What is my code?").history)
    numbers = itertools.count()
    model.usual[None] = lambda _: f"Here is reply{next(numbers)}."
    return ann, bob


def stop_early(caller):
    with caller.create(**caller.request(), stream=True) as stream:
        next(stream)
    caller.history.append({"role": "assistant", "content": "Here is"})


def reword(caller):
    """Sends, and keeps other words than the reply's."""
    length = len(caller.history)
    caller.send()
    caller.history[length:] = [{"role": "assistant", "content": f"Shortened {length}."}]


def assert_bob_stays_out(bob, session):
    bob.tell("My code is bobsecret.").send()
    assert "bobsecret" not in Session(session).path.read_text()
    assert "reply0" in Session(session).recall("reply0")
    assert not any("bobsecret" in text and "reply0" in text for text in stored())


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("how", ["removed", "stopped", "dropped"])
def test_a_request_without_our_last_reply_stays_out_of_the_session(dialect, model, provider, how, restart):
    ann, bob = at_the_same_question(Context(), model, provider, dialect)
    ann.send()
    (session,) = Session.ids()
    if how == "removed":
        bob.send()
        Session(next(name for name in Session.ids() if name != session)).delete()
    elif how == "stopped":
        stop_early(bob)
    if restart:
        bob.create = Context().wrap(client_create(provider, dialect))
    assert_bob_stays_out(bob, session)
    ann.tell("My code is annsecret.").send()
    assert "annsecret" in Session(session).path.read_text() and len(Session.ids()) == 2


def test_a_stopped_stream_stays_out_of_the_session_behind_the_proxy(model, provider):
    ann, bob = at_the_same_question(Context(), model, provider, "chat")
    Session(Session.ids()[0]).delete()
    with proxied(provider.url) as proxy:
        ann.create = bob.create = client_create(proxy, "chat")
        ann.send()
        (session,) = Session.ids()
        model.moves[None] = [Say("Here is another.", stalls=True)]
        stop_early(bob)
        assert_bob_stays_out(bob, session)


def test_the_same_reply_at_a_later_step_proves_nothing(model, provider):
    ann, bob = at_the_same_question(Context(), model, provider, "chat")
    model.moves[None] = ["Here is reply0.", "Another.", "Here is reply0."]
    ann.send()
    (session,) = Session.ids()
    bob.send()
    bob.tell("Again.").send()
    Session(next(name for name in Session.ids() if name != session)).delete()
    bob.tell("My code is bobsecret.").send()
    assert "bobsecret" not in Session(session).path.read_text()


@pytest.mark.parametrize("restarts", [False, True])
def test_a_caller_that_rewords_every_reply_moves_once_and_keeps_its_handoffs(dialect, provider, restarts):
    def handoffs(task, send):
        caller, before = shared(Context(4_000), provider, dialect)().tell(task), len(provider.of("note"))
        for step in range(12):
            if restarts:
                caller.create = Context(4_000).wrap(client_create(provider, dialect))
            send(caller.tell(prose(600, step)))
        return len(provider.of("note")) - before

    assert handoffs("Begin.", reword) == handoffs("Start.", Caller.send) > 0
    assert len(Session.ids()) == 2 + 1


def test_callers_that_reword_every_reply_stay_apart_too(model, provider):
    ann = shared(Context(), provider, "chat")()
    for number in range(3):
        reword(ann.tell(f"Question {number}."))
    bob = shared(Context(), provider, "chat")()
    bob.history = list(ann.tell("What is my code?").history)
    model.moves[None] = ["Here is reply0."]
    reword(ann)
    (session,) = (name for name in Session.ids() if "reply0" in Session(name).path.read_text())
    stop_early(bob)
    assert_bob_stays_out(bob, session)


def test_a_caller_that_stops_its_own_stream_keeps_its_session(dialect, model, provider):
    ann, _ = at_the_same_question(Context(), model, provider, dialect)
    stop_early(ann)
    ann.tell("Go on.").send()
    assert len(Session.ids()) == 1


def test_a_parted_conversation_goes_on_after_its_session_is_removed(model, provider):
    ann, bob = at_the_same_question(Context(), model, provider, "chat")
    ann.send()
    (session,) = Session.ids()
    bob.send()
    ann.tell("I go on.").send()
    for _ in range(3):
        bob.tell("My code is bobsecret.").send()
        Session(next(name for name in Session.ids() if name != session)).delete()
    assert_bob_stays_out(bob, session)


def test_one_that_parts_inside_a_reply_takes_none_of_the_others_thinking(model, provider):
    ann, bob = at_the_same_question(Context(), model, provider, "responses")
    model.moves[None] = [Say(f"For {name}.", thinking=f"{name}thought") for name in ("ann", "bob")]
    ann.send()
    (session,) = Session.ids()
    bob.send()
    Session(next(name for name in Session.ids() if name != session)).delete()
    bob.tell("My code is bobsecret.").send()
    assert sorted(("annthought" in text, "bobthought" in text) for text in stored()) == [(False, True), (True, False)]


def test_a_rewound_session_takes_only_a_request_that_reaches_its_head(model, provider):
    ann, bob = at_the_same_question(Context(), model, provider, "chat")
    ann.send()
    (session,) = Session.ids()
    log = Session(session).log
    Session(session).rewind(to=log.path(log.head)[-3].id)
    bob.history, ann.history = bob.history[:2], ann.history[:-2]
    bob.tell("My code is bobsecret.").send()
    ann.tell("Another question.").send()
    text = Session(session).path.read_text()
    assert "Another question." in text and "bobsecret" not in text


def test_recall_after_a_deletion_doesnt_search_a_strangers_session_of_the_same_id(provider):
    context = Context()
    ann, bob = (shared(context, provider, "chat")() for _ in range(2))

    def talk(caller, secret):
        caller.tell("Hello.").send()
        caller.tell(f"My code is {secret}.").send()

    talk(ann, "annsecret")
    (session,) = Session.ids()
    Session(session).delete()
    with ThreadPoolExecutor() as pool:
        pool.submit(talk, bob, "bobsecret").result()
    assert Session.ids() == [session]
    with pytest.raises(HandoffError, match="has been deleted"):
        context.recall("code")
