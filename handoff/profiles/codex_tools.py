"""What Codex's tools do."""

import json
import re
from contextlib import suppress
from dataclasses import replace

from handoff.profiles import common_tools, shell
from handoff.profiles.command_output import script_output, script_results
from handoff.profiles.common_tools import first
from handoff.profiles.effect import Arguments, CallEffect, FileText, Meaning, Shown
from handoff.profiles.shell_files import file_texts

_ENDED = r"""["']?:\s*\{?\s*"(?:completed|errored|shutdown|not_found)"""
ENDINGS = (rf'<subagent_notification>\s*\{{"agent_(?:path|id)":\s*"([^"]+)",\s*"status{_ENDED}',)

# For the tool `exec`, which runs JavaScript.
_STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|`(?:[^`\\]|\\.)*+`"""
_COMMAND = re.compile(rf"""\b(?:cmd|command)["']?\s*:\s*({_STRING})""", re.DOTALL)
_FOLDER = re.compile(rf"""\bworkdir["']?\s*:\s*({_STRING})""", re.DOTALL)
_COMMENT = re.compile(rf"({_STRING}|\\.)|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_BRANCH = re.compile(rf"{_STRING}|(\b(?:if|switch|catch)\b)", re.DOTALL)
_OTHER_TOOL = re.compile(r"\btools\b(?!\.(?:exec_command|shell_command|apply_patch|update_plan)\b)")
# With its literals and spaces taken out: one command, and its output printed as it is.
_CALL = r"awaittools\.exec_command\(\{[^{}]*\}\)"
_PRINTS_OUTPUT = re.compile(rf"text\(\({_CALL}\)\.output\);?|(?:const|let)(\w+)={_CALL};?text\(\1\.output\);?")


def _command(arguments: Arguments, result: str) -> CallEffect:
    effect = common_tools.command(arguments, result)
    found = re.search(r"^Process running with session ID (\d+)", result[:2_000], re.MULTILINE)
    return replace(effect, started=(found[1], "".join(effect.commands)), texts=()) if found else effect


def _script(arguments: Arguments, result: str) -> CallEffect:
    """Reads JavaScript that calls the other tools. Only its string literals and its output can be understood."""
    code = _COMMENT.sub(r"\1", str(first(arguments, "input", "code")))
    patches = []
    if "apply_patch" in code:
        literals = map(_string_value, re.findall(_STRING, code, re.DOTALL))
        patches = [literal for literal in literals if "*** Begin Patch" in literal]
    patched = common_tools.patch({"input": "\n".join(patches)}, result)
    commands = []
    if "tools." in code:
        commands = [_string_value(literal) for literal in _COMMAND.findall(code)]
    folders = [_string_value(literal) for literal in _FOLDER.findall(code)]
    # With a patch we can't tell which came first, and with several folders which command ran where.
    one_folder = not folders or (len(set(folders)) == 1 and len(folders) == len(commands))
    return replace(
        patched,
        texts=_shown_by_script(code, commands, result) if one_folder and not patched.changed else patched.texts,
        commands=commands,
        conditional=_count_conditional(code, commands, result),
        folder=folders[0] if folders else "",
        known=bool(commands or patched.changed) and not _OTHER_TOOL.search(re.sub(_STRING, "", code, flags=re.DOTALL)),
    )


def _count_conditional(code: str, commands: list[str], result: str) -> int:
    """Counts the commands after a condition, which may not have run, unless the output has a result for each."""
    branch = next((match.start() for match in _BRANCH.finditer(code) if match[1]), None)
    if branch is None or len(script_results(result)) == len(commands):
        return 0
    return len(commands) - len(_COMMAND.findall(code, 0, branch))


def _shown_by_script(code: str, commands: list[str], result: str) -> list[FileText]:
    if _PRINTS_OUTPUT.fullmatch(re.sub(rf"{_STRING}|\s", "", code, flags=re.DOTALL)):
        outputs = [script_output(result)]
    else:
        outputs = [ran.output if ran.exit_code == 0 else "" for ran in script_results(result)]
    if len(outputs) != len(commands):
        outputs = [""] * len(commands)
    shown: list[FileText] = []
    for command, output in zip(commands, outputs, strict=True):
        shown += [text for text in file_texts(command, output) if isinstance(text, Shown) and not text.written]
    return shown


def _string_value(literal: str) -> str:
    with suppress(ValueError):
        return str(json.loads(literal))
    escapes = {"n": "\n", "t": "\t"}
    return re.sub(r"\\(.)", lambda escape: escapes.get(escape[1], escape[1]), literal[1:-1], flags=re.DOTALL)


def _write_stdin(arguments: Arguments, result: str) -> CallEffect:
    """Reads on in a command that is still running."""
    if "Process running" in result[:2_000]:
        return CallEffect()
    commands = []
    if named := re.match(r"Command: (.+?)\nChunk ID: ", result, re.DOTALL) or re.match(r"Command: (.+)", result):
        # It is given as the shell's own command line, such as `/bin/zsh -lc 'make'`.
        inner = [shell.inner_text(command) for command in shell.parse(named[1]).commands[:1]]
        commands.append(next(filter(None, inner), named[1]))
    return CallEffect(ended=[str(first(arguments, "session_id"))], commands=commands, reports=True)


def _spawn(arguments: Arguments, result: str) -> CallEffect:
    task = str(first(arguments, "task_name", "message", "agent_type")) or "subagent"
    found = re.search(r'"(?:agent_id|task_name)":\s*"([^"]+)"', result)
    purpose = f"subagent: {first(arguments, 'message', 'task_name')}"
    return CallEffect(started=(found[1], purpose) if found else None, subagent=task)


def _send(arguments: Arguments, result: str) -> CallEffect:
    """Gives a subagent more to do."""
    target = str(first(arguments, "target", "id"))
    purpose = f"subagent: {first(arguments, 'message') or target}"
    return CallEffect(started=(target, purpose) if target else None, subagent=target)


def _wait_for_agents(arguments: Arguments, result: str) -> CallEffect:
    statuses = _fields(result).get("status")
    if not isinstance(statuses, dict):
        statuses = {}
    reports = {agent: report for agent, status in statuses.items() if (report := _report(status))}
    finding = "".join(reports.values())
    if len(reports) > 1:
        finding = "\n\n".join(f"{agent}:\n{report}" for agent, report in reports.items())
    ended = re.findall(rf'"([\w/-]{{1,200}}){_ENDED}', result)
    return CallEffect(ended=ended, subagent=", ".join(reports or statuses) or "subagent", finding=finding)


def _close(arguments: Arguments, result: str) -> CallEffect:
    target = str(first(arguments, "target", "id"))
    return CallEffect(
        ended=[target], subagent=target, finding=_report(first(_fields(result), "previous_status", "status"))
    )


def _report(status: object) -> str:
    """What a subagent said last, if its status has that."""
    return str(first(status, "completed", "errored")) if isinstance(status, dict) else ""


def _fields(result: str) -> Arguments:
    with suppress(ValueError, RecursionError):
        if isinstance(fields := json.loads(result), dict):
            return fields
    return {}


TOOLS: dict[str, Meaning] = {
    **dict.fromkeys(("exec_command", "shell_command", "local_shell"), _command),
    "write_stdin": _write_stdin,
    "exec": _script,
    "apply_patch": common_tools.patch,
    "update_plan": common_tools.plan,
    "spawn_agent": _spawn,
    **dict.fromkeys(("send_input", "followup_task"), _send),
    "wait_agent": _wait_for_agents,
    "close_agent": _close,
    "request_user_input": common_tools.nothing,
}
