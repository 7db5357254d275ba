"""`handoff run`."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from handoff import rows
from handoff.agent.runner import Runner
from handoff.cli import invocation, run_arguments
from handoff.cli.launch import consent_of_run
from handoff.cli.recording import check_cassette, flag_to_go_on, recording
from handoff.cli.run_arguments import Asked
from handoff.cli.run_display import RunDisplay, to, to_go_on
from handoff.cli.run_worktree import move_in
from handoff.cli.signals import until_signalled
from handoff.errors import HandoffError, InputError
from handoff.events import Event
from handoff.runs.events import Outbox
from handoff.runs.process import this_process
from handoff.runs.record import CancelRequest, Ending, Run, cancellation
from handoff.runs.report import waiting_for
from handoff.runs.work import Stops, Work
from handoff.session.log import InUse, StoreError


def run(task: str | None, flags: Mapping[str, Any]) -> None:
    display = RunDisplay(flags["as_json"], flags["verbose"])
    try:
        asked = run_arguments.read(task, flags["resume"], flags, display)
        flags = asked.flags
        if flags["temporal"] is None:
            if flags["detach"] or flags["queue"] or flags["heartbeat"]:
                raise InputError("--detach, --queue and --heartbeat are for a run on workers. Add --temporal ADDRESS.")
            _run_here(asked, display)
        elif flags["record"]:
            raise InputError("--record is for a run on this machine, and --temporal runs it on workers. Leave one out.")
        else:
            from handoff.cli import durable

            durable.start(asked, display)
    except InUse:  # its own advice is to fork, which a run can't
        raise HandoffError(
            "The run is in use by another process. `handoff runs` shows whether it is working."
        ) from None
    finally:
        display.open()


def _run_here(asked: Asked, display: RunDisplay) -> None:
    store, request, outbox = invocation.store(), asked.request, None

    def listener(event: Event) -> None:
        if outbox:
            outbox(event)
        display(event)

    agent = asked.setup.agent(store, listener, consent_of_run, request.memory.spec)
    check_cassette(asked.flags["record"])
    log, tree = move_in(asked.resumed, request, bool(asked.flags["merge"]), display)
    with this_process(log) as process:
        started = Run.begin(log, asked.job(tree, process=process), request.memory)
        outbox = Outbox(started)
        display.started(log.id, to("follow", log.id))
        ending = _work(started, Work(started, request, tree, outbox), agent, outbox, asked)
    if asked.resumed or log.order or ending.cancelled or waiting_for(log):
        display.ended(log.id, ending, to_go_on(log.id) + flag_to_go_on(asked.flags["record"]))
        return
    with suppress(HandoffError):
        if tree:
            tree.remove()
        rows.delete(store, [log.id])
    display.ended("", ending, "The run never began, so nothing of it is kept.")


def _work(started: Run, work: Work, agent: Runner, outbox: Outbox, asked: Asked) -> Ending:
    stops, ending = Stops(at_once=lambda: started.get(CancelRequest) is not None), None
    try:
        with recording(asked.flags["record"], lambda: started.log):
            verdict = until_signalled(lambda: work.until_verdict(agent, stops))
            if verdict is None:
                raise cancellation()
            ending = work.deliver(verdict)
    except HandoffError as error:
        if ending:  # only the cassette has failed
            error.add_note(ending.message)
            raise
        ending = work.ended_by(error)
    finally:
        with suppress(StoreError):  # the run then shows as stopped
            outbox.flush()
            if ending:
                started.put(ending)
    return ending
