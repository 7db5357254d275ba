"""A handoff where a caller passes its conversation to another agent, by a tool call of the first."""

import copy
from collections.abc import Awaitable, Callable, Collection
from dataclasses import replace

from handoff.callers.conversation import ClientConversation
from handoff.dialects.parts import Reply
from handoff.engine.step import commit, draft_handoff, postpone
from handoff.session.view import split_last_step
from handoff.snapshot import Trigger
from handoff.transfer.model import SideError

MOST_WAITING = 256


class Transfers:
    """The agent that leaves is the parent: it writes the note under its own prompt and tools, from its cache."""

    def __init__(self) -> None:
        self._tools: list[Collection[str]] = []
        self._leaving: dict[tuple[str, int], ClientConversation] = {}  # by the session and entry of its last reply

    def to(self, tools: Collection[str]) -> Callable[[ClientConversation], Awaitable[None]]:
        """What to await before each step of the agent that these tools transfer to."""
        self._tools.append(tools)

        async def before_step(conversation: ClientConversation) -> None:
            self._remember_if_leaving(conversation)
            replies = [entry for entry in split_last_step(conversation.state.messages)[1] if entry.from_model]
            if any(part.kind == "call" and part.name in tools for entry in replies for part in entry.parts):
                await _hand_off(self._leaving.pop((conversation.log.id, replies[-1].id), conversation), conversation)

        return before_step

    def _remember_if_leaving(self, conversation: ClientConversation) -> None:
        tell = conversation.on_reply

        def on_reply(reply: Reply) -> None:
            tell(reply)
            if any(call.name in tools for call in reply.calls for tools in self._tools):
                self._leaving[conversation.log.id, conversation.state.tip] = conversation
                for old in list(self._leaving)[:-MOST_WAITING]:
                    self._leaving.pop(old, None)

        conversation.on_reply = on_reply


async def _hand_off(left: ClientConversation, child: ClientConversation) -> None:
    """`left` is the child itself if the last agent isn't known, as after a restart."""
    parent = copy.copy(child)  # only the child's request holds the result of the transfer's call
    if left.state.dialect is child.state.dialect:
        parent.client = left.client
        parent.state = replace(child.state, request=left.state.request, model_facts=left.state.model_facts)
    try:
        async with child.turn_to_hand_off("requested") as made:
            if made is None:
                await commit(child, await draft_handoff(parent, Trigger("requested"), child))
    except SideError as error:
        await postpone(child, error)
