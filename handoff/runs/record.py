"""What the store holds of a run besides its log. None of it may be in a workflow's history."""

import json
import time
from typing import TypeVar

from pydantic import BaseModel

from handoff.agent.spec import memory
from handoff.agent.spec.file import Spec
from handoff.agent.spec.items import Position
from handoff.agent.spec.memory import Memory
from handoff.agent.spec.recheck import Recheck
from handoff.agent.spec.refining import Failures
from handoff.agent.spec.run import Verdict
from handoff.dialects.parts import Json
from handoff.errors import InputError, Interruption
from handoff.runs.report import Findings, Report
from handoff.session.entries import Handoff, Head, Side
from handoff.session.log import Log
from handoff.session.store import Store

M = TypeVar("M", bound=BaseModel)


class Process(BaseModel):
    """The one that does a local run."""

    token: int  # of `Log.living`
    name: str  # for people


class Job(BaseModel):
    """What was asked for at one start. The paths are the same for every worker."""

    spec: Spec
    message: str | None = None  # the user's words at a resume
    path: str  # of the spec, or empty for a task that was given in words
    folder: str  # where the work is done
    home: str | None  # which holds the worktree, if the folder is in one
    merge: bool
    setup: Json  # for whoever builds the agent
    process: Process | None = None  # without one, it is on workers, and has the next four
    address: str = ""
    namespace: str = ""
    queue: str | None = None
    heartbeat: int | None = None
    epoch: int = 0
    after: int = 0  # the last entry before this start
    earlier_seconds: float = 0.0  # that the starts before this one took


class Standing(BaseModel):
    began: float  # when the work did, which is later than the start if it waited for a worker
    position: Position = Position()
    passed: bool = False  # all that is left is to commit and merge
    recheck: Recheck | None = None  # as in the verdict
    report: Report | None = None  # once it has passed


class HandoffRequest(BaseModel):
    """Asks the run for a handoff. The log shows whether that has been made."""

    after: int
    focus: str | None


class CancelRequest(BaseModel):
    """Asks a local run to stop. One on workers hears that from Temporal."""


class Ending(BaseModel):
    status: int
    message: str
    report: Report | None = None

    @property
    def cancelled(self) -> bool:
        return (self.status, self.message) == (CANCELLED.status, CANCELLED.message)


CANCELLED = Ending(status=Interruption.status, message="The run was cancelled.")


def cancellation() -> Interruption:
    return Interruption(CANCELLED.message)


class Run:
    """One start of a session. To resume a run is to start another."""

    def __init__(self, log: Log, job: Job) -> None:
        self.log = log
        self.job = job
        self.events = f"{job.epoch} events"  # a topic

    @staticmethod
    def begin(log: Log, job: Job, remembered: Memory) -> "Run":
        """The caller holds the session's lease. The attempts of workers rank within the epoch that this begins."""
        used = max((json.loads(line).get("epoch", 0) for line in log.posts(_JOB)), default=0)
        job = job.model_copy(update={"epoch": max(log.epoch, used + 1), "after": log.last_id})
        if earlier := Run.of(log):
            job.earlier_seconds = earlier.seconds()
        memory.store(log, remembered)
        log.post(_JOB, job.model_dump(), sync=True)
        return Run(log, job)

    @staticmethod
    def of(log: Log) -> "Run | None":
        """The latest start, if the session has a record of one."""
        job = _read(Job, log.last_post(_JOB), log.id)
        return Run(log, job) if job else None

    @staticmethod
    def latest(store: Store, name: str) -> "Run":
        log = store.open(name)
        if run := Run.of(log):
            return run
        if log.source == "spec":
            raise InputError(f"No record of the run {log.id} was kept. It has one once you resume it, with `run -r`.")
        raise InputError(f"The session {log.id} isn't a run. `handoff runs` lists those that are.")

    def withdraw(self, earlier: Job) -> None:
        """Makes the start before this one the latest again. The caller holds the session's lease."""
        self.log.post(_JOB, earlier.model_dump(), sync=True)

    def get(self, kind: type[M]) -> M | None:
        return _read(kind, self.log.last_post(_topic(self.job, kind)), self.log.id)

    def put(self, value: Standing | HandoffRequest | CancelRequest | Ending) -> None:
        self.log.post(_topic(self.job, type(value)), value.model_dump())

    def seconds(self, working: bool = False) -> float:
        """How long it has worked, in all its starts. One that was killed counts up to its last event."""
        if (ending := self.get(Ending)) and ending.report:
            return ending.report.seconds
        standing = self.get(Standing)
        if standing is None:
            return self.job.earlier_seconds
        until = time.time()
        if not working:
            until = json.loads(self.log.last_post(self.events) or "{}").get("time", standing.began)
        return self.job.earlier_seconds + max(0.0, until - standing.began)

    def unmet_request(self) -> HandoffRequest | None:
        """A handoff to the next stage doesn't meet it, since its note never had the focus."""
        asked = self.get(HandoffRequest)
        for entry in self.log.since(asked.after) if asked else ():
            is_made = type(entry) is Handoff and entry.reason == "requested" and not entry.agent
            if is_made or (type(entry) is Side and entry.gave_up):
                return None
        return asked

    def findings(self, verdict: Verdict | None = None, working: bool = False) -> Findings:
        """What the record tells for a report. A run that was stopped has no `verdict`."""
        failures = verdict.failures if verdict else self._last_failures()
        return Findings(self.seconds(working), failures, self.unmet_request() is not None, verdict)

    def _last_failures(self) -> Failures:
        """Those of the last check that the events tell of."""
        checked = (json.loads(line) for line in reversed(self.log.posts(self.events)) if '"checked"' in line)
        last = next((event for event in checked if event["type"] == "checked"), None)
        return {last["name"]: last["problems"]} if last and last["problems"] else {}

    @property
    def is_rewound(self) -> bool:
        """Whether its ending has been taken back. A rewind that was undone doesn't count."""
        rewinds = [entry for entry in self.log.since(self.job.after) if type(entry) is Head]
        return bool(rewinds) and rewinds[0].left not in (entry.id for entry in self.log.back(self.log.head))


def overview(store: Store) -> dict[str, tuple[Job, Ending | None] | InputError]:
    """Each session's latest start, without reading any log."""
    found: dict[str, tuple[Job, Ending | None] | InputError] = {}
    endings: dict[str, dict[str, str]] = {}  # by topic and session
    for session, line in store.last_posts(_JOB).items():
        try:
            job = _read(Job, line, session)
            assert job
            topic = _topic(job, Ending)
            if topic not in endings:
                endings[topic] = store.last_posts(topic)
            found[session] = job, _read(Ending, endings[topic].get(session), session)
        except InputError as error:
            found[session] = error
    return found


def _topic(job: Job, kind: type[BaseModel]) -> str:
    return f"{job.epoch} {_TOPICS[kind]}"


# These names are stored.
_JOB = "job"
_TOPICS: dict[type[BaseModel], str] = {
    Standing: "standing",
    HandoffRequest: "wish",
    CancelRequest: "cancel",
    Ending: "ending",
}


def _read(kind: type[M], line: str | None, session: str) -> M | None:
    try:
        return kind.model_validate(json.loads(line)) if line else None
    except ValueError:  # of JSON, or of pydantic
        raise InputError(f"What is stored of the run {session} is damaged, or a newer handoff's. Upgrade.") from None
