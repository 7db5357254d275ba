"""`handoff sessions rm --older-than`: deletes the conversations that nobody has used for some days."""

import math
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress

from handoff import rows
from handoff.cli import invocation
from handoff.cli.terminal import err, out
from handoff.errors import HandoffError, InputError
from handoff.runs.record import Ending, Run
from handoff.session import leftovers
from handoff.session.log import Log, StoreError
from handoff.session.store import Store
from handoff.session.summary import Summary
from handoff.session.trees.of_runs import worktree_of
from handoff.text import counted

DAY_SECONDS = 86_400
# Conversations that are deleted together, so that what they share is swept once. Each holds a file open meanwhile.
BATCH = 100


def expire(days: float) -> None:
    # 0 would delete everything, and is what a script makes of a missing setting.
    if not (math.isfinite(days) and days > 0):
        raise InputError(f"--older-than can't be {days:g}. Give a number of days above 0, such as 30 or 0.5.")
    store = invocation.store()
    expiry = Expiry(store, time.time() - days * DAY_SECONDS)
    conversations = rows.rows_in(store)
    old = [row for row in conversations if all(log.listed.updated <= expiry.since for log in row)]
    try:
        for start in range(0, len(old), BATCH):
            expiry.delete(old[start : start + BATCH])
    finally:
        _report(expiry, conversations, days)
    if expiry.failures:
        raise HandoffError(
            f"{counted(len(expiry.failures), 'old session')} couldn't be deleted whole. Each is named above."
        )


class Expiry:
    """Deletes conversations that haven't been used `since` a time, and keeps count."""

    def __init__(self, store: Store, since: float) -> None:
        self.store = store
        self.since = since
        self.deleted: set[str] = set()
        self.failures: dict[str, HandoffError] = {}

    def delete(self, conversations: Sequence[rows.Row]) -> None:
        logs: list[Log] = []
        with ExitStack() as leases:
            for row in conversations:
                try:
                    logs += self._leased_if_unused(row, leases)
                except HandoffError as error:
                    # Another may have deleted it first. If the store is down, this raises, and ends the command.
                    if self.store.existing([log.id for log in row]):
                        self.failures[row[0].id] = error
            self.failures |= self.store.delete_unused(logs, self.since)
        deleted = [log for log in logs if log.deleted]
        self.deleted.update(log.id for log in deleted)
        with suppress(HandoffError):
            leftovers.remove(self.store, *deleted)
            return
        for log in deleted:  # one by one, to tell which failed
            try:
                leftovers.remove(self.store, log)
            except HandoffError as error:
                self.failures[log.id] = error

    def _leased_if_unused(self, row: rows.Row, leases: ExitStack) -> list[Log]:
        """All logs of a conversation, in the order to delete them in, or none if one has been used."""
        if self._was_used(row):  # its user is back, and mustn't find it leased
            return []
        logs = [self.store.open_id(log.id) for log in row]
        for log in logs:
            if _is_left_to_a_worker(log):  # a lease would shut that worker out
                raise StoreError("It is a durable run that hasn't ended. `handoff runs cancel` ends it.")
        with ExitStack() as taken:
            for log in logs:
                taken.enter_context(log.leased())
            if self._was_used(row):
                return []
            leases.enter_context(taken.pop_all())
        return rows.copies_first(logs)

    def _was_used(self, row: rows.Row) -> bool:
        return any((self.store.last_used(log.id) or 0) > self.since for log in row)


def _is_left_to_a_worker(log: Log) -> bool:
    """Whether it is a durable run that hasn't ended. That has no lease while it waits on its queue."""
    run = Run.of(log)
    return run is not None and run.job.process is None and run.get(Ending) is None


def _report(expiry: Expiry, conversations: Sequence[rows.Row], days: float) -> None:
    deleted = expiry.deleted
    count = sum(all(log.id in deleted for log in row) for row in conversations)
    out(f"Deleted {counted(count, 'session')} that had not been used for {days:g} {'day' if days == 1 else 'days'}.")
    for session in sorted(deleted):
        if (worktree := worktree_of(expiry.store.home, session)).exists():
            out(f"A worktree may hold work that isn't merged, and remains: {worktree}")
    remaining = (log for row in conversations for log in row if log.id not in deleted)
    forks = [log.id for log in remaining if isinstance(log.summary, Summary) and log.summary.forked_from in deleted]
    if forks:
        out(f"Forks hold copies of their history, and remain: {', '.join(forks)}")
    for session, error in expiry.failures.items():
        err(f"{session}: {error}")
