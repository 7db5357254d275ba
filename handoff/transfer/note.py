"""The parent writes its note: in one request, or in pieces if its history is past the window."""

import re
from collections.abc import Sequence
from functools import partial

from handoff.budget.clip import clip
from handoff.budget.limits import Limits
from handoff.carry import ledger
from handoff.carry.headings import parts_of
from handoff.dialects.estimate import bytes_in, size
from handoff.session.entries import Ledger, Message
from handoff.transfer.model import Model, Prefix, SideError, SideReply
from handoff.transfer.snapshot import Snapshot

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


def is_a_note(text: str) -> bool:
    """One with headings, or else one of some length that doesn't begin by declining."""
    return (size(text.strip()) >= 80 and not _APOLOGY.search(text[:160])) or sum(
        bool(e.name) for e in parts_of(text)
    ) >= 2


async def write_note(state: Snapshot, parent: Model, focus: str | None, written: list[SideReply]) -> SideReply:
    """The finished note. Each one that is written on the way to it is added to `written`, and it too."""
    prompts, passed_on = state.options.prompts, await state.offload(partial(_passed_on, state))

    async def ask(after: Prefix | None, piece: str = "", draft: str = "") -> SideReply:
        words = max(60, min(800, parent.limits.opening_bytes // 25))
        prompt = prompts.render("note", words=words, focus=focus, piece=piece, draft=draft, **passed_on)
        if state.transfer and state.transfer.assignment and not focus:
            prompt += f"\n\n{state.notice('writing_for', assignment=state.transfer.assignment)}"
        written.append(await parent.ask("note", prompt, after, accept=is_a_note))
        return written[-1]

    async def within(fit: int) -> SideReply:
        if not state.foreign and fit >= state.tokens:
            return await ask(state.view)
        free = fit - state.overhead - _PROMPT_TOKENS
        if free < LEAST_PIECE:
            raise SideError("note", "the system prompt and tools leave no room in the window.")
        note, last = None, 0
        if cut := None if state.foreign else state.longest_prefix(free):
            note, last = await ask(cut[0]._replace(tokens=fit)), cut[1]
        shown = await state.offload(lambda: state.showing(state.redacted))
        rest = [entry for entry in shown.messages if entry.id > last]
        pieces = await state.offload(partial(_pieces, shown, rest, bytes_in(0.6 * free), parent.limits, not note))
        if (skipped := len(pieces) - MOST_PIECES) > 0:
            await state.report.warn(
                f"The history makes {len(pieces)} pieces. The note covers the first and the last {MOST_PIECES - 1}."
            )
            pieces[1 : skipped + 2] = [f"{state.notice('skipped', pieces=skipped)}\n{pieces[skipped + 1]}"]
        for piece in pieces:
            note = await ask(None, piece, clip(note.text, bytes_in(0.3 * free), note.entry, prompts) if note else "")
        if note is None:
            raise SideError("note", "the history holds no text.")
        return note

    fit = max(state.tokens, state.budget) if state.foreign else state.tokens
    for _ in range(MOST_SHRINKS):
        # The provider is the judge of a prompt near the limit, since our estimate is a cautious one.
        fit = fit if fit <= parent.limits.window - _PROMPT_TOKENS else int(0.8 * parent.limits.ceiling)
        try:
            return await within(fit)
        except SideError as error:
            if not error.overflowed:
                raise
            fit = int(0.6 * fit)
    raise SideError("note", "no part of the history fits the window.")


def _passed_on(state: Snapshot) -> dict[str, bool]:
    """What code will carry, so that the parent needn't."""
    earlier = state.generation.handoff
    work = ledger.extended(earlier.ledger if earlier else Ledger(), state.generation.logged, state.options.effects)
    files = bool(work.read or work.changed)
    texts = files and state.carry >= LEAST_PIECE
    return {
        "files": files,
        "texts": texts,
        "commands": bool(work.commands),
        "plan": bool(work.plan),
        "earlier": bool(earlier),
    }


def _pieces(state: Snapshot, messages: Sequence[Message], limit: int, limits: Limits, opening: bool) -> list[str]:
    """The messages as texts of `limit` bytes each, after the view's own opening if that is asked for."""
    start = state.generation.edit or state.generation.handoff
    found = [("handoff", state.opening, start.id)] if opening and start else []
    found += [(*each, entry.id) for entry in messages for each in state.speakers.passages(entry)]
    pieces, used = [""], 0
    for kind, text, entry in found:
        most = limit if kind in ("user", "handoff") else min(limit, limits.result_bytes)
        shown = clip(text, most - 40, entry, state.options.prompts)
        passage = f"{state.notice('label', kind=kind, entry=entry)} {shown}\n"
        if used + size(passage) > limit:
            pieces, used = [*pieces, ""], 0
        pieces[-1] += passage
        used += size(passage)
    return list(filter(None, pieces))
