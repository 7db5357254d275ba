"""The proxy's answer to `GET /handoff/health`: whether it can serve, in fixed words that quote nothing."""

import asyncio
import time

from starlette.responses import JSONResponse

from handoff.engine.conversation import Engine
from handoff.providers.bridge import in_thread
from handoff.session.log import StoreError

PATH = "/handoff/health"
PATIENCE_SECONDS = 2.0


class Health:
    """Callers share the check that is under way, so a store that hangs holds one thread however often it is asked."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._check: asyncio.Future[str | None] | None = None
        self._deadline = 0.0

    async def response(self) -> JSONResponse:
        store = await self._store_state()
        body = {"status": "ok" if store == "ok" else "down", "store": store}
        return JSONResponse(body, 200 if store == "ok" else 503, {"cache-control": "no-store"})

    async def _store_state(self) -> str:
        if self._check is None or self._check.done():
            self._check = asyncio.wrap_future(in_thread(self._why_unwritable))
            self._deadline = time.monotonic() + PATIENCE_SECONDS
        check = self._check
        await asyncio.wait([check], timeout=max(0, self._deadline - time.monotonic()))
        if not check.done():
            return "unanswered"
        if cause := check.result():
            # It names a path or a database, so it is for the operator and not for whoever asked.
            await self._engine.report.warn(f"The health check failed. {cause}")
            return "unwritable"
        return "ok"

    async def _why_unwritable(self) -> str | None:
        try:
            self._engine.store.check_writable()
        except StoreError as error:
            return str(error)
        return None
