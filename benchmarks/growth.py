"""What it costs when unnamed conversations part ways: uv run python -m benchmarks.growth [STEPS] [HABIT ...]

With SERVERS_BIN set it also measures Postgres. Each conversation runs in a process of its own, and calls `recall`.
"""

import gc
import multiprocessing
import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

from benchmarks.instant import instant
from benchmarks.steps import PlainCaller
from benchmarks.timing import megabytes, report
from handoff import Context
from tests.stage import client_create
from tests.stage.servers import BIN, Postgres, sql

EVERY = 20  # steps
RECALL_EVERY = 50
RESULT_BYTES = 2_400

_TABLE_BYTES = """
SELECT sum(pg_total_relation_size(oid))::bigint FROM pg_class
WHERE relkind = 'r' AND relname LIKE 'handoff%%' AND pg_table_is_visible(oid)
"""


class Cost(NamedTuple):
    disk: float  # MB
    memory: float  # MB
    seconds: float  # of this process's CPU, for each step


@cache
def source_code():
    """Text that packs as a tool's real output does. The tests' own prose has few words, and would pack far better."""
    return "".join(path.read_text(errors="replace") for path in sorted(Path(os.__file__).parent.glob("*.py")))


def result(number):
    start = number * RESULT_BYTES % (len(source_code()) - RESULT_BYTES)
    return source_code()[start : start + RESULT_BYTES]


def stranger(caller):
    other = PlainCaller(caller.dialect, caller.create)
    other.history, other.open = list(caller.history), list(caller.open)
    return other


def plain(caller):
    caller.send()


def keeps_second(caller):
    stranger(caller).send()
    caller.send()


def keeps_first(caller):
    again = stranger(caller)
    caller.send()
    again.send()


def edits(caller):
    stranger(caller).tell("As I first put it.").send()
    caller.tell("As I put it now.").send()


def branches(caller):
    """Another conversation has the same history so far, and goes its own way."""
    other = stranger(caller)
    caller.send()
    other.tell("I go my own way.").send()
    other.give("Nothing.").send()


HABITS = {habit.__name__: habit for habit in (keeps_second, keeps_first, edits, branches)}


def disk_bytes(home, url):
    """Whole blocks, as `du` counts them."""
    files = sum(path.stat().st_blocks * 512 for path in Path(home).rglob("*"))
    return files + (sql(url, _TABLE_BYTES)[0][0] if url else 0)


def converse(server, url, habit, steps):
    with tempfile.TemporaryDirectory() as home:
        context = Context(30_000, home=home, store=url)
        caller = PlainCaller("chat", context.wrap(client_create(server, "chat"))).tell("Start.")
        caller.send()
        caller.give(result(0))
        process = SimpleNamespace(pid=os.getpid())
        memory, start = megabytes(process), time.process_time()
        for step in range(1, steps + 1):
            (habit if step % EVERY == 0 else plain)(caller)
            if step % RECALL_EVERY == 5:
                assert "entry" in context.recall("Start")
            caller.give(result(step))
        seconds = time.process_time() - start
        gc.collect()
        return Cost(disk_bytes(home, url) / 1e6, megabytes(process) - memory, seconds / steps)


def measure(name, server, new_store, steps, habits):
    def run(habit, count):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            return pool.submit(converse, server, new_store(), habit, count).result()

    usual, usual_short = run(plain, steps), run(plain, steps // 10)
    report(f"{name}, plain, disk per step, {steps} steps / a tenth", usual.disk / 10, usual_short.disk, 2, "MB")
    report(f"{name}, plain, CPU per step, {steps} steps / a tenth", usual.seconds, usual_short.seconds, 2)
    for habit in habits:
        long, short = run(HABITS[habit], steps), run(HABITS[habit], steps // 10)
        report(f"{name}, {habit}, disk / plain", long.disk, usual.disk, 2, "MB")
        report(f"{name}, {habit}, disk per step, {steps} steps / a tenth", long.disk / 10, short.disk, 2, "MB")
        report(f"{name}, {habit}, memory gained / plain", long.memory, usual.memory, 2, "MB")
        report(f"{name}, {habit}, CPU per step / plain", long.seconds, usual.seconds, 2)
        report(f"{name}, {habit}, CPU per step, {steps} steps / a tenth", long.seconds, short.seconds, 2)


def main():
    steps = int(sys.argv[1]) if sys.argv[1:] else 1_000
    habits = sys.argv[2:] or list(HABITS)
    with instant() as server:
        measure("files", server, lambda: None, steps, habits)
        if BIN:
            with Postgres() as postgres:
                measure("Postgres", server, postgres.new_store, steps, habits)


if __name__ == "__main__":
    main()
