"""Gemini CLI: a session as JSON or as JSONL, or a checkpoint.

The JSONL form writes a message again whenever it changes. To shorten its history, it writes what it keeps under new
ids, and only then says that the old ones are gone. So a message that may be such a copy waits for the next record.
"""

from collections.abc import Iterator

from handoff.dialects.parts import Json
from handoff.transcripts.gemini_messages import Messages, folder_in, parts_of, text_of
from handoff.transcripts.reader import Event, Mark, Reader, Rewind, Unknown, UnknownRole

_NOTICES = ("info", "warning", "error")  # only for the screen
_ROLES = {"user": "user", "model": "gemini"}


class Gemini(Reader):
    format = "gemini"
    dialect = "anthropic"

    def __init__(self) -> None:
        super().__init__()
        self._messages = Messages()
        self._mark_of: dict[str, str] = {}  # by id: its own, or that of the message that it copies
        self._newest: dict[int, str] = {}  # the id of the newest message with a text, by the text's hash
        self._live: list[tuple[str, str]] = []  # (id, kind)
        self._waiting: list[Json] = []

    @staticmethod
    def knows(record: Json) -> bool:
        return {"sessionId", "projectHash"} <= record.keys() or record.get("type") == "gemini" or _is_content(record)

    def read(self, record: Json) -> Iterator[Event]:
        if "$rewindTo" in record:
            yield from self.finish()
            yield from self._rewind(record["$rewindTo"])
        elif "messages" in record.get("$set", ()):
            yield from self._replace(record["$set"]["messages"])
        elif "removeIds" in record.get("$patch", ()):
            self._drop(self._waiting)
        elif "projectHash" in record:
            self.note(record["sessionId"], None)
            self.subagent = record.get("kind") == "subagent"
        elif _is_content(record):
            yield from self._message({"type": _ROLES[record["role"]], "content": record["parts"]})
        elif record.get("type") in _NOTICES:
            raise Unknown
        elif record.get("type") not in _ROLES.values():
            if "content" in record or "parts" in record:
                raise UnknownRole(record.get("type", record.get("role")))
            raise Unknown
        elif self._may_be_copy(record) or (self._waiting and _is_rewritten(record)):
            self._waiting.append(record)
        else:
            yield from self.finish()
            yield from self._message(record)

    def finish(self) -> Iterator[Event]:
        while self._waiting:
            yield from self._message(self._waiting.pop(0))

    def _message(self, message: Json) -> Iterator[Event]:
        name = message.get("id")
        new = name not in self._mark_of
        if new and name:
            self._mark_of[name] = self._newest[_key(message)] = name
            self._live.append((name, message["type"]))
            yield Mark(name)
        if not self.folder and message["type"] == "user":
            self.note(None, folder_in(message))
        for item in self._messages.items(message, new, self.subagent):
            self.compactions += item.summary
            yield item

    def _may_be_copy(self, message: Json) -> bool:
        fresh = message.get("id") not in self._mark_of and "model" not in message
        return fresh and bool(text_of(message)) and _key(message) in self._newest

    def _drop(self, copies: list[Json]) -> None:
        for copy in copies:
            self._mark_of[copy.get("id", "")] = self._newest.get(_key(copy), "")
        self._waiting = []

    def _replace(self, messages: list[Json]) -> Iterator[Event]:
        """The whole history anew. What was summarised stays on the live branch, and a turn taken back doesn't."""
        strange = [message["type"] for message in messages if message["type"] not in (*_NOTICES, *_ROLES.values())]
        messages = [message for message in messages if message["type"] in _ROLES.values()]
        names = {message["id"] for message in messages}
        if names <= self._mark_of.keys():
            kept = {self._mark_of[name] for name in names}
            end = max((at + 1 for at, (name, _) in enumerate(self._live) if name in kept), default=0)
            for name in [name for name, kind in self._live[end:] if kind == "user"][:1]:
                yield from self._rewind(name)
        self._drop([message for message in messages if self._may_be_copy(message)])
        for message in messages:
            yield from self._message(message)
        if strange:
            raise UnknownRole(strange[0])

    def _rewind(self, name: str) -> Iterator[Rewind]:
        """To just before this message."""
        mark = self._mark_of.get(name, "")
        at = next((at for at, (each, _) in enumerate(self._live) if each == mark), None)
        if at is not None:
            del self._live[at:]
            yield Rewind(mark)


def _is_content(record: Json) -> bool:
    return record.get("role") in tuple(_ROLES) and isinstance(record.get("parts"), list)


def _is_rewritten(message: Json) -> bool:
    """Whether it can stand among copies: results, or a reply that names no model."""
    if message["type"] == "gemini":
        return "model" not in message
    return any("functionResponse" in part for part in parts_of(message.get("content")))


def _key(message: Json) -> int:
    return hash((message["type"], text_of(message)))
