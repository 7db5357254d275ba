"""Replays a cassette as a stranger would, and compares the sessions with the recorded ones."""

import os
import tempfile
from contextlib import chdir
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import anyio

from handoff import Session
from handoff.replay import file, runs
from handoff.session.disk.store import FileStore
from handoff.session.entries import Handoff, Head, Message


def story(log):
    """What the agents of a session were told and said, and where it was rewound to."""
    told = []
    for entry in log.order:
        if type(entry) is Message:
            told.append((entry.id, entry.parent, entry.message, entry.voice, entry.aside, entry.refusals, entry.pins))
        elif type(entry) is Handoff:
            told.append((entry.id, entry.parent, entry.agent, entry.opening))
        elif type(entry) is Head:
            told.append((entry.id, entry.parent))
    return told


def replayed(path):
    """Replays in an empty folder, with no key and no program on the PATH. Every session must come out as it is."""
    path, events = Path(path).absolute(), []
    recorded = [story(Session(name).log) for name in Session.ids()]
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as home:
        with chdir(empty), mock.patch.dict(os.environ, {"PATH": empty}, clear=True):
            result, outcome = anyio.run(runs.replay, path, file.load(path), Path(home), None, False, events.append)
        store = FileStore(Path(home))
        stories = [story(store.open(listed.id)) for listed in store.listing()]
        assert not list(Path(empty).iterdir())
    assert sorted(stories, key=repr) == sorted(recorded, key=repr)
    assert not outcome.reworded
    return SimpleNamespace(
        text=result.text,
        typed=outcome.typed,
        ending=outcome.ending,
        handoffs=[event for event in events if event.type == "handoff"],
        checked=[(event.name, event.passed) for event in events if event.type == "checked"],
    )
