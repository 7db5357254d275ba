"""From the command line's flags to an agent."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from handoff.agent.agent import Agent
from handoff.cli import settings
from handoff.context.engine import Context
from handoff.context.events import Listener, Warned
from handoff.errors import InputError
from handoff.providers.clients import Endpoint
from handoff.session.log import Log
from handoff.session.store import Store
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


def agent_for(flags: Mapping[str, Any], choice: Choice, on_event: Listener, ask: Consent) -> Agent:
    """`ask` is used unless the settings consent to everything."""
    store, folder = Store(), Path.cwd().resolve()
    log = choice.open(store, folder)
    chosen = settings_for(flags, log, on_event)
    agent = Agent(
        chosen.model,
        context=context_for(chosen, on_event),
        consent=chosen.yes or ask,
        read_only=chosen.read_only,
        base_url=chosen.base_url,
    )
    Endpoint(chosen.model, chosen.base_url).credentials()  # before a fork is made for a run that can't start
    if log and log.header.folder not in (None, str(folder)):
        on_event(Warned(message=f"This session began in {log.header.folder}. Its tools now work in {folder}."))
    agent._log = store.fork(log, folder) if log and choice.fork else log
    return agent


def log_verbosely() -> None:
    logger = logging.getLogger("handoff")
    logger.addHandler(logging.StreamHandler())
    logger.setLevel(logging.DEBUG)
