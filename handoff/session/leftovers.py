"""Removes what this machine holds of a deleted session outside the session's own folder."""

import shutil
from contextlib import suppress

from handoff.session import input_history
from handoff.session.log import Log, reporting
from handoff.session.store import Store
from handoff.session.trees import of_runs, pruning


def remove(store: Store, deleted: Log) -> None:
    try:
        _remove_openings(deleted)
        with reporting("write", deleted.home / input_history.NAME):
            input_history.forget(deleted)
    finally:
        try:
            of_runs.remove(deleted)
        finally:
            pruning.after_deleting(store, deleted)


def _remove_openings(deleted: Log) -> None:
    """An opening waits in `openings/` between two of another agent's hooks, and stays if the second never runs."""
    for place in deleted.home.glob("openings/*/place"):
        with suppress(OSError):
            if place.read_bytes().startswith(f"{deleted.id} ".encode()):
                shutil.rmtree(place.parent)
