"""What the store holds of a run besides its log: all that mustn't be in a workflow's history."""

import json
from typing import TypeVar

from pydantic import BaseModel

from handoff.agent.spec import memory
from handoff.agent.spec.file import Spec
from handoff.agent.spec.items import Position
from handoff.agent.spec.memory import Memory
from handoff.agent.spec.recheck import Recheck
from handoff.dialects.parts import Json
from handoff.errors import InputError, Interruption
from handoff.session.log import Log
from handoff.session.postgres.log import PostgresLog
from handoff.session.postgres.store import PostgresStore

M = TypeVar("M", bound=BaseModel)


class Job(BaseModel):
    """What was asked for. The paths are the same for every worker."""

    spec: Spec
    message: str | None = None  # the user's words at a resume
    path: str  # of the spec, or empty for a task that was given in words
    folder: str  # where the work is done
    home: str | None  # which holds the worktree, if the folder is in one
    merge: bool
    setup: Json  # for whoever builds the agent
    resume: str  # the arguments that start it again
    address: str
    namespace: str
    queue: str
    epoch: int = 0
    after: int = 0  # the last entry before this start


class Standing(BaseModel):
    began: float  # when a worker first picked it up
    position: Position = Position()
    passed: bool = False  # all that is left is to commit and merge
    recheck: Recheck | None = None  # as in the verdict


class HandoffRequest(BaseModel):
    """Asks the run for a handoff. The log shows whether that has been made."""

    after: int
    focus: str | None


class Ending(BaseModel):
    status: int
    message: str


CANCELLED = Ending(status=Interruption.status, message="The run was cancelled.")


class Run:
    """One start of a session. To resume a run that has ended is to start another."""

    def __init__(self, log: PostgresLog, job: Job) -> None:
        self.log = log
        self.job = job
        self.events = f"{job.epoch} events"

    @staticmethod
    def begin(log: Log, job: Job, remembered: Memory) -> "Run":
        """Raises if the session is in use. The run's attempts rank within the epoch that this begins."""
        assert isinstance(log, PostgresLog)
        with log.leased():
            job = job.model_copy(update={"epoch": log.epoch, "after": log.last_id})
            memory.store(log, remembered)
            log.post("job", job.model_dump())
        return Run(log, job)

    @staticmethod
    def latest(store: PostgresStore, name: str) -> "Run":
        log = store.open(name)
        assert isinstance(log, PostgresLog)
        job = _read(Job, log.last_post("job"), log.id)
        if job is None:
            raise InputError(
                f"The session {log.id} wasn't started with --temporal. `handoff runs` lists those that were."
            )
        return Run(log, job)

    def get(self, kind: type[M]) -> M | None:
        return _read(kind, self.log.last_post(_topic(self.job, kind)), self.log.id)

    def put(self, value: Standing | HandoffRequest | Ending) -> None:
        self.log.post(_topic(self.job, type(value)), value.model_dump())


def overview(store: PostgresStore) -> dict[str, tuple[Job, Ending | None]]:
    """Each session's latest run, without reading any log."""
    jobs = {name: _read(Job, line, name) for name, line in store.last_posts("job").items()}
    topics = {_topic(job, Ending) for job in jobs.values() if job}
    endings = {topic: store.last_posts(topic) for topic in topics}
    return {
        name: (job, _read(Ending, endings[_topic(job, Ending)].get(name), name)) for name, job in jobs.items() if job
    }


def _topic(job: Job, kind: type[BaseModel]) -> str:
    return f"{job.epoch} {_TOPICS[kind]}"


# These names are stored.
_TOPICS: dict[type[BaseModel], str] = {Standing: "standing", HandoffRequest: "wish", Ending: "ending"}


def _read(kind: type[M], line: str | None, session: str) -> M | None:
    try:
        return kind.model_validate(json.loads(line)) if line else None
    except ValueError:  # of JSON, or of pydantic
        raise InputError(
            f"What is stored of the run {session} is damaged, or a newer handoff's. Upgrade, or start it again with -r."
        ) from None
