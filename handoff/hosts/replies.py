"""The models' replies to one piece of work that takes several runs of `handoff plugin`.

Claude Code can give a program its input only once. So each run goes through the work from the start, with the replies
so far, until it needs another. A run that is killed leaves nothing to clean up.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import BaseModel, Field

from handoff import telemetry
from handoff.dialects.parts import Usage
from handoff.errors import HandoffError
from handoff.hosts.host import Answer, NoAnswer, NoFork
from handoff.hosts.text_client import Question, Send


class Reply(BaseModel):
    """A model's reply, as a plugin gives it."""

    text: str = ""
    usage: dict[str, int | None] | None = None
    model: str | None = None
    error: str | None = None
    no_fork: bool = False
    arrived: float = Field(default_factory=time.time)

    def answer(self) -> Answer:
        if self.error is not None:
            raise (NoFork if self.no_fork else NoAnswer)(self.error)
        if not self.usage:
            return Answer(self.text, None, self.model)
        fresh, cached, written, output = (
            self.usage.get(name) or 0 for name in ("input", "cached", "written", "output")
        )
        return Answer(self.text, Usage(fresh + cached + written, cached, written, output), self.model)


class Progress(BaseModel):
    """What the earlier runs have got."""

    began: float = Field(default_factory=time.time)
    replies: list[Reply] = []
    logged: list[int] = []  # the entry of each side request


class Unanswered(HandoffError):
    """Ends a run at the first question that has no reply yet."""

    def __init__(self, question: Question) -> None:
        self.question = question


@contextmanager
def replaying(progress: Progress, ask: Send | None) -> Iterator[Send]:
    """Answers from `progress`, and then by `ask`. Without that, the next question raises `Unanswered`."""
    waiting = list(progress.replies)

    def send(question: Question) -> Answer:
        if waiting:
            reply = waiting.pop(0)
            spans.earlier_time = reply.arrived if waiting else None
            return reply.answer()
        if ask is None:
            raise Unanswered(question)
        try:
            answer = ask(question)
        except NoAnswer as error:
            progress.replies.append(Reply(error=str(error), no_fork=isinstance(error, NoFork)))
            raise
        progress.replies.append(Reply(text=answer.text, model=answer.model))  # its usage is in the log by then
        return answer

    with telemetry.held_back(progress.began if waiting else None) as spans:
        try:
            yield send
        except Unanswered:
            spans.drop()
            raise
