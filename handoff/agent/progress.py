"""Notices a run that goes round in circles: each child does again what its parent did, and is handed off in turn."""

from handoff.dialects.parts import Part
from handoff.session.entries import Handoff, Message
from handoff.session.tree import Tree

MOST_IDLE_GENERATIONS = 3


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

    def stuck(self) -> bool:
        for entry in self._tree.order[self._read :]:
            if type(entry) is Handoff:
                self._idle, self._moved = 0 if self._moved else self._idle + 1, False
            for part in entry.parts if type(entry) is Message else ():
                self._note(part)
            self._read += 1
        return self._idle >= MOST_IDLE_GENERATIONS

    def _note(self, part: Part) -> None:
        if part.kind == "call":
            self._calls[part.call_id] = part
        elif part.kind == "result" and (call := self._calls.pop(part.call_id, None)):
            step = hash((call.name, call.text, part.text))
            self._moved = self._moved or step not in self._seen
            self._seen.add(step)
