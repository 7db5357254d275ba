"""A conversation's messages as they are sent, and where they can be cut."""

from dataclasses import dataclass

from handoff.dialects.parts import Json
from handoff.session.view import Row


@dataclass(frozen=True)
class View:
    instructions: list[Json]  # the system messages that lead, and that a child has too
    seat: list[Json]  # the opening, and the instructions that stood in the handed-off part
    opening: Json | None
    opening_weight: int
    rows: list[Row]

    @property
    def messages(self) -> list[Json]:
        return [*self.instructions, *self.seat, *(message for _, message in self.rows)]

    def longest_prefix(self, room: int) -> tuple[list[Json], int] | None:
        """The most messages that fit `room` tokens and end as an earlier request did, with their last entry."""
        used, best, last, replying = self.opening_weight, None, 0, False
        for index, (entry, _) in enumerate(self.rows):
            if entry is None:
                continue
            if entry.from_model and not replying and last:
                best = index, last
            used += entry.weight
            if used > room:
                break
            last, replying = entry.id, entry.from_model
        if best is None:
            return None
        return [*self.instructions, *self.seat, *(message for _, message in self.rows[: best[0]])], best[1]
