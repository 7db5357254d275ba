"""Codex. Its items are those of the Responses dialect, and its events only repeat them."""

import re
from collections.abc import Iterator

from handoff.dialects import DIALECTS
from handoff.dialects.base import role_of
from handoff.dialects.parts import Json
from handoff.profiles.speakers import Speakers
from handoff.transcripts.reader import Item, Reader, Unknown, harness_item

_WRAPPERS = ("session_meta", "response_item", "event_msg", "turn_context", "compacted")
_FOLDER = re.compile(r"<cwd>([^<\n]+)</cwd>")
_SPAWNED = "You are the newly spawned agent"


class Codex(Reader):
    format = "codex"
    dialect = "responses"

    def __init__(self) -> None:
        super().__init__()
        self._profile = Speakers()
        self._copying = False  # a subagent's file begins with its parent's history, in which the user is the user

    @staticmethod
    def knows(record: Json) -> bool:
        wrapped = record.get("type") in _WRAPPERS and "payload" in record
        return wrapped or "record_type" in record or _is_bare_header(record)

    def read(self, record: Json) -> Iterator[Item]:
        kind, payload = record.get("type"), record.get("payload", record)
        if kind == "session_meta" or _is_bare_header(record):
            source = payload.get("source")
            self._copying = self.session is not None
            self.subagent = self.subagent or (not self.session and isinstance(source, dict) and "subagent" in source)
            self.note(payload.get("id"), payload.get("cwd"))
        elif kind == "compacted":
            self.compactions += 1
            yield from [harness_item(payload["message"])] if payload.get("message") else ()
        elif kind == "response_item" or ("payload" not in record and _is_item(record)):
            yield self._item(payload)
        else:
            # Ids begin with the time, so a turn whose id follows the session's is the subagent's own.
            turn = payload.get("turn_id") if payload.get("type") == "task_started" else None
            if isinstance(turn, str) and self.session and turn[14:15] == "7" and turn >= self.session:
                self._copying = False
            raise Unknown

    def _item(self, item: Json) -> Item:
        if self._copying and str(item.get("output")).startswith(_SPAWNED):
            self._copying = False
        if role_of(item) == "user":
            text = "\n".join(part.text for part in DIALECTS["responses"].parts(item))
            if not self.folder and (found := _FOLDER.search(text)):
                self.folder = found[1]
            if self.subagent and not self._copying and self._profile.typed(text):
                return harness_item(f"<parent_agent>\n{text}\n</parent_agent>")
        return Item({key: value for key, value in item.items() if key != "encrypted_content"})


def _is_bare_header(record: Json) -> bool:
    return {"id", "timestamp", "instructions"} <= record.keys() and "type" not in record


def _is_item(record: Json) -> bool:
    return record.get("type") in ("message", "reasoning") or str(record.get("type")).endswith(("_call", "_call_output"))
