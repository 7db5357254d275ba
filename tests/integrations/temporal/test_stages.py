"""A spec with stages, on real workers."""

import json
import threading

from tests.stage import ANSWER
from tests.stage.servers import until
from tests.stage.staged import STAGED, check_played, play


def test_a_worker_that_is_killed_at_each_boundary_is_followed_in_the_right_stage(fleet, model, provider, folder, cli):
    (folder / "spec.json").write_text(json.dumps(STAGED))
    workers, asked, killed = [fleet.hire()], set(), threading.Semaphore(0)

    def answer(request):
        if len(provider.work) not in asked:
            asked.add(len(provider.work))
            workers[-1].process.kill()
            killed.release()
        return ANSWER

    model.usual |= {None: play, "answer": answer}
    session = fleet.start("--heartbeat", 6)
    for name in "bcde":
        until(lambda: killed.acquire(blocking=False))
        workers.append(fleet.hire(name=name))
    done = cli("runs", "follow", session)
    assert done.status == 0 and "for 3 stages" in done.out, done.err
    check_played(provider, folder)
