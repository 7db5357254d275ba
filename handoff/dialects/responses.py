"""OpenAI Responses."""

import json
import re
from collections.abc import Mapping, Sequence

from handoff.dialects import usage
from handoff.dialects.base import (
    Assembler,
    Clips,
    Dialect,
    FailedResponse,
    content_parts,
    kind_of,
    result_parts,
    role_of,
)
from handoff.dialects.openai import cache_lifetime, with_breakpoint
from handoff.dialects.parts import Json, Part, Reply, ToolSpec, hosted, without

_ENDS = ("response.completed", "response.incomplete")
_STREAMS = ("stdout", "stderr")
_UPDATE = "configuration_update"  # changes the tools or the effort from there on
_NOT_REASONING = re.compile(r"(ft:)?(chat)?gpt-[34]")


class Responses(Dialect):
    name = "responses"
    history_key = "input"
    limit_keys = ("max_output_tokens",)

    def is_instruction(self, message: Json) -> bool:
        return message.get("type") == _UPDATE or super().is_instruction(message)

    def declared_tools(self, request: Json, history: Sequence[Json]) -> dict[str, Json]:
        added = [item for item in history if item.get("type") in ("additional_tools", "tool_search_output")]
        found: dict[str, Json] = {}
        for holder in (request, *added):
            for name, tool in super().declared_tools(holder, ()).items():
                if tool.get("type") == "namespace":
                    prefix = "" if name == "functions" else f"{name.removesuffix('__')}__"
                    found |= {prefix + inner: declared for inner, declared in super().declared_tools(tool, ()).items()}
                else:
                    found[name] = tool
        return found

    def parts(self, message: Json) -> list[Part]:
        kind = str(message.get("type") or "message")
        if kind == "message":
            return content_parts(kind_of(message), message.get("content"))
        if kind == _UPDATE:
            return [Part("instruction", json.dumps(message, ensure_ascii=False, sort_keys=True))]
        if kind == "reasoning":
            return [Part("thinking", "\n".join(part.get("text") or "" for part in message.get("summary") or []))]
        if kind.endswith("_call_output"):
            return result_parts(message.get("call_id") or message.get("id"), _output(message))
        if kind.endswith("_call") and message.get("call_id"):
            arguments = next(
                (message[key] for key in ("arguments", "input", "action", "operation") if key in message), ""
            )
            text = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
            return [Part("call", text, str(message["call_id"]), str(message.get("name") or kind.removesuffix("_call")))]
        return [hosted(message)]

    def reply(self, response: Json) -> Reply:
        if response.get("status") not in ("completed", "incomplete", None) or response.get("output") is None:
            raise FailedResponse(response)
        items = response["output"]
        summed = any(str(item.get("type")).endswith("_call") and not item.get("call_id") for item in items)
        return self._reply(items, _stop_reason(response), usage.of_responses(response, summed))

    def assembler(self) -> Assembler:
        return _Assembler()

    def held_by_server(self, request: Json) -> str | None:
        if request.get("truncation") == "auto":
            return "truncation"
        keys = ("previous_response_id", "conversation", "context_management", "background")
        return next((key for key in keys if request.get(key)), None)

    def hosted_tool_open(self, messages: Sequence[Json]) -> bool:
        return bool(messages) and messages[-1].get("type") == "mcp_approval_response"

    def request(self, model: str, system: str, tools: Sequence[ToolSpec], limit: int | None) -> Json:
        # A developer message, because newer models never cache `instructions`.
        request: Json = {"model": model, "input": [{"role": "developer", "content": system}], "stream": True}
        request["store"] = False
        if not _NOT_REASONING.match(model):
            request["include"] = ["reasoning.encrypted_content"]
        if tools:
            request["tools"] = [
                {
                    "type": "function",
                    "name": tool.name,
                    "description": tool.description,
                    "parameters": tool.schema,
                    "strict": False,
                }
                for tool in tools
            ]
        return self.with_limit(request, limit) if limit else request

    def user(self, *texts: str) -> Json:
        return {"role": "user", "content": [{"type": "input_text", "text": text} for text in texts]}

    def assistant(self, text: str, calls: Sequence[Part]) -> list[Json]:
        made = [
            {"type": "function_call", "call_id": call.call_id, "name": call.name, "arguments": call.text}
            for call in calls
        ]
        return [{"role": "assistant", "content": text}, *made] if text else made

    def results(self, results: Sequence[Part]) -> list[Json]:
        return [
            {"type": "function_call_output", "call_id": result.call_id, "output": result.text} for result in results
        ]

    def clipped(self, message: Json, clips: Clips) -> Json:
        if chunks := _shell_chunks(message):
            whole = _output(message)
            if (text := clips.in_result(whole)) == whole:
                return message
            # Each command keeps its outcome, and the first holds what is left of the output of all.
            first, *rest = ({**chunk, "stdout": "", "stderr": ""} for chunk in chunks)
            return {**message, "output": [{**first, "stdout": text}, *rest]}
        if "output" in message:
            return {**message, "output": clips.in_result(message["output"], "input_text")}
        return {**message, "content": clips.in_text(message["content"])}

    def unbound(self, message: Json) -> Json | None:
        if message.get("type") == "reasoning":
            return None
        # With its id, an item would need the reasoning that came before it.
        ours = message.get("type") in ("function_call", "custom_tool_call") or role_of(message) == "assistant"
        return without(message, ["id"]) if ours else message

    def cache_lifetime(self, request: Json) -> float:
        return cache_lifetime(request)

    def with_effort(self, request: Json, level: str) -> Json:
        return {**request, "reasoning": {"effort": level}}

    def with_pictures(self, results: list[Json], pictures: Mapping[str, Json]) -> list[Json]:
        def shown(item: Json) -> Json:
            picture = pictures.get(item["call_id"])
            return item | {"output": [{"type": "input_text", "text": item["output"]}, picture]} if picture else item

        return list(map(shown, results))

    def with_schema(self, request: Json, schema: Json) -> Json:
        return {
            **request,
            "text": {"format": {"type": "json_schema", "name": "reply", "schema": schema, "strict": True}},
        }

    def finish(self, request: Json, *, opening: Json | None, side: bool, bridge: str, lifetime: float = 0) -> Json:
        items = request["input"]
        start = next((at for at, item in enumerate(items) if item is opening), 0) if opening else 0
        carried: list[Json] = []
        for item in items[:start]:
            # Carried to a child, updates have lost the turns between them, and may not stand side by side.
            if carried and carried[-1].get("type") == item.get("type") == _UPDATE:
                carried.append({"role": "developer", "content": bridge})
            carried.append(item)
        if len(carried) > start:
            request = {**request, "input": [*carried, *items[start:]]}
        return with_breakpoint(request, "input", opening)


def _stop_reason(response: Json) -> str:
    items = response["output"]
    if any(part.get("type") == "refusal" for item in items for part in item.get("content") or []):
        return "refusal"
    if reason := (response.get("incomplete_details") or {}).get("reason"):
        return str(reason)
    written = [item for item in items if item.get("type") in ("message", "function_call", "custom_tool_call")]
    statuses = [holder.get("status") for holder in (response, *written)]
    return "incomplete" if "incomplete" in statuses else "completed"


def _shell_chunks(item: Json) -> list[Json]:
    """The `stdout`, `stderr` and `outcome` of each command, if this is a shell's result."""
    output = item.get("output")
    listed = output if item.get("type") == "shell_call_output" and isinstance(output, list) else []
    return listed if all(isinstance(chunk, dict) and {"stdout", "stderr"} & chunk.keys() for chunk in listed) else []


def _output(item: Json) -> object:
    if chunks := _shell_chunks(item):
        return "\n".join(str(chunk[key]) for chunk in chunks for key in _STREAMS if chunk.get(key) is not None)
    return item.get("output")


class _Assembler(Assembler):
    def __init__(self) -> None:
        self._items: list[Json] = []
        self._response: Json = {}

    def feed(self, event: Json) -> str:
        kind = str(event.get("type"))
        if kind in ("error", "response.failed"):
            raise FailedResponse(event)
        self.started = self.started or kind.endswith((".added", ".delta"))
        if kind == "response.output_item.done":
            self._items.append(event["item"])
        elif kind in _ENDS:
            self._response, self.done = event["response"], True
            if kind == "response.incomplete":
                self._response = {**self._response, "status": "incomplete"}
        return str(event["delta"]) if kind == "response.output_text.delta" else ""

    def response(self) -> Json:
        if not self.done:
            raise FailedResponse
        # Only the items as they were streamed are sure to hold `encrypted_content`.
        return {**self._response, "output": self._items or self._response.get("output") or []}
