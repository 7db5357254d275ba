"""Cassettes for your own tests."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from handoff.agent import replay as _replay
from handoff.errors import InputError
from handoff.events import AnswerEvent, Event, NoteEvent, QuestionEvent
from handoff.providers.bridge import run_apart
from handoff.providers.cassettes import file, playback

__all__ = ["cassette", "replay"]


@dataclass(frozen=True)
class Replay:
    """What happened in a replay."""

    text: str  # the last answer
    source: str  # what wrote the recorded replies
    notes: list[str]  # each handoff.md
    questions: list[str]
    answers: list[str]  # one a round
    events: list[Event]


def replay(path: str | os.PathLike[str], *, prompts: str | os.PathLike[str] | None = None) -> Replay:
    """Make an agent's recorded runs again, with no key, no network and no tool run.

    Raises `HandoffError` at the first request that differs from the recording, and says where it differs.
    `prompts` is a folder of templates to try against the recorded ones.
    """
    events: list[Event] = []
    loaded = file.load(Path(path))
    with tempfile.TemporaryDirectory() as home:
        folder = Path(prompts) if prompts is not None else None
        results = run_apart(lambda: _replay.replay(Path(path), loaded, Path(home), folder, events.append))
    return Replay(
        text=results[-1].text,
        source=loaded.handoff.source,
        notes=[event.text for event in events if isinstance(event, NoteEvent)],
        questions=[question for event in events if isinstance(event, QuestionEvent) for question in event.questions],
        answers=[event.text for event in events if isinstance(event, AnswerEvent)],
        events=events,
    )


@contextmanager
def cassette(path: str | os.PathLike[str], *, record: bool = False, source: str = "") -> Iterator[None]:
    """Answer the block's requests, and its agents' tool calls, from a cassette. With `record`, make the cassette.

    Sessions go to a temporary folder. `source` says what wrote the replies, where the server's address doesn't.
    """
    path = Path(path)
    if not (record or path.exists()):
        raise InputError(f"There is no cassette {path}. Make it by running once with record=True.")
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        with (
            playback.recording(path, home=home, source=source)
            if record
            else playback.playing(path, file.load(path), home)
        ):
            yield
