"""Takes legs from a queue, and tells Temporal that it is alive while their attempts work."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta

from temporalio import activity, worker
from temporalio.exceptions import TemporalError

from handoff.errors import HandoffError
from handoff.events import PickedUpEvent
from handoff.integrations.temporal.attempt import Attempt, Builder
from handoff.integrations.temporal.service import Service, ServiceError
from handoff.integrations.temporal.workflow import ACTIVITY, BEAT_SECONDS, Leg, Outcome, Relay
from handoff.session.postgres.store import PostgresStore

GRACE_SECONDS = 20  # for the steps in hand, once the worker is told to stop
PATIENCE_SECONDS = 120  # for Postgres to come back; a result that can't be stored by then is lost
CHECK_SECONDS = 10


class Worker:
    def __init__(
        self, store: PostgresStore, build: Builder, queue: str, slots: int, say: Callable[[str], None]
    ) -> None:
        store.database.patience = PATIENCE_SECONDS
        self._store = store
        self._build = build
        self._queue = queue
        self._slots = slots
        self._say = say
        self._name = ""
        self._attempts: set[Attempt] = set()
        self._leaving = asyncio.Event()
        # A thread each, since git, Postgres and the sandbox's start all block, and heartbeats mustn't wait for them.
        self._threads = ThreadPoolExecutor(slots, "attempt")

    async def serve(self, service: Service) -> None:
        self._name = service.client.identity
        polling = worker.Worker(
            service.client,
            task_queue=self._queue,
            workflows=[Relay],
            activities=[self._work],
            workflow_runner=worker.UnsandboxedWorkflowRunner(),
            max_cached_workflows=0,  # a history is a few events long, and a cached one would wait for its dead worker
            max_concurrent_activities=self._slots,
            # Each open poll of a frozen worker can swallow an attempt, for as long as the heartbeat's timeout.
            activity_task_poller_behavior=worker.PollerBehaviorSimpleMaximum(1),
            max_heartbeat_throttle_interval=timedelta(seconds=BEAT_SECONDS),
            graceful_shutdown_timeout=timedelta(seconds=GRACE_SECONDS),
        )
        try:
            async with polling:
                self._say(
                    f"Worker {self._name} is on the queue {self._queue} of {service.name}, with {self._store.place}."
                )
                await self._until_leaving(service)
        except RuntimeError as error:
            raise HandoffError(
                f"{service.name} stopped this worker: {error}. Check its namespace and its key."
            ) from None
        finally:
            self._threads.shutdown(wait=False)

    def join(self) -> None:
        """Wait for the attempts that are still ending."""
        self._threads.shutdown()

    async def _until_leaving(self, service: Service) -> None:
        """The SDK polls on through an outage, and says nothing of it."""
        down = False
        while not self._leaving.is_set():
            try:
                await service.check()
                if down:
                    self._say(f"{service.name} is back.")
                down = False
            except ServiceError as error:
                if not down:
                    self._say(f"warning: {error} This worker goes on trying.")
                down = True
            with suppress(TimeoutError):
                await asyncio.wait_for(self._leaving.wait(), CHECK_SECONDS)

    def stop(self) -> None:
        """The first call lets each run finish its step. The second doesn't wait."""
        again = self._leaving.is_set()
        self._leaving.set()
        for attempt in self._attempts:
            attempt.leaving, attempt.stopping = True, attempt.stopping or again
        if self._attempts and not again:
            self._say(
                f"Stopping once the steps in hand are done, or in {GRACE_SECONDS} seconds. Ask again to stop now."
            )

    @activity.defn(name=ACTIVITY)
    async def _work(self, leg: Leg) -> Outcome:
        def say(text: str) -> None:
            self._say(f"{leg.session}: {text}")

        number = activity.info().attempt
        attempt = Attempt(self._store, self._build, leg, PickedUpEvent(worker=self._name, attempt=number), say)
        attempt.leaving = self._leaving.is_set()
        say(f"leg {leg.number}, attempt {number}")
        self._attempts.add(attempt)
        working = asyncio.get_running_loop().run_in_executor(self._threads, attempt.run)
        confirming = asyncio.create_task(_confirm(attempt, leg.heartbeat))
        while not working.done():
            try:
                attempt.beat()
                activity.heartbeat(attempt.entry)
                await asyncio.wait([working], timeout=0.25)
            except asyncio.CancelledError:
                why = activity.cancellation_details() or activity.ActivityCancellationDetails()
                attempt.cancelled = why.cancel_requested
                attempt.disowned = attempt.disowned or why.not_found or why.timed_out
                attempt.stopping = True
        confirming.cancel()
        self._attempts.discard(attempt)
        outcome = working.result()
        if outcome.status is not None:
            say(f"ended with status {outcome.status}")
        return outcome


async def _confirm(attempt: Attempt, timeout: int) -> None:
    """The SDK's interval takes up most of a short timeout, so under one we also send heartbeats straight away."""
    handle = activity.client().get_async_activity_handle(task_token=activity.info().task_token)
    while timeout < 3 * BEAT_SECONDS and not attempt.disowned:
        await asyncio.sleep(timeout / 4)
        sent = time.monotonic()
        with suppress(TemporalError):  # the SDK's own heartbeats bring word of a cancellation
            await handle.heartbeat(attempt.entry, rpc_timeout=timedelta(seconds=timeout / 4))
            attempt.beat(confirmed=sent)
