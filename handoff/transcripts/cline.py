"""The `api_conversation_history.json` of Cline and Roo Code: Anthropic's messages, often with tool calls as text."""

import hashlib
import re
from collections.abc import Iterator
from typing import Any

from handoff.dialects.base import role_of
from handoff.dialects.parts import Json
from handoff.transcripts import cline_calls
from handoff.transcripts.blocks import call_block, injected, result_block, said, text_block
from handoff.transcripts.reader import Item, Reader, harness_item, known_role

_HEADER = re.compile(r"\[([a-z]\w*)(?: .*?)?\] Result:\s?", re.DOTALL)
_FAILED = re.compile(r'The tool execution failed|The user denied this operation|\{"status":"(?:error|denied)"')
_FOLDER = re.compile(r"^# Current (?:Working|Workspace) Directory \((?!Primary: )(.+)\) Files$", re.MULTILINE)
_WORDS = re.compile(r"\s*<(?:task|feedback|answer|user_message)>")
_NO_RESULT = re.compile(
    r"\s*(?:<(?:environment_details|explicit_instructions|hook_context)|\[TASK RESUMPTION\]|\[ERROR\] You did not"
    r"|New instructions for task|New message to respond|\(The user did not provide|You seem to be having trouble"
    r"|The user provided (?:the following feedback|additional content)|# (?:task_progress|TODO LIST)"
    r"|Tool \[|Skipping tool)"
)
_MENTIONED = re.compile(
    r"</(?:task|feedback|answer|user_message)>"
    r"(?=\s*<(?:(?:file|folder|url)_content|workspace_diagnostics|terminal_output|git_working_state|git_commit)\b)"
)
_ATTACHED = re.compile(r"\s*(?:Files attached by the user:|<file_content )")
_ASKING = ("attempt_completion", "ask_followup_question", "plan_mode_respond", "plan_mode_response")
_MCP = ("use_mcp_tool", "access_mcp_resource")


class Cline(Reader):
    format = "cline"
    dialect = "anthropic"

    def __init__(self) -> None:
        super().__init__()
        self._calls = 0
        self._open: list[Json] = []  # the last reply's calls that have no result yet

    @staticmethod
    def knows(record: Json) -> bool:
        return Cline.may_begin(record) and any("<environment_details>" in text for text in _texts(record))

    @staticmethod
    def may_begin(record: Json) -> bool:
        """Others wrap a task in the same tag, so this alone doesn't tell."""
        return role_of(record) == "user" and any(_WORDS.match(text) for text in _texts(record))

    @staticmethod
    def has_result(record: Json) -> bool:
        return role_of(record) == "user" and any(_HEADER.match(text) for text in _texts(record))

    def read(self, record: Json) -> Iterator[Item]:
        role, blocks = known_role(record, ("user", "assistant")), _blocks(record["content"])
        if not self.session:  # the file has no id, and its first message holds the time at which it was sent
            first = "\n".join(_texts(record))
            folder = _FOLDER.search(first.rpartition("<environment_details>")[2])
            self.note(hashlib.sha256(first.encode(errors="replace")).hexdigest(), folder and folder[1])
        if record.get("isSummary") or record.get("isTruncationMarker"):
            self.compactions += 1
            yield harness_item("\n".join(_texts(record)), summary=bool(record.get("isSummary")))
        elif role == "assistant":
            if not any(block["type"] == "tool_use" for block in blocks):
                blocks = [each for block in blocks for each in self._with_calls(block)]
            self._open = [block for block in blocks if block["type"] == "tool_use"]
            yield from said("assistant", blocks)
        else:
            yield from self._user(blocks)

    def _with_calls(self, block: Json) -> Iterator[Json]:
        if block["type"] != "text":
            yield block
            return
        for piece in cline_calls.split(block["text"]):
            if isinstance(piece, tuple):
                yield self._call(*piece)
            elif piece.strip():
                yield text_block(piece.strip())

    def _call(self, name: str, arguments: Json) -> Json:
        self._calls += 1
        return call_block(f"cline_{self._calls}", name, arguments)

    def _user(self, blocks: list[Json]) -> Iterator[Item]:
        answered, rest = self._results(blocks)
        results = []
        for call, content, failed in answered:
            if content and content[0]["type"] == "text":
                failed = failed or bool(_FAILED.match(content[0]["text"]))
            results.append(result_block(call["id"], content, failed))
        yield from said("user", results)
        for (call, content, _), result in zip(answered, results, strict=True):
            refused = result["is_error"] or (call["name"] == "condense" and "<feedback>" in str(content))
            if call["name"] in ("summarize_task", "condense") and not refused and call["input"].get("context"):
                self.compactions += 1
                yield harness_item(call["input"]["context"], summary=True)
        spoken, files = [], []
        for block in rest:
            text = block["text"] if block["type"] == "text" else ""
            if _ATTACHED.match(text):
                files.append(block)
            elif found := _MENTIONED.search(text):
                spoken.append(text_block(text[: found.end()]))
                files.append(text_block(text[found.end() :].strip()))
            else:
                spoken.append(block)
        yield from said("user", spoken)
        yield from injected(files)

    def _results(self, blocks: list[Json]) -> tuple[list[tuple[Json, list[Json], bool]], list[Json]]:
        """Each call that is answered here, with its result and whether it is marked as failed; and the other blocks.

        A result's text stands behind its header, or in the block after it. With an image, it may have no header.
        """
        answered: list[tuple[Json, list[Json], bool]] = []
        rest: list[Json] = []
        headed = any(block["type"] == "tool_result" or _HEADER.match(block.get("text", "")) for block in blocks)
        due = False  # the next block is a result, whatever it looks like
        if not headed and self._open and self._open[0]["name"] in _MCP and blocks[1:] and blocks[1]["type"] == "image":
            answered, due = [(self._open.pop(0), [], False)], True
        tool = ""  # whose result the block before was
        for block in blocks:
            text = block["text"] if block["type"] == "text" else ""
            own = bool(_NO_RESULT.match(text) or _ATTACHED.match(text))
            if block["type"] == "tool_result":
                call = self._take("id", block["tool_use_id"]) | {"id": block["tool_use_id"]}
                answered.append((call, _without_header(_blocks(block.get("content"))), bool(block.get("is_error"))))
                tool, due = "", False
                continue
            if due or (tool and (block["type"] == "image" or (tool == "attempt_completion" and not own))):
                answered[-1][1].append(block)
                due = False
            elif header := _HEADER.match(text):
                due = not text[header.end() :]
                answered.append((self._take("name", header[1]), [] if due else _without_header([block]), False))
            elif text and self._open and not own and (self._open[0]["name"] in _ASKING or not _WORDS.match(text)):
                answered.append((self._open.pop(0), [block], False))
            else:
                rest.append(block)
                tool = ""
                continue
            tool = answered[-1][0]["name"]
        return answered, rest

    def _take(self, key: str, value: str) -> Json:
        """The open call that this names, or a stand-in for one that the file doesn't hold."""
        at = next((at for at, call in enumerate(self._open) if call[key] == value), None)
        return self._call(value, {}) if at is None else self._open.pop(at)


def _blocks(content: Any) -> list[Json]:
    return [text_block(content)] if isinstance(content, str) else list(content or [])


def _texts(record: Json) -> list[str]:
    content = record.get("content")
    blocks = _blocks(content) if isinstance(content, str | list) else []
    return [block["text"] for block in blocks if isinstance(block, dict) and isinstance(block.get("text"), str)]


def _without_header(content: list[Json]) -> list[Json]:
    header = _HEADER.match(content[0].get("text", "")) if content else None
    if not header:
        return content
    text = header.string[header.end() :]
    return [text_block(text), *content[1:]] if text else content[1:]
