"""Finds the live branch of a Claude Code file."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Any

from handoff.dialects.parts import Json
from handoff.transcripts.reader import Mark, Rewind

_ROOT = ""
_LOOKED_AT = 40  # records
_LIVE_MARK = {"plugin": "handoff", "name": "handoff.live"}


class Turns:
    """Follows the chain of parents from turn to turn, where a turn is a prompt and all up to the next one.

    Within a turn the chain forks all the time, for parallel calls and progress, and nothing there is abandoned.
    """

    def __init__(self) -> None:
        self._turn_of: dict[str, str] = {}  # for each record, the newest prompt on its chain
        self._current = _ROOT
        self._linked: set[str] = set()  # the sessions in which a record has named its parent

    def follow(self, record: Json) -> Iterator[Mark | Rewind]:
        """The move, if any, to the place where this record belongs."""
        uuid = record.get("uuid")
        if not isinstance(uuid, str) or uuid in self._turn_of or record.get("isSidechain"):
            return
        prompt, session = _is_prompt(record), str(record.get("sessionId"))
        parent = record.get("parentUuid") or _before_compaction(record)
        if parent in self._turn_of:
            turn = self._turn_of[parent]
            self._linked.add(session)
        elif prompt and record.get("parentUuid", "") is None and session in self._linked:
            turn = _ROOT  # the first message was edited
        else:
            turn = self._current
        # A result or a notice can come late, so it never says which branch is live. Our mod's mark does.
        leads = prompt or record["type"] == "assistant" or record.get("subtype") == "compact_boundary"
        leads = leads or record.get("pluginRow") == _LIVE_MARK
        self._turn_of[uuid] = uuid if prompt else turn
        if prompt or (leads and turn != self._current):
            yield Mark(self._current)
            yield Rewind(turn)
            self._current = self._turn_of[uuid]


def parents_first(records: Iterator[Any]) -> Iterator[Any]:
    """Puts what was written down before the first prompt, though it followed that, back in its place."""
    start = []
    for record in islice(records, _LOOKED_AT):
        start.append(record)
        if isinstance(record, dict) and "uuid" in record and record.get("type") == "user":
            break
    if len([each for each in start if isinstance(each, dict) and "uuid" in each]) > 1:
        start += islice(records, _LOOKED_AT)
    places = {
        each["uuid"]: at
        for at, each in enumerate(start)
        if isinstance(each, dict) and isinstance(each.get("uuid"), str)
    }
    early = list(takewhile(lambda at: start[at].get("type") != "user", sorted(places.values())))
    if early and (parent := places.get(str(start[early[0]].get("parentUuid")), 0)) > early[-1]:
        start[: parent + 1] = [start[at] for at in sorted(range(parent + 1), key=lambda at: at in early)]
    while start:
        yield start.pop(0)
    yield from records


def _before_compaction(record: Json) -> str | None:
    """A summary of only some messages points to before the rest, though they weren't withdrawn."""
    partial = any(key in (record.get("compactMetadata") or ()) for key in ("messagesSummarized", "preservedSegment"))
    return None if partial else record.get("logicalParentUuid")


def _is_prompt(record: Json) -> bool:
    if record["type"] != "user" or record.get("isMeta") or record.get("isCompactSummary"):
        return False
    content = record["message"]["content"]
    return not isinstance(content, list) or not any(
        isinstance(block, dict) and block.get("type") == "tool_result" for block in content
    )
