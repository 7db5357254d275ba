"""`handoff run`."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from handoff import rows
from handoff.agent.runner import Runner
from handoff.agent.spec.worktree import Worktree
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
from handoff.session.trees.of_runs import worktree_of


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
    had_worktree = asked.resumed is not None and worktree_of(store.home, asked.resumed.id).exists()
    log, tree = move_in(asked.resumed, request, bool(asked.flags["merge"]), display)
    with this_process(log) as process:
        waiting = waiting_for(log)
        started = Run.begin(log, asked.job(tree, process=process), request.memory)
        outbox = Outbox(started)
        display.started(log.id, to("follow", log.id))
        ending = _work(started, Work(started, request, tree, outbox), agent, outbox, asked)
        is_untouched = log.last_id == started.job.after and not ending.cancelled and waiting_for(log) == waiting
        advice = to_go_on(log.id) + flag_to_go_on(asked.flags["record"])
        if is_untouched and asked.earlier and ending.status == InputError.status:
            started.withdraw(asked.earlier)  # or the flag that was refused would be given again at each resume
            _remove(None if had_worktree else tree)
            ending, advice = ending.model_copy(update={"report": None}), "The run is as it was."
    if is_untouched and asked.resumed is None:
        _remove(tree)
        rows.delete(store, [log.id])
        display.ended("", ending, "The run never began, so nothing of it is kept.")
    else:
        display.ended(log.id, ending, advice)


def _remove(tree: Worktree | None) -> None:
    """Removes a worktree that this start has made, unless its branch holds work."""
    with suppress(HandoffError):
        if tree and tree.git.commit_of("HEAD") == tree.start.commit:
            tree.remove()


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
