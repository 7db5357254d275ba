"""What the agent does about work replies that the model didn't finish."""

from handoff.dialects.parts import Reply
from handoff.engine.conversation import Conversation
from handoff.errors import HandoffError

MOST_IN_A_ROW = 3


def was_recorded_as_answer(conversation: Conversation) -> bool:
    """Whether this is a replay of a release that ended the turn at a cut-off reply, and so recorded no more of it."""
    recorder = conversation.engine.recorder
    return recorder.value("cut-off answer", lambda: recorder.replaying)


class CutOffReplies:
    """Has the model give such a reply again, and ends a turn in which none gets through."""

    def __init__(self) -> None:
        self._in_a_row = 0

    async def follow_up(self, conversation: Conversation, reply: Reply) -> None:
        """Called after each reply that doesn't end the turn, once its calls have their results."""
        if reply.stop == "end":
            self._in_a_row = 0
            return
        self._in_a_row += 1
        state = conversation.state
        if not reply.calls:
            # Logged before any error, so that a resumed session doesn't take the piece for its answer.
            notice = state.prompts.notice("cut_off", at_limit=reply.stop == "length")
            await conversation.add([state.dialect.user(notice)], voice="harness")
        if self._in_a_row == MOST_IN_A_ROW:
            cure = "Ask for less at once" if reply.stop == "length" else "Resume the session to try again"
            raise HandoffError(f"{MOST_IN_A_ROW} replies in a row were {reply.cut_off}. {cure}.")
        await conversation.report.warn(f"A reply was {reply.cut_off}, so it is asked for again.")
