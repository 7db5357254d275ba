"""Anthropic Messages."""

import json
from collections.abc import Mapping, Sequence

from handoff.dialects import cache_marks, effort, usage
from handoff.dialects.base import (
    Assembler,
    Clips,
    Dialect,
    FailedResponse,
    content_parts,
    is_text,
    kind_of,
    result_parts,
    role_of,
)
from handoff.dialects.parts import Json, Part, Reply, ToolSpec, count, stop_of

_HOSTED_CALLS = ("server_tool_use", "mcp_tool_use")


class Messages(Dialect):
    name = "anthropic"
    limit_keys = ("max_tokens",)
    needs_limit = True
    keep_alive = b'event: ping\ndata: {"type": "ping"}\n\n'

    def parts(self, message: Json) -> list[Part]:
        kind, content = kind_of(message), message.get("content")
        if not isinstance(content, list):
            return content_parts(kind, content)
        parts = []
        for block in content:
            match block:
                case {"type": "tool_use"}:
                    arguments = json.dumps(block.get("input"), ensure_ascii=False)
                    parts.append(Part("call", arguments, str(block.get("id")), str(block.get("name"))))
                case {"type": "tool_result"}:
                    parts += result_parts(block.get("tool_use_id"), block.get("content"), bool(block.get("is_error")))
                case _:
                    parts += content_parts(kind, [block])
        return parts

    def reply(self, response: Json) -> Reply:
        if not isinstance(response.get("content"), list):
            raise FailedResponse(response)
        # The service writes blank text blocks, and refuses to take them back.
        content = [block for block in response["content"] if not is_text(block) or block.get("text", "").strip()]
        summed = any(block.get("type") in _HOSTED_CALLS for block in content)
        counted = usage.of_messages(response.get("usage"), summed)
        return self._reply([{"role": "assistant", "content": content}], response.get("stop_reason"), counted)

    def writes_for_hour(self, request: Json) -> bool:
        return cache_marks.ends_in_hour_mark(request)

    def assembler(self) -> Assembler:
        return _Assembler()

    def held_by_server(self, request: Json) -> str | None:
        # Clearing old thinking leaves every message, call and result where it was.
        edits = (request.get("context_management") or {}).get("edits") or []
        if any(not str(edit.get("type")).startswith("clear_thinking") for edit in edits):
            return "context_management"
        if request.get("compaction") is not None:
            return "compaction"
        return "thread" if request.get("thread") else None

    def hosted_tool_open(self, messages: Sequence[Json]) -> bool:
        last = next((message for message in reversed(messages) if role_of(message) == "assistant"), {})
        blocks = last["content"] if isinstance(last.get("content"), list) else []
        closed = {block.get("tool_use_id") for block in blocks}
        return any(block.get("type") in _HOSTED_CALLS and block.get("id") not in closed for block in blocks)

    def request(self, model: str, system: str, tools: Sequence[ToolSpec], limit: int | None) -> Json:
        declared = [{"name": tool.name, "description": tool.description, "input_schema": tool.schema} for tool in tools]
        request = {"model": model, "max_tokens": limit or 32_000, "system": system, "messages": [], "stream": True}
        return request | ({"tools": declared} if declared else {})

    def user(self, *texts: str) -> Json:
        return {"role": "user", "content": [{"type": "text", "text": text} for text in texts]}

    def assistant(self, text: str, calls: Sequence[Part]) -> list[Json]:
        uses = [{"type": "tool_use", "id": call.call_id, "name": call.name, "input": call.arguments} for call in calls]
        return [{"role": "assistant", "content": [{"type": "text", "text": text}, *uses] if text else uses}]

    def results(self, results: Sequence[Part]) -> list[Json]:
        content = [
            {"type": "tool_result", "tool_use_id": result.call_id, "content": result.text}
            | ({"is_error": True} if result.failed else {})
            for result in results
        ]
        return [{"role": "user", "content": content}]

    def clipped(self, message: Json, clips: Clips) -> Json:
        if isinstance(message["content"], str):
            return {**message, "content": clips.in_text(message["content"])}
        content = [
            {**block, "content": clips.in_result(block.get("content", ""))}
            if isinstance(block, dict) and block.get("type") == "tool_result"
            else clips.in_text(block)
            for block in message["content"]
        ]
        return {**message, "content": content}

    def unbound(self, message: Json) -> Json | None:
        if role_of(message) != "assistant" or not isinstance(message.get("content"), list):
            return message
        content = [block for block in message["content"] if block.get("type") not in cache_marks.THINKING]
        return {**message, "content": content} if content else None

    def first_messages(self, opening: Json, instructions: list[Json]) -> list[Json]:
        return [opening, *instructions]  # a system message may not come first

    def followed_by(self, messages: Sequence[Json], prompt: Json, bridge: str) -> list[Json]:
        # A system message must be the last, or be followed by a reply.
        needed = messages and self.is_instruction(messages[-1])
        return [*messages, *(self.assistant(bridge, []) if needed else ()), prompt]

    def cache_lifetime(self, request: Json) -> float:
        return cache_marks.lifetime(request)

    def with_effort(self, request: Json, level: str) -> Json:
        return effort.for_messages(request, level)

    def with_pictures(self, results: list[Json], pictures: Mapping[str, Json]) -> list[Json]:
        def shown(block: Json) -> Json:
            picture = pictures.get(block["tool_use_id"])
            return block | {"content": [{"type": "text", "text": block["content"]}, picture]} if picture else block

        return [message | {"content": list(map(shown, message["content"]))} for message in results]

    def with_schema(self, request: Json, schema: Json) -> Json:
        # An older SDK has no such argument.
        return {**request, "extra_body": {"output_config": {"format": {"type": "json_schema", "schema": schema}}}}

    def side(self, request: Json, limit: int) -> tuple[Json, list[str]]:
        return super().side(request, limit + count(request, "thinking", "budget_tokens"))

    def finish(self, request: Json, *, opening: Json | None, side: bool, bridge: str, lifetime: float = 0) -> Json:
        messages = request["messages"]
        start = next((at + 1 for at, message in enumerate(messages) if message is opening), 0) if opening else 0
        # The system messages that were carried to the child may have the user's next message after them.
        end = next((at for at in range(start, len(messages)) if not self.is_instruction(messages[at])), start)
        if 0 < start < end and role_of(messages[end]) == "user":
            bridged = self.followed_by(messages[:end], messages[end], bridge)
            request = {**request, "messages": [*bridged, *messages[end + 1 :]]}
        return cache_marks.marked(request, opening, side, lifetime)


class _Assembler(Assembler):
    def __init__(self) -> None:
        self._message: Json = {"usage": {}}
        self._blocks: dict[int, Json] = {}
        self._arguments: dict[int, str] = {}

    def feed(self, event: Json) -> str:
        match event.get("type"):
            case "error":
                raise FailedResponse(event)
            case "message_start":
                self._message = {**event["message"], "usage": event["message"].get("usage") or {}}
            case "content_block_start":
                self._blocks[event["index"]] = dict(event["content_block"])
                self.started = True
            case "content_block_delta":
                return self._extend(event["index"], event["delta"])
            case "message_delta":
                counts = {key: value for key, value in (event.get("usage") or {}).items() if value is not None}
                self._message |= {**event["delta"], "usage": self._message["usage"] | counts}
            case "message_stop":
                self.done = True
        return ""

    def _extend(self, index: int, delta: Json) -> str:
        block = self._blocks[index]
        if delta["type"] == "input_json_delta":
            self._arguments[index] = self._arguments.get(index, "") + delta["partial_json"]
        elif delta["type"] == "citations_delta":
            block["citations"] = [*(block.get("citations") or []), delta["citation"]]
        else:
            for key, value in delta.items():
                if key != "type" and isinstance(value, str):
                    block[key] = (block.get(key) or "") + value
        return str(delta.get("text") or "")

    def response(self) -> Json:
        if not self._message.get("stop_reason"):
            raise FailedResponse
        for index, text in self._arguments.items():
            try:
                arguments = json.loads(text or "{}")
            except (ValueError, RecursionError):
                # Arguments that were cut off stay empty, and must not pass for a call that has none.
                if stop_of(self._message["stop_reason"]) == "end":
                    self._message["stop_reason"] = "incomplete_arguments"
                continue
            if text and isinstance(arguments, dict):
                self._blocks[index]["input"] = arguments
        return {**self._message, "content": list(self._blocks.values())}
