"""Listing 1,000 logs of 1.8 MB against 1,000 of a tenth that size: uv run python -m benchmarks.listing [COUNT]

It needs 2 GB in the temporary folder. With SERVERS_BIN set it also measures Postgres, on a tenth as many logs.
"""

import io
import sys
import tempfile
from contextlib import contextmanager
from functools import partial

from benchmarks.timing import medians, report
from handoff.cli.browse import summary
from handoff.rows import rows_in
from handoff.session.entries import Message, encode
from handoff.session.stores import store_at
from tests.stage import prose
from tests.stage.servers import BIN, Postgres

LONG, SHORT = 900, 90  # steps, of 2 KB each


def body(steps):
    messages = [{"role": "user", "content": "Mend the roof."}]
    for step in range(steps):
        call = {"type": "tool_use", "id": f"t{step}", "name": "read", "input": {"path": f"src/file{step}.py"}}
        result = {"type": "tool_result", "tool_use_id": f"t{step}", "content": prose(2_000, step)[:1_650]}
        messages += [{"role": "assistant", "content": [call]}, {"role": "user", "content": [result]}]
    entries = (Message(id=n + 1, parent=n, dialect="anthropic", message=each) for n, each in enumerate(messages))
    return b"".join(encode(entry, []) for entry in entries)


def listing(store):
    rows = [summary(row) for row in rows_in(store)]
    assert rows and all(row["title"] == "Mend the roof." for row in rows)


def read_whole(store):
    for session in store.ids():
        log = store.open(session)
        log.handoffs(log.head)


def append_to_each(store):
    for session in store.ids():
        log = store.open(session)
        log.append(log.head, [Message(dialect="anthropic", message={"role": "user", "content": "Go on."})])


def measure(name, count, stores):
    for store, steps in zip(stores, (LONG, SHORT), strict=True):
        lines = body(steps)
        print(f"{name}: {count} logs of {len(lines) / 1e6:.2f} MB")
        for number in range(count):
            store.adopt([f"log{number}"], io.BytesIO(lines), "agent", None)
    long, short = (partial(listing, store) for store in stores)
    *first, whole = medians(1, long, short, partial(read_whole, stores[0]))
    report(f"{name}, first listing of logs with no summary, long / short", *first, 1.2)
    report(f"{name}, the same / opening every long log", first[0], whole, 1)
    report(f"{name}, later listing, long / short", *medians(15, long, short), 1.2)
    for store in stores:
        append_to_each(store)
    report(f"{name}, first listing after an append to every log, long / short", *medians(1, long, short), 1.2)


@contextmanager
def file_stores():
    with tempfile.TemporaryDirectory() as long, tempfile.TemporaryDirectory() as short:
        yield [store_at(home=long), store_at(home=short)]


def main():
    count = int(sys.argv[1]) if sys.argv[1:] else 1_000
    with file_stores() as stores:
        measure("files", count, stores)
    if BIN:
        with Postgres() as server:
            measure("Postgres", count // 10, [store_at(server.new_store()) for _ in range(2)])


if __name__ == "__main__":
    main()
