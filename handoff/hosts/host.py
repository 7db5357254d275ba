"""What we need of another agent: where its plugin goes, and how to put a question to it through its own program."""

import json
import os
import re
import shutil
import subprocess
import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import IO, NamedTuple

from handoff.budget.limits import MOST_BUDGET
from handoff.budget.options import Options
from handoff.dialects.parts import Json, Usage
from handoff.errors import HandoffError, InputError
from handoff.hosts.installing.changes import Change
from handoff.templates import Prompts
from handoff.text import line
from handoff.tools import process
from handoff.transcripts.reader import Edits

# Set for an agent that we run, so that our plugin in it starts no handoff of its own.
SIDE_VARIABLE = "HANDOFF_SIDE_REQUEST"

Version = tuple[int, ...]


class Answer(NamedTuple):
    text: str
    usage: Usage | None = None
    model: str | None = None


class NoAnswer(HandoffError):
    """The agent's program or its model failed, as at a usage limit."""


class NoFork(NoAnswer):
    """The session can't be asked as it stands, but the model may still read its history as text."""


@dataclass(frozen=True)
class HostSession:
    """One of an agent's own sessions."""

    id: str
    folder: Path
    transcript: Path
    model: str = ""  # of its last reply
    point: str = ""  # an earlier place in it, as `Host.point` or the plugin has named it


class Restored(NamedTuple):
    session: str  # the agent's id for the session that `command` opens
    command: list[str]


class Host(ABC):
    """No method may let the model run a tool, change a session that exists, or read the agent's login."""

    name: str  # in our commands, and as the format of its transcripts
    title: str
    program: str
    oldest: Version  # that we work with
    recall_tool: str  # as its model knows it
    ask_parent_tool: str | None = None  # likewise
    typed_handoff: str | None = "/handoff"  # our command, as the user types it there
    hook_characters: int | None = None  # where it takes only so much from one hook
    hook_budget: int | None = None  # and so the largest budget whose opening fits all of them

    def __init__(self) -> None:
        # As it was before a folder's `.env` was read: a key from there would take the place of the user's login.
        self.environment = dict(os.environ)

    @property
    def stores_budget(self) -> bool:
        """Whether an install writes the budget into the agent's settings, since no plugin can ask for it."""
        return False

    @abstractmethod
    def changes(self, project: Path | None, options: Options) -> list[Change]:
        """What installs the plugin for the version that is there, for the user or in `project`."""

    def check_settings(self, project: Path | None) -> None:  # noqa: B027
        """Raises if files that an install doesn't change would keep the plugin from working."""

    def obstacle(self, folder: Path | None) -> str | None:
        """Says what keeps the plugin from running in a session that starts in `folder`, or in any."""
        return None

    def hook_folder(self) -> str | None:
        """The folder in which the session began, for an agent that runs its hooks wherever its shell has gone."""
        return None

    def can_wait(self, folder: Path, tokens: int) -> bool:
        """Whether only the threshold that we installed makes a compaction due, and a hook can put that off."""
        return False

    def compacts_by_itself(self, folder: Path) -> bool:
        """False if the user has turned its automatic compaction off, which then holds for our budget too."""
        return True

    def every_change(self, project: Path | None) -> list[Change]:
        """What may have been installed, for any version. The program may be gone by now."""
        return self.changes(project, Options())

    def when(self, project: Path | None, options: Options) -> str:
        """What `install` says of the size at which this agent will hand off."""
        if options.budget:
            return f"It hands off at {options.budget:,} tokens, or where {self.title} would compact if that is sooner."
        return (
            f"It hands off at {MOST_BUDGET:,} tokens, or at 70% of a smaller window, or where {self.title} would "
            "compact if that is sooner."
        )

    @abstractmethod
    def next_steps(self, project: Path | None) -> str:
        """What the user has to do after installing, such as to give trust."""

    @abstractmethod
    def fork(self, session: HostSession, prompt: str, seconds: float) -> Answer:
        """The reply to `prompt` after the session's own history, and from its cache.

        That history ends at `session.point`, if it is set. Raises `NoFork` if it can't.
        """

    @abstractmethod
    def point(self, session: HostSession) -> str:
        """Names the place where a session now stands, so that its parent can be found after a compaction."""

    @abstractmethod
    def restore(self, session: HostSession, threshold: int, seconds: float) -> Restored:
        """How to resume the session at `session.point`, with no compaction below `threshold`. It may make a copy."""

    @abstractmethod
    def complete(self, system: str, prompt: str, model: str, seconds: float) -> Answer:
        """The reply in a fresh context. An empty `model` is the agent's default."""

    @abstractmethod
    def begin(self, message: str, folder: Path, seconds: float, title: str = "") -> str:
        """Makes a session that holds `message` and one reply, and gives its id. Only some agents need `title`."""

    @abstractmethod
    def resume(self, session: str, prompt: str | None) -> list[str]:
        """The command that opens a session in the agent's own terminal."""

    def recall_for(self, session: str) -> str:
        """How its model searches our session of this id, with the plugin installed."""
        return self.recall_tool

    def transcript(self, session: str, path: Path | None) -> IO[bytes]:
        """A session's records, for `handoff.transcripts`."""
        if path is None:
            raise InputError(f"{self.title} keeps no file of this session, so there is nothing to hand off from.")
        if not path.exists():  # it is written at the first reply
            raise InputError("There is nothing to hand off yet. Do some work first.")
        return path.open("rb")

    def edits(self, session: HostSession, seconds: float) -> Edits:
        """Finds what the agent's other plugins would keep from its model in this session. No model is asked."""
        return {}

    @cached_property
    def version(self) -> Version | None:
        """None if the program isn't on the PATH."""
        check_system()
        if not shutil.which(self.program):
            return None
        said = self.run(["--version"], "", 60)
        if not (found := re.search(r"\d+(?:\.\d+)+", said.stdout + said.stderr)):
            raise InputError(f"`{self.program} --version` gives no version of {self.title}. Install it again.")
        return tuple(map(int, found[0].split(".")))

    def check(self) -> None:
        """Raises unless the agent is there, and new enough."""
        if self.version is None:
            raise InputError(f"{self.title} isn't installed: there is no `{self.program}` on the PATH.")
        if self.version < self.oldest:
            raise InputError(
                f"{self.title} {dotted(self.version)} is too old. Upgrade it to {dotted(self.oldest)} or later."
            )

    def run(
        self,
        arguments: Sequence[str],
        stdin: str,
        seconds: float,
        folder: Path | None = None,
        variables: Mapping[str, str] | None = None,
    ) -> subprocess.CompletedProcess[str]:
        """Run the user's own program. When time is up, it is ended."""
        environment = {**self.environment, SIDE_VARIABLE: "1", **(variables or {})}
        try:
            return process.run_bounded([self.program, *arguments], stdin, seconds, folder, environment)
        except subprocess.TimeoutExpired:
            raise NoAnswer(f"{self.title} gave no reply within {seconds:g} seconds.") from None
        except OSError as error:
            raise NoAnswer(f"Can't run `{self.program}` in {folder or Path.cwd()}: {error.strerror}.") from None

    def failed(self, done: subprocess.CompletedProcess[str], said: object = "") -> NoAnswer:
        cause = str(said or "") or done.stderr.strip()[-400:] or f"it ended with status {done.returncode}"
        return NoAnswer(f"{self.title} said: {line(cause, 400).rstrip('.')}.")


def check_system() -> None:
    """Raises on a system without process groups, by which we end an agent that we have started."""
    if sys.platform == "win32" or not hasattr(os, "killpg"):
        raise InputError(
            "handoff can't run inside or start other agents on Windows. Run both it and the agent under WSL."
        )


def dotted(version: Version) -> str:
    return ".".join(map(str, version))


def plugin_source(*names: str) -> str:
    """A plugin's files, followed by what all of them share: the loop of the protocol, and the tools."""
    kinds = {"query": "string", "entry": "integer", "page": "integer"}
    parameters = {"type": "object", "properties": {each: {"type": kind} for each, kind in kinds.items()}}
    recall = json.dumps({"description": Prompts().say("tools", "recall"), "parameters": parameters})
    question = {"type": "object", "properties": {"question": {"type": "string"}}, "required": ["question"]}
    ask_parent = json.dumps({"description": Prompts().say("tools", "ask_parent"), "parameters": question})
    short_summary = json.dumps(Prompts().say("hosts", "short_summary"))
    constants = f"const RECALL = {recall};\nconst ASK_PARENT = {ask_parent};\nconst SHORT_SUMMARY = {short_summary};\n"
    return f"{plugin_files(*names, 'protocol.js')}\n{constants}"


def plugin_files(*names: str) -> str:
    """These files of hosts/plugins, as one."""
    return "\n".join((files("handoff.hosts") / "plugins" / name).read_text("utf-8") for name in names)


def json_lines(text: str) -> list[Json]:
    """The events that a program printed, without whatever else it did."""
    events = []
    for each in text.split("\n"):
        with suppress(ValueError):
            events += [event] if isinstance(event := json.loads(each), dict) else []
    return events
