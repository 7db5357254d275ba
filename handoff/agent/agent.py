"""`Agent`: the built-in agent as a program sees it."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from handoff.agent.limits import RunLimits
from handoff.agent.runner import Result, Runner
from handoff.agent.runtime import NAME, AgentConfig
from handoff.context import Context
from handoff.errors import InputError
from handoff.events import HandoffEvent
from handoff.providers.endpoints import Endpoint
from handoff.stored import Session
from handoff.tools import server_config
from handoff.tools.marking import is_marked
from handoff.tools.sandbox import Sandbox
from handoff.tools.tool import from_function
from handoff.tools.toolbox import Consent


class Agent:
    """A tool loop that hands off when its context passes the budget.

    Args:
        model: `PROVIDER:MODEL`, such as "anthropic:claude-sonnet-5-5".
        tools: Functions, sync or async, that the model may call. Given these, even none, it has no built-in tools.
            Each runs whenever it is called, whatever `consent` says, unless it is marked with `needs_consent`.
        builtin_tools: Whether it has `read`, `write`, `edit`, `bash` and `plan`, is told how to work on code, and is
            told of `folder` and its AGENTS.md. By default only if `tools` isn't given. It always has `recall`.
        context: The engine: the budget, the templates, where sessions are kept, and the listener.
        instructions: Added to the system prompt.
        folder: Where the file tools, commands and MCP servers work. By default the current folder.
        consent: For `write`, `edit`, `bash`, MCP tools, and those of `tools` that are marked with `needs_consent`.
            True allows every call of them, and False none. A function is asked with each one's name and arguments,
            and may be async. It is never asked about an unmarked tool.
        read_only: Leave out `write`, `edit`, `bash` and the marked tools, and start no MCP server.
        session: The session to go on with, or its whole id or name. If none has that name, the next run begins one.
        base_url: The server, where it isn't the provider's usual one.
        max_steps: The most work requests in one run. Past a limit, `run` raises a `HandoffError` with `status` 3.
        max_cost: The most US dollars for one run, checked before each step.
        max_time: The most seconds for one run.
        mcp_servers: What an `mcpServers` object holds. Their tools need consent.
        api_key: By default it comes from the provider's usual variable.
        sandbox: Run commands under bubblewrap, where they write only `folder`, and see no home folder and no network.
        allow_read: More paths that sandboxed commands may read.
        allow_write: More paths that they may write.
        allow_network: Let them use the network.
        prefetch: A small model, as `PROVIDER:MODEL`, that guesses the next `read` calls so that they run early.
        effort: How hard the model thinks: "none", "minimal", "low", "medium", "high", "xhigh" or "max".
        name: What its peers, the log and the report call it.
        peers: Named agents that its model may hand the session to, and that may hand it back. Each works with its own
            model, tools, consent and sandbox. A name stands for another agent among those that can be reached.
    """

    def __init__(
        self,
        model: str,
        *,
        tools: Iterable[Callable[..., Any]] | None = None,
        builtin_tools: bool | None = None,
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
        sandbox: bool = False,
        allow_read: Iterable[str | os.PathLike[str]] = (),
        allow_write: Iterable[str | os.PathLike[str]] = (),
        allow_network: bool = False,
        prefetch: str | None = None,
        effort: str | None = None,
        name: str | None = None,
        peers: Iterable["Agent | str"] = (),
    ) -> None:
        endpoint, given, context = Endpoint(model, base_url, api_key, effort), context, context or Context()
        if name is not None and not (isinstance(name, str) and re.fullmatch(NAME, name)):
            raise InputError(f"{name!r} can't be an agent's name. Give up to 64 letters, digits, spaces, _ and -.")
        readable, writable = (
            [Path(each)] if isinstance(each, str | os.PathLike) else list(map(Path, each))
            for each in (allow_read, allow_write)
        )
        if not sandbox and (readable or writable or allow_network):
            raise InputError("allow_read, allow_write and allow_network open up a sandbox. Add sandbox=True.")
        if builtin_tools is None:
            builtin_tools = tools is None
        if isinstance(consent, str):
            raise InputError(f"consent can't be {consent!r}. Give True, False or a function.")
        if not isinstance(builtin_tools, bool):
            raise InputError(f"builtin_tools can't be {builtin_tools!r}. Give True or False.")
        if not builtin_tools and (sandbox or prefetch):
            raise InputError(
                f"`{'sandbox' if sandbox else 'prefetch'}` is only for the built-in tools, and this agent has none. "
                "Add builtin_tools=True, or leave it out."
            )
        if not (isinstance(session, Session | None) or (isinstance(session, str) and session.strip())):
            raise InputError(f"{session!r} can't name a session. Give a text that isn't empty, or a Session.")
        own_tools = [from_function(function) for function in tools or () if not (read_only and is_marked(function))]
        servers = server_config.read(mcp_servers or {}, "mcp_servers")
        config = AgentConfig(
            endpoint,
            Path(folder or ".").resolve(),
            instructions,
            own_tools,
            consent,
            read_only,
            Sandbox(readable, writable, allow_network) if sandbox else None,
            RunLimits(max_steps, max_cost, max_time),
            {label: server for label, server in servers.items() if not server.disabled},
            endpoint.sibling(prefetch) if prefetch else None,
            name=name,
            peers=[_peer(each) for each in ([peers] if isinstance(peers, Agent | str) else peers)],
            context=given,
            builtin_tools=builtin_tools,
        )
        if config.peers and name is None:
            config.name = "first agent"  # for its peers to hand back to
        if not config.folder.is_dir():
            raise InputError(f"The working folder {config.folder} doesn't exist. Create it first.")
        log = session.log if isinstance(session, Session) else None
        session_name = session if isinstance(session, str) else None
        self.runner = Runner(context, config, log, session_name)  # for handoff's own use

    async def run(self, task: str | None = None, *, output: Any = None) -> Result:
        """Work on `task` until the model answers. Each call goes on in the same session.

        Without a task, go on with the one that an earlier run left unfinished. With `output`, a pydantic model or
        another type, the answer has to be JSON of that type, and the result's `output` is the validated value.
        """
        return await self.runner.run(task, output)

    async def hand_off(self, to: "Agent", focus: str | None = None) -> HandoffEvent:
        """Pass the session to another agent, which reads the work back. `to.run()` then goes on with it.

        `focus` says what that agent is to do. If this raises, the session is as it was.
        """
        if not isinstance(to, Agent):
            raise InputError(f"There is no agent {to!r} to hand off to. Give an Agent.")
        return await self.runner.hand_off(to.runner, focus)


def _peer(given: object) -> AgentConfig | str:
    if isinstance(given, str):
        return given
    if not (isinstance(given, Agent) and given.runner.config.name):
        raise InputError("A peer must be an Agent that has a name. Give it one with name=.")
    return given.runner.config
