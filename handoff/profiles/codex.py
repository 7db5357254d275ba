"""Codex: its tools, and the text that it puts into user messages."""

import json
import re
from dataclasses import replace

from handoff.dialects.parts import Part
from handoff.profiles import codex_script, common_tools
from handoff.profiles.common_tools import first
from handoff.profiles.effect import Arguments, Effect
from handoff.profiles.profile import Passage, Profile, Start, Turn, answer, by_start, questions_of

_ENDED = r"""["']?:\s*\{?\s*"(?:completed|errored|shutdown|not_found)"""
_STARTS = (Start("Another language model started to solve this problem", "summary", "summary"),)
_GENERIC_STARTS = (
    Start(r"</?image(?: name=[^\n]*)?>\s*$", "notice", "image"),
    Start(
        r"Warning: (?:apply_patch was requested|The maximum number of unified exec|Your account was)",
        "notice",
        "warning",
    ),
)


def _command(arguments: Arguments, result: str) -> Effect:
    effect = common_tools.command(arguments, result)
    found = re.search(r"^Process running with session ID (\d+)", result[:2_000], re.MULTILINE)
    return replace(effect, started=(found[1], "".join(effect.commands)), texts=()) if found else effect


def _write_stdin(arguments: Arguments, result: str) -> Effect:
    """It reads on in a command that is still running."""
    if "Process running" in result[:2_000]:
        return Effect()
    job, named = str(first(arguments, "session_id")), re.match(r"Command: (?:\S+ -lc )?(.+)", result)
    return Effect(ended=[job], commands=[named[1].strip("'\"")] if named else (), reports=True)


def _spawn(arguments: Arguments, result: str) -> Effect:
    found = re.search(r'"agent_id":\s*"([^"]+)"', result)
    return Effect(started=(found[1], f"subagent: {first(arguments, 'message', 'task_name')}") if found else None)


def _wait(arguments: Arguments, result: str) -> Effect:
    return Effect(ended=re.findall(rf'"([\w-]{{1,80}}){_ENDED}', result))


def _close(arguments: Arguments, result: str) -> Effect:
    return Effect(ended=[str(first(arguments, "target", "id"))])


def _read(text: str, turn: Turn, recognised: bool) -> list[Passage] | None:
    if text.startswith("# AGENTS.md instructions"):
        end = len(text.rpartition("</INSTRUCTIONS>")[0] or text) + len("</INSTRUCTIONS>")
        return [Passage("instruction", text[:end], "AGENTS.md"), Passage("request", text[end:].strip())]
    if text.startswith(("# Context from my IDE setup:", "# Files mentioned by the user:"), text.startswith("\n")):
        context, heading, request = text.rpartition("## My request for Codex:")
        if heading:
            return [Passage("notice", context, "editor"), Passage("request", request.strip())]
    return by_start(text, [*_STARTS, *_GENERIC_STARTS] if recognised else _STARTS)


def _hear(call: Part, result: Part, recognised: bool) -> list[Passage]:
    if call.name != "request_user_input":
        return []
    questions = {str(each.get("id")): each for each in questions_of(call)}
    try:
        given = {key: each["answers"] for key, each in json.loads(result.text)["answers"].items()}
        said = {key: "\n".join(one.removeprefix("user_note: ") for one in each) for key, each in given.items()}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return []
    return [answer(questions.get(key, {"question": key}), text) for key, text in said.items()]


OWN_SETUP = re.compile(r"\s*<(?:environment_context|permissions instructions)>")
PROFILE = Profile(
    name="codex",
    tools={
        **dict.fromkeys(("exec_command", "shell_command", "local_shell"), _command),
        "write_stdin": _write_stdin,
        "exec": codex_script.effect,
        "apply_patch": common_tools.patch,
        "update_plan": common_tools.plan,
        "spawn_agent": _spawn,
        "wait_agent": _wait,
        "close_agent": _close,
        "request_user_input": common_tools.nothing,
    },
    system=r"You are Codex\b|running in the Codex CLI|<permissions instructions>",
    own_tools=("exec_command", "write_stdin", "shell_command", "update_plan", "request_user_input", "view_image"),
    tags={
        **dict.fromkeys(("user_instructions", "environment_context", "permissions instructions"), "instruction"),
        **dict.fromkeys(("collaboration_mode", "recommended_plugins"), "instruction"),
        **dict.fromkeys(("subagent_notification", "user_shell_command", "codex_internal_context"), "notice"),
        "turn_aborted": "interruption",
    },
    generic_tags=dict.fromkeys(("skill", "user_action", "hook_prompt", "goal_context", "heartbeat"), "notice"),
    own_blocks=True,
    read=_read,
    hear=_hear,
    endings=(rf'<subagent_notification>\s*\{{"agent_(?:path|id)":\s*"([^"]+)",\s*"status{_ENDED}',),
    user_commands=(r"<user_shell_command>\s*<command>(.{1,4000}?)</command>",),
)
