"""From the command line's flags to an agent."""

import logging
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import Field

from handoff.agent.agent import Agent
from handoff.agent.runner import Runner
from handoff.agent.spec import stages
from handoff.agent.spec.file import Spec
from handoff.cli import folder_servers, invocation, settings
from handoff.cli.flags import flag_of
from handoff.cli.setting_files import Settings
from handoff.context import Context
from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.events import WarningEvent
from handoff.providers.endpoints import MissingKey
from handoff.reporter import Listener
from handoff.session.disk.store import FILES
from handoff.session.log import Log
from handoff.session.store import Store, home_folder
from handoff.settings import ENGINE_SETTINGS
from handoff.tools.toolbox import Consent

_FORGOTTEN = ("sandbox", "yes", "read_only", "allow_network", "allow_read", "allow_write", "mcp", "prompts", "max_cost")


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


def settings_for(
    flags: Mapping[str, Any],
    log: Log | None,
    on_event: Listener,
    sends: bool = True,
    defaults: Mapping[str, Any] | None = None,
    inherits: bool = False,
    remembered: Mapping[str, Any] | None = None,
) -> Settings:
    """Loads the settings for this folder, and for the session that is resumed. See `settings.load`.

    A run's own `remembered` settings stand in for those of its log.
    """
    invocation.review_trust()
    config = log.config(log.head) if log else None
    resumed = dict(config.settings) if config else {}
    resumed |= resumed.pop("of_run", {})
    return settings.load(
        flags,
        Path.cwd(),
        home_folder(),
        remembered or resumed,
        lambda text: on_event(WarningEvent(message=text)),
        invocation.secrets(),
        sends,
        defaults,
        inherits,
    )


def context_for(
    chosen: Settings, on_event: Listener, store: Store | None = None, flags: Mapping[str, Any] | None = None
) -> Context:
    """Makes the settings' `Context`. Without `store`, only its options are of use. `flags` may describe an agent."""
    flags = flags or {}
    return Context(
        **{name: getattr(chosen, name) for name in ENGINE_SETTINGS},
        strategy=chosen.strategy,
        prices=chosen.prices,
        prompts=chosen.prompts if chosen.templates is None else chosen.templates,
        store=store or FILES,
        on_event=on_event,
        harness=flags.get("harness") or (),
        tool_meanings=dict(map(_tool_meaning, flags.get("tool_meaning") or ())),
    )


def _tool_meaning(given: str) -> tuple[str, str]:
    name, _, kind = given.rpartition("=")
    if not name.strip():
        raise InputError(f"--tool-meaning {given!r} names no tool. Write it as TOOL=KIND, such as open_file=read.")
    return name.strip(), kind.strip().lower()


class Setup(folder_servers.ServerChoice):
    """All that makes an agent, but for its keys. A run stores it, for its workers and its resumes."""

    settings: Settings
    sandbox: bool = False
    allow_read: list[Path] = Field(default_factory=list)
    allow_write: list[Path] = Field(default_factory=list)
    allow_network: bool = False
    prefetch: str | None = None

    @staticmethod
    def of(
        flags: Mapping[str, Any],
        log: Log | None,
        on_event: Listener,
        sandboxed: bool,
        remembered: Mapping[str, Any] | None = None,
    ) -> "Setup":
        """Gathers the setup from the flags and the settings. `sandboxed` holds where no flag says."""
        chosen = settings_for(flags, log, on_event, remembered=remembered)
        if chosen.prompts:
            chosen = replace(chosen, prompts=chosen.prompts.absolute())
        servers = folder_servers.chosen(
            flags.get("mcp") or (),
            home_folder(),
            Path.cwd().resolve(),
            lambda text: on_event(WarningEvent(message=text)),
        )
        setup = Setup(
            settings=chosen,
            sandbox=sandboxed if flags.get("sandbox") is None else flags["sandbox"],
            allow_read=[path.expanduser().absolute() for path in flags.get("allow_read") or ()],
            allow_write=[path.expanduser().absolute() for path in flags.get("allow_write") or ()],
            allow_network=bool(flags.get("allow_network")),
            prefetch=flags.get("prefetch"),
            **servers.model_dump(),
        )
        if not setup.sandbox and (setup.allow_read or setup.allow_write or setup.allow_network):
            raise InputError("--allow-read, --allow-write and --allow-network open up a sandbox. Add --sandbox.")
        return setup

    def check(self, store: Store, on_event: Listener) -> None:
        """Raises for what is wrong with the setup itself, and not for what this machine lacks."""
        self._agent(store, on_event, False)

    def agent(self, store: Store, on_event: Listener, ask: Consent, spec: Spec | None = None) -> Runner:
        """Makes the agent, or the one that begins on `spec`. `ask` is used unless the settings consent to all."""
        sandbox = self.model_dump(include={"sandbox", "allow_read", "allow_write", "allow_network"})
        runner = self._agent(store, on_event, ask, **sandbox).runner
        try:
            if spec:
                stages.staff(runner, spec)
            for endpoint in filter(None, (runner.config.prefetch, runner.config.endpoint)):
                endpoint.credentials()  # before a session or a fork is made for a run that can't start
        except MissingKey as error:
            if spec:  # a plugin can't run one
                raise
            error.add_note(
                f"With no key, `{invocation.command()} install` puts handoff inside Claude Code, Codex, pi or "
                f"opencode, on your own login, and `{invocation.command()} demo` shows a handoff."
            )
            raise
        return runner

    def _agent(self, store: Store, on_event: Listener, ask: Consent, **sandbox: Any) -> Agent:
        chosen = self.settings
        return Agent(
            chosen.model,
            context=context_for(chosen, on_event, store),
            consent=chosen.yes or ask,
            read_only=chosen.read_only,
            base_url=chosen.base_url,
            effort=chosen.effort,
            max_steps=chosen.max_steps,
            max_cost=chosen.max_cost,
            max_time=chosen.max_time,
            mcp_servers=self.servers(lambda text: on_event(WarningEvent(message=text))),
            prefetch=self.prefetch,
            **sandbox,
        )


def consent_of_run(name: str, arguments: Json) -> bool:
    """To run a spec is to consent to its writes and commands. The tools of MCP servers aren't sandboxed."""
    return name in ("write", "edit", "bash")


def agent_for(flags: Mapping[str, Any], choice: Choice, on_event: Listener, ask: Consent) -> Runner:
    store, folder = invocation.store(), Path.cwd().resolve()
    log = choice.open(store, folder)
    agent = Setup.of(flags, log, on_event, sandboxed=False).agent(store, on_event, ask)
    if log and log.header.folder not in (None, str(folder)) and log.header.source != "spec":
        on_event(WarningEvent(message=f"This session began in {log.header.folder}. Its tools now work in {folder}."))
    if log and log.header.source == "spec":
        on_event(WarningEvent(message=f"This session was a `handoff run`. It now works in {folder}, with no checks."))
    agent.log = store.fork(log, folder) if log and choice.fork else log
    return agent


def safeguards(flags: Mapping[str, Any]) -> str:
    """The flags that a session doesn't remember, and that the command which resumes it must repeat."""
    return as_flags({name: flags.get(name) for name in _FORGOTTEN})


def as_flags(values: Mapping[str, Any]) -> str:
    """As the user would type them, each word after a space."""
    words = []
    for name, value in values.items():
        if name == "sandbox" and value is False:
            words.append("--no-sandbox")
        elif value is True:
            words.append(flag_of(name))
        elif isinstance(value, list):
            for item in value:
                words += [flag_of(name), str(item)]
        elif value:
            words += [flag_of(name), str(value)]
    return "".join(f" {shlex.quote(word)}" for word in words)


def log_verbosely() -> None:
    logger = logging.getLogger("handoff")
    logger.addHandler(logging.StreamHandler())
    logger.setLevel(logging.DEBUG)
