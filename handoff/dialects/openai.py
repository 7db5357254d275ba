"""What OpenAI's two dialects share."""

import re

from handoff.dialects.parts import Json
from handoff.dialects.prose import as_sent

BREAKPOINT = {"mode": "explicit"}  # ours is this very object, which tells it from a caller's

_VERSION = re.compile(r"gpt-(\d+)(?:\.(\d+))?")
_TTL = re.compile(r"(\d{1,4})([mh])")


def with_breakpoint(request: Json, key: str, opening: Json | None) -> Json:
    """From GPT-5.6, a cached prefix can end inside a message only at a breakpoint. Earlier models refuse one."""
    if opening is None or not _from_5_6(request):
        return request
    content = opening["content"]
    first, *rest = [{"type": "text", "text": content}] if isinstance(content, str) else content
    marked = {**opening, "content": [{**first, "prompt_cache_breakpoint": BREAKPOINT}, *rest]}
    return {**request, key: [marked if message is opening else message for message in request[key]]}


def cache_lifetime(request: Json) -> float:
    """The least that OpenAI promises, in seconds. `prompt_cache_retention` is only a maximum, so it says nothing."""
    options = as_sent(request).get("prompt_cache_options") or {}
    if ttl := _TTL.fullmatch(str(options.get("ttl"))):
        return int(ttl[1]) * (60 if ttl[2] == "m" else 3_600)
    return 1_800 if _from_5_6(request) else 300


def _from_5_6(request: Json) -> bool:
    version = _VERSION.match(str(request.get("model")))
    return bool(version and (int(version[1]), int(version[2] or 0)) >= (5, 6))
