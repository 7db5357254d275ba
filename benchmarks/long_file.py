"""A brief after 350 edits, in a file of 20,000 lines against one of 1,000: uv run python -m benchmarks.long_file"""

import json
import tempfile
from functools import partial
from pathlib import Path

import anyio

from benchmarks.timing import medians, report
from handoff import Context
from handoff.engine import consult
from handoff.transcripts.importer import import_file
from tests.stage.tool_steps import messages_of

EDITS = 350
LONG, SHORT = 20_000, 1_000


def session(engine, folder, length):
    """A file is read, and then edited all over. Every fifth edit is read back."""
    lines = [f"    total_{number} = compute({number}, rate)" if number % 12 else "" for number in range(length)]
    steps = [("read", {"path": "a.py"}, "\n".join(lines))]
    places = [at for at, line in enumerate(lines) if line]
    for count, at in enumerate(places[:: len(places) // EDITS][:EDITS]):
        old, lines[at] = lines[at], lines[at].replace("rate", "discount")
        steps.append(("edit", {"path": "a.py", "old": old, "new": lines[at]}, "Edited."))
        if count % 5 == 0:
            steps.append(("read", {"path": "a.py", "offset": at + 1, "limit": 20}, "\n".join(lines[at : at + 20])))
    path = folder / f"{length}.json"
    path.write_text(json.dumps([{"role": "user", "content": "Use the discount."}, *messages_of(steps)]))
    with path.open("rb") as file:
        return engine.store.open(import_file(file, path.name, engine.store).id)


def brief(engine, log):
    assert "discount)" in anyio.run(consult.brief, engine, log, "recall")


def main():
    with tempfile.TemporaryDirectory() as home:
        engine = Context(home=home).engine()
        long, short = medians(3, *(partial(brief, engine, session(engine, Path(home), size)) for size in (LONG, SHORT)))
    report("20,000 lines / 1,000 lines, each with 350 edits", long, short, 8)


if __name__ == "__main__":
    main()
