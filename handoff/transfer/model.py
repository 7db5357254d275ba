"""All that a handoff or a strategy needs of a model: side requests, which no agent's view ever holds."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from handoff.budget.limits import Limits
from handoff.dialects.parts import Json, Reply
from handoff.errors import HandoffError
from handoff.providers.failure import ProviderError
from handoff.session.entries import Phase
from handoff.session.view import Prefix


class SideReply(NamedTuple):
    """A reply that can be used."""

    text: str
    entry: int  # where it is logged
    prefix: Prefix  # with this exchange, for a follow-up


class SideError(HandoffError):
    """A side request brought nothing that can be used."""

    def __init__(self, phase: Phase, cause: str, failure: ProviderError | None = None) -> None:
        super().__init__(f"The {phase} request failed: {cause}")
        self.phase = phase
        self.failure = failure
        self.overflowed = bool(failure and failure.overflow)

    @property
    def got_reply(self) -> bool:
        """Whether the model did reply, with something that can't be used."""
        return self.failure is None and self.__cause__ is None


class Model(Protocol):
    """The parent or the child. Each request is logged and billed, and one that fails raises a `HandoffError`."""

    @property
    def limits(self) -> Limits:
        """As far as they are known now: an overflow teaches the window."""

    async def ask(
        self,
        phase: Phase,
        prompt: str,
        after: Prefix | None = None,
        *,
        opening: str = "",
        accept: Callable[[str], bool] = bool,
        retry: bool = True,
    ) -> SideReply:
        """The reply in prose to `prompt`, sent `after` those messages, or else after the system prompt alone.

        `opening` is a block that the message begins with. A reply that isn't whole prose, or that `accept` turns
        down, is asked for once more if `retry` is set.
        """

    async def send(self, phase: Phase, request: Json) -> Reply:
        """The reply to a request that shares nothing with the conversation."""
