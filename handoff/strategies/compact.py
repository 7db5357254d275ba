"""`compact`: a summary that updates the last one, the files touched, and a recent tail."""

from collections.abc import Sequence
from itertools import accumulate

from handoff.budget.clip import written_out
from handoff.carry import ledger
from handoff.dialects.parts import bytes_in
from handoff.session.entries import Edit, Ledger, Message, Reason
from handoff.session.view import opens_turn, step_starts
from handoff.snapshot import Snapshot
from handoff.strategies.base import BuiltIn
from handoff.transfer.model import Model
from handoff.transfer.note import is_a_note

TAIL_TOKENS = 20_000
RESULT_BYTES = 2_000  # of each result, what the summariser is shown


class Compact(BuiltIn):
    """The tail is the last `rounds` turns of the user, or else `tokens`, and never over a third of the budget."""

    name = "compact"

    def __init__(self, tokens: int = TAIL_TOKENS, rounds: int | None = None) -> None:
        self._tokens = tokens
        self._rounds = rounds

    async def shorten(self, state: Snapshot, model: Model, reason: Reason, focus: str | None = None) -> Edit | None:
        state = state.showing(await state.report.waiting.offload(lambda: state.redacted))
        generation, options, messages = state.generation, state.options, state.messages
        most = state.budget // 3
        kept = _tail_start(messages, most if self._rounds else min(self._tokens, most), self._rounds)
        if not kept:
            return None

        async def summarise(some: Sequence[Message], earlier: str, turn: bool) -> str:
            limit = bytes_in(0.7 * (state.limits.ceiling - state.overhead)) - len(earlier.encode())
            history = written_out(some, limit, options.prompts, state.speakers, users=True, results=RESULT_BYTES)[0]
            prompt = options.prompts.render("summary", history=history, earlier=earlier, turn=turn, focus=focus)
            return (await model.ask("note", prompt, accept=is_a_note)).text

        # A turn that an earlier summary began has no first part of its own.
        turn = max((index for index in range(kept + 1) if opens_turn(messages[index])), default=kept)
        edits = [entry for entry in generation.entries if type(entry) is Edit]
        earlier = next((edit.summary for edit in reversed(edits) if edit.summary), state.opening)
        summary = await summarise(messages[:turn], earlier, False) if turn else earlier
        first_part = await summarise(messages[turn:kept], "", True) if turn < kept else ""
        note = edits[-1].note if edits else ""
        gone = [entry for entry in generation.logged if entry.id < messages[kept].id]
        files = ledger.extended(generation.handoff.ledger if generation.handoff else Ledger(), gone, options.effects)
        lead = options.prompts.render("compacted", summary=summary, turn=first_part, note=note, ledger=files)
        both = "\n\n".join(filter(None, (summary, first_part)))
        return Edit(strategy="compact", lead=lead, summary=both, first_kept=messages[kept].id, note=note)


def _tail_start(messages: Sequence[Message], tokens: int, rounds: int | None) -> int:
    """The index of the tail's first message."""
    behind = list(accumulate(entry.weight for entry in reversed(messages)))[::-1]
    turns, legal = [index for index, entry in enumerate(messages) if opens_turn(entry)], step_starts(messages)
    earliest = turns[-rounds] if rounds and len(turns) >= rounds else 0
    return next((index for index in legal if index >= earliest and behind[index] <= tokens), legal[-1] if legal else 0)
