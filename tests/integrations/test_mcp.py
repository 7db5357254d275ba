import json
import os
import sys
from contextlib import asynccontextmanager

import anyio
import mcp
import pytest

from tests.stage import ANSWER, Say

pytestmark = pytest.mark.usefixtures("each_store")


@asynccontextmanager
async def session(server):
    async with mcp.stdio_client(server) as streams, mcp.ClientSession(*streams) as client:
        await client.initialize()
        yield client


connected = getattr(mcp, "Client", session)  # mcp 1 has only sessions


def calls(folder, flags, *wanted):
    async def run():
        environment = {"HANDOFF_HOME": os.environ["HANDOFF_HOME"], "ANTHROPIC_API_KEY": "none", "HOME": str(folder)}
        environment["HANDOFF_STORE"] = os.environ.get("HANDOFF_STORE", "")
        server = mcp.StdioServerParameters(
            command=sys.executable, args=["-m", "handoff", "mcp", *flags], env=environment, cwd=folder
        )
        async with connected(server) as client:
            assert [tool.name for tool in (await client.list_tools()).tools] == ["recall", "brief", "ask"]
            return [await client.call_tool(name, arguments) for name, arguments in wanted]

    return [
        ("error: " * result.model_dump(by_alias=True)["isError"]) + result.content[0].text for result in anyio.run(run)
    ]


def test_the_caller_reaches_its_own_session_and_no_other_folders(busy, wrapped, agent, provider, events, folder):
    caller = wrapped().tell("Find the code.")
    caller.send()
    caller.give("vault_code = 5521").work_until(lambda: events.of("handoff"))
    busy.moves[None] = [Say("", [("mcp__handoff__recall", {})]), "A title.", "Done."]
    caller.send()
    wrapped().tell("Write a title about vault_code.").send()
    (folder / "other").mkdir()
    foreign = agent(folder=folder / "other").go("The vault_code is private.").session
    found, brief, answer, refused = calls(
        folder,
        ["--base-url", provider.url],
        ("recall", {"query": "vault_code"}),
        ("brief", {}),
        ("ask", {"question": "Why?"}),
        ("recall", {"query": "vault_code", "session": foreign}),
    )
    assert "5521" in found and "title" not in found
    assert "Find the code." in brief and answer == ANSWER
    assert provider.of("answer")[-1].extends(provider.requests[provider.phases.index("note") - 1])
    assert refused.startswith("error: ") and "private" not in refused

    own, other, unasked = calls(
        folder,
        ["--session", foreign],
        ("recall", {"query": "vault_code"}),
        ("brief", {"session": events.of("handoff")[0].session}),
        ("ask", {"question": "Why?"}),
    )
    assert "private" in own and other.startswith("error: ") and "no handoff" in unasked


def test_a_codex_thread_whose_base_is_missing_is_briefed_with_a_warning(folder):
    header = {"id": "b", "cwd": str(folder), "history_base": {"thread_id": "a", "end_ordinal_exclusive": 3}}
    said = {"type": "message", "role": "user", "content": [{"type": "input_text", "text": "Use tabs."}]}
    records = [{"type": "session_meta", "payload": header}, {"type": "response_item", "payload": said}]
    (folder / ".codex/sessions").mkdir(parents=True)
    (folder / ".codex/sessions/rollout-b.jsonl").write_text("\n".join(map(json.dumps, records)))
    (brief,) = calls(folder, [], ("brief", {}))
    assert "earlier history is missing" in brief and "Use tabs." in brief
