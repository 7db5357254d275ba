"""`compact`: a summary that updates the last one, the files touched, and a recent tail."""

from collections.abc import Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from handoff.context import ledger
from handoff.context.parent import is_a_note
from handoff.context.side import Aside
from handoff.context.strategies.base import Editing
from handoff.context.transcript import written_out
from handoff.dialects.estimate import bytes_in
from handoff.session.entries import Edit, Ledger, Message

if TYPE_CHECKING:
    from handoff.context.conversation import Conversation

TAIL_TOKENS = 20_000
RESULT_BYTES = 2_000  # of each result, what the summariser is shown


class Compact(Editing):
    """The tail is the last `rounds` turns of the user, or else `tokens`, and never over a third of the budget."""

    def __init__(self, tokens: int = TAIL_TOKENS, rounds: int | None = None) -> None:
        self._tokens = tokens
        self._rounds = rounds

    async def edit(
        self, conversation: "Conversation", focus: str | None = None, note: str | None = None
    ) -> Edit | None:
        generation, options = conversation.generation, conversation.options
        messages, most = generation.messages, conversation.limits.budget // 3
        kept = cut(messages, most if self._rounds else min(self._tokens, most), self._rounds)
        if not kept:
            return None
        turn = max((index for index in range(kept + 1) if _opens_turn(messages[index])), default=0)
        # A turn that an earlier summary began has no first part of its own.
        turn = turn if _opens_turn(messages[turn]) else kept
        edits = [entry for entry in generation.entries if type(entry) is Edit]
        earlier = next((each.summary for each in reversed(edits) if each.summary), "\n".join(generation.opening))
        summary = await _summarise(conversation, messages[:turn], earlier, False, focus) if turn else earlier
        first_part = await _summarise(conversation, messages[turn:kept], "", True, focus) if turn < kept else ""
        note = note if note is not None else edits[-1].note if edits else ""
        gone = [entry for entry in generation.logged if entry.id < messages[kept].id]
        files = ledger.extended(generation.handoff.ledger if generation.handoff else Ledger(), gone, options.meanings)
        lead = options.prompts.render("compacted", summary=summary, turn=first_part, note=note, ledger=files)
        both = "\n\n".join(filter(None, (summary, first_part)))
        return Edit(strategy="compact", lead=lead, summary=both, first_kept=messages[kept].id, note=note)


def cut(messages: Sequence[Message], tokens: int, rounds: int | None) -> int:
    """The index of the tail's first message: where a turn or a reply begins, so that no call loses its result."""
    behind = list(accumulate(entry.weight for entry in reversed(messages)))[::-1]
    turns = [index for index, entry in enumerate(messages) if _opens_turn(entry)]
    replies = [at for at in range(1, len(messages)) if messages[at].from_model and not messages[at - 1].from_model]
    legal = sorted(turns + replies)
    earliest = turns[-rounds] if rounds and len(turns) >= rounds else 0
    return next((index for index in legal if index >= earliest and behind[index] <= tokens), legal[-1] if legal else 0)


def _opens_turn(entry: Message) -> bool:
    return bool(entry.user_texts) and entry.voice != "harness" and all(part.kind != "result" for part in entry.parts)


async def _summarise(
    conversation: "Conversation", messages: Sequence[Message], earlier: str, turn: bool, focus: str | None
) -> str:
    options, limits = conversation.options, conversation.limits
    room = bytes_in(0.7 * (limits.ceiling - conversation.overhead)) - len(earlier.encode())
    history = written_out(messages, room, options.voices, options.prompts, users=True, results=RESULT_BYTES)[0]
    prompt = options.prompts.render("summary", history=history, earlier=earlier, turn=turn, focus=focus)
    aside = Aside(conversation, conversation.instructions, conversation.overhead, None)
    return (await aside.say("note", prompt, enough=is_a_note)).text
