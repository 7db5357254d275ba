"""The SDKs' raw responses: the engine reads the reply in one, and the caller still gets it unread."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import Any

from handoff.callers.frames import Frames, Parsed, body_of, library_of, next_frame, parsed
from handoff.callers.relay import relayed
from handoff.callers.sdk_client import as_create
from handoff.dialects.parts import Json
from handoff.providers.bridge import AWAITING, Waiting
from handoff.providers.stream import ResponseStream


def readable(create: Callable[..., Any], waiting: Waiting) -> Callable[..., Any]:
    """`create`, giving JSON or a stream of events in place of a raw response. `as_given` undoes that."""

    async def send(request: Json) -> Any:
        given = await waiting.result(create(**request))
        http = getattr(given, "http_response", None)
        if http is None or not library_of(http):
            return given
        found: Any
        if not request.get("stream"):
            body = await waiting.result(http.aread() if waiting is AWAITING else http.read())
            found = parsed(body, body)
        elif "amazon.eventstream" in http.headers.get("content-type", ""):
            found = await events if inspect.isawaitable(events := given.parse()) else events
        else:
            found = Frames(http, waiting)
        found.raw_response = given
        return found

    return as_create(send, waiting)


def as_given(response: Any, waiting: Waiting) -> Any:
    """What the caller would have got from the SDK, for what a step gave."""
    if not isinstance(response, ResponseStream):
        return getattr(response, "raw_response", response) if isinstance(response, Parsed) else response
    raw, events = getattr(response.stream, "raw_response", None), relayed(response, waiting is AWAITING)
    if raw is None:
        return events
    if isinstance(response.stream, Frames):
        http, library = raw.http_response, library_of(raw.http_response)
        spelling = ("content-encoding", "content-length")
        headers = [each for each in http.headers.multi_items() if each[0] not in spelling]
        body = body_of(library, response, partial(next_frame, response))
        raw.http_response = library.Response(
            http.status_code, headers=headers, stream=body, request=http.request, extensions=http.extensions
        )
        return raw

    # Only the SDK can decode Bedrock's frames, so they are there as events, and their bytes are spent.
    async def parse() -> Any:
        return events

    raw.parse = parse if inspect.iscoroutinefunction(raw.parse) else lambda: events
    return raw
