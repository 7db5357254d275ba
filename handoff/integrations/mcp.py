"""Our tools over MCP: for one session or one folder's, or inside an agent, for the session that calls."""

import functools
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from itertools import islice
from pathlib import Path
from typing import Any

from mcp.types import ToolAnnotations

from handoff.callers.recalling import asks, conversations_in, waiting_calls
from handoff.dialects.parts import Json
from handoff.engine import consult
from handoff.engine.conversation import Engine
from handoff.errors import HandoffError, InputError
from handoff.providers.bridge import AWAITING
from handoff.providers.endpoints import Endpoint
from handoff.recall.search import Recall
from handoff.session import recipients
from handoff.session.entries import Config
from handoff.session.log import Log
from handoff.session.rewind import parent_of_handoff
from handoff.session.store import Store, is_agents_by_name
from handoff.templates import Prompts
from handoff.transcripts import places
from handoff.transcripts.importer import import_file

try:
    from mcp.server import MCPServer
    from mcp.server.mcpserver import Context
    from mcp.server.mcpserver.exceptions import ToolError
except ImportError:  # mcp 1
    from mcp.server.fastmcp import Context  # type: ignore[attr-defined,no-redef]
    from mcp.server.fastmcp import FastMCP as MCPServer  # type: ignore[attr-defined,no-redef]
    from mcp.server.fastmcp.exceptions import ToolError  # type: ignore[import-not-found,no-redef]

_RECENT = 10
_TOOLS = ("recall", "brief", "ask")


class ReadableSessions:
    """The sessions that a server may read."""

    def __init__(self, store: Store, folder: Path, session: str | None) -> None:
        self._store = store
        self._folder = folder
        self.warnings: dict[str, list[str]] = {}  # by session, of what its import left out
        self._only = store.find(session) if session is not None else None

    def place(self, named: str, tool: str, **arguments: object) -> tuple[Log, int]:
        """Behind the proxy, the call that is being served is the last thing in its own conversation."""
        logs = self._logs(named)
        tips = [(log, tip) for log in logs for tip in conversations_in(log)]
        waiting = [(tip, call) for tip in tips for call in waiting_calls(*tip)]
        calling = [tip for tip, call in waiting if asks(call, tool, **arguments)]
        calling = calling or [tip for tip, call in waiting if any(asks(call, name) for name in _TOOLS)]
        if len({log.id for log, _ in calling}) > 1:
            raise InputError("Several sessions of this folder are making such a call. Name one with `session`.")
        return (calling or tips)[0]

    def _logs(self, named: str) -> list[Log]:
        headers = ((name, self._store.header(name)) for name in self._store.ids())
        ours = (
            name
            for name, header in headers
            if header and header.folder == str(self._folder) and not is_agents_by_name(header)
        )
        allowed = [self._only] if self._only else ours
        if named:
            if named not in allowed:
                raise InputError(f"The session {named!r} isn't one that this server may read. Leave `session` out.")
            return [self._store.open(named)]
        logs = [self._store.open(name) for name in islice(allowed, _RECENT)]
        if not logs:  # an agent that takes over from another tool
            found = places.newest(self._folder)
            with places.opened(found.path, self._folder, found.seen.session) as file:
                facts = import_file(file, str(found.path), self._store)
            self.warnings[facts.id] = facts.warnings
            return [self._store.open(facts.id)]
        return logs


def server(readable: ReadableSessions, engine: Engine, endpoint_for: Callable[[Config | None], Endpoint]) -> MCPServer:
    """`endpoint_for` gives the model that stands for a parent."""
    options = engine.options

    def with_warnings(log: Log, text: str) -> str:
        """Puts them into the result, since that is all that the user sees of a server."""
        return "\n\n".join([*readable.warnings.get(log.id, ()), text])

    async def recall(query: str = "", entry: int = 0, page: int = 1, session: str = "") -> str:
        def search() -> str:
            log, tip = readable.place(session, "recall", query=query, entry=entry)
            searching = Recall(log, options.prompts, options.speakers(log), _reader(log, tip))
            return with_warnings(log, searching.tell(tip, query, entry or None, page))

        return await AWAITING.offload(search)

    async def brief(session: str = "") -> str:
        log, tip = await AWAITING.offload(lambda: readable.place(session, "brief"))
        return with_warnings(log, await consult.brief(engine, log, "recall", tip=tip))

    async def ask(question: str, generation: int = 0, session: str = "") -> str:
        log, tip = await AWAITING.offload(lambda: readable.place(session, "ask", question=question))
        number = generation or len(log.handoffs(tip))
        # The agent of an imported session has retired too, with or without a handoff.
        retired_at = tip if not number and log.imported else parent_of_handoff(log, number, tip)
        endpoint = endpoint_for(log.config(retired_at))
        async with AsyncExitStack() as closing:
            client = endpoint.client(closing)
            log.secrets.learn(*endpoint.secrets.keys)
            parent = consult.as_it_was(engine, log, retired_at, client, endpoint.model)
            return with_warnings(log, await consult.ask(parent, question, tip, _reader(log, tip)))

    return _serving(options.prompts, recall, brief, ask)


def server_inside(prompts: Prompts, answer: Callable[[str, Json, Json], str]) -> MCPServer:
    """The server of a plugin. `answer` gets the tool's name, its arguments, and the `_meta` that names the caller."""

    async def answered(context: Context, tool: str, arguments: Json) -> str:
        about_call = dict(context.request_context.meta or {})
        return await AWAITING.offload(lambda: answer(tool, arguments, about_call))

    async def recall(context: Context, query: str = "", entry: int = 0, page: int = 1) -> str:
        return await answered(context, "recall", {"query": query, "entry": entry, "page": page})

    async def ask_parent(context: Context, question: str) -> str:
        return await answered(context, "ask_parent", {"question": question})

    return _serving(prompts, recall, ask_parent)


def _serving(prompts: Prompts, *tools: Callable[..., Awaitable[str]]) -> MCPServer:
    made = MCPServer("handoff", log_level="WARNING")
    for function in tools:
        description = prompts.say("tools", function.__name__)
        made.add_tool(
            _telling(function),
            description=description,
            annotations=ToolAnnotations.model_validate({"readOnlyHint": True}),
            structured_output=False,
        )
    return made


def _reader(log: Log, tip: int) -> str:
    """Only a call that the session itself is waiting on is known to come from its own provider."""
    own = any(asks(call, name) for call in waiting_calls(log, tip) for name in _TOOLS)
    return recipients.searcher_at(log, tip) if own else recipients.UNKNOWN


def _telling(function: Callable[..., Awaitable[str]]) -> Callable[..., Awaitable[str]]:
    """The server hides the message of any other exception from the model."""

    @functools.wraps(function)
    async def call(**arguments: Any) -> str:
        try:
            return await function(**arguments)
        except HandoffError as error:
            raise ToolError(str(error)) from None

    return call
