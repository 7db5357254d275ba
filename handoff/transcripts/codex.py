"""Codex. Its items are those of the Responses dialect, and its events say where turns begin and end."""

import re
from collections.abc import Iterator
from operator import index
from typing import Any

from handoff.dialects import DIALECTS
from handoff.dialects.base import role_of
from handoff.dialects.parts import Json, Usage, count
from handoff.profiles.speakers import Speakers
from handoff.transcripts import codex_bases
from handoff.transcripts.reader import (
    Compacted,
    Counted,
    Event,
    Item,
    Mark,
    Reader,
    Rewind,
    Unknown,
    aborted_item,
    failed_item,
    harness_item,
    known_role,
)

_WRAPPERS = ("session_meta", "response_item", "event_msg", "turn_context", "compacted")
_STARTS = ("task_started", "turn_started")
_ENDS = ("task_complete", "turn_complete", "turn_aborted")
_ROLES = ("user", "assistant", "developer", "system")
_FOLDER = re.compile(r"<cwd>([^<\n]+)</cwd>")
_GOAL = re.compile(r'<(user_message(?:_\d+)?) sent="with the handoff">\n?((?:(?!</\1>).)*?)\n?</\1>\Z', re.DOTALL)
_SPAWNED = "You are the newly spawned agent"


class Codex(Reader):
    format = "codex"
    dialect = "responses"

    def __init__(self) -> None:
        super().__init__()
        self._speakers = Speakers(agent=self.format)
        self._copying = False  # a subagent's file begins with its parent's history, in which the user is the user
        self._prompts = 0  # on the live branch
        self._running = False
        self._turn: object = None  # the id of the newest
        self._replying = False  # the model has spoken in the turn that is running
        self._abort_told = False  # an item and an event can both tell of one
        self._model = ""
        self._uncounted = False  # a count is told again after a compaction, where it is of the summary or a guess

    @staticmethod
    def knows(record: Json) -> bool:
        wrapped = record.get("type") in _WRAPPERS and "payload" in record
        return wrapped or "record_type" in record or _is_bare_header(record)

    def in_order(self, records: Iterator[Any]) -> Iterator[Any]:
        for record in records:
            first = self.session is None and not self.base
            yield record
            if first and codex_bases.base_of(record):
                yield from codex_bases.earlier_records(record, self.source, self.warnings.append)

    def read(self, record: Json) -> Iterator[Event]:
        kind, payload = record.get("type"), record.get("payload", record)
        if kind == "session_meta" or _is_bare_header(record):
            source = payload.get("source")
            if self.session is None and (base := codex_bases.base_of(record)):
                self.base = f" {base} {payload.get('timestamp')}"
            self._copying = self.session is not None or bool(self.base)
            self.subagent = self.subagent or (not self.session and isinstance(source, dict) and "subagent" in source)
            self.note(payload.get("id"), payload.get("cwd"))
        elif kind == "compacted":
            name = compaction_name(self._turn, self.compactions)
            self.compactions += 1
            yield from [harness_item(payload["message"], summary=True)] if payload.get("message") else ()
            yield Compacted(name)
        elif kind == "response_item" or ("payload" not in record and _is_item(record)):
            yield from self._item(payload)
        else:
            self._model = str(payload.get("model") or "") if kind == "turn_context" else self._model
            yield from self._event(payload)

    def _event(self, event: Json) -> Iterator[Event]:
        kind = event.get("type")
        if kind in (*_STARTS, *_ENDS):
            self._running, self._replying = kind in _STARTS, False
        if kind in _STARTS:
            self._abort_told = False
            # Ids begin with the time, so a turn whose id follows the session's is the subagent's own.
            turn = self._turn = event.get("turn_id")
            if isinstance(turn, str) and self.session and turn[14:15] == "7" and turn >= self.session:
                self._copying = False
        if kind == "turn_aborted" and not self._abort_told:
            self._abort_told = True
            yield aborted_item()
        elif kind == "error" and self._running:
            yield failed_item(str(event.get("message")))
        elif kind == "thread_rolled_back" and self._prompts and (turns := index(event["num_turns"])) > 0:
            self._prompts = max(0, self._prompts - turns)
            yield Rewind(str(self._prompts))
        else:
            if kind == "token_count" and self._uncounted and (usage := _usage(event)):
                self._uncounted = False
                yield Counted(self._model, usage)
            raise Unknown

    def _item(self, item: Json) -> Iterator[Event]:
        if "role" in item:
            known_role(item, _ROLES)
        if self._copying and str(item.get("output")).startswith(_SPAWNED):
            self._copying = False
        message = {key: value for key, value in item.items() if key != "encrypted_content"}
        if role_of(item) != "user":
            self._uncounted = self._uncounted or role_of(item) == "assistant" or str(item.get("type")).endswith("_call")
            self._replying = self._replying or (self._running and role_of(item) in ("", "assistant"))
            yield Item(message)
            if role_of(item) == "developer":
                yield from _goal_in(item)
            return
        parts = DIALECTS["responses"].parts(item)
        text = "\n".join(part.text for part in parts)
        if not self.folder and (found := _FOLDER.search(text)):
            self.folder = found[1]
        typed = self._speakers.typed(text)
        if text.startswith("<turn_aborted>"):
            if self._abort_told:
                raise Unknown
            self._abort_told = True
        prompt = bool(typed.strip()) or any(part.kind == "attachment" for part in parts)
        if prompt:
            # A rollback counts every message of the user's as a turn, a steer too.
            yield Mark(str(self._prompts))
            self._prompts += 1
            self._abort_told = False
        if self.subagent and not self._copying and typed:
            yield harness_item(f"<parent_agent>\n{text}\n</parent_agent>")
        else:
            yield Item(message, aside=prompt and self._replying)


def compaction_name(turn: object, earlier: int) -> str:
    """Names a compaction by its turn's id and the number of compactions before it, since a turn can have several."""
    return f"codex {turn} {earlier}"


def _goal_in(item: Json) -> Iterator[Event]:
    """Finds the goal of a `$handoff` that our hook has passed on after the opening. The words are the user's."""
    for part in DIALECTS["responses"].parts(item):
        if found := _GOAL.search(part.text):
            yield Item(DIALECTS["responses"].user(found[2]))


def _usage(event: Json) -> Usage | None:
    names = ("input_tokens", "cached_input_tokens", "cache_write_input_tokens", "output_tokens")
    whole, cached, written, output = (count(event, "info", "last_token_usage", each) for each in names)
    return Usage(whole, cached, written, output) if whole else None


def _is_bare_header(record: Json) -> bool:
    return {"id", "timestamp", "instructions"} <= record.keys() and "type" not in record


def _is_item(record: Json) -> bool:
    return record.get("type") in ("message", "reasoning") or str(record.get("type")).endswith(("_call", "_call_output"))
