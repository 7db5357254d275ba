"""What a step costs, and whether that grows: uv run python -m benchmarks.steps"""

import contextlib
import json
import tempfile
import time
import tracemalloc

import anyio

from benchmarks.instant import instant
from benchmarks.timing import medians, report
from handoff import Agent, Context
from tests.stage import DIALECTS, Caller, client_create, prose


class Enough(BaseException):
    pass


class PlainCaller(Caller):
    """Its history is dicts, which the bare SDK sends fastest."""

    def hear(self, response):
        start = len(self.history)
        super().hear(response)
        self.history[start:] = json.loads(json.dumps(self.history[start:], default=lambda each: each.to_dict()))
        return response


def wrap_against_the_sdk(server, dialect, home, kind):
    """Two callers at 150,000 tokens, in steps of 800. Each timed call carries a new reply and a new result."""
    bare = client_create(server, dialect)
    callers = [
        kind(dialect, create).tell(f"Start, {kind.__name__}.")
        for create in (Context(300_000, home=home).wrap(bare), bare)
    ]
    for caller in callers:
        caller.work(175, tokens=800)
    result = prose(100)
    ours, theirs = medians(101, *(lambda caller=caller: (caller.send(), caller.give(result)) for caller in callers))
    report(
        f"wrap / bare SDK, {dialect}, history of {'dicts' if kind is PlainCaller else 'SDK objects'}", ours, theirs, 1.3
    )


def wrap_growth(server, home):
    times = []
    for steps in (2_000, 200):
        caller = PlainCaller("chat", Context(30_000, home=home).wrap(client_create(server, "chat"))).tell(f"{steps}")
        start = time.perf_counter()
        caller.work(steps, tokens=300)
        times.append((time.perf_counter() - start) / steps)
    report("wrap's time per step, 2,000 steps / 200", *times, 10)


def agent_run(server, home, steps, tracing):
    """Seconds per step, and bytes of memory per byte of log."""
    stamps, held = [], []

    def fetch(number: int) -> str:
        return prose(300, number)

    def count(event):
        if event.type == "step":
            stamps.append(time.perf_counter())
            if len(stamps) > steps:
                held.append(tracemalloc.get_traced_memory()[0])
                raise Enough

    context = Context(30_000, policy="budget", home=home, on_event=count)
    agent = Agent(
        "chat:gpt-5", tools=[fetch], builtin_tools=True, context=context, folder=home, base_url=server.base_url("chat")
    )
    if tracing:
        tracemalloc.start()
    with contextlib.suppress(Enough):
        anyio.run(agent.run, "Fetch.")
    tracemalloc.stop()
    return (stamps[-1] - stamps[0]) / steps, held[0] / agent.runner.log.file.stat().st_size


def main():
    with instant() as server, tempfile.TemporaryDirectory() as home:
        for kind in (PlainCaller, Caller):
            for dialect in DIALECTS:
                wrap_against_the_sdk(server, dialect, home, kind)
        wrap_growth(server, home)
        agent_run(server, home, 100, tracing=False)  # imports and caches
        # A tenth is allowed for the noise between two runs.
        report(
            "Agent's time per step, 2,000 steps / 200",
            *(agent_run(server, home, n, False)[0] for n in (2_000, 200)),
            1.1,
        )
        sizes = (agent_run(server, home, n, True)[1] for n in (2_000, 200))
        report("Agent's memory per logged byte, 2,000 steps / 200", *sizes, 1, "bytes")


if __name__ == "__main__":
    main()
