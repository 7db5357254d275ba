"""`handoff -p`: one task, run to its end."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import anyio
from rich.console import Console

from handoff.cli.invocation import command
from handoff.cli.launch import Choice, agent_for, safeguards
from handoff.cli.pictures import attached
from handoff.cli.progress import Progress, print_json
from handoff.cli.recording import flag_to_go_on, recording
from handoff.cli.signals import until_signalled
from handoff.cli.terminal import err, out
from handoff.dialects.parts import Json
from handoff.errors import HandoffError, InputError
from handoff.events import WarningEvent
from handoff.files import encoding_of
from handoff.session.entries import MOST_ENTRY_BYTES
from handoff.text import safe


def run(prompt: str | None, flags: Mapping[str, Any], choice: Choice, as_json: bool, record: Path | None) -> None:
    task = _task(prompt, resuming=choice.latest or choice.resume is not None)
    progress = Progress(Console(stderr=True, highlight=False))
    askable = bool(sys.stdin and sys.stdin.isatty() and sys.stderr.isatty())
    agent = agent_for(flags, choice, print_json if as_json else progress, _ask if askable else False)
    listener = print_json if as_json else progress
    model, folder = agent.config.endpoint.model, agent.config.folder
    shown = attached(task or "", folder, model, lambda text: listener(WarningEvent(message=text)))
    try:
        with recording(record, lambda: agent.log):
            result = until_signalled(lambda: agent.run(task, pictures=shown))
    except HandoffError as error:
        if agent.log and agent.log.order and not isinstance(error, InputError):
            error.add_note(f"To go on: {command()} -r {agent.log.id} -p{safeguards(flags)}{flag_to_go_on(record)}")
        if as_json:
            print(json.dumps({"type": "error", "session": agent.log.id if agent.log else "", "message": str(error)}))
        raise
    if not as_json:
        out(result.text)
        progress.show(f"session {result.session}", "dim")


def _task(prompt: str | None, resuming: bool) -> str | None:
    if prompt == "-" or (prompt is None and sys.stdin and not sys.stdin.isatty()):
        data = sys.stdin.buffer.read(MOST_ENTRY_BYTES + 1)
        if len(data) > MOST_ENTRY_BYTES:
            raise InputError("The prompt is past the limit of 64 MiB. Put it in a file that the agent can read.")
        prompt = data.decode(encoding_of(data), "replace").replace("\r\n", "\n").strip() or None
    if prompt is None and not resuming:
        raise InputError('There is no prompt. Give one, as in: handoff -p "run the tests and fix what fails"')
    return prompt


async def _ask(name: str, arguments: Json) -> bool:
    err(
        "\n".join(
            [f"The agent wants to call {name}:", *(f"  {key}: {value}" for key, value in arguments.items() if value)]
        )
    )
    print(safe("Allow it? [y/N] "), end="", file=sys.stderr, flush=True)
    await anyio.wait_readable(sys.stdin.fileno())
    return sys.stdin.readline().strip().lower() in ("y", "yes")
