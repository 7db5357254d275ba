"""An unnamed conversation that keeps parting ways stores its past once, and each side stays its own."""

import itertools
import re

import pytest

from handoff import Context, Session
from tests.stage import Caller, client_create, prose
from tests.stage.servers import sql


def stored_bytes(home, url):
    total = sum(path.stat().st_size for path in home.rglob("*") if path.is_file())
    for table, column in [] if url == "files" else [("handoff_entries", "line"), ("handoff_files", "data")]:
        total += sql(url, f"SELECT coalesce(sum(octet_length({column})), 0) FROM {table}")[0][0]
    return total


def converse(provider, name, habit, restarts=False):
    """Returns the caller, and the replies that it didn't go on with."""
    caller, dropped = Caller("chat", None, tools=()), []
    for step in range(24):
        if restarts or not step:
            caller.context = Context(12_000, rounds=0)
            caller.create = caller.context.wrap(client_create(provider, "chat"))
        caller.tell(f"{name}, step {step}. {prose(1_500, step)}")
        other = Caller("chat", caller.create, tools=())
        other.history = list(caller.history)
        if habit == "edits":
            other.history[-1] = {"role": "user", "content": "As I first put it."}
        senders = [caller, other] if habit == "keeps the first" else [other, caller]
        parting = habit and step % 3 == 2
        for sender in senders if parting else [caller]:
            sender.send()
        if parting:
            dropped.append(other.history[-1].content)
        else:
            assert not any(reply in caller.context.recall(reply) for reply in dropped[-1:])
    return caller, dropped


@pytest.mark.parametrize(
    ("habit", "restarts"),
    [("keeps the first", False), ("keeps the first", True), ("keeps the second", True), ("edits", False)],
)
def test_partings_take_under_twice_the_room_and_no_more_handoffs(each_store, home, model, provider, habit, restarts):
    numbers = itertools.count(1_000)
    model.usual[None] = lambda _: f"Reply{next(numbers)}"
    converse(provider, "Plain", None)
    plain, handoffs = stored_bytes(home, each_store), len(provider.of("note"))
    (first,) = Session.ids()
    caller, dropped = converse(provider, "Parting", habit, restarts)
    assert stored_bytes(home, each_store) - plain < 2 * plain
    assert 0 < len(provider.of("note")) - handoffs <= handoffs + (habit == "edits")
    assert not any(reply in request.text for request in provider.requests for reply in dropped)

    replies = {name: re.findall(r'"content":"(Reply\d+)"', Session(name).path.read_text()) for name in Session.ids()}
    kept = [message.content for message in caller.history[1::2]]
    assert len(replies) == 2 + len(dropped)
    for name, found in replies.items():
        if name != first and found != kept:
            assert found[-1] in dropped and found[:-1] == kept[: len(found) - 1]
            Session(name).delete()

    before = len(provider.of("note"))
    caller.create = Context(100_000).wrap(client_create(provider, "chat"))
    caller.tell("More.").send()
    assert len(Session.ids()) == 2 and len(provider.of("note")) == before
    assert len(provider.work[-1].body["messages"]) < len(caller.history) / 2


def test_many_conversations_keep_their_long_beginning_once(each_store, home, model, provider):
    numbers = itertools.count(1_000)
    model.usual[None] = lambda _: f"Reply{next(numbers)}"
    context = Context(200_000)
    create = context.wrap(client_create(provider, "chat"))
    callers, sizes = [Caller("chat", create).tell(prose(40_000)) for _ in range(8)], []
    for caller in callers:
        caller.send()
        sizes.append(stored_bytes(home, each_store))
    assert sizes[-1] < 2 * sizes[0]
    for number, caller in enumerate(callers):
        caller.tell(f"I am customer{number}.").send()
        assert re.findall(r"customer\d", context.recall("customer")) == [f"customer{number}"]
    assert len(Session.ids()) == 8
