"""What a run remembers of itself. It is kept beside the log's tree, so no rewind takes a check back."""

import hashlib
import json
from pathlib import Path

from pydantic import BaseModel

from handoff.agent.spec.file import Spec
from handoff.agent.spec.worktree import Start
from handoff.errors import InputError
from handoff.session.log import Log


class Memory(BaseModel):
    spec: Spec  # with all that was added at resumes
    file: str = ""  # the absolute path of the spec, or of the task, if there is one
    file_spec: Spec | None = None  # as that file last had it
    start: Start | None = None  # None for a run that changes the folder itself
    untried: list[str] = []  # checks that a resume has added, and that may not be able to run

    @property
    def spec_path(self) -> Path | None:
        return Path(self.file) if self.file_spec else None

    def without(self, check: str) -> "Memory":
        """Takes back a check that was added."""
        spec = self.spec.model_copy(deep=True)
        for commands in (spec.check, *(stage.check for stage in spec.stages)):
            commands[:] = [command for command in commands if command != check]
        untried = [command for command in self.untried if command != check]
        return self.model_copy(update={"spec": spec, "untried": untried})


def recall(log: Log) -> Memory | None:
    """Returns the latest, or None for a run that has stored none."""
    count = _count(log)
    if not count:
        return None
    text = log.kept(_name(count)).decode(errors="replace")
    for key, stand_in in _stand_ins(log):
        text = text.replace(stand_in, key)
    try:
        return Memory.model_validate(json.loads(text))
    except ValueError:  # of JSON, or of pydantic
        raise InputError(
            f"The spec that the run {log.id} remembers is damaged, or a newer handoff's. Upgrade, or start a new run."
        ) from None


def store(log: Log, memory: Memory) -> None:
    """Makes it the latest. The caller holds the session's lease."""
    if recall(log) == memory:
        return
    text = json.dumps(memory.model_dump())
    for key, stand_in in _stand_ins(log):
        text = text.replace(key, stand_in)
    log.keep(_name(_count(log) + 1), text.encode())


def _name(number: int) -> str:
    """What a session keeps is never replaced, so each version has a name of its own."""
    return f"run-{number}"


def _count(log: Log) -> int:
    kept, count = set(log.kept_names()), 0
    while _name(count + 1) in kept:
        count += 1
    return count


def _stand_ins(log: Log) -> list[tuple[str, str]]:
    """A key in a command is never stored, but it can be put back while it is still known."""
    return [
        (json.dumps(key)[1:-1], f"[key {hashlib.sha256(json.dumps(key).encode()).hexdigest()}]")
        for key in log.secrets.keys
    ]
