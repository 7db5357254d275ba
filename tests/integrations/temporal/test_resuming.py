"""A run on workers remembers as much as a local one, and merges as carefully."""

import json

from handoff import Session
from tests.stage.repository import add_submodules, bash, branches, shell, start_repository
from tests.stage.staged import STAGED, check_played, play


def test_a_run_keeps_its_spec_and_its_branch_from_workers_to_here_and_back(
    fleet, cli, model, provider, folder, temporal
):
    (folder / "spec.json").write_text(json.dumps(STAGED | {"check": "test -s built && test -s lib/deep/deep.txt"}))
    start_repository()
    add_submodules()
    shell("git checkout -qb feature")
    model.usual[None] = play
    fleet.hire()
    assert fleet.run("--max-steps", 1).status == 3
    shell("git checkout -q main")
    again = ("-r", *Session.ids(), "--no-sandbox")
    assert cli("run", "Be quick.", *again, "--check", "test -e code", "--max-steps", 1).status == 3
    done = cli("run", "Mind the comma.", *again, "--merge", "--temporal", temporal.address, "--queue", fleet.queue)
    assert "for 3 stages. The work is merged into feature" in done.out, done.err
    assert not (folder / "built").exists()
    shell("git checkout -q feature")
    check_played(provider, folder)
    assert "test -e code" in provider.work[-3].system
    log = Session(Session.ids()[0]).log
    said = [entry.user_texts[0] for entry in log.order if entry.type == "message" and entry.voice == "user"]
    assert said == [STAGED["task"], "Be quick.", "Mind the comma."]


def test_a_worker_keeps_work_that_cant_be_merged(fleet, model, folder, home):
    (folder / "spec.json").write_text(json.dumps({"task": "Make data.", "check": "test -e data/target/x"}))
    start_repository("echo data/ > .gitignore")
    model.moves[None], model.usual[None] = [bash("mkdir -p data/target; touch data/target/x new")], "Done."
    before = branches()
    fleet.hire()
    done = fleet.run("--merge", "--json")
    last = json.loads(done.out.splitlines()[-1])
    assert (done.status, last["type"]) == (1, "error") and "nothing was merged" in last["message"]
    assert branches() == before and list(home.glob("worktrees/*/data/target/x"))
