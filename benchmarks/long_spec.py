"""A scripted spec run of 2,000 steps in the sandbox, first tenth against last: uv run python -m benchmarks.long_spec"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.timing import megabytes, report
from tests.stage import Model, Provider, Say, prose

ITEMS, STEPS_EACH = 20, 100


def moves():
    for item in range(ITEMS):
        yield from (
            Say("", [("read", {"path": "notes.txt", "offset": item * STEPS_EACH + n + 1, "limit": 1})])
            for n in range(STEPS_EACH - 2)
        )
        yield Say("", [("write", {"path": f"part{item}.py", "content": f"def add{item}(n):\n    return n + {item}\n"})])
        yield Say("Built.")


def main():
    number = {"type": "integer"}
    items = [
        {"name": f"add{n}", "file": f"part{n}.py", "description": f"Add {n}.", "input": number, "output": number}
        | {"examples": [{"input": 1, "output": 1 + n}]}
        for n in range(ITEMS)
    ]
    with tempfile.TemporaryDirectory() as name, Provider(Model(moves()), keep=False) as provider:
        folder = Path(name) / "work"
        folder.mkdir()
        (folder / "spec.json").write_text(json.dumps({"task": "Build them.", "specification": items}))
        (folder / "notes.txt").write_text("\n".join(prose(300, line) for line in range(ITEMS * STEPS_EACH)))
        flags = ["--json", "-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), "--budget", "14000"]
        command = [sys.executable, "-m", "handoff", "run", "spec.json", *flags]
        stamps, sizes, kinds = [], [], []
        with subprocess.Popen(
            command, cwd=folder, env={**os.environ, "HANDOFF_HOME": f"{name}/home"}, stdout=subprocess.PIPE
        ) as run:
            for line in run.stdout:
                kinds.append(json.loads(line)["type"])
                if kinds[-1] == "step":
                    stamps.append(time.perf_counter())
                    sizes.append(megabytes(run))
    handoffs = kinds.count("handoff")
    print(f"status {run.returncode}, {len(stamps)} steps, {handoffs} handoffs: {json.loads(line)['message']}")
    tenth = len(stamps) // 10
    # From step 10, once the SDK has been imported. A tenth is allowed for noise.
    report(
        "time per step, last tenth / first",
        (stamps[-1] - stamps[-1 - tenth]) / tenth,
        (stamps[10 + tenth] - stamps[10]) / tenth,
        1.1,
    )
    report("memory, last tenth / first", sizes[-1], sizes[tenth], 1.1, "MB")


if __name__ == "__main__":
    main()
