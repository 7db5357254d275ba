import json
import os
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.stage import durable


@pytest.fixture
def script(model):
    model.usual[None] = durable.Script(12)
    return model.usual[None]


@pytest.fixture
def fleet(temporal, database, cli, provider, folder, tmp_path, script):
    """A queue of the test's own. `run` runs the folder's spec on it, `start` detaches, and `hire` adds a worker."""
    queue = os.urandom(4).hex()
    durable.write_spec(folder)

    def run(*flags):
        model = ("-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), "--budget", 6_000)
        return cli("run", "spec.json", *model, "--no-sandbox", "--temporal", temporal.address, "--queue", queue, *flags)

    def start(*flags):
        done = run("--detach", *flags)
        assert done.status == 0, done.err
        return done.out.strip()

    def hire(*flags, name="a", key=None):
        made = durable.worker(
            temporal.address, queue, tmp_path / name, *flags, key=f"sk-key-of-{name}" if key is None else key
        )
        return workers.enter_context(made)

    def retry(session):
        """A later leg of the session's first start, such as Temporal would give out."""
        leg = json.dumps({"session": session, "epoch": 1, "number": 9, "entry": 0, "heartbeat": 30})
        temporal.tool("workflow", "start", "-w", f"handoff-{session}", "--type", "handoff.run", "-t", queue, "-i", leg)

    with ExitStack() as workers:
        yield SimpleNamespace(run=run, start=start, hire=hire, retry=retry, queue=queue)
