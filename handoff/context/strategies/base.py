"""What a strategy is."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from handoff.context.side import SideError
from handoff.session.entries import Edit

if TYPE_CHECKING:
    from handoff.context.conversation import Conversation


class Strategy:
    """As it stands, `none`. A strategy keeps no state: what it needs to know is in the log."""

    clips = False  # whether a long result is clipped before it is first sent
    needs_tools = False

    async def before_request(self, conversation: "Conversation") -> bool:
        """Whether it has changed the view."""
        return False

    async def after_overflow(self, conversation: "Conversation") -> bool:
        """Whether it has changed the view, so that the request is worth sending again."""
        return False


class Editing(Strategy, ABC):
    """One that edits the view in place once it is past the budget."""

    clips = True

    @abstractmethod
    async def edit(self, conversation: "Conversation") -> Edit | None:
        """None if there is nothing to gain."""

    async def before_request(self, conversation: "Conversation") -> bool:
        return conversation.due() and await self.after_overflow(conversation)

    async def after_overflow(self, conversation: "Conversation") -> bool:
        try:
            edit = await self.edit(conversation)
        except SideError as error:
            conversation.give_up(error)
            return False
        if edit:
            conversation.apply(edit)
        return edit is not None
