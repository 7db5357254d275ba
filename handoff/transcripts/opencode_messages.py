"""The messages of opencode 2, each of which has a `type`."""

import re
from base64 import b64decode
from collections.abc import Callable, Iterator
from urllib.parse import unquote

from handoff.dialects.parts import Json, Usage
from handoff.transcripts.blocks import (
    attachment_block,
    call_block,
    injected,
    result_block,
    said,
    text_block,
    thinking_block,
)
from handoff.transcripts.reader import (
    Counted,
    Event,
    Item,
    Unknown,
    UnknownRole,
    aborted_item,
    failed_item,
    harness_item,
)

_MEDIA = re.compile(r"image/[\w.+-]+|application/pdf")
_TEXT_TYPES = ("text/plain", "application/x-directory")
_SILENT = ("agent-switched", "model-switched", "location-switched")

AsSent = Callable[[object, str], str]  # `Reader.text_as_sent`


def events(message: Json, subagent: bool, aside: bool, as_sent: AsSent) -> Iterator[Event]:
    match message["type"]:
        case "user":
            text = as_sent(message["id"], message.get("text") or "")
            typed = [*_text({"text": text}), *_attachments(message.get("files") or [])]
            yield from injected(typed) if subagent else said("user", typed, aside)
            yield from injected(_added_to(message, text, as_sent))
        case "assistant":
            yield from _reply(message["content"], as_sent)
            if usage := usage_of(message):
                yield Counted(f"{message['model']['providerID']}/{message['model']['id']}", usage)
        case "compaction":
            if message["status"] == "completed" and message["summary"]:
                yield harness_item(message["summary"], summary=True)
        case "synthetic" | "system" | "skill":
            yield from injected([text_block(as_sent(message["id"], block["text"])) for block in _text(message)])
        case "shell" if (message.get("metadata") or {}).get("background"):  # it is never sent to the model
            raise Unknown
        case "shell":
            yield harness_item(f"$ {message['command']}\n{(message.get('output') or {}).get('output', '')}")
        case "idle" if message["outcome"] == "interrupted":
            yield aborted_item()
        case "idle" if message["outcome"] == "failed":
            yield failed_item((message.get("error") or {}).get("message", ""))
        case other if other not in ("idle", *_SILENT):
            if "text" in message or "content" in message:
                raise UnknownRole(other)
            raise Unknown


def usage_of(reply: Json) -> Usage | None:
    """Both versions count in this way."""
    tokens = reply.get("tokens") or {}
    cache = tokens.get("cache") or {}
    cached, written = cache.get("read", 0), cache.get("write", 0)
    whole = tokens.get("input", 0) + cached + written
    return Usage(whole, cached, written, tokens.get("output", 0) + tokens.get("reasoning", 0)) if whole else None


def _reply(content: list[Json], as_sent: AsSent) -> Iterator[Item]:
    blocks: list[Json] = []
    results: list[Json] = []
    for part in content:
        if part["type"] in ("text", "reasoning") and part["text"]:
            blocks.append(text_block(part["text"]) if part["type"] == "text" else thinking_block(part["text"]))
        elif part["type"] == "tool" and (state := part["state"])["status"] != "streaming":
            blocks.append(call_block(part["id"], part["name"], state["input"]))
            if state["status"] in ("completed", "error"):
                failed, given = state["status"] == "error", state.get("content") or []
                error = [text_block(state["error"]["message"])] if failed else []
                texts = [*error, *(block for piece in given for block in _text(piece))]
                sent = [as_sent(part["id"], block["text"]) for block in texts]
                if sent != [block["text"] for block in texts]:
                    texts = [text_block(text) for text in dict.fromkeys(sent)]
                results.append(result_block(part["id"], [*texts, *_attachments(given)], failed))
    yield from said("assistant", blocks)
    yield from said("user", results)


def _added_to(message: Json, typed: str, as_sent: AsSent) -> list[Json]:
    """The skills and the files that a message of the user's names, in the words that opencode sends."""
    texts = [as_sent(message["id"], skill["text"]) for skill in message.get("skills") or [] if skill.get("text")]
    for file in message.get("files") or []:
        address = (file.get("source") or {}).get("uri", "")
        heading = (
            f"Attached file: {unquote(address.removeprefix('file://')) or file.get('name') or 'inline attachment'}"
        )
        if file.get("mime") in _TEXT_TYPES and file.get("data"):
            content = b64decode(file["data"]).decode(errors="replace")
            sent = as_sent(message["id"], content)
            texts.append(f"{heading}\n\n{content}" if sent == content else sent)
        elif address.startswith("file://"):
            texts.append(heading)
    # What a plugin has changed is known only as the whole of the message.
    return [text_block(text) for text in dict.fromkeys(texts) if text and text != typed]


def _text(holder: Json) -> list[Json]:
    return [text_block(holder["text"])] if holder.get("text") else []


def _attachments(files: list[Json]) -> list[Json]:
    media = [each for each in files if _MEDIA.fullmatch(each.get("mime", ""))]
    found = [(each["mime"], each.get("data") or each.get("uri", "").partition(";base64,")[2]) for each in media]
    return [attachment_block(mime, data) for mime, data in found if data]
