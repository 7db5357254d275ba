"""What Codex's tools do."""

import json
import re
from contextlib import suppress
from dataclasses import replace

from handoff.profiles import common_tools, shell
from handoff.profiles.codex_script import STRING, ScriptCall, calls_in, string_value, without_comments
from handoff.profiles.command_output import printed_objects, script_output, script_results
from handoff.profiles.common_tools import first
from handoff.profiles.effect import Arguments, CallEffect, FileText, Meaning, Shown
from handoff.profiles.shell_files import file_texts

_ENDED = r"""["']?:\s*\{?\s*"(?:completed|errored|shutdown|not_found)"""
ENDINGS = (
    rf'<subagent_notification>\s*\{{"agent_(?:path|id)":\s*"([^"]+)",\s*"status{_ENDED}',
    r"(?m)^Message Type: FINAL_ANSWER\nTask name: [^\n]*\nSender: (\S+)",
)

# For the tool `exec`, which runs JavaScript.
_COMMAND = re.compile(rf"""\b(?:cmd|command)["']?\s*:\s*({STRING})""", re.DOTALL)
_FOLDER = re.compile(rf"""\bworkdir["']?\s*:\s*({STRING})""", re.DOTALL)
_BRANCH = re.compile(rf"{STRING}|(\b(?:if|switch|catch)\b)", re.DOTALL)
_CELL = re.compile(r"Script running with cell ID (\S+)")
_SESSION = re.compile(r"""\bsession[_ ]?(?:id)?["']?\s*[:= ]\s*(\d+)""", re.IGNORECASE)
_COMMAND_TOOLS = ("exec_command", "shell_command")
_HARMLESS_TOOLS = ("update_plan", "view_image", "tool_search")
# With its literals and spaces taken out: one command, and its output printed as it is.
_CALL = r"awaittools\.exec_command\(\{[^{}]*\}\)"
_PRINTS_OUTPUT = re.compile(rf"text\(\({_CALL}\)\.output\);?|(?:const|let)(\w+)={_CALL};?text\(\1\.output\);?")


def _command(arguments: Arguments, result: str) -> CallEffect:
    effect = common_tools.command(arguments, result)
    found = re.search(r"^Process running with session ID (\d+)", result[:2_000], re.MULTILINE)
    return replace(effect, started=(found[1], "".join(effect.commands)), texts=()) if found else effect


def _script(arguments: Arguments, result: str) -> CallEffect:
    """Reads JavaScript that calls the other tools. Only its literals and its output can be understood."""
    code = without_comments(str(first(arguments, "input", "code")))
    calls = calls_in(code)
    patches = []
    if "apply_patch" in code:
        literals = map(string_value, re.findall(STRING, code, re.DOTALL))
        patches = [literal for literal in literals if "*** Begin Patch" in literal]
    patched = common_tools.patch({"input": "\n".join(patches)}, result)
    commands = []
    if calls:
        commands = [string_value(literal) for literal in _COMMAND.findall(code)]
    folders = [string_value(literal) for literal in _FOLDER.findall(code)]
    # With a patch we can't tell which came first, and with several folders which command ran where.
    one_folder = not folders or (len(set(folders)) == 1 and len(folders) == len(commands))

    running, polled = _sessions_of_script(code, calls, commands, result)
    subagents = _subagents_of_script(calls, result)
    started = [*running, *(effect.started for effect in subagents if effect.started)]
    if cell := _CELL.match(result):
        started.insert(0, (f"cell {cell[1]}", " && ".join(commands) or code))
    return replace(
        patched,
        texts=_shown_by_script(code, commands, result) if one_folder and not patched.changed else patched.texts,
        commands=commands,
        conditional=_count_conditional(code, commands, result),
        folder=folders[0] if folders else "",
        plan=_plan_of_script(calls),
        started=started[0] if started else None,
        also_started=started[1:],
        ended=[*polled, *(agent for effect in subagents for agent in effect.ended)],
        reports=bool(polled),
        subagent=", ".join(dict.fromkeys(effect.subagent for effect in subagents if effect.subagent)),
        finding="\n\n".join(dict.fromkeys(effect.finding for effect in subagents if effect.finding)),
        known=_is_understood(calls, commands, patches),
    )


def _plan_of_script(calls: list[ScriptCall]) -> list[tuple[str, str]] | None:
    """The last plan that a script surely sets, if it spells out each step."""
    updates = [call for call in calls if call.tool == "update_plan" and not call.conditional]
    steps = updates[-1].arguments.get("plan") if updates else None
    if isinstance(steps, list) and all(isinstance(step, dict) and {"step", "status"} <= step.keys() for step in steps):
        return common_tools.plan({"plan": steps}, "").plan
    return None


def _is_understood(calls: list[ScriptCall], commands: list[str], patches: list[str]) -> bool:
    """Whether a script calls only tools that we know, with commands and patches that it spells out."""
    tools = [call.tool for call in calls]
    known = {*_COMMAND_TOOLS, *_HARMLESS_TOOLS, "apply_patch", "write_stdin"}
    return (
        bool(tools)
        and all(tool in known or _subagent_tool(tool) for tool in tools)
        and sum(tool in _COMMAND_TOOLS for tool in tools) <= len(commands)
        and tools.count("apply_patch") <= len(patches)
    )


def _sessions_of_script(
    code: str, calls: list[ScriptCall], commands: list[str], result: str
) -> tuple[list[tuple[str, str]], list[str]]:
    """The commands that a script has left running, by id, and the ids of earlier ones that it has seen end."""
    polls = [str(first(call.arguments, "session_id")) for call in calls if call.tool == "write_stdin"]
    results = [fields for fields in printed_objects(result) if fields.keys() & {"session_id", "exit_code", "output"}]
    if "" in polls:  # it reads on in a command of its own, so only the last result tells how that stands
        results = results[-1:]
    sessions = [str(first(fields, "session_id")) for fields in results]
    if not results and "session_id" in code:
        sessions = _SESSION.findall(script_output(result))

    running = []
    for index, session in enumerate(sessions):
        if session and session not in polls:
            running.append((session, commands[index] if len(sessions) == len(commands) else " && ".join(commands)))
    exits = sum(fields.get("exit_code") is not None for fields in results)
    silent = [session for session in dict.fromkeys(polls) if session and session not in sessions]
    return running, silent if exits >= len(silent) + len(commands) - len(running) else []


def _subagents_of_script(calls: list[ScriptCall], result: str) -> list[CallEffect]:
    """What a script's calls to subagents did. What it printed is matched to them by its fields and its order."""
    printed = printed_objects(result)
    spawned = [fields for fields in printed if fields.keys() & {"agent_id", "task_name"}]
    statuses = [fields for fields in printed if fields.keys() & {"status", "previous_status"}]
    effects = []
    for call in calls:
        meaning = _subagent_tool(call.tool)
        if meaning is _spawn:
            effects.append(_spawn(call.arguments, json.dumps(spawned.pop(0)) if spawned else ""))
        elif meaning:
            effects += [meaning(call.arguments, json.dumps(fields)) for fields in statuses or [{}]]
    # One call in a loop starts several.
    return effects + [_spawn({}, json.dumps(fields)) for fields in spawned if effects]


def _subagent_tool(name: str) -> Meaning | None:
    """In a script, a tool's name can begin with its namespace."""
    return None if name.startswith("mcp__") else _SUBAGENT_TOOLS.get(name.rpartition("__")[2])


def _count_conditional(code: str, commands: list[str], result: str) -> int:
    """Counts the commands after a condition, which may not have run, unless the output has a result for each."""
    branch = next((match.start() for match in _BRANCH.finditer(code) if match[1]), None)
    if branch is None or len(script_results(result)) == len(commands):
        return 0
    return len(commands) - len(_COMMAND.findall(code, 0, branch))


def _shown_by_script(code: str, commands: list[str], result: str) -> list[FileText]:
    if _PRINTS_OUTPUT.fullmatch(re.sub(rf"{STRING}|\s", "", code, flags=re.DOTALL)):
        outputs = [script_output(result)]
    else:
        outputs = [ran.output if ran.exit_code == 0 else "" for ran in script_results(result)]
    if len(outputs) != len(commands):
        outputs = [""] * len(commands)
    shown: list[FileText] = []
    for command, output in zip(commands, outputs, strict=True):
        shown += [text for text in file_texts(command, output) if isinstance(text, Shown) and not text.written]
    return shown


def _wait(arguments: Arguments, result: str) -> CallEffect:
    """Reads on in a script that is still running. In older versions this tool waited for subagents."""
    if "cell_id" not in arguments:
        return _wait_for_agents(arguments, result) if "timed_out" in _fields(result) else CallEffect(known=False)
    if _CELL.match(result):
        return CallEffect()
    # The script may have left its last command running. The ledger knows what that was for.
    last = printed_objects(result)[-1:]
    started = next(((str(fields["session_id"]), "") for fields in last if fields.get("session_id")), None)
    heard = _subagents_of_script([ScriptCall("wait_agent", {}, False)], result)
    heard = [effect for effect in heard if effect.finding]
    return CallEffect(
        started=started,
        ended=[f"cell {arguments['cell_id']}", *(agent for effect in heard for agent in effect.ended)],
        reports=not heard,
        subagent=", ".join(effect.subagent for effect in heard),
        finding="\n\n".join(effect.finding for effect in heard),
    )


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
    purpose = f"subagent: {_message(arguments) or task}"
    return CallEffect(started=(found[1], purpose) if found else None, subagent=task)


def _send(arguments: Arguments, result: str) -> CallEffect:
    """Gives a subagent more to do."""
    target = str(first(arguments, "target", "id"))
    if not target or "message" not in arguments:  # another program's tool of this name
        return CallEffect(known=False)
    return CallEffect(started=(target, f"subagent: {_message(arguments) or target}"), subagent=target)


def _message(arguments: Arguments) -> str:
    """What a subagent was told, unless the provider has encrypted that."""
    message = str(first(arguments, "message"))
    return "" if re.fullmatch(r"gAAAA[\w=-]+", message) else message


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


_SUBAGENT_TOOLS: dict[str, Meaning] = {
    "spawn_agent": _spawn,
    **dict.fromkeys(("send_input", "followup_task"), _send),
    "wait_agent": _wait_for_agents,
    **dict.fromkeys(("close_agent", "interrupt_agent"), _close),
}
TOOLS: dict[str, Meaning] = {
    **_SUBAGENT_TOOLS,
    **dict.fromkeys(("exec_command", "shell_command", "local_shell"), _command),
    "write_stdin": _write_stdin,
    "exec": _script,
    "apply_patch": common_tools.patch,
    "update_plan": common_tools.plan,
    "wait": _wait,
    "request_user_input": common_tools.nothing,
}
