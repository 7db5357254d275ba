"""`handoff proxy` and `handoff mcp`."""

import gc
import socket
import sys
import threading
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from handoff import events
from handoff.cli import invocation, launch
from handoff.cli.terminal import err
from handoff.errors import HandoffError, InputError
from handoff.extras import needing
from handoff.providers.endpoints import Endpoint, check_url
from handoff.session import secrets
from handoff.session.entries import Config

_PROVIDERS = {"anthropic": "anthropic", "chat": "chat", "responses": "openai"}


def proxy(upstream: str, host: str, port: int, names: list[str], flags: Mapping[str, Any]) -> None:
    with needing("proxy"):
        import uvicorn

        from handoff.integrations.proxy import Proxy

    check_url(upstream, invocation.secrets())
    chosen = launch.settings_for(flags, None, _tell, sends=False)
    context = launch.context_for(chosen, _tell, invocation.store(), flags)
    invocation.store().check_writable()
    invocation.store().refuse_when_down()
    application = Proxy(context, upstream, [host, *names])
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family, backlog=1_024)
    except (OSError, UnicodeError) as error:
        raise HandoffError(f"Can't listen on {host}:{port}: {error}. Choose another --port or --host.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # accepted sockets inherit it
    err(f"Listening on http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}")
    # A long history is read on a thread, which must give way to other clients often, and stop them all seldom.
    sys.setswitchinterval(0.0001)
    gc.freeze()
    gc.set_threshold(20_000, 10, 100)
    quiet: dict[str, Any] = {"log_level": "error", "server_header": False, "date_header": False, "proxy_headers": False}
    # The SDKs keep a connection for 5 seconds. If we did too, one could be closed just as a request is sent on it.
    waits: dict[str, Any] = {"timeout_keep_alive": 75, "timeout_graceful_shutdown": 2}
    uvicorn.Server(uvicorn.Config(application, lifespan="off", ws="none", **waits, **quiet)).run([listener])


def mcp(session: str | None, flags: Mapping[str, Any]) -> None:
    from handoff.integrations.mcp import ReadableSessions, server  # the SDK is slow to import

    chosen = launch.settings_for(flags, None, _tell, sends=False)

    def endpoint_for(config: Config | None) -> Endpoint:
        """The parent's own model, unless -m names another."""
        settings = config.settings if config else {}
        logged = config and config.request.get("model") and f"{_PROVIDERS[config.dialect]}:{config.request['model']}"
        name = flags["model"] or settings.get("model") or logged
        if not name:
            raise InputError("This session names no model to ask. Start `handoff mcp` with -m.")
        now = launch.settings_for({**flags, "model": name}, None, lambda event: None)  # its server may be in doubt
        url = now.base_url or (None if flags["model"] else settings.get("base_url"))
        if url == secrets.MASK:
            raise InputError("This session's base URL wasn't stored. Start `handoff mcp` with --base-url.")
        return Endpoint(name, url)

    readable = ReadableSessions(invocation.store(), Path.cwd().resolve(), session)
    server(readable, launch.context_for(chosen, _tell).engine(), endpoint_for).run("stdio")


def mcp_inside(agent: str, flags: Mapping[str, Any]) -> None:
    """Serves the tools of the plugin that `handoff install` has put into an agent."""
    from handoff.cli.models import engine_for_agents
    from handoff.hosts.agents.codex import Codex
    from handoff.hosts.hooks import codex_tools, codex_upkeep
    from handoff.hosts.host import SIDE_VARIABLE
    from handoff.integrations.mcp import server_inside

    if agent != Codex.name:
        raise InputError(f"Only Codex gets its tools from `handoff mcp --inside`. Run `handoff install {agent}`.")
    host, folder = Codex(), Path.cwd().resolve()
    engine = engine_for_agents(flags, _tell)
    if not host.environment.get(SIDE_VARIABLE):  # a server is the one part of ours that Codex runs without trust
        threading.Thread(target=codex_upkeep.pause_while_untrusted, args=(host, engine, folder), daemon=True).start()
    server_inside(engine.options.prompts, partial(codex_tools.answer, host, engine, folder)).run("stdio")


def _tell(event: events.Event) -> None:
    if isinstance(event, events.HandoffEvent):
        state = f", degraded. {event.degraded}" if event.degraded else ""
        err(f"{event.session}: generation {event.generation}, {event.before:,} tokens became {event.after:,}{state}")
    elif isinstance(event, events.WarningEvent | events.HandoffFailedEvent):
        err(f"{event.session or 'warning'}: {event.message}")
