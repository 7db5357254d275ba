"""Tells a prompt that was too long from the errors that look like it. Services agree on no status or shape."""

import json
import re
from dataclasses import dataclass
from typing import Any

# Limits on money or on tokens a minute: a shorter prompt isn't their cure.
_QUOTA = re.compile(r"rate.?limit|(tokens|requests) per (min|hour|day)|quota|credits|billing")
_TOO_MANY_BYTES = re.compile(r"request_too_large|(request|payload|entity|body) (is )?too large")
_TOO_MANY_TOKENS = re.compile(
    r"context_length_exceeded|exceed_context_size|model_context_window_exceeded"
    r"|(prompt|input) (is )?too (long|large)"
    r"|exceed\w* [^.]{0,40}(context (window|limit|length|size)|token limit|number of tokens allowed)"
    r"|maximum (context|prompt) length|longer than the model's context"
    r"|context (window|length) exceed|context the overflows|larger context length"
    r"|range of input length|`inputs` tokens \+|reduce the length of the messages"
)
_WINDOW = [
    re.compile(pattern)
    for pattern in (
        r"\d+ (?:tokens )?> (\d+)",
        r"(?:context|prompt) length (?:is |of only |\()(\d+)",
        r"(\d+) maximum context length",
        r"(?:tokens allowed \(|token limit: |must be <= |length should be \[1, |context size \(|n_ctx\W+)(\d+)",
    )
]


@dataclass(frozen=True, slots=True)
class Overflow:
    """A request was too large: in tokens, for a `window` that the error may name, or else in bytes."""

    window: int | None = None
    in_bytes: bool = False


def read_overflow(status: int | None, body: Any) -> Overflow | None:
    if status in (401, 402, 403, 429):
        return None
    text = (body if isinstance(body, str) else json.dumps(body, default=str))[:20_000].lower()
    if _QUOTA.search(text):
        return None
    if _TOO_MANY_TOKENS.search(text):
        return Overflow(next((int(found[1]) for pattern in _WINDOW if (found := pattern.search(text))), None))
    return Overflow(in_bytes=True) if status == 413 or _TOO_MANY_BYTES.search(text) else None
