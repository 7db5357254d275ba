"""A small model guesses the next `read` calls while the large one thinks, and they run early."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from handoff.agent.desk import Desk
from handoff.agent.events import Prefetched
from handoff.context.conversation import Conversation
from handoff.context.transcript import written_out
from handoff.dialects.parts import Json
from handoff.providers import tape
from handoff.providers.bridge import task_group
from handoff.providers.clients import Endpoint
from handoff.providers.failure import ProviderError
from handoff.session.entries import Side
from handoff.tools.tool import ToolError

MOST_GUESSES = 5
SHOWN_BYTES = 6_000


class Prefetcher:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._ready: dict[str, tuple[object, str]] = {}
        self._guesses = self._hits = 0
        desk.toolbox.early = self._take

    @asynccontextmanager
    async def guessing(self, conversation: Conversation) -> AsyncIterator[None]:
        """Guesses that haven't come when the block ends are too late, and never hold the agent up."""
        endpoint = self._desk.outfit.prefetch
        if endpoint is None or tape.current().in_order:
            yield
            return
        self._ready.clear()
        async with task_group() as group:
            group.start_soon(self._guess, conversation, endpoint)
            yield
            group.cancel_scope.cancel()

    def report(self, conversation: Conversation) -> None:
        if self._desk.outfit.prefetch:
            conversation.emit(Prefetched(guesses=self._guesses, hits=self._hits))
            self._guesses = self._hits = 0

    async def _guess(self, conversation: Conversation, endpoint: Endpoint) -> None:
        options, dialect, read = conversation.options, endpoint.dialect, self._desk.toolbox.tools["read"]
        recent = conversation.generation.messages[-12:]
        history = written_out(recent, SHOWN_BYTES, options.voices, options.prompts, users=True)[0]
        system, prompt = options.prompts.say("spec", "guesser"), options.prompts.say("spec", "guess", history=history)
        request = dialect.lone_request(endpoint.model, system, [read.spec], 1_024, prompt)
        try:
            reply = await self._desk.wire(endpoint).side(request, "prefetch", options.timeout)
        except ProviderError as failure:
            return conversation.warn(f"A prefetch failed. {failure}")
        conversation.log_side(Side(phase="prefetch", model=endpoint.model, usage=reply.usage))
        for call in (each for each in reply.calls[:MOST_GUESSES] if each.name == "read"):
            self._guesses += 1
            with suppress(ToolError):
                arguments = read.check(call.text)
                stamp = self._stamp(arguments)
                self._ready[repr(arguments)] = stamp, await read.run(arguments)
        return None

    def _take(self, name: str, arguments: Json) -> str | None:
        stamp, text = self._ready.pop(repr(arguments), (None, None)) if name == "read" else (None, None)
        if stamp is None or stamp != self._stamp(arguments):
            return None
        self._hits += 1
        return text

    def _stamp(self, arguments: Json) -> object:
        with suppress(OSError):
            status = self._desk.workspace.resolve(arguments["path"]).stat()
            return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        return None
