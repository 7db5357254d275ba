"""What a reviewer gets from a worker that didn't see the run begin."""

import json

import pytest

from tests.stage import ANSWER
from tests.stage.repository import bash, shell, start_repository
from tests.stage.reviewed import PLAN, SPEC, Run, changes_in
from tests.stage.servers import until


@pytest.mark.parametrize("start", [start_repository, shell])
def test_the_diff_and_the_plan_outlast_a_worker(fleet, cli, model, provider, folder, start):
    (folder / "spec.json").write_text(json.dumps(SPEC))
    start("echo 'VAT = 19' > old.py")
    run, first, killed = Run(cli, model, provider, folder), fleet.hire(), []
    run.moves |= {"plan": [PLAN], "build": [bash("rm old.py")]}

    def kill(request):
        first.process.kill()
        killed.append(True)
        return ANSWER

    model.moves["answer"] = [ANSWER, kill]
    session = fleet.start("--heartbeat", 6, "--budget", 20_000)
    until(lambda: killed)
    fleet.hire(name="b")
    assert cli("runs", "follow", session).status == 0
    (opening,) = run.openings("review")
    assert PLAN in opening and "-VAT = 19" in changes_in(opening)
