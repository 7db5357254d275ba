"""The ledger: what code can tell from the calls alone. It grows from one generation to the next."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from handoff.carry.outcome import check_in, ending, failing_lines, has_ended, shows_mended, succeeded, was_refused
from handoff.dialects.parts import Part
from handoff.profiles import shell
from handoff.profiles.common_tools import folder_after
from handoff.profiles.effect import Effect, Task
from handoff.profiles.tool_effects import ToolEffects, ended_in
from handoff.session.entries import Command, Failure, Ledger, Message, Proposal, ToolUse
from handoff.text import line

MOST_READ = 200
MOST_CHANGED = 2_000
MOST_COMMANDS = 10
MOST_PLAN_STEPS = 100
MOST_DONE_TASKS = 15
MOST_LISTED = 30  # of the other tools, the calls of each, the jobs, and what was loaded
MOST_LOOKUPS = 3  # calls of a tool whose name says that it only looks something up
MOST_PROPOSAL = 40_000  # characters

_LOOKUP = re.compile(r"(?:^|_|web)(?:get|list|search|find|read|fetch|query|look|view|think|calculate)", re.IGNORECASE)
_ACTS = re.compile(
    r"create|delete|remove|update|send|write|replace|cancel|book|pay|(?:^|_)(?:set|add|mark)", re.IGNORECASE
)


class Step(NamedTuple):
    """A call, with its result and that result's entry if it has one."""

    call: Part
    result: Part | None
    entry: int


def steps(messages: Iterable[Message]) -> Iterator[Step]:
    """Ids can repeat, so a result belongs to the nearest open call."""
    waiting: dict[str, list[tuple[Part, int]]] = {}
    for entry in messages:
        for part in entry.parts:
            if part.kind == "call":
                waiting.setdefault(part.call_id, []).append((part, entry.id))
            elif part.kind == "result" and waiting.get(part.call_id):
                yield Step(waiting[part.call_id].pop()[0], part, entry.id)
    yield from (Step(call, None, entry) for calls in waiting.values() for call, entry in calls)


def took_effect(step: Step, effect: Effect) -> bool:
    if step.result is None:
        return False
    reading = not effect.commands and effect.known
    return succeeded(step.result, reading) or (effect.writes_first and has_ended(step.result))


def extended(earlier: Ledger, messages: Sequence[Message], effects: ToolEffects) -> Ledger:
    """`earlier`, and what these messages did. Our own agent's jobs and git are of the moment, and don't carry over."""
    ledger = earlier.model_copy(update={"jobs": [], "items": [], "branch": None, "dirty": []}, deep=True)
    read, changed = dict.fromkeys(ledger.read), dict.fromkeys(ledger.changed)
    for step in sorted(steps(messages), key=lambda each: each.entry):
        effect = effects.effect(step.call, step.result)
        _note_call(ledger, step, effect)
        for job in effect.ended if step.result and not was_refused(step.result) else ():
            ledger.background.pop(job, None)
        if not took_effect(step, effect):
            continue
        for paths, files in ((effect.read, read), (effect.changed, changed)):
            for path in (line(path, 400) for path in paths):
                files.pop(path, None)
                files[path] = None
        if effect.plan is not None:
            ledger.plan = [(line(status, 20), line(text, 200)) for status, text in effect.plan[:MOST_PLAN_STEPS]]
        if effect.task:
            ledger.plan = _with_task(ledger.plan, effect.task)
        if effect.started:
            ledger.background[line(effect.started[0], 80)] = line(effect.started[1], 200)
        ledger.loaded = list(dict.fromkeys([*ledger.loaded, *(line(each, 100) for each in effect.loaded)]))[
            -MOST_LISTED:
        ]

    parts = (part for entry in messages for part in entry.parts)
    ended = {job for part in parts for job in ended_in(part)} if ledger.background else set()
    ledger.background = dict([each for each in ledger.background.items() if each[0] not in ended][-MOST_LISTED:])
    ledger.read = [path for path in read if path not in changed][-MOST_READ:]
    ledger.changed = list(changed)[-MOST_CHANGED:]
    ledger.commands = ledger.commands[-MOST_COMMANDS:]
    ledger.tools = sorted(ledger.tools, key=lambda each: -each.count)[-MOST_LISTED:]
    return ledger


def _note_call(ledger: Ledger, step: Step, effect: Effect) -> None:
    """What is listed whether or not it succeeded."""
    call, result, entry = step
    if effect.proposal:
        state = "waiting" if result is None else "approved" if took_effect(step, effect) else "not approved"
        ledger.proposal = Proposal(
            text=effect.proposal[:MOST_PROPOSAL], file=line(effect.proposal_file, 400), state=state, entry=entry
        )
    elif effect.commands or effect.reports:
        _note_command(ledger, step, effect)
    elif not effect.known:
        use = next((each for each in ledger.tools if each.name == call.name), None)
        if use is None:
            ledger.tools.append(use := ToolUse(name=call.name))
        made = Command(command=line(call.readable, 160), ending=ending(result), entry=entry)
        use.count += 1
        use.calls = [*use.calls, made][
            -(MOST_LOOKUPS if _LOOKUP.search(call.name) and not _ACTS.search(call.name) else MOST_LISTED) :
        ]
    elif result and not took_effect(step, effect):
        failed = f"{call.name} {' '.join(effect.read + effect.changed)}"
        ledger.commands.append(Command(command=line(failed, 160), ending=ending(result), entry=entry))
    if result:
        ledger.folder = line(folder_after(ledger.folder, effect, result.text), 400)


def _note_command(ledger: Ledger, step: Step, effect: Effect) -> None:
    _, result, entry = step
    whole = " && ".join(effect.commands or [ledger.background.get(job, f"(job {job})") for job in effect.ended])
    entered, rest = shell.split_cd(whole)
    shown = line(rest if rest and entered.startswith(("/", "~")) else whole, 160)
    told = f"went on in the background, as {line(effect.started[0], 80)}" if effect.started else ending(result, whole)
    ledger.commands.append(Command(command=shown, ending=told, entry=entry))
    if result is None or effect.started or was_refused(result) or not (kind := check_in(whole)):
        return
    folder, failure = line(folder_after(ledger.folder, effect, ""), 400), ledger.failure
    if lines := failing_lines(result):
        ledger.failure = Failure(command=shown, kind=kind, lines=lines, entry=entry, folder=folder)
    elif failure and kind in ("test", failure.kind) and shows_mended(failure, whole, folder, result):
        ledger.failure = None


def _with_task(plan: list[tuple[str, str]], task: Task) -> list[tuple[str, str]]:
    """Such a step's text begins with its id."""
    label = f"#{line(task.id, 40)} "
    at = next((at for at, (_, text) in enumerate(plan) if text.startswith(label)), len(plan))
    status, text = plan[at] if at < len(plan) else ("todo", label)
    new = (line(task.status, 20) or status, label + line(task.subject, 200) if task.subject else text)
    plan = [*plan[:at], *[new] * (task.status != "deleted"), *plan[at + 1 :]]
    long_done = [each for each in plan if each[0] == "done"][:-MOST_DONE_TASKS]
    return [each for each in plan if each not in long_done][-MOST_PLAN_STEPS:]
