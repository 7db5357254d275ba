"""`handoff runs`, `follow`, `handoff` and `cancel` do the same for a run here and for one on a worker."""

import json
import os
import signal

import pytest

from handoff import Session
from tests.stage.repository import bash, command_to_go_on
from tests.stage.running import PLACES, Gate
from tests.stage.servers import until
from tests.stage.staged import STAGED, check_played, play

PASSES = ("--check", "true")
everywhere = pytest.mark.parametrize("place", PLACES, indirect=True)
here = pytest.mark.parametrize("place", PLACES[:2], indirect=True)


@everywhere
def test_a_run_is_listed_with_where_it_stands_and_followed_to_its_end(
    place, spec, model, cli, listed, provider, folder
):
    model.moves[None], model.usual[None] = [play, play, gate := Gate(play)], play
    session = place.start(spec(STAGED))
    with gate:
        row = listed()
        assert (row["id"], row["state"], row["stage"], row["generation"]) == (session, "working", "build", 2)
        assert row["cost"] > 0 and row["seconds"] > 0
        assert cli("runs").out.split()[:5] == [session, "working", "build", "generation", "2"]
        assert "hasn't ended" in cli("run", "-r", session).err
    followed = cli("runs", "follow", session[:6])
    assert followed.status == 0 and followed.last.startswith("Every check passed, for 3 stages.")
    assert "> write built" in followed.err and "The stage review is over." in followed.out
    check_played(provider, folder)
    ended = listed()
    assert (ended["state"], ended["status"], ended["stage"], ended["generation"]) == ("done", 0, "review", 5)
    last = json.loads(cli("runs", "follow", session, "--json").last)
    assert last["type"] == "finished" and last["report"]["cost"] == ended["cost"] > row["cost"]


def test_a_run_hands_off_once_when_it_is_asked(place, model, cli, provider):
    model.moves[None] = [gate := Gate(bash("true")), bash("echo more")]
    session = place.start("Go.", *PASSES)
    with gate:
        assert cli("runs", "handoff", session, "the ferry").status == 0
    assert "1 handoff: 1 as you asked." in cli("runs", "follow", session).out
    (note,) = provider.of("note")
    assert "the ferry" in note.text and "has ended" in cli("runs", "handoff", session).err


@everywhere
def test_a_run_is_cancelled_with_its_command_and_resumed_by_its_id(place, model, cli, listed, folder):
    model.moves[None] = [bash("echo $$ > running; sleep 600")]
    session = place.start("Go.", *PASSES)
    command = int(until(lambda: (folder / "running").exists() and (folder / "running").read_text()))
    cancelled = cli("runs", "cancel", session)
    with pytest.raises(ProcessLookupError):
        os.kill(command, 0)
    assert listed()["state"] == "cancelled" and cli("runs", "follow", session).status == 130
    assert command_to_go_on(cancelled.out) == ["run", "-r", session]
    resumed = cli("run", "-r", session)
    assert resumed.status == 0 and listed()["state"] == "done"
    assert ("On the worker" in resumed.err) == (listed()["queue"] is not None) == (not hasattr(place, "process"))
    assert "ended already" in cli("runs", "cancel", session).err


@here
@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT])
def test_a_run_whose_process_has_ended_shows_as_stopped(place, model, cli, listed, how):
    model.moves[None] = [bash("true"), gate := Gate("Late.")]
    session = place.start("Go.", *PASSES)
    with gate:
        place.process.send_signal(how)
        place.process.wait()
    until(lambda: listed()["state"] == "stopped")
    assert listed()["seconds"] == listed()["seconds"]
    cli("runs", "send", session, "Later.")
    followed = cli("runs", "follow", session)
    assert "when you resume it:\n    Later.\n" in followed.out
    assert followed.status in (1, 130) and command_to_go_on(followed.err) == ["run", "-r", session]
    assert "has ended" in cli("runs", "handoff", session).err
    assert cli("run", "-r", session).status == 0 and listed()["state"] == "done"


def test_the_id_comes_before_any_warning(cli, reach, folder):
    (folder / ".mcp.json").write_text("{}")
    lines = cli("run", "Go.", *PASSES, *reach).err.splitlines()
    assert lines[0].startswith(f"Started the run {Session.ids()[0]}.") and lines[1].startswith("warning: ")
    events = [json.loads(line) for line in cli("run", "Go.", *PASSES, *reach, "--json").out.splitlines()]
    assert events[0] == {"type": "started", "session": Session.ids()[0]} and events[1]["type"] == "warning"


@pytest.mark.usefixtures("each_store")
def test_an_unknown_id_and_another_kind_of_session_are_told_apart(cli):
    assert "no runs" in cli("runs").err and cli("runs", "--json").out == "[]\n"
    assert cli.p("Hello.").status == 0 and not cli("runs").out
    for command, *more in (["follow"], ["send", "Hi."], ["handoff"], ["cancel"]):
        unknown, other = cli("runs", command, "nothing", *more), cli("runs", command, *Session.ids(), *more)
        assert unknown.status == other.status == 2
        assert "There is no session 'nothing'" in unknown.err and "isn't a run" in other.err


def test_a_torn_line_loses_no_other_and_a_damaged_record_hides_no_other_run(cli, reach, model, provider):
    model.moves[None] = [bash("true")]
    assert cli("run", "Go.", *PASSES, *reach, "--max-steps", 1).status == 3
    (first,) = Session.ids()
    posts = Session(first).log.folder / "posts"
    (posts / "messages.jsonl").write_text('{"id": "torn", "te')
    assert cli("runs", "send", first, "Mind the gap.").status == 0
    assert cli("run", "-r", first).status == 0 and "Mind the gap." in provider.work[-1].text
    assert cli("run", "Again.", *PASSES, *reach).status == 0
    (posts / "job.jsonl").write_text('{"spec": 7}\n')
    shown = cli("runs")
    assert f"{first} is damaged" in shown.err and shown.out.endswith("Again.\n") and first not in shown.out


@pytest.mark.parametrize("place", ["files"], indirect=True)
def test_two_requests_make_one_handoff_and_one_that_comes_too_late_is_reported(place, model, cli, provider):
    model.moves[None] = [first := Gate(bash("true")), last := Gate("Done.")]
    session = place.start("Go.", *PASSES)
    with first:
        cli("runs", "handoff", session, "the ferry")
        cli("runs", "handoff", session, "the gap")
    with last:
        cli("runs", "handoff", session)
    assert "The one that you asked for wasn't made" in cli("runs", "follow", session).out
    (note,) = provider.of("note")
    assert "the ferry" in note.text and "the gap" in note.text
