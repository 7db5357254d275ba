"""What can be told from a shell command and its output: where it runs, and what it printed."""

import json
import posixpath
import re
from contextlib import suppress
from typing import NamedTuple

_CD = re.compile(
    r"""\s*(?:cd|pushd)\s+(?:"([^"$`\n]+)"|'([^'\n]+)'|([^\s;&|$`()-][^\s;&|$`()]*))\s*(?:&&|;|\n|\Z)\s*"""
)
_FRAME = re.compile(
    r"\A(?:OBSERVATION:\n|(?:Command: .*\n)?(?:Chunk ID|Exit code): (?:.*\n){1,5}?Output:\n)"
    r"|\n?\[exit code -?\d+\]\Z|(?:\A|\n)Shell cwd was reset to .*\s*\Z|\A\(Bash completed with no output\)\Z"
)
_HEREDOC = re.compile(r"""(?<!<)<<-? *\\?(['"]?)(\w+)\1([^\n]*)(?:\n.*?(?:^\t*\2$|\Z))?""", re.DOTALL | re.MULTILINE)
_SCRIPT_FRAME = re.compile(r"Script completed\nWall time .*\nOutput:\n\n?")
_LENGTH = re.compile(r"\A(?:Warning: truncated output .*\n)?Total output lines: \d+\n\n")


def output_of(result: str) -> str:
    """Without what a harness puts around it."""
    if result.startswith('{"output":'):
        with suppress(ValueError, RecursionError):
            return str(json.loads(result)["output"])
    result = "\n".join(each.output for each in script_results(result)) or script_output(result) or result
    return _LENGTH.sub("", _FRAME.sub("", result))


def script_output(result: str) -> str:
    """What a script of Codex's printed, if that is the result of one and it ran to its end."""
    frame = _SCRIPT_FRAME.match(result)
    return result[frame.end() :] if frame else ""


class CommandResult(NamedTuple):
    output: str
    exit_code: int | None  # None while it still runs


def script_results(result: str) -> list[CommandResult]:
    """Those of the commands in such a script, if it printed them whole and printed nothing else."""
    found: list[CommandResult] = []
    try:
        for printed in map(json.loads, filter(None, script_output(result).split("\n"))):
            for each in printed if isinstance(printed, list) else [printed]:
                fields = each.get("value", each)  # from `Promise.allSettled`
                found += [CommandResult(str(fields["output"]), fields.get("exit_code"))] if fields else []
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return []
    return found


def split_cd(command: str) -> tuple[str, str]:
    """The folder that a command first changes to, and the rest of it."""
    found = _CD.match(command)
    return (found[1] or found[2] or found[3], command[found.end() :]) if found else ("", command)


def without_colour(output: str) -> str:
    return re.sub(r"\x1b\[[\d;]*[A-Za-z]", "", output)


def without_heredocs(command: str) -> str:
    """Only what the shell itself reads, up to a length that is quick to search."""
    return _HEREDOC.sub(r"\3", command)[:4_000]


def folders_entered(command: str) -> list[tuple[str, bool]]:
    """The target of each `cd` outside a subshell, and whether the command ends with it."""
    text = re.sub(r"\([^()]*\)", "", without_heredocs(command))
    found = filter(None, (_CD.match(text, each.end()) for each in re.finditer(r"\A|&&|[;\n]", text)))
    return [(each[1] or each[2] or each[3], each.end() == len(text)) for each in found]


def within(folder: str, path: str) -> str:
    return posixpath.normpath(path if path.startswith("~") else posixpath.join(folder, path))
