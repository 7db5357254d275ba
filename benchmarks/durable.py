"""A scripted run of 200 steps through Temporal and Postgres, against the local one.

SERVERS_BIN=FOLDER uv run python -m benchmarks.durable
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.timing import report
from tests.stage import Model, Provider, Say, prose
from tests.stage.durable import CODE, worker, write_spec
from tests.stage.servers import BIN, Postgres, Temporal

STEPS, TIMES = 200, 5


def once(folder, flags):
    """The seconds of the whole command and of its steps alone, and the number of handoffs."""
    reads = [("read", {"path": "notes.txt", "offset": line + 1, "limit": 1}) for line in range(STEPS - 2)]
    calls = [*reads, ("write", {"path": "solution.py", "content": CODE})]
    model, stamps = Model(Say("", [call]) for call in calls), []
    (folder / "solution.py").unlink(missing_ok=True)
    with Provider(lambda request: stamps.append(time.perf_counter()) or model(request), keep=False) as provider:
        flags = ["--json", "-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), "--policy", "budget", *flags]
        start = time.perf_counter()
        done = subprocess.run(
            [sys.executable, "-m", "handoff", "run", "spec.json", *flags], cwd=folder, capture_output=True, check=True
        )
        whole = time.perf_counter() - start
    kinds = [json.loads(line)["type"] for line in done.stdout.splitlines()]
    assert kinds.count("step") == STEPS
    return whole, stamps[-1] - stamps[0], kinds.count("handoff")


def compare(folder, temporal, budgets, remark=""):
    with worker(temporal.address, "handoff", folder.parent / "worker"):
        for budget in budgets:
            ways = (["--temporal", temporal.address], ["--store", "files"])
            rounds = [[once(folder, [*way, "--budget", str(budget)]) for way in ways] for _ in range(TIMES)]
            ours, local = (
                [statistics.median(each) for each in zip(*way, strict=True)] for way in zip(*rounds, strict=True)
            )
            label = f"budget {budget:,}, {ours[2]} handoffs{remark}"
            report(f"{label}, the command", ours[0], local[0], 2, "s")
            report(f"{label}, first request to last", ours[1], local[1], 2, "s")


def main():
    if not BIN:
        sys.exit("Set SERVERS_BIN to the folder that holds postgres, initdb and temporal.")
    with tempfile.TemporaryDirectory() as name, Postgres() as postgres:
        folder = Path(name) / "work"
        write_spec(folder)
        (folder / "notes.txt").write_text("\n".join(prose(600, line) for line in range(STEPS)))
        os.environ |= {"HANDOFF_HOME": f"{name}/home", "HANDOFF_STORE": postgres.url()}
        with Temporal() as temporal:
            compare(folder, temporal, (160_000, 60_000, 30_000, 14_000))
        # By default Temporal holds a workflow to one continue-as-new a second.
        with Temporal("--dynamic-config-value", 'history.workflowIdReuseMinimalInterval="0s"') as temporal:
            compare(folder, temporal, [14_000], ", no least interval")


if __name__ == "__main__":
    main()
