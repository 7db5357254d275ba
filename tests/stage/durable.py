"""Workers in processes of their own, and a script that goes on from wherever a request shows the work to be."""

import asyncio
import json
import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from types import SimpleNamespace

from temporalio.client import Client

from tests.stage.model import Say, prose
from tests.stage.servers import until

CODE = "def double(n):\n    return 2 * n\n"


def write_spec(folder, task="Build it with care.", **more):
    number = {"type": "integer"}
    item = {"name": "double", "description": "Twice a number.", "input": number, "output": number}
    spec = {"task": task, "specification": [item | {"examples": [{"input": 2, "output": 4}]}], **more}
    folder.mkdir(exist_ok=True)
    (folder / "spec.json").write_text(json.dumps(spec))
    (folder / "filler").write_text(prose(600))


class Script:
    """So many commands, each of which leaves its number in the file `trace`, and then the solution.

    A function in `at` is called with the request for its step, and may return more for that command to do.
    """

    def __init__(self, steps):
        self.steps = steps
        self.at = {}

    def __call__(self, request):
        step = max(map(int, re.findall(r"step-(\d+)", request.text)), default=0) + 1
        more = self.at.get(step, lambda request: None)(request)
        if step <= self.steps:
            return Say("", [("bash", {"command": f"echo step-{step} >> trace; {more or 'cat filler'}"})])
        if step == self.steps + 1:
            return Say("", [("write", {"path": "solution.py", "content": f"# step-{step}\n{CODE}"})])
        return Say("It is built.")


def key_of(request):
    return request.headers["authorization"].split()[-1]


@contextmanager
def worker(address, queue, home, *flags, key="sk-a-workers-key"):
    """It has a home of its own, as on another machine."""
    home.mkdir(exist_ok=True)
    environment = {name: os.environ[name] for name in ("PATH", "HANDOFF_STORE")}
    environment |= {"HOME": str(home), "HANDOFF_HOME": str(home), "OPENAI_API_KEY": key}
    command = [sys.executable, "-m", "handoff", "worker", "--temporal", address, "--queue", queue, *map(str, flags)]
    with subprocess.Popen(command, cwd=home, env=environment, stderr=subprocess.PIPE, text=True) as process:
        lines = []
        reader = threading.Thread(target=lambda: [lines.append(line) for line in process.stderr])
        reader.start()
        try:
            until(lambda: lines)
            assert " is on the queue " in lines[0], lines
            yield SimpleNamespace(process=process, key=key, said=lambda: "".join(lines))
        finally:
            process.kill()
            reader.join()
        assert "Traceback" not in "".join(lines), "".join(lines)


def histories(address, session):
    """Of each workflow in a run's chain, the first one first."""

    async def fetch():
        client, found = await Client.connect(address), []
        name = f"handoff-{session}"
        run = (await client.get_workflow_handle(name).describe()).run_id
        while run:
            found.insert(0, await client.get_workflow_handle(name, run_id=run).fetch_history())
            run = found[0].events[0].workflow_execution_started_event_attributes.continued_execution_run_id
        return found

    return asyncio.run(fetch())
