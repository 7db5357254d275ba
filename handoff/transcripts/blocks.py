"""Anthropic's content blocks, for the readers that convert to them."""

from collections.abc import Iterator
from typing import Any

from handoff.dialects.parts import Json
from handoff.transcripts.reader import Item


def text_block(text: str) -> Json:
    return {"type": "text", "text": text}


def thinking_block(text: str) -> Json:
    return {"type": "thinking", "thinking": text}


def call_block(call_id: str, name: str, arguments: Any) -> Json:
    return {"type": "tool_use", "id": call_id, "name": name, "input": arguments or {}}


def result_block(call_id: str, content: list[Json], failed: bool) -> Json:
    return {"type": "tool_result", "tool_use_id": call_id, "content": content, "is_error": failed}


def attachment_block(media_type: str, data: str) -> Json:
    """An image or another file, from its content in base64."""
    source = {"type": "base64", "media_type": media_type, "data": data}
    return {"type": "image" if media_type.startswith("image/") else "document", "source": source}


def said(role: str, blocks: list[Json], aside: bool = False) -> Iterator[Item]:
    """A message of these blocks, if there are any."""
    if blocks:
        yield Item({"role": role, "content": blocks}, aside=aside)


def injected(blocks: list[Json]) -> Iterator[Item]:
    """A message of these blocks, which the user didn't type, if there are any."""
    if blocks:
        yield Item({"role": "user", "content": blocks}, "harness")
