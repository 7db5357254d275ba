"""What every dialect can do."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, Literal

from handoff.dialects import prose
from handoff.dialects.parts import Json, Kind, Part, Reply, ToolSpec, Usage, attachment, hosted, stop_of

DialectName = Literal["anthropic", "chat", "responses"]

_ATTACHMENTS = ("image", "audio", "file", "document", "video", "screenshot")
_STATE = ("tool_reference", "browser_state")  # blocks in a result that the provider acts on


class FailedResponse(Exception):
    """A response that came with status 200 and is an error, or a stream that ended before its stop reason."""

    def __init__(self, body: Any = None) -> None:
        super().__init__(body)
        self.body = body


class Assembler(ABC):
    """Puts the events of a stream together into the response that a plain request would have got."""

    started = False  # content has come, so the request can no longer be repeated unseen
    done = False

    @abstractmethod
    def feed(self, event: Json) -> str:
        """Take one event, and return the reply text in it. Raises `FailedResponse` for an error."""

    @abstractmethod
    def response(self) -> Json:
        """Raises `FailedResponse` unless the stream gave a stop reason."""


class Clips:
    """Counts off a message's user texts and results, and gives the replacement for each that has one."""

    def __init__(self, texts: Mapping[int, str]) -> None:
        self._texts = texts
        self._ordinals: Iterator[int] = count()

    def in_text(self, content: Any) -> Any:
        """User content, in which each text block counts."""
        if isinstance(content, str):
            return self._texts.get(next(self._ordinals), content) if content else content
        if isinstance(content, list):
            return [self.in_text(block) for block in content]
        return {**content, "text": self.in_text(content["text"])} if is_text(content) else content

    def in_result(self, content: Any, text_type: str = "text") -> Any:
        """A result's content, which counts once. One block of text replaces all that hold any; attachments stay."""
        text = self._texts.get(next(self._ordinals))
        if text is None:
            return content
        if not isinstance(content, list):
            return text
        kept = [block for block in content if not _is_prose(block)]
        last = next(filter(is_text, reversed(content)), {"type": text_type})
        return [{**last, "text": text}, *kept] if len(kept) < len(content) else content


class Dialect(ABC):
    """One provider's request and response JSON. No method changes its arguments."""

    name: DialectName
    history_key = "messages"
    limit_keys: tuple[str, ...]
    needs_limit = False
    agent = ""  # set where requests go through another agent's program, and so to a provider that we don't know
    keep_alive = b": handing off\n\n"

    # Reading

    def history(self, request: Json) -> Sequence[Any]:
        found = request.get(self.history_key) or []
        return [{"role": "user", "content": found}] if isinstance(found, str) else list(found)

    def is_instruction(self, message: Json) -> bool:
        """Whether it holds for the rest of the conversation, so that a child needs it too."""
        return role_of(message) in ("system", "developer")

    def output_limit(self, request: Json) -> int | None:
        return next((request[key] for key in self.limit_keys if isinstance(request.get(key), int)), None)

    def cache_lifetime(self, request: Json) -> float:
        """Seconds from the start of a request, for which the provider keeps its prompt."""
        return 300

    def tool_names(self, request: Json) -> list[str]:
        tools = [tool.get("function", tool) for tool in request.get("tools") or [] if isinstance(tool, dict)]
        return [str(tool.get("name", "")) for tool in tools]

    def declared_tools(self, request: Json, history: Sequence[Json]) -> dict[str, Json]:
        """By the name that a model knows each by."""
        tools = [tool.get("function", tool) for tool in request.get("tools") or [] if isinstance(tool, dict)]
        return {str(tool.get("name", "")): tool for tool in tools}

    @abstractmethod
    def parts(self, message: Json) -> list[Part]: ...

    @abstractmethod
    def reply(self, response: Json) -> Reply:
        """Raises `FailedResponse` for an error that came as a response."""

    def reply_to(self, request: Json, response: Json) -> Reply:
        """The reply, with what only its request can tell."""
        reply = self.reply(response)
        usage = reply.usage
        # A gateway may not say for how long it wrote to the cache.
        if usage and usage.written and usage.written_for_hour is None and self.writes_for_hour(request):
            usage = replace(usage, written_for_hour=usage.written)
        if prose.only_warms_cache(request) and not reply.parts:
            return replace(reply, messages=[], usage=usage)
        return replace(reply, usage=usage)

    def writes_for_hour(self, request: Json) -> bool:
        """Whether all that the request writes to the cache is to stay for an hour, which costs more."""
        return False

    @abstractmethod
    def assembler(self) -> Assembler: ...

    def held_by_server(self, request: Json) -> str | None:
        """The argument that makes the server keep or rewrite the history, if there is one."""
        return None

    def hosted_tool_open(self, messages: Sequence[Json]) -> bool:
        """Whether the provider is in the middle of a tool of its own, so that nothing may be added."""
        return False

    # Writing

    @abstractmethod
    def request(self, model: str, system: str, tools: Sequence[ToolSpec], limit: int | None) -> Json:
        """The built-in agent's streaming request. Its history holds the system prompt or nothing."""

    @abstractmethod
    def user(self, *texts: str) -> Json: ...

    @abstractmethod
    def assistant(self, text: str, calls: Sequence[Part]) -> list[Json]:
        """A reply that was recorded somewhere else."""

    @abstractmethod
    def results(self, results: Sequence[Part]) -> list[Json]: ...

    @abstractmethod
    def clipped(self, message: Json, clips: Clips) -> Json: ...

    def unbound(self, message: Json) -> Json | None:
        """The message without the thinking that ties it to its prefix. None if that was all of it."""
        return message

    def first_messages(self, opening: Json, instructions: list[Json]) -> list[Json]:
        """A child's first messages, given the instructions that stood among the handed-off ones."""
        return [*instructions, opening]

    def followed_by(self, messages: Sequence[Json], prompt: Json, bridge: str) -> list[Json]:
        """A history with a user message of ours after it."""
        return [*messages, prompt]

    def lone_request(self, model: str, system: str, tools: Sequence[ToolSpec], limit: int | None, prompt: str) -> Json:
        """One that shares no prefix with a conversation."""
        request = self.request(model, system, tools, limit)
        request[self.history_key].append(self.user(prompt))
        return request

    def error_event(self, body: bytes) -> bytes:
        """An error response, for a stream that has already begun."""
        return f"event: error\ndata: {json.dumps({'type': 'error', 'error': error_in(body)})}\n\n".encode()

    def with_limit(self, request: Json, limit: int) -> Json:
        key = next((key for key in self.limit_keys if request.get(key)), self.limit_keys[0])
        return {**request, key: limit}

    def with_usage(self, request: Json) -> Json:
        """The request, made to report its usage. The same object if it does already."""
        return request

    @abstractmethod
    def with_effort(self, request: Json, level: str) -> Json:
        """`level` is one of `effort.LEVELS`."""

    @abstractmethod
    def with_pictures(self, results: list[Json], pictures: Mapping[str, Json]) -> list[Json]:
        """What `results` gave, with a block for a picture after each of these calls' results, by id."""

    @abstractmethod
    def with_schema(self, request: Json, schema: Json) -> Json:
        """A request whose reply is held to a JSON schema. That changes the cached prefix."""

    def side(self, request: Json, limit: int) -> tuple[Json, list[str]]:
        """A request that can be answered in prose, and the names of the forced choices that were lifted for it."""
        side, lifted = prose.for_prose(request, self.limit_keys)
        return self.with_limit(side, limit), lifted

    @abstractmethod
    def finish(self, request: Json, *, opening: Json | None, side: bool, bridge: str, lifetime: float = 0) -> Json:
        """The last touch before sending: cache marks, and what a strict server needs between two turns.

        `lifetime` is the `cache_lifetime` of the caller's whole request, whose own marks may have been handed off.
        """

    def _reply(self, messages: list[Json], reason: object, usage: Usage | None) -> Reply:
        parts = [part for message in messages for part in self.parts(message)]
        return Reply(messages, parts, stop_of(reason), usage, str(reason or ""))


def is_text(block: Any) -> bool:
    return isinstance(block, dict) and block.get("type") in ("text", "input_text", "output_text")


def _is_prose(block: Any) -> bool:
    if isinstance(block, dict) and block.get("type") in _STATE:
        return False
    return is_text(block) or any(part.text for part in content_parts("result", [block]))


def content_parts(kind: Kind, content: Any) -> list[Part]:
    """The parts of content that is a string, null, or a list of text blocks and attachments."""
    if not isinstance(content, list):
        return [Part(kind, str(content))] if content else []
    parts = []
    for block in content:
        if not isinstance(block, dict):
            parts += content_parts(kind, block)
        elif is_text(block) or block.get("type") == "refusal":
            parts += content_parts(kind, block.get("text") or block.get("refusal"))
        elif kind == "result" and isinstance(source := block.get("source"), dict) and source.get("type") == "text":
            parts += content_parts(kind, source.get("data"))  # a document in plain text
        elif "thinking" in str(block.get("type")):
            parts.append(Part("thinking", str(block.get("thinking") or "")))
        else:
            is_attachment = any(word in str(block.get("type")) for word in _ATTACHMENTS)
            parts.append(attachment(block) if is_attachment else hosted(block))
    return parts


def result_parts(call_id: Any, content: Any, failed: bool = False) -> list[Part]:
    """One result, then its attachments."""
    parts = content_parts("result", [content] if isinstance(content, dict) else content)
    text = "\n".join(part.text for part in parts if part.text)
    attachments = [part for part in parts if part.kind == "attachment" and not part.text]
    return [Part("result", text, str(call_id), failed=failed), *attachments]


def error_in(body: bytes) -> Json:
    try:
        error = json.loads(body)["error"]
    except (ValueError, LookupError, TypeError, RecursionError):
        error = body[:500].decode(errors="replace")
    return error if isinstance(error, dict) else {"type": "api_error", "message": str(error)}


def role_of(message: Json) -> str:
    """A message's role in lower case, or "" if it has none. Some servers take `User` for `user`."""
    role = message.get("role")
    return role.lower() if isinstance(role, str) else ""


def kind_of(message: Json) -> Kind:
    role = role_of(message)
    return "user" if role == "user" else "reply" if role == "assistant" else "instruction"
