"""Finds out which of our tools a child has, so that its opening names only those."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from handoff.dialects.base import Dialect
from handoff.dialects.parts import Json
from handoff.snapshot import DIFF_TOOL, Snapshot, Successor

_OUR_ARGUMENTS = {"query", "entry", "page"}
_PREFIXED = re.compile(r"(.+)[_.-]recall")
# Claude Code lists each deferred tool on a line, and Codex each server.
_LISTED_TOOL = re.compile(r"^(?:- )?(mcp__[\w-]+)__recall$", re.MULTILINE)
_LISTED_SERVER = re.compile(r"^- (mcp__(?:(?!__)[\w-])+)(?:__)?(?::|$)", re.MULTILINE)


class ChildTools(NamedTuple):
    """The names by which the child knows them."""

    recall: str | None
    ask_parent: str | None
    diff: str | None  # it is ours only in a run


def child_tools(parent: Snapshot, successor: Successor | None) -> ChildTools:
    state = successor.state if successor else parent
    dialect, request = state.dialect, state.request
    history = [item.message for item in state.callers_history.seen] if state.callers_history else []
    recall = state.recall_name or _declared_recall(dialect, request, history) or _listed_recall(dialect, history)
    declared = {name: name for name in dialect.tool_names(request)}
    return ChildTools(recall, state.ask_parent_name or declared.get("ask_parent"), declared.get(DIFF_TOOL))


def _declared_recall(dialect: Dialect, request: Json, history: Sequence[Json]) -> str | None:
    """Another server's tool that is also called `recall` searches something else, so it doesn't count."""
    declared = dialect.declared_tools(request, history)
    if "recall" in declared:
        return "recall"
    for name, tool in declared.items():
        schema = tool.get("input_schema") or tool.get("parameters") or {}
        prefixed = _PREFIXED.fullmatch(name)
        if prefixed and (_names_us(prefixed[1]) or set(schema.get("properties") or ()) >= _OUR_ARGUMENTS):
            return name
    return None


def _listed_recall(dialect: Dialect, history: Sequence[Json]) -> str | None:
    """An agent may only list a tool in a message, for its model to load later. The last such list counts."""
    parts = [part for message in history for part in dialect.parts(message) if part.kind in ("instruction", "user")]
    paragraphs = [paragraph for part in parts for paragraph in part.text.split("\n\n") if "eferred" in paragraph]
    found = None
    for paragraph in paragraphs:
        servers = [server for server in _LISTED_SERVER.findall(paragraph) if _names_us(server)]
        for server in _LISTED_TOOL.findall(paragraph):
            if _names_us(server) or {f"{server}__brief", f"{server}__ask"} <= set(paragraph.split()):
                servers.append(server)
        if servers:
            found = None if "no longer available" in paragraph else f"{servers[0]}__recall"
    return found


def _names_us(server: str) -> bool:
    return "handoff" in server.lower()
