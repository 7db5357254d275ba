"""Cassettes for your own tests."""

import logging
import os
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from handoff.errors import HandoffWarning, InputError
from handoff.events import AnswerEvent, Event, NoteEvent, QuestionEvent
from handoff.providers.bridge import run_apart
from handoff.replay import file, playback, runs

__all__ = ["cassette", "replay"]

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
    differences: list[str] = field(default_factory=list)  # that a loose match let pass
    reworded: bool = False  # handoff's own words have changed since, and nothing of yours has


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
    _tell_if_reworded(Path(path), outcome)
    return Replay(
        text=result.text,
        source=loaded.handoff.source,
        notes=[event.text for event in events if isinstance(event, NoteEvent)],
        questions=[question for event in events if isinstance(event, QuestionEvent) for question in event.questions],
        answers=[event.text for event in events if isinstance(event, AnswerEvent)],
        events=events,
        differences=outcome.differences,
        reworded=outcome.reworded,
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
