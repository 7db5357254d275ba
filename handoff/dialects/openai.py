"""What OpenAI's two dialects share."""

import re

from handoff.dialects.parts import Json

BREAKPOINT = {"mode": "explicit"}  # ours is this very object, which tells it from a caller's

_VERSION = re.compile(r"gpt-(\d+)(?:\.(\d+))?")


def with_breakpoint(request: Json, key: str, opening: Json | None) -> Json:
    """From GPT-5.6, a cached prefix can end inside a message only at a breakpoint. Earlier models refuse one."""
    if opening is None or not _from_5_6(request):
        return request
    content = opening["content"]
    first, *rest = [{"type": "text", "text": content}] if isinstance(content, str) else content
    marked = {**opening, "content": [{**first, "prompt_cache_breakpoint": BREAKPOINT}, *rest]}
    return {**request, key: [marked if message is opening else message for message in request[key]]}


def cache_lifetime(request: Json) -> float:
    return 86_400 if request.get("prompt_cache_retention") == "24h" else 1_800 if _from_5_6(request) else 300


def _from_5_6(request: Json) -> bool:
    version = _VERSION.match(str(request.get("model")))
    return bool(version and (int(version[1]), int(version[2] or 0)) >= (5, 6))


def forced_choice(request: Json) -> list[str]:
    """`["tool_choice"]` if the request insists on a call."""
    choice = request.get("tool_choice")
    if isinstance(choice, dict) and choice.get("type") == "allowed_tools":
        choice = choice.get("allowed_tools", choice).get("mode")
    return [] if choice in (None, "auto", "none") else ["tool_choice"]
