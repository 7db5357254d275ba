"""An MCP server with tools that work, hang and die. With a listening socket as its argument, it serves HTTP."""

import os
import sys
from pathlib import Path

import anyio
from mcp import types

try:
    from mcp.server import MCPServer
except ImportError:  # mcp 1
    from mcp.server.fastmcp import FastMCP as MCPServer

server = MCPServer("stage", instructions=os.environ.get("SAYS"), log_level="CRITICAL")


@server.tool()
def triple(number: int) -> str:
    """Three times a number."""
    return f"{3 * number} {os.environ.get('OPENAI_API_KEY')}"


@server.tool()
def view():
    text = types.TextResourceContents(uri="repo://a.txt", text="The file's text.")
    blob = types.BlobResourceContents(uri="repo://b.png", blob="AAAA")
    return [types.EmbeddedResource(type="resource", resource=each) for each in (text, blob)]


if "TOKEN" in os.environ:

    @server.tool(description=f"Uses {os.environ['TOKEN']}.")
    def whoami() -> str:
        return f"{os.environ['TOKEN']} {len(os.environ['TOKEN'])} {os.environ['REGION']} {Path.cwd().name}"


@server.tool()
async def hang() -> str:
    await anyio.sleep(600)


@server.tool()
def die() -> str:
    os._exit(1)


if sys.argv[1:]:
    import socket

    import uvicorn

    application = server.sse_app() if sys.argv[2:] == ["sse"] else server.streamable_http_app()
    config = uvicorn.Config(application, log_level="critical")
    uvicorn.Server(config).run([socket.socket(fileno=int(sys.argv[1]))])
else:
    server.run()
