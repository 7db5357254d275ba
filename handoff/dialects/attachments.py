"""Finds the images and files in a message, and spells an image in another dialect."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from handoff.dialects.base import content_parts
from handoff.dialects.parts import Json, without

_SEEING = re.compile(r"claude|gemini|vision|-vl\b|glm-[\d.]+v|pixtral|llava|gpt-4o|deepseek-flash|\bo[134](?!-mini|\w)")
# These families see from one version on. Only DeepSeek's flash models do, and Gemma's smallest don't.
_SEEING_FROM = {
    re.compile(pattern.replace("VERSION", r"(\d)(?:[.p](\d))?(?![\db])")): first
    for pattern, first in {
        "gpt-VERSION": (4, 1),
        "grok-VERSION": (4, 0),
        "kimi-kVERSION": (2, 5),
        "glm-VERSION": (5, 4),
        "glm-VERSION-flash": (5, 3),
        "deepseek-vVERSION-flash": (4, 1),
        "gemma-?VERSION(?![-:](?:1b|270m)|n)": (3, 0),
        "llama-?VERSION": (4, 0),
    }.items()
}
_DATA_URL = re.compile(r"data:([\w/.+-]+);base64,")


def sees_images(model: str) -> bool:
    """Whether a model is known to take images. The price list doesn't say, and a model that can't refuses them."""
    name = model.lower()
    for pattern, first in _SEEING_FROM.items():
        if (found := pattern.search(name)) and (int(found[1]), int(found[2] or 0)) >= first:
            return True
    return bool(_SEEING.search(name))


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
