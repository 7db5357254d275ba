"""Tells a prompt that was too long from the errors that look like it. Services agree on no status or shape."""

import json
import re
from dataclasses import dataclass
from typing import Any

# Limits on money or on tokens a minute: a shorter prompt isn't their cure.
_QUOTA = re.compile(r"rate.?limit|(tokens|requests) per (min|hour|day)|quota|credits|billing|throttl")
_TOO_MANY_BYTES = re.compile(r"request_too_large|(request|payload|entity|body) (is )?too large|body exceeds \d+ bytes")
_TOO_MANY_TOKENS = re.compile(
    r"context_length_exceeded|exceed_context_size|model_context_window_exceeded|max_prompt_tokens_exceeded"
    r"|(prompt|input) (is )?too (long|large)|prompt ?超长"
    # The whole prompt is the subject. One image or one string past its own limit is another matter.
    r"|(?<![\w.'`])(prompt|input)( (token count|tokens|length|of|\(?\d+\)?))* exceeds "
    r"|exceed\w* [^.]{0,40}(context (window|limit|length|size)|token limit|number of tokens allowed)"
    r"|maximum (context|prompt) length|(longer|greater) than the (model's )?context|configured context size"
    r"|context (window|length) exceed|context the overflows|larger context length"
    r"|range of input length|`inputs` tokens \+|reduce the length of the messages"
)
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_WINDOW = [
    re.compile(pattern)
    for pattern in (
        r"\d+ (?:tokens )?> (\d+)",
        r"(?:context|prompt|allowed input) (?:length|size) (?:is |of (?:only )?|\()(\d+)",
        r"exceeds the limit of (\d+)",
        r"(\d+) maximum context length",
        r"(?:tokens allowed \(|token limit: |must be <= |length should be \[1, |n_ctx\W+)(\d+)",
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
    text = body if isinstance(body, str) else json.dumps(body, default=str, ensure_ascii=False)
    text = _THOUSANDS.sub("", text[:20_000].lower())
    if _QUOTA.search(text):
        return None
    if _TOO_MANY_TOKENS.search(text):
        return Overflow(next((int(found[1]) for pattern in _WINDOW if (found := pattern.search(text))), None))
    return Overflow(in_bytes=True) if status == 413 or _TOO_MANY_BYTES.search(text) else None
