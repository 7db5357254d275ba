"""The interview: the child asks, the parent answers."""

from dataclasses import replace

from handoff.events import AnswerEvent, QuestionEvent
from handoff.session.entries import Exchange
from handoff.text import line
from handoff.transfer.checks import checked
from handoff.transfer.draft import Draft
from handoff.transfer.model import Model, Prefix, SideError
from handoff.transfer.questions import FOLLOW_UP, MOST_QUESTIONS, may_hold_questions, questions_in
from handoff.transfer.quotations import with_quotations
from handoff.transfer.snapshot import Snapshot


async def questions_of(
    state: Snapshot, child: Model, draft: Draft, after: Prefix | None
) -> tuple[list[str], Prefix | None, bool]:
    """The child's next questions, its side requests so far, and whether it wants another round after them.

    It is shown the first block, or the last answer.
    """
    answers = draft.interview[-1][0].answer if after else None
    prompt = state.options.prompts.render(
        "ask", answers=answers, unanswered=draft.first.unanswered, most=MOST_QUESTIONS
    )
    prompt = f"{draft.assignment}\n\n{prompt}" if draft.assignment and not after else prompt
    try:
        reply = await child.ask("ask", prompt, after, opening="" if after else draft.first.text)
    except SideError as error:
        if error.failure or error.__cause__:
            raise
        await state.report.warn(f"The child asked nothing. {error}")
        return [], after, False
    # A user's template that doesn't offer the word gets every round.
    follows_up = "FOLLOW-UP" not in prompt or bool(FOLLOW_UP.search(reply.text))
    if not (questions := questions_in(reply.text)) and may_hold_questions(reply.text):
        await state.report.warn(f"No question for the parent was found in the child's reply: {line(reply.text, 200)}")
    return questions, reply.prefix, follows_up


async def answer(state: Snapshot, parent: Model, draft: Draft, questions: list[str]) -> Draft:
    """The draft with one more round: these questions, and the parent's checked answer."""
    number = len(draft.interview) + 1
    await state.report.emit(QuestionEvent(round=number, questions=questions))
    if draft.parent is None:
        raise SideError("answer", "the parent couldn't write a note either.")
    words = max(40, min(300, parent.limits.opening_bytes // 60))
    prompt = state.options.prompts.render("answer", questions=questions, words=words, results=draft.loss.largest[:8])
    reply = await parent.ask("answer", prompt, draft.parent)
    text, missing = await state.offload(
        lambda: checked(draft.shown.mask(reply.text), state.log.back(state.tip), state.notice("unverified"))
    )
    text = with_quotations(text, state.showing(draft.shown), draft.files)
    await state.report.emit(AnswerEvent(round=number, text=text))
    interview = [*draft.interview, (Exchange(questions=questions, answer=text), reply.entry)]
    return replace(draft, parent=reply.prefix, interview=interview, unverified=[*draft.unverified, *missing])
