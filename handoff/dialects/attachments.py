"""Finds the images and files in a message, and spells an image in another dialect."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from handoff.dialects.base import content_parts
from handoff.dialects.parts import Json, without

_SEEING = re.compile(r"claude|gemini|gpt-(?:4o|4\.1|[5-9])|vision|-vl\b", re.IGNORECASE)
_DATA_URL = re.compile(r"data:([\w/.+-]+);base64,")


def sees_images(model: str) -> bool:
    """No price list says so, so it is known only of the large families."""
    return bool(_SEEING.search(model))


def attachments_in(value: Any) -> Iterator[Json]:
    """Those of a message, and of the results in it."""
    for block in value if isinstance(value, list) else [value]:
        if not isinstance(block, dict):
            continue
        if inner := block.get("content") or block.get("output"):
            yield from attachments_in(inner)
        elif "role" not in block and [part.kind for part in content_parts("result", [block])] == ["attachment"]:
            yield without(block, ["cache_control"])


def respelled(block: Json, source: str, dialect: str) -> Json | None:
    """For a user's message. None for what only its own provider can take."""
    if source == dialect and block.get("type") != "computer_screenshot":
        return block
    url = _image_url(block)
    if url is None:
        return (
            {"type": "input_image", "file_id": block["file_id"], "detail": "auto"}
            if source == dialect and "file_id" in block
            else None
        )
    return picture_block(url, dialect)


def with_attached(message: Json, urls: Sequence[str], dialect: str) -> Json:
    """A user's message, followed by pictures."""
    content = message["content"]
    blocks = [{"type": "text", "text": content}] if isinstance(content, str) else content
    return {**message, "content": [*blocks, *(picture_block(url, dialect) for url in urls)]} if urls else message


def picture_block(url: str, dialect: str) -> Json:
    if dialect == "chat":
        return {"type": "image_url", "image_url": {"url": url}}
    if dialect == "responses":
        return {"type": "input_image", "image_url": url, "detail": "auto"}
    data = _DATA_URL.match(url)
    origin = (
        {"type": "base64", "media_type": data[1], "data": url[data.end() :]} if data else {"type": "url", "url": url}
    )
    return {"type": "image", "source": origin}


def _image_url(block: Json) -> str | None:
    given = block.get("image_url") or (block.get("source", block) if block.get("type") == "image" else None)
    if not isinstance(given, dict):
        return given if isinstance(given, str) else None
    kind = given.get("media_type") or given.get("mimeType")  # the second is pi's
    return f"data:{kind};base64,{given['data']}" if kind and given.get("data") else given.get("url")
