"""Programs of a user's own. Those in `tests/samples/cassettes-of-bee46aa` were recorded there, so don't change them."""

import itertools

import anyio

from handoff import Agent, Context
from tests.stage import MODELS, Caller, Model, Say, client_create, prose


def reading_model():
    numbers, model = itertools.count(), Model()
    model.usual[None] = lambda _: Say("Reading.", [("read", {"path": f"f{next(numbers)}.txt"})])
    return model


def loop(provider, dialect, budget=2_000, system="Be brief.", task="Go. Never push.", last="ok", **settings):
    """It has a result that is clipped, handoffs at the budget, and one that it asks for."""
    events = []
    create = Context(budget, on_event=events.append, **settings).wrap(client_create(provider, dialect))
    caller = Caller(dialect, create, system).tell(task)
    caller.send()
    caller.give(prose(900))
    caller.work(8, 220).send()
    caller.give(last)
    create.handoff(**caller.request(), focus="Tidy up.")
    caller.work(1, 20)
    return events


def pricing_model():
    numbers, model = itertools.count(), Model()
    model.usual[None] = lambda _: Say("", [("price", {"item": n})]) if (n := next(numbers)) < 12 else "Priced."
    model.usual["decide"] = Say("Yes.")
    return model


def agent(provider, dialect, budget=4_000, instructions="Use euros.", doc="The price of an item.", **settings):
    def price(item: int) -> str:
        return prose(400, item)

    price.__doc__, events = doc, []
    made = Agent(
        MODELS[dialect],
        tools=[price],
        instructions=instructions,
        read_only=True,
        context=Context(budget, on_event=events.append, **settings),
        base_url=provider.base_url(dialect),
        api_key="none",
    )
    anyio.run(made.run, "Price them all.")
    return events
