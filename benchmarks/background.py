"""How long handoffs keep the agent waiting, when every request takes as long: uv run python -m benchmarks.background"""

import itertools
import tempfile
import time
from dataclasses import replace

import anyio

from benchmarks.timing import report
from handoff import Agent, Context
from tests.stage import Model, Provider, Say, prose

DELAY = 0.15
STEPS = 130


def stall(background):
    """Seconds a handoff, between a tool's result and the next work request."""
    script, stamps = Model(Say("", [("fetch", {"number": n})]) for n in range(STEPS)), []

    def fetch(number: int) -> str:
        return prose(600, number)

    def stamp(event):
        if event.type in ("tool_result", "step"):
            stamps.append((event.type, time.perf_counter()))

    with (
        Provider(lambda request: replace(script(request), delay=DELAY)) as provider,
        tempfile.TemporaryDirectory() as home,
    ):
        context = Context(30_000, policy="budget", background=background, home=home, on_event=stamp)
        agent = Agent(
            "chat:gpt-5",
            tools=[fetch],
            builtin_tools=True,
            context=context,
            folder=home,
            base_url=provider.base_url("chat"),
        )
        handoffs = anyio.run(agent.run, "Fetch.").handoffs
    # Every step's share counts, so the engine's ordinary work is in both figures.
    return (
        sum(end - start for (kind, start), (_, end) in itertools.pairwise(stamps) if kind == "tool_result") / handoffs
    )


if __name__ == "__main__":
    report("stall per handoff, background / foreground", stall(True), stall(False), 0.25)
