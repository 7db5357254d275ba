"""From the command line's flags to an agent."""

import logging
import shlex
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from handoff.agent.agent import Agent
from handoff.cli import settings, trust
from handoff.context.engine import Context
from handoff.context.events import Listener, Warned
from handoff.errors import InputError
from handoff.providers.clients import Endpoint
from handoff.session.log import Log
from handoff.session.store import Store
from handoff.tools import servers
from handoff.tools.sandbox import Sandbox
from handoff.tools.toolbox import Consent


@dataclass(frozen=True)
class Choice:
    """Which session to work in."""

    latest: bool = False
    resume: str | None = None
    fork: bool = False

    def open(self, store: Store, folder: Path) -> Log | None:
        if self.latest and self.resume is not None:
            raise InputError("-c and -r both choose a session. Give one of them.")
        if self.resume is not None:
            return store.open(self.resume)
        if self.fork and not self.latest:
            raise InputError("--fork needs a session to branch off. Add -c or -r ID.")
        return store.latest(folder) if self.latest else None


def settings_for(flags: Mapping[str, Any], log: Log | None, on_event: Listener) -> settings.Settings:
    config = log.config(log.head) if log else None
    resumed = dict(config.settings) if config else {}
    return settings.load(flags, Path.cwd(), Store().home, resumed, lambda text: on_event(Warned(message=text)))


def context_for(chosen: settings.Settings, on_event: Listener) -> Context:
    return Context(
        chosen.budget,
        window=chosen.window,
        rounds=chosen.rounds,
        timeout=chosen.timeout,
        policy=chosen.policy,
        background=chosen.background,
        strategy=chosen.strategy,
        prices=chosen.prices,
        prompts=chosen.prompts,
        on_event=on_event,
    )


def agent_for(
    flags: Mapping[str, Any], choice: Choice, on_event: Listener, ask: Consent, sandboxed: bool = False
) -> Agent:
    """`ask` is used unless the settings consent to everything. `sandboxed` holds where no flag says."""
    store, folder = Store(), Path.cwd().resolve()
    log = choice.open(store, folder)
    chosen = settings_for(flags, log, on_event)
    agent = Agent(
        chosen.model,
        context=context_for(chosen, on_event),
        consent=chosen.yes or ask,
        read_only=chosen.read_only,
        base_url=chosen.base_url,
        max_steps=chosen.max_steps,
        max_cost=chosen.max_cost,
        max_time=chosen.max_time,
    )
    agent._outfit.sandbox = _sandbox(flags, sandboxed)
    agent._outfit.mcp_servers = _servers(flags.get("mcp") or (), store.home, folder, on_event)
    if flags.get("prefetch"):
        agent._outfit.prefetch = agent._endpoint.sibling(flags["prefetch"])
        agent._outfit.prefetch.credentials()
    Endpoint(chosen.model, chosen.base_url).credentials()  # before a fork is made for a run that can't start
    if log and log.header.folder not in (None, str(folder)) and log.header.source != "spec":
        on_event(Warned(message=f"This session began in {log.header.folder}. Its tools now work in {folder}."))
    agent._log = store.fork(log, folder) if log and choice.fork else log
    return agent


def safeguards(flags: Mapping[str, Any]) -> str:
    """The flags that a session doesn't remember, and that the command which resumes it must repeat."""
    words = [] if flags.get("sandbox") is None else ["--sandbox" if flags["sandbox"] else "--no-sandbox"]
    for name in ("yes", "read_only", "allow_network", "allow_read", "allow_write", "mcp", "prompts", "merge"):
        flag, value = f"--{name.replace('_', '-')}", flags.get(name)
        for each in value if isinstance(value, list) else filter(None, [value]):
            words += [flag] if each is True else [flag, str(each)]
    return "".join(f" {shlex.quote(word)}" for word in words)


def _sandbox(flags: Mapping[str, Any], default: bool) -> Sandbox | None:
    allowed = flags.get("allow_read") or (), flags.get("allow_write") or (), bool(flags.get("allow_network"))
    if default if flags.get("sandbox") is None else flags["sandbox"]:
        return Sandbox(*allowed)
    if any(allowed):
        raise InputError("--allow-read, --allow-write and --allow-network open up a sandbox. Add --sandbox.")
    return None


def _servers(named: Iterable[Path], home: Path, folder: Path, on_event: Listener) -> dict[str, Any]:
    files, brought = [path for path in [home / "mcp.json"] if path.is_file()], folder / ".mcp.json"
    if brought.is_file() and trust.is_trusted(home, folder):
        files.append(brought)
    elif brought.is_file() and not any(path.resolve() == brought for path in named):
        on_event(
            Warned(
                message="Didn't start the servers in this folder's .mcp.json. If they are yours, run `handoff trust`."
            )
        )
    return {name: server for path in (*files, *named) for name, server in servers.read_file(path).items()}


def log_verbosely() -> None:
    logger = logging.getLogger("handoff")
    logger.addHandler(logging.StreamHandler())
    logger.setLevel(logging.DEBUG)
