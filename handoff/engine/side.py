"""Side requests: the `Model` that a handoff or a strategy is given. They are logged, and are in no view."""

from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from handoff import telemetry
from handoff.budget.limits import Limits
from handoff.dialects.parts import Json, Reply, tokens
from handoff.engine.conversation import Conversation
from handoff.errors import HandoffError, InputError
from handoff.providers.client import ModelClient
from handoff.providers.failure import ProviderError
from handoff.session.entries import Phase, Side
from handoff.session.view import Prefix
from handoff.transfer.model import SideError, SideReply

LEAST_OUTPUT = 256
USUAL_OUTPUT = 2_048
MOST_OUTPUT = 16_000  # thinking counts against it
MOST_CHARACTERS = 100_000  # of a reply, from a server that ignores the output limit


class SideRequests:
    """Asks a conversation's model on a branch from where the conversation stands now, wherever it goes on to.

    `client` is for another model.
    """

    def __init__(self, conversation: Conversation, client: ModelClient | None = None) -> None:
        self._conversation = conversation
        self._client = client or conversation.client
        self._state = conversation.state

    @property
    def limits(self) -> Limits:
        learned = self._conversation.engine.windows.get(self._state.model)
        return replace(self._state, learned_window=learned or self._state.learned_window).limits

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
        if phase not in get_args(Phase):
            raise InputError(f'There is no phase {phase!r}. A request for a summary is a "note".')
        state, limits = self._state, self.limits
        output_limit = min(max(USUAL_OUTPUT, limits.budget // 4), MOST_OUTPUT, limits.window // 8)
        prompts = [prompt]
        if retry:
            prompts.append(f"{prompt}\n\n{state.prompts.notice('again')}")

        for text in prompts:
            sent = self._followed_by(after, opening, text)
            request = await self._request(sent, max(LEAST_OUTPUT, min(output_limit, limits.window - sent.tokens)))
            compacted = bool(sent.opening or (after and state.generation.edit))
            reply = await self._send(phase, text, request, (after or sent).tokens, compacted)

            said, messages, flaw = reply.text, reply.messages, _flaw(reply, accept)
            if len(said) > MOST_CHARACTERS:
                said = said[:MOST_CHARACTERS]
                messages = state.dialect.assistant(said, [])
                await state.report.warn(f"A {phase} reply was cut at the limit of {MOST_CHARACTERS:,} characters.")
            entry = await self.log(Side(phase=phase, prompt=text, text=said, usage=reply.usage, error=flaw))
            if flaw is None:
                longer = Prefix([*sent.messages, *messages], sent.tokens + tokens(said), sent.opening)
                return SideReply(entry.text.strip(), entry.id, longer)
            if reply.stop == "length":
                output_limit *= 2
        raise SideError(phase, f"the reply {flaw}, twice." if retry else f"the reply {flaw}.")

    async def send(self, phase: Phase, request: Json) -> Reply:
        reply = await self._send(phase, "", request, None)
        text = "\n".join(part.readable for part in reply.parts)[:MOST_CHARACTERS]
        await self.log(Side(phase=phase, text=text, model=request["model"], usage=reply.usage))
        return reply

    async def log(self, entry: Side) -> Side:
        return await self._conversation.log_side(entry, self._state.tip)

    def _followed_by(self, after: Prefix | None, opening: str, text: str) -> Prefix:
        """The messages of a side request: `after`, or else the system messages alone, and then ours."""
        state, dialect = self._state, self._state.dialect
        message = dialect.user(*filter(None, (opening, text)))
        if after:
            messages = dialect.followed_by(after.messages, message, state.prompts.notice("bridge"))
        else:
            after = Prefix(state.builder.instructions, state.overhead)
            messages = [*after.messages, message]
        return Prefix(messages, after.tokens + tokens(opening + text), message if opening else after.opening)

    async def _request(self, sent: Prefix, output_limit: int) -> Json:
        """Puts messages under the conversation's own system prompt, tools and settings, so that its cache holds."""
        state, dialect = self._state, self._state.dialect
        request, lifted = dialect.side({**state.request, dialect.history_key: sent.messages}, output_limit)
        if lifted:
            await state.report.warn(
                f"A handoff needs replies in prose, so it lifts {' and '.join(lifted)}, and may miss the cache."
            )
        bridge, lifetime = state.prompts.notice("bridge"), state.builder.cache_lifetime
        return dialect.finish(request, opening=sent.opening, side=True, bridge=bridge, lifetime=lifetime)

    async def _send(self, phase: Phase, prompt: str, request: Json, size: int | None, compacted: bool = False) -> Reply:
        conversation, state = self._conversation, self._state
        await conversation.storing(conversation.log.check_space)
        conversation.shortening = True
        try:
            header = "note" if phase == "manage" else phase
            dialect = self._client.dialect
            with telemetry.side_request(state.session, phase, dialect, request, compacted) as operation:
                reply = await self._client.side(conversation.outgoing(request), header, state.options.timeout)
                operation.replied(prompt, reply, conversation.secrets.mask)
            return reply
        except ProviderError as failure:
            await self.log(Side(phase=phase, prompt=prompt, error=str(failure)))
            if phase == "note" and (overflow := failure.overflow):
                # The window is what the error names, or else below the size of this request.
                if overflow.window:
                    conversation.engine.windows[state.model] = overflow.window
                elif size and size < self.limits.window and not overflow.in_bytes:
                    conversation.engine.windows[state.model] = size
            raise SideError(phase, str(failure), failure) from failure
        except HandoffError:
            raise
        except Exception as error:  # from a function that the caller wrapped: the parent can still go on
            raise SideError(phase, conversation.secrets.mask(f"{type(error).__name__}: {error}")) from error


def _flaw(reply: Reply, accept: Callable[[str], bool]) -> str | None:
    """Says why a reply can't be used, if it can't."""
    if reply.calls or reply.stop == "pause":
        return "was a tool call"
    if reply.stop == "refusal":
        return "was a refusal"
    if reply.stop != "end":
        return f"was {reply.cut_off}"
    if not reply.text.strip():
        return "was empty"
    return None if accept(reply.text[:MOST_CHARACTERS]) else "was an apology, or only a few words"
