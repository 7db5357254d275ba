"""A small model guesses the next `read` calls while the large one thinks, and they run early."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from handoff.agent.runtime import AgentRuntime
from handoff.budget.clip import written_out
from handoff.dialects.parts import Json
from handoff.engine.conversation import Conversation
from handoff.engine.side import SideRequests
from handoff.events import PrefetchEvent
from handoff.providers.bridge import task_group
from handoff.providers.endpoints import Endpoint
from handoff.tools.tool import ToolError
from handoff.transfer.model import SideError

MOST_GUESSES = 5
SHOWN_BYTES = 6_000


class Prefetcher:
    def __init__(self, runtime: AgentRuntime) -> None:
        self._runtime = runtime
        self._ready: dict[str, tuple[object, str]] = {}
        self._guesses = self._hits = 0
        runtime.toolbox.early = self._take

    @asynccontextmanager
    async def guessing(self, conversation: Conversation) -> AsyncIterator[None]:
        """Guesses that haven't come when the block ends are too late, and never hold the agent up."""
        endpoint = self._runtime.config.prefetch
        if endpoint is None or self._runtime.engine.recorder.in_order:
            yield
            return
        self._ready.clear()
        async with task_group() as group:
            group.start_soon(self._guess, conversation, endpoint)
            yield
            group.cancel_scope.cancel()

    async def report(self) -> None:
        if self._runtime.config.prefetch:
            await self._runtime.report.emit(PrefetchEvent(guesses=self._guesses, hits=self._hits))
            self._guesses = self._hits = 0

    async def _guess(self, conversation: Conversation, endpoint: Endpoint) -> None:
        options, dialect, read = self._runtime.options, endpoint.dialect, self._runtime.toolbox.tools["read"]
        shown = await conversation.state.report.waiting.offload(
            lambda: conversation.state.redacted_for(endpoint.recipient)
        )
        recent = shown.messages(conversation.state.messages[-12:])
        history = written_out(recent, SHOWN_BYTES, options.prompts, conversation.state.speakers, users=True)[0]
        system, prompt = options.prompts.say("spec", "guesser"), options.prompts.say("spec", "guess", history=history)
        request = dialect.lone_request(endpoint.model, system, [read.spec], 1_024, prompt)
        try:
            reply = await SideRequests(conversation, self._runtime.client(endpoint)).send("prefetch", request)
        except SideError as error:
            return await conversation.report.warn(f"A prefetch failed. {error.failure or error}")
        if reply.stop != "end":
            return None
        for call in (guess for guess in reply.calls[:MOST_GUESSES] if guess.name == "read"):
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
        files = self._runtime.workspace.files
        with suppress(OSError):
            status = files.status(files.resolve(arguments["path"]))
            return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        return None
