"""Finds the tool calls in the JavaScript that Codex's tool `exec` runs. Only literal arguments can be understood."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|`(?:[^`\\]|\\.)*+`"""
MOST_CALLS = 200

_COMMENT = re.compile(rf"({STRING}|\\.)|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_TOOL = re.compile(r"(?<![\w.$])tools\b(?!\s*:)(?:\.(\w+)\s*\()?")
_BRANCH = re.compile(r"\b(?:if|else|switch|catch)\b\s*")
_TOKEN = re.compile(rf"{STRING}|[\w$.-]+|\S", re.DOTALL)


class ScriptCall(NamedTuple):
    tool: str  # empty if the script computes it
    arguments: dict[str, Any]  # without those that the script computes
    conditional: bool


def without_comments(code: str) -> str:
    return _COMMENT.sub(r"\1", code)


def string_value(literal: str) -> str:
    with suppress(ValueError):
        return str(json.loads(literal))
    escapes = {"n": "\n", "t": "\t"}
    return re.sub(r"\\(.)", lambda escape: escapes.get(escape[1], escape[1]), literal[1:-1], flags=re.DOTALL)


def calls_in(code: str) -> list[ScriptCall]:
    """The calls in a script that has no comments, in the order in which they are written."""
    script = _Script(code)
    branches = list(script.branches())
    uses = list(_TOOL.finditer(script.masked))
    calls = []
    for use in uses[:MOST_CALLS]:
        arguments = None
        with suppress(RecursionError):
            arguments = script.value(use.end()) if use[1] else None
        conditional = any(use.start() in branch for branch in branches)
        calls.append(ScriptCall(use[1] or "", arguments if isinstance(arguments, dict) else {}, conditional))
    if len(uses) > MOST_CALLS:
        calls.append(ScriptCall("", {}, True))
    return calls


class _Script:
    def __init__(self, code: str) -> None:
        self._code = code
        # With its strings blanked, no bracket or word in one is taken for code.
        self.masked = re.sub(STRING, lambda literal: '"' * len(literal[0]), code, flags=re.DOTALL)
        self._closing: dict[int, int] = {}  # by the position of a bracket, the position after its partner
        opened = []
        for bracket in re.finditer(r"[][(){}]", self.masked):
            if bracket[0] in "([{":
                opened.append(bracket.start())
            elif opened:
                self._closing[opened.pop()] = bracket.end()
        self._constants = {found[1]: found.end() for found in re.finditer(r"\bconst\s+(\w+)\s*=", self.masked)}
        self._values: dict[str, Any] = {}

    def branches(self) -> Iterator[range]:
        """The stretches that run only on some condition."""
        end = 0
        while keyword := _BRANCH.search(self.masked, end):
            start = end = keyword.end()
            if self.masked.startswith("(", start):
                start = self._closing.get(start, start)
            token = _TOKEN.search(self._code, start)
            if token and token[0] == "{":
                end = self._closing.get(token.start(), len(self._code))
            elif token:
                end = self._end(token.start(), ";\n")
            yield range(start, end)

    def value(self, start: int) -> Any:
        """The value of the literal or the constant at a position. None if it is anything else."""
        token = _TOKEN.search(self._code, start)
        if token is None:
            return None
        text = token[0]
        if text == "[":
            return [self.value(item) for item in self._items(token.start())]
        if text == "{":
            return dict(self._fields(token.start()))
        if text[0] in "\"'`":
            return string_value(text)
        if text in self._constants and text not in self._values:
            self._values[text] = None  # it may be defined by itself
            self._values[text] = self.value(self._constants[text])
        return int(text) if re.fullmatch(r"[0-9]{1,18}", text) else self._values.get(text)

    def _fields(self, bracket: int) -> Iterator[tuple[str, Any]]:
        for item in self._items(bracket):
            key = _TOKEN.match(self._code, item)
            after = _TOKEN.search(self._code, key.end()) if key else None
            if key and after:
                value = self.value(after.end() if after[0] == ":" else item)  # `{plan}` is short for `{plan: plan}`
                if value is not None:
                    yield key[0].strip("\"'"), value

    def _items(self, bracket: int) -> Iterator[int]:
        """Where each item of a list or an object begins."""
        position, end = bracket + 1, self._closing.get(bracket, 0) - 1
        while (token := _TOKEN.search(self._code, position)) and token.start() < end:
            yield token.start()
            position = self._end(token.start(), ",") + 1

    def _end(self, position: int, separators: str) -> int:
        """The next of these separators outside brackets, or the end of the brackets that hold the position."""
        while position < len(self.masked) and self.masked[position] not in f"{separators})]}}":
            position = self._closing.get(position, position + 1)
        return position
