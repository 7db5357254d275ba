"""Codex: its tools, and the text that it puts into user messages."""

import json
import re
from contextlib import suppress
from dataclasses import replace

from handoff.profiles import common_tools
from handoff.profiles.common_tools import first
from handoff.profiles.effect import Arguments, Effect, Profile

_ENDED = r"""["']?:\s*\{?\s*"(?:completed|errored|shutdown|not_found)"""
_STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|`(?:[^`\\]|\\.)*+`"""
_COMMAND = re.compile(rf"""\b(?:cmd|command)["']?\s*:\s*({_STRING})""", re.DOTALL)
_FOLDER = re.compile(rf"""\bworkdir["']?\s*:\s*({_STRING})""", re.DOTALL)


def _command(arguments: Arguments, result: str) -> Effect:
    effect = common_tools.command(arguments, result)
    found = re.search(r"^Process running with session ID (\d+)", result[:2_000], re.MULTILINE)
    return replace(effect, started=(found[1], "".join(effect.commands)), texts=()) if found else effect


def _write_stdin(arguments: Arguments, result: str) -> Effect:
    """It reads on in a command that is still running."""
    if "Process running" in result[:2_000]:
        return Effect()
    job, named = str(first(arguments, "session_id")), re.match(r"Command: (?:\S+ -lc )?(.+)", result)
    return Effect(ended=[job], commands=[named[1].strip("'\"") if named else f"(session {job})"])


def _script(arguments: Arguments, result: str) -> Effect:
    """JavaScript that calls the other tools. Only its string literals can be read."""
    code = str(first(arguments, "input", "code"))
    literals = map(_value, re.findall(_STRING, code, re.DOTALL)) if "apply_patch" in code else ()
    patched = common_tools.patch({"input": "\n".join(each for each in literals if "*** Begin Patch" in each)}, result)
    commands = [_value(each) for each in _COMMAND.findall(code)] if "tools." in code else []
    folder = next(map(_value, _FOLDER.findall(code)), "")
    return replace(patched, commands=commands, folder=folder, known=bool(commands or patched.changed))


def _value(literal: str) -> str:
    with suppress(ValueError):
        return str(json.loads(literal))
    return re.sub(r"\\(.)", lambda each: {"n": "\n", "t": "\t"}.get(each[1], each[1]), literal[1:-1], flags=re.DOTALL)


def _spawn(arguments: Arguments, result: str) -> Effect:
    found = re.search(r'"agent_id":\s*"([^"]+)"', result)
    return Effect(started=(found[1], f"subagent: {first(arguments, 'message', 'task_name')}") if found else None)


def _wait(arguments: Arguments, result: str) -> Effect:
    return Effect(ended=re.findall(rf'"([\w-]{{1,80}}){_ENDED}', result))


def _close(arguments: Arguments, result: str) -> Effect:
    return Effect(ended=[str(first(arguments, "target", "id"))])


PROFILE = Profile(
    tools={
        **dict.fromkeys(("exec_command", "shell_command", "local_shell"), _command),
        "write_stdin": _write_stdin,
        "exec": _script,
        "apply_patch": common_tools.patch,
        "update_plan": common_tools.plan,
        "spawn_agent": _spawn,
        "wait_agent": _wait,
        "close_agent": _close,
    },
    instruction_tags=(
        "user_instructions",
        "environment_context",
        "permissions instructions",
        "parent_agent",
        "answer_format",
    ),
    instructions=(r"\A# AGENTS\.md instructions\b.*?(?:</INSTRUCTIONS>|\Z)",),
    notice_tags=("subagent_notification", "turn_aborted", "user_shell_command", "skill"),
    notices=(r"\AAnother language model started to solve this problem.*",),
    endings=(rf'<subagent_notification>\s*\{{"agent_(?:path|id)":\s*"([^"]+)",\s*"status{_ENDED}',),
)
