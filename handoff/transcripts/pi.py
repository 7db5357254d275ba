"""pi. Its messages become Anthropic's, which they are closest to."""

import pickle
import tempfile
from collections.abc import Iterator
from typing import Any

from handoff.dialects.base import content_parts
from handoff.dialects.parts import Json, Usage, count
from handoff.errors import InputError
from handoff.profiles.speakers import OPENING
from handoff.session.plain import MOST_NESTING
from handoff.text import counted
from handoff.transcripts.reader import Counted, Event, Item, Reader, Unknown, known_role
from handoff.transcripts.records import DAMAGED

_ROLES = ("user", "assistant", "toolresult", "bashexecution", "custom", "hookmessage", "system")


class Pi(Reader):
    format = "pi"
    dialect = "anthropic"

    def __init__(self) -> None:
        super().__init__()
        self._written_edits: dict[str, Any] = {}  # like `edits`, but from the file
        self._unchecked: set[str] = set()  # entries that the session's extensions never got to change
        self._copies: set[str] = set()  # of earlier messages, which our extension has put after an opening

    @staticmethod
    def knows(record: Json) -> bool:
        header = record.get("type") == "session" and "cwd" in record
        return header or (
            record.get("type") == "message" and isinstance(record.get("message"), dict) and "dialect" not in record
        )

    def place(self, record: Json) -> tuple[str, str | None] | None:
        if "parentId" not in record or not isinstance(record.get("id"), str):
            return None
        return record["id"], record["parentId"] if isinstance(record["parentId"], str) else None

    def in_order(self, records: Iterator[Any]) -> Iterator[Any]:
        """Reads to the end first, since an edit hides or replaces an entry that came before it."""
        parents: dict[str, str | None] = {}
        edits: dict[str, Json] = {}
        recorded: list[Json] = []
        last, total = None, 0
        with tempfile.TemporaryFile(buffering=1 << 20) as held:
            for record in records:
                if isinstance(record, dict) and (place := self.place(record)):
                    last, parents[place[0]] = place
                    if record.get("type") == "context_edit":
                        edits[last] = record
                    if record.get("customType") == "handoff-copies" and isinstance(record.get("data"), list):
                        self._copies.update(map(str, record["data"]))
                        self._unchecked -= self._copies
                    if is_record_of_edits(record):
                        recorded.append(record["data"])
                        self._unchecked.clear()
                    elif _is_whole_reply(record):
                        self._unchecked.clear()
                    elif recorded and _is_from_outside(record):
                        self._unchecked.add(last)
                held.write(_packed(record))
                total += 1
            # The pi that ran the session knew better than one that is asked now.
            self.edits = {**self.edits, **{name: sent for data in recorded for name, sent in data.items()}}
            if self._unchecked:
                self.warnings.append(
                    f"Left out the last {counted(len(self._unchecked), 'message')}, which pi's extensions haven't "
                    "seen yet and might hide. Let pi reply, or quit it, and try again."
                )
            while last in parents:  # the newest edit on the live branch holds
                if edit := edits.get(last):
                    self._written_edits.setdefault(str(edit.get("targetId")), edit.get("replacement"))
                last = parents.pop(last)
            held.seek(0)
            for _ in range(total):
                record = pickle.load(held)
                yield DAMAGED if record is None else record

    def read(self, record: Json) -> Iterator[Event]:
        match record["type"]:
            case "session":
                self.note(record.get("id"), record.get("cwd"))
            case "compaction" | "branch_summary":
                self.compactions += record["type"] == "compaction"
                text = str(record.get("summary") or "")
                summary = bool(text) and record["type"] == "compaction"
                yield Item({"role": "user", "content": self._as_sent(record, text)}, "harness", summary=summary)
            case "custom_message":
                yield Item({"role": "user", "content": self._as_sent(record, record["content"])}, "harness")
            case "message":
                yield self._message(record, message := record["message"])
                if usage := usage_of(message):
                    yield Counted(str(message.get("model")), usage)
            case _:
                raise Unknown

    def _message(self, record: Json, message: Json) -> Item:
        role = known_role(message, _ROLES)
        if role == "system" or message.get("excludeFromContext"):  # the second is a `!!command`
            raise Unknown
        content = self._as_sent(record, _command_text(message) if role == "bashexecution" else message["content"])
        if role in ("user", "assistant"):
            return Item({"role": role, "content": content})
        if role == "toolresult":
            result = {"type": "tool_result", "tool_use_id": message["toolCallId"], "content": content}
            return Item({"role": "user", "content": [result | {"is_error": bool(message.get("isError"))}]})
        return Item({"role": "user", "content": content}, "harness")

    def _as_sent(self, record: Json, content: Any) -> Any:
        """Gives an entry's content as pi's model gets it, and raises if it gets none."""
        name, written = str(record.get("id")), _blocks(content)
        if name in self._unchecked or name in self._copies:
            raise Unknown
        if name in self.edits:
            sent = _blocks(self.edits[name])
        elif name in self._written_edits:
            replacement = self._written_edits[name]
            sent = None if replacement is None else _blocks(replacement["content"])
        else:
            return written
        before = _text(written)
        if record["type"] != "message" and OPENING.match(before):  # it marks our place, and is never carried
            return written
        self.replaced.append((before, _text(sent or "")))
        if sent is None:
            raise Unknown
        return sent


def is_record_of_edits(record: Any) -> bool:
    """Whether our extension wrote this entry, to say how a request differed from the file."""
    ours = isinstance(record, dict) and (record.get("type"), record.get("customType")) == ("custom", "handoff-edits")
    return ours and isinstance(record.get("data"), dict)


def _is_whole_reply(record: Json) -> bool:
    message = record.get("message")
    return isinstance(message, dict) and message.get("role") == "assistant" and not message.get("errorMessage")


def _is_from_outside(record: Json) -> bool:
    """Whether an entry holds something for the model that no model wrote."""
    message = record.get("message")
    if not isinstance(message, dict):
        return record.get("type") == "custom_message"
    return message.get("role") not in ("assistant", "system") and not message.get("excludeFromContext")


def usage_of(message: Json) -> Usage | None:
    fresh, cached, written, output = (
        count(message, "usage", n) for n in ("input", "cacheRead", "cacheWrite", "output")
    )
    whole, for_hour = fresh + cached + written, count(message, "usage", "cacheWrite1h") or None
    return Usage(whole, cached, written, output, written_for_hour=for_hour) if whole else None


def _packed(record: Any) -> bytes:
    try:
        return pickle.dumps(None if record is DAMAGED else record)
    except RecursionError:
        raise InputError(f"A record is past the limit of {MOST_NESTING} levels of nesting. Take it out.") from None


def _command_text(message: Json) -> str:
    """Words a `!command` as pi does for its model."""
    output = f"```\n{message['output']}\n```" if message.get("output") else "(no output)"
    ending = f"\n\nCommand exited with code {message['exitCode']}" if message.get("exitCode") else ""
    return f"Ran `{message['command']}`\n{output}{ending}"


def _text(content: Any) -> str:
    return "\n".join(part.text for part in content_parts("user", content))


def _blocks(content: Any) -> Any:
    return [_block(block) for block in content] if isinstance(content, list) else content


def _block(block: Json) -> Json:
    if block["type"] == "toolCall":
        return {"type": "tool_use", "id": block["id"], "name": block["name"], "input": block.get("arguments") or {}}
    return {"type": "thinking", "thinking": block.get("thinking", "")} if block["type"] == "thinking" else block
