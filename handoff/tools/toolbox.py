"""Runs the calls of one reply: checked, consented to, and in parallel where they can't get in each other's way."""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import anyio
import anyio.to_thread

from handoff.dialects.parts import Json, Part
from handoff.errors import HandoffError, InputError
from handoff.providers.bridge import task_group
from handoff.providers.client import CutShort, Recorder
from handoff.tools.masking import Masking
from handoff.tools.pictures import Picture
from handoff.tools.tool import Tool, ToolError
from handoff.tools.watching import Watch
from handoff.tools.workspace import Workspace

MOST_RESULT_CHARACTERS = 16 << 20

Consent = bool | Callable[[str, Json], bool | Awaitable[bool]]


class Refusal(Exception):
    """The user has said no to a call, in these words."""


class Outcome(NamedTuple):
    """What came of a call. A cassette holds it as a list, so a new field goes last."""

    text: str
    failed: bool
    picture: str = ""  # as a URL
    refusal: str = ""  # the user's words


class Toolbox:
    def __init__(
        self,
        tools: Sequence[Tool],
        workspace: Workspace,
        consent: Consent,
        say: Callable[..., str],
        masking: Masking,
        recorder: Recorder,
    ) -> None:
        self.tools: dict[str, Tool] = {}
        for tool in tools:
            if self.tools.setdefault(tool.spec.name, tool) is not tool:
                raise InputError(f"Two tools are called {tool.spec.name}. Rename one.")
        self._workspace = workspace
        self._consent = consent
        self._say = say
        self._masking = masking
        self._recorder = recorder
        self._asking = anyio.Lock()
        self.early: Callable[[str, Json], str | None] = lambda name, arguments: None  # a result that was prefetched
        self.may_read_outside: Callable[[Path], Awaitable[bool]] | None = None  # only a person is ever asked
        self.pictures: dict[str, str] = {}  # by call id, until the results are logged
        self.refusals: dict[str, str] = {}  # likewise

    async def run(self, calls: Sequence[Part], on_result: Callable[[int, Part], Awaitable[None]], watch: Watch) -> None:
        """`on_result` gets each result with the index of its call, as it comes."""
        done = [anyio.Event() for _ in calls]
        claims = [self._claim(call) for call in calls]
        cut_short: list[CutShort] = []

        async def in_turn(index: int) -> None:
            for earlier in range(index):
                if _conflict(claims[earlier], claims[index]):
                    await done[earlier].wait()
            call = calls[index]
            outcome = partial(self._outcome, call, watch)
            tool = self.tools.get(call.name)
            # A cassette answers a tool's own requests, and holds the result of any other.
            if tool and (tool.sends_requests or (tool.runs_in_replay and self._recorder.replaying)):
                result = await outcome()
            else:
                result = Outcome(*await self._recorder.outcome(f"call {call.call_id}", outcome))
            if result.picture:
                self.pictures[call.call_id] = result.picture
            if result.refusal:
                self.refusals[call.call_id] = result.refusal
            await on_result(index, Part("result", result.text, call.call_id, call.name, result.failed))

        async def as_far_as_recorded(index: int) -> None:
            try:
                await in_turn(index)
            except CutShort as stop:  # the other calls may have ended before the recording was stopped
                cut_short.append(stop)
            done[index].set()

        async with task_group() as group:
            for index in range(len(calls)):
                group.start_soon(as_far_as_recorded, index)
        if cut_short:
            raise cut_short[0]

    async def _outcome(self, call: Part, watch: Watch) -> Outcome:
        refusal = ""
        try:
            tool = self.tools.get(call.name)
            if tool is None:
                raise ToolError("unknown_tool", name=call.name, known=list(self.tools))
            arguments = tool.check(call.text)
            # Nobody is asked about what can't be done.
            self._written_by(tool, arguments)
            self._masking.refuse_copy(call)
            if tool.needs_consent(arguments):  # as every call does that is known to be able to write
                await self._ask(call.name, arguments)
                async with watch.writing(self._written_by(tool, arguments)):
                    text, failed = await self._call(tool, arguments), False
            else:
                text, failed = await self._read_outside(tool, arguments) or await self._call(tool, arguments), False
        except ToolError as error:
            text, failed = self._say(error.macro, **error.values), True
        except Refusal as said:
            refusal = str(said)
            text, failed = self._say("refused_because", reason=refusal), True
        if isinstance(text, Picture):
            return Outcome(self._masking.masked(str(text)), False, text.url)
        if len(text) > MOST_RESULT_CHARACTERS:
            half = MOST_RESULT_CHARACTERS // 4
            text = f"{text[:half]}\n{self._say('dropped', count=len(text) - 2 * half)}\n{text[-half:]}"
        return Outcome(self._masking.masked(text) if text.strip() else self._say("empty"), failed, refusal=refusal)

    def _written_by(self, tool: Tool, arguments: Json) -> str | None:
        """The one file of a call to `write` or `edit`. Raises `ToolError` if it may not be written."""
        if tool.effect != "write":
            return None
        target = self._workspace.resolve_for_writing(arguments["path"])
        return target.relative_to(self._workspace.folder).as_posix()

    async def _read_outside(self, tool: Tool, arguments: Json) -> str | None:
        """None if that isn't what the call does, or if nobody can allow it."""
        ask = self.may_read_outside
        if not (ask and tool.effect == "read" and (target := self._workspace.outside(arguments["path"]))):
            return None
        async with self._asking:
            if not await ask(target):
                raise ToolError("refused")
        read = partial(self._workspace.read_outside, target, arguments["offset"], arguments["limit"])
        return await anyio.to_thread.run_sync(read) or self._say("empty")

    async def _call(self, tool: Tool, arguments: Json) -> str:
        try:
            early = self.early(tool.spec.name, arguments)
            return await tool.run(arguments) if early is None else early
        except (ToolError, HandoffError):
            raise
        except Exception as error:
            raise ToolError("raised", kind=type(error).__name__, message=str(error)) from None

    async def _ask(self, name: str, arguments: Json) -> None:
        if not callable(self._consent):
            if not self._consent:
                raise ToolError("nobody_to_ask")
            return
        async with self._asking:
            given = self._consent(name, arguments)
            allowed: object = await given if inspect.isawaitable(given) else given
            if isinstance(allowed, str):  # even "no" would count as true
                raise InputError(f"The consent function returned a text, so {name} didn't run. Return True or False.")
            if not allowed:
                raise ToolError("refused")

    def _claim(self, call: Part) -> tuple[str, Path | None]:
        tool, arguments = self.tools.get(call.name), call.arguments
        effect = tool.effect if tool else "unknown"
        if effect not in ("read", "write"):
            return effect, None
        try:
            return effect, self._workspace.resolve(arguments["path"])
        except (ToolError, KeyError, TypeError):
            return "unknown", None


def _conflict(first: tuple[str, Path | None], second: tuple[str, Path | None]) -> bool:
    """A command may touch any file, so file tools keep their order around it. Two commands run side by side."""
    effects = {first[0], second[0]}
    if "unknown" in effects:
        return False
    if "command" in effects:
        return len(effects) == 2
    return "write" in effects and first[1] == second[1]
