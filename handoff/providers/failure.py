"""One error for all the ways in which a request fails, with what can be done about each."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from handoff.dialects.base import FailedResponse
from handoff.dialects.overflow import read_overflow
from handoff.errors import HandoffError

_RETRYABLE = ("overloaded", "server_error", "api_error", "rate_limit", "timeout", "unavailable")
_CURES = {
    401: "Check the API key.",
    402: "Check the account's credit.",
    403: "Check what the API key may do.",
    404: "Check the model's name and the base URL.",
    429: "Wait a while, then try again.",
}


class ProviderError(HandoffError):
    """A request failed. `original` is what the SDK raised, or else returned, for a caller who expects that."""

    def __init__(self, message: str, *, http: int | None = None, body: Any = None, retryable: bool = False) -> None:
        super().__init__(message)
        self.http = http
        self.body = body
        self.overflow = read_overflow(http, body) if body is not None or http else None
        self.retryable = retryable and not self.overflow
        self.unreachable = False
        self.retry_after: float | None = None
        self.original: Any = None

    @property
    def in_stream(self) -> bool:
        """Whether it came after status 200, where the SDKs retry nothing."""
        return self.http == 200


def causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__


def origin_of(url: Any) -> str:
    """How an error names a server: without the path, the query or a password."""
    return f"{url.scheme}://{url.netloc.decode()}"


def from_response(failure: FailedResponse) -> ProviderError:
    """For an error that came with status 200."""
    if failure.body is None:
        return ProviderError("The reply ended without a stop reason. Try again.", http=200, retryable=True)
    text = _message(failure.body)
    retryable = any(word in json.dumps(failure.body, default=str).lower() for word in _RETRYABLE)
    return ProviderError(
        f"The provider reported an error: {text}. Try again.", http=200, body=failure.body, retryable=retryable
    )


def from_status(where: str, http: int, body: Any, headers: Mapping[str, str]) -> ProviderError:
    cure = _CURES.get(http, "Try again later." if http >= 500 else "Check the model and its settings.")
    retryable = (http in (408, 409, 429) or http >= 500) and headers.get("x-should-retry") != "false"
    message = f"{where} answered {http}: {_message(body)}. {cure}"
    failure = ProviderError(
        message, http=http, body=body, retryable=retryable and "insufficient_quota" not in str(body)
    )
    failure.retry_after = _seconds(headers.get("retry-after"))
    return failure


def from_exception(error: Exception, streaming: bool) -> ProviderError | None:
    """For what an SDK raised. None for any other exception."""
    if isinstance(error, ProviderError):
        return error
    kinds = {kind.__name__ for kind in type(error).__mro__}
    url = getattr(error, "request", None) if "APIError" in kinds else None
    where = origin_of(url.url) if url is not None else "The provider"
    http = getattr(error, "status_code", None)
    if "APIConnectionError" in kinds:
        what = "timed out" if "APITimeoutError" in kinds else "broke" if streaming else "failed"
        message = f"The connection to {where} {what}. Check the network, the base URL, and that the server is running."
        failure = ProviderError(message, http=200 if streaming else None, retryable=True)
        failure.unreachable = any(type(cause).__name__ == "ConnectError" for cause in causes(error))
    elif "APIError" in kinds and http not in (None, 200):
        assert isinstance(http, int)
        headers = getattr(getattr(error, "response", None), "headers", {})
        failure = from_status(where, http, getattr(error, "body", None) or str(error), headers)
    elif "APIError" in kinds:
        failure = from_response(FailedResponse(getattr(error, "body", None) or str(error)))
    elif isinstance(error, json.JSONDecodeError):
        failure = ProviderError("The reply isn't JSON. Check the base URL.", http=200)
    else:
        return None
    failure.original = error
    return failure


def _message(body: Any) -> str:
    while isinstance(body, dict | list) and body:
        keys = ("error", "message", "detail", "response")
        inner = body[0] if isinstance(body, list) else next((body[key] for key in keys if body.get(key)), None)
        if inner is None:
            break
        body = inner
    return " ".join(str(body).split())[:300].rstrip(".")


def _seconds(header: str | None) -> float | None:
    try:
        return max(0.0, float(header or ""))
    except ValueError:
        return None
