"""The flags and arguments that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from handoff.cli import invocation

Id = Annotated[str, Argument(metavar="ID", help="A session's id, or the start of it.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Model = Annotated[
    str | None,
    Option(
        "-m", "--model", metavar="PROVIDER:MODEL", help="anthropic:, openai:, chat:, deepseek:, openrouter: or ollama:"
    ),
]
BaseUrl = Annotated[str | None, Option(metavar="URL", help="The server, if it isn't the provider's usual one.")]
Budget = Annotated[int | None, Option(metavar="TOKENS", help="Hand off past this size.")]
Window = Annotated[int | None, Option(metavar="TOKENS", help="The model's context window.")]
Rounds = Annotated[int | None, Option(metavar="N", help="The most rounds of questions.  [default: 2]")]
Carry = Annotated[int | None, Option(metavar="TOKENS", help="For the files in use.  [default: a sixth of the budget]")]
Idle = Annotated[bool, Option("--idle", help="In a pause, prepare a handoff for when the cache has expired.")]
CacheLifetime = Annotated[float | None, Option(metavar="SECONDS", help="How long the provider keeps a prompt.")]
Timeout = Annotated[float | None, Option(metavar="SECONDS", help="For each request of a handoff.  [default: 120]")]
Prompts = Annotated[Path | None, Option(metavar="FOLDER", help="Templates that override the shipped ones.")]
Harness = Annotated[list[str] | None, Option(metavar="REGEX", help="Text that the agent adds to user messages.")]
ToolMeaning = Annotated[list[str] | None, Option(metavar="TOOL=KIND", help="read, change, command, plan or ask.")]

Policy = Annotated[str | None, Option(metavar="NAME", help="auto, or budget for the plain limit.")]
MaxCost = Annotated[float | None, Option(metavar="DOLLARS", help="Stop with status 3 past this cost.")]
MaxSteps = Annotated[int | None, Option(metavar="N", help="Stop with status 3 after so many steps.")]
MaxTime = Annotated[float | None, Option(metavar="SECONDS", help="Stop with status 3 after this time.")]
Sandboxed = Annotated[bool | None, Option("--sandbox/--no-sandbox", help="Run commands under bubblewrap.")]
Readable = Annotated[list[Path] | None, Option(metavar="PATH", help="Let the sandbox read this too.")]
Writable = Annotated[list[Path] | None, Option(metavar="PATH", help="Let the sandbox write here too.")]
Networked = Annotated[bool, Option("--allow-network", help="Give the sandbox the network.")]
Servers = Annotated[list[Path] | None, Option("--mcp", metavar="FILE", help="Use the mcpServers in this JSON file.")]
Prefetch = Annotated[str | None, Option(metavar="PROVIDER:MODEL", help="A small model that guesses the next reads.")]


Stored = Annotated[
    str | None,
    Option(
        "--store", metavar="URL", callback=invocation.name_store, help="Sessions are in this postgresql:// database."
    ),
]
Temporal = Annotated[str | None, Option(metavar="ADDRESS", help="Where Temporal is, if not where the run was started.")]
Queue = Annotated[str | None, Option(metavar="NAME", help="Temporal's task queue.  [default: handoff]")]
Effort = Annotated[str | None, Option(metavar="LEVEL", help="How hard the model thinks: low, medium, high or more.")]
