"""What Claude Code's tools do."""

import re
from dataclasses import replace

from handoff.profiles import common_tools
from handoff.profiles.common_tools import STATUSES, findings_in, first, nothing
from handoff.profiles.effect import Arguments, CallEffect, Meaning, Task

_ENDED = "(?:completed|failed|killed|stopped|error)"
# How each begins and goes on, from the last to the first.
_TRAILERS = (
    ("<system-reminder>", r"(?s).*</system-reminder>"),
    ("<usage>", r"[^<]*</usage>"),
    ("agentId: ", r"[\w-]+(?: \(.*\))?(?:\nworktree\w+: .*)*"),
)

BACKGROUNDED = {"bash": r"[^\n]{0,120}background(?:ed by user)? (?:with |\()ID: ([\w-]+)"}
ENDINGS = (rf"<(?:task|agent)-id>([\w-]+)</(?:task|agent)-id>.{{0,1000}}?<status>{_ENDED}</status>",)


def _subagent(arguments: Arguments, result: str) -> CallEffect:
    task = str(first(arguments, "description", "name", "prompt", "subagent_type"))
    launched = arguments.get("run_in_background") or result.startswith("Async agent launched")
    if launched and (found := re.search(r"agentId: ([\w-]+)", result)):
        return CallEffect(started=(found[1], f"subagent: {task}"), subagent=task or found[1])
    return CallEffect(subagent=task, findings=findings_in(_report(result), task) if task else (), known=False)


def _report(result: str) -> str:
    """What a subagent wrote, without what Claude Code adds below it."""
    report = result.rstrip()
    for start, end in _TRAILERS:
        before, found, trailer = report.rpartition(start)
        if found and re.fullmatch(end, trailer):
            report = before.rstrip()
    return report.strip()


def _output(arguments: Arguments, result: str) -> CallEffect:
    head = result[:1_000]
    subagent = ""
    if "agentId" in arguments or re.search(r"<task_type>\w*agent</task_type>", head):
        subagent = str(first(arguments, "task_id", "agentId"))
    if not re.search(f"<status>{_ENDED}</status>", head):
        # `BashOutput` gives only what is new, where `TaskOutput` gives all of it again.
        return CallEffect(subagent=subagent, piece_of=str(first(arguments, "bash_id", "shell_id")))
    findings = []
    if subagent and (output := re.search(r"<(output|result|error)>(.*)</\1>", result, re.DOTALL)):
        findings = findings_in(_report(output[2]), subagent)
    return replace(_stop(arguments, result), reports="<exit_code>" in head, subagent=subagent, findings=findings)


def _stop(arguments: Arguments, result: str) -> CallEffect:
    return CallEffect(ended=[str(first(arguments, "task_id", "shell_id", "bash_id", "agentId"))])


def _create_task(arguments: Arguments, result: str) -> CallEffect:
    found = re.search(r"#(\w+)", result)
    return CallEffect(task=Task(found[1], "todo", str(first(arguments, "subject", "description"))) if found else None)


def _update_task(arguments: Arguments, result: str) -> CallEffect:
    status = str(first(arguments, "status"))
    return CallEffect(
        task=Task(str(first(arguments, "taskId", "id")), STATUSES.get(status, status), str(first(arguments, "subject")))
    )


def _exit_plan_mode(arguments: Arguments, result: str) -> CallEffect:
    """The user may edit a plan before approving it."""
    approved = re.split(r"^## Approved Plan.*\n", result, maxsplit=1, flags=re.MULTILINE)[1:]
    saved = re.search(r"saved to: (.+)", result)
    file = saved[1].strip() if saved else str(first(arguments, "planFilePath"))
    return CallEffect(proposal="".join(approved) or str(first(arguments, "plan")) or file, proposal_file=file)


def _enter_worktree(arguments: Arguments, result: str) -> CallEffect:
    found = re.search(r"(?<!\S)/\S*[\w/]", result)
    return CallEffect(folder=found[0] if found else "")


def _skill(arguments: Arguments, result: str) -> CallEffect:
    return CallEffect(loaded=[f"skill {first(arguments, 'skill', 'command', 'id', 'name')}"])


def _tool_search(arguments: Arguments, result: str) -> CallEffect:
    query = str(first(arguments, "query"))
    selected = query.removeprefix("select:").split(",") if query.startswith("select:") else []
    return CallEffect(loaded=[f"tool {name.strip()}" for name in selected or re.findall(r"(?m)^[\w-]+$", result)])


TOOLS: dict[str, Meaning] = {
    "notebookread": common_tools.read,
    **dict.fromkeys(("multiedit", "notebookedit"), common_tools.change),
    "todowrite": common_tools.plan,
    "taskcreate": _create_task,
    "taskupdate": _update_task,
    "exitplanmode": _exit_plan_mode,
    **dict.fromkeys(("agent", "task"), _subagent),
    **dict.fromkeys(("taskoutput", "bashoutput", "agentoutputtool"), _output),
    **dict.fromkeys(("taskstop", "killshell", "killbash"), _stop),
    **dict.fromkeys(("enterworktree", "exitworktree"), _enter_worktree),
    "skill": _skill,
    "toolsearch": _tool_search,
    **dict.fromkeys(("tasklist", "taskget", "enterplanmode", "askuserquestion"), nothing),
}
