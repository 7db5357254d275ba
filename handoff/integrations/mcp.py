"""`recall`, `brief` and `ask` over MCP, confined to one session or to one folder's."""

import functools
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from itertools import islice
from pathlib import Path
from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from handoff.context import briefing, consult, stored
from handoff.context.conversation import Conversation
from handoff.context.options import Options
from handoff.context.recall import Recall
from handoff.errors import HandoffError, InputError
from handoff.providers.clients import Endpoint
from handoff.session.entries import Config
from handoff.session.log import Log
from handoff.session.store import Store
from handoff.session.view import open_calls
from handoff.transcripts import places
from handoff.transcripts.importer import import_file

_RECENT = 10
_TOOLS = ("recall", "brief", "ask")


class Reach:
    """The sessions that a server may read."""

    def __init__(self, store: Store, folder: Path, session: str | None) -> None:
        self._store = store
        self._folder = folder
        self._only = store.find(session) if session is not None else None

    def log(self, named: str) -> Log:
        headers = ((name, self._store.header(name)) for name in self._store.ids())
        ours = (name for name, header in headers if header and header.folder == str(self._folder))
        allowed = [self._only] if self._only else ours
        if named:
            if named not in allowed:
                raise InputError(f"The session {named!r} isn't one that this server may read. Leave `session` out.")
            return self._store.open(named)
        logs = [self._store.open(name) for name in islice(allowed, _RECENT)]
        if not logs:  # an agent that takes over from another tool
            with (path := places.newest(self._folder)).open("rb") as file:
                return self._store.open(import_file(file, str(path), self._store).id)
        # Behind the proxy, the call that is being served is the last thing in its own session.
        return next((log for log in logs if _is_calling(log)), logs[0])


def _is_calling(log: Log) -> bool:
    return any(call.name.rpartition("_")[2] in _TOOLS for call in open_calls(log.generation(log.head).messages))


def server(reach: Reach, options: Options, endpoint_for: Callable[[Config | None], Endpoint]) -> MCPServer:
    """`endpoint_for` gives the model that stands for a parent."""

    async def recall(query: str = "", entry: int = 0, page: int = 1, session: str = "") -> str:
        log = reach.log(session)
        return Recall(log).tell(log.head, query, entry or None, page, options, None)

    async def brief(session: str = "") -> str:
        log = reach.log(session)
        return await briefing.brief(log, options, "recall", tip=log.head)

    async def ask(question: str, generation: int = 0, session: str = "") -> str:
        log = reach.log(session)
        number = generation or len(log.handoffs(log.head))
        # The agent of an imported session has retired too, with or without a handoff.
        tip = log.head if not number and log.imported else stored.before(log, number)
        config = log.config(tip)
        endpoint = endpoint_for(config)
        async with AsyncExitStack() as closing:
            request = endpoint.dialect.request(endpoint.model, options.prompts.say("notices", "briefing"), [], None)
            if config and config.dialect == endpoint.dialect.name and not config.imported:
                request = {key: value for key, value in request.items() if key != "system"}
                request |= {endpoint.dialect.history_key: [], **config.request, "model": endpoint.model}
            wire = endpoint.wire(closing)
            log.secrets.learn(*endpoint.secrets.keys)
            return await consult.ask(Conversation(options, log, wire, request, tip), question)

    made = MCPServer("handoff", log_level="WARNING")
    for function in (recall, brief, ask):
        description = options.prompts.say("tools", function.__name__)
        made.add_tool(
            _telling(function),
            description=description,
            annotations=ToolAnnotations(read_only_hint=True),
            structured_output=False,
        )
    return made


def _telling(function: Callable[..., Awaitable[str]]) -> Callable[..., Awaitable[str]]:
    """The server hides the message of any other exception from the model."""

    @functools.wraps(function)
    async def call(**arguments: Any) -> str:
        try:
            return await function(**arguments)
        except HandoffError as error:
            raise ToolError(str(error)) from None

    return call
