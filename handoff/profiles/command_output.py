"""Finds a command's own output in the result of a shell tool."""

import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

_FRAME = re.compile(
    r"\A(?:OBSERVATION:\n|(?:Command: .*\n)?(?:Chunk ID|Exit code): (?:.*\n){1,5}?Output:\n)"
    r"|\n?\[exit code -?\d+\]\Z|(?:\A|\n)Shell cwd was reset to .*\s*\Z|\A\(Bash completed with no output\)\Z"
)
_SCRIPT_FRAME = re.compile(r"Script completed\nWall time .*\nOutput:\n\n?")
_LENGTH = re.compile(r"\A(?:Warning: truncated output .*\n)?Total output lines: \d+\n\n")
_ANY_SCRIPT_FRAME = re.compile(r"Script (?:completed|failed|terminated|running with .*)\nWall time .*\nOutput:\n\n?")
# In an object that is printed with indentation, each line but the first begins with a space or a closing bracket.
_PRINTED_APART = re.compile(r"\n(?![ \]}])")
_RESULT_KEYS = {"output", "exit_code", "session_id", "agent_id", "task_name", "status", "previous_status"}


class CommandResult(NamedTuple):
    output: str
    exit_code: int | None  # None while it still runs


def output_of(result: str) -> str:
    """A command's output, without what a harness puts around it."""
    if result.startswith('{"output":'):
        with suppress(ValueError, RecursionError):
            return str(json.loads(result)["output"])
    if frame := _ANY_SCRIPT_FRAME.match(result):
        lines = []
        for printed in _PRINTED_APART.split(_LENGTH.sub("", result[frame.end() :])):
            outputs = [str(fields["output"]) for fields in _objects_in(printed) if "output" in fields]
            lines += outputs or [printed]
        result = "\n".join(lines)
    return _LENGTH.sub("", _FRAME.sub("", result))


def script_output(result: str) -> str:
    """What a script of Codex's printed, if that is the result of one and it ran to its end."""
    frame = _SCRIPT_FRAME.match(result)
    return result[frame.end() :] if frame else ""


def script_results(result: str) -> list[CommandResult]:
    """The results of the commands in such a script, if it printed them whole and printed nothing else."""
    found = []
    try:
        for printed in map(json.loads, filter(None, script_output(result).split("\n"))):
            for item in printed if isinstance(printed, list) else [printed]:
                if fields := item.get("value", item):  # `Promise.allSettled` wraps each
                    found.append(CommandResult(str(fields["output"]), fields.get("exit_code")))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return []
    return found


def printed_objects(result: str) -> list[dict[str, Any]]:
    """The objects that a script has printed so far, among whatever else. The tools that it calls return such."""
    frame = _ANY_SCRIPT_FRAME.match(result)
    printed = result[frame.end() :] if frame else ""
    return [fields for text in _PRINTED_APART.split(printed) for fields in _objects_in(text)]


def _objects_in(text: str) -> list[dict[str, Any]]:
    try:
        pending = [json.loads(text)] if text.startswith(("{", "[")) else []
    except (ValueError, RecursionError):
        return []
    found = []
    while pending:
        value = pending.pop()
        if isinstance(value, list):
            pending += reversed(value)
        elif isinstance(value, dict) and _RESULT_KEYS.isdisjoint(value):
            pending += reversed(value.values())  # as in `{server, tests}`
        elif isinstance(value, dict) and value.get("status") == "fulfilled":  # `Promise.allSettled` wraps each
            pending.append(value.get("value"))
        elif isinstance(value, dict):
            found.append(value)
    return found


def without_colour(output: str) -> str:
    return re.sub(r"\x1b\[[\d;]*[A-Za-z]", "", output)
