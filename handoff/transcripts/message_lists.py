"""Plain lists of messages, in any of the three dialects."""

from collections.abc import Iterator

from handoff.dialects.base import DialectName, role_of
from handoff.dialects.parts import Json
from handoff.transcripts.reader import Item, Reader, Unknown, known_role

_ROLES = ("user", "assistant", "system", "developer", "tool", "function")
_FORMATS = {"chat": "openai-chat", "responses": "openai-responses", "anthropic": "anthropic"}
_BLOCKS: dict[str, DialectName] = {
    **dict.fromkeys(("tool_use", "tool_result", "thinking", "image", "document"), "anthropic"),
    **dict.fromkeys(("input_text", "output_text", "input_image"), "responses"),
}


class MessageList(Reader):
    """A list of only text is the same in every dialect, so it is Chat's until a message shows otherwise."""

    format = "openai-chat"
    dialect: DialectName = "chat"

    @staticmethod
    def knows(record: Json) -> bool:
        return (role_of(record) in _ROLES and ("content" in record or "tool_calls" in record)) or _is_item(record)

    def read(self, record: Json) -> Iterator[Item]:
        if "role" in record:
            known_role(record, _ROLES)
        if not self.knows(record):
            raise Unknown
        self.dialect = _dialect(record) or self.dialect
        self.format = _FORMATS[self.dialect]
        if role_of(record) == "tool" and not record.get("tool_call_id") and record.get("tool_call_ids"):
            record = {**record, "tool_call_id": record["tool_call_ids"][0]}
        yield Item(record)


def _is_item(record: Json) -> bool:
    kind = str(record.get("type"))
    return (kind == "reasoning" and "summary" in record) or (
        kind.endswith(("_call", "_call_output")) and "call_id" in record
    )


def _dialect(record: Json) -> DialectName | None:
    if record.get("tool_calls") or role_of(record) in ("tool", "function"):
        return "chat"
    if _is_item(record):
        return "responses"
    blocks = record["content"] if isinstance(record.get("content"), list) else []
    return next(
        (_BLOCKS[block["type"]] for block in blocks if isinstance(block, dict) and block.get("type") in _BLOCKS), None
    )
