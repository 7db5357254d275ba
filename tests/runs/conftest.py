import json
from contextlib import ExitStack

import pytest

from tests.stage.running import Here, OnWorker


@pytest.fixture
def reach(provider):
    return ["-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), "--no-sandbox"]


@pytest.fixture(params=["files", "worker"])
def place(request, reach, cli, tmp_path):
    """Where the test's runs work: here, with one store or the other, or on a worker."""
    if request.param != "files":
        request.getfixturevalue("database")
    with ExitStack() as closing:
        if request.param == "worker":
            yield OnWorker(closing, reach, cli, request.getfixturevalue("temporal").address, tmp_path / "worker")
        else:
            yield Here(closing, reach)


@pytest.fixture
def spec(folder):
    def write(content):
        (folder / "spec.json").write_text(json.dumps(content))
        return "spec.json"

    return write


@pytest.fixture
def listed(cli):
    def row():
        (only,) = json.loads(cli("runs", "--json").out)
        return only

    return row
