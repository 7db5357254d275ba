"""Runs an agent in its session. `Agent` is this as a program sees it, and the commands use it directly."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from typing import Any

from handoff.agent import typed
from handoff.agent.journal import Journal
from handoff.agent.loop import Loop
from handoff.agent.recipe import begin_run
from handoff.agent.runtime import AgentConfig, AgentRuntime
from handoff.agent.team import Team, with_peers
from handoff.context import Context
from handoff.engine.conversation import Engine
from handoff.errors import InputError
from handoff.events import HandoffEvent
from handoff.providers.bill import Bill
from handoff.providers.bridge import AWAITING
from handoff.session.entries import Handoff
from handoff.session.log import Log
from handoff.tools import servers
from handoff.tools.builtin import MOST_FOCUS
from handoff.tools.server_config import check_variables
from handoff.tools.servers import Served


@dataclass(frozen=True)
class Result:
    """How a run ended. `cost` is in US dollars, and None where the model's prices aren't known."""

    text: str
    session: str
    handoffs: int
    cost: float | None
    output: Any = None
    agent: str | None = None  # the name of the one that answered

    def __str__(self) -> str:
        return self.text


def result_of(loop: Loop, start: int, text: str, output: Any = None) -> Result:
    """The result of a run that began when the log had `start` entries."""
    log = loop.runtime.log
    added = log.order[start:]
    handoffs = sum(type(entry) is Handoff for entry in added)
    return Result(text, log.id, handoffs, Bill().add_entries(log, added).total, output, loop.runtime.config.name)


class Runner:
    """`log` is None until the first run makes a session, or opens the one that is called `session_name`."""

    def __init__(self, context: Context, config: AgentConfig, log: Log | None, session_name: str | None = None) -> None:
        self.context = context
        self.config = config
        self.log = log
        self.session_name = session_name
        self.stages: list[AgentConfig] = []  # other agents that the program will hand off to in a run
        self.met: list[AgentConfig] = []  # and those that it has handed off to, or from
        self.busy = False

    async def run(self, task: str | None = None, output: Any = None, pictures: Sequence[str] = ()) -> Result:
        if task is not None and not (isinstance(task, str) and task.strip()):
            raise InputError("The task is empty. Say what the agent is to do.")
        async with self.working() as loop:
            begin_run(loop, task, typed=output is not None)
            start = len(loop.runtime.log.order)
            if output is None:
                text, value = await loop.turn(task, pictures=pictures), None
            else:
                text, value = await typed.turn(loop, task, output)
        return result_of(loop, start, text, value)

    async def hand_off(self, to: "Runner", focus: str | None) -> HandoffEvent:
        if focus is not None and not (isinstance(focus, str) and len(focus) <= MOST_FOCUS):
            raise InputError(f"The focus must be a text of up to {MOST_FOCUS:,} characters. Shorten it.")
        if not (await AWAITING.offload(self._session)).order:
            raise InputError("There is nothing to hand off yet. Do some work first.")
        if to.busy:
            raise InputError(f"{to.config.label} is running. Wait for it, or make another.")
        async with self.working(to.config) as loop:
            child = next(each for each in loop.team.runtimes if each.config is to.config)
            begin_run(loop, focus)
            event = await loop.transfer(child, (focus or "").strip(), of_user=True)
        to.log, to.session_name = self.log, self.session_name
        self.met = to.met = list(dict.fromkeys([*self.met, *(each.config for each in loop.team.runtimes)]))
        return event

    def team(self, child: AgentConfig | None = None) -> list[AgentConfig]:
        """All that may work in the next run, this one first."""
        return list(dict.fromkeys([*with_peers(self.config), *self.stages, *(with_peers(child) if child else ())]))

    def _session(self) -> Log:
        """The log that the next run works in. A new one is stored by its first entry."""
        store = self.context.engine().store
        # Without the built-in tools it doesn't work in the folder, so `handoff -c` there isn't to find it.
        folder = self.config.folder if self.config.builtin_tools else None
        if self.session_name is None:
            return self.log or store.create("agent", folder)
        if self.log and not self.log.deleted:
            return self.log
        return store.open_or_begin(self.session_name, folder)

    @asynccontextmanager
    async def working(self, child: AgentConfig | None = None) -> AsyncIterator[Loop]:
        """Hold the session, the connection and the jobs."""
        if self.busy:
            raise InputError("This agent is already running. Wait for it, or make another.")
        engine, lease = self.context.engine(), ExitStack()
        for each in self.team(child):
            each.endpoint.credentials(engine.recorder)  # before a session is made for a run that can't start
            if not (engine.recorder.replaying or each.read_only):
                check_variables(each.mcp_servers)

        def hold() -> Log:
            self.log = log = self._session()
            lease.enter_context(log.leased())
            return log

        self.busy = True
        try:
            async with self.working_in(await AWAITING.offload(hold), child) as loop:
                yield loop
        finally:
            self.busy = False
            await AWAITING.offload(lease.close)

    @asynccontextmanager
    async def working_in(self, log: Log, child: AgentConfig | None = None) -> AsyncIterator[Loop]:
        """For whoever holds the session's lease. Every agent is set up now, so that none fails in mid-run."""
        team, runtimes = self.team(child), []
        served: dict[int, Served] = {}  # stages share their servers
        journal = Journal(self.context.engine().recorder, log)
        async with AsyncExitStack() as closing:
            for config in team:
                engine = ((config.context if config is not self.config else None) or self.context).engine()
                log.secrets.learn(*config.endpoint.secrets.keys)
                wanted = {} if config.read_only else config.mcp_servers
                if wanted and id(wanted) not in served:
                    served[id(wanted)] = await _served(engine, log, config, closing)
                runtimes.append(runtime := AgentRuntime(engine, log, config, served.get(id(wanted)), journal))
                closing.push_async_callback(runtime.close)
                runtime.others = [*team, *self.met] if team[1:] or self.met else ()
            if log.damage_report:
                await runtimes[0].report.warn(log.damage_report)
            yield Loop(Team(runtimes))


async def _served(engine: Engine, log: Log, config: AgentConfig, closing: AsyncExitStack) -> Served:
    """Starts an agent's MCP servers, or takes what they offered from the cassette."""
    if engine.recorder.replaying:
        return Served.replayed(engine.recorder.value("servers", Served().described))
    warn = replace(engine.report, session=log.id).warn
    served = await closing.enter_async_context(servers.connected(config.mcp_servers, config.folder, log.secrets, warn))
    engine.recorder.value("servers", served.described)
    return served
