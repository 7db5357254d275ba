"""Importing a file of 100 MB, and refusing a record of 300 MB: uv run python -m benchmarks.importing"""

import json
import os
import sys
import tempfile
from functools import partial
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


def write_long(path, start, piece, end, megabytes):
    with path.open("w") as file:
        file.write(start)
        for _ in range(megabytes):
            file.write(piece * (1_000_000 // len(piece)))
        file.write(end)


def run_import(path, status=0):
    """The command's peak memory in MB. A child's peak starts from its parent's size."""
    with tempfile.TemporaryDirectory() as home:
        said = Path(home) / "said"
        output = [(os.POSIX_SPAWN_OPEN, 1, said, os.O_WRONLY | os.O_CREAT, 0o600), (os.POSIX_SPAWN_DUP2, 1, 2)]
        command = [sys.executable, "-m", "handoff", "import", str(path)]
        child = os.posix_spawn(sys.executable, command, {**os.environ, "HANDOFF_HOME": home}, file_actions=output)
        _, ending, usage = os.wait4(child, 0)
        assert os.waitstatus_to_exitcode(ending) == status, said.read_text()
        assert not status or "past the limit" in said.read_text(), said.read_text()
    return usage.ru_maxrss / 1e3


def refusal(folder, name, shape, target):
    long, short = Path(folder) / "long.json", Path(folder) / "short.json"
    write_long(long, *shape, 300)
    write_long(short, *shape, 30)
    refuse, accept = partial(run_import, long, 2), partial(run_import, short)
    report(f"{name}: refusing 300 MB / importing 30 MB", *medians(3, refuse, accept), target)
    report(f"{name}: their peak memory", refuse(), accept(), target, "MB")


def main():
    with tempfile.TemporaryDirectory() as folder:
        piece = json.dumps(prose(300) + "\n")
        refusal(folder, "one text", ('{"role": "user", "content": "', piece[1:-1], '"}\n'), 2)
        block = f'{{"type": "text", "text": {piece}}}'
        refusal(folder, "many texts", ('{"role": "user", "content": [', f"{block}, ", f"{block}]}}\n"), 5)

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
        report("the command's peak memory / file size", run_import(path), path.stat().st_size / 1e6, 3, "MB")
        report("import / json.loads", *medians(3, load, parse), 5)


if __name__ == "__main__":
    main()
