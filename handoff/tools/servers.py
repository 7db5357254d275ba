"""The tools of MCP servers, through the official SDK."""

import json
import os
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

import anyio
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from handoff.dialects.parts import Json, Part, ToolSpec
from handoff.errors import InputError, first_of
from handoff.files import read_text
from handoff.providers.bridge import task_group
from handoff.tools import schemas
from handoff.tools.tool import Tool, ToolError

START_SECONDS = 30


class Server(BaseModel):
    command: str = ""
    args: list[str] = Field(default_factory=list)
    env: dict[str, str] = Field(default_factory=dict)
    url: str = ""
    headers: dict[str, str] = Field(default_factory=dict)
    timeout: float = Field(120, gt=0)  # seconds for a call


def read_file(path: Path) -> dict[str, Server]:
    try:
        return read(json.loads(read_text(path))["mcpServers"], str(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path} isn't valid JSON: {error}. Correct it.") from None
    except (KeyError, TypeError, RecursionError):
        raise InputError(f"{path} has no `mcpServers` object. Put the servers in one.") from None


def read(given: Mapping[str, Any], where: str) -> dict[str, Server]:
    try:
        found = TypeAdapter(dict[str, Server]).validate_python(given)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(
            f"In {where}, {'.'.join(map(str, first['loc']))} is wrong: {first['msg']}. Correct it."
        ) from None
    if odd := [name for name, server in found.items() if bool(server.command) == bool(server.url)]:
        raise InputError(f"In {where}, the server {odd[0]!r} needs either `command` or `url`. Give one.")
    return found


@asynccontextmanager
async def connected(
    servers: Mapping[str, Server], folder: Path, warn: Callable[[str], Awaitable[None]]
) -> AsyncIterator[list[Tool]]:
    """The tools come sorted, whatever order the servers start or list them in, so that the cache holds."""
    if not servers:
        yield []
        return
    tools: dict[str, Tool] = {}
    ended = anyio.Event()

    async def hold(name: str, server: Server, started: anyio.Event) -> None:
        # Each has a task of its own, so that its death takes nothing else down.
        try:
            with anyio.fail_after(min(START_SECONDS, 10 * server.timeout)) as starting:
                async with AsyncExitStack() as closing:
                    client = await _client(server, folder, closing)
                    tools.update({tool.spec.name: tool for tool in await _tools(name, server, client)})
                    starting.deadline = float("inf")
                    started.set()
                    await ended.wait()
        except Exception as error:
            if not ended.is_set():
                fate = "ended" if started.is_set() else "did not start"
                await warn(f"The MCP server {name!r} {fate}: {_cause(error)}. The run goes on.")
        finally:
            started.set()

    async with task_group() as group:
        starts = {name: anyio.Event() for name in servers}
        for name, server in servers.items():
            group.start_soon(hold, name, server, starts[name])
        try:
            for started in starts.values():
                await started.wait()
            yield [tools[name] for name in sorted(tools)]
        finally:
            ended.set()
            group.cancel_scope.deadline = anyio.current_time() + 5


async def _client(server: Server, folder: Path, closing: AsyncExitStack) -> Any:
    import mcp
    from mcp.client.streamable_http import streamable_http_client

    current = hasattr(mcp, "Client")  # mcp 1 has only sessions, and is built on httpx
    if server.url:
        http = import_module("httpx2" if current else "httpx").AsyncClient(headers=server.headers, timeout=None)
        transport = streamable_http_client(server.url, http_client=await closing.enter_async_context(http))
    else:
        # The SDK passes on only a few harmless variables, so the server never sees our keys.
        parameters = mcp.StdioServerParameters(command=server.command, args=server.args, env=server.env, cwd=folder)
        quiet = closing.enter_context(Path(os.devnull).open("w"))  # noqa: SIM115
        transport = mcp.stdio_client(parameters, errlog=quiet)
    if current:
        return await closing.enter_async_context(mcp.Client(transport))
    reading, writing, *_ = await closing.enter_async_context(transport)
    session = await closing.enter_async_context(mcp.ClientSession(reading, writing))
    await session.initialize()
    return session


async def _tools(server_name: str, server: Server, client: Any) -> list[Tool]:
    page = _as_sent(await client.list_tools())
    listed = page["tools"]
    while page["nextCursor"]:
        page = _as_sent(await client.list_tools(cursor=page["nextCursor"]))
        listed += page["tools"]
    return [_tool(server_name, server, client, each) for each in listed]


def _as_sent(result: BaseModel) -> Json:
    """With the protocol's names for the fields. The SDK's own differ between its major versions."""
    return result.model_dump(by_alias=True)


def _tool(server_name: str, server: Server, client: Any, declared: Json) -> Tool:
    schema = declared["inputSchema"]

    def check(text: str) -> Json:
        arguments = Part("call", text).arguments
        wrong = schemas.problems(schema, arguments) if isinstance(arguments, dict) else ["not an object"]
        if wrong:
            raise ToolError("wrong_arguments", problems=wrong)
        return dict(arguments)

    async def run(arguments: Json) -> str:
        try:
            with anyio.fail_after(server.timeout):
                result = _as_sent(await client.call_tool(declared["name"], arguments))
        except Exception as error:
            raise ToolError("raised", kind=server_name, message=_cause(error)) from None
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


def _cause(error: BaseException) -> str:
    error = first_of(error)
    return "it didn't answer in time" if isinstance(error, TimeoutError) else str(error)[:200] or type(error).__name__
