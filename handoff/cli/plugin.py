"""`handoff plugin`: the end of the protocol that another agent's plugin or hook runs."""

import json
import os
import signal
import sys
from pathlib import Path
from typing import Any

from handoff.errors import HandoffError
from handoff.text import safe


def serve(name: str, hook: bool, part: int) -> None:
    """Whatever fails, the agent is told in its own terms, and goes on as it would without us."""
    if hook:  # so that an agent that we are running is ended too
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    said, warnings = _read(), list[str]()
    # One hook runs at every prompt, which mustn't wait for our imports.
    if hook and said and "prompt" in said and not _concerns_us(said):
        return
    try:
        reply = _respond(name, hook, part, said, warnings)
    except (HandoffError, OSError) as error:
        told = f"No handoff, so only the usual compaction runs. {error}"
        reply = {"systemMessage": told} if hook else {"error": str(error)}
    for key in reply.keys() & {"message", "systemMessage", "stopReason", "error"}:
        reply[key] = safe("\n".join(filter(None, [reply[key], *warnings])))
    print(json.dumps(reply))


def _respond(name: str, hook: bool, part: int, said: dict[str, Any] | None, warnings: list[str]) -> dict[str, Any]:
    from handoff.cli.models import engine_for_agents
    from handoff.hosts import protocol
    from handoff.hosts.agents.known import host_named
    from handoff.hosts.hooks.codex import CodexHook
    from handoff.hosts.hooks.hook import Hook
    from handoff.hosts.host import SIDE_VARIABLE

    if said is None:
        raise HandoffError("`handoff plugin` reads one JSON object. It is for the plugins of `handoff install`.")
    if hook and os.environ.get(SIDE_VARIABLE):
        return {}
    host = host_named(name)
    if hook and (started_in := host.hook_folder()):
        os.chdir(started_in)  # the project's settings are read from here
    folder = Path.cwd().resolve()
    engine = engine_for_agents({}, lambda event: warnings.append(event.message) if event.type == "warning" else None)
    if not hook:
        return protocol.respond(host, engine, folder, said)
    kind = CodexHook if host.name == "codex" else Hook
    return kind(host, engine, folder, said, part).respond()


def _concerns_us(event: dict[str, Any]) -> bool:
    """Whether a prompt may be our command, or came just after it. `hosts/hooks/codex_goal.py` leaves the file."""
    return "handoff" in str(event["prompt"]).lower() or Path(f"{event.get('transcript_path')}.handoff").exists()


def _read() -> dict[str, Any] | None:
    try:
        said = json.loads(sys.stdin.buffer.read())
    except (ValueError, RecursionError):
        return None
    return said if isinstance(said, dict) else None
