"""Programs of a user's own. Releases recorded them into `tests/samples/cassettes-of-*`, so don't change them."""

import itertools

import anyio

from handoff import Agent, Context
from tests.stage import MODELS, Caller, Model, Say, client_create, prose

TEMPLATES = {
    "note.j2": "Write a note for the night shift.\nName each open ticket.\n"
    "{{ (focus or '') | verbatim('user_message') }}",
    "handoff.md.j2": "# Shift {{ generation }} of the help desk\n{{ note | fence('parent_note') }}",
}


class Tickets:
    """A section of the program's own."""

    def __init__(self, text="Ticket 7 is open.", name="Tickets"):
        self.text, self.name = text, name

    def render(self, state, draft, tokens):
        return self.text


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


def customised_loop(provider, **changes):
    """It has a section and templates of its own."""
    return loop(provider, "chat", **{"sections": [Tickets()], "prompts": TEMPLATES, **changes})


def customised_agent(provider, **changes):
    return agent(provider, "anthropic", **{"sections": [Tickets()], "prompts": TEMPLATES, **changes})


def long_history(provider, focus="Tidy.", request="Now this.", third="Keep the blue ones.", more=()):
    """Its history is past the window, so the note is written in pieces, and no request holds the messages as such."""
    events = []
    create = Context(3_000, window=4_000, on_event=events.append).wrap(client_create(provider, "anthropic"))
    caller = Caller("anthropic", create)
    for number in range(14):
        caller.tell(third if number == 11 else f"Message {number}. {prose(120, number)}.")
        caller.history.append({"role": "assistant", "content": prose(300, -number)})
    for message in (*more, request):
        caller.tell(message)
    create.handoff(**caller.request(), focus=focus)
    caller.send()
    return events
