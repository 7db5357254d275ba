"""Codex: its compaction can't be replaced, so hooks add the opening after it. Questions go through its app server."""

import json
import tempfile
from contextlib import ExitStack, suppress
from functools import cached_property
from pathlib import Path

from handoff.budget.options import Options
from handoff.dialects.parts import Json
from handoff.hosts.agents import codex_config, codex_replies, codex_rollouts, codex_threshold
from handoff.hosts.agents.codex_server import Refused, app_server
from handoff.hosts.host import SIDE_VARIABLE, Answer, Host, HostSession, NoAnswer, NoFork, Restored
from handoff.hosts.installing.changes import Change, JsonHooks, Several
from handoff.hosts.installing.toml_changes import TomlAdditions, TomlKeys, TomlTable
from handoff.templates import Prompts

HOOK_SECONDS = 1_200

_COMMAND = "handoff plugin codex --hook"
_SERVER = "mcp_servers.handoff"
_PASSED_ON = ["HANDOFF_HOME", "HANDOFF_STORE", "HANDOFF_BUDGET", "XDG_DATA_HOME", "CODEX_HOME", SIDE_VARIABLE]


class Codex(Host):
    name = "codex"
    title = "Codex"
    program = "codex"
    oldest = (0, 177)
    recall_tool = "mcp__handoff__recall"
    ask_parent_tool = "mcp__handoff__ask_parent"
    typed_handoff = "$handoff"

    @property
    def stores_budget(self) -> bool:
        return True

    def changes(self, project: Path | None, options: Options) -> list[Change]:
        keys, *for_profiles = codex_threshold.plan(self, project, options, self._prompt).keys
        return self._changes(project, keys, for_profiles)

    def every_change(self, project: Path | None) -> list[Change]:
        profiles = [] if project else codex_config.profiles(self)
        keys = TomlKeys(codex_config.file_of(self, project), {})
        return self._changes(project, keys, [TomlKeys(profile, {}) for profile in profiles])

    def check_settings(self, project: Path | None) -> None:
        codex_config.check_hooks_can_run(self, project)
        codex_config.check_name_is_free(self, Path.cwd())

    def when(self, project: Path | None, options: Options) -> str:
        made = codex_threshold.plan(self, project, options, self._prompt)
        folders = [] if project else [Path.cwd(), *codex_config.known_projects(self)]
        exceptions = {codex_threshold.overridden(self, folder, made) for folder in folders} - {""}
        lines = [codex_threshold.described(made), *(f"But {exception}" for exception in sorted(exceptions))]
        if subagents := codex_threshold.for_subagents(self, made):
            lines.append(subagents)
        return "\n".join(lines)

    def next_steps(self, project: Path | None) -> str:
        return (
            f"Start Codex again{', trust this folder if it asks,' * bool(project)} and trust the four hooks when it "
            "asks, or under /hooks. Until then it runs none of them. Codex takes no new slash commands, so to hand "
            "off at will, type `$handoff GOAL`, or /compact."
        )

    def point(self, session: HostSession) -> str:
        return codex_rollouts.point(session.transcript)

    def restore(self, session: HostSession, threshold: int, seconds: float) -> Restored:
        thread = codex_rollouts.copy_to_resume(session, codex_config.folder_of(self, None))
        command = self.resume(thread, None)
        limit, scope = codex_threshold.in_force(self, session.folder)
        # Only where it is needed: with the flag, Codex does without its background server.
        if limit and limit < threshold and scope == codex_threshold.WHOLE:
            command += ["-c", f"{codex_threshold.LIMIT}={threshold}"]
        return Restored(thread, command)

    def fork(self, session: HostSession, prompt: str, seconds: float) -> Answer:
        """A session that is running in a terminal is asked as it is. Any other is copied, without its tools."""
        if session.point:
            with tempfile.TemporaryDirectory() as folder:
                return self._ask_copy(session, prompt, seconds, codex_rollouts.copy_to_fork(session, Path(folder)))
        with ExitStack() as stack:
            try:
                server = stack.enter_context(app_server(self, session.folder, seconds, background=True))
                turn = server.running_turn(session.id)
            except NoAnswer:
                turn = None
            if turn:
                with suppress(Refused):  # that server may be of another version
                    return codex_replies.sample(server, session.id, turn, prompt)
        return self._ask_copy(session, prompt, seconds, None)

    def complete(self, system: str, prompt: str, model: str, seconds: float) -> Answer:
        # In an empty folder, it reads no project's instructions.
        with tempfile.TemporaryDirectory() as folder, app_server(self, Path(folder), seconds) as server:
            settings = codex_replies.without_tools(server, Path(folder), model)
            started = server.call("thread/start", baseInstructions=system or None, environments=[], **settings)
            return codex_replies.reply(server, started, prompt)

    def begin(self, message: str, folder: Path, seconds: float, title: str = "") -> str:
        """No model is asked. The message is a developer's, since Codex keeps a user's through every compaction."""
        with app_server(self, folder, seconds) as server:
            thread = str(server.call("thread/start", cwd=str(folder))["thread"]["id"])
            items = [_message("developer", message), _message("assistant", Prompts().say("codex", "ready"))]
            server.call("thread/inject_items", threadId=thread, items=items)
            return thread

    def resume(self, session: str, prompt: str | None) -> list[str]:
        return [self.program, "resume", session, *(["--", prompt] if prompt else [])]

    @cached_property
    def _prompt(self) -> int:
        return codex_threshold.measured_prompt(self, Path.cwd())

    def _changes(self, project: Path | None, keys: TomlKeys, for_profiles: list[TomlKeys]) -> list[Change]:
        server = server_table(keys.path)
        changes: list[Change] = [
            JsonHooks(codex_config.folder_of(self, project) / "hooks.json", self._hooks(bool(project))),
            Several([keys, server]),
        ]
        has_our_server = server.is_in(codex_config.text_in(keys.path))
        for profile in for_profiles:
            additions = [TomlAdditions(profile.path, _SERVER)] if has_our_server else []
            changes.append(Several([profile, *additions]))
        return changes

    def _hooks(self, in_project: bool) -> dict[str, list[Json]]:
        hook = {"type": "command", "command": f"{_COMMAND} || exit 1", "timeout": HOOK_SECONDS}  # 2 would block Codex
        # Without handoff, our threshold would only make Codex compact early.
        or_pause = f"{_COMMAND} || sh -c '{codex_threshold.pausing_script(in_project)}; exit 1'"
        at_start = {"type": "command", "command": or_pause, "timeout": 120, "additionalContextLimit": 0}
        return {
            "PreCompact": [{"hooks": [hook | {"statusMessage": "Handing off: note, read-back, check"}]}],
            # An edit of a message counts as a resume.
            "SessionStart": [{"matcher": "startup|compact|resume|fork", "hooks": [at_start]}],
            "UserPromptSubmit": [{"hooks": [hook | {"statusMessage": "Running handoff"}]}],
            "PreToolUse": [{"matcher": self.ask_parent_tool, "hooks": [hook | {"statusMessage": "Asking the parent"}]}],
        }

    def _ask_copy(self, session: HostSession, prompt: str, seconds: float, history: Path | None) -> Answer:
        """`history` is a file to fork in place of the session's own."""
        with app_server(self, session.folder, seconds) as server:
            try:
                parent = server.call("thread/read", threadId=session.id)["thread"]
                settings = codex_replies.without_tools(server, session.folder, session.model or parent.get("model"))
                if effort := parent.get("reasoningEffort"):
                    settings["config"]["model_reasoning_effort"] = effort
                source = {"threadId": session.id, "modelProvider": parent["modelProvider"], "excludeTurns": True}
                if history:
                    source["path"] = str(history)
                started = server.call("thread/fork", **source, **settings)
            except Refused as error:
                raise NoFork(str(error)) from None
            notice = _message("developer", Prompts().say("codex", "copy"))
            server.call("thread/inject_items", threadId=started["thread"]["id"], items=[notice])
            return codex_replies.reply(server, started, prompt)


def server_table(path: Path) -> TomlTable:
    lines = [
        'command = "handoff"',
        'args = ["mcp", "--inside", "codex"]',
        f"env_vars = {json.dumps(_PASSED_ON)}",
        "startup_timeout_sec = 60",
        f"tool_timeout_sec = {HOOK_SECONDS}",
    ]
    return TomlTable(path, _SERVER, "\n".join(lines))


def _message(role: str, text: str) -> Json:
    kind = "output_text" if role == "assistant" else "input_text"
    return {"type": "message", "role": role, "content": [{"type": kind, "text": text}]}
