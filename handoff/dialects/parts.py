"""The parts that a dialect finds in a message or a reply, and their size. Messages stay in their provider's JSON."""

import hashlib
import json
import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

Json = dict[str, Any]
Kind = Literal["user", "reply", "call", "result", "attachment", "thinking", "instruction", "hosted"]
Stop = Literal["end", "length", "refusal", "pause", "overflow", "unfinished"]

# Gateways pass one service's word on in another's dialect, so all dialects share one table.
_STOP_WORDS: dict[Stop, tuple[str, ...]] = {
    "end": (
        *("stop", "end", "end_turn", "eos", "eos_token", "stop_sequence", "complete", "completed", "normal"),
        *("tool_calls", "tool_call", "tool_use", "function_call"),
    ),
    "length": ("length", "model_length", "max_tokens", "max_output_tokens"),
    "refusal": ("refusal", "content_filter", "content_filtered", "sensitive", "safety"),
    "pause": ("pause_turn",),
    "overflow": ("model_context_window_exceeded",),
}
_STOPS = {word: stop for stop, words in _STOP_WORDS.items() for word in words}
_OPAQUE_FIELDS = {"type", "id", "status", "signature", "data", "cache_control", "tool_use_id", "call_id"}
_BASE64 = re.compile(r"(?<![A-Za-z0-9+/])(?=[A-Za-z+/]{0,200}\d)(?=[a-z\d+/]{0,200}[A-Z])[A-Za-z0-9+/]{1000,}={0,2}")

# On real agent steps, a token for every 3 characters is too low at the median. Bytes keep it true of Chinese too.
BYTES_PER_TOKEN = 2.5
ATTACHMENT_TOKENS = 1_600
MESSAGE_TOKENS = 4


@dataclass(frozen=True, slots=True)
class Part:
    """One piece of a message. A call's `text` is its arguments as JSON; `hosted` is a provider's own tool at work."""

    kind: Kind
    text: str = ""
    call_id: str = ""
    name: str = ""
    failed: bool = False

    @property
    def arguments(self) -> Any:
        """A call's arguments, or their text where that isn't JSON."""
        try:
            return json.loads(self.text or "{}")
        except (ValueError, RecursionError):
            return self.text

    @property
    def readable(self) -> str:
        """The part as a person would read it, with no JSON escapes and no base64. Thinking has no such form."""
        if self.kind == "thinking":
            return ""
        text = f"{self.name}({in_words(self.arguments)})" if self.kind == "call" else self.text
        return _BASE64.sub("[base64]", text) if len(text) >= 1000 else text


@dataclass(frozen=True, slots=True)
class Usage:
    """A provider's count. `input` is the whole prompt, the `cached` and `written` tokens included."""

    input: int
    cached: int = 0
    written: int = 0
    output: int = 0
    untrue: bool = False  # no measure of the context: summed over a hosted tool's steps, or of a prompt that was cut
    written_for_hour: int | None = None  # of the `written`, where that is known
    tier: str | None = None  # of a service that has prices of its own, such as "fast", "priority" or "local"
    searches: int = 0  # by the provider's own tool
    other_steps: tuple["Usage", ...] = ()  # the provider's, within this request: paid for, and no part of the size
    model: str | None = None  # of one of those steps, where the provider names it

    @property
    def steps(self) -> tuple["Usage", ...]:
        """All that is paid for."""
        return (self, *self.other_steps)


@dataclass(frozen=True, slots=True)
class Reply:
    """A finished response: what it adds to the history, and how it ended."""

    messages: list[Json]
    parts: list[Part]
    stop: Stop
    usage: Usage | None
    reason: str = ""  # the provider's own word for `stop`

    @property
    def cut_off(self) -> str:
        """Says how a reply that didn't end normally was stopped."""
        if self.stop == "length":
            return "cut off at the output limit"
        return f"cut off by the provider, with the stop reason {self.reason[:60]!r}"

    @property
    def text(self) -> str:
        return "\n".join(part.text for part in self.parts if part.kind == "reply")

    @property
    def calls(self) -> list[Part]:
        return [part for part in self.parts if part.kind == "call"]


@dataclass(frozen=True, slots=True)
class ToolSpec:
    """A tool as it is declared to a model."""

    name: str
    description: str
    schema: Json


def attachment(block: Json) -> Part:
    """An image or a file, for which a checksum stands. Only a document that is given as text has any."""
    content = "".join(sorted(_strings({key: value for key, value in block.items() if key != "cache_control"})))
    return Part(
        "attachment",
        _document_text(block),
        call_id=hashlib.sha256(content.encode(errors="replace")).hexdigest()[:32],
        name=str(block.get("type")),
    )


def _document_text(block: Json) -> str:
    texts: list[object]
    match block.get("source"):
        case {"type": "text", "data": str(text)} | {"type": "content", "content": str(text)}:
            texts = [text]
        case {"type": "content", "content": list(blocks)}:
            texts = [inner.get("text") for inner in blocks if isinstance(inner, dict)]
        case _:
            return ""
    return "\n".join(
        text for text in (block.get("title"), block.get("context"), *texts) if text and isinstance(text, str)
    )


def hosted(block: Json) -> Part:
    """A block that only its provider understands, with whatever prose it holds."""
    text = "\n".join(_strings(block, skipping=True))
    return Part("hosted", _BASE64.sub("", text), name=str(block.get("type")))


def stop_of(reason: object) -> Stop:
    """Reads a service's stop reason. One that isn't known to be a normal end never counts as one.

    Some servers give none in a response that came whole. A stream without one is refused by its assembler.
    """
    if not reason:
        return "end"
    return _STOPS.get(str(reason).lower(), "unfinished")


def count(source: Any, *path: str) -> int:
    """A number in a usage object, where any field on the way may be missing or null."""
    for key in path:
        source = source.get(key) if isinstance(source, dict) else None
    return source if isinstance(source, int) else 0


def without(request: Json, keys: Iterable[str]) -> Json:
    """A copy that lacks `keys`."""
    dropped = set(keys)
    return {key: value for key, value in request.items() if key not in dropped}


def _strings(value: Any, skipping: bool = False) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item, skipping)
    elif isinstance(value, dict):
        for key, item in value.items():
            if not (skipping and (key in _OPAQUE_FIELDS or key.startswith("encrypted"))):
                yield from _strings(item, skipping)


def strings_in(nested: object) -> Iterator[str]:
    """The strings in a JSON value, in order and at any depth."""
    pending = [nested]
    while pending:
        value = pending.pop()
        if isinstance(value, str):
            yield value
        elif isinstance(value, dict):
            pending += reversed(value.values())
        elif isinstance(value, list):
            pending += reversed(value)


def in_words(value: Any) -> str:
    """Writes out a JSON value without quotes and escapes."""
    if isinstance(value, dict):
        return ", ".join(f"{key}={in_words(item)}" for key, item in value.items())
    if isinstance(value, list):
        return f"[{'; '.join(map(in_words, value))}]"
    # JSON may spell half a surrogate pair, which no file or request can hold.
    return value.encode(errors="replace").decode() if isinstance(value, str) else json.dumps(value)


def size(text: str) -> int:
    """The length of a text in UTF-8."""
    return len(text) if text.isascii() else len(text.encode(errors="replace"))


def tokens(text: str) -> int:
    """A cautious guess, for text that no provider has counted yet."""
    return math.ceil(size(text) / BYTES_PER_TOKEN)


def bytes_in(count: float) -> int:
    """How much text fits in so many tokens."""
    return int(count * BYTES_PER_TOKEN)


def weigh(parts: Iterable[Part]) -> int:
    """The tokens of one message."""
    weight = MESSAGE_TOKENS
    for part in parts:
        if part.kind == "attachment" and not part.text:
            weight += ATTACHMENT_TOKENS
        else:
            weight += tokens(part.name + part.text)
    return weight
