"""The closing report: what a run has done in all its starts. The log tells most of it."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from handoff.agent.spec import changes, stages
from handoff.agent.spec.changes import ChangedFile
from handoff.agent.spec.file import Spec
from handoff.agent.spec.messages import Messages
from handoff.agent.spec.run import Verdict
from handoff.agent.spec.worktree import Worktree
from handoff.providers.bill import Bill
from handoff.session.entries import Entry, Message
from handoff.session.log import Log

PASSED = "passed"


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
    failures: dict[str, list[str]]
    warnings: list[str]
    files: list[ChangedFile] | None  # None if that can't be told
    handoffs: dict[str, int]  # by reason; those between two stages have "stage"
    degraded: int  # of the handoffs
    corrections: int  # that parents made of their children's read-backs
    cost_by_stage: dict[str, float | None]  # a handoff counts to the stage that it leaves


def tally(log: Log, spec: Spec, seconds: float) -> Tally:
    first = spec.stages[0].name if spec.stages else None
    return Tally(
        stage=stages.last_held(log, spec) or first,
        generation=log.generation(log.head).number,
        seconds=round(seconds, 1),
        cost=Bill().add_entries(log, log.order).total,
        entries=len(log.order),
    )


def report_of(
    log: Log, spec: Spec, folder: Path, tree: Worktree | None, seconds: float, verdict: Verdict | None
) -> Report:
    """A run that was stopped has no `verdict`."""
    standing, path, handoffs = tally(log, spec, seconds), log.path(log.head), log.handoffs(log.head)
    said = [entry for entry in path if type(entry) is Message and entry.voice == "user"]
    return Report(
        **standing.model_dump(),
        session=log.id,
        replies=_last_replies(log, spec, path),
        messages=["\n".join(entry.user_texts) for entry in said[1:]],
        waiting=[message.text or "" for message in Messages(log, 0).waiting()],
        checks=list(_checks(spec, standing.stage, verdict)),
        failures=verdict.failures if verdict else {},
        warnings=verdict.warnings if verdict else [],
        files=changes.changed_files(log, folder, tree),
        handoffs=Counter("stage" if handoff.agent else handoff.reason for handoff in handoffs),
        degraded=sum(handoff.degraded is not None for handoff in handoffs),
        corrections=sum(len(handoff.corrections) for handoff in handoffs),
        cost_by_stage=_cost_by_stage(log) if spec.stages else {},
    )


def _stage_of(log: Log, entry: Entry) -> str | None:
    config = log.config(entry.parent)
    return config.agent if config else None


def _last_replies(log: Log, spec: Spec, path: list[Entry]) -> list[LastReply]:
    last: dict[str | None, LastReply] = {}
    first_entry = 0  # of the reply in hand, which can take several
    for entry in path:
        if type(entry) is not Message or not entry.from_model:
            continue
        first_entry = entry.id if entry.model is not None else first_entry
        text = "\n".join(part.text for part in entry.parts if part.kind == "reply").strip()
        stage = _stage_of(log, entry)
        if text and stage in last and last[stage].entry == first_entry:
            last[stage].text += f"\n{text}"
        elif text:
            last[stage] = LastReply(stage=stage, text=text, entry=first_entry)
    names: list[str | None] = [stage.name for stage in spec.stages]
    return [last[name] for name in names or [None] if name in last]


def _checks(spec: Spec, present: str | None, verdict: Verdict | None) -> Iterator[Check]:
    """Claims no more for the final files than was checked on them."""
    names = [stage.name for stage in spec.stages]
    over = names[: names.index(present)] if present else []
    builder = spec.last_to_write.name if spec.last_to_write else None
    finished = verdict is not None and not verdict.failures
    recheck = verdict.recheck if verdict else None

    def outcome(name: str, stage: str | None) -> str:
        if not finished:
            return "passed in its stage" if stage in over else "still to pass"
        if name not in spec.early_checks:
            return "passed in the worktree" if recheck and recheck.failure else PASSED
        if recheck is None or recheck.failure:
            return "passed in its stage"
        return "passed in its stage, and no longer does" if name in recheck.outdated else PASSED

    for stage in spec.stages:
        for command in stage.check:
            yield Check(name=command, stage=stage.name, outcome=outcome(command, stage.name))
    for item in spec.specification:
        if verdict and item.name in verdict.failures:
            yield Check(name=item.name, outcome="failed")
        elif verdict and not finished and present == builder:
            yield Check(name=item.name, outcome=PASSED)
        else:
            yield Check(name=item.name, outcome=outcome(item.name, builder))
    for command in spec.check:
        yield Check(name=command, outcome=outcome(command, builder))


def _cost_by_stage(log: Log) -> dict[str, float | None]:
    """With the work that a rewind has discarded, since that was paid for too."""
    entries: dict[str, list[Entry]] = {}
    for entry in log.order:
        if getattr(entry, "usage", None):
            entries.setdefault(_stage_of(log, entry) or "no stage", []).append(entry)
    return {stage: Bill().add_entries(log, billed).total for stage, billed in entries.items()}
