"""Claude Code: a mod replaces its compaction. Before there were mods, hooks add the opening after it."""

import json
import os
import re
import tempfile
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import IO

from handoff.budget.options import Options
from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.hosts import budget
from handoff.hosts.agents import claude_code_copies, claude_code_settings, claude_code_side, claude_code_threshold
from handoff.hosts.agents.claude_code_settings import Settings
from handoff.hosts.host import Answer, Host, HostSession, NoFork, Restored, json_lines, plugin_source
from handoff.hosts.installing.changes import SIGNATURE, Change, JsonHooks, OwnFile, Several, check_json
from handoff.hosts.installing.json_key import JsonKey
from handoff.text import line
from handoff.transcripts.claude_code import usage_of

MODS = (2, 1, 287)
HOOK_PARTS = 9

_MOD_FILES = [f"claude_code{part}.js" for part in ("", "_budget", "_compaction", "_screen", "_command", "_goal")]
_COMMAND = "handoff plugin claude-code --hook{} || exit 1"  # status 2 would block the compaction


class ClaudeCode(Host):
    name = "claude-code"
    title = "Claude Code"
    program = "claude"
    oldest = (2, 1, 250)
    hook_characters = 9_800  # it takes 10,000 from each hook
    hook_budget = 60_000
    recall_tool = "mcp__handoff__recall"

    @cached_property
    def has_mods(self) -> bool:
        return (self.version or MODS) >= MODS

    @property
    def typed_handoff(self) -> str | None:  # type: ignore[override]
        return "/handoff" if self.has_mods else None

    @property
    def ask_parent_tool(self) -> str | None:  # type: ignore[override]
        return "mcp__handoff__ask_parent" if self.has_mods else None

    @property
    def stores_budget(self) -> bool:
        return not self.has_mods

    def recall_for(self, session: str) -> str:
        return self.recall_tool if self.has_mods else f"handoff recall {session}"

    def changes(self, project: Path | None, options: Options) -> list[Change]:
        if self.has_mods:
            return self._mod(project)
        own = claude_code_threshold.without_ours(self._settings(project))
        keys = claude_code_threshold.lowering(self._settings_file(project), own, _fixed_threshold(options))
        return [self._hooks(project, keys)]

    def check_settings(self, project: Path | None) -> None:
        check_json(self._settings_file(project))
        if (skill := self._folder(project) / "skills/handoff/SKILL.md").exists():
            raise InputError(f"{skill} is a skill of yours with our name. Rename its folder first.")
        for folder in (self._folder(None), self._folder(Path.cwd())):
            if (command := folder / "commands/handoff.md").exists():
                raise InputError(f"{command} is a command of yours, which our /handoff would replace. Rename it first.")
        # What only this folder forbids doesn't stop an install for all folders.
        if self.obstacle(Path.cwd()) and (obstacle := self.obstacle(project)):
            raise InputError(f"handoff wouldn't run in {self.title}. {obstacle}")

    def obstacle(self, folder: Path | None) -> str | None:
        if found := claude_code_settings.obstacle(self._settings(folder), self.has_mods):
            return found
        if self.has_mods and not claude_code_settings.obstacle(self._settings(None), as_mod=True):
            return self._mods_refused
        return None

    def every_change(self, project: Path | None) -> list[Change]:
        return [*self._mod(project), self._hooks(project, claude_code_threshold.keys(self._settings_file(project)))]

    def when(self, project: Path | None, options: Options) -> str:
        settings = self._settings(Path.cwd())
        if self._compacts_only_when_told(settings):
            typed = self.typed_handoff or "/compact"
            return f"{self.title}'s auto-compact is turned off, so it hands off only when you type {typed}."
        if not self.has_mods:
            return self._when_by_hooks(options, settings)
        own = claude_code_threshold.configured(settings)
        if own and own < _fixed_threshold(options):
            size = claude_code_threshold.described(settings)
            return f"It hands off at {size}, since your settings have {self.title} compact there, before the budget."
        return super().when(project, options)

    def next_steps(self, project: Path | None) -> str:
        steps = "Start Claude Code again" + (", and trust this folder if it asks." if project else ".")
        older = " This version can't have its compaction replaced, so the opening is added after it: type /compact."
        return steps if self.has_mods else steps + older

    def fork(self, session: HostSession, prompt: str, seconds: float) -> Answer:
        model = []
        # A reply names its model without the "[1m]" of a long window, which is in the cached prompt.
        if session.model and not claude_code_settings.resumes_with(self._settings(session.folder), session.model):
            model = ["--model", session.model]
        with tempfile.TemporaryDirectory() as scratch:
            transcript = self._file_of(session)
            if session.point:
                transcript = claude_code_copies.write_copy(transcript, session.point, Path(scratch))
            resumed = ["--resume", str(transcript), "--fork-session", "--no-session-persistence"]
            one_reply = claude_code_side.flags(self._settings(session.folder), self.has_mods, Path(scratch))
            return self._ask([*resumed, *model, *one_reply], prompt, seconds, session.folder)[0]

    def point(self, session: HostSession) -> str:
        return claude_code_copies.newest_point(self._file_of(session))

    def restore(self, session: HostSession, threshold: int, seconds: float) -> Restored:
        transcript = self._file_of(session)
        try:
            copy = claude_code_copies.write_copy(transcript, session.point, transcript.parent).stem
        except OSError as error:
            raise InputError(f"Can't copy {transcript}: {error.strerror}. Check its folder's permissions.") from None
        claude_code_copies.copy_belongings(self._folder(None), session.id, copy)
        command = [self.program, "--resume", copy]
        own = claude_code_threshold.configured(self._settings(session.folder))
        if own and own < threshold:
            raised = {"env": claude_code_threshold.variables_for(threshold)}
            command += ["--settings", json.dumps(raised, separators=(",", ":"))]
        return Restored(copy, command)

    def hook_folder(self) -> str | None:
        return self.environment.get("CLAUDE_PROJECT_DIR")

    def can_wait(self, folder: Path, tokens: int) -> bool:
        settings = self._settings(folder)
        own = claude_code_threshold.without_ours(settings)
        lowered = claude_code_threshold.configured(settings) != claude_code_threshold.configured(own)
        return lowered and tokens < claude_code_threshold.lowest_own(own)

    def complete(self, system: str, prompt: str, model: str, seconds: float) -> Answer:
        bare = ["--tools", "", "--strict-mcp-config", "--safe-mode", "--no-session-persistence"]
        return self._ask([*bare, f"--system-prompt={system}", *[f"--model={model}"] * bool(model)], prompt, seconds)[0]

    def begin(self, message: str, folder: Path, seconds: float, title: str = "") -> str:
        # Or else the session would keep the system prompt of a run that nobody attends.
        afresh = ["--system-prompt-snapshot", "off"] if self.has_mods else []
        with tempfile.TemporaryDirectory() as scratch:
            one_reply = claude_code_side.flags(self._settings(folder), self.has_mods, Path(scratch))
            session = self._ask([*one_reply, *afresh], message, seconds, folder)[1]
        if transcript := self._find(session):
            with suppress(OSError):  # the session works all the same
                claude_code_copies.mark_first_message_as_summary(transcript)
        return session

    def resume(self, session: str, prompt: str | None) -> list[str]:
        # As a fork, since `claude -c` passes over a session that began outside its terminal.
        return [self.program, "--resume", session, "--fork-session", *filter(None, [prompt])]

    def transcript(self, session: str, path: Path | None) -> IO[bytes]:
        return super().transcript(session, path or self._find(session))

    def _find(self, session: str) -> Path | None:
        found = (path for path in self._folder(None).glob("projects/*/*.jsonl") if path.stem == session)
        return max(found, key=os.path.getmtime, default=None)

    def _file_of(self, session: HostSession) -> Path:
        if session.transcript.is_file():
            return session.transcript
        if found := self._find(session.id):
            return found
        raise NoFork(f"{self.title} no longer has the session {session.id}.")

    def _settings(self, folder: Path | None) -> Settings:
        return claude_code_settings.read(self._folder(None), folder, self.environment)

    def _settings_file(self, project: Path | None) -> Path:
        return self._folder(project) / "settings.json"

    @cached_property
    def _mods_refused(self) -> str | None:
        """Asks Claude Code, which also knows the policies that are in no file of settings."""
        with tempfile.TemporaryDirectory() as empty:  # in a mod's folder, this would run its tests
            done = self.run(["plugin", "test"], "", 60, Path(empty))
        if said := re.search("hooks modules are turned off.*", done.stdout + done.stderr):
            return f"`claude plugin test` says: {line(said[0], 300).rstrip('.')}."
        return None

    def _compacts_only_when_told(self, settings: Settings) -> bool:
        enabled = settings.find("autoCompactEnabled").value
        if enabled is None:  # /config used to keep it with Claude Code's own state
            state = Path(self.environment.get("CLAUDE_CONFIG_DIR") or Path.home()) / ".claude.json"
            enabled = claude_code_settings.settings_in(state).get("autoCompactEnabled")
        return enabled is False or settings.is_on("DISABLE_AUTO_COMPACT")

    def _when_by_hooks(self, options: Options, settings: Settings) -> str:
        """Says what the settings give once they are installed, since another file of them may override ours."""
        wanted, actual = _fixed_threshold(options), claude_code_threshold.configured(settings)
        if actual is None:
            return (
                f"It hands off where {self.title} compacts. This version takes a budget only if that is under "
                f"{claude_code_threshold.USUAL:,} tokens."
            )
        if abs(actual - wanted) > 1:  # a percentage is rounded
            size = claude_code_threshold.described(settings)
            return f"It hands off at {size} and not at {wanted:,}, since your settings of {self.title} say so."
        return (
            f"It hands off at {wanted:,} tokens. This version keeps that in its settings, so install again after you "
            "change the budget."
        )

    def _ask(self, arguments: list[str], text: str, seconds: float, folder: Path | None = None) -> tuple[Answer, str]:
        # `client_composed` keeps it from reading a file that the text names after an @.
        message = {"type": "user", "message": {"role": "user", "content": text}, "client_composed": True}
        streams = ["-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"]
        variables = {"DISABLE_AUTO_COMPACT": "1", "CLAUDE_CODE_MAX_RETRIES": "2"}
        done = self.run([*streams, *arguments], f"{json.dumps(message)}\n", seconds, folder, variables)
        events = json_lines(done.stdout)
        result: Json = next((each for each in reversed(events) if each.get("type") == "result"), {})
        wanted_more = result.get("subtype") == "error_max_turns"
        if not result or (result.get("is_error") and not wanted_more):
            raise self.failed(done, result.get("result") or " ".join(map(str, result.get("errors") or ())))
        model = next((each["message"].get("model") for each in events if each.get("type") == "assistant"), None)
        reply = claude_code_side.reply_in(events) if wanted_more else result.get("result") or ""
        return Answer(reply, usage_of(result.get("usage")), model), str(result.get("session_id"))

    def _folder(self, project: Path | None) -> Path:
        return (
            project / ".claude"
            if project
            else Path(self.environment.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude")
        )

    def _mod(self, project: Path | None) -> list[Change]:
        folder = self._folder(project) / "skills/handoff"
        manifest = {"name": "handoff", "version": "1.0.0", "description": f"Hands off at compaction. {SIGNATURE}."}
        hooks = {"description": SIGNATURE, "modules": ["./register.js"]}
        return [
            OwnFile(folder / ".claude-plugin/plugin.json", f"{json.dumps(manifest, indent=2)}\n"),
            OwnFile(folder / "hooks/hooks.json", f"{json.dumps(hooks, indent=2)}\n"),
            OwnFile(folder / "hooks/register.js", plugin_source(*_MOD_FILES)),
        ]

    def _hooks(self, project: Path | None, threshold: list[JsonKey]) -> Change:
        parts = [{"type": "command", "command": _COMMAND.format(f" --part {n + 1}")} for n in range(HOOK_PARTS)]
        hooks: dict[str, list[Json]] = {
            "PreCompact": [{"hooks": [{"type": "command", "command": _COMMAND.format(""), "timeout": 1_200}]}],
            "SessionStart": [{"matcher": "compact", "hooks": parts}],
        }
        return Several([JsonHooks(self._settings_file(project), hooks), *threshold])


def _fixed_threshold(options: Options) -> int:
    """The budget for a model that isn't known yet."""
    return options.budget or budget.threshold(options)
