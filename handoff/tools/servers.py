"""The tools of MCP servers, through the official SDK."""

import json
import logging
import os
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from contextvars import ContextVar
from dataclasses import asdict, dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any

import anyio
from pydantic import BaseModel

from handoff.dialects.parts import Json, Part, ToolSpec
from handoff.errors import HandoffError, first_of
from handoff.providers.bridge import task_group
from handoff.session.plain import storable
from handoff.session.secrets import Secrets
from handoff.tools import schemas
from handoff.tools.server_config import Server, check_variables
from handoff.tools.tool import Tool, ToolError

START_SECONDS = 30
MOST_INSTRUCTIONS = 8_000  # characters, of one server
_SILENT_SECONDS = 7 * 24 * 3_600  # the SDK would drop an event stream after five quiet minutes
_UNHEARD = logging.NullHandler()  # or the SDK's tracebacks, with addresses in them, would be printed
# Set in a task that does nothing else, so that a recording can leave its requests alone.
TALKING_TO_SERVER = ContextVar("talking_to_server", default=False)


@dataclass(frozen=True)
class Served:
    """What the servers give an agent, sorted, whatever order they start or list them in, so that the cache holds."""

    tools: Sequence[Tool] = ()
    instructions: Mapping[str, str] = field(default_factory=dict)  # by server

    def described(self) -> Json:
        """For a cassette."""
        return {"tools": [asdict(tool.spec) for tool in self.tools], "instructions": dict(self.instructions)}

    @staticmethod
    def replayed(described: Json) -> "Served":
        """Its tools are only declared. The cassette has their results."""

        async def run(arguments: Json) -> str:
            raise HandoffError("A replay starts no MCP server.")

        tools = [Tool(ToolSpec(**spec), lambda text: {}, run, "command") for spec in described["tools"]]
        return Served(tools, described["instructions"])


@asynccontextmanager
async def connected(
    servers: Mapping[str, Server], folder: Path, secrets: Secrets, warn: Callable[[str], Awaitable[None]]
) -> AsyncIterator[Served]:
    """Starts the servers, and holds them. `secrets` is told of the credentials that their variables hold."""
    check_variables(servers)
    logging.getLogger("mcp").addHandler(_UNHEARD)
    for server in servers.values():
        secrets.learn(*server.secrets(), even_words=True)
    tools: dict[str, Tool] = {}
    instructions: dict[str, str] = {}
    ended = anyio.Event()

    async def hold(name: str, server: Server, started: anyio.Event) -> None:
        # Each has a task of its own, so that its death takes nothing else down.
        TALKING_TO_SERVER.set(True)
        try:
            server.check(folder)
            with anyio.fail_after(min(START_SECONDS, 10 * server.timeout)) as starting:
                async with AsyncExitStack() as closing:
                    client, said = await _client(server.expanded(), folder, closing)
                    tools.update({tool.spec.name: tool for tool in await _tools(name, server, client, secrets)})
                    if said and said.strip():
                        instructions[name] = secrets.mask(said).strip()[:MOST_INSTRUCTIONS]
                    starting.deadline = float("inf")
                    started.set()
                    await ended.wait()
        except Exception as error:
            if not ended.is_set():
                fate = "ended" if started.is_set() else "did not start"
                await warn(f"The MCP server {name!r} {fate}: {_cause(error, secrets)}. The run goes on.")
        finally:
            started.set()

    async with task_group() as group:
        starts = {name: anyio.Event() for name in servers}
        for name, server in servers.items():
            group.start_soon(hold, name, server, starts[name])
        try:
            for started in starts.values():
                await started.wait()
            yield Served([tools[name] for name in sorted(tools)], dict(sorted(instructions.items())))
        finally:
            ended.set()
            group.cancel_scope.deadline = anyio.current_time() + 5


async def _client(server: Server, folder: Path, closing: AsyncExitStack) -> tuple[Any, str | None]:
    """The connection, and the server's instructions."""
    import mcp
    from mcp.client.sse import sse_client
    from mcp.client.streamable_http import streamable_http_client

    current = hasattr(mcp, "Client")  # mcp 1 has only sessions, and is built on httpx
    if server.url and server.type.lower() == "sse":
        transport = sse_client(server.url, server.headers, START_SECONDS, _SILENT_SECONDS)
    elif server.url:
        http = import_module("httpx2" if current else "httpx").AsyncClient(headers=server.headers, timeout=None)
        transport = streamable_http_client(server.url, http_client=await closing.enter_async_context(http))
    else:
        cwd = folder / Path(server.cwd).expanduser()
        # The SDK passes on only a few harmless variables, so the server never sees our keys.
        parameters = mcp.StdioServerParameters(command=server.command, args=server.args, env=server.env, cwd=cwd)
        quiet = closing.enter_context(Path(os.devnull).open("w"))  # noqa: SIM115
        transport = mcp.stdio_client(parameters, errlog=quiet)
    if current:
        client = await closing.enter_async_context(mcp.Client(transport))
        return client, client.instructions
    reading, writing, *_ = await closing.enter_async_context(transport)
    session = await closing.enter_async_context(mcp.ClientSession(reading, writing))
    return session, (await session.initialize()).instructions


async def _tools(server_name: str, server: Server, client: Any, secrets: Secrets) -> list[Tool]:
    page = _as_sent(await client.list_tools())
    listed = page["tools"]
    while page["nextCursor"]:
        page = _as_sent(await client.list_tools(cursor=page["nextCursor"]))
        listed += page["tools"]
    return [_tool(server_name, server, client, storable(declared, secrets.keys), secrets) for declared in listed]


def _as_sent(result: BaseModel) -> Json:
    """With the protocol's names for the fields. The SDK's own differ between its major versions."""
    return result.model_dump(by_alias=True)


def _tool(server_name: str, server: Server, client: Any, declared: Json, secrets: Secrets) -> Tool:
    schema = declared["inputSchema"]

    def check(text: str) -> Json:
        arguments = Part("call", text).arguments
        wrong = schemas.problems(schema, arguments) if isinstance(arguments, dict) else ["not an object"]
        if wrong:
            raise ToolError("wrong_arguments", problems=wrong)
        return dict(arguments)

    async def run(arguments: Json) -> str:
        TALKING_TO_SERVER.set(True)  # each call has a task of its own
        try:
            with anyio.fail_after(server.timeout):
                result = _as_sent(await client.call_tool(declared["name"], arguments))
        except Exception as error:
            raise ToolError("raised", kind=server_name, message=_cause(error, secrets)) from None
        text = "\n".join(map(_text, result["content"]))
        if result["isError"]:
            raise ToolError("raised", kind=server_name, message=text)
        return text or json.dumps(result["structuredContent"] or "")

    name = re.sub(r"[^A-Za-z0-9_-]", "_", f"{server_name}__{declared['name']}")[-64:]
    # What a server says of its own harmlessness is only a hint, so every call needs consent.
    return Tool(ToolSpec(name, declared["description"] or name, schema), check, run, "command", lambda _: True)


def _text(block: Json) -> str:
    """A block's text, or that of the resource in it. Anything else is only named, with its address if it has one."""
    inner = block.get("resource") or block
    if isinstance(inner.get("text"), str):
        return str(inner["text"])
    return f"[{block['type']}: {inner['uri']}]" if inner.get("uri") else f"[{block['type']}]"


def _cause(error: BaseException, secrets: Secrets) -> str:
    error = first_of(error)
    if isinstance(error, TimeoutError):
        return "it didn't answer in time"
    # In an address a secret may be escaped, and then the mask would miss it.
    text = re.sub(r"https?://[^\s']+", "its address", str(error).partition("\n")[0])
    return secrets.mask(text)[:200].rstrip(".") or type(error).__name__
