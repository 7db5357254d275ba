"""A child's questions to its retired parent, once it is at work and knows what it lacks."""

from collections.abc import Callable

from handoff.engine import consult
from handoff.engine.conversation import Conversation, Engine
from handoff.events import AnswerEvent, QuestionEvent
from handoff.session.entries import Side
from handoff.session.log import Log
from handoff.session.recipients import recipient_at
from handoff.transfer.model import SideError

MOST_QUESTIONS = 5  # in one generation
MOST_CHARACTERS = 4_000


async def ask_parent(
    engine: Engine, log: Log, tip: int, question: str, parent_at: Callable[[int], Conversation]
) -> str:
    """The answer, or why there is none, as the model at `tip` is to be told it."""
    notice, handoff = engine.options.prompts.notice, log.generation(tip).handoff
    if handoff is None or not question.strip():
        return notice("no_question" if handoff else "no_parent")
    token, key = object(), (log.id, handoff.id)
    engine.asking[token] = key
    try:
        # Calls of one reply run side by side, and count before any is logged.
        waiting = [other for other, its_key in list(engine.asking.items()) if its_key == key].index(token)
        sides = [entry for entry in log.since(handoff.id) if type(entry) is Side and entry.parent == handoff.parent]
        number = sum(side.phase == "answer" and not side.error for side in sides) + waiting + 1
        if number > MOST_QUESTIONS:
            return notice("asked_enough", most=MOST_QUESTIONS)
        parent, number = parent_at(handoff.parent), number + len(handoff.interview)
        await parent.report.emit(QuestionEvent(round=number, questions=[question[:MOST_CHARACTERS]]))
        answer = await consult.ask(parent, question[:MOST_CHARACTERS], tip, recipient_at(log, tip))
    except SideError as error:
        return notice("not_answered", cause=error)
    finally:
        del engine.asking[token]
    await parent.report.emit(AnswerEvent(round=number, text=answer))
    return answer
