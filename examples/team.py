"""A planner on Anthropic hands to a builder on OpenAI, and a read-only reviewer sends the work back once.

It replays a cassette, so it needs no key: uv run python examples/team.py
A script wrote the recorded replies. For real models, call `work` outside the cassette.
"""

import asyncio
import tempfile
from pathlib import Path

from handoff import Agent, Context
from handoff.testing import cassette

CASSETTE = Path(__file__).parent.parent / "cassettes" / "team.yaml"
TASK = "Write slug(title) in slug.py. Use only the standard library."


def show(event):
    if event.type == "question":
        if event.read_back:
            print("The next agent reads back:", event.read_back)
        if event.questions:
            print("The next agent asks:", *event.questions)
    elif event.type == "answer":
        print("It is told:", event.text)
    elif event.type == "handoff":
        print(f"The {event.agent} takes over.\n")


async def work(folder):
    def agent(name, model, instructions, **more):
        return Agent(model, name=name, instructions=instructions, folder=folder, **more)

    reviewer = agent("reviewer", "anthropic:claude-haiku-4-5", "Reviews, and sends faults back.", read_only=True)
    builder = agent("builder", "openai:gpt-6.2-sol", "Builds, and has it reviewed.", consent=True, peers=[reviewer])
    engine = Context(on_event=show)
    planner = agent("planner", "anthropic:claude-opus-5-5", "Plans.", read_only=True, peers=[builder], context=engine)
    result = await planner.run(TASK)
    print(f"The {result.agent} says: {result.text}")


if __name__ == "__main__":
    with cassette(CASSETTE), tempfile.TemporaryDirectory() as scratch:
        asyncio.run(work(scratch))
