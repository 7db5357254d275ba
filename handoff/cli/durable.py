"""`handoff run --temporal` and `handoff worker`."""

import os
import sys

from handoff.agent.runner import Runner
from handoff.agent.spec.file import Spec
from handoff.cli import invocation, runs
from handoff.cli.launch import Setup, consent_of_run, settings_for
from handoff.cli.progress import print_warnings
from handoff.cli.run_arguments import Asked
from handoff.cli.run_display import RunDisplay, to, to_go_on
from handoff.cli.run_worktree import move_in
from handoff.cli.signals import until_signalled
from handoff.cli.terminal import err, out
from handoff.dialects.parts import Json
from handoff.errors import InputError, Interruption
from handoff.extras import needing
from handoff.providers.endpoints import check_url, may_hold_secret
from handoff.reporter import Listener
from handoff.runs import control
from handoff.runs.record import Ending, Run

with needing("temporal"):
    from handoff.integrations.temporal.keeper import TemporalKeeper
    from handoff.integrations.temporal.service import Service
    from handoff.integrations.temporal.workflow import Leg
    from handoff.session.postgres.store import PostgresStore

QUEUE = "handoff"
HEARTBEAT_SECONDS = 30


def start(asked: Asked, display: RunDisplay) -> None:
    store, flags = _store(), asked.flags
    asked.setup.check(store, display)
    if url := asked.setup.settings.base_url:
        check_url(url, store.secrets)
        if may_hold_secret(url, store.secrets):
            raise InputError(
                "The base URL may hold a secret, so it isn't stored for workers. Set the provider's *_BASE_URL there."
            )
    keeper, started = TemporalKeeper(invocation.secrets(), flags["temporal"], None), []

    async def begin_and_follow() -> Ending | None:
        run = await _begin(asked, await keeper.service(), display)
        started.append(run)
        if flags["detach"] and not display.as_json:
            out(run.log.id)
        display.started(run.log.id, to("follow", run.log.id) if flags["detach"] else "Ctrl-C leaves it running.")
        return await control.follow(run, keeper, display, until_begun=flags["detach"])

    try:
        ending = until_signalled(begin_and_follow)
    except Interruption:
        if not started:
            raise
        raise runs.left(started[0]) from None
    if ending and (ending.status or not flags["detach"]):
        display.ended(started[0].log.id, ending, to_go_on(started[0].log.id))


async def _begin(asked: Asked, service: Service, display: RunDisplay) -> Run:
    flags, queue = asked.flags, asked.flags["queue"] or QUEUE
    if asked.resumed and await service.state(asked.resumed.id) in control.OPEN:
        if not (asked.earlier and asked.earlier.process):
            raise control.still_running(asked.resumed.id)
        await service.terminate(asked.resumed.id, "The run was resumed elsewhere, while this waited for a worker.")
    log, tree = move_in(asked.resumed, asked.request, bool(flags["merge"]), display)
    where = {"address": service.address, "namespace": service.client.namespace, "queue": queue}
    with log.leased():
        run = Run.begin(log, asked.job(tree, heartbeat=flags["heartbeat"], **where), asked.request.memory)
    await service.start(Leg(log.id, run.job.epoch, 1, log.last_id, flags["heartbeat"] or HEARTBEAT_SECONDS), queue)
    return run


def work(address: str | None, queue: str | None, slots: int) -> None:
    from handoff.integrations.temporal.worker import Worker  # to start a run needs none of the SDK's worker

    store = _store()
    settings_for({}, None, print_warnings)  # for the keys in .env

    def build(setup: Json, listener: Listener, spec: Spec) -> Runner:
        return Setup.model_validate(setup).agent(store, listener, consent_of_run, spec)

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
