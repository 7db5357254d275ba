"""`clear`: old tool results become a marker."""

from collections.abc import Iterator
from typing import NamedTuple

from handoff.dialects.parts import tokens
from handoff.session.entries import Edit, Reason
from handoff.snapshot import Snapshot
from handoff.strategies.base import BuiltIn
from handoff.transfer.model import Model

KEPT = 5
LEAST_FREED = 0.1  # of the budget: every edit costs the cache, so it has to free enough


class Result(NamedTuple):
    entry: int
    ordinal: int
    text: str  # as it is sent


def results(state: Snapshot) -> Iterator[Result]:
    for entry in state.messages:
        for ordinal, part in enumerate(part for part in entry.parts if part.kind in ("user", "result")):
            if part.kind == "result":
                yield Result(entry.id, ordinal, (entry.clips or {}).get(ordinal, part.text))


class Clear(BuiltIn):
    name = "clear"

    async def shorten(self, state: Snapshot, model: Model, reason: Reason) -> Edit | None:
        edit, freed = Edit(strategy="clear"), 0
        for result in list(results(state))[:-KEPT]:
            marker = state.prompts.notice("cleared", entry=result.entry)
            if len(result.text) > len(marker):
                edit.clips.setdefault(result.entry, {})[result.ordinal] = marker
                freed += tokens(result.text) - tokens(marker)
        enough = 1 if state.tokens > state.limits.ceiling else LEAST_FREED * state.budget
        return edit if freed >= enough else None
