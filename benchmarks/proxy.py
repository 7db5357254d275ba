"""What the proxy adds, in time and in memory: uv run python -m benchmarks.proxy"""

import os
import tempfile

from benchmarks.instant import instant
from benchmarks.steps import PlainCaller
from benchmarks.timing import medians, megabytes, report
from tests.stage import DIALECTS, client_create, prose
from tests.stage.proxied import proxied


def first_event(caller):
    """The history grows by a step each time, as it would in use."""
    stream = caller.create(**caller.request(), stream=True)
    next(stream)
    caller.streams.append(stream)


def first_byte(server, proxy, dialect):
    callers = [
        PlainCaller(dialect, client_create(each, dialect)).tell("Start.").work(180, 800) for each in (proxy, server)
    ]
    samples = []
    for _ in range(41):
        for caller in callers:
            caller.streams = []
            caller.work(1, 50)
        samples.append(medians(1, *(lambda caller=caller: first_event(caller) for caller in callers)))
        for caller in callers:
            list(caller.streams[0])
    report(
        f"first byte, proxy / SDK alone, {dialect}", *(sorted(column)[20] for column in zip(*samples, strict=True)), 2.5
    )


def memory(proxy):
    create, sizes = client_create(proxy, "chat"), []
    for number in range(1, 1_501):  # the logs of 500 are past the 128 MiB that stay open
        PlainCaller("chat", create).tell(f"{number} {prose(100_000, number)}").work(2)
        if number in (500, 1_500):
            sizes.append(megabytes(proxy.process))
    # A tenth is allowed for the allocator.
    report("memory after 1,500 conversations / after 500", sizes[1], sizes[0], 1.1, "MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, instant() as server:
        os.environ["HANDOFF_HOME"] = home
        with proxied(server.url, "--budget", 300_000) as proxy:
            for dialect in DIALECTS:
                first_byte(server, proxy, dialect)
        with proxied(server.url, "--budget", 300_000) as proxy:
            memory(proxy)
