"""The loss report: what stays behind with the parent."""

from collections.abc import Sequence

from handoff.context.clip import line
from handoff.context.ledger import steps
from handoff.dialects.estimate import tokens
from handoff.session.entries import Left, Loss, Message

MOST_LISTED = 20


def left_behind(messages: Sequence[Message]) -> Loss:
    """For the parent's messages before its last step. The opening adds what it had to shorten."""
    parts = [part for entry in messages for part in entry.parts]
    results = sorted(
        ((tokens(step.result.text), step) for step in steps(messages) if step.result), key=lambda pair: -pair[0]
    )
    return Loss(
        replies=sum(part.kind == "reply" for part in parts),
        results=len(results),
        tokens=sum(tokens(part.text) for part in parts if part.kind in ("reply", "call", "result")),
        largest=[
            Left(entry=step.entry, call=line(step.call.readable, 80), tokens=n) for n, step in results[:MOST_LISTED]
        ],
    )
