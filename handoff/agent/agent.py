"""`Agent`: the built-in agent as a program sees it."""

import os
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from handoff.agent import typed
from handoff.agent.desk import Desk, Outfit
from handoff.agent.limits import RunLimits
from handoff.agent.loop import Loop
from handoff.context.engine import Context
from handoff.context.stored import Session
from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.providers import tape
from handoff.providers.clients import Endpoint
from handoff.session.entries import Handoff, Message, Side, as_json
from handoff.session.log import Log
from handoff.tools import servers
from handoff.tools.tool import from_function
from handoff.tools.toolbox import Consent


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


class Agent:
    """A tool loop that hands off when its context passes the budget.

    Args:
        model: `PROVIDER:MODEL`, such as "anthropic:claude-sonnet-5-5".
        tools: Functions, sync or async, that the model may call besides the built-in tools.
        context: The engine: the budget, the templates, where sessions are kept, and the listener.
        instructions: Added to the system prompt.
        folder: Where the file tools and commands work. By default the current folder.
        consent: True allows every write and command, and False none. A function is asked with each one's name and
            arguments, and may be async.
        read_only: Leave out `write`, `edit` and `bash`.
        session: A stored session, or its id, to go on with.
        base_url: The server, where it isn't the provider's usual one.
        max_steps: The most work requests in one run. Past a limit, `run` raises a `HandoffError` with `status` 3.
        max_cost: The most US dollars for one run, checked before each step.
        max_time: The most seconds for one run.
        mcp_servers: What an `mcpServers` object holds. Their tools need consent.
        api_key: By default it comes from the provider's usual variable.
    """

    def __init__(
        self,
        model: str,
        *,
        tools: Iterable[Callable[..., Any]] = (),
        context: Context | None = None,
        instructions: str = "",
        folder: str | os.PathLike[str] | None = None,
        consent: Consent = False,
        read_only: bool = False,
        session: Session | str | None = None,
        base_url: str | None = None,
        api_key: str | None = None,
        max_steps: int | None = None,
        max_cost: float | None = None,
        max_time: float | None = None,
        mcp_servers: Mapping[str, Any] | None = None,
    ) -> None:
        self._endpoint = Endpoint(model, base_url, api_key)
        self._outfit = Outfit(instructions, [from_function(function) for function in tools], consent, read_only)
        self._outfit.limits = RunLimits(max_steps, max_cost, max_time)
        self._outfit.mcp_servers = servers.read(mcp_servers or {}, "mcp_servers")
        self._context = context or Context()
        self._folder = Path(folder or ".").resolve()
        if not self._folder.is_dir():
            raise InputError(f"The working folder {self._folder} doesn't exist. Create it first.")
        self._log: Log | None = None
        self._busy = False
        if session is not None:
            self._log = session._log if isinstance(session, Session) else self._context._store.open(session)

    async def run(self, task: str | None = None, *, output: Any = None) -> Result:
        """Work on `task` until the model answers. Each call goes on in the same session.

        Without a task, go on with the one that an earlier run left unfinished. With `output`, a pydantic model or
        another type, the answer has to be JSON of that type, and the result's `output` is the validated value.
        """
        if task is not None and not (isinstance(task, str) and task.strip()):
            raise InputError("The task is empty. Say what the agent is to do.")
        async with self._working() as loop:
            log = loop.conversation.log
            tape.current().began(lambda: self._recipe(loop, task, output))
            start = len(log.order)
            value = None
            if output is None:
                text = await loop.turn(task)
            else:
                text, value = await typed.turn(loop, task, output)
        added = log.order[start:]
        billed = [entry.usage for entry in added if isinstance(entry, Message | Side) and entry.usage]
        costs = [self._context._options.cost(self._endpoint.model, usage) for usage in billed]
        cost = None if None in costs else sum(filter(None, costs), 0.0)
        return Result(text, log.id, sum(type(entry) is Handoff for entry in added), cost, value)

    @asynccontextmanager
    async def _working(self) -> AsyncIterator[Loop]:
        """Hold the session, the connection and the jobs."""
        if self._busy:
            raise InputError("This agent is already running. Wait for it, or make another.")
        self._endpoint.credentials()  # before a session is made for a run that can't start
        self._log = self._log or self._context._store.create("agent", self._folder)
        self._busy = True
        try:
            with self._log.leased():
                async with self._at_desk(self._log) as loop:
                    yield loop
        finally:
            self._busy = False

    @asynccontextmanager
    async def _at_desk(self, log: Log) -> AsyncIterator[Loop]:
        """For whoever holds the session's lease."""
        options = self._context._options
        log.secrets.learn(*self._endpoint.secrets.keys)
        wanted = {} if tape.current().replaying or self._outfit.read_only else self._outfit.mcp_servers
        async with servers.connected(wanted, self._folder, lambda text: options.warn(log.id, text)) as served:
            desk = Desk(options, log, self._folder, self._outfit, served)
            try:
                yield Loop(desk, self._endpoint)
            finally:
                await desk.close()

    def _recipe(self, loop: Loop, task: str | None, output: Any) -> Json:
        """What a cassette needs to make this run again."""
        options, log = self._context._options, loop.conversation.log
        return {
            "session": log.id,
            "task": task,
            "typed": output is not None,
            "max_steps": self._outfit.limits.steps,
            "settings": loop.settings,
            "instructions": self._outfit.instructions,
            "harness": options.voices.extra,
            "tool_meanings": options.meanings.extra,
            "prices": asdict(options.rates) if options.rates else None,
            "templates": self._context._overrides,
            "tools": [asdict(spec) for spec in loop.desk.specs],
            "log": [as_json(entry) for entry in log.order],
        }
