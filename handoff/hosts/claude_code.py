"""Claude Code: a mod replaces its compaction. Before there were mods, hooks add the opening after it."""

import json
import os
from functools import cached_property
from pathlib import Path
from typing import IO

from handoff.budget.options import Options
from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.hosts.changes import SIGNATURE, Change, JsonHooks, OwnFile, check_json
from handoff.hosts.host import Answer, Host, HostSession, json_lines, plugin_source
from handoff.transcripts.claude_code import usage_of

MODS = (2, 1, 287)
HOOK_PARTS = 9

_COMMAND = "handoff plugin claude-code --hook{} || exit 1"  # status 2 would block the compaction
# Taking the tools away would miss the cache. So each call is refused, by a hook and again by the permission mode.
_NO_CALLS = {
    "disableAllHooks": False,
    "hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "exit 2"}]}]},
}
_ONE_REPLY = ["--settings", json.dumps(_NO_CALLS), "--permission-mode", "dontAsk", "--max-turns", "1"]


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

    def recall_for(self, session: str) -> str:
        return self.recall_tool if self.has_mods else f"handoff recall {session}"

    def changes(self, project: Path | None, options: Options) -> list[Change]:
        return self._mod(project) if self.has_mods else self._hooks(project)

    def check_settings(self, project: Path | None) -> None:
        check_json(self._folder(project) / "settings.json")
        if (skill := self._folder(project) / "skills/handoff/SKILL.md").exists():
            raise InputError(f"{skill} is a skill of yours with our name. Rename its folder first.")

    def every_change(self, project: Path | None) -> list[Change]:
        return [*self._mod(project), *self._hooks(project)]

    def next_steps(self, project: Path | None) -> str:
        steps = "Start Claude Code again" + (", and trust this folder if it asks." if project else ".")
        older = " This version can't have its compaction replaced, so the opening is added after it: type /compact."
        return steps if self.has_mods else steps + older

    def fork(self, session: HostSession, prompt: str, seconds: float) -> Answer:
        model = ["--model", session.model] if session.model else []
        resumed = ["--resume", str(session.transcript), "--fork-session", "--no-session-persistence"]
        return self._ask([*resumed, *model, *_ONE_REPLY], prompt, seconds, session.folder)[0]

    def complete(self, system: str, prompt: str, model: str, seconds: float) -> Answer:
        bare = ["--tools", "", "--strict-mcp-config", "--safe-mode", "--no-session-persistence"]
        return self._ask([*bare, f"--system-prompt={system}", *[f"--model={model}"] * bool(model)], prompt, seconds)[0]

    def begin(self, message: str, folder: Path, seconds: float) -> str:
        # Or else the session would keep the system prompt of a run that nobody attends.
        afresh = ["--system-prompt-snapshot", "off"] if self.has_mods else []
        return self._ask([*_ONE_REPLY, *afresh], message, seconds, folder)[1]

    def resume(self, session: str, prompt: str | None) -> list[str]:
        # As a fork, since `claude -c` passes over a session that began outside its terminal.
        return [self.program, "--resume", session, "--fork-session", *filter(None, [prompt])]

    def transcript(self, session: str, path: Path | None) -> IO[bytes]:
        found = (each for each in self._folder(None).glob("projects/*/*.jsonl") if each.stem == session)
        return super().transcript(session, path or max(found, key=os.path.getmtime, default=None))

    def _ask(self, arguments: list[str], text: str, seconds: float, folder: Path | None = None) -> tuple[Answer, str]:
        # `client_composed` keeps it from reading a file that the text names after an @.
        message = {"type": "user", "message": {"role": "user", "content": text}, "client_composed": True}
        streams = ["-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"]
        variables = {"DISABLE_AUTO_COMPACT": "1", "CLAUDE_CODE_MAX_RETRIES": "2"}
        done = self.run([*streams, *arguments], f"{json.dumps(message)}\n", seconds, folder, variables)
        events = json_lines(done.stdout)
        result: Json = next((each for each in reversed(events) if each.get("type") == "result"), {})
        called_a_tool = result.get("subtype") == "error_max_turns"
        if not result or (result.get("is_error") and not called_a_tool):
            raise self.failed(done, result.get("result") or " ".join(map(str, result.get("errors") or ())))
        model = next((each["message"].get("model") for each in events if each.get("type") == "assistant"), None)
        return Answer(result.get("result") or "", usage_of(result.get("usage")), model), str(result.get("session_id"))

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
            OwnFile(folder / "hooks/register.js", plugin_source("claude_code.js")),
        ]

    def _hooks(self, project: Path | None) -> list[Change]:
        parts = [{"type": "command", "command": _COMMAND.format(f" --part {n + 1}")} for n in range(HOOK_PARTS)]
        hooks: dict[str, list[Json]] = {
            "PreCompact": [{"hooks": [{"type": "command", "command": _COMMAND.format(""), "timeout": 1_200}]}],
            "SessionStart": [{"matcher": "compact", "hooks": parts}],
        }
        return [JsonHooks(self._folder(project) / "settings.json", hooks)]
