"""`on_event`: it may fail, and it may be async."""

import asyncio
import threading

import anyio
import pytest

from handoff import Context, Session
from handoff.errors import HandoffWarning
from tests.stage import Caller, client_create
from tests.stage.caller import long_chat


def failing(event):
    raise RuntimeError("the dashboard is down")


async def failing_later(event):
    await anyio.sleep(0)
    failing(event)


@pytest.mark.parametrize("listener", [failing, failing_later])
def test_a_listener_that_fails_is_warned_of_and_loses_no_reply(wrapped, agent, listener):
    with pytest.warns(HandoffWarning, match="on_event raised RuntimeError .* the dashboard is down"):
        assert long_chat(wrapped(on_event=listener)).send().content[0].text == "Done."
        assert agent(context={"on_event": listener}).go("Hello.").text == "Done."
    assert all("Done." in Session(each).recall("Done") for each in Session.ids())


def test_where_warnings_are_errors_the_listener_is_told_and_the_reply_still_comes(wrapped, events):
    caller = wrapped(on_event=lambda event: failing(event) if event.type == "usage" else events.append(event))
    assert caller.tell("Hello.").send().content[0].text == "Done."
    assert "for a `usage` event: the dashboard is down" in events.warnings


@pytest.mark.parametrize("is_async", [False, True])
def test_an_async_listener_is_awaited_in_order(provider, is_async):
    heard = []

    async def listener(event):
        await anyio.sleep(0.001)
        heard.append((event.type, threading.current_thread()))

    create = Context(4_000, rounds=0, on_event=listener).wrap(client_create(provider, "chat", is_async))
    request = long_chat(Caller("chat", None)).request()
    anyio.run(lambda: create(**request)) if is_async else create(**request)
    assert [kind for kind, _ in heard] == ["handoff_started", "usage", "note", "handoff", "step", "usage"]
    assert not is_async or {thread for _, thread in heard} == {threading.current_thread()}


def test_an_agent_awaits_its_listener(agent):
    heard = []

    async def listener(event):
        await anyio.sleep(0)
        heard.append(event.type)

    agent(context={"on_event": listener}).go("Hello.")
    assert list(dict.fromkeys(heard)) == ["step", "text", "usage", "done"]


@pytest.mark.parametrize("is_async", [False, True])
def test_a_listener_that_awaits_something_cancelled_loses_no_reply(provider, is_async):
    async def listener(event):
        future = asyncio.get_running_loop().create_future()
        future.cancel()
        await future

    create = Context(on_event=listener).wrap(client_create(provider, "chat", is_async))
    request = Caller("chat", None).tell("Hello.").request()
    with pytest.warns(UserWarning, match="on_event raised CancelledError"):
        reply = asyncio.run(create(**request)) if is_async else create(**request)
    assert reply.choices[0].message.content == "Done."
