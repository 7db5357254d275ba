"""Runs an agent in its session. `Agent` is this as a program sees it, and the commands use it directly."""

from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from dataclasses import asdict, dataclass, replace
from typing import Any

from handoff.agent import typed
from handoff.agent.loop import Loop
from handoff.agent.runtime import AgentConfig, AgentRuntime
from handoff.context import Context
from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.providers.bill import Bill
from handoff.providers.bridge import AWAITING
from handoff.session.entries import Handoff, as_json
from handoff.session.log import Log
from handoff.strategies.base import Custom
from handoff.tools import servers


@dataclass(frozen=True)
class Result:
    """How a run ended. `cost` is in US dollars, and None where the model's prices aren't known."""

    text: str
    session: str
    handoffs: int
    cost: float | None
    output: Any = None

    def __str__(self) -> str:
        return self.text


class Runner:
    """`log` is None until the first run makes a session."""

    def __init__(self, context: Context, config: AgentConfig, log: Log | None) -> None:
        self.context = context
        self.config = config
        self.log = log
        self._busy = False

    async def run(self, task: str | None = None, output: Any = None) -> Result:
        if task is not None and not (isinstance(task, str) and task.strip()):
            raise InputError("The task is empty. Say what the agent is to do.")
        async with self.working() as loop:
            log = loop.runtime.log
            loop.runtime.engine.recorder.began(lambda: self._recipe(loop, task, output))
            start = len(log.order)
            text, value = (await loop.turn(task), None) if output is None else await typed.turn(loop, task, output)
        added = log.order[start:]
        handoffs = sum(type(entry) is Handoff for entry in added)
        return Result(text, log.id, handoffs, Bill().add_entries(log, added).total, value)

    @asynccontextmanager
    async def working(self) -> AsyncIterator[Loop]:
        """Hold the session, the connection and the jobs."""
        if self._busy:
            raise InputError("This agent is already running. Wait for it, or make another.")
        engine, lease = self.context.engine(), ExitStack()
        self.config.endpoint.credentials(engine.recorder)  # before a session is made for a run that can't start

        def hold() -> Log:
            self.log = self.log or engine.store.create("agent", self.config.folder)
            lease.enter_context(self.log.leased())
            return self.log

        self._busy = True
        try:
            async with self.working_in(await AWAITING.offload(hold)) as loop:
                yield loop
        finally:
            self._busy = False
            await AWAITING.offload(lease.close)

    @asynccontextmanager
    async def working_in(self, log: Log) -> AsyncIterator[Loop]:
        """For whoever holds the session's lease."""
        engine, config = self.context.engine(), self.config
        log.secrets.learn(*config.endpoint.secrets.keys)
        wanted = {} if engine.recorder.replaying or config.read_only else config.mcp_servers
        async with servers.connected(wanted, config.folder, replace(engine.report, session=log.id).warn) as served:
            runtime = AgentRuntime(engine, log, config, served)
            try:
                if log.damage_report:
                    await runtime.report.warn(log.damage_report)
                yield Loop(runtime)
            finally:
                await runtime.close()

    def _recipe(self, loop: Loop, task: str | None, output: Any) -> Json:
        """What a cassette needs to make this run again."""
        engine, log = loop.runtime.engine, loop.runtime.log
        options = engine.options
        return {
            "session": log.id,
            "task": task,
            "typed": output is not None
            or isinstance(engine.strategy, Custom)
            or bool(options.sections),  # only its own program can replay it
            "max_steps": self.config.limits.steps,
            "settings": loop.settings,
            "instructions": self.config.instructions,
            "harness": [each.pattern for each in options.harness],
            "tool_meanings": options.effects.extra,
            "prices": asdict(options.rates) if options.rates else None,
            "templates": options.prompts.overrides,
            "tools": [asdict(spec) for spec in loop.runtime.specs],
            "log": [as_json(entry) for entry in log.order],
        }
