"""`handoff run --temporal`, `handoff worker` and `handoff runs`."""

import json
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from handoff.agent.runner import Runner
from handoff.agent.spec import file as spec_file
from handoff.cli import invocation, unattended
from handoff.cli.launch import Setup, settings_for
from handoff.cli.progress import Progress, print_warnings
from handoff.cli.signals import until_signalled
from handoff.cli.terminal import err, out
from handoff.dialects.parts import Json
from handoff.errors import HandoffError, InputError, Interruption, LimitError
from handoff.events import Event, PickedUpEvent
from handoff.extras import needing
from handoff.providers.endpoints import check_url, may_hold_secret
from handoff.reporter import Listener
from handoff.text import line

with needing("temporal"):
    from handoff.integrations.temporal import control, record
    from handoff.integrations.temporal.record import CANCELLED, Ending, Job, Run
    from handoff.integrations.temporal.service import OPEN, Service, ServiceError, still_running
    from handoff.integrations.temporal.workflow import Leg
    from handoff.session.postgres.store import PostgresStore

QUEUE = "handoff"
HEARTBEAT_SECONDS = 30
_ENDED = {0: "done", LimitError.status: "at a limit", CANCELLED.status: "cancelled"}


def start(task: str, flags: Mapping[str, Any], resume: str | None, as_json: bool) -> None:
    listener = _listener(as_json)
    resumed, request = unattended.read_arguments(task, flags, resume, listener)
    store, path = _store(), request.memory.spec_path
    setup = Setup.of(flags, resumed, listener, sandboxed=True)
    setup.check(store, listener)
    if url := setup.settings.base_url:
        check_url(url, store.secrets)
        if may_hold_secret(url, store.secrets):
            raise InputError(
                "The base URL may hold a secret, so it isn't stored for workers. Set the provider's *_BASE_URL there."
            )
    started: list[Run] = []

    async def begin() -> Ending | None:
        service = await Service.connect(invocation.secrets(), flags["temporal"])
        if resumed and await service.state(resumed.id) in OPEN:
            raise still_running(resumed.id)
        log, tree = unattended.move_in(resumed, request, bool(flags["merge"]), listener)
        job = Job(
            spec=request.memory.spec,
            message=request.message,
            path=str(path or ""),
            folder=str(tree.folder if tree else Path.cwd().resolve()),
            home=str(store.home) if tree else None,
            merge=bool(flags["merge"]),
            setup=setup.model_dump(mode="json"),
            resume=unattended.arguments_to_resume(task, log.id, {**flags, "temporal": service.address}),
            address=service.address,
            namespace=service.client.namespace,
            queue=flags["queue"] or QUEUE,
        )
        run = Run.begin(log, job, request.memory)
        await service.start(
            Leg(log.id, run.job.epoch, 1, log.last_id, flags["heartbeat"] or HEARTBEAT_SECONDS), job.queue
        )
        started.append(run)
        invocation.name_session(log.id)
        if as_json:
            out(json.dumps({"type": "started", "session": log.id}))
        elif flags["detach"]:
            out(log.id)
        if not as_json:
            err(
                f"Started the run {log.id}. " + (_to("follow", run) if flags["detach"] else "Ctrl-C leaves it running.")
            )
        return await control.follow(run, service, listener, until_begun=bool(flags["detach"]))

    try:
        ending = until_signalled(begin)
    except Interruption:
        if not started:
            raise
        raise _left(started[0]) from None
    if ending and (ending.status or not flags["detach"]):
        _end(started[0], ending, as_json, tells_errors=False)  # `main` does, for every error of `run`


def follow(name: str, address: str | None, as_json: bool) -> None:
    run = Run.latest(_store(), name)

    async def watch() -> Ending | None:
        return await control.follow(run, await _service(run, address), _listener(as_json))

    try:
        ending = until_signalled(watch)
    except Interruption:
        raise _left(run) from None
    assert ending
    _end(run, ending, as_json)


def hand_off(name: str, focus: str, address: str | None) -> None:
    run = Run.latest(_store(), name)

    async def request() -> None:
        await control.request_handoff(run, await _service(run, address), focus.strip() or None)

    until_signalled(request)
    out(f"The run {run.log.id} will hand off after its next tool calls. {_to('follow', run)}")


def cancel(name: str, address: str | None) -> None:
    run = Run.latest(_store(), name)

    async def stop() -> Ending | None:
        service = await _service(run, address)
        return await control.cancel(run, service) if service else run.get(Ending)

    ending = until_signalled(stop) or CANCELLED
    if ending != CANCELLED:
        raise InputError(f"The run {run.log.id} has ended already. {ending.message}")
    out(f"Cancelled the run {run.log.id}. {_to_go_on(run)}")


def listing(address: str | None, as_json: bool) -> None:
    store = _store()
    services: dict[tuple[str, str], Service | None] = {}

    async def state(session: str, job: Job) -> str:
        where = address or job.address, job.namespace
        try:
            if where not in services:
                services[where] = await Service.connect(invocation.secrets(), *where)
            return await service.state(session) if (service := services[where]) else "unknown"
        except ServiceError as error:
            services[where] = None
            err(f"warning: {error}")
            return "unknown"

    async def gather() -> list[Json]:
        return [
            {
                "id": session,
                "state": _ENDED.get(ending.status, "failed") if ending else await state(session, job),
                "status": ending.status if ending else None,
                "queue": job.queue,
                "task": line(job.spec.task, 70),
            }
            for session, (job, ending) in record.overview(store).items()
        ]

    rows = until_signalled(gather)
    if as_json:
        print(json.dumps(rows, indent=2))
    elif not rows:
        err(f"No run has been started with --temporal in {store.place}.")
    else:
        out("\n".join(f"{row['id']:<12}{row['state']:<12}{row['task']}" for row in rows))


def work(address: str | None, queue: str | None, slots: int) -> None:
    from handoff.integrations.temporal.worker import Worker  # the other commands need none of the SDK's worker

    store = _store()
    settings_for({}, None, print_warnings)  # for the keys in .env

    def build(setup: Json, listener: Listener, spec: spec_file.Spec) -> Runner:
        return Setup.model_validate(setup).agent(store, listener, unattended.consent, spec)

    worker = Worker(store, build, queue or QUEUE, slots, err)

    async def serve() -> None:
        await worker.serve(await Service.connect(invocation.secrets(), address))

    until_signalled(serve, worker.stop, worker.stop)
    worker.join()
    sys.stderr.flush()
    os._exit(0)  # a thread of Temporal's SDK that wakes while the interpreter ends can abort the process


def _store() -> PostgresStore:
    store = invocation.store()
    if not isinstance(store, PostgresStore):
        raise InputError("Runs on workers keep their sessions in Postgres. Give --store URL, or set HANDOFF_STORE.")
    return store


async def _service(run: Run, address: str | None) -> Service | None:
    """None for a run that has ended, of which the store knows all."""
    return (
        None
        if run.get(Ending)
        else await Service.connect(invocation.secrets(), address or run.job.address, run.job.namespace)
    )


def _listener(as_json: bool) -> Listener:
    shown, last = unattended.listener_for(as_json), ""

    def listen(event: Event) -> None:
        nonlocal last
        if (
            isinstance(event, PickedUpEvent)
            and isinstance(shown, Progress)
            and (event.worker != last or event.attempt > 1)
        ):
            last = event.worker
            shown.show(f"On the worker {event.worker}{f', attempt {event.attempt}' * (event.attempt > 1)}.", "dim")
        shown(event)

    return listen


def _end(run: Run, ending: Ending, as_json: bool, tells_errors: bool = True) -> None:
    if not ending.status:
        return unattended.say_finished(run.log.id, ending.message, as_json)
    if as_json and tells_errors:
        out(json.dumps({"type": "error", "session": run.log.id, "message": ending.message}))
    error = HandoffError(f"{ending.message} {_to_go_on(run)}")
    error.status = ending.status
    raise error


def _left(run: Run) -> Interruption:
    return Interruption(f"The run {run.log.id} goes on. {_to('follow', run)}  {_to('cancel', run)}")


def _to(verb: str, run: Run) -> str:
    return f"To {verb} it: {invocation.command()} runs {verb} {run.log.id}"


def _to_go_on(run: Run) -> str:
    return f"To go on: {invocation.command()} {run.job.resume}"
