"""Finds a command's own output in the result of a shell tool."""

import json
import re
from contextlib import suppress
from typing import NamedTuple

_FRAME = re.compile(
    r"\A(?:OBSERVATION:\n|(?:Command: .*\n)?(?:Chunk ID|Exit code): (?:.*\n){1,5}?Output:\n)"
    r"|\n?\[exit code -?\d+\]\Z|(?:\A|\n)Shell cwd was reset to .*\s*\Z|\A\(Bash completed with no output\)\Z"
)
_SCRIPT_FRAME = re.compile(r"Script completed\nWall time .*\nOutput:\n\n?")
_LENGTH = re.compile(r"\A(?:Warning: truncated output .*\n)?Total output lines: \d+\n\n")


class CommandResult(NamedTuple):
    output: str
    exit_code: int | None  # None while it still runs


def output_of(result: str) -> str:
    """A command's output, without what a harness puts around it."""
    if result.startswith('{"output":'):
        with suppress(ValueError, RecursionError):
            return str(json.loads(result)["output"])
    result = "\n".join(ran.output for ran in script_results(result)) or script_output(result) or result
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


def without_colour(output: str) -> str:
    return re.sub(r"\x1b\[[\d;]*[A-Za-z]", "", output)
