"""Every child is told the state of the application's database."""

import asyncio
import sqlite3

from handoff import Agent, Context
from handoff.extending import Draft, Snapshot

database = sqlite3.connect(":memory:", check_same_thread=False)
database.execute("create table orders (item text)")


class Orders:
    name = "Orders placed so far"

    def render(self, state: Snapshot, draft: Draft, tokens: int) -> str:
        return "\n".join(item for (item,) in database.execute("select item from orders order by rowid desc"))


def order(item: str) -> str:
    """Order one item."""
    database.execute("insert into orders values (?)", [item])
    return "Ordered."


agent = Agent("anthropic:claude-sonnet-5-5", tools=[order], context=Context(budget=8_000, sections=[Orders()]))
print(asyncio.run(agent.run("Order what a new office kitchen needs.")).text)
