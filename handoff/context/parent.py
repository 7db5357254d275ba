"""The parent's side of a handoff: it writes the note, in pieces if its history is past the window."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from handoff.context.clip import clip
from handoff.context.rules import HEADING
from handoff.context.side import Aside, Said, SideError
from handoff.context.transcript import passages
from handoff.dialects.estimate import bytes_in, size, tokens
from handoff.session.entries import Message

if TYPE_CHECKING:
    from handoff.context.conversation import Conversation

MOST_PIECES = 24
MOST_SHRINKS = 6
LEAST_PIECE = 400  # tokens
_PROMPT_TOKENS = 500


def is_a_note(text: str) -> bool:
    return size(text.strip()) >= 80 or len(HEADING.findall(text)) >= 2


class Parent:
    """`drafts` holds every note that it wrote, since an early one may be the only one to quote a rule."""

    def __init__(self, conversation: "Conversation", focus: str | None) -> None:
        self._conversation = conversation
        self._focus = focus
        self._aside: Aside | None = None
        self.drafts: list[str] = []

    async def write_note(self) -> Said:
        conversation = self._conversation
        fit = max(conversation.size, conversation.limits.budget) if conversation.foreign else conversation.size
        for _ in range(MOST_SHRINKS):
            limits = conversation.limits
            # The provider is the judge of a prompt near the limit, since our estimate is a cautious one.
            fit = fit if fit <= limits.window - _PROMPT_TOKENS else int(0.8 * limits.ceiling)
            try:
                return await self._write_within(fit)
            except SideError as error:
                if not (error.failure and error.failure.overflow):
                    raise
                conversation.learn(error.failure.overflow, tried=fit)
                fit = int(0.6 * fit)
        raise SideError("note", "no part of the history fits the window.")

    async def answer(self, questions: list[str]) -> Said:
        if self._aside is None:
            raise SideError("answer", "the parent couldn't write a note either.")
        words = max(40, min(300, self._conversation.limits.opening_bytes // 60))
        return await self._aside.say(
            "answer", self._conversation.options.prompts.render("answer", questions=questions, words=words)
        )

    async def _write_within(self, fit: int) -> Said:
        conversation = self._conversation
        view, messages = conversation.view(), conversation.generation.messages
        if not conversation.foreign and fit >= conversation.size:
            return await self._ask(Aside(conversation, view.messages, conversation.size, view.opening))

        room = fit - conversation.overhead - _PROMPT_TOKENS
        if room < LEAST_PIECE:
            raise SideError("note", "the system prompt and tools leave no room in the window.")
        note, last = None, 0
        if cut := None if conversation.foreign else view.longest_prefix(room):
            prefix, last = cut
            note = await self._ask(Aside(conversation, prefix, fit, view.opening))
        for piece in self._pieces(
            [entry for entry in messages if entry.id > last], bytes_in(0.6 * room), opened=bool(note)
        ):
            draft = clip(note.text, bytes_in(0.3 * room), note.entry, conversation.options.prompts) if note else ""
            aside = Aside(conversation, view.instructions, conversation.overhead, None)
            note = await self._ask(aside, piece, draft)
        if note is None:
            raise SideError("note", "the history holds no text.")
        return note

    async def _ask(self, aside: Aside, piece: str = "", draft: str = "") -> Said:
        conversation = self._conversation
        words = max(60, min(800, conversation.limits.opening_bytes // 25))
        prompt = conversation.options.prompts.render("note", words=words, focus=self._focus, piece=piece, draft=draft)
        note = await aside.say("note", prompt, enough=is_a_note)
        self._aside = aside
        self.drafts.append(note.text)
        return note

    def _pieces(self, messages: Sequence[Message], room: int, opened: bool) -> list[str]:
        conversation = self._conversation
        prompts, handoff = conversation.options.prompts, conversation.generation.edit or conversation.generation.handoff
        found = [] if opened or not handoff else [("handoff", "\n".join(conversation.generation.opening), handoff.id)]
        found += [(*each, entry.id) for entry in messages for each in passages(entry, conversation.options.voices)]
        pieces, used = [""], 0
        for kind, text, entry in found:
            most = room if kind in ("user", "handoff") else min(room, conversation.limits.result_bytes)
            passage = (
                f"{prompts.say('notices', 'label', kind=kind, entry=entry)} {clip(text, most - 40, entry, prompts)}\n"
            )
            if used + size(passage) > room:
                pieces, used = [*pieces, ""], 0
            pieces[-1] += passage
            used += size(passage)
        pieces = [piece for piece in pieces if tokens(piece)]
        if (skipped := len(pieces) - MOST_PIECES) > 0:
            conversation.warn(
                f"The history makes {len(pieces)} pieces. The note covers the first and the last {MOST_PIECES - 1}."
            )
            pieces = [
                pieces[0],
                conversation.notice("skipped", pieces=skipped) + "\n" + pieces[skipped + 1],
                *pieces[skipped + 2 :],
            ]
        return pieces
