"""The interview: the child says what it has understood and asks, and the parent corrects it from the whole history."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from handoff.budget.clip import clip
from handoff.carry.known_text import KnownFile
from handoff.events import AnswerEvent, QuestionEvent
from handoff.files import path_ends_with
from handoff.session.entries import Message
from handoff.snapshot import Snapshot
from handoff.transfer.checks import checked_against
from handoff.transfer.draft import Draft, Round
from handoff.transfer.model import Model, SideError, SideReply
from handoff.transfer.note import words_for
from handoff.transfer.questions import MOST_QUESTIONS, answer_in, read_back_in

MOST_QUOTATIONS = 5  # in one answer
MOST_QUOTED_BYTES = 2_000  # of each

_POINTER = re.compile(
    r"\[quote (?:entry (?P<entry>\d{1,9})|`?(?P<path>[^\s\]`]{1,400}?)`?)"
    r"(?:(?:,? lines? |:)(?P<first>\d{1,7})(?: ?[-–] ?(?P<last>\d{1,7}))?)?\]",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r" *(\d{1,7})[\t→]")


async def interview(parent: Model, child: Model, draft: Draft) -> list[Round]:
    """Holds a round, and another after each correction or follow-up, until the child is ready or `rounds` are held."""
    state = draft.facts.state
    rounds: list[Round] = []
    reply, wants_round = None, True
    takes_turn = draft.trigger.takes_turn  # gives back its second argument, unless a cassette overrules it
    try:
        while len(rounds) < state.options.rounds and takes_turn("ask", wants_round):
            prompt = _invitation(draft, rounds, child)
            reply = await _ask_child(child, draft, prompt, reply)
            if reply is None:
                break
            said = read_back_in(reply.text)
            # The first read-back is checked even if the child is sure of it, since it can't know what it lacks.
            has_ended = said.ready and bool(rounds)
            if not takes_turn("answer", bool(said.questions or (said.text and not has_ended))):
                break
            rounds.append(await answer(parent, replace(draft, rounds=rounds), said.questions, said.text))
            # A user's template that doesn't offer the word gets every round.
            wants_round = bool(rounds[-1].corrections) or said.follow_up or "FOLLOW-UP" not in prompt
    except SideError as error:
        if _is_worth_another_try(draft, error):
            raise
        await state.report.warn(f"The interview ended early. {error}")
    return rounds


async def answer(parent: Model, draft: Draft, questions: list[str], read_back: str = "") -> Round:
    """Puts a read-back and questions to the parent, after its note and its earlier answers, and checks its reply."""
    facts, state = draft.facts, draft.facts.state
    number = len(draft.rounds) + 1
    await state.report.emit(QuestionEvent(round=number, questions=questions, read_back=read_back))
    if draft.parent_note.failure:
        raise SideError("answer", "the parent couldn't write a note either.")

    # A child on another provider may repeat a secret that its parent's was never sent.
    mask = await state.report.waiting.offload(lambda: state.unredacted.redacted.mask)
    asked = list(map(mask, questions))
    if read_back and not state.prompts.uses("answer", "read_back"):
        asked.append(state.prompts.notice("is_it_right"))  # a user's template that only passes questions on
    words = words_for(state, parent.limits).answer // (2 if draft.rounds else 1)
    prompt = state.prompts.render(
        "answer", read_back=bool(read_back), questions=asked, words=words, results=facts.loss.largest[:8]
    )
    if read_back:  # outside the template, so that one of the user's can't keep it from the parent
        prompt = f"{state.prompts.notice('read_back', text=mask(read_back))}\n{prompt}"
    previous = draft.rounds[-1].reply if draft.rounds else draft.parent_note.replies[-1]
    reply = await parent.ask("answer", prompt, previous.prefix)

    round_ = await state.report.waiting.offload(partial(_checked_round, draft, read_back, questions, reply))
    await state.report.emit(AnswerEvent.of(number, round_.corrections, round_.answer))
    return round_


def _checked_round(draft: Draft, read_back: str, questions: list[str], reply: SideReply) -> Round:
    facts = draft.facts
    text, unverified = checked_against(facts.state, facts.mask(reply.text), f"{draft.note}\n{read_back}")
    # Quotations are filled in last, so that a heading in a file can't pass for the parent's.
    corrections, rest = answer_in(text)
    pointers = [pointer[0] for correction in corrections for pointer in _POINTER.finditer(correction)]
    rest = with_quotations("\n".join([rest, *pointers]).strip(), facts.state, facts.working_set.files)
    return Round(read_back, questions, corrections, rest, reply, unverified)


def _invitation(draft: Draft, rounds: Sequence[Round], child: Model) -> str:
    answers = None
    if rounds:
        answers = draft.prompts.notice("answered", corrections=rounds[-1].corrections, answer=rounds[-1].answer)
    dialogue = draft.facts.dialogue
    prompt = draft.prompts.render(
        "ask",
        answers=answers,
        unanswered=draft.first.unanswered,
        finished=dialogue.finished,
        stopped=dialogue.stopped,
        most=MOST_QUESTIONS,
        words=words_for(draft.facts.state, child.limits).read_back,
    )
    if draft.facts.assignment and not rounds:
        return f"{draft.facts.assignment}\n\n{prompt}"
    return prompt


async def _ask_child(child: Model, draft: Draft, prompt: str, previous: SideReply | None) -> SideReply | None:
    """Gives None if the child's reply is of no use. A request that fails raises `SideError`."""
    try:
        if previous:
            return await child.ask("ask", prompt, previous.prefix)
        return await child.ask("ask", prompt, opening=draft.first.text)
    except SideError as error:
        if not error.got_reply:
            raise
        await draft.facts.state.report.warn(f"The child read nothing back. {error}")
        return None


def _is_worth_another_try(draft: Draft, error: SideError) -> bool:
    """Whether to drop the note, so that a later step makes the whole handoff again. That is done only once."""
    state, trigger = draft.facts.state.unredacted, draft.trigger
    if trigger.must_succeed or trigger.in_other_agent or error.overflowed:
        return False
    return not state.log.failed_handoffs(state.generation)


def with_quotations(text: str, state: Snapshot, files: Sequence[KnownFile]) -> str:
    """Adds the exact text after each `[quote entry N]` or `[quote PATH]` of an answer. Each may name `lines A-B`."""

    def quoted(pointer: re.Match[str]) -> str:
        wanted, warning = None, ""
        if pointer["first"]:
            wanted = range(int(pointer["first"]), int(pointer["last"] or pointer["first"]) + 1)
        if pointer["entry"]:
            entry = int(pointer["entry"])
            lines = _lines_of_entry(state, entry, wanted)
        elif file := _file_named(pointer["path"], files):
            entry = file.entry
            lines = [known.text for known in file.lines[_as_slice(wanted)] if known]
            if file.doubted or file.differs_on_disk:
                warning = f" {state.prompts.notice('may_have_changed')}"
        else:
            entry, lines = 0, []
        found = "\n".join(lines)
        if not found.strip():
            return f"{pointer[0]} {state.prompts.notice('not_quoted')}"
        shown = clip(found, MOST_QUOTED_BYTES, entry, state.prompts)
        return state.prompts.notice("quoted", pointer=pointer[0] + warning, text=shown) + "\n"

    return _POINTER.sub(quoted, text, count=MOST_QUOTATIONS)


def _lines_of_entry(state: Snapshot, entry_id: int, wanted: range | None) -> list[str]:
    entry = next((entry for entry in state.log.back(state.tip) if entry.id == entry_id), None)
    if type(entry) is not Message:
        return []
    lines = "\n".join(text for _, text in state.speakers.passages(entry)).split("\n")
    # Where the entry numbers its lines, the parent means those numbers.
    numbered = [text for text in lines if wanted and (number := _NUMBERED.match(text)) and int(number[1]) in wanted]
    return numbered or lines[_as_slice(wanted)]


def _file_named(path: str, files: Sequence[KnownFile]) -> KnownFile | None:
    named = [file for file in files if path_ends_with(file.path, path)]
    if len(named) == 1:
        return named[0]
    return next((file for file in named if file.path == path), None)


def _as_slice(line_numbers: range | None) -> slice:
    if line_numbers is None:
        return slice(None)
    return slice(max(0, line_numbers.start - 1), line_numbers.stop - 1)
