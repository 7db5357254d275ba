"""Removes what this machine holds of deleted sessions outside their own folders."""

import shutil
from collections.abc import Sequence
from contextlib import ExitStack, suppress

from handoff.session import input_history
from handoff.session.log import Log, reporting
from handoff.session.store import Store
from handoff.session.trees import of_runs, pruning


def remove(store: Store, *deleted: Log) -> None:
    if not deleted:
        return
    with ExitStack() as afterwards:  # each is done, whichever fails
        afterwards.callback(pruning.after_deleting, store, deleted)
        for log in deleted:
            afterwards.callback(of_runs.remove, log)
        _remove_openings(store, deleted)
        with reporting("write", store.home / input_history.NAME):
            input_history.forget(store.home, deleted)


def _remove_openings(store: Store, deleted: Sequence[Log]) -> None:
    """An opening waits in `openings/` between two of another agent's hooks, and stays if the second never runs."""
    starts = tuple(f"{log.id} ".encode() for log in deleted)
    for place in store.home.glob("openings/*/place"):
        with suppress(OSError):
            if place.read_bytes().startswith(starts):
                shutil.rmtree(place.parent)
