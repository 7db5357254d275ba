"""A recorded session as a row of steps that can be played again in any dialect."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field

from handoff.dialects.base import Dialect
from handoff.dialects.parts import Json, Part
from handoff.profiles.speakers import Speakers
from handoff.session.entries import Message
from handoff.session.tree import Tree

_NO_RESULT = "(no result)"


@dataclass
class Step:
    """What the user typed before a reply, the reply, and a result for each of its calls."""

    typed: list[str] = field(default_factory=list)
    text: str = ""
    calls: list[Part] = field(default_factory=list)
    results: list[Part] = field(default_factory=list)
    time: float = 0.0  # when its request was sent, if the session says

    def reply(self, dialect: Dialect) -> list[Json]:
        return dialect.assistant(self.text, self.calls)


def steps_of(log: Tree) -> list[Step]:
    """Thinking, attachments, and what a harness put in are left out, and so are the other tool's compactions."""
    return [step for step in _steps(log) if step.text or step.calls]


def _steps(log: Tree) -> Iterator[Step]:
    speakers, step, answered = Speakers(log), Step(), False
    waiting: dict[str, int] = {}
    asked_at = 0.0
    for entry in (each for each in log.path(log.head) if type(each) is Message):
        said, asked_at = speakers.user_text(entry), asked_at if entry.from_model else entry.time
        for part in entry.parts:
            if part.kind == "result" and part.call_id in waiting:
                at = waiting.pop(part.call_id)
                step.results[at] = Part("result", part.text or _NO_RESULT, step.calls[at].call_id, failed=part.failed)
                answered = True
            elif part.kind == "call" or (part.kind == "reply" and part.text.strip()):
                if answered:
                    yield step
                    step, answered, waiting = Step(), False, {}
                step.time = step.time or asked_at
                _add(step, part, f"call_{entry.id}_{len(step.calls)}", waiting)
        if said and (step.text or step.calls):
            yield step
            step, answered, waiting = Step(), False, {}
        step.typed += [said] * bool(said)
    yield step


def _add(step: Step, part: Part, call_id: str, waiting: dict[str, int]) -> None:
    if part.kind == "reply":
        step.text = "\n\n".join(filter(None, (step.text, part.text)))
        return
    arguments = part.arguments if isinstance(part.arguments, dict) else {"input": part.text}
    waiting[part.call_id] = len(step.calls)
    text = json.dumps(arguments, ensure_ascii=False).encode(errors="replace").decode()
    step.calls.append(Part("call", text, call_id, part.name))
    step.results.append(Part("result", _NO_RESULT, call_id, failed=True))
