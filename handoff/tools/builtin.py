"""The tools that the agent comes with."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field
from typing_extensions import TypedDict

from handoff.dialects.parts import Json
from handoff.strategies import managed
from handoff.tools.shell import Shell
from handoff.tools.tool import Tool, ToolError, from_function
from handoff.tools.workspace import Workspace

HAND_OFF = "hand_off"
MOST_FOCUS = 8_000  # characters


class Step(TypedDict):
    step: str
    status: Literal["todo", "doing", "done"]


def for_folder(workspace: Workspace, shell: Shell, say: Callable[..., str], read_only: bool) -> list[Tool]:
    read = from_function(workspace.read, say("read"), "read")
    if read_only:
        return [read]
    return [
        read,
        from_function(workspace.write, say("write"), "write", lambda arguments: True),
        from_function(workspace.edit, say("edit"), "write", lambda arguments: True),
        # To read or stop a job is covered by the consent that started it.
        from_function(shell.bash, say("bash"), "command", lambda arguments: bool(arguments["command"].strip())),
    ]


def for_memory(look_up: Callable[..., str], say: Callable[..., str]) -> list[Tool]:
    async def plan(steps: list[Step]) -> str:
        # The call is the record: the ledger reads the plan from the log.
        return say("planned", done=sum(step["status"] == "done" for step in steps), total=len(steps))

    def recall(query: str = "", entry: int = 0, page: int = 1) -> Any:
        return look_up(query, entry or None, page)

    return [from_function(plan, say("plan")), from_function(recall, say("recall"))]


def for_parent(ask: Callable[[str], Awaitable[str]], say: Callable[..., str]) -> Tool:
    async def ask_parent(question: str) -> str:
        return await ask(question)

    return replace(from_function(ask_parent, say("ask_parent")), sends_requests=True)


def for_peers(peers: Mapping[str, str], say: Callable[..., str]) -> Tool:
    """`peers` says what each is for, by name. The loop reads the call from the log, and makes the handoff."""
    chosen: list[str] = []

    async def hand_off(to: str, focus: Annotated[str, Field(max_length=MOST_FOCUS)] = "") -> str:
        if to not in peers:
            raise ToolError("unknown_peer", name=to, known=list(peers))
        if chosen:
            raise ToolError("one_peer", name=chosen[0])
        chosen.append(to)
        return say("handing_off", to=to)

    tool = from_function(hand_off, say("hand_off", peers=list(peers.items())))
    tool.spec.schema["properties"]["to"]["enum"] = list(peers)
    return replace(tool, runs_in_replay=True)


def for_context(say: Callable[..., str]) -> list[Tool]:
    """For the strategy `self`, which reads the calls from the log and carries them out before the next request."""

    async def accept(arguments: Json) -> str:
        return say("accepted")

    return [Tool(spec, lambda arguments: {}, accept) for spec in managed.specs(say)]
