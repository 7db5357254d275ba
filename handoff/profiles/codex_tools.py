"""What Codex's tools do."""

import json
import re
from contextlib import suppress
from dataclasses import replace

from handoff.profiles import common_tools, shell
from handoff.profiles.codex_script import STRING, ScriptCall, calls_in, printed_order, without_comments
from handoff.profiles.command_output import printed_objects, script_output, script_results
from handoff.profiles.common_tools import findings_in, first
from handoff.profiles.effect import Arguments, CallEffect, FileText, Meaning, Shown
from handoff.profiles.shell_files import file_texts

_ENDED = r"""["']?:\s*\{?\s*"(?:completed|errored|shutdown|not_found)"""
ENDINGS = (
    rf'<subagent_notification>\s*\{{"agent_(?:path|id)":\s*"([^"]+)",\s*"status{_ENDED}',
    r"(?m)^Message Type: FINAL_ANSWER\nTask name: [^\n]*\nSender: (\S+)",
)

# For the tool `exec`, which runs JavaScript.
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
    if not found:
        return effect
    return replace(effect, started=(found[1], "".join(effect.commands)), piece_of=found[1], texts=())


def _script(arguments: Arguments, result: str) -> CallEffect:
    """Reads JavaScript that calls the other tools. Only its literals and its output can be understood."""
    code = without_comments(str(first(arguments, "input", "code")))
    calls = calls_in(code)
    cell = _CELL.match(result)
    cut_short = result.startswith(("Script failed", "Script terminated"))
    patches = [_patch_of(call) for call in calls if call.tool == "apply_patch" and not cell]
    patched = common_tools.patch({"input": "\n".join(patches)}, result)

    runs = [call for call in calls if call.tool in _COMMAND_TOOLS]
    commands = [_command_of(call) for call in runs]
    if not all(commands):  # the result would be put down to the others
        commands = []
    order = printed_order(code, runs) if commands else []
    sure = next((index for index, call in enumerate(runs) if call.conditional), len(runs))
    if cut_short:
        sure = min(sure, max(1, len(_command_results(result))))
    folders = [str(first(call.arguments, "workdir")) for call in runs]
    # With a patch we can't tell which came first, and with several folders which command ran where.
    texts = patched.texts
    if len(set(folders)) == 1 and not patches:
        texts = _shown_by_script(code, commands, order, result)

    running, polled = _sessions_of_script(code, calls, commands, order, result)
    subagents = _subagents_of_script(code, calls, result)
    started = [*running, *(effect.started for effect in subagents if effect.started)]
    if cell:
        started.insert(0, (f"cell {cell[1]}", " && ".join(commands) or code))
    plan, plan_in_doubt = _plan_of_script(calls, result, cut_short)
    return replace(
        patched,
        texts=texts,
        commands=commands,
        conditional=len(commands[sure:]),
        folder=next(filter(None, folders), ""),
        plan=plan,
        plan_in_doubt=plan_in_doubt,
        started=started[0] if started else None,
        also_started=started[1:],
        ended=[*polled, *(agent for effect in subagents for agent in effect.ended)],
        reports=bool(polled),
        piece_of=f"cell {cell[1]}" if cell else _only_session(calls, running, polled),
        subagent=", ".join(dict.fromkeys(effect.subagent for effect in subagents if effect.subagent)),
        findings=list(dict.fromkeys(finding for effect in subagents for finding in effect.findings)),
        known=bool(calls) and all(_is_understood(call, script_goes_on=bool(cell)) for call in calls),
    )


def _patch_of(call: ScriptCall) -> str:
    """A call's patch, if it is spelled out, and was applied provided that the script ran to its end."""
    patch = first(call.arguments, "input", "patch") or call.argument
    return patch if isinstance(patch, str) and not (call.conditional or call.caught) else ""


def _command_of(call: ScriptCall) -> str:
    """A call's command, if that and its folder are spelled out."""
    command = first(call.arguments, "cmd", "command")
    return command if isinstance(command, str) and call.arguments.get("workdir", "") is not None else ""


def _is_understood(call: ScriptCall, script_goes_on: bool) -> bool:
    """Whether we can tell all that a call may have changed."""
    if call.tool == "apply_patch":
        return bool(_patch_of(call)) and call.awaited and not script_goes_on
    if call.tool in _COMMAND_TOOLS:
        return bool(_command_of(call))
    return call.tool in (*_HARMLESS_TOOLS, "write_stdin") or bool(_subagent_tool(call.tool))


def _plan_of_script(calls: list[ScriptCall], result: str, cut_short: bool) -> tuple[list[tuple[str, str]] | None, bool]:
    """The last plan that a script spells out and sets on no condition, and whether another may be the current one."""
    plan, in_doubt = None, False
    may_not_have_begun = cut_short and "SyntaxError" in result
    for call in calls:
        if call.tool != "update_plan":
            continue
        steps = call.arguments.get("plan")
        spelled_out = isinstance(steps, list) and all(
            isinstance(step, dict) and step.get("step") and step.get("status") for step in steps
        )
        in_doubt = True
        if spelled_out and not (call.conditional or may_not_have_begun):
            plan, in_doubt = common_tools.plan({"plan": steps}, "").plan, cut_short
    return plan, in_doubt


def _command_results(result: str) -> list[dict[str, object]]:
    return [fields for fields in printed_objects(result) if fields.keys() & {"session_id", "exit_code", "output"}]


def _sessions_of_script(
    code: str, calls: list[ScriptCall], commands: list[str], order: list[int], result: str
) -> tuple[list[tuple[str, str]], list[str]]:
    """The commands that a script has left running, by id, and the ids of earlier ones that it has seen end."""
    polls = [str(first(call.arguments, "session_id")) for call in calls if call.tool == "write_stdin"]
    results = _command_results(result)
    if "" in polls:  # it reads on in a command of its own, so only the last result tells how that stands
        results = results[-1:]
    sessions = [str(first(fields, "session_id")) for fields in results]
    if not results and "session_id" in code:
        sessions = _SESSION.findall(script_output(result))

    purposes = [commands[index] for index in order]
    if len(purposes) != len(sessions) or polls:
        unpaired = f"one of: {'; '.join(commands)}" if len(commands) > 1 else "".join(commands) or code
        purposes = [unpaired] * len(sessions)
    running = [job for job in zip(sessions, purposes, strict=True) if job[0] and job[0] not in polls]
    exits = sum(fields.get("exit_code") is not None for fields in results)
    silent = [session for session in dict.fromkeys(polls) if session and session not in sessions]
    runs = sum(call.tool in _COMMAND_TOOLS for call in calls)
    return running, silent if exits >= len(silent) + runs - len(running) else []


def _only_session(calls: list[ScriptCall], running: list[tuple[str, str]], ended: list[str]) -> str:
    """The id of a command that goes on, if a script has run or read no other."""
    sessions = {str(first(call.arguments, "session_id")) for call in calls if call.tool == "write_stdin"} - {""}
    sessions |= {session for session, _ in running}
    runs = sum(call.tool in _COMMAND_TOOLS for call in calls)
    return sessions.pop() if len(sessions) == 1 and runs == len(running) and not ended else ""


def _subagents_of_script(code: str, calls: list[ScriptCall], result: str) -> list[CallEffect]:
    """What a script's calls to subagents did. What it printed is matched to them by its fields and its order."""
    printed = printed_objects(result)
    spawned = [fields for fields in printed if fields.keys() & {"agent_id", "task_name"}]
    statuses = [fields for fields in printed if fields.keys() & {"status", "previous_status"}]
    effects = []
    if spawns := [call for call in calls if _subagent_tool(call.tool) is _spawn]:
        tasks = [spawns[index].arguments for index in printed_order(code, spawns)]
        if len(tasks) != len(spawned):
            tasks = [spawns[0].arguments if len(spawns) == 1 else {}] * len(spawned)
        effects = [_spawn(task, json.dumps(fields)) for task, fields in zip(tasks, spawned, strict=True)]
        effects = effects or [_spawn(call.arguments, "") for call in spawns]
    for call in calls:
        meaning = _subagent_tool(call.tool)
        if meaning and meaning is not _spawn:
            effects += [meaning(call.arguments, json.dumps(fields)) for fields in statuses or [{}]]
    return effects


def _subagent_tool(name: str) -> Meaning | None:
    """In a script, a tool's name can begin with its namespace."""
    return None if name.startswith("mcp__") else _SUBAGENT_TOOLS.get(name.rpartition("__")[2])


def _shown_by_script(code: str, commands: list[str], order: list[int], result: str) -> list[FileText]:
    outputs = [""] * len(commands)
    results = script_results(result)
    if commands and _PRINTS_OUTPUT.fullmatch(re.sub(rf"{STRING}|\s", "", code, flags=re.DOTALL)):
        outputs = [script_output(result)]
    elif len(results) == len(order):
        for index, ran in zip(order, results, strict=True):
            outputs[index] = ran.output if ran.exit_code == 0 else ""
    shown: list[FileText] = []
    for command, output in zip(commands, outputs, strict=True):
        shown += [text for text in file_texts(command, output) if isinstance(text, Shown) and not text.written]
    return shown


def _wait(arguments: Arguments, result: str) -> CallEffect:
    """Reads on in a script that is still running. In older versions this tool waited for subagents."""
    if "cell_id" not in arguments:
        return _wait_for_agents(arguments, result) if "timed_out" in _fields(result) else CallEffect(known=False)
    if _CELL.match(result):
        return CallEffect(piece_of=f"cell {arguments['cell_id']}")
    # The script may have left its last command running. The ledger knows what that was for.
    last = printed_objects(result)[-1:]
    started = next(((str(fields["session_id"]), "") for fields in last if fields.get("session_id")), None)
    heard = _subagents_of_script("", [ScriptCall("wait_agent")], result)
    heard = [effect for effect in heard if effect.findings]
    return CallEffect(
        started=started,
        ended=[f"cell {arguments['cell_id']}", *(agent for effect in heard for agent in effect.ended)],
        reports=not heard,
        piece_of=started[0] if started else "",
        subagent=", ".join(effect.subagent for effect in heard),
        findings=[finding for effect in heard for finding in effect.findings],
    )


def _write_stdin(arguments: Arguments, result: str) -> CallEffect:
    """Reads on in a command that is still running."""
    if "Process running" in result[:2_000]:
        return CallEffect(piece_of=str(first(arguments, "session_id")))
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
    findings = [finding for agent, status in statuses.items() for finding in findings_in(_report(status), agent)]
    ended = re.findall(rf'"([\w/-]{{1,200}}){_ENDED}', result)
    return CallEffect(ended=ended, subagent=", ".join(statuses) or "subagent", findings=findings)


def _close(arguments: Arguments, result: str) -> CallEffect:
    target = str(first(arguments, "target", "id"))
    report = _report(first(_fields(result), "previous_status", "status"))
    return CallEffect(ended=[target], subagent=target, findings=findings_in(report, target))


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
