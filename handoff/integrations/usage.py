"""Adds side requests' tokens to the counts in a reply, for a framework that has no other way to be told of them."""

import json
from collections.abc import Sequence

from handoff.callers.frames import parsed
from handoff.dialects.parts import Json, Usage


def with_usage_added(dialect: str, body: bytes, spent: Sequence[Usage]) -> bytes:
    """A whole response."""
    reply = parsed(body, body)
    return json.dumps(reply).encode() if _add(dialect, reply, spent) else body


def frame_with_usage_added(dialect: str, frame: bytes, spent: Sequence[Usage]) -> bytes:
    """One frame of a stream. A later frame's counts replace an earlier one's, so each that has any is added to."""
    lines = frame.splitlines()
    event = parsed(b"\n".join(line[5:] for line in lines if line.startswith(b"data:")), frame)
    if not _add(dialect, event.get("message") or event.get("response") or event, spent):
        return frame
    others = [line for line in lines if line and not line.startswith(b"data:")]
    return b"\n".join([*others, b"data: " + json.dumps(event).encode(), b"\n"])


def _add(dialect: str, reply: object, spent: Sequence[Usage]) -> bool:
    usage = reply.get("usage") if isinstance(reply, dict) else None
    if not isinstance(usage, dict):
        return False
    spent = [step for request in spent for step in request.steps]
    read, cached = sum(side.input for side in spent), sum(side.cached for side in spent)
    written, output = sum(side.written for side in spent), sum(side.output for side in spent)
    if dialect == "anthropic":
        _increase(usage, output_tokens=output)
        if usage.get("input_tokens") is not None:  # the end of a stream may count only the output
            _increase(usage, input_tokens=read - cached - written)
            _increase(usage, cache_read_input_tokens=cached, cache_creation_input_tokens=written)
            if isinstance(by_lifetime := usage.get("cache_creation"), dict):
                for_hour = sum(step.written_for_hour or 0 for step in spent)
                _increase(by_lifetime, ephemeral_1h_input_tokens=for_hour, ephemeral_5m_input_tokens=written - for_hour)
        return True
    prompt, completion = ("prompt", "completion") if dialect == "chat" else ("input", "output")
    _increase(usage, **{f"{prompt}_tokens": read, f"{completion}_tokens": output, "total_tokens": read + output})
    usage[f"{prompt}_tokens_details"] = details = usage.get(f"{prompt}_tokens_details") or {"cached_tokens": 0}
    _increase(details, cached_tokens=cached, cache_write_tokens=written)
    return True


def _increase(counts: Json, **more: int) -> None:
    counts.update({name: (counts.get(name) or 0) + tokens for name, tokens in more.items() if tokens})
