"""Codex's tool `exec`: JavaScript that calls its other tools. Only the string literals and the output can be read."""

import json
import re
from contextlib import suppress
from dataclasses import replace

from handoff.profiles import common_tools, shell
from handoff.profiles.effect import Arguments, Effect, FileText, Shown
from handoff.profiles.shell_files import file_texts

_STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|`(?:[^`\\]|\\.)*+`"""
_COMMAND = re.compile(rf"""\b(?:cmd|command)["']?\s*:\s*({_STRING})""", re.DOTALL)
_FOLDER = re.compile(rf"""\bworkdir["']?\s*:\s*({_STRING})""", re.DOTALL)
_COMMENT = re.compile(rf"({_STRING}|\\.)|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_BRANCH = re.compile(rf"{_STRING}|(\b(?:if|switch|catch)\b)", re.DOTALL)
# With its literals and spaces taken out: one command, and its output printed as it is.
_CALL = r"awaittools\.exec_command\(\{[^{}]*\}\)"
_PRINTS_OUTPUT = re.compile(rf"text\(\({_CALL}\)\.output\);?|(?:const|let)(\w+)={_CALL};?text\(\1\.output\);?")


def effect(arguments: Arguments, result: str) -> Effect:
    code = _COMMENT.sub(r"\1", str(common_tools.first(arguments, "input", "code")))
    literals = map(_value, re.findall(_STRING, code, re.DOTALL)) if "apply_patch" in code else ()
    patched = common_tools.patch({"input": "\n".join(each for each in literals if "*** Begin Patch" in each)}, result)
    commands = [_value(each) for each in _COMMAND.findall(code)] if "tools." in code else []
    folders = list(map(_value, _FOLDER.findall(code)))
    # With a patch we can't tell which came first, and with several folders which command ran where.
    plain = not patched.changed and (not folders or (len(set(folders)) == 1 and len(folders) == len(commands)))
    return replace(
        patched,
        texts=_shown(code, commands, result) if plain else patched.texts,
        commands=_with_doubts(code, commands, result),
        folder=folders[0] if folders else "",
        known=bool(commands or patched.changed),
    )


def _with_doubts(code: str, commands: list[str], result: str) -> list[str]:
    """A command that comes after a condition may not have run, unless the output has a result for each."""
    branch = next((each.start() for each in _BRANCH.finditer(code) if each[1]), None)
    if branch is None or len(shell.script_results(result)) == len(commands):
        return commands
    sure = len(_COMMAND.findall(code, 0, branch))
    return [*commands[:sure], *(f"(if reached) {each}" for each in commands[sure:])]


def _shown(code: str, commands: list[str], result: str) -> list[FileText]:
    outputs = [each.output if each.exit_code == 0 else "" for each in shell.script_results(result)]
    if _PRINTS_OUTPUT.fullmatch(re.sub(rf"{_STRING}|\s", "", code, flags=re.DOTALL)):
        outputs = [shell.script_output(result)]
    outputs = outputs if len(outputs) == len(commands) else [""] * len(commands)
    texts = (each for pair in zip(commands, outputs, strict=True) for each in file_texts(*pair))
    return [each for each in texts if isinstance(each, Shown) and not each.written]


def _value(literal: str) -> str:
    with suppress(ValueError):
        return str(json.loads(literal))
    return re.sub(r"\\(.)", lambda each: {"n": "\n", "t": "\t"}.get(each[1], each[1]), literal[1:-1], flags=re.DOTALL)
