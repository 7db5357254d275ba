"""Importing a file of 100 MB: uv run python -m benchmarks.importing"""

import json
import os
import sys
import tempfile
from pathlib import Path

from benchmarks.timing import medians, report
from handoff.session.disk.store import FileStore
from handoff.transcripts.importer import import_file
from tests.stage import prose


def make(path):
    """Claude Code's format, with nothing to skip: a call and a result of 1 to 5 KB, over and over."""
    with path.open("w") as file:
        for step in range(1_000_000):
            code = prose(300 + step % 5 * 300, step % 50).replace("amber", '"amber"\n')
            call = {"type": "tool_use", "id": f"t{step}", "name": ("Read", "Bash", "Edit")[step % 3]}
            call["input"] = {"file_path": f"src/file{step % 99}.py"}
            result = {"type": "tool_result", "tool_use_id": f"t{step}", "content": code}
            for role, block in (("assistant", call), ("user", result)):
                envelope = {"uuid": f"{role}{step}", "sessionId": "s", "cwd": "/project", "isSidechain": False}
                print(json.dumps({"type": role, **envelope, "message": {"role": role, "content": [block]}}), file=file)
            if step % 100 == 0 and file.tell() > 100_000_000:
                return


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "session.jsonl"
        make(path)

        def parse():
            with path.open("rb") as lines:
                for line in lines:
                    json.loads(line)

        def load():
            with path.open("rb") as file, tempfile.TemporaryDirectory() as home:
                import_file(file, "the file", FileStore(home))

        # First, because a child's peak starts from its parent's size.
        command = [sys.executable, "-m", "handoff", "import", str(path)]
        child = os.posix_spawn(sys.executable, command, {**os.environ, "HANDOFF_HOME": folder})
        report(
            "the command's peak memory / file size",
            os.wait4(child, 0)[2].ru_maxrss / 1e3,
            path.stat().st_size / 1e6,
            3,
            "MB",
        )
        report("import / json.loads", *medians(3, load, parse), 5)


if __name__ == "__main__":
    main()
