"""What a strategy is, and the two that need no more than that."""

import inspect
from typing import NamedTuple, Protocol

from handoff.errors import InputError
from handoff.session.entries import Edit, Reason
from handoff.session.view import step_starts
from handoff.snapshot import Snapshot, Trigger
from handoff.transfer import run
from handoff.transfer.draft import Draft
from handoff.transfer.model import Model


class Strategy(Protocol):
    """Your own way to shorten a view, for `Context(strategy=...)`. One object serves every conversation."""

    async def shorten(self, state: Snapshot, model: Model, reason: str) -> Edit | None:
        """Called when the view is past the budget, or has overflowed. None leaves it as it is."""


class Upkeep(NamedTuple):
    """What a strategy that acts at every step wants done before the next request."""

    edit: Edit | None = None
    shorten: bool = False


class BuiltIn:
    """A strategy as the step sees it. It keeps no state: what it needs to know is in the log."""

    name: str
    shortens = True  # and clips a long result before it is first sent
    needs_tools = False
    may_start_below_budget = False  # in the background, in a pause, or by the policy `auto`

    async def shorten(self, state: Snapshot, model: Model, reason: Reason) -> Draft | Edit | None:
        """The change to commit, for a view that is past the budget or has overflowed. None leaves it as it is."""
        return None

    async def prepare(self, state: Snapshot, parent: Model, child: Model, trigger: Trigger) -> Draft:
        """Makes a handoff. Under any strategy, one can be asked for, or be needed to change provider."""
        return await run.prepare(state, parent, child, trigger)

    def is_due(self, state: Snapshot, wanted: bool) -> bool:
        """Whether to shorten now. `wanted` is what the budget says, which only a replay overrules."""
        return wanted

    def asks_model(self, state: Snapshot, wanted: bool) -> bool:
        """Likewise, whether to ask the model if this is a good moment. `wanted` is what the policy `auto` says."""
        return wanted

    async def upkeep(self, state: Snapshot, model: Model) -> Upkeep:
        """Called before every request."""
        return Upkeep()

    def reminder(self, state: Snapshot) -> str | None:
        """A message for the model, to end the next request with."""
        return None


class NeverShorten(BuiltIn):
    name = "none"
    shortens = False


class HandoffStrategy(BuiltIn):
    """The default."""

    name = "handoff"
    may_start_below_budget = True

    async def shorten(self, state: Snapshot, model: Model, reason: Reason) -> Draft:
        return await self.prepare(state, model, model, Trigger(reason))


class Custom(BuiltIn):
    """A program's own strategy. Its edits are checked, since the log keeps them for good."""

    def __init__(self, own: Strategy) -> None:
        if isinstance(own, type) or not callable(getattr(own, "shorten", None)):
            raise InputError(f"{own!r} can't be a strategy. Give a name, or an object with `async def shorten`.")
        self.name = str(getattr(own, "name", type(own).__name__))
        self._own = own

    async def shorten(self, state: Snapshot, model: Model, reason: Reason) -> Edit | None:
        returned = self._own.shorten(state, model, reason)
        edit = await state.report.waiting.finish(returned) if inspect.isawaitable(returned) else returned
        if edit is None:
            return None
        if not isinstance(edit, Edit) or not edit.lead.strip():
            raise InputError(f"The strategy {self.name} gave no Edit with a `lead`. Return one, or None.")
        if edit.first_kept and all(entry.id != edit.first_kept for entry in state.messages):
            raise InputError(
                f"The strategy {self.name} keeps entry {edit.first_kept}, which isn't in `state.messages`."
            )
        kept = state.tip + 1
        if edit.first_kept:
            # A call is never parted from its result, so a cut inside a step moves back to where that begins.
            starts = [state.messages[index].id for index in step_starts(state.messages)]
            kept = max((start for start in starts if start <= edit.first_kept), default=0)
        return Edit(strategy=self.name, lead=edit.lead, summary=edit.lead, first_kept=kept)
