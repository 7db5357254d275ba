"""`handoff plugin`: the end of the protocol that another agent's plugin or hook runs."""

import json
import os
import signal
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from handoff.cli import invocation, launch
from handoff.cli.models import patient
from handoff.cli.terminal import safe
from handoff.dialects.parts import Json
from handoff.engine.conversation import Engine
from handoff.errors import HandoffError, InputError
from handoff.events import Event, WarningEvent
from handoff.hosts import hooks, protocol
from handoff.hosts.host import SIDE_VARIABLE
from handoff.hosts.known import host_named
from handoff.reporter import Listener


def serve(name: str, hook: bool, part: int) -> None:
    """Whatever fails, the agent is told in its own terms, and goes on as it would without us."""
    host, folder, warnings = host_named(name), Path.cwd().resolve(), []
    if hook and os.environ.get(SIDE_VARIABLE):
        return
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that an agent that we are running is ended too

    def listen(event: Event) -> None:
        if isinstance(event, WarningEvent):
            warnings.append(event.message)

    try:
        said, engine = _read(), engine_for({}, listen)
        reply = (
            hooks.respond(host, engine, folder, said, part) if hook else protocol.respond(host, engine, folder, said)
        )
    except (HandoffError, OSError) as error:
        reply = (
            {"systemMessage": f"No handoff, so only the usual compaction runs. {error}"}
            if hook
            else {"error": str(error)}
        )
    for key in reply.keys() & {"message", "systemMessage", "error"}:
        reply[key] = safe(" ".join([reply[key], *warnings]))
    print(json.dumps(reply))


def engine_for(flags: Mapping[str, Any], on_event: Listener) -> Engine:
    chosen = launch.settings_for(flags, None, on_event)
    return launch.context_for(patient(chosen), on_event, invocation.store()).engine()


def _read() -> Json:
    try:
        said = json.loads(sys.stdin.buffer.read())
    except (ValueError, RecursionError):
        said = None
    if not isinstance(said, dict):
        raise InputError("`handoff plugin` reads one JSON object. It is for the plugins of `handoff install`.")
    return said
