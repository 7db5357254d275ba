"""Finds the tool calls in the JavaScript that Codex's tool `exec` runs. Only literal arguments can be understood."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|`(?:[^`\\]|\\.)*+`"""
MOST_CALLS = 200
LONGEST_LEAD = 120  # characters

_COMMENT = re.compile(rf"({STRING}|\\.)|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_TOOL = re.compile(r"(?<![\w$])tools\b(?!\s*:)(?:\.(\w+)\s*\()?")
_HIDDEN_CALL = re.compile(r"\bawait tools\b|\$\{[^}]{0,200}\btools\b")
_TOKEN = re.compile(rf"(?:String\.raw(?=`))?(?:{STRING})|[\w$.-]+|\S", re.DOTALL)
_ESCAPE = re.compile(r"\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|u\{[\da-fA-F]{1,5}\}|.)", re.DOTALL)
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "v": "\v", "0": "\0", "\n": ""}
_VALUE_ENDS = re.compile(r"\s*(?:[,;)\]}]|\Z)|[ \t\r]*\n\s*[\w$]")
# All that may stand before a call, or before a bracket around it, if the call is sure to run.
_PLAIN_LEAD = re.compile(
    r"""\s*(?:(?:(?:const|let|var)\s*)?(?:[\w$]+|\[\]|\{\})\s*=|(?:[\w$]+|"+)\s*:)?\s*(?:await\s*)?"""
    r"(?:text|store|console\.log|JSON\.stringify|Promise\.all(?:Settled)?)?\s*"
)
_GOES_ON = re.compile(r"(?:[-+*/%&|?:=<>!,.]|\b(?:else|do)|\b(?:if|for|for await|while)\s*\(\))\Z")
_LEAVES = re.compile(r"(?<![\w$.])(?:return\b|exit\s*\()")
_REARRANGES = re.compile(r"(?i:reversed?|sort(?:ed)?)\s*\(|\boutput\s*(?::|\+?=(?!=))")
_BINDING = r"\b(?:const|let|var)\s*(?P<names>[\w$]+|\[[\w$,\s]*\])\s*=\s*await\s*"
_RESULT_USE = re.compile(
    rf"{_BINDING}(?P<bound>@\d+|Promise\.all(?:Settled)?\(\s*\[[@\d,\s]*\]\s*\))(?!\s*[.\[])"
    r"|(?<![\w$.])(?P<name>@\d+|[\w$]+)(?:\[(?P<index>\d{1,3})\])?(?:\s*\)?\s*\.(?P<member>\w+))?(?!\s*:|[\w$])"
)


class ScriptCall(NamedTuple):
    """One use of `tools` in a script."""

    tool: str  # empty if the script computes it
    argument: Any = None  # None stands for whatever the script computes, at any depth
    conditional: bool = False  # it may have run any number of times, or never
    caught: bool = False  # the script may go on though it fails
    awaited: bool = False  # it ends before the script goes on
    span: tuple[int, int] = (0, 0)

    @property
    def arguments(self) -> dict[str, Any]:
        return self.argument if isinstance(self.argument, dict) else {}


def without_comments(code: str) -> str:
    return _COMMENT.sub(r"\1", code)


def calls_in(code: str) -> list[ScriptCall]:
    """The calls in a script that has no comments, in the order in which they are written."""
    script = _Script(code)
    uses = list(_TOOL.finditer(script.masked))
    calls = [script.call(use) for use in uses[:MOST_CALLS]]
    if len(uses) > MOST_CALLS or any(map(_HIDDEN_CALL.search, re.findall(STRING, code, re.DOTALL))):
        calls.append(ScriptCall("", conditional=True))
    return calls


def printed_order(code: str, calls: list[ScriptCall]) -> list[int]:
    """The indexes of these calls, in the order in which the script prints their whole results. Empty if unsure."""
    outline = _masked(code)
    if any(call.conditional for call in calls) or _REARRANGES.search(outline):
        return []
    for index, call in reversed(list(enumerate(calls))):
        start, end = call.span
        outline = f"{outline[:start]}@{index}{outline[end:]}"

    results = {f"@{index}": [index] for index in range(len(calls))}
    order: list[int] = []
    for use in _RESULT_USE.finditer(outline):
        if use["bound"]:
            bound = [index for name in re.findall(r"@\d+", use["bound"]) for index in results.get(name, [])]
            if use["names"].startswith("["):
                names = use["names"].strip("[]").split(",")
                results |= {name.strip(): [index] for name, index in zip(names, bound, strict=False)}
            else:
                results[use["names"]] = bound
        elif held := results.get(use["name"]):
            if use["index"]:
                held = held[int(use["index"]) :][:1]
            if use["member"] in (None, "forEach", "map", "entries"):
                order += held
            elif use["member"] not in ("output", "exit_code", "session_id", "agent_id", "length"):
                return []
    return order if sorted(order) == list(range(len(calls))) else []


def _is_complete(statement: str) -> bool:
    return not _GOES_ON.search(statement.rstrip()[-40:])


def _masked(code: str) -> str:
    """The script with its strings blanked, so that no bracket or word in one is taken for code."""
    return re.sub(STRING, lambda literal: '"' * len(literal[0]), code, flags=re.DOTALL)


def _string_value(literal: str) -> str | None:
    """The text of a string, unless a part of it is computed."""
    if literal.endswith("`") and "${" in re.sub(r"\\.", "", literal):
        return None
    if literal.startswith("String.raw"):
        return literal.removeprefix("String.raw")[1:-1]
    text = _ESCAPE.sub(_unescaped, literal[1:-1])
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # joins the halves of an emoji


def _unescaped(escape: re.Match[str]) -> str:
    if len(escape[1]) > 1:
        return chr(int(escape[1][1:].strip("{}"), 16))
    return _ESCAPED.get(escape[1], escape[1])


class _Script:
    def __init__(self, code: str) -> None:
        self._code = code
        self.masked = _masked(code)
        self._closing: dict[int, int] = {}  # by the position of a bracket, the position after its partner
        opened = []
        for bracket in re.finditer(r"[][(){}]", self.masked):
            if bracket[0] in "([{":
                opened.append(bracket.start())
            elif opened:
                self._closing[opened.pop()] = bracket.end()
        self._constants = {found[1]: found.end() for found in re.finditer(r"\bconst\s+(\w+)\s*=", self.masked)}
        self._mentions = Counter(re.findall(r"(?<![\w$])(?<![^.]\.)[\w$]++(?!\s*:)", self.masked))
        self._declared = Counter(re.findall(r"\b(?:const|let|var)\s+(\w+)", self.masked))
        self._values: dict[str, Any] = {}

    def call(self, use: re.Match[str]) -> ScriptCall:
        """Reads the call that begins at a use of `tools`."""
        end = self._closing.get(use.end() - 1)
        if not use[1] or end is None:
            return ScriptCall("", conditional=True)
        leads = self._leads(use.start())
        plain = all(len(lead) < LONGEST_LEAD and _PLAIN_LEAD.fullmatch(lead) for lead in leads)
        conditional = not plain or bool(_LEAVES.search(self.masked, 0, use.start()))
        argument = None
        with suppress(RecursionError):
            # In a function or a loop, a constant's name may stand for something else.
            argument = self._value(use.end(), constants=plain)
        chained = self.masked[end:].lstrip().startswith(".")
        caught = chained or any("allSettled" in lead for lead in leads)
        awaited = leads[-1].rstrip().endswith("await")
        return ScriptCall(use[1], argument, conditional, caught, awaited, (use.start(), end))

    def _leads(self, target: int) -> list[str]:
        """What stands in its statement or item before each bracket around a position, and before the position."""
        leads: list[str] = []
        lead = ""
        position = 0
        while position < target:
            character = self.masked[position]
            after = self._closing.get(position, position + 1)
            if after > target:
                leads.append(lead)
                lead, after = "", position + 1
            elif after > position + 1:
                lead += character + self.masked[after - 1]
                if character == "{" and not re.match(r"\s*=", self.masked[after : after + 20]):
                    lead = ""  # a block has ended
            elif character == ";" or (character == "," and leads) or (character == "\n" and _is_complete(lead)):
                lead = ""
            elif lead or not character.isspace():
                lead += character
            position = after
        return [*leads, lead]

    def _value(self, start: int, constants: bool) -> Any:
        """The value of the expression at a position, if all of it is one literal or constant. Otherwise None."""
        token = _TOKEN.search(self._code, start)
        if token is None or not _VALUE_ENDS.match(self.masked, self._closing.get(token.start(), token.end())):
            return None
        text = token[0]
        if text == "[":
            return [self._value(item, constants) for item in self._items(token.start())]
        if text == "{":
            return self._object(token.start(), constants)
        if len(text) > 1 and text[-1] in "\"'`":
            return _string_value(text)
        if re.fullmatch(r"[0-9]{1,18}", text):
            return int(text)
        return self._constant(text) if constants else None

    def _constant(self, name: str) -> Any:
        if name in self._constants and self._declared[name] == 1 and name not in self._values:
            self._values[name] = None  # it may be defined by itself
            value = self._value(self._constants[name], constants=True)
            # A list or an object that is mentioned anywhere else may have been changed there.
            if isinstance(value, str | int) or self._mentions[name] <= 2:
                self._values[name] = value
        return self._values.get(name)

    def _object(self, bracket: int, constants: bool) -> dict[str, Any] | None:
        fields = {}
        for item in self._items(bracket):
            key = _TOKEN.match(self._code, item)
            after = _TOKEN.search(self._code, key.end()) if key else None
            if not key or not after or key[0].startswith(("...", "[")):  # such an item may replace any other
                return None
            start = after.end() if after[0] == ":" else item  # `{plan}` is short for `{plan: plan}`
            fields[key[0].strip("\"'")] = self._value(start, constants)
        return fields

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
