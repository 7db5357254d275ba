"""Runs on workers, as a user starts and steers them."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import threading

import pytest

from handoff import Session
from tests.stage import Model, Provider, Say, prose
from tests.stage.durable import histories, write_spec
from tests.stage.repository import git
from tests.stage.sandbox import needs_bubblewrap
from tests.stage.servers import PASSWORD, free_port, sql, until


def locally(cli, model, *flags):
    with Provider(model) as provider:
        url = provider.base_url("chat")
        done = cli("run", "spec.json", "-m", "chat:gpt-5", "--base-url", url, "--budget", 6_000, "--no-sandbox", *flags)
    return done, provider.requests


def test_a_run_sends_what_a_local_one_sends_and_each_handoff_is_a_new_workflow_that_holds_no_text(
    fleet, script, cli, provider, folder, temporal, database
):
    script.steps = 20
    write_spec(folder, setup="echo once >> set-up")
    worker = fleet.hire()
    done = fleet.run("--json")
    events = [json.loads(line) for line in done.out.splitlines()]
    session = events[0]["session"]
    assert done.status == 0 and (folder / "set-up").read_text() == "once\n"
    assert cli("runs", "follow", session, "--json").out.splitlines() == done.out.splitlines()[1:]

    chain = histories(temporal.address, session)
    assert len(chain) == len(Session(session).handoffs) + 1 > 2
    held = b"".join(event.SerializeToString() for each in chain for event in each.events).decode(errors="replace")
    assert session in held
    assert not [
        text for text in ("with care", "double", "step-", "amber", worker.key, PASSWORD, str(folder)) if text in held
    ]
    assert worker.key not in str(sql(database, "SELECT line FROM handoff_posts"))

    for name in ("solution.py", "trace"):
        (folder / name).unlink()
    model = Model()
    model.usual[None] = script
    local, requests = locally(cli, model, "--json")
    assert [request.raw for request in provider.requests] == [request.raw for request in requests]
    kinds = [[json.loads(line)["type"] for line in each.out.splitlines()] for each in (done, local)]
    ours, theirs = ([kind for kind in each if kind not in ("started", "picked_up", "text")] for each in kinds)
    assert ours == theirs


@pytest.mark.parametrize(
    ("flags", "move", "status", "message"),
    [
        (("--max-steps", 11), None, 3, "limit of 11 steps"),
        (("--max-cost", 0.03), None, 3, "limit of $0.03"),
        ((), Say("", [("read", {"path": "filler"})]), 3, "only repeated"),
        ((), Say(prose(3_000)), 1, "Still failing: double"),
    ],
    ids=["steps", "cost", "no progress", "three turns"],
)
def test_limits_count_across_handoffs_as_in_a_local_run(
    fleet, script, model, cli, provider, flags, move, status, message
):
    script.steps, model.usual[None] = 100, move or script
    fleet.hire()
    done = fleet.run(*flags)
    assert done.status == status and message in done.err and Session(Session.ids()[0]).handoffs
    local, requests = locally(cli, model, *flags)
    # Where a handoff itself reaches the limit on cost, a local run still takes the step that it was made for.
    one_more = "--max-cost" in flags and provider.requests[-1].phase is not None
    assert (local.status, len(requests)) == (status, len(provider.requests) + one_more)


def test_a_handoff_is_asked_for_and_a_background_job_outlives_it(fleet, script, model, cli, provider, temporal):
    script.steps, asked = 1, threading.Event()
    job = Say("", [("bash", {"command": "sleep 600", "background": True})])
    model.moves[None] = [lambda request: asked.wait(120) and job, Say("", [("bash", {"job": 1})])]
    fleet.hire()
    session = fleet.start()
    assert cli("runs").out.split()[:2] == [session, "working"]
    assert cli("runs", "handoff", session, "the", "ferry").status == 0
    asked.set()
    assert "Handing off: as asked" in cli("runs", "follow", session).err
    assert len(provider.of("note")) == 1 and "the ferry" in provider.of("note")[0].text
    assert "running" in provider.work[2].results[0]
    assert b"ferry" not in b"".join(each.SerializeToString() for each in histories(temporal.address, session)[0].events)
    assert "has ended" in cli("runs", "handoff", session).err and "ended already" in cli("runs", "cancel", session).err


def test_a_run_is_left_with_ctrl_c_cancelled_and_resumed(fleet, script, cli, folder, temporal):
    script.at[2] = lambda request: "echo $$ > running; sleep 600"
    fleet.hire()
    session = fleet.start("--heartbeat", 8)
    command = int(until(lambda: (folder / "running").exists() and (folder / "running").read_text()))
    with subprocess.Popen(
        [sys.executable, "-m", "handoff", "runs", "follow", session], stderr=subprocess.PIPE, text=True
    ) as follower:
        assert "On the worker" in follower.stderr.readline()
        follower.send_signal(signal.SIGINT)
        assert follower.wait() == 130 and f"runs cancel {session}" in follower.stderr.read()
    assert "hasn't ended" in fleet.run("-r", session).err and "in use" in cli("sessions", "rm", session).err

    cancelled = cli("runs", "cancel", session)
    with pytest.raises(ProcessLookupError):
        os.kill(command, 0)
    assert histories(temporal.address, session)[-1].events[-1].HasField("workflow_execution_canceled_event_attributes")
    assert cli("runs", "follow", session).status == 130
    assert json.loads(cli("runs", "--json").out)[0]["state"] == "cancelled"
    assert cli(*shlex.split(cancelled.out.split("To go on: handoff")[1])).status == 0
    assert (folder / "trace").read_text().count("step-2\n") == 1 and cli("runs").out.split()[1] == "done"


def test_a_run_that_no_worker_picks_up_says_so_and_can_be_cancelled(fleet, cli, provider):
    done = fleet.run("--detach")
    session = done.out.strip()
    assert done.status == 0 and "No worker has picked up" in done.err and fleet.queue in done.err
    assert cli("runs").out.split()[:2] == [session, "waiting"]
    assert "hasn't ended" in cli("rewind", session, "--to", 1).err
    assert cli("runs", "cancel", session).out.startswith("Cancelled")
    assert cli("sessions", "rm", session).status == 0 and not cli("runs").out and not provider.requests


def test_a_waiting_run_that_is_resumed_locally_isnt_worked_on_twice(fleet, model, cli, provider):
    session = fleet.start()
    assert locally(cli, model, "-r", session)[0].status == 0
    worker = fleet.hire()
    until(lambda: "Another run has taken over" in worker.said())
    assert cli("runs", "follow", session).status == 0 and not provider.requests


def test_a_run_goes_back_to_workers_though_none_took_its_earlier_start(fleet, model, cli):
    session = fleet.start()
    assert locally(cli, model, "-r", session, "--max-steps", 1)[0].status == 3
    fleet.start("-r", session)
    fleet.hire()
    assert cli("runs", "follow", session).status == 0


def test_a_worker_that_lacks_the_key_the_folder_or_the_store_says_so(
    fleet, cli, folder, postgres, tmp_path, monkeypatch
):
    write_spec(tmp_path / "gone")
    monkeypatch.chdir(tmp_path / "gone")
    session = fleet.start()
    monkeypatch.chdir(folder)
    shutil.rmtree(tmp_path / "gone")
    keyless = fleet.hire(key="")
    assert "at the same path" in cli("runs", "follow", session).err
    done = fleet.run("-m", "openai:gpt-5")
    assert done.status == 2 and "Set OPENAI_API_KEY. That is on the worker" in done.err
    keyless.process.terminate()
    keyless.process.wait()
    fleet.hire("--store", postgres.new_store())
    assert "Give it the run's --store" in fleet.run().err


@needs_bubblewrap
def test_a_repository_is_worked_on_in_the_sandbox_and_merged(fleet, script, folder):
    git("init", "-qb", "main")
    git("add", ".")
    git("commit", "-qm", "Start")
    script.at[1] = lambda request: "touch ../outside; env"
    worker = fleet.hire()
    assert fleet.run("--sandbox", "--merge").out.endswith("The work is merged.\n")
    assert git("log", "--format=%s") == "Build it with care.\nStart\n" and (folder / "solution.py").exists()
    stored = Session(Session.ids()[0]).path.read_text()
    assert "Read-only file system" in stored and worker.key not in stored and "HANDOFF_STORE" not in stored


def test_a_run_that_makes_a_repository_stays_in_its_folder(fleet, folder):
    write_spec(folder, setup="git init -q")
    fleet.hire()
    assert fleet.run().out.endswith(f"The work is in {folder}.\n") and (folder / "solution.py").exists()


def test_a_worker_that_dies_just_after_merging_leaves_only_the_ending_to_the_next(
    fleet, folder, database, provider, cli
):
    git("init", "-qb", "main")
    git("add", ".")
    git("commit", "-qm", "Start")
    fleet.hire()
    assert fleet.run("--merge").status == 0
    session, requests = Session.ids()[0], len(provider.requests)
    sql(database, "DELETE FROM handoff_posts WHERE topic = '1 ending'")
    git("branch", f"handoff/{session}")
    fleet.retry(session)
    assert cli("runs", "follow", session).out.endswith("The work is merged.\n") and len(provider.requests) == requests
    assert git("log", "--format=%s") == "Build it with care.\nStart\n" and git("branch") == "* main\n"


def test_bad_input_gets_one_line_and_starts_nothing(fleet, cli, temporal):
    closed = f"127.0.0.1:{free_port()}"
    for flags, status, message in (
        (("--temporal", closed), 1, f"Temporal at {closed}: Connection refused"),
        (("--temporal", f"http://me:s3cret@{closed}"), 2, "HOST:PORT"),
        (("--store", "files"), 2, "Give --store"),
        (("--base-url", f"http://me:s3cret@{closed}"), 2, "may hold a secret"),
        (("--budget", 5), 2, "can't work"),
    ):
        done = fleet.run(*flags)
        assert (done.status, done.err.count("\n")) == (status, 1) and message in done.err and "s3cret" not in done.err
    assert f"Temporal at {closed}" in cli("worker", "--temporal", closed).err
    os.environ["TEMPORAL_NAMESPACE"] = "absent"
    assert "absent is not found" in cli("worker", "--temporal", temporal.address).err
    assert not Session.ids()


def test_the_new_words_and_flags_need_no_server_to_be_told_apart(cli):
    assert "Add --temporal" in cli("run", "Go.", "--check", "true", "--detach").err
    assert "Give --store" in cli("worker").err
    assert cli("-p", "runs", "-m", "nonsense").err == cli("-p", "anything", "-m", "nonsense").err
