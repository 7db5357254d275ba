"""Notices a run that goes round in circles: each child does again what its parent did, and is handed off in turn."""

from collections.abc import Sequence

from handoff.dialects.parts import Part

MOST_IDLE_GENERATIONS = 3


class Progress:
    """Progress is a call, or a result of one, that this turn hasn't seen before."""

    def __init__(self, generation: int) -> None:
        self._generation = generation
        self._seen: set[int] = set()
        self._idle = 0
        self._moved = True

    def note(self, calls: Sequence[Part], results: Sequence[Part]) -> None:
        steps = {hash((call.name, call.text, result.text)) for call, result in zip(calls, results, strict=True)}
        self._moved = self._moved or not steps <= self._seen
        self._seen |= steps

    def stuck(self, generation: int) -> bool:
        if generation != self._generation:
            self._idle = 0 if self._moved else self._idle + 1
            self._generation, self._moved = generation, False
        return self._idle >= MOST_IDLE_GENERATIONS
