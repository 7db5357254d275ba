"""Places in the history of an opencode session. A point is the id of the last message that a parent has."""

import tempfile
from pathlib import Path
from typing import IO

from handoff.dialects.parts import Json
from handoff.hosts.host import NoFork, json_lines
from handoff.transcripts import opencode_store


def messages_of(session: str, path: Path | None = None) -> list[Json]:
    """The stored messages. Those of version 1 are made of `info` and `parts`."""
    with opencode_store.opened(session, path) as file:
        return json_lines(file.read().decode())[1:]


def settled(session: str, path: Path | None) -> IO[bytes]:
    """A session's records, without a step that is still running: no other plugin has had its results to redact."""
    with opencode_store.opened(session, path) as file:
        lines = file.readlines()
    # What the user types in version 1 is stored at once, and so after that step.
    for at in reversed(range(len(lines))):
        replies = [_info(message) for message in json_lines(lines[at].decode()) if _is_reply(message)]
        if replies:
            if "completed" not in replies[0].get("time", {}):
                del lines[at]
            break
    copy = tempfile.TemporaryFile()  # noqa: SIM115
    copy.writelines(lines)
    copy.seek(0)
    return copy


def last_point(messages: list[Json]) -> str:
    """Where the parent now ends: before a compaction that is under way, which a copy would run too."""
    end = len(messages)
    for at, message in reversed(list(enumerate(messages))):
        if _is_reply(message) and _info(message).get("finish"):
            break
        begins_one = any(part["type"] == "compaction" for part in message.get("parts", ()))
        if begins_one or (message.get("type"), message.get("status")) == ("compaction", "running"):
            end = at
    return str(_info(messages[end - 1])["id"]) if end else ""


def split_at(messages: list[Json], point: str, with_unsent: bool) -> tuple[list[Json], str | None]:
    """Gives the messages that a copy at `point` has, and the id of the first that it lacks.

    A compaction in mid-turn comes after results that were never sent. They aren't in the cache, and may not fit.
    """
    ids = [_info(message)["id"] for message in messages]
    if point not in ids:
        raise NoFork("opencode no longer has the parent's last message, as after an undo of its own.")
    end = ids.index(point) + 1
    if end == len(messages):
        return messages, None
    if not with_unsent and _info(messages[end - 1]).get("finish") == "tool-calls":
        end -= 1
    return messages[:end], ids[end]


def copy_edits(original: str, copy: str) -> None:
    """Has what other plugins hid in a session stay hidden in its copy, whose messages and parts have new ids."""
    if edits := opencode_store.recorded_edits(original):
        renamed = dict(zip(_ids(messages_of(original)), _ids(messages_of(copy)), strict=False))
        opencode_store.record_edits(copy, {renamed.get(name, name): sent for name, sent in edits.items()})


def _ids(messages: list[Json]) -> list[str]:
    return [piece["id"] for message in messages for piece in (_info(message), *message.get("parts", ()))]


def _info(message: Json) -> Json:
    info: Json = message.get("info", message)
    return info


def _is_reply(message: Json) -> bool:
    return "assistant" in (message.get("type"), _info(message).get("role"))
