"""A durable run is kept going by Temporal."""

import sys
from contextlib import suppress

from handoff.integrations.temporal.service import Service, ServiceError
from handoff.integrations.temporal.workflow import BEAT_SECONDS
from handoff.runs.control import LOOK_SECONDS, OPEN
from handoff.runs.record import CANCELLED, Ending, Run
from handoff.session.postgres.log import PostgresLog, Superseded
from handoff.session.secrets import Secrets


class TemporalKeeper:
    """It connects when it is first asked, since the store knows all of a run that has ended."""

    def __init__(self, secrets: Secrets, address: str, namespace: str | None) -> None:
        self._secrets = secrets
        self._where = address, namespace
        self._service: Service | ServiceError | None = None

    async def service(self) -> Service:
        """A failure to connect is kept too, or a listing would wait once for each run."""
        if self._service is None:
            try:
                self._service = await Service.connect(self._secrets, *self._where)
            except ServiceError as error:
                self._service = error
        if isinstance(self._service, ServiceError):
            raise self._service
        return self._service

    async def state(self, run: Run) -> str:
        return await (await self.service()).state(run.log.id)

    async def ending(self, run: Run, state: str) -> Ending:
        service, session = await self.service(), run.log.id
        if state == "cancelled":
            return CANCELLED
        if state == "unknown":
            return Ending(status=1, message=f"{service.name} knows of no run {session}, and the run hasn't finished.")
        why = await service.closed(session, LOOK_SECONDS) if state == "failed" else None
        return Ending(status=1, message=why or f"The run's workflow was {state} in Temporal.")

    async def released(self, run: Run) -> None:
        with suppress(ServiceError):
            await (await self.service()).closed(run.log.id, LOOK_SECONDS)

    async def cancel(self, run: Run) -> None:
        """From now on no attempt of the run can append."""
        service, session = await self.service(), run.log.id
        if (state := await service.state(session)) in OPEN:
            await service.cancel(session)
            if await service.closed(session, 2 * BEAT_SECONDS if state == "working" else LOOK_SECONDS) is None:
                await service.terminate(session)
        assert isinstance(run.log, PostgresLog)
        with suppress(Superseded), run.log.leased((run.job.epoch, sys.maxsize)):
            if not run.get(Ending):
                run.put(CANCELLED)
