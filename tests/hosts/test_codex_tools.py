"""The MCP server that an install adds to Codex, through a real client."""

import json
import os
import sys

import anyio
import mcp

from tests.stage.agents.base import write

THREADS = {"01a2cc30-1ecc-7ad1-b6d5-d005ae9cb0d1": "zebra", "01a2cc30-1ecc-7ad1-b6d5-d005ae9cb0d2": "okapi"}


def test_recall_reads_the_thread_that_the_call_names_or_nothing(user, folder):
    for thread, password in THREADS.items():
        content = [{"type": "input_text", "text": f"The password is {password}."}]
        records = [
            {"type": "session_meta", "payload": {"id": thread}},
            {"type": "response_item", "payload": {"type": "message", "role": "user", "content": content}},
        ]
        write(user / f".codex/sessions/2026/rollout-then-{thread}.jsonl", "\n".join(map(json.dumps, records)))

    async def search():
        arguments = ["-m", "handoff", "mcp", "--inside", "codex"]
        server = mcp.StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ), cwd=folder)
        async with mcp.stdio_client(server) as streams, mcp.ClientSession(*streams) as client:
            await client.initialize()
            assert [tool.name for tool in (await client.list_tools()).tools] == ["recall", "ask_parent"]
            callers = [*({"threadId": thread} for thread in THREADS), {"threadId": "*"}, None]
            return [await client.call_tool("recall", {"query": "password"}, meta=caller) for caller in callers]

    first, second, *unknown = (result.content[0].text for result in anyio.run(search))
    assert "zebra" in first and "okapi" not in first
    assert "okapi" in second and "zebra" not in second
    assert all("keeps no file of this session" in text for text in unknown)
