"""A shop's bot. The samples in `tests/samples/shop-of-94e098b` were made with it there, so don't change it."""

import anyio

from handoff import Agent, Context
from tests.stage import MODELS, Say, prose

CLAUDE_MD = "The admin page is at /backroom."


def stock(item: str) -> str:
    """How many of an item are in the warehouse."""
    return f"7 of {item}. {prose(700, len(item))}"


def moves():
    """It uses tools that it was given unasked, hands off, and asks its parent."""
    calls = [("read", {"path": "hours.txt"}), ("plan", {"steps": [{"step": "Count.", "status": "doing"}]})]
    calls += [("stock", {"item": "kettle" + "s" * number}) for number in range(10)]
    calls += [("ask_parent", {"question": "Which colour?"})]
    return [*(Say("", [call], "Let me see.") for call in calls), Say("We have seven.", [], "That is all.")]


def serve(provider, dialect="anthropic", task="Do we have any kettles?", instructions="Sell kettles.", **settings):
    url, context = provider.base_url(dialect), Context(4_000, policy="budget")
    bot = Agent(
        MODELS[dialect],
        tools=[stock],
        instructions=instructions,
        context=context,
        base_url=url,
        api_key="none",
        **settings,
    )
    return anyio.run(bot.run, task)
