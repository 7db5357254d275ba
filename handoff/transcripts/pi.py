"""pi. Its messages become Anthropic's, which they are closest to."""

from collections.abc import Iterator
from typing import Any

from handoff.dialects.base import role_of
from handoff.dialects.parts import Json, Usage, count
from handoff.transcripts.reader import Counted, Event, Item, Reader, Unknown, harness_item


class Pi(Reader):
    format = "pi"
    dialect = "anthropic"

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

    def read(self, record: Json) -> Iterator[Event]:
        match record["type"]:
            case "session":
                self.note(record.get("id"), record.get("cwd"))
            case "compaction" | "branch_summary":
                self.compactions += record["type"] == "compaction"
                text = str(record.get("summary") or "")
                yield harness_item(text, summary=bool(text) and record["type"] == "compaction")
            case "custom_message":
                yield Item({"role": "user", "content": _blocks(record["content"])}, "harness")
            case "message":
                yield _message(message := record["message"])
                if usage := usage_of(message):
                    yield Counted(str(message.get("model")), usage)
            case _:
                raise Unknown


def usage_of(message: Json) -> Usage | None:
    fresh, cached, written, output = (
        count(message, "usage", n) for n in ("input", "cacheRead", "cacheWrite", "output")
    )
    whole, for_hour = fresh + cached + written, count(message, "usage", "cacheWrite1h") or None
    return Usage(whole, cached, written, output, written_for_hour=for_hour) if whole else None


def _message(message: Json) -> Item:
    match role := role_of(message):
        case "user" | "assistant":
            return Item({"role": role, "content": _blocks(message["content"])})
        case "toolresult":
            result = {
                "type": "tool_result",
                "tool_use_id": message["toolCallId"],
                "content": _blocks(message["content"]),
            }
            return Item({"role": "user", "content": [result | {"is_error": bool(message.get("isError"))}]})
        case "bashexecution":
            return harness_item(f"$ {message['command']}\n{message.get('output', '')}")
        case "custom" | "hookmessage":
            return Item({"role": "user", "content": _blocks(message["content"])}, "harness")
    raise Unknown


def _blocks(content: Any) -> Any:
    return [_block(block) for block in content] if isinstance(content, list) else content


def _block(block: Json) -> Json:
    if block["type"] == "toolCall":
        return {"type": "tool_use", "id": block["id"], "name": block["name"], "input": block.get("arguments") or {}}
    return {"type": "thinking", "thinking": block.get("thinking", "")} if block["type"] == "thinking" else block
