"""Reads a request of any dialect into one row of items, and finds what a real provider would refuse in it."""

import hashlib
import json
from itertools import groupby, pairwise
from typing import NamedTuple

IMAGE_BYTES = 3_000


class Item(NamedTuple):
    role: str
    kind: str
    text: str = ""
    ref: str = ""
    marked: str = ""  # how long its cache mark lasts

    @property
    def size(self):
        return IMAGE_BYTES if self.kind == "image" else len(self.text.encode())


def items_of(dialect, body):
    items = [
        Item("system", "tool", json.dumps({**tool, "cache_control": None}), marked=_ttl(tool))
        for tool in body.get("tools") or []
        if not tool.get("defer_loading")  # it enters the prompt only where a result loads it
    ]
    items += _content("system", body.get("system") or body.get("instructions"))
    history = body["input" if dialect == "responses" else "messages"]
    for message in [{"role": "user", "content": history}] if isinstance(history, str) else history:
        found = _message(message) or [Item(message["role"], "text")]
        items += [*found[:-1], found[-1]._replace(marked=found[-1].marked or _ttl(message))]
    return items


def _ttl(block):
    return block["cache_control"].get("ttl", "5m") if "cache_control" in block else ""


def is_claude(dialect, body):
    """It caches only at marks, in whichever dialect it is reached."""
    return dialect == "anthropic" or "claude" in body["model"].lower()


def callable_tools(body):
    """The names of the tools that the model has at the end of the history."""
    tools = [tool.get("function", tool) for tool in body.get("tools") or []]
    names = {tool.get("name") for tool in tools if not tool.get("defer_loading")}
    for item in body.get("input") or body.get("messages"):
        if item.get("type") == "configuration_update":
            names |= {tool["name"] for tool in item.get("tools", {}).get("add", ())}
            names -= {tool["name"] for tool in item.get("tools", {}).get("remove", ())}
    return names


def _message(message):
    role = {"developer": "system"}.get(message.get("role"), message.get("role"))
    match message.get("type"):
        case "reasoning":
            return [Item("assistant", "thinking", ref=message["encrypted_content"])]
        case "configuration_update" | "additional_tools":
            return [Item("system", "tool", json.dumps(message))]
        case "function_call" | "custom_tool_call":
            return [
                Item(
                    "assistant",
                    "call",
                    message["name"] + message.get("arguments", message.get("input")),
                    message["call_id"],
                )
            ]
        case "function_call_output" | "custom_tool_call_output":
            return _result(message["call_id"], message["output"])
    if role == "tool":
        return _result(message["tool_call_id"], message["content"])
    calls = [(each["id"], each["function"]) for each in message.get("tool_calls") or []]
    return [
        *(Item(role, "thinking", ref=each.get("signature", "")) for each in message.get("reasoning_details") or []),
        *_content(role, message.get("content")),
        *(Item(role, "call", f["name"] + f["arguments"], id) for id, f in calls),
    ]


def _content(role, content):
    if not isinstance(content, list):
        return [Item(role, "text", content)] if content else []
    items = []
    for block in content:
        kind = block["type"]
        if kind == "tool_use":
            found = [Item(role, "call", block["name"] + json.dumps(block["input"]), block["id"])]
        elif kind == "tool_result":
            found = _result(block["tool_use_id"], block.get("content"))
        elif kind == "thinking" and isinstance(block["thinking"], list):  # Mistral's, which isn't signed
            found = [Item(role, "hosted", ref=kind)]
        elif kind == "thinking":
            found = [Item(role, "thinking", ref=block["signature"])]
        elif kind.endswith("text"):
            found = [Item(role, "text", block["text"])]
        else:
            found = [Item(role, "image" if "image" in kind else "hosted", ref=kind)]
        items += [*found[:-1], found[-1]._replace(marked=_ttl(block) or found[-1].marked)]
    return items


def _result(call_id, content):
    inner = _content("user", content)
    return [Item("user", "result", "".join(each.text for each in inner), call_id, inner[-1].marked if inner else "")]


def prefixes(items):
    """A key for each prefix of the row."""
    digest, keys = hashlib.sha1(), []
    for item in items:
        digest.update(repr(item[:4]).encode())
        keys.append(digest.hexdigest())
    return keys


def signature(items):
    """What thinking that follows these items is signed with."""
    return "".join(prefixes([item for item in items if item.kind != "thinking"])[-1:])


def problem(dialect, body, items):
    turns = [item for item in items if item.role != "system"]
    if not turns or turns[0].role != "user":
        return "the conversation must begin with the user"
    if any(item.kind == "text" and not item.text.strip() for item in turns):
        return "a message is empty"
    if dialect == "anthropic" and turns[-1].role != "user" and turns[-1].kind != "hosted":
        return "the conversation must end with the user"
    marks = list(filter(None, [*(item.marked for item in items), _ttl(body)]))
    if len(marks) > 4:
        return "more than four cache marks"
    if marks != sorted(marks):
        return "a cache mark of an hour follows one of five minutes"
    if dialect == "anthropic" and ("system", "user") in pairwise(each["role"] for each in body["messages"]):
        return "a system message must be the last, or be followed by a reply"
    kinds = [each.get("type") for each in body["input"] if isinstance(each, dict)] if dialect == "responses" else []
    if ("configuration_update",) * 2 in pairwise(kinds):
        return "two configuration updates are side by side"
    signatures, index = ["", *prefixes([item for item in items if item.kind != "thinking"])], 0
    for item in items:
        index += item.kind != "thinking"
        if item.kind == "thinking" and (item.marked or item.ref != signatures[index]):
            return "thinking follows another prefix"
    waiting = []
    for role, turn in groupby(turns, lambda item: item.role):
        turn = list(turn)
        if role == "assistant":
            waiting = [item.ref for item in turn if item.kind == "call"]
            continue
        answered = [item.ref for item in turn if item.kind == "result"]
        if sorted(answered) != sorted(waiting) or any(item.kind != "result" for item in turn[: len(waiting)]):
            return f"the calls {waiting} are followed by the results {answered}"
        waiting = []
    return f"the calls {waiting} have no results" if waiting else None
