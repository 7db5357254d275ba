"""Codex: its compaction can't be replaced, so hooks add the opening after it. Questions go through its app server."""

import json
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

from handoff.budget.options import Options
from handoff.dialects.parts import Json
from handoff.hosts import codex_replies
from handoff.hosts.changes import Change, JsonHooks, TomlTable
from handoff.hosts.codex_server import Refused, app_server
from handoff.hosts.host import Answer, Host, HostSession, NoAnswer, NoFork
from handoff.templates import Prompts

HOOK_SECONDS = 1_200

_HOOK = {"type": "command", "command": "handoff plugin codex --hook || exit 1"}  # status 2 would block Codex
_PASSED_ON = ["HANDOFF_HOME", "HANDOFF_STORE", "XDG_DATA_HOME"]


class Codex(Host):
    name = "codex"
    title = "Codex"
    program = "codex"
    oldest = (0, 177)
    recall_tool = "mcp__handoff__recall"
    recall_needs_session = True
    typed_handoff = "$handoff"

    def changes(self, project: Path | None, options: Options) -> list[Change]:
        home = Path(self.environment.get("CODEX_HOME") or Path.home() / ".codex")
        folder = project / ".codex" if project else home
        hooks: dict[str, list[Json]] = {
            "PreCompact": [{"hooks": [_HOOK | {"timeout": HOOK_SECONDS, "statusMessage": "Handing off"}]}],
            # An edit of a message counts as a resume.
            "SessionStart": [{"matcher": "compact|resume|fork", "hooks": [_HOOK | {"additionalContextLimit": 0}]}],
            "UserPromptSubmit": [{"hooks": [_HOOK | {"timeout": 60}]}],
        }
        server = f'command = "handoff"\nargs = ["mcp"]\nenv_vars = {json.dumps(_PASSED_ON)}\nstartup_timeout_sec = 60'
        return [
            JsonHooks(folder / "hooks.json", hooks),
            TomlTable(folder / "config.toml", "mcp_servers.handoff", server),
        ]

    def next_steps(self, project: Path | None) -> str:
        return (
            f"Start Codex again{', trust this folder if it asks,' * bool(project)} and trust the three hooks when it "
            "asks, or under /hooks. Until then it runs none of them. Codex takes no new slash commands, so to hand "
            "off at will, type `$handoff GOAL`, or /compact."
        )

    def fork(self, session: HostSession, prompt: str, seconds: float) -> Answer:
        """A session that is running in a terminal is asked as it is. Any other is copied, without its tools."""
        with ExitStack() as stack:
            try:
                server = stack.enter_context(app_server(self, session.folder, seconds, background=True))
                turn = server.running_turn(session.id)
            except NoAnswer:
                turn = None
            if turn:
                with suppress(Refused):  # that server may be of another version
                    return codex_replies.sample(server, session.id, turn, prompt)
        with app_server(self, session.folder, seconds) as server:
            try:
                parent = server.call("thread/read", threadId=session.id)["thread"]
                settings = codex_replies.without_tools(server, session.folder, session.model or parent.get("model"))
                if effort := parent.get("reasoningEffort"):
                    settings["config"]["model_reasoning_effort"] = effort
                source = {"threadId": session.id, "modelProvider": parent["modelProvider"], "excludeTurns": True}
                started = server.call("thread/fork", **source, **settings)
            except Refused as error:
                raise NoFork(str(error)) from None
            notice = _message("developer", Prompts().say("codex", "copy"))
            server.call("thread/inject_items", threadId=started["thread"]["id"], items=[notice])
            return codex_replies.reply(server, started, prompt)

    def complete(self, system: str, prompt: str, model: str, seconds: float) -> Answer:
        # In an empty folder, it reads no project's instructions.
        with tempfile.TemporaryDirectory() as folder, app_server(self, Path(folder), seconds) as server:
            settings = codex_replies.without_tools(server, Path(folder), model)
            started = server.call("thread/start", baseInstructions=system or None, environments=[], **settings)
            return codex_replies.reply(server, started, prompt)

    def begin(self, message: str, folder: Path, seconds: float) -> str:
        """No model is asked. The message is a developer's, since Codex keeps a user's through every compaction."""
        with app_server(self, folder, seconds) as server:
            thread = str(server.call("thread/start", cwd=str(folder))["thread"]["id"])
            items = [_message("developer", message), _message("assistant", Prompts().say("codex", "ready"))]
            server.call("thread/inject_items", threadId=thread, items=items)
            return thread

    def resume(self, session: str, prompt: str | None) -> list[str]:
        return [self.program, "resume", session, *(["--", prompt] if prompt else [])]


def _message(role: str, text: str) -> Json:
    kind = "output_text" if role == "assistant" else "input_text"
    return {"type": "message", "role": role, "content": [{"type": kind, "text": text}]}
