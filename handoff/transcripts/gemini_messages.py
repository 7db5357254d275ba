"""Turns Gemini CLI's messages into Anthropic's."""

import json
import re
from collections.abc import Iterator
from typing import Any

from handoff.dialects.parts import Json
from handoff.transcripts.blocks import (
    attachment_block,
    call_block,
    injected,
    result_block,
    said,
    text_block,
    thinking_block,
)
from handoff.transcripts.reader import Item, harness_item

_INJECTED = re.compile(
    r"\s*(?:<session_context>|<hook_context>|This is the Gemini CLI\. We are setting up|System: Potential loop"
    r"|Here is (?:a summary of changes in )?the user's editor context|I ran the following shell command:\n```"
    r"|--- Content from referenced files ---|Background execution update:)"
)
_STEER = re.compile(r"User steering update:\n<user_input>\n(.*)\n</user_input>\n", re.DOTALL)
_FOLDER = re.compile(r"(?:Workspace Directories:\*\*\n +- |currently working in the directory: )(.+)")
_CANNED_REPLY = "Got it. Thanks for the"


class Messages:
    """A call, and its result, can be written in several records. Each is given once."""

    def __init__(self) -> None:
        self._calls: set[str] = set()
        self._open: dict[str, str] = {}  # each tool's name, by call id

    def items(self, message: Json, new: bool, subagent: bool) -> Iterator[Item]:
        """Of a message that isn't `new`, only the calls and results that it has gained."""
        parts = parts_of(message.get("content"))
        if message["type"] == "gemini":
            yield from self._reply(message, parts, new)
        elif any("functionResponse" in part for part in parts):
            yield from self._responses(parts, new)
        elif new and subagent:
            yield from injected(_blocks(parts))
        elif new:
            yield from _prompt(parts, parts_of(message.get("displayContent")))

    def _reply(self, message: Json, parts: list[Json], new: bool) -> Iterator[Item]:
        blocks = []
        if new and ("model" in message or not text_of(message).startswith(_CANNED_REPLY)):
            thoughts = (f"{each.get('subject', '')}\n{each['description']}" for each in message.get("thoughts") or [])
            blocks = [*(thinking_block(each.strip()) for each in thoughts), *_blocks(parts)]
        recorded = message.get("toolCalls") or []
        for call in [*recorded, *(part["functionCall"] for part in parts if "functionCall" in part and not recorded)]:
            call_id = call.get("id") or (f"gemini_{len(self._calls)}" if new else None)
            if call_id and call_id not in self._calls:
                self._calls.add(call_id)
                self._open[call_id] = call["name"]
                blocks.append(call_block(call_id, call["name"], call.get("args")))
        yield from said("assistant", blocks)
        ended = [call for call in recorded if call.get("result") or call.get("status") in ("error", "cancelled")]
        yield from said("user", [self._recorded(call) for call in ended if call.get("id") in self._open])

    def _recorded(self, call: Json) -> Json:
        """Its `result` may hold those of the other calls of its step too."""
        parts = parts_of(call.get("result"))
        responses = [part["functionResponse"] for part in parts if "functionResponse" in part]
        own: Json = next(
            (each for each in responses if each.get("id") == call["id"]), responses[0] if responses else {}
        )
        result = self._result(call["id"], own, parts if len(responses) < 2 else [])
        return result | {"is_error": result["is_error"] or call.get("status") in ("error", "cancelled")}

    def _responses(self, parts: list[Json], new: bool) -> Iterator[Item]:
        steer = _STEER.match(parts[0].get("text", ""))
        results = []
        for response in (part["functionResponse"] for part in parts if "functionResponse" in part):
            call_id = response.get("id")
            if new and call_id not in self._calls:  # in a checkpoint, a call may have no id
                call_id = next((each for each, name in self._open.items() if name == response["name"]), None)
            if call_id in self._open:
                results.append(self._result(call_id, response, []))
        yield from said("user", results)
        if new:
            yield from injected(_blocks(parts[1:] if steer else parts))
            yield from said("user", [text_block(steer[1])] if steer else [], aside=True)

    def _result(self, call_id: str, response: Json, beside: list[Json]) -> Json:
        del self._open[call_id]
        body = response.get("response") or {}
        value = body.get("error") or body.get("output", body or "")
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        content = _blocks([{"text": text}, *parts_of(response.get("parts")), *beside])
        return result_block(call_id, content, bool(body.get("error")))


def _prompt(parts: list[Json], shown: list[Json]) -> Iterator[Item]:
    """`shown` is what the user typed, where a command or a mention was expanded."""
    texts = [part["text"] for part in parts if part.get("text")]
    end = next((at for at, text in enumerate(texts) if _INJECTED.match(text)), len(texts))
    typed = [part["text"] for part in shown if part.get("text")] or texts[:end]
    if not shown and len(texts) == 1 and _is_summary(texts[0]):
        yield harness_item(texts[0], summary=True)
        return
    attachments = _blocks([part for part in parts if "inlineData" in part])
    yield from said("user", [*map(text_block, typed), *attachments])
    yield from injected([text_block(text) for text in texts if text not in typed])


def _is_summary(text: str) -> bool:
    return "<state_snapshot>" in text and text.rstrip("` \n").endswith("</state_snapshot>")


def _blocks(parts: list[Json]) -> list[Json]:
    blocks = []
    for part in parts:
        if part.get("text"):
            blocks.append(thinking_block(part["text"]) if part.get("thought") else text_block(part["text"]))
        elif "inlineData" in part:
            blocks.append(attachment_block(part["inlineData"]["mimeType"], part["inlineData"]["data"]))
    return blocks


def parts_of(content: Any) -> list[Json]:
    """Content can be a text, a part, or a list of either."""
    parts = content if isinstance(content, list) else [content] if content else []
    return [{"text": part} if isinstance(part, str) else part for part in parts]


def text_of(message: Json) -> str:
    """A message's text without its thoughts, however it is split into parts."""
    return "".join(part.get("text", "") for part in parts_of(message.get("content")) if not part.get("thought")).strip()


def folder_in(message: Json) -> str | None:
    """The working folder, if this is the message that tells the model of it."""
    text = text_of(message)
    found = _FOLDER.search(text) if text.startswith(("<session_context>", "This is the Gemini CLI")) else None
    return found[1] if found else None
