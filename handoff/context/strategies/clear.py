"""`clear`: old tool results become a marker."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from handoff.context.strategies.base import Editing
from handoff.dialects.estimate import tokens
from handoff.session.entries import Edit
from handoff.session.tree import Generation

if TYPE_CHECKING:
    from handoff.context.conversation import Conversation

KEPT = 5
LEAST_FREED = 0.1  # of the budget: every edit costs the cache, so it has to free enough


class Result(NamedTuple):
    entry: int
    ordinal: int
    text: str  # as it is sent


def results(generation: Generation) -> Iterator[Result]:
    for entry in generation.messages:
        for ordinal, part in enumerate(part for part in entry.parts if part.kind in ("user", "result")):
            if part.kind == "result":
                yield Result(entry.id, ordinal, (entry.clips or {}).get(ordinal, part.text))


class Clear(Editing):
    async def edit(self, conversation: "Conversation") -> Edit | None:
        edit, freed = Edit(strategy="clear"), 0
        for result in list(results(conversation.generation))[:-KEPT]:
            marker = conversation.notice("cleared", entry=result.entry)
            if len(result.text) > len(marker):
                edit.clips.setdefault(result.entry, {})[result.ordinal] = marker
                freed += tokens(result.text) - tokens(marker)
        limits = conversation.limits
        return edit if freed >= (1 if conversation.size > limits.ceiling else LEAST_FREED * limits.budget) else None
