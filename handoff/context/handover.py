"""One handoff, from the note to the entry that makes it count."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from handoff.context import ledger, policy, rules
from handoff.context.checks import checked
from handoff.context.events import Answered, Asked, NoteWritten
from handoff.context.interview import MOST_QUESTIONS, interview
from handoff.context.loss import left_behind
from handoff.context.opening import Cargo, Opening, first_block, second_block
from handoff.context.parent import Parent
from handoff.context.side import Aside, Said, SideError
from handoff.session.entries import Exchange, Handoff, Ledger, Message, Reason

if TYPE_CHECKING:
    from handoff.context.conversation import Conversation


class Handover:
    """A handoff in the making. Nothing in any view changes until the conversation commits its `entry()`."""

    # Known once the note is.
    _cargo: Cargo
    _room: int
    _opening: Opening

    def __init__(self, conversation: "Conversation", child: "Conversation", reason: Reason, focus: str | None) -> None:
        self.conversation = conversation
        self._child = child
        self.reason: Reason = reason
        self._parent = Parent(conversation, focus)
        self._noted_at = conversation.tip
        self._note = Said("", 0)
        self._rounds: list[tuple[Exchange, int]] = []
        self._unverified: list[str] = []
        self.degraded: str | None = None

    async def run(self, must_succeed: bool) -> None:
        """Raises `SideError`, unless the parent can't go on: then the child gets what there is."""
        conversation = self.conversation
        try:
            self._note = await self._parent.write_note()
        except SideError as error:
            if not (must_succeed or conversation.size > conversation.limits.ceiling):
                raise
            self.degraded = str(error)
        self._pack()
        if self.degraded:
            return
        conversation.emit(NoteWritten(text=self._opening.document))
        try:
            await self._interview()
        except SideError as error:
            # A note is worth more than a third try at its interview.
            if not (must_succeed or error.overflowed or policy.failures(conversation.log, conversation.generation)):
                raise
            conversation.warn(f"The interview ended early. {error}")

    def without_model(self) -> None:
        """In place of `run`: the child gets what code can carry."""
        self.degraded = "No model was asked."
        self._pack()

    def catch_up(self, conversation: "Conversation") -> None:
        """Move a handoff that was made in the background to where the parent now is."""
        self.conversation = self._child = conversation
        self._pack()

    @property
    def document(self) -> str:
        return self._opening.document

    def edit(self, document: str) -> None:
        """Give the child the user's own version of `handoff.md`. A rule that they took out of it is dropped."""
        cargo = self._cargo
        kept = [rule for rule in cargo.rules if rule.text in document or rule.text not in self.document]
        edited = replace(cargo, rules=kept, note=document)
        self._opening = first_block(edited, self._room, len(self._rounds), self.conversation.options, document)
        self._cargo = edited

    async def put(self, questions: list[str]) -> str:
        """Ask the parent, and keep the round for the child."""
        conversation, number = self.conversation, len(self._rounds) + 1
        conversation.emit(Asked(round=number, questions=questions))
        said = await self._parent.answer(questions)
        text = self._check(said.text)
        self._rounds.append((Exchange(questions=questions, answer=text), said.entry))
        conversation.emit(Answered(round=number, text=text))
        return text

    def entry(self) -> Handoff:
        conversation, cargo = self.conversation, self._cargo
        second, loss = second_block(cargo, self._opening, self._rounds, self._room, conversation.options)
        loss.unverified = list(dict.fromkeys(self._unverified))
        entry = Handoff(
            reason=self.reason,
            generation=cargo.generation,
            opening=[self._opening.first, second],
            document=self._opening.document,
            note=cargo.note,
            rules=cargo.rules,
            interview=[exchange for exchange, _ in self._rounds],
            ledger=cargo.ledger,
            loss=loss,
            before=conversation.size,
            degraded=self.degraded,
        )
        entry.after = conversation.overhead + entry.weight
        return entry

    def _pack(self) -> None:
        """Gather what code carries, check the note, and fix the opening's first block."""
        conversation, options = self.conversation, self.conversation.options
        generation, path = conversation.generation, conversation.log.path(conversation.tip)
        earlier, messages = generation.handoff, generation.logged
        words = options.voices.words(path)

        sifted = rules.Sifted("", rules.standing(path), [])
        for draft in self._parent.drafts:
            sifted = rules.sift(draft, sifted.rules, words)
        stale = not self._note.text and earlier is not None
        note = Said(earlier.note, earlier.id) if stale and earlier else Said(self._check(sifted.note), self._note.entry)

        # The parent may have worked on while its note was written, and the child needs all of that.
        noted = [entry for entry in messages if entry.id <= self._noted_at]
        before = split_last_step(noted)[0]
        last_step, newest = messages[len(before) :], split_last_step(messages)[1]
        replied_at = next((each.id for each in reversed(path) if type(each) is Message and each.from_model), 0)
        attachments = sum(part.kind == "attachment" for entry in messages for part in entry.parts)
        carried = ledger.extended(earlier.ledger if earlier else Ledger(), messages, options.meanings)
        self._cargo = Cargo(
            generation=generation.number + 1,
            words=[word for word in words if word.entry < replied_at],
            unanswered=[word for word in words if word.entry > replied_at],
            harness=options.voices.instructions(path),
            rules=rules.not_dropped(sifted.rules, path),
            note=note.text,
            note_entry=note.entry,
            stale=stale,
            ledger=carried.model_copy(update=conversation.surroundings()),
            loss=left_behind(before).model_copy(update={"dropped_rules": sifted.dropped, "attachments": attachments}),
            last_step=last_step,
            finished=not any(part.kind in ("call", "result") for entry in newest for part in entry.parts),
            meanwhile=len(noted) < len(messages),
            recall=conversation.recall_tool,
        )
        self._room = self._child.limits.opening_bytes
        self._opening = first_block(self._cargo, self._room, 0 if self.degraded else options.rounds, options)

    async def _interview(self) -> None:
        conversation, prompts = self.conversation, self.conversation.options.prompts
        child = Aside(self._child, self._child.instructions, conversation.overhead, None)

        async def ask(answers: str | None) -> str:
            prompt = prompts.render("ask", answers=answers, unanswered=self._opening.unanswered, most=MOST_QUESTIONS)
            try:
                return (await child.say("ask", prompt, after="" if answers else self._opening.first)).text
            except SideError as error:
                if error.failure or error.__cause__:
                    raise
                conversation.warn(f"The child asked nothing. {error}")
                return ""

        await interview(ask, self.put, conversation.options.rounds)

    def _check(self, text: str) -> str:
        conversation = self.conversation
        marked, missing = checked(text, conversation.log.back(conversation.tip), conversation.notice("unverified"))
        self._unverified += missing
        return marked


def split_last_step(messages: Sequence[Message]) -> tuple[Sequence[Message], Sequence[Message]]:
    """The messages before the last reply, and those from it on."""
    start = max((index for index, entry in enumerate(messages) if entry.from_model), default=0)
    while start and messages[start].model is None and messages[start - 1].from_model:
        start -= 1
    return messages[:start], messages[start:]
