"""Cassettes for your own tests."""

import logging
import os
import tempfile
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from handoff.context import Context
from handoff.errors import HandoffError, HandoffWarning, InputError
from handoff.evaluation.results import Comparison, HandoffResult, Scoring
from handoff.events import AnswerEvent, Event, NoteEvent, QuestionEvent, WarningEvent
from handoff.providers.bridge import run_apart
from handoff.redoing.cuts import at_handoff
from handoff.redoing.from_cassette import handoffs_at, places_in
from handoff.redoing.models import Names
from handoff.redoing.plan import Plan
from handoff.redoing.recorded import as_logged
from handoff.redoing.redo import Redo
from handoff.redoing.sources import Sources
from handoff.replay import file, playback, runs
from handoff.session.disk.store import FileStore
from handoff.session.store import home_folder
from handoff.stored import Session
from handoff.templates import overrides_in

__all__ = ["cassette", "redo", "replay"]

Match = Literal["exact", "loose"]


@dataclass(frozen=True)
class Replay:
    """What happened in a replay."""

    text: str  # the last answer
    source: str  # what wrote the recorded replies
    notes: list[str]  # each handoff.md
    questions: list[str]
    answers: list[str]  # one a round
    events: list[Event]
    handoffs: list[HandoffResult]  # each with its opening, note and exchange
    typed: list[str]  # the user's messages and commands
    ending: str | None  # why the last run ended early, if it did
    differences: list[str] = field(default_factory=list)  # that a loose match let pass
    reworded: bool = False  # handoff's own words have changed since, and nothing of yours has


@dataclass(frozen=True, kw_only=True)
class Redone(HandoffResult):
    """A handoff that was made again."""

    old: HandoffResult | None  # None where another agent's summary can't be read
    changes: str  # from the old opening to this one, as a unified diff
    scoring: Scoring | None  # if there was a judge
    remarks: list[str]


def replay(
    path: str | os.PathLike[str], *, prompts: str | os.PathLike[str] | None = None, match: Match = "exact"
) -> Replay:
    """Make an agent's recorded runs again, with no key, no network and no tool run.

    Raises `HandoffError` at the first request in which your own content differs from the recording, and says where.
    `prompts` is a folder of templates to try against the recorded ones. `match` is as for `cassette`.
    """
    events: list[Event] = []
    loose, loaded = _is_loose(match), file.load(Path(path))
    with tempfile.TemporaryDirectory() as home:
        folder = Path(prompts) if prompts is not None else None
        result, outcome = run_apart(lambda: runs.replay(Path(path), loaded, Path(home), folder, loose, events.append))
        made = enumerate(handoffs_at(places_in(events), FileStore(home)), 1)
        handoffs = [as_logged(at_handoff(number, log, handoff)) for number, (log, handoff) in made]
    _tell_if_reworded(Path(path), outcome)
    return Replay(
        text=result.text,
        source=loaded.handoff.source,
        notes=[event.text for event in events if isinstance(event, NoteEvent)],
        questions=[question for event in events if isinstance(event, QuestionEvent) for question in event.questions],
        answers=[event.text for event in events if isinstance(event, AnswerEvent)],
        events=events,
        handoffs=handoffs,
        typed=outcome.typed,
        ending=outcome.ending,
        differences=outcome.differences,
        reworded=outcome.reworded,
    )


def redo(
    source: str | os.PathLike[str] | Session,
    *,
    handoff: int | None = None,
    prompts: str | os.PathLike[str] | Mapping[str, str] | None = None,
    model: str | None = None,
    child: str | None = None,
    judge: str | None = None,
    budget: int | None = None,
    window: int | None = None,
    rounds: int | None = None,
    carry: int | None = None,
    timeout: float | None = None,
    base_url: str | None = None,
    api_key: str | None = None,
) -> Redone:
    """Make one handoff again, as `handoff redo` does. No tool runs, and no session changes.

    It can run inside `cassette`, which then records or answers all its requests. A judge that fails raises
    `HandoffError`.

    Args:
        source: A `Session` or its id, a cassette, or another agent's transcript.
        handoff: Which one, counted from 1. By default the last.
        prompts: A folder of templates to try, or their texts by file name.
        model: The parent, as `PROVIDER:MODEL`. Without it, the recorded note and interview are played.
        child: Who reads back, if that isn't `model`.
        judge: The model that scores the old and the new.
        budget: This, `window`, `rounds` and `carry` are as for `Context`. By default they are as they were.
        timeout: Seconds that each request may take.
        base_url: The server of the first model that is named, and of the others at its provider.
        api_key: Likewise, their key.
    """
    given = {"budget": budget, "window": window, "rounds": rounds, "carry": carry, "timeout": timeout}
    arguments = {name: value for name, value in given.items() if value is not None}
    names, events = Names(model, child, judge, base_url, api_key), list[Event]()

    async def work(scratch: Path) -> Comparison:
        sources = Sources(lambda: Context().engine().store, home_folder(), scratch)
        if isinstance(source, Session):
            source.log.refresh()
            opened = sources.of_session(source.log)
        else:
            opened = await sources.open(os.fspath(source))
        plan = Plan(names, scratch, events.append, arguments, templates=overrides_in(prompts))
        return await Redo(opened, handoff, plan).run()

    with tempfile.TemporaryDirectory() as folder:
        comparison = run_apart(lambda: work(Path(folder)))
    if comparison.failure:
        raise HandoffError(comparison.failure)
    warned = [event.message for event in events if isinstance(event, WarningEvent)]
    return Redone(
        **vars(comparison.new),
        old=comparison.old,
        changes=comparison.changes,
        scoring=comparison.scoring,
        remarks=[*comparison.remarks, *warned],
    )


@contextmanager
def cassette(
    path: str | os.PathLike[str], *, record: bool = False, source: str = "", match: Match = "exact"
) -> Iterator[None]:
    """Answer the block's requests, and its agents' tool calls, from a cassette. With `record`, make the cassette.

    Sessions go to a temporary folder. `source` says what wrote the replies, where the server's address doesn't.
    With `match="loose"`, requests need only come in the recorded order and phase, and a warning shows what differs.
    """
    path, loose = Path(path), _is_loose(match)
    if not (record or path.exists()):
        raise InputError(f"There is no cassette {path}. Make it by running once with record=True.")
    with tempfile.TemporaryDirectory() as folder:
        if record:
            with playback.recording(path, home=Path(folder), source=source):
                yield
            return
        with playback.playing(path, file.load(path), Path(folder), loose) as outcome:
            yield
    _tell_if_reworded(path, outcome)
    if outcome.differences:
        message = "\n".join([f"The run differs from {path}.", *outcome.differences])
        warnings.warn(HandoffWarning(message), stacklevel=3)


def _tell_if_reworded(path: Path, outcome: playback.Outcome) -> None:
    # It is logged, since a warning would fail the tests of whoever treats warnings as errors.
    if outcome.reworded:
        logging.getLogger("handoff").warning("%s: %s", path, playback.REWORDED)


def _is_loose(match: str) -> bool:
    if match not in ("exact", "loose"):
        raise InputError(f'There is no match {match!r}. Use "exact" or "loose".')
    return match == "loose"
