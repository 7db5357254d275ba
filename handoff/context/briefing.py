"""A brief: the opening that a child would get, for an agent that isn't ours."""

from typing import Any, NoReturn

from handoff.context.conversation import Conversation
from handoff.context.handover import Handover
from handoff.context.options import Options
from handoff.dialects import DIALECTS
from handoff.providers.wire import Wire
from handoff.session.entries import Handoff, Head, Side
from handoff.session.log import Log


class _Read(Conversation):
    """Whatever the dialect, the model gets the history as text: it has neither the tools nor the thinking of it."""

    recall: str | None = None

    @property
    def foreign(self) -> bool:
        return True

    @property
    def recall_tool(self) -> str | None:
        return self.recall

    def configure(self, settings: Any = None) -> None:
        """A brief leaves the session's head where it is."""


async def brief(
    log: Log, options: Options, recall: str | None, wire: Wire | None = None, model: str = "", tip: int = 0
) -> str:
    """Without a wire, it holds what code can carry. `recall` says how its reader can search the session."""
    sending = wire or Wire(_no_model, DIALECTS["chat"])
    request = sending.dialect.request(model, options.prompts.say("notices", "briefing"), [], None)
    conversation = _Read(options, log, sending, request, tip or _end_of_import(log) or log.head)
    conversation.recall = recall
    if wire:
        handover = await conversation.prepare("provider")
        if handover.degraded:
            conversation.warn(f"The brief holds only what code could carry. {handover.degraded}")
    else:
        handover = Handover(conversation, conversation, "requested", None)
        handover.without_model()
    return "\n\n".join(handover.entry().opening)


def _end_of_import(log: Log) -> int:
    """Where the other tool's session stood, whatever has been done with it here since. Only our entries have a time."""
    last = next((entry for entry in reversed(log.order) if not entry.time), None)
    if last is None or isinstance(last, Side | Handoff) or not log.imported:
        return 0
    return last.parent if isinstance(last, Head) else last.id


def _no_model(**request: Any) -> NoReturn:
    raise AssertionError("a brief without a model sends nothing")
