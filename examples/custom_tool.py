"""The built-in agent, with a plain function as its tool. It can't reach your files.

Needs ANTHROPIC_API_KEY: uv run python examples/custom_tool.py
"""

import asyncio
from datetime import date

from handoff import Agent


def days_between(start: date, end: date) -> int:
    """Count the days from one date to another."""
    return (end - start).days


async def main():
    agent = Agent("anthropic:claude-sonnet-5-5", tools=[days_between])
    result = await agent.run("How many days are there from 1 March 2027 to Christmas of that year?")
    print(result.text)


asyncio.run(main())
