"""The probes of a cut: what their writer is shown, and the file that keeps them."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, BeforeValidator, Field, StringConstraints, ValidationError

from handoff.budget.clip import written_out
from handoff.budget.options import Options
from handoff.dialects.parts import bytes_in, size
from handoff.errors import InputError
from handoff.evaluation.results import Kind
from handoff.files import read_text, replace_file
from handoff.redoing.cuts import Cut, replaces_history
from handoff.redoing.rebuilding import shown_to
from handoff.redoing.resuming import key_of, make_folder
from handoff.session.entries import Entry, Handoff, Message
from handoff.session.log import reporting
from handoff.session.view import step_starts
from handoff.templates import Prompts
from handoff.withholding.redacted import Redacted, redacted

USUAL_PROBES = 12
MOST_PROBES = 50
MOST_HISTORY = 200_000  # tokens, however large the judge's window is
MOST_FUTURE = 30_000
FUTURE_STEPS = 60
_RESULT_BYTES = (6_000, 2_000, 600)  # of each result in the history: the first size at which it all fits
_LATER_RESULT_BYTES = 2_000

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2_000)]


def _spelled_as_kind(given: Any) -> Any:
    return given.lower().replace("_", " ").replace("-", " ") if isinstance(given, str) else given


class Probe(BaseModel):
    kind: Annotated[Kind, BeforeValidator(_spelled_as_kind)]
    question: Text
    answer: Text


class Probes(BaseModel):
    probes: list[Probe] = Field(min_length=1, max_length=MOST_PROBES)


class Evidence(NamedTuple):
    """What a judge is shown of a cut. Neither text holds an opening or a summary."""

    history: str
    future: str
    left_out: int  # how many of the oldest messages had no room
    shown: Redacted


def evidence_for(cut: Cut, recipient: str, options: Options, tokens: int) -> Evidence:
    """In so many tokens together."""
    shown = shown_to(recipient, cut, options)
    future_tokens = min(MOST_FUTURE, tokens // 5)
    future = _future(cut, recipient, options, bytes_in(future_tokens), shown)
    room = bytes_in(min(MOST_HISTORY, tokens - future_tokens))

    speakers = options.speakers(shown.log)
    messages = {entry.id for entry in cut.messages if not replaces_history(entry)}
    oldest = min(messages, default=0)
    path = [entry for entry in shown.log.path(cut.tip) if entry.id >= oldest]
    own_task = [shown.mask(cut.handoff.assignment)] if cut.handoff and cut.handoff.agent else []

    def written(entry: Entry, result_bytes: int) -> str:
        if type(entry) is Handoff:
            return _only_in(entry, options.prompts)
        if type(entry) is not Message or entry.id not in messages:
            return ""
        return written_out([entry], sys.maxsize, options.prompts, speakers, users=True, results=result_bytes)[0]

    for result_bytes in _RESULT_BYTES:
        texts = list(filter(None, [*(written(entry, result_bytes) for entry in path), *own_task]))
        used = sum(size(text) + 1 for text in texts)
        if used <= room:
            break
    first = 0
    while used > room and first < len(texts) - 1:
        used -= size(texts[first]) + 1
        first += 1
    return Evidence("\n".join(texts[first:]), future, first, shown)


def file_for(cut: Cut, folder: Path) -> Path:
    """It is named by the history alone, so that any later variant and any judge finds it."""
    history = [(part.kind, part.name, part.text) for entry in cut.messages for part in entry.parts]
    return folder / f"probes-{key_of(history)}.json"


def load(path: Path) -> list[Probe]:
    try:
        return Probes.model_validate_json(read_text(path)).probes
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"])) or "the file"
        raise InputError(
            f"The probes in {path} can't be read, at {place}: {problem['msg']}. Mend them, or delete the file."
        ) from None


def kept(path: Path, probes: list[Probe]) -> list[Probe]:
    """Keeps new probes, and gives those that count: another variant's run may have kept its own meanwhile."""
    if path.exists():
        return load(path)
    make_folder(path.parent)
    with reporting("write", path):
        replace_file(path, f"{Probes(probes=probes).model_dump_json(indent=2)}\n".encode())
    return probes


def _only_in(handoff: Handoff, prompts: Prompts) -> str:
    """What an earlier child was told that no message has: its assignment, and rules that the user typed in."""
    typed = [rule.text for rule in handoff.rules if rule.entry == handoff.parent and rule.text in handoff.note]
    passages = [("user", text) for text in typed]
    if handoff.agent and handoff.assignment:
        passages.append(("harness", handoff.assignment))
    return "\n".join(f"{prompts.notice('label', kind=kind, entry=handoff.id)} {text}" for kind, text in passages)


def _future(cut: Cut, recipient: str, options: Options, room: int, history: Redacted) -> str:
    if not (cut.later and cut.later.messages):
        return ""
    log, messages = cut.later.log, cut.later.messages
    shown = history if log is cut.log else redacted(log, cut.later.end, recipient, options.prompts, options.effects)
    steps = [entry for entry in shown.messages(_first_steps(messages)) if not replaces_history(entry)]
    speakers = options.speakers(shown.log)
    return history.mask(written_out(steps, room, options.prompts, speakers, users=True, results=_LATER_RESULT_BYTES)[0])


def _first_steps(messages: Sequence[Message]) -> Sequence[Message]:
    starts = step_starts(messages)
    return messages[: starts[FUTURE_STEPS]] if len(starts) > FUTURE_STEPS else messages
