"""Moves a session's head."""

from handoff.errors import InputError
from handoff.session.entries import Change, Head, TreeState
from handoff.session.log import Log


def parent_of_handoff(log: Log, number: int, tip: int = 0) -> int:
    """The last entry of the parent of the nth handoff on the way to `tip`, or to the head."""
    handoffs = log.handoffs(tip or log.head)
    if not 1 <= number <= len(handoffs):
        raise InputError(
            f"There is no handoff {number} in session {log.id}, which has {len(handoffs)} before its head. "
            f"`handoff show {log.id}` lists them."
        )
    return handoffs[number - 1].parent


def target_of(log: Log, to: int | None, before_handoff: int | None) -> int:
    """The entry that a user has named in one of the two ways."""
    if (to is None) == (before_handoff is None):
        raise InputError("A rewind needs one target. Give either an entry (--to) or a handoff (--before-handoff).")
    return to if to is not None else parent_of_handoff(log, before_handoff or 0)


def leading_to(log: Log, named: int) -> tuple[int, Head | None]:
    """The entry to go on from, and the rewind that this undoes. To name a rewind's own entry is to undo it."""
    entry = log.entries.get(named)
    return (entry.left, entry) if type(entry) is Head and entry.left else (named, None)


def rewind(
    log: Log,
    target: int,
    changes: list[Change] | None = None,
    before: TreeState | None = None,
    after: TreeState | None = None,
) -> int:
    check_target(log, target)
    left = log.head
    log.append(target, [Head(left=left, changes=changes or None, tree_before=before, tree=after)], sync=True)
    return left


def check_target(log: Log, target: int) -> None:
    if target < 1 or not log.can_end(target):
        raise InputError(
            f"Session {log.id} can't go on from entry {target}. `handoff show {log.id}` lists its entries."
        )
