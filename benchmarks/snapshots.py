"""A snapshot of a repository of 10,000 files with one change, against `git status` there."""

import itertools
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.timing import medians, report
from handoff.session.secrets import Secrets
from handoff.tools.trees import Trees
from tests.stage import prose

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        folder, numbers = Path(name) / "work", itertools.count()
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
        trees, start = Trees(folder, Path(name) / "home", Secrets()), time.perf_counter()
        trees.take()
        print(f"the first snapshot: {time.perf_counter() - start:.1f} s")

        def snapshot():
            path.write_text(str(next(numbers)))
            trees.take()

        report("a snapshot with one change / git status", *medians(41, snapshot, lambda: git("status")), 2)
