"""The time of a snapshot in a repository of 10,000 files, and the disk that 30 small edits to a folder of 8 MB take."""

import itertools
import random
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.timing import medians, report
from handoff.session.disk.store import FileStore
from handoff.tools.notes import Cause
from handoff.tools.trees import Trees
from tests.stage import prose

BY_COMMAND = Cause(anywhere=True)


def trees_in(place):
    store = FileStore(place / "home")
    return Trees(place / "work", store.create("agent", place / "work"), store.url)


def megabytes_in(folder):
    return sum(path.stat().st_blocks for path in folder.rglob("*")) * 512 / 1e6


def speed(place):
    folder, numbers = place / "work", itertools.count()
    for number in range(10_000):
        path = folder / f"package{number % 25}/module{number % 400}/file{number}.py"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(prose(600, number))

    def git(*arguments):
        named = ["git", "-c", "user.name=t", "-c", "user.email=t@localhost", "-c", "gc.auto=0", *arguments]
        subprocess.run(named, cwd=folder, check=True, capture_output=True)

    time.sleep(1)  # git reads a file again if it is as new as the index
    for command in (["init"], ["add", "."], ["commit", "-m", "Start"]):
        git(*command)
    trees, start = trees_in(place), time.perf_counter()
    trees.take()
    print(f"the first snapshot: {time.perf_counter() - start:.1f} s")

    def snapshot():
        path.write_text(str(next(numbers)))
        trees.take(BY_COMMAND)

    report("a snapshot with one change / git status", *medians(41, snapshot, lambda: git("status")), 2)


def disk(place):
    """The files are random bytes, which only differences between snapshots can make smaller."""
    folder, chance = place / "work", random.Random(0)
    folder.mkdir()
    for name in "ab":
        (folder / name).write_bytes(chance.randbytes(4_000_000))
    trees, most = trees_in(place), 0
    trees.take()
    for step in range(30):
        with (folder / "ab"[step % 2]).open("r+b") as file:
            file.seek(chance.randrange(4_000_000))
            file.write(b"an edit")
        trees.take(BY_COMMAND)
        most = max(most, megabytes_in(place / "home"))
    report("the most that snapshots take between 30 small edits / the folder", most, megabytes_in(folder), 2, "MB")


if __name__ == "__main__":
    for measure in (speed, disk):
        with tempfile.TemporaryDirectory() as name:
            measure(Path(name))
