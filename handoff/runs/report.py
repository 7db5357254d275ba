"""The closing report: what a run has done in all its starts. The log tells most of it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from pydantic import BaseModel

from handoff.agent.spec import stages
from handoff.agent.spec.changes import ChangedFile
from handoff.agent.spec.file import Spec
from handoff.agent.spec.messages import Messages
from handoff.agent.spec.refining import Failures
from handoff.agent.spec.run import Verdict
from handoff.profiles.tool_effects import ToolEffects
from handoff.providers.bill import Bill
from handoff.session.entries import Entry, Handoff, Message
from handoff.session.log import Log
from handoff.session.secrets import MASK
from handoff.withholding.crossing import unknown_to
from handoff.withholding.masking import Mask
from handoff.withholding.secrets import secrets_in

PASSED = "passed"
SLIGHT = 60  # characters, below which a reply may only close what the one before it said


class Tally(BaseModel):
    """Where a run stands, as a listing gives it."""

    stage: str | None
    generation: int
    seconds: float
    cost: float | None  # in US dollars, if all prices are known
    entries: int  # that the log had then


class LastReply(BaseModel):
    stage: str | None
    text: str
    entry: int


class Check(BaseModel):
    name: str  # a command, or a function's
    stage: str | None = None  # unless it is the spec's own
    outcome: str


class Report(Tally):
    session: str
    replies: list[LastReply]
    messages: list[str]  # the user's, after the task
    waiting: list[str]  # the user's too, which haven't arrived
    checks: list[Check]
    failures: Failures  # when the checks last ran
    warnings: list[str]
    files: list[ChangedFile] | None  # None if that can't be told
    merged: list[str]  # the run's commits that are merged already. `files` has only what came after.
    handoffs: dict[str, int]  # by reason; those between two stages have "stage"
    handoff_not_made: bool  # though the user asked for one
    degraded: int  # of the handoffs
    corrections: int  # that parents made of their children's read-backs
    cost_by_stage: dict[str, float | None]  # a handoff counts to the stage that it leaves


@dataclass(frozen=True)
class Findings:
    """What the log doesn't tell. A run that was stopped has no `verdict`."""

    seconds: float
    failures: Failures
    handoff_not_made: bool
    verdict: Verdict | None = None
    files: list[ChangedFile] | None = None
    merged: list[str] = field(default_factory=list)


def tally(log: Log, spec: Spec, seconds: float) -> Tally:
    first = spec.stages[0].name if spec.stages else None
    return Tally(
        stage=stages.last_held(log, spec) or first,
        generation=log.generation(log.head).number,
        seconds=round(seconds, 1),
        cost=Bill().add_entries(log, log.order).total,
        entries=len(log.order),
    )


def report_of(log: Log, spec: Spec, found: Findings) -> Report:
    """It may be pushed with the commit, so it has no secret that another provider wouldn't be sent."""
    standing, path, handoffs = tally(log, spec, found.seconds), log.path(log.head), log.handoffs(log.head)
    said = [entry for entry in path if type(entry) is Message and entry.voice == "user"]
    warnings = list(found.verdict.warnings) if found.verdict else []
    if found.verdict and found.verdict.recheck and found.verdict.recheck.failure:
        warnings.append(f"On a clean checkout of the commit, {found.verdict.recheck.failure}.")
    secrets, _ = unknown_to("whoever reads the report", log, path, ToolEffects())
    unsaid = "\n".join([*warnings, *(problem for problems in found.failures.values() for problem in problems)])
    mask = Mask(secrets | secrets_in(unsaid), (), MASK).text
    checks = _checks(spec, standing.stage, found)
    return Report(
        **standing.model_dump(),
        session=log.id,
        replies=[reply.model_copy(update={"text": mask(reply.text)}) for reply in _last_replies(log, spec, path)],
        messages=[mask("\n".join(entry.user_texts)) for entry in said[1:]],
        waiting=waiting_for(log),
        checks=[check.model_copy(update={"name": log.secrets.mask(check.name)}) for check in checks],
        failures={name: [mask(log.secrets.mask(text)) for text in texts] for name, texts in found.failures.items()},
        warnings=[mask(log.secrets.mask(warning)) for warning in warnings],
        files=found.files,
        merged=found.merged,
        handoffs=Counter("stage" if handoff.agent else handoff.reason for handoff in handoffs),
        handoff_not_made=found.handoff_not_made,
        degraded=sum(handoff.degraded is not None for handoff in handoffs),
        corrections=sum(len(handoff.corrections) for handoff in handoffs),
        cost_by_stage=_cost_by_stage(log) if spec.stages else {},
    )


def waiting_for(log: Log) -> list[str]:
    texts = [message.text or "" for message in Messages(log, epoch=0).waiting()]
    return [Mask(secrets_in(text), (), MASK).text(text) for text in texts]


def _stage_of(log: Log, entry: Entry) -> str | None:
    config = log.config(entry.parent)
    return config.agent if config else None


def _last_replies(log: Log, spec: Spec, path: list[Entry]) -> list[LastReply]:
    """One of only a few words comes with what its agent said just before."""
    said: dict[str | None, list[LastReply]] = {}  # by stage, since it last began
    first_entry = 0  # of the reply in hand, which can take several
    begins = False
    for entry in path:
        begins = begins or (type(entry) is Handoff and bool(entry.agent))
        if type(entry) is not Message or not entry.from_model:
            continue
        first_entry = entry.id if entry.model is not None else first_entry
        text = "\n".join(part.text for part in entry.parts if part.kind == "reply").strip()
        if not text:
            continue
        stage = _stage_of(log, entry)
        replies = said[stage] = [] if begins else said.get(stage, [])
        begins = False
        if replies and replies[-1].entry == first_entry:
            replies[-1].text += f"\n{text}"
        else:
            replies.append(LastReply(stage=stage, text=text, entry=first_entry))
    names: list[str | None] = [stage.name for stage in spec.stages]
    return [_last_of(said[name]) for name in names or [None] if name in said]


def _last_of(replies: list[LastReply]) -> LastReply:
    *earlier, last = replies
    if earlier and len(last.text) < min(SLIGHT, len(earlier[-1].text)):
        return earlier[-1].model_copy(update={"text": f"{earlier[-1].text}\n\n{last.text}"})
    return last


def _checks(spec: Spec, present: str | None, found: Findings) -> Iterator[Check]:
    """Claims no more for the final files than was checked on them."""
    names = [stage.name for stage in spec.stages]
    over = names[: names.index(present)] if present else []
    builder = spec.last_to_write.name if spec.last_to_write else None
    finished = found.verdict is not None and not found.failures
    recheck = found.verdict.recheck if found.verdict else None
    last_time = _as_last_run(spec, present, builder, found)

    def outcome(name: str, stage: str | None) -> str:
        if name in last_time:
            return last_time[name]
        if not finished:
            return "passed in its stage" if stage in over else "still to pass"
        if name not in spec.early_checks:
            return "passed only in the worktree" if recheck and recheck.failure else PASSED
        if recheck is None or recheck.failure:
            return "passed in its stage"
        return "passed in its stage, and no longer does" if name in recheck.outdated else PASSED

    for stage in spec.stages:
        for command in stage.check:
            yield Check(name=command, stage=stage.name, outcome=outcome(command, stage.name))
    for item in spec.specification:
        yield Check(name=item.name, outcome=outcome(item.name, builder))
    for command in spec.check:
        yield Check(name=command, outcome=outcome(command, builder))


def _as_last_run(spec: Spec, present: str | None, builder: str | None, found: Findings) -> dict[str, str]:
    """The outcomes of a round of checks that failed. Commands run in their order, up to the first that fails."""
    outcomes = {item.name: "failed" for item in spec.specification if item.name in found.failures}
    if found.verdict and found.failures and present == builder:
        outcomes = {item.name: PASSED for item in spec.specification} | outcomes
    problem = "".join(found.failures.get("check", ()))
    failed = next((command for command in spec.all_checks if problem.startswith(f"`{command}`")), None)
    commands = [command for stage in spec.stages if stage.name == present for command in stage.check]
    commands += spec.check if present == builder else []
    if failed in commands:
        outcomes |= dict.fromkeys(commands[: commands.index(failed)], PASSED)
    return outcomes | {failed: "failed"} if failed else outcomes


def _cost_by_stage(log: Log) -> dict[str, float | None]:
    """With the work that a rewind has discarded, since that was paid for too."""
    entries: dict[str, list[Entry]] = {}
    for entry in log.order:
        if getattr(entry, "usage", None):
            entries.setdefault(_stage_of(log, entry) or "no stage", []).append(entry)
    return {stage: Bill().add_entries(log, billed).total for stage, billed in entries.items()}
