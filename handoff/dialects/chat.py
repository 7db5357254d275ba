"""OpenAI Chat Completions, and the many servers that speak it."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from handoff.dialects import cache_marks, usage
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
from handoff.dialects.openai import cache_lifetime, with_breakpoint
from handoff.dialects.parts import Json, Part, Reply, ToolSpec, without

_OPENAI_MODEL = re.compile(r"(ft:)?(gpt-\d|o\d|chatgpt)")
# These models' templates refuse a user message after a tool result or after another user message.
_ALTERNATING_MODEL = re.compile(r"(mi|dev|code|mini|magi)stral|[mp]ixtral|gemma", re.IGNORECASE)
_JOINED = ("content", "reasoning_content", "reasoning", "refusal")


class Chat(Dialect):
    name = "chat"
    limit_keys = ("max_tokens", "max_completion_tokens")

    def parts(self, message: Json) -> list[Part]:
        if role_of(message) in ("tool", "function"):
            return result_parts(message.get("tool_call_id") or "", message.get("content"))
        parts = content_parts("thinking", message.get("reasoning_content"))
        parts += content_parts(kind_of(message), message.get("content") or message.get("refusal"))
        for call in message.get("tool_calls") or []:
            function = call.get("function") or call.get("custom") or {}
            arguments = function.get("arguments") or function.get("input") or ""
            text = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
            parts.append(Part("call", text, str(call.get("id")), str(function.get("name"))))
        return parts

    def reply(self, response: Json) -> Reply:
        choice = (response.get("choices") or [{}])[0]
        if not choice.get("message") or choice.get("finish_reason") == "error":
            raise FailedResponse(choice if choice.get("error") else response)
        message = {"role": "assistant"} | without(choice["message"], ["channel"])  # Groq won't take that back
        reason = "refusal" if message.get("refusal") else choice.get("finish_reason")
        return self._reply([message], reason, usage.of_chat(response))

    def writes_for_hour(self, request: Json) -> bool:
        return _is_claude(request) and cache_marks.ends_in_hour_mark(request)

    def assembler(self) -> Assembler:
        return _Assembler()

    def request(self, model: str, system: str, tools: Sequence[ToolSpec], limit: int | None) -> Json:
        request: Json = {"model": model, "messages": [{"role": "system", "content": system}], "stream": True}
        if tools:
            functions = [
                {"name": tool.name, "description": tool.description, "parameters": tool.schema} for tool in tools
            ]
            request["tools"] = [{"type": "function", "function": function} for function in functions]
        return self.with_limit(request, limit) if limit else request

    def user(self, *texts: str) -> Json:
        content = texts[0] if len(texts) == 1 else [{"type": "text", "text": text} for text in texts]
        return {"role": "user", "content": content}

    def assistant(self, text: str, calls: Sequence[Part]) -> list[Json]:
        made = [
            {"id": call.call_id, "type": "function", "function": {"name": call.name, "arguments": call.text}}
            for call in calls
        ]
        return [{"role": "assistant", "content": text or None, **({"tool_calls": made} if made else {})}]

    def results(self, results: Sequence[Part]) -> list[Json]:
        return [{"role": "tool", "tool_call_id": result.call_id, "content": result.text} for result in results]

    def clipped(self, message: Json, clips: Clips) -> Json:
        replace = clips.in_text if role_of(message) == "user" else clips.in_result
        return {**message, "content": replace(message["content"])}

    def unbound(self, message: Json) -> Json | None:
        # Claude's signed thinking, as OpenRouter and LiteLLM spell it. Other makers' is needed for their calls.
        details = message.get("reasoning_details") or []
        claudes = any(
            isinstance(detail, dict) and str(detail.get("format")).startswith("anthropic") for detail in details
        )
        bound = ["reasoning_details"] if claudes else []
        if message.get("thinking_blocks"):
            bound.append("thinking_blocks")
        return without(message, bound) if bound else message

    def with_limit(self, request: Json, limit: int) -> Json:
        if self.output_limit(request) is None and _OPENAI_MODEL.match(str(request.get("model"))):
            return {**request, "max_completion_tokens": limit}
        return super().with_limit(request, limit)

    def with_usage(self, request: Json) -> Json:
        options = request.get("stream_options") or {}
        if not request.get("stream") or "include_usage" in options:
            return request
        return {**request, "stream_options": {**options, "include_usage": True}}

    def cache_lifetime(self, request: Json) -> float:
        return cache_marks.lifetime(request) if _is_claude(request) else cache_lifetime(request)

    def with_effort(self, request: Json, level: str) -> Json:
        return {**request, "reasoning_effort": level}

    def with_pictures(self, results: list[Json], pictures: Mapping[str, Json]) -> list[Json]:
        return [*results, {"role": "user", "content": list(pictures.values())}]  # a result can hold only text

    def with_schema(self, request: Json, schema: Json) -> Json:
        named = {"name": "reply", "schema": schema, "strict": True}
        return {**request, "response_format": {"type": "json_schema", "json_schema": named}}

    def finish(self, request: Json, *, opening: Json | None, side: bool, bridge: str, lifetime: float = 0) -> Json:
        if _is_claude(request):
            # With that argument, LiteLLM adds marks of its own, and there may be only four.
            marks_later = "cache_control_injection_points" in request
            return request if marks_later else cache_marks.marked(request, opening, side, lifetime)
        if _ALTERNATING_MODEL.search(str(request.get("model"))):
            messages: list[Json] = []
            for message in request["messages"]:
                if role_of(message) == "user" and messages and role_of(messages[-1]) in ("user", "tool"):
                    messages.append({"role": "assistant", "content": bridge})
                messages.append(message)
            request = {**request, "messages": messages}
        return with_breakpoint(request, "messages", opening)


def _is_claude(request: Json) -> bool:
    """Behind a gateway too, Claude caches only up to a mark."""
    return "claude" in str(request.get("model")).lower()


class _Assembler(Assembler):
    def __init__(self) -> None:
        self._message: Json = {"role": "assistant", "content": None}
        self._calls: list[Json] = []
        self._by_index: dict[int | None, Json] = {}
        self._stop: str | None = None
        self._usage: Json | None = None
        self._tier: str | None = None

    def feed(self, event: Json) -> str:
        choice: Json = next((choice for choice in event.get("choices") or [] if not choice.get("index")), {})
        if event.get("error") or choice.get("error"):
            raise FailedResponse(event if event.get("error") else choice)
        self._stop = choice.get("finish_reason") or self._stop
        counted = event.get("usage") or choice.get("usage")
        self._usage = counted or self._usage
        self._tier = event.get("service_tier") or self._tier
        self.done = bool(self._stop and counted)
        delta = choice.get("delta") or {}
        for key, value in delta.items():
            if key == "role" or value is None:
                continue
            self.started = self.started or bool(value)
            if key == "tool_calls":
                for piece in value:
                    self._extend_call(piece)
            elif key == "content" and list in (type(value), type(self._message[key])):
                self._message[key] = _with_blocks(_blocks(self._message[key]), _blocks(value))
            elif key == "reasoning_details" and isinstance(value, list):
                self._message[key] = _with_details(self._message.get(key) or [], value)
            elif key in _JOINED and isinstance(value, str):
                self._message[key] = (self._message.get(key) or "") + value
            elif isinstance(value, list):
                self._message[key] = [*(self._message.get(key) or []), *value]
            else:
                self._message[key] = value
        return "".join(block.get("text") or "" for block in _blocks(delta.get("content")) if is_text(block))

    def _extend_call(self, piece: Json) -> None:
        call = self._by_index.get(piece.get("index"))
        # Some servers give every call the same index, and tell them apart by id alone.
        if call is None or (piece.get("id") and piece["id"] != call.get("id")):
            call = self._by_index[piece.get("index")] = {"type": "function", "function": {"name": "", "arguments": ""}}
            self._calls.append(call)
        call |= {key: value for key, value in without(piece, ["index", "function"]).items() if value}
        function = piece.get("function") or {}
        call["function"]["name"] = function.get("name") or call["function"]["name"]
        call["function"]["arguments"] += function.get("arguments") or ""

    def response(self) -> Json:
        if not self._stop:
            raise FailedResponse
        message = self._message | ({"tool_calls": self._calls} if self._calls else {})
        choice = {"message": message, "finish_reason": self._stop}
        return {"choices": [choice], "usage": self._usage, "service_tier": self._tier}


def _blocks(content: Any) -> list[Json]:
    return content if isinstance(content, list) else [{"type": "text", "text": str(content)}] if content else []


def _with_blocks(blocks: list[Json], pieces: list[Json]) -> list[Json]:
    """Mistral streams its thinking as lists of blocks, and then its text as strings."""
    joined = list(blocks)
    for piece in pieces:
        kind = piece.get("type")
        if not (joined and kind in ("text", "thinking") and joined[-1].get("type") == kind):
            joined.append(piece)
            continue
        old, new = joined[-1].get(kind) or "", piece.get(kind) or ""
        whole = old + new if type(old) is type(new) is str else _with_blocks(_blocks(old), _blocks(new))
        joined[-1] = {**joined[-1], **piece, kind: whole}
    return joined


def _with_details(details: list[Json], pieces: list[Json]) -> list[Json]:
    """OpenRouter streams a block of reasoning in pieces, its signature last, and takes it back only whole."""
    joined = list(details)
    for piece in pieces:
        last = joined[-1] if joined else {}
        key = {"reasoning.text": "text", "reasoning.summary": "summary"}.get(str(piece.get("type")))
        same = all(last.get(name) == piece.get(name) for name in ("type", "index"))
        if key and same and not (last.get("signature") and piece.get(key)):
            given = {name: value for name, value in piece.items() if value}
            joined[-1] = {**last, **given, key: (last.get(key) or "") + (piece.get(key) or "")}
        else:
            joined.append(piece)
    return joined
