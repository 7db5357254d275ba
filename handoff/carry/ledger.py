"""The ledger: what code can tell from the calls alone. It grows from one generation to the next."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from handoff.carry.outcome import (
    check_in,
    ending,
    failing_lines,
    has_ended,
    last_run,
    lines_to_keep,
    shows_mended,
    succeeded,
    was_refused,
    with_earlier_lines,
)
from handoff.carry.pages import fetched, opened_by_provider
from handoff.dialects.parts import Part
from handoff.profiles import shell
from handoff.profiles.command_output import script_output
from handoff.profiles.common_tools import folder_after
from handoff.profiles.effect import CallEffect, Task
from handoff.profiles.tool_effects import ToolEffects, ended_in, user_commands_in, user_output_in
from handoff.session.entries import Command, Failure, Ledger, Message, Page, Proposal, ToolUse
from handoff.text import line

MOST_READ = 200
MOST_CHANGED = 2_000
MOST_PAGES = 100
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


class CallPair(NamedTuple):
    """A call, with its result and that result's entry if it has one."""

    call: Part
    result: Part | None
    entry: int


def call_pairs(messages: Iterable[Message]) -> Iterator[CallPair]:
    """Pairs each call with its result. Ids can repeat, so a result belongs to the nearest open call."""
    waiting: dict[str, list[tuple[Part, int]]] = {}
    for entry in messages:
        for part in entry.parts:
            if part.kind == "call":
                waiting.setdefault(part.call_id, []).append((part, entry.id))
            elif part.kind == "result" and waiting.get(part.call_id):
                call, _ = waiting[part.call_id].pop()
                yield CallPair(call, part, entry.id)
    for calls in waiting.values():
        for call, entry_id in calls:
            yield CallPair(call, None, entry_id)


def took_effect(pair: CallPair, effect: CallEffect) -> bool:
    """Whether a call did what it was meant to."""
    if pair.result is None:
        return False
    if script_output(pair.result.text):  # a script that ran to its end has made its calls, even if a command failed
        return True
    reading = not effect.commands and effect.known
    return succeeded(pair.result, reading) or (effect.writes_first and has_ended(pair.result))


def extended(earlier: Ledger, messages: Sequence[Message], effects: ToolEffects) -> Ledger:
    """Adds what these messages did to a copy of `earlier`."""
    # Our own agent's jobs and git are of the moment, and don't carry over.
    ledger = earlier.model_copy(update={"jobs": [], "items": [], "branch": None, "dirty": []}, deep=True)
    read, changed = dict.fromkeys(ledger.read), dict.fromkeys(ledger.changed)
    pages = [*ledger.pages, *_opened_by_provider(messages)]
    started_at: dict[str, int] = {}
    for pair in sorted([*call_pairs(messages), *_run_by_user(messages)], key=lambda pair: pair.entry):
        if pair.call.kind == "user":
            _add_command(ledger, pair, CallEffect(commands=[pair.call.text]))
            continue
        effect = effects.effect(pair.call, pair.result)
        ended_for = " && ".join(ledger.background.get(job, "") for job in effect.ended)
        _add_call(ledger, _with_all_output(ledger, pair, effect), effect)
        _add_plan(ledger, pair, effect)
        if took_effect(pair, effect):
            _move_to_end(read, effect.read)
            _move_to_end(changed, effect.changed)
            _add_success(ledger, effect)
            started_at |= dict.fromkeys(_add_jobs(ledger, effect, ended_for), pair.entry)
            if "http" in pair.call.text:
                urls = fetched(pair.call, effect, acts=bool(_ACTS.search(pair.call.name)))
                pages += [Page(url=url, entry=pair.entry) for url in urls]

    if ledger.background:
        ended_at = {job: entry.id for entry in messages for part in entry.parts for job in ended_in(part)}
        # A subagent that has reported can be given more to do.
        running = [job for job in ledger.background if ended_at.get(job, -1) < started_at.get(job, 0)]
        ledger.background = {job: ledger.background[job] for job in running[-MOST_LISTED:]}
    ledger.printed = {job: lines for job, lines in ledger.printed.items() if lines and job in ledger.background}
    newest = {page.url: page for page in sorted(pages, key=lambda page: page.entry)}
    ledger.pages = sorted(newest.values(), key=lambda page: page.entry)[-MOST_PAGES:]
    ledger.read = [path for path in read if path not in changed][-MOST_READ:]
    ledger.changed = list(changed)[-MOST_CHANGED:]
    ledger.commands = ledger.commands[-MOST_COMMANDS:]
    ledger.tools = sorted(ledger.tools, key=lambda tool: -tool.count)[-MOST_LISTED:]
    return ledger


def _run_by_user(messages: Sequence[Message]) -> Iterator[CallPair]:
    """Pairs each command that the user ran in the agent's terminal with what it printed."""
    commands: list[str] = []
    for entry in messages:
        for part in entry.parts:
            if part.kind != "user":
                continue
            if any(commands) and (result := user_output_in(part)):
                yield CallPair(Part("user", commands[-1]), result, entry.id)
            commands = user_commands_in(part)


def _with_all_output(ledger: Ledger, pair: CallPair, effect: CallEffect) -> CallPair:
    """Joins a result to the earlier pieces of its job's output. If the job goes on, the ledger keeps them."""
    if pair.result is None or was_refused(pair.result):
        return pair
    earlier = [text for job in [*effect.ended, effect.piece_of] for text in ledger.printed.pop(job, [])]
    result = with_earlier_lines(pair.result, earlier)
    if effect.piece_of:
        ledger.printed[effect.piece_of] = lines_to_keep(result)
    return pair._replace(result=result) if effect.reports else pair


def _add_plan(ledger: Ledger, pair: CallPair, effect: CallEffect) -> None:
    """Takes the plan that a call has set. A script that failed may have set it first."""
    if pair.result is None or not (effect.plan_in_doubt or took_effect(pair, effect)):
        return
    if effect.plan is not None:
        ledger.plan = [(line(status, 20), line(text, 200)) for status, text in effect.plan[:MOST_PLAN_STEPS]]
        ledger.plan_doubted_at = 0
    if effect.plan_in_doubt:
        ledger.plan_doubted_at = pair.entry


def _add_jobs(ledger: Ledger, effect: CallEffect, ended_for: str) -> list[str]:
    """Lists the jobs that a call has started, and gives their ids. One with no purpose goes on from one that ended."""
    jobs = {}
    for job, purpose in filter(None, [effect.started, *effect.also_started]):
        jobs[_listed_as(ledger, line(job, 80))] = line(purpose or ended_for, 200)
    ledger.background |= jobs
    return list(jobs)


def _listed_as(ledger: Ledger, job: str) -> str:
    """The id that a job is listed under. Codex calls the subagent `/root/audit` just `audit`, too."""
    return next((listed for listed in ledger.background if listed.endswith(f"/{job}")), job)


def _opened_by_provider(messages: Sequence[Message]) -> Iterator[Page]:
    for entry in messages:
        for part in entry.parts:
            if part.kind == "hosted":
                yield from (Page(url=url, entry=entry.id) for url in opened_by_provider(part, entry.message))


def _move_to_end(files: dict[str, None], paths: Iterable[str]) -> None:
    for path in paths:
        shown = line(path, 400)
        files.pop(shown, None)
        files[shown] = None


def _add_call(ledger: Ledger, pair: CallPair, effect: CallEffect) -> None:
    """Adds what is listed whether or not the call succeeded."""
    call, result, entry = pair
    if effect.proposal:
        text, file = effect.proposal[:MOST_PROPOSAL], line(effect.proposal_file, 400)
        ledger.proposal = Proposal(text=text, file=file, state=_state_of_proposal(pair, effect), entry=entry)
    elif effect.commands or effect.reports:
        _add_command(ledger, pair, effect)
        if not effect.known:  # a script has done more than run these commands
            _add_unknown_tool(ledger, pair)
    elif not effect.known:
        _add_unknown_tool(ledger, pair)
    elif result and not took_effect(pair, effect):
        failed = f"{call.name} {' '.join(effect.read + effect.changed)}"
        ledger.commands.append(Command(command=line(failed, 160), ending=ending(result), entry=entry))

    if result:
        ledger.folder = line(folder_after(ledger.folder, effect, result.text), 400)
    if result and effect.ended and not was_refused(result):
        for job in effect.ended:
            ledger.background.pop(_listed_as(ledger, job), None)


def _add_success(ledger: Ledger, effect: CallEffect) -> None:
    """Adds what counts only if the call succeeded."""
    if effect.task:
        ledger.plan = _with_task(ledger.plan, effect.task)
    loaded = [*ledger.loaded, *(line(name, 100) for name in effect.loaded)]
    ledger.loaded = list(dict.fromkeys(loaded))[-MOST_LISTED:]


def _state_of_proposal(pair: CallPair, effect: CallEffect) -> str:
    if pair.result is None:
        return "waiting"
    return "approved" if took_effect(pair, effect) else "not approved"


def _add_unknown_tool(ledger: Ledger, pair: CallPair) -> None:
    name = pair.call.name
    tool = next((tool for tool in ledger.tools if tool.name == name), None)
    if tool is None:
        tool = ToolUse(name=name)
        ledger.tools.append(tool)
    only_looks_up = _LOOKUP.search(name) and not _ACTS.search(name)
    most = MOST_LOOKUPS if only_looks_up else MOST_LISTED
    made = Command(command=line(pair.call.readable, 160), ending=ending(pair.result), entry=pair.entry)
    tool.count += 1
    tool.calls = [*tool.calls, made][-most:]


def _add_command(ledger: Ledger, pair: CallPair, effect: CallEffect) -> None:
    _, result, entry = pair
    commands = effect.commands or [ledger.background.get(job, f"(job {job})") for job in effect.ended]
    whole = "\n".join(commands)
    if result:
        result = last_run(result, whole)
    sure = len(commands) - effect.conditional
    listed = " && ".join([*commands[:sure], *(f"(if reached) {command}" for command in commands[sure:])])
    entered, rest = shell.split_cd(listed)
    shown = line(rest if rest and entered.startswith(("/", "~")) else listed, 160)
    # Of a script's commands, some may have ended and others not.
    goes_on = effect.started and not effect.subagent and not (result and has_ended(result) and len(commands) > 1)
    told = ending(result, whole)
    if goes_on and effect.started:
        told = f"went on in the background, as {line(effect.started[0], 80)}"
    ledger.commands.append(Command(command=shown, ending=told, entry=entry))
    if result is None or goes_on or was_refused(result) or not (kind := check_in(whole)):
        return
    folder, failure = line(folder_after(ledger.folder, effect, ""), 400), ledger.failure
    if lines := failing_lines(result):
        ledger.failure = Failure(command=shown, kind=kind, lines=lines, entry=entry, folder=folder)
    elif failure and kind in ("test", failure.kind) and shows_mended(failure, whole, folder, result):
        ledger.failure = None


def _with_task(plan: list[tuple[str, str]], task: Task) -> list[tuple[str, str]]:
    """The plan with one task added, changed or deleted. Such a step's text begins with its id."""
    label = f"#{line(task.id, 40)} "
    index = next((index for index, (_, text) in enumerate(plan) if text.startswith(label)), len(plan))
    status, text = plan[index] if index < len(plan) else ("todo", label)
    if task.subject:
        text = label + line(task.subject, 200)
    updated = [] if task.status == "deleted" else [(line(task.status, 20) or status, text)]
    plan = [*plan[:index], *updated, *plan[index + 1 :]]
    long_done = [(status, text) for status, text in plan if status == "done"][:-MOST_DONE_TASKS]
    return [step for step in plan if step not in long_done][-MOST_PLAN_STEPS:]
