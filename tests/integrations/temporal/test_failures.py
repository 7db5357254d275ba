"""Workers and servers are killed, frozen and stopped under runs. Both servers are real, and the model is a script."""

import json
import os
import re
import signal
import threading

import pytest

from handoff import Session
from handoff.session.entries import Handoff, Message
from tests.stage import ANSWER, Fail
from tests.stage.durable import histories, key_of, write_spec
from tests.stage.servers import Postgres, until

SOON = ("--heartbeat", 8)
UNTIL_ORPHANED = "touch running; while kill -0 $PPID; do sleep 0.1; done"


def check_whole(session, folder, steps=12):
    """One unbroken chain, with each step once, in the log and on the disk. Returns the steps that were cut off."""
    log = Session(session).log
    assert [entry.id for entry in log.order] == list(range(1, len(log.order) + 1)) and not log.damage
    messages = [entry for entry in log.order if type(entry) is Message]
    assert messages == [entry for entry in log.path(log.head) if type(entry) is Message]
    parts = [part for entry in messages for part in entry.parts]
    assert [part.kind for part in parts] == ["user", "user", *["call", "result"] * (steps + 1), "reply"], [
        part.text[:80] for part in parts[:4]
    ]
    numbers = [int(re.search(r"step-(\d+)", part.text)[1]) for part in parts if part.kind == "call"]
    assert numbers == list(range(1, steps + 2))
    results = [part.text for part in parts if part.kind == "result"]
    cut_off = [number for number, text in zip(numbers, results, strict=True) if "was interrupted" in text]
    ran = [int(number) for number in re.findall(r"\d+", (folder / "trace").read_text())]
    assert ran == sorted(set(ran)) and set(numbers[:-1]) - set(cut_off) <= set(ran)
    return cut_off


def test_twenty_runs_finish_though_a_worker_is_killed_in_the_middle_of_a_handoff(
    fleet, script, model, provider, cli, tmp_path, monkeypatch
):
    doomed, survivor = (fleet.hire("--slots", 10, name=name) for name in "ab")
    everyone, first, chosen, killed_in = threading.Event(), threading.Lock(), [], []

    def run_of(request):
        return int(re.search(r"Task (\d+)", request.text)[1])

    def hang_one(request):
        if key_of(request) == doomed.key and first.acquire(blocking=False):
            chosen.append(run_of(request))
            return UNTIL_ORPHANED
        return None

    def answer(request):
        if key_of(request) == doomed.key:
            until((tmp_path / f"run{chosen[0]}" / "running").exists)
            killed_in.append(run_of(request))
            doomed.process.kill()
        return ANSWER

    script.at = {1: lambda request: everyone.wait(120) and None, 2: hang_one}
    model.usual["answer"] = answer
    sessions = []
    for number in range(20):
        write_spec(tmp_path / f"run{number}", f"Task {number}.")
        monkeypatch.chdir(tmp_path / f"run{number}")
        sessions.append(fleet.start(*SOON))
    until(lambda: len(provider.work) >= 20)
    assert {key_of(request) for request in provider.work} == {doomed.key, survivor.key}
    everyone.set()

    assert [cli("runs", "follow", session).status for session in sessions] == [0] * 20
    assert doomed.process.wait() == -signal.SIGKILL
    cut_off = [check_whole(session, tmp_path / f"run{number}") for number, session in enumerate(sessions)]
    assert cut_off[chosen[0]] == [2] and "step-2\n" in (tmp_path / f"run{chosen[0]}" / "trace").read_text()
    told = next(each for each in provider.work if key_of(each) == survivor.key and run_of(each) == chosen[0])
    assert "was interrupted" in told.results[-1]
    for session in sessions:
        handoffs = [entry for entry in Session(session).log.order if type(entry) is Handoff]
        assert handoffs and [entry.generation for entry in handoffs] == list(range(2, len(handoffs) + 2))
    # The handoff that was cut off left its note in the log, counted for nothing, and was made again.
    log = Session(sessions[killed_in[0]]).log
    notes = [entry for entry in log.order if getattr(entry, "phase", "") == "note"]
    assert notes[0].parent == notes[1].parent and len(notes) == len(log.handoffs(log.head)) + 1


def test_a_worker_that_is_killed_before_the_first_reply_leaves_nothing_to_be_said_twice(fleet, script, cli, folder):
    doomed = fleet.hire()
    script.at[1] = lambda request: doomed.process.kill() if key_of(request) == doomed.key else None
    session = fleet.start("--heartbeat", 4)
    doomed.process.wait()
    fleet.hire(name="b")
    assert cli("runs", "follow", session).status == 0
    assert check_whole(session, folder) == []


@pytest.mark.parametrize("replaced", [True, False], ids=["by another worker", "by nobody yet"])
def test_a_worker_that_thaws_past_its_heartbeat_adds_nothing(fleet, script, cli, folder, temporal, replaced):
    frozen, asked, go_on = fleet.hire(), [], threading.Event()

    def freeze(request):
        asked.append(request)
        if len(asked) > 1:
            return go_on.wait(120) and None
        frozen.process.send_signal(signal.SIGSTOP)
        return "touch stale"

    script.at[3] = freeze
    session = fleet.start(*SOON)
    until(lambda: asked)
    before = Session(session).path.read_bytes()
    if replaced:
        fleet.hire(name="b")
        until(lambda: len(asked) > 1)
    else:
        described = ("workflow", "describe", "-w", f"handoff-{session}", "-o", "json")
        until(lambda: json.loads(temporal.tool(*described).stdout)["pendingActivities"][0]["attempt"] > 1)
    frozen.process.send_signal(signal.SIGCONT)
    until(lambda: "taken over" in frozen.said())
    assert Session(session).path.read_bytes() == before
    go_on.set()
    assert cli("runs", "follow", session).status == 0
    assert check_whole(session, folder) == [] and not (folder / "stale").exists()


def test_a_crash_of_postgres_in_the_middle_of_a_run_loses_nothing(fleet, script, model, cli, folder):
    with Postgres() as own:
        os.environ["HANDOFF_STORE"] = own.url()
        worker = fleet.hire()
        # Once with a command's result to be stored, and once with an answer of an interview.
        script.at[2] = lambda request: "touch running; until test -e down; do sleep 0.05; done; echo kept-$((6 * 7))"
        model.moves["answer"] = [lambda request: own.crash() or ANSWER]
        session = fleet.start()
        until((folder / "running").exists)
        own.crash()
        (folder / "down").touch()
        for count in (1, 2):
            until(lambda count=count: worker.said().count("Lost the connection") == count)
            own.start()
        assert cli("runs", "follow", session).status == 0
        assert check_whole(session, folder) == [] and "kept-42" in Session(session).path.read_text()
        assert "attempt 2" not in worker.said()


def test_a_run_outlasts_a_restart_of_temporal(fleet, script, cli, folder, temporal):
    script.at[2] = lambda request: "touch running; until test -e go; do sleep 0.05; done"
    worker = fleet.hire()
    session = fleet.start("--heartbeat", 60)
    until((folder / "running").exists)
    temporal.stop(signal.SIGKILL)
    try:
        until(lambda: "This worker goes on trying" in worker.said())
    finally:
        temporal.start()
    (folder / "go").touch()
    assert cli("runs", "follow", session).status == 0
    assert check_whole(session, folder) == []


def test_a_worker_that_is_told_to_stop_finishes_its_step_unless_it_is_told_twice(fleet, script, cli, folder):
    script.at[2] = lambda request: "touch running; until test -e go; do sleep 0.05; done"
    script.at[3] = lambda request: UNTIL_ORPHANED
    session = fleet.start()
    for name in "ab":
        worker = fleet.hire(name=name)
        until((folder / "running").exists)
        (folder / "running").unlink()
        worker.process.terminate()
        until(lambda worker=worker: "Stopping" in worker.said())
        if name == "a":
            (folder / "go").touch()
        else:
            worker.process.terminate()
        assert worker.process.wait() == 0, worker.said()
    fleet.hire(name="c")
    assert cli("runs", "follow", session).status == 0
    assert check_whole(session, folder) == [3]


def test_a_providers_outage_is_waited_out_and_its_refusal_ends_the_run(fleet, script, model, folder, temporal):
    fleet.hire()
    model.moves[None] = [script, *[Fail(503, {"error": {"message": "private words"}})] * 6, script]
    model.moves[None] += [Fail(400, {"error": {"message": "private refusal"}})]
    done = fleet.run()
    assert done.status == 1 and "will be tried again" in done.err and "private refusal" in done.err
    session = Session.ids()[0]
    assert not any(
        b"private" in event.SerializeToString()
        for each in histories(temporal.address, session)
        for event in each.events
    )
    assert fleet.run("-r", session).status == 0
    assert (folder / "trace").read_text().split() == [f"step-{n}" for n in range(1, 13)]
