"""`Agent`: the built-in agent as a program sees it."""

import functools
import os
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from handoff.agent.loop import Loop
from handoff.context.conversation import Conversation
from handoff.context.engine import Context
from handoff.context.events import Retrying
from handoff.context.recall import Recall
from handoff.context.stored import Session
from handoff.dialects.parts import Json, ToolSpec
from handoff.errors import InputError
from handoff.files import read_text
from handoff.providers import catalog, tape
from handoff.providers.clients import Endpoint
from handoff.providers.wire import Wire
from handoff.session import secrets
from handoff.session.entries import Handoff, Message, Side, as_json
from handoff.session.log import Log
from handoff.tools import builtin, git
from handoff.tools.shell import Shell
from handoff.tools.tool import Tool, from_function
from handoff.tools.toolbox import Consent, Toolbox
from handoff.tools.workspace import Workspace

RETRIES = 5
SMALL_WINDOW = 128_000  # below it, a reply is held to an eighth of the window


@dataclass(frozen=True)
class Result:
    """How a run ended. `cost` is in US dollars, and None where the model's prices aren't known."""

    text: str
    session: str
    handoffs: int
    cost: float | None

    def __str__(self) -> str:
        return self.text


class Agent:
    """A tool loop that hands off when its context passes the budget.

    Args:
        model: `PROVIDER:MODEL`, such as "anthropic:claude-sonnet-5-5".
        tools: Functions, sync or async, that the model may call besides the built-in tools.
        context: The engine: the budget, the templates, where sessions are kept, and the listener.
        instructions: Added to the system prompt.
        folder: Where the file tools and commands work. By default the current folder.
        consent: True allows every write and command, and False none. A function is asked with each one's name and
            arguments, and may be async.
        read_only: Leave out `write`, `edit` and `bash`.
        session: A stored session, or its id, to go on with.
        base_url: The server, where it isn't the provider's usual one.
        api_key: By default it comes from the provider's usual variable.
    """

    def __init__(
        self,
        model: str,
        *,
        tools: Iterable[Callable[..., Any]] = (),
        context: Context | None = None,
        instructions: str = "",
        folder: str | os.PathLike[str] | None = None,
        consent: Consent = False,
        read_only: bool = False,
        session: Session | str | None = None,
        base_url: str | None = None,
        api_key: str | None = None,
    ) -> None:
        self._endpoint = Endpoint(model, base_url, api_key)
        self._tools: list[Tool] = [from_function(function) for function in tools]
        self._context = context or Context()
        self._instructions = instructions
        self._folder = Path(folder or ".").resolve()
        if not self._folder.is_dir():
            raise InputError(f"The working folder {self._folder} doesn't exist. Create it first.")
        self._consent = consent
        self._read_only = read_only
        self._log: Log | None = None
        self._declared: list[ToolSpec] | None = None  # a replay declares the tools as they were recorded
        self._busy = False
        if session is not None:
            self._log = session._log if isinstance(session, Session) else self._context._store.open(session)

    async def run(self, task: str | None = None) -> Result:
        """Work on `task` until the model answers. Each call goes on in the same session.

        Without a task, go on with the one that an earlier run left unfinished.
        """
        if task is not None and not (isinstance(task, str) and task.strip()):
            raise InputError("The task is empty. Say what the agent is to do.")
        async with self._working() as loop:
            log = loop.conversation.log
            tape.current().began(lambda: self._recipe(loop, task))
            start = len(log.order)
            text = await loop.turn(task)
        added = log.order[start:]
        billed = [entry.usage for entry in added if isinstance(entry, Message | Side) and entry.usage]
        costs = [catalog.cost(self._endpoint.model, usage) for usage in billed]
        cost = None if None in costs else sum(filter(None, costs), 0.0)
        return Result(text, log.id, sum(type(entry) is Handoff for entry in added), cost)

    @asynccontextmanager
    async def _working(self) -> AsyncIterator[Loop]:
        """Hold the session, the connection and the jobs."""
        if self._busy:
            raise InputError("This agent is already running. Wait for it, or make another.")
        self._endpoint.credentials()  # before a session is made for a run that can't start
        options = self._context._options
        say = functools.partial(options.prompts.say, "tools")
        workspace = Workspace(self._folder, say)
        project = tape.current().value("AGENTS.md", lambda: _project_instructions(workspace))
        system = options.prompts.render("system", instructions=self._instructions, project=project)
        log = self._log = self._log or self._context._store.create("agent", self._folder)
        shell, recall = Shell(self._folder, say, _jobs_so_far(log)), Recall(log)

        def look_up(query: str, entry: int | None, page: int) -> str:
            return recall.tell(conversation.tip, query, entry, page, options, conversation.limits.result_bytes)

        def on_retry(message: str, seconds: float) -> None:
            options.emit(log.id, Retrying(message=message, seconds=seconds))

        def surroundings() -> Json:
            return tape.current().value("surroundings", lambda: git.state(self._folder) | {"jobs": shell.running()})

        tools = [*builtin.for_folder(workspace, shell, say, self._read_only), *builtin.for_memory(look_up, say)]
        toolbox = Toolbox([*tools, *self._tools], workspace, self._consent, say)
        self._busy = True
        try:
            with log.leased():
                async with self._endpoint.connect() as create:
                    wire = Wire(create, self._endpoint.dialect, retries=RETRIES, on_retry=on_retry)
                    conversation = Conversation(options, log, wire, self._request(system, toolbox), log.head)
                    conversation.surroundings = surroundings
                    if log.damage_report:
                        conversation.warn(log.damage_report)
                    yield Loop(conversation, toolbox, self._settings())
        finally:
            self._busy = False
            await shell.close()

    def _specs(self, toolbox: Toolbox) -> list[ToolSpec]:
        return self._declared or [tool.spec for tool in toolbox.tools.values()]

    def _request(self, system: str, toolbox: Toolbox) -> Json:
        model = self._endpoint.model
        window = self._context._options.window or tape.current().facts(model).window or SMALL_WINDOW
        limit = window // 8 if window < SMALL_WINDOW else None
        return self._endpoint.dialect.request(model, system, self._specs(toolbox), limit)

    def _settings(self) -> Json:
        """What a later `-c` or `-r` takes as its defaults."""
        options, url = self._context._options, self._endpoint.base_url
        private = url and ("?" in url or "@" in url or secrets.mask(url) != url)
        settings = {"model": self._endpoint.name, "base_url": secrets.MASK if private else url}
        settings |= {"budget": options.budget, "window": options.window, "rounds": options.rounds}  # type: ignore[dict-item]
        return {name: value for name, value in settings.items() if value is not None}

    def _recipe(self, loop: Loop, task: str | None) -> Json:
        """What a cassette needs to make this run again."""
        options, log = self._context._options, loop.conversation.log
        return {
            "session": log.id,
            "task": task,
            "settings": loop.settings,
            "instructions": self._instructions,
            "harness": options.voices.extra,
            "tool_meanings": options.meanings.extra,
            "templates": self._context._overrides,
            "tools": [asdict(spec) for spec in self._specs(loop.toolbox)],
            "log": [as_json(entry) for entry in log.order],
        }


def _project_instructions(workspace: Workspace) -> str:
    path = (workspace.folder / "AGENTS.md").resolve()
    # A link could lead to any of the user's files.
    return secrets.mask(read_text(path)).strip() if path.is_relative_to(workspace.folder) and path.is_file() else ""


def _jobs_so_far(log: Log) -> int:
    calls = (part for entry in log.order if type(entry) is Message for part in entry.parts if part.name == "bash")
    return sum('"background"' in call.text and '"background":false' not in call.text.replace(" ", "") for call in calls)
