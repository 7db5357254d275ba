"""`handoff runs` and its commands, for local runs and durable ones alike."""

import json
import shlex
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from handoff.cli import invocation
from handoff.cli.folder_settings import DOTENV
from handoff.cli.run_display import RunDisplay, to, to_go_on
from handoff.cli.setting_files import read_dotenv
from handoff.cli.signals import until_signalled
from handoff.cli.terminal import columns, err, out
from handoff.dialects.parts import Json
from handoff.errors import InputError, Interruption
from handoff.extras import needing
from handoff.runs import control, wording
from handoff.runs.control import Keeper, KeeperError
from handoff.runs.listing import listed
from handoff.runs.process import ProcessKeeper
from handoff.runs.record import Ending, Job, Run
from handoff.session import secrets
from handoff.session.log import Log
from handoff.text import dollars

MOST_OF_A_QUOTED_MESSAGE = 200  # characters


class _Keepers:
    """Finds what keeps a run going. `address` is Temporal's, if it has moved since the run was started."""

    def __init__(self, address: str | None) -> None:
        self._address = address
        self._temporal = cache(_temporal)

    def of(self, job: Job) -> Keeper:
        if job.process:
            return ProcessKeeper(job.process)
        return self._temporal(self._address or job.address, job.namespace)


def _temporal(address: str, namespace: str) -> Keeper:
    with needing("temporal"):
        from handoff.integrations.temporal.keeper import TemporalKeeper

    return TemporalKeeper(invocation.secrets(), address, namespace)


def _found(name: str, address: str | None) -> tuple[Run, Keeper]:
    run = Run.latest(invocation.store(), name)
    return run, _Keepers(address).of(run.job)


def refuse_if_open(log: Log) -> None:
    """A durable run holds no lease while it waits for a worker, so the lease alone can't tell."""
    if run := Run.of(log):
        with suppress(KeeperError):  # a lease shuts its workers out anyway
            if until_signalled(partial(control.state_of, run, _Keepers(None).of(run.job))) in control.OPEN:
                raise control.still_running(log.id)


def listing(address: str | None, as_json: bool) -> None:
    store = invocation.store()
    warn = cache(lambda message: err(f"warning: {message}"))  # each only once
    rows = until_signalled(partial(listed, store, _Keepers(address).of, warn))
    if as_json:
        print(json.dumps(rows, indent=2))
    elif not rows:
        err(f"There are no runs in {store.place} yet.")
    else:
        out(columns([_cells(row) for row in rows]))


def _cells(row: Json) -> list[str]:
    cost = dollars(row["cost"]) if row["cost"] is not None else "cost unknown"
    standing = [row["stage"] or "-", f"generation {row['generation']}", wording.duration(row["seconds"]), cost]
    return [row["id"], row["state"], *standing, row["task"]]


def follow(name: str, address: str | None, as_json: bool, verbose: bool) -> None:
    (run, keeper), display = _found(name, address), RunDisplay(as_json, verbose)
    display.open()
    try:
        ending = until_signalled(partial(control.follow, run, keeper, display))
    except Interruption:
        raise left(run) from None
    assert ending
    if run.is_rewound:
        ending = Ending(status=1, message="The run has been rewound since, and has stopped there.")
    display.ended(run.log.id, ending, to_go_on(run.log.id))


def left(run: Run) -> Interruption:
    session = run.log.id
    return Interruption(f"The run {session} goes on. {to('follow', session)}  {to('cancel', session)}")


def send(name: str, text: str, address: str | None) -> None:
    if not text.strip():
        raise InputError("The message is empty. Say what the run is to know.")
    run, keeper = _found(name, address)
    session = run.log.id
    _learn_keys(run)
    state = until_signalled(partial(control.send, run, keeper, text.strip()))
    if state is None:
        words = run.log.secrets.mask(text) if len(text) <= MOST_OF_A_QUOTED_MESSAGE else "TEXT"
        raise InputError(
            f"The run {session} has finished, so the message wasn't sent. To give it more to do, in "
            f"{run.log.header.folder}: {invocation.command()} run -r {session} -- {shlex.quote(words)}"
        )
    if state in control.OPEN:
        out(f"The run {session} gets your message at its next step. {to('follow', session)}")
    else:
        out(f"The run {session} isn't working now, and gets your message when it is resumed. {to_go_on(session)}")


def hand_off(name: str, focus: str, address: str | None) -> None:
    run, keeper = _found(name, address)
    _learn_keys(run)
    until_signalled(partial(control.request_handoff, run, keeper, focus.strip() or None))
    out(f"The run {run.log.id} will hand off after its next tool calls. {to('follow', run.log.id)}")


def cancel(name: str, address: str | None) -> None:
    run, keeper = _found(name, address)
    until_signalled(partial(control.cancel, run, keeper))
    out(f"Cancelled the run {run.log.id}. {to_go_on(run.log.id)}")


def _learn_keys(run: Run) -> None:
    """Those in the run's own .env are masked in its log, and so have to be in what is posted to it."""
    variables = read_dotenv(Path(run.log.header.folder or "") / DOTENV)
    run.log.secrets.learn(*(value for name, value in variables.items() if name in secrets.VARIABLES))
