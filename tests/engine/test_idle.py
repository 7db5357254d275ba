"""A handoff that is prepared in a pause."""

import asyncio

import pytest

from handoff import Context
from tests.stage import NOTE, Caller, client_create, prose


def pause(provider, dialect, tokens, until, **settings):
    """Two turns. `until` is awaited between them."""

    async def main():
        create = Context(200_000, **settings).wrap(client_create(provider, dialect, is_async=True))
        caller = Caller(dialect, None).tell("Go.")
        caller.history.append({"role": "assistant", "content": prose(tokens)})
        caller.hear(await create(**caller.tell("And?").request()))
        await until()
        await create(**caller.tell("I am back.").request())

    asyncio.run(main())


def test_it_is_made_from_the_cache_and_used_after_expiry(dialect, provider, events):
    async def away():
        for _ in range(200):
            if [each for each in events.of("usage") if each.phase == "answer"]:
                break
            await asyncio.sleep(0.05)
        await asyncio.sleep(1.5 * lifetime)

    for lifetime in (1, 8):  # until the first request has taken less than that
        pause(provider, dialect, 100_000 + lifetime, away, idle=True, cache_lifetime=lifetime, on_event=events.append)
        if provider.of("note"):
            break
    note, back = provider.of("note")[0], provider.work[-1]
    assert note.cached >= provider.work[-2].tokens and "Done." in note.text
    assert NOTE in back.text and back.text.count("I am back.") == 1 and back.tokens < 20_000
    assert not events.of("note") and len(events.of("handoff")) == 1


@pytest.mark.parametrize(
    ("tokens", "settings"),
    [(100_000, {"idle": True}), (100_000, {"cache_lifetime": 0.1}), (2_000, {"idle": True, "cache_lifetime": 0.1})],
    ids=["back in time", "off by default", "too small to pay"],
)
def test_otherwise_nothing_is_spent(provider, tokens, settings):
    pause(provider, "anthropic", tokens, lambda: asyncio.sleep(0.3), **settings)
    assert provider.phases == ["work", "work"]
