"""Notices a run that goes round in circles: children that do again what their parents did, or only pass work on."""

from handoff.dialects.parts import Part
from handoff.errors import LimitError
from handoff.session.entries import Handoff, Message
from handoff.session.tree import Tree
from handoff.tools.builtin import HAND_OFF

MOST_IDLE_GENERATIONS = 3
MOST_TRANSFERS = 20  # that models make in one turn
LEAST_WRITTEN = 400  # characters, for a reply to be work in itself


class Progress:
    """Progress is a call, or a result of one, that this turn hasn't seen before.

    It is read from the entries after `since`, so a turn that is picked up again comes to the same verdict.
    """

    def __init__(self, tree: Tree, since: int) -> None:
        self._tree = tree
        self._read = tree.position(since)
        self._calls: dict[str, Part] = {}
        self._seen: set[int] = set()
        self._idle = 0
        self._moved = True
        self._transfers = 0
        self._passed: set[tuple[str, str]] = set()  # from whom to whom, since the last work

    def stuck(self) -> bool:
        self._catch_up()
        return self._idle >= MOST_IDLE_GENERATIONS

    @property
    def steps(self) -> int:
        """How many different things have been done."""
        self._catch_up()
        return len(self._seen)

    def check_transfer(self, by: str, to: str) -> None:
        """Raises if it would be one too many."""
        self._catch_up()
        if (by, to) in self._passed:
            raise LimitError(
                f"{by} and {to} pass the work to and fro without doing any. Say in their instructions who does what."
            )
        if self._transfers >= MOST_TRANSFERS:
            raise LimitError(f"The run reached its limit of {MOST_TRANSFERS} handoffs between agents.")
        self._passed.add((by, to))
        self._transfers += 1

    def _catch_up(self) -> None:
        for entry in self._tree.order[self._read :]:
            if type(entry) is Handoff:
                self._idle, self._moved = 0 if self._moved or entry.agent else self._idle + 1, False
            for part in entry.parts if type(entry) is Message else ():
                self._note(part)
            self._read += 1

    def _note(self, part: Part) -> None:
        if part.kind == "call":
            self._calls[part.call_id] = part
        elif part.kind == "result" and (call := self._calls.pop(part.call_id, None)):
            if self._is_new(call.name, call.text, part.text):
                self._moved = True
                self._passed = self._passed if call.name in (HAND_OFF, "plan") else set()
        elif part.kind == "reply" and self._passed and len(part.text) >= LEAST_WRITTEN and self._is_new(part.text):
            self._passed = set()

    def _is_new(self, *step: str) -> bool:
        new = hash(step) not in self._seen
        self._seen.add(hash(step))
        return new
