"""Side requests: they branch off a prefix, are logged, and are in no view."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from handoff.dialects.estimate import tokens
from handoff.dialects.parts import Json, Reply
from handoff.errors import HandoffError
from handoff.providers.failure import ProviderError
from handoff.session.entries import Phase, Side

if TYPE_CHECKING:
    from handoff.context.conversation import Conversation

LEAST_OUTPUT = 256
USUAL_OUTPUT = 2_048
MOST_OUTPUT = 16_000  # thinking counts against it


class SideError(HandoffError):
    """A side request brought nothing that can be used."""

    def __init__(self, phase: Phase, cause: str, failure: ProviderError | None = None) -> None:
        super().__init__(f"The {phase} request failed: {cause}")
        self.phase = phase
        self.failure = failure  # None if a reply came, and was unusable

    @property
    def overflowed(self) -> bool:
        return bool(self.failure and self.failure.overflow)


class Said(NamedTuple):
    text: str
    entry: int


class Aside:
    """A talk with one agent, off the record of its view. Each request extends the last, so it reads from cache."""

    def __init__(self, conversation: "Conversation", messages: Sequence[Json], size: int, opening: Json | None) -> None:
        self._conversation = conversation
        self._messages = list(messages)
        self._size = size
        self._opening = opening

    async def say(
        self, phase: Phase, prompt: str, *, after: str = "", enough: Callable[[str], bool] = bool, once: bool = False
    ) -> Said:
        """Send `prompt`, and once more if the reply is unusable. `after` is a block that the message begins with."""
        conversation = self._conversation
        limits = conversation.limits
        limit = min(max(USUAL_OUTPUT, limits.budget // 4), MOST_OUTPUT, limits.window // 8)
        for retry in (False,) if once else (False, True):
            text = f"{prompt}\n\n{conversation.notice('again')}" if retry else prompt
            message = conversation.dialect.user(*filter(None, (after, text)))
            size = self._size + tokens(after + text)
            room = max(LEAST_OUTPUT, min(limit, limits.window - size))
            opening = message if after else self._opening
            reply = await self._send(phase, text, [*self._messages, message], room, opening)
            flaw = _flaw(reply, enough)
            entry = conversation.log_side(
                Side(phase=phase, prompt=text, text=reply.text, usage=reply.usage, error=flaw)
            )
            if flaw is None:
                self._messages += [message, *reply.messages]
                self._size, self._opening = size + tokens(reply.text), opening
                return Said(entry.text.strip(), entry.id)
            limit *= 2 if reply.stop == "length" else 1
        raise SideError(phase, f"the reply {flaw}{'' if once else ', twice'}.")

    async def _send(self, phase: Phase, prompt: str, messages: list[Json], limit: int, opening: Json | None) -> Reply:
        conversation = self._conversation
        request, lifted = conversation.dialect.side(conversation.compose(messages), limit)
        if lifted:
            conversation.warn(
                f"A handoff needs replies in prose, so it lifts {' and '.join(lifted)}, and may miss the cache."
            )
        request = conversation.dialect.finish(request, opening=opening, side=True, bridge=conversation.notice("bridge"))
        conversation.log.check_room()
        conversation.shortening = True
        try:
            return await conversation.wire.side(request, phase, conversation.options.timeout)
        except ProviderError as failure:
            conversation.log_side(Side(phase=phase, prompt=prompt, error=str(failure)))
            raise SideError(phase, str(failure), failure) from failure
        except HandoffError:
            raise
        except Exception as error:  # from a function that the caller wrapped: the parent can still go on
            raise SideError(phase, f"{type(error).__name__}: {error}") from error


def _flaw(reply: Reply, enough: Callable[[str], bool]) -> str | None:
    if reply.calls or reply.stop == "pause":
        return "was a tool call"
    if reply.stop != "end":
        return "was a refusal" if reply.stop == "refusal" else "was cut off at the output limit"
    if not reply.text.strip():
        return "was empty"
    return None if enough(reply.text) else "was only a few words"
