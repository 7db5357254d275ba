"""The `ID.messages.json` of Cline's SDK, and of its command from version 3."""

import json
from collections.abc import Iterator
from typing import Any

from handoff.dialects.parts import Json
from handoff.transcripts.blocks import attachment_block, call_block, injected, result_block, said, text_block
from handoff.transcripts.reader import Item, Reader, Unknown, harness_item, known_role


class ClineCli(Reader):
    format = "cline"
    dialect = "anthropic"

    @staticmethod
    def knows(record: Json) -> bool:
        return {"version", "updated_at", "agent"} <= record.keys() and "role" not in record

    def read(self, record: Json) -> Iterator[Item]:
        if self.knows(record):
            self.note(record.get("sessionId"), None)
            self.subagent = record["agent"] != "lead"
            return
        role = known_role(record, ("user", "assistant"))
        content, about = record["content"], record.get("metadata") or {}
        blocks = [text_block(content)] if isinstance(content, str) else content
        if about.get("displayOnly"):  # it is never sent to the model
            raise Unknown
        if about.get("kind") == "compaction_summary":
            self.compactions += 1
            yield harness_item(about["summary"], summary=True)
        elif role == "assistant":
            yield from said(role, list(map(_block, blocks)))
        else:
            notice = self.subagent or about.get("userRunSpan") == 0 or about.get("displayRole") or _is_notice(about)
            kept: list[Json] = []
            added: list[Json] = []
            for block in blocks:
                foreign = block["type"] == "file" or (notice and block["type"] != "tool_result")
                (added if foreign else kept).append(_block(block))
            yield from said(role, kept)
            yield from injected(added)


def _is_notice(about: Json) -> bool:
    # A message of the kind `compaction` holds what the user typed before it.
    return about.get("kind") not in (None, "compaction")


def _block(block: Json) -> Json:
    match block["type"]:
        case "file":
            return text_block(f'<file_content path="{block["path"]}">\n{block["content"]}\n</file_content>')
        case "image" if "data" in block:
            return attachment_block(block["mediaType"], block["data"])
        case "tool_use":
            return call_block(block["id"], block["name"], block.get("input"))
        case "tool_result":
            return _result(block)
    return block


def _result(block: Json) -> Json:
    """The built-in tools take several files or commands at once, and give an outcome for each."""
    outcomes = _listed(block["content"])
    content: list[Json] = []
    for each in outcomes:
        if isinstance(each, dict) and "query" in each:
            content += [text_block(f"{each['query']}:")] if len(outcomes) > 1 else []
            each = each.get("result") or each.get("error") or ""
        content += map(_content, _listed(each))
    failed = bool(outcomes) and all(isinstance(each, dict) and each.get("success") is False for each in outcomes)
    return result_block(block["tool_use_id"], content, failed or bool(block.get("is_error")))


def _content(value: Any) -> Json:
    if isinstance(value, dict) and value.get("type") in ("text", "image", "file"):
        return _block(value)
    return text_block(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
