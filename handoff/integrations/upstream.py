"""A provider reached over bare HTTP, made to look like an SDK's `create`. Its bytes are kept, to pass on."""

from collections.abc import Mapping
from typing import Any

import httpx2
from pydantic_core import to_json

from handoff.callers.frames import Frames, Parsed, broken, library_of, parsed
from handoff.dialects.parts import Json
from handoff.providers.bridge import AWAITING, BLOCKING, Waiting, drive
from handoff.providers.client import PHASE_HEADER
from handoff.providers.failure import from_status, origin_of
from handoff.session.plain import plain

Http = httpx2.Client | httpx2.AsyncClient


def waiting_for(http: Http) -> Waiting:
    return AWAITING if isinstance(http, library_of(http).AsyncClient) else BLOCKING


class Upstream:
    def __init__(self, http: Http, url: httpx2.URL, headers: Mapping[str, str]) -> None:
        self.waiting = waiting_for(http)
        self.where = origin_of(url)
        self.transport_error: type[Exception] = library_of(http).TransportError
        self._http = http
        self._url = url
        self._headers = dict(headers)

    def create(self, /, **request: Any) -> Any:
        work = self._create(request)
        return work if self.waiting is AWAITING else drive(work)

    async def _create(self, request: Json) -> Parsed | Frames:
        headers = self._headers
        if PHASE_HEADER in (request.get("extra_headers") or {}):
            headers = {name: value for name, value in headers.items() if name != "idempotency-key"}
            headers |= request.pop("extra_headers")
            request.pop("timeout", None)
        try:
            body = to_json(request)
        except ValueError:
            body = to_json(plain(request))
        try:
            sent = self._http.build_request("POST", self._url, headers=headers, content=body)
            response: httpx2.Response = await self.waiting.result(self._http.send(sent, stream=True))
            if request.get("stream") and response.is_success and "json" not in response.headers.get("content-type", ""):
                return Frames(response, self.waiting)
            await self.waiting.result(response.aread() if self.waiting is AWAITING else response.read())
        except self.transport_error as error:
            raise broken(self.where, error, None) from error
        found = parsed(response.content, response.content)
        found.response = response
        if response.is_success and not request.get("stream"):
            return found
        failure = from_status(self.where, response.status_code, found or response.text, response.headers)
        failure.original = found
        raise failure
