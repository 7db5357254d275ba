"""`handoff run --record`, and recordings that don't end well."""

import json
import os
import signal

import pytest

from handoff import HandoffError, Session
from handoff.testing import replay
from tests.stage import NOTE, Fail, Provider, Say
from tests.stage.model import reading
from tests.stage.replaying import replayed
from tests.stage.repository import command_to_go_on, start_repository
from tests.stage.specs import SPEC, write
from tests.stage.staged import STAGED, play

PASSES = ("--check", "true")


@pytest.fixture
def tape(tmp_path):
    return tmp_path / "run.yaml"


@pytest.fixture
def reach(provider):
    return ["-m", "chat:gpt-5", "--base-url", provider.base_url("chat")]


@pytest.fixture
def run(cli, reach, tape):
    return lambda *more: cli("run", *reach, "--no-sandbox", "--record", tape, *more)


def ctrl_c(request):
    os.kill(os.getpid(), signal.SIGINT)
    return Say(NOTE, delay=60)


def test_stages_in_a_repository_replay_without_it(run, model, provider, tape, tmp_path, cli):
    start_repository()
    model.usual[None] = play
    (tmp_path / "spec.json").write_text(json.dumps(STAGED | {"setup": f"echo once >> {tmp_path}/set-up"}))
    assert run(tmp_path / "spec.json").status == 0
    sent, set_up = len(provider.requests), (tmp_path / "set-up").read_text()
    again = replayed(tape)
    assert [event.agent for event in again.handoffs] == ["build", "review", "build", "review"]
    assert ("review", False) in again.checked and again.checked[-1] == ("clean checkout", True)
    assert (again.text, again.typed, again.ending) == ("The stage review is over.", [STAGED["task"]], None)
    shown = cli("replay", tape).out
    assert "user: Add a greeting." in shown and "It lacks a comma." in shown and "Every request matched" in shown
    assert (len(provider.requests), (tmp_path / "set-up").read_text()) == (sent, set_up)


def test_a_spec_whose_item_fails_replays_with_its_handoff_to_the_same_end(run, model, folder, tape):
    (folder / "spec.yaml").write_text(SPEC)
    model.moves[None] = [*write("def double(x): return 2 * x"), *reading(folder, 10)]
    done = run("spec.yaml", "--budget", 8_000)
    again = replayed(tape)
    assert done.status == 1 and again.ending in done.err
    assert again.handoffs and ("add", False) in again.checked
    assert "in hand" in replay(tape).notes[0]


@pytest.mark.parametrize(
    "template",
    [
        "{% macro failed(failures) %}Try harder.{% endmacro %}",
        "{% macro task(check) %}Try harder.{% endmacro %}",
        "{% macro command_failed(command, code, output) %}Try harder.{% endmacro %}",
    ],
)
def test_a_changed_template_of_a_run_is_reported(run, model, tape, folder, template):
    model.moves[None] = ["Soon.", *write("x", "made")]
    assert run("Make it.", "--check", "test -e made").status == 0
    (folder / "spec.j2").write_text(template)
    with pytest.raises(HandoffError, match=r"(?s)your template spec\.j2.*Try harder"):
        replay(tape, prompts=folder)
    assert "Try harder." in replay(tape, prompts=folder, match="loose").differences[0]


@pytest.mark.parametrize("limit", [("--max-steps", 3), ("--max-cost", 0.002)])
def test_a_run_that_reached_a_limit_is_resumed_into_the_same_cassette(run, cli, model, folder, tape, limit):
    start_repository()
    model.moves[None] = [Say("", [("bash", {"command": f"touch new{number}"})]) for number in range(6)]
    model.moves[None] += [Say("", [("bash", {"command": f"seq {number} 900"})]) for number in range(10)]
    stopped = run("Count.", *PASSES, "--budget", 8_000, *limit)
    assert stopped.status == 3 and "reached its limit" in replayed(tape).ending
    assert command_to_go_on(stopped.err)[-2:] == ["--record", str(tape)]
    assert run("Count in full.", "-r", Session.ids()[0]).status == 0
    again = replayed(tape)
    assert (again.typed, again.ending) == (["Count.", "Count in full."], None) and again.handoffs


def test_a_run_whose_time_ran_out_in_a_command_replays_to_there(run, model, tape):
    model.moves[None] = [Say("", [("bash", {"command": "sleep 60"})])]
    assert run("Wait.", *PASSES, "--max-time", 2).status == 3
    assert replayed(tape).ending == "The run reached its limit of 2 seconds."


def test_a_run_whose_setup_failed_is_saved_with_no_request(run, cli, folder, tape):
    (folder / "spec.json").write_text(json.dumps({"task": "Go.", "setup": "false", "check": "true"}))
    assert run("spec.json").status == 1
    done = cli("replay", tape)
    assert done.status == 0 and "ended: The spec's setup failed." in done.out


@pytest.mark.parametrize("phase", [None, "note", "ask", "answer"])
def test_ctrl_c_in_any_request_is_saved_and_the_resume_is_added(run, model, folder, tape, phase):
    model.moves[None] = reading(folder, 10)
    model.moves[phase][:0] = [Fail(500), ctrl_c]
    assert run("Read.", *PASSES, "--budget", 8_000).status == 130
    stopped = replayed(tape)
    assert (stopped.ending, stopped.handoffs) == ("Interrupted.", [])
    assert run("Read.", "-r", Session.ids()[0]).status == 0
    assert len(replayed(tape).handoffs) == 1


def test_a_handoff_that_a_limit_kept_from_starting_isnt_taken_for_the_next_runs(cli, model, folder, tape):
    model.moves[None] = reading(folder, 10)
    model.moves["note"] = [ctrl_c]
    flags = ["--budget", 8_000, "--policy", "budget", "--max-steps", 1, "--record", tape]
    status = cli.p("Read.", *flags).status
    while status == 3:
        status = cli.p("-c", *flags).status
    assert status == 130 and replayed(tape).ending == "Interrupted."


def test_a_refused_request_ends_the_replay_as_it_ended_the_recording(cli, model, tape):
    model.moves[None] = [Fail(401)]
    assert cli.p("Hello.", "--record", tape).status == 1
    assert "401" in replayed(tape).ending
    lines = [json.loads(line) for line in cli("replay", tape, "--json").out.splitlines()]
    assert [line["kind"] for line in lines if line["type"] == "remark"] == ["user", "ended"]


def test_a_server_that_cant_be_reached_does_too(cli, model, tape):
    with Provider(model) as gone:
        pass
    done = cli("-p", "Hello.", "-m", "chat:gpt-5", "--base-url", gone.base_url("chat"), "--record", tape)
    assert done.status == 1 and replayed(tape).ending in done.err


@pytest.mark.parametrize(
    ("name", "message"),
    [("notes.txt", "isn't a handoff cassette"), ("notes.txt/run.yaml", "Not a directory"), (".", "regular file")],
)
def test_a_path_that_cant_take_a_cassette_is_refused_before_any_work(cli, reach, provider, folder, home, name, message):
    start_repository("echo Mine. > notes.txt")
    for command in (["run", "Go.", *PASSES, "--no-sandbox"], ["-p", "Go."], ["Go."]):
        done = cli(*command, *reach, "--record", name)
        assert done.status == 2 and message in done.err
    assert not provider.requests and not (home / "worktrees").exists()
    assert (folder / "notes.txt").read_text() == "Mine.\n"


def test_a_run_on_workers_cant_be_recorded(run, tape):
    done = run("Go.", *PASSES, "--temporal", "127.0.0.1:1")
    assert done.status == 2 and "--record is for a run on this machine" in done.err and not tape.exists()


def test_a_damaged_action_is_named(cli, tape):
    cli.p("Hello.", "--record", tape)
    tape.write_text(tape.read_text().replace("do: turn", "do: dance"))
    done = cli("replay", tape)
    assert done.status == 2 and "actions.0.do is missing or wrong" in done.err
