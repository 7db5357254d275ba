"""The name under which another agent can call our `recall`, whether its tools are declared or only listed."""

import re
from collections.abc import Iterable

from handoff.dialects.base import Dialect
from handoff.dialects.parts import Json

_OUR_ARGUMENTS = {"query", "entry", "page"}
_PREFIXED = re.compile(r"(.+)[_.-]recall")
# Claude Code lists each deferred tool on a line, and Codex each server.
_LISTED_TOOL = re.compile(r"^(?:- )?(mcp__[\w-]+)__recall$", re.MULTILINE)
_LISTED_SERVER = re.compile(r"^- (mcp__(?:(?!__)[\w-])+)(?:__)?(?::|$)", re.MULTILINE)


def find(dialect: Dialect, request: Json, history: Iterable[Json]) -> str | None:
    """Another server's tool that is also called `recall` searches something else, so it doesn't count."""
    messages = list(history)
    declared = dialect.declared_tools(request, messages)
    if "recall" in declared:
        return "recall"
    for name, tool in declared.items():
        schema = tool.get("input_schema") or tool.get("parameters") or {}
        prefixed = _PREFIXED.fullmatch(name)
        if prefixed and (_names_us(prefixed[1]) or set(schema.get("properties") or ()) >= _OUR_ARGUMENTS):
            return name
    parts = (part for message in messages for part in dialect.parts(message) if part.kind in ("instruction", "user"))
    found = None
    for paragraph in (each for part in parts for each in part.text.split("\n\n") if "eferred" in each):
        servers = [each for each in _LISTED_SERVER.findall(paragraph) if _names_us(each)] + [
            each
            for each in _LISTED_TOOL.findall(paragraph)
            if _names_us(each) or {f"{each}__brief", f"{each}__ask"} <= set(paragraph.split())
        ]
        if servers:
            found = None if "no longer available" in paragraph else f"{servers[0]}__recall"
    return found


def _names_us(server: str) -> bool:
    return "handoff" in server.lower()
