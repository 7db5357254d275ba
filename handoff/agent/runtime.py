"""What an agent has to hand while it works in a session: its tools, its jobs and its connections."""

import copy
import functools
from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import anyio

from handoff.agent import system_prompt
from handoff.agent.journal import Journal
from handoff.agent.limits import RunLimits
from handoff.budget.limits import reply_limit
from handoff.carry import changes
from handoff.context import Context
from handoff.dialects.parts import Json, ToolSpec
from handoff.engine import consult, retired_parent
from handoff.engine.background import BackgroundJobs
from handoff.engine.conversation import Conversation, Engine
from handoff.errors import HandoffError
from handoff.events import RetryEvent
from handoff.providers.client import ModelClient
from handoff.providers.endpoints import Endpoint, may_hold_secret
from handoff.recall.search import Recall
from handoff.session import recipients, secrets
from handoff.session.entries import Config, Message, TreeState
from handoff.session.log import Log
from handoff.session.trees.repository import NoSnapshot, TooMuch
from handoff.settings import REMEMBERED
from handoff.snapshot import FileChange
from handoff.strategies.base import Custom
from handoff.strategies.managed import SelfManaged
from handoff.text import line
from handoff.tools import builtin, git
from handoff.tools.diff import diff_tool
from handoff.tools.masking import Masking
from handoff.tools.notes import OTHERS, Cause
from handoff.tools.sandbox import Sandbox
from handoff.tools.server_config import Server
from handoff.tools.servers import Served
from handoff.tools.shell import Shell
from handoff.tools.snapshots import Snapshots
from handoff.tools.tool import Tool
from handoff.tools.toolbox import Consent, Toolbox
from handoff.tools.trees import Trees
from handoff.tools.workspace import Workspace

NAME = r"\w(?:[\w -]{0,62}\w)?"  # of an agent or a stage
RETRIES = 5
MOST_DIFF = 512 << 10  # bytes that a handoff is given, and a cassette keeps of it


@dataclass(eq=False)
class AgentConfig:
    """What the user gave the agent."""

    endpoint: Endpoint
    folder: Path
    instructions: str
    tools: list[Tool]
    consent: Consent
    read_only: bool
    sandbox: Sandbox | None = None
    limits: RunLimits = field(default_factory=RunLimits)
    mcp_servers: Mapping[str, Server] = field(default_factory=dict)
    prefetch: Endpoint | None = None
    declared: list[ToolSpec] | None = None  # a replay declares the tools as they were recorded
    name: str | None = None
    peers: Sequence["AgentConfig | str"] = ()
    context: Context | None = None  # a peer without one has that of the agent that was called
    variables: Mapping[str, str] = field(default_factory=dict)  # for its commands
    remembered: Json = field(default_factory=dict)  # logged with its settings
    reviews: bool = False  # it is a stage that can read all that its run has changed
    builtin_tools: bool = True  # without them, it is told nothing of the folder either
    server_instructions: Mapping[str, str] = field(default_factory=dict)  # a replay has them as they were recorded

    @property
    def label(self) -> str:
        return self.name or self.endpoint.name

    @property
    def peer_names(self) -> list[str]:
        return [peer if isinstance(peer, str) else peer.label for peer in self.peers]


class AgentRuntime:
    def __init__(
        self,
        engine: Engine,
        log: Log,
        config: AgentConfig,
        served: Served | None = None,
        journal: Journal | None = None,
    ) -> None:
        served = served or Served(instructions=config.server_instructions)
        self.options = options = replace(engine.options, policy=engine.options.policy or "auto")
        self.engine, folder = replace(engine, options=options), config.folder
        self.report = replace(engine.report, session=log.id)
        self._background = BackgroundJobs()
        self.log = log
        self.journal = journal or Journal(engine.recorder, log)  # a team shares one
        say = functools.partial(options.prompts.say, "tools")
        self.config = config
        self.jail = config.sandbox.jail(folder, log.home, log.secrets) if config.sandbox else None
        self.items: dict[str, str] = {}  # the state of each item of a spec
        self.workspace = Workspace(folder, say, self.jail.guard if self.jail else None)
        self.snapshots = Snapshots(log, self.workspace)
        self._shell = Shell(folder, say, log.secrets, _jobs_so_far(log), self.jail, config.variables)
        self._recall = Recall(log, options.prompts, options.speakers(log))
        self._closing = AsyncExitStack()
        self._creates: dict[tuple[str | None, ...], Callable[..., object]] = {}
        self._recipients: dict[tuple[str, str | None], str] = {}
        self._result_bytes: Callable[[], int | None] = lambda: None
        self.trees: Trees | None = None  # snapshots of the whole folder, for the interactive session
        self.read_changes: Callable[[], list[FileChange]] | None = None  # in a run; it may raise HandoffError
        self.server_instructions = served.instructions
        self._place, self._system = self._system_prompt()
        plan, recall = builtin.for_memory(self._look_up, say)
        for_coding = [*builtin.for_folder(self.workspace, self._shell, say, config.read_only), plan]
        tools = [*for_coding, recall] if config.builtin_tools else [recall]
        if config.reviews:
            tools.append(diff_tool(self._changes, lambda: self._result_bytes(), options.prompts))
        if isinstance(engine.strategy, SelfManaged):
            tools += builtin.for_context(say)
        if engine.strategy.name == "handoff" and all(tool.spec.name != "ask_parent" for tool in config.tools):
            tools.append(builtin.for_parent(self._ask_parent, say))
        ours = [tool.spec.name for tool in tools]
        # A cassette that doesn't name them may be from a release that gave every agent the tools for coding.
        assumed = [tool.spec.name for tool in for_coding] if engine.recorder.replaying else []
        ours_then = engine.recorder.value("our tools", lambda: [*ours, *assumed])
        engine.recorder.built_in_tools({*ours, *ours_then} - {tool.spec.name for tool in config.tools})
        self._masking = Masking(log)
        self.toolbox = Toolbox(
            [*tools, *config.tools, *served.tools], self.workspace, config.consent, say, self._masking, engine.recorder
        )
        self.specs = config.declared or [tool.spec for tool in self.toolbox.tools.values()]
        self._own_specs = self.specs
        self.offered: list[str] = []  # the peers that its model can hand off to
        self.others: Sequence[AgentConfig] = ()  # that have held this session, or may

    def _system_prompt(self) -> tuple[Json | None, str]:
        """The session's place, and the system prompt. A replay takes what depends on the machine from its cassette."""
        recorder, prompts = self.engine.recorder, self.options.prompts
        workspace = self.workspace if self.config.builtin_tools else None
        read = functools.cache(lambda: system_prompt.project_instructions(workspace))
        project = recorder.value("AGENTS.md", lambda: self.log.secrets.mask(read()[1]))
        name, place = recorder.value("place", lambda: (read()[0], system_prompt.place(self.log, workspace)))
        values = {"instructions": self.config.instructions, "project": project, "project_file": name, "place": place}
        text = prompts.render("system", builtin_tools=self.config.builtin_tools, **values)
        if self.server_instructions:
            text += "\n\n" + prompts.render("servers", servers=list(self.server_instructions.items()))
        return place, text

    def say(self, template: str, macro: str, /, **values: Any) -> str:
        """A macro's text, for whoever drives the agent. A replay words it anew, and so finds a changed template."""
        text = self.options.prompts.say(template, macro, **values)
        self.journal.note("say", name=template, macro=macro, values=values, text=text)
        return text

    async def snapshot(self, cause: Cause = OTHERS) -> TreeState | None:
        """If one can't be taken, the user is told. A folder that is too large isn't tried again."""
        if self.trees is None:
            return None
        try:
            return await anyio.to_thread.run_sync(self.trees.take, cause)
        except NoSnapshot as error:
            self.trees = None if isinstance(error, TooMuch) else self.trees
            await self.report.warn(f"No snapshot of the folder was taken, so a rewind can't undo commands: {error}.")
            return None

    def offer(self, peers: Sequence[AgentConfig]) -> None:
        """This changes the tools, so it is for the start of a generation."""
        if peers:
            about = {peer.label: line(peer.instructions.strip().partition("\n")[0], 200) for peer in peers}
            tool = builtin.for_peers(about, functools.partial(self.options.prompts.say, "tools"))
            self.toolbox.tools[tool.spec.name] = tool
        elif self.offered:
            del self.toolbox.tools[builtin.HAND_OFF]
        self.offered = [peer.label for peer in peers]
        self.specs = [*self._own_specs, tool.spec] if peers else self._own_specs

    def client(self, endpoint: Endpoint) -> ModelClient:
        key = (endpoint.name, endpoint.base_url, endpoint.api_key)
        if key not in self._creates:
            self._creates[key] = endpoint.create(self._closing, self.engine.recorder)
            self.log.secrets.learn(*endpoint.secrets.keys)
            self.engine.recorder.hide(self.log.secrets.keys)
        return ModelClient(
            self._creates[key],
            endpoint.dialect,
            secrets=self.log.secrets,
            own_requests=True,
            provider=self.recipient(endpoint),
            local=endpoint.local,
            recorder=self.engine.recorder,
            retries=RETRIES,
            on_retry=self._on_retry,
        )

    def recipient(self, endpoint: Endpoint) -> str:
        """Who gets what is sent there. That depends on the environment, so a replay takes it from its cassette."""
        recorder, key = self.engine.recorder, (endpoint.name, endpoint.base_url)

        def now() -> str:
            if not recorder.replaying:
                return endpoint.recipient
            # A cassette that doesn't say was recorded by a release that withheld nothing.
            return recipients.recipient_at(self.log, self.log.head) or recipients.of_endpoint(*key)

        if key not in self._recipients:
            self._recipients[key] = recorder.value(f"recipient of {endpoint.name}", now)
        return self._recipients[key]

    def conversation(self, endpoint: Endpoint, tip: int) -> Conversation:
        """The session at `tip`, as this model would be sent it."""
        client = self.client(endpoint)
        limit = reply_limit(self.options.window or self.engine.recorder.facts(endpoint.model).window)
        request = endpoint.dialect.request(endpoint.model, self._system, self.specs, limit)
        request = endpoint.dialect.with_effort(request, endpoint.effort) if endpoint.effort else request
        conversation = Conversation(self.engine, self.log, client, request, tip, **self._outside_log)
        conversation.jobs, conversation.agent = self._background, self.config.name
        if tip == self.log.head:
            self._result_bytes = lambda: conversation.state.limits.result_bytes
        return conversation

    def retired(self, tip: int, present: Endpoint) -> Conversation:
        """The agent at an earlier entry, on the model that it had."""
        config, endpoint = self.log.config(tip), present
        named = [agent for agent in self.others if config and agent.name == config.agent]
        if same := [agent for agent in named if config and agent.endpoint.name == config.settings.get("model")]:
            endpoint = same[0].endpoint
        elif config and (name := config.settings.get("model")) not in (None, present.name):
            url = config.settings.get("base_url")
            endpoint = Endpoint(name, url) if url and url != secrets.MASK else present.sibling(name)
        # Its system prompt of that time would bring the folder back, so it gets its history as text.
        consulted = consult.reader_at if config and self._has_lost_folder(config) else consult.as_it_was
        return consulted(self.engine, self.log, tip, self.client(endpoint), endpoint.model)

    def _has_lost_folder(self, then: Config) -> bool:
        """Whether the agent that was logged so had the built-in tools, and has them no longer."""
        now = [agent for agent in (self.config, *self.others) if then.agent in (agent.name, None)]
        had_them = then.settings.get("builtin_tools", True)
        return bool(had_them and now) and not any(agent.builtin_tools for agent in now)

    def handing_to_us(self, parent: Conversation) -> Conversation:
        """Another agent's conversation, for its handoff to this one, which may not be told what is on disk."""
        if self.config.builtin_tools:
            return parent
        parent = copy.copy(parent)
        parent.state = replace(parent.state, **self._outside_log)
        return parent

    def settings(self, endpoint: Endpoint) -> Json:
        """What a later `-c` or `-r` takes as its defaults."""
        options, url = self.options, endpoint.base_url
        private = url and may_hold_secret(url, self.log.secrets)
        settings: Json = {"model": endpoint.name, "base_url": secrets.MASK if private else url}
        settings |= {"effort": endpoint.effort, "place": self._place}
        settings |= {name: getattr(options, name) for name in REMEMBERED}
        if (recipient := self.recipient(endpoint)) != recipients.in_settings(settings):
            settings["recipient"] = recipient
        if not self.config.builtin_tools:
            settings["builtin_tools"] = False
        strategy = self.engine.strategy
        settings["strategy"] = None if isinstance(strategy, Custom) else strategy.name
        return {name: value for name, value in settings.items() if value is not None} | self.config.remembered

    @property
    def has_jobs(self) -> bool:
        return self._shell.busy

    async def stop_jobs(self) -> None:
        await self._shell.close()

    async def drop_early_handoff(self) -> None:
        await self._background.abandon()

    async def close(self) -> None:
        with anyio.CancelScope(shield=True):
            await self._background.abandon()
            await self._shell.close()
            await self._closing.aclose()

    def _look_up(self, query: str, entry: int | None, page: int) -> str:
        return self._recall.tell(self.log.head, query, entry, page, self._result_bytes())

    async def _ask_parent(self, question: str) -> str:
        parent_at = functools.partial(self.retired, present=self.config.endpoint)
        return await retired_parent.ask_parent(self.engine, self.log, self.log.head, question, parent_at)

    @property
    def _outside_log(self) -> Json:
        """The fields of a snapshot through which a handoff learns how things stand in the folder."""
        return {"surroundings": self._surroundings, "on_disk": self._on_disk, "run_changes": self._run_changes}

    def _changes(self) -> list[FileChange]:
        assert self.read_changes
        return [changes.masked(file, self._masking.masked) for file in self.read_changes()]

    def _run_changes(self) -> list[FileChange] | None:
        def read() -> list[list[Any]] | None:
            if not (self.read_changes and self.config.builtin_tools):
                return None
            try:
                return [list(file) for file in changes.within(self._changes(), MOST_DIFF)]
            except HandoffError:  # the opening then has what the calls tell, and the tool `diff` gives the cause
                return None

        found = self.engine.recorder.value("run changes", read)
        return None if found is None else [FileChange(*file) for file in found]

    def _on_disk(self, paths: list[str]) -> dict[str, list[str | None]]:
        def read() -> dict[str, list[str | None]]:
            found = {path: texts for path in paths if (texts := self.snapshots.now_and_at_first(path))}
            return {path: [text and self._masking.masked(text) for text in texts] for path, texts in found.items()}

        return self.engine.recorder.value("files", read if self.config.builtin_tools else dict)

    async def _on_retry(self, message: str, seconds: float) -> None:
        await self.report.emit(RetryEvent(message=message, seconds=seconds))

    def _surroundings(self) -> Json:
        def read() -> Json:
            return git.state(self.workspace.folder, self.log.secrets, self.jail) | {"jobs": self._shell.running()}

        found = self.engine.recorder.value("surroundings", read if self.config.builtin_tools else dict)
        return found | {"items": [(state, name) for name, state in self.items.items()]}


def _jobs_so_far(log: Log) -> int:
    calls = (part for entry in log.order if type(entry) is Message for part in entry.parts if part.name == "bash")
    return sum('"background":true' in call.text.replace(" ", "") for call in calls)
