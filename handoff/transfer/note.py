"""Has the parent write its note, and checks that against the log."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from handoff.budget.clip import clip
from handoff.budget.limits import Limits
from handoff.carry import rules
from handoff.carry.decisions import earlier_decisions
from handoff.carry.facts import Facts
from handoff.carry.markdown import parts_of
from handoff.dialects.parts import bytes_in, size
from handoff.session.view import Prefix
from handoff.snapshot import Snapshot, Trigger
from handoff.transfer.checks import checked_against
from handoff.transfer.draft import Note
from handoff.transfer.model import Model, SideError, SideReply

MOST_NOTE_WORDS = 4_000  # which the output limit of a side request holds, with some thinking
MOST_PIECES = 24
MOST_SHRINKS = 6
LEAST_PIECE = 400  # tokens
_PROMPT_TOKENS = 500
_APOLOGY = re.compile(
    r"\A\W*(?:\w+\W+){0,3}?(?:sorry|apolog|unfortunately|afraid|lo siento|désolé|tut mir leid|desculpe|извините)"
    r"|\A\W*(?:I|I['’]m|I am|As an AI[^.]{0,40}, I) "
    r"(?:can ?not|can['’]t|won['’]t|don['’]t have|do not have|am (?:not |un)able|(?:not |un)able)"
    r"|\A.{0,6}(?:抱歉|对不起|申し訳|죄송)",
    re.IGNORECASE,
)


class Words(NamedTuple):
    """The most words that each side reply is to have."""

    note: int
    read_back: int
    answer: int


def words_for(state: Snapshot, limits: Limits) -> Words:
    """They grow with the history that they cover, as far as the opening has room: 840 for a note on 80,000 tokens."""
    history, room = max(0, state.tokens - state.overhead), limits.opening_bytes
    return Words(
        note=max(60, min(400 + history // 180, room // 25, MOST_NOTE_WORDS)),
        read_back=max(60, min(200, room // 40)),
        answer=max(40, min(240 + history // 500, room // 60, MOST_NOTE_WORDS // 4)),
    )


async def write_note(state: Snapshot, parent: Model, trigger: Trigger, facts: Facts) -> Note:
    """Asks for the note. If that fails, it raises `SideError`, unless the parent can't go on without a handoff."""
    writer = _NoteWriter(state, parent, trigger, facts)
    failure = None
    try:
        await writer.write()
    except SideError as error:
        # The failure may have shown the window to be smaller than was known.
        if not (trigger.must_succeed or state.tokens > parent.limits.ceiling):
            raise
        failure = str(error)
    return await state.report.waiting.offload(partial(checked_note, facts, writer.replies, failure))


def checked_note(facts: Facts, replies: Sequence[SideReply], failure: str | None) -> Note:
    """Takes the user's rules out of what the parent wrote, and marks in the rest what the log doesn't bear out."""
    state = facts.state
    path = state.log.path(state.tip)

    # Every reply counts, since an early one may be the only one to quote a rule.
    found = rules.NoteRules("", rules.standing(path), [])
    for reply in replies:
        found = rules.take_rules(facts.mask(reply.text), found.rules, facts.dialogue.messages)

    earlier = state.generation.handoff
    if failure and earlier:
        text, entry, unverified = earlier.note, earlier.id, list[str]()
    else:
        text, unverified = checked_against(state, found.note)
        if quoted := rules.from_elsewhere(found.dropped, path, state.speakers):
            text += f"\n\n{state.prompts.notice('from_elsewhere', quoted=quoted)}"
        entry = replies[-1].entry if replies else 0
    return Note(
        text=text,
        entry=entry,
        rules=rules.not_dropped(found.rules, path),
        earlier_decisions=earlier_decisions(path, text),
        unverified=unverified,
        dropped_rules=found.dropped,
        one_off=list(found.one_off),
        replies=replies,
        failure=failure,
        stale=bool(failure and earlier),
    )


def is_a_note(text: str) -> bool:
    """Whether a reply is of some length and doesn't begin by declining, or else has a note's headings."""
    if size(text.strip()) >= 80 and not _APOLOGY.search(text[:160]):
        return True
    return len([part for part in parts_of(text) if part.name]) >= 2


class _NoteWriter:
    """Asks in one request after the parent's cached view, or in pieces where that can't be sent."""

    def __init__(self, state: Snapshot, parent: Model, trigger: Trigger, facts: Facts) -> None:
        self.replies: list[SideReply] = []  # the last is the finished note
        self._state = state
        self._parent = parent
        self._trigger = trigger
        self._facts = facts

    async def write(self) -> None:
        state = self._state
        tokens = max(state.tokens, state.budget) if state.must_go_as_text else state.tokens
        for _ in range(MOST_SHRINKS):
            # The provider is the judge of a prompt near the limit, since our estimate is a cautious one.
            if tokens > self._parent.limits.window - _PROMPT_TOKENS:
                tokens = int(0.8 * self._parent.limits.ceiling)
            try:
                if state.must_go_as_text or tokens < state.tokens:
                    await self._in_pieces(tokens)
                else:
                    await self._ask(state.view)
                return
            except SideError as error:
                if not error.overflowed:
                    raise
                tokens = int(0.6 * tokens)
        raise SideError("note", "no part of the history fits the window.")

    async def _ask(self, after: Prefix | None, piece: str = "", note_so_far: str = "") -> SideReply:
        state, ledger = self._state, self._facts.ledger
        has_files = bool(ledger.read or ledger.changed)
        words = words_for(state, self._parent.limits).note
        prompt = state.prompts.render(
            "note",
            words=round(words, -1),
            # Given only a limit, models write about half of it.
            least=round(min(3 * words // 4, (state.tokens - state.overhead) // 100), -1),
            focus=self._trigger.focus,
            piece=piece,
            draft=note_so_far,
            # What code carries, so that the parent needn't.
            files=has_files,
            texts=has_files and state.working_set_tokens >= LEAST_PIECE,
            commands=bool(ledger.commands),
            plan=bool(ledger.plan),
            earlier=bool(state.generation.handoff),
        )
        successor = self._trigger.successor
        if successor and successor.assignment and not self._trigger.focus:
            prompt += f"\n\n{state.prompts.notice('writing_for', assignment=successor.assignment)}"
        if self._trigger.instructions is not None:
            prompt += f"\n\n{state.prompts.say('hosts', 'switching')}"
        reply = await self._parent.ask("note", prompt, after, accept=is_a_note)
        self.replies.append(reply)
        return reply

    async def _in_pieces(self, tokens: int) -> None:
        """Asks for a note on as much of the cached view as fits in `tokens`, and for an update on each later piece."""
        state = self._state
        free = tokens - state.overhead - _PROMPT_TOKENS
        if free < LEAST_PIECE:
            raise SideError("note", "the system prompt and tools leave no room in the window.")

        note, covered_to = None, 0
        if start := state.longest_prefix(free):
            prefix, covered_to = start
            note = await self._ask(prefix._replace(tokens=tokens))

        pieces = await state.report.waiting.offload(partial(self._pieces, covered_to, bytes_in(0.6 * free)))
        skipped = len(pieces) - MOST_PIECES
        if skipped > 0:
            await state.report.warn(
                f"The history makes {len(pieces)} pieces. The note covers the first and the last {MOST_PIECES - 1}."
            )
            gap = state.prompts.notice("skipped", pieces=skipped)
            pieces = [pieces[0], f"{gap}\n{pieces[skipped + 1]}", *pieces[skipped + 2 :]]

        for piece in pieces:
            note_so_far = clip(note.text, bytes_in(0.3 * free), note.entry, state.prompts) if note else ""
            note = await self._ask(None, piece, note_so_far)
        if note is None:
            raise SideError("note", "the history holds no text.")

    def _pieces(self, covered_to: int, limit: int) -> list[str]:
        """Writes the view after the entry `covered_to` as texts of `limit` bytes each."""
        state = self._state.showing(self._state.redacted)
        passages = []
        if not covered_to and (start := state.generation.edit or state.generation.handoff):
            passages.append(("handoff", state.opening, start.id))
        for message in state.messages:
            if message.id > covered_to:
                passages += [(kind, text, message.id) for kind, text in state.speakers.passages(message)]

        result_bytes = min(limit, self._parent.limits.result_bytes)
        pieces, used = [""], 0
        for kind, text, entry in passages:
            most = limit if kind in ("user", "handoff") else result_bytes
            label = state.prompts.notice("label", kind=kind, entry=entry)
            passage = f"{label} {clip(text, most - 40, entry, state.prompts)}\n"
            if used + size(passage) > limit:
                pieces.append("")
                used = 0
            pieces[-1] += passage
            used += size(passage)
        return [piece for piece in pieces if piece]
