"""What the proxy adds, in time and in memory: uv run python -m benchmarks.proxy"""

import os
import tempfile

from benchmarks.instant import instant
from benchmarks.steps import PlainCaller
from benchmarks.timing import medians, megabytes, report
from handoff import dialects
from tests.stage import DIALECTS, client_create, prose
from tests.stage.proxied import proxied


def first_event(caller):
    caller.stream = caller.create(**caller.request(), stream=True)
    caller.first = next(caller.stream)


def keep_reply(caller):
    dialect = dialects.DIALECTS[caller.dialect]
    assembler = dialect.assembler()
    for event in (caller.first, *caller.stream):
        assembler.feed(event.to_dict())
    reply = dialect.reply(assembler.response())
    caller.history += reply.messages
    caller.open = [each.call_id for each in reply.calls]
    caller.give(prose(50))


def regenerate(caller):
    """Another reply to the same request, so an unnamed conversation goes on in a new session."""
    list(caller.stream)
    caller.work(1, 50)


def first_byte(server, proxy, dialect, go_on):
    """The history grows by a step each time."""
    callers = [PlainCaller(dialect, client_create(each, dialect)) for each in (proxy, server)]
    for caller in callers:
        caller.tell(f"Start, and {go_on.__name__}.").work(180, 800)
    samples = []
    for _ in range(41):
        samples.append(medians(1, *(lambda caller=caller: first_event(caller) for caller in callers)))
        for caller in callers:
            go_on(caller)
    name = f"first byte, proxy / SDK alone, {dialect}, {go_on.__name__}"
    report(name, *(sorted(column)[20] for column in zip(*samples, strict=True)), 2.5)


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
                first_byte(server, proxy, dialect, keep_reply)
                first_byte(server, proxy, dialect, regenerate)
        with proxied(server.url, "--budget", 300_000) as proxy:
            memory(proxy)
