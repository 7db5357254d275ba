"""opencode, versions 1 and 2. One plugin serves both, but their servers differ."""

import atexit
import json
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO
from urllib.parse import quote

from handoff.budget.options import Options
from handoff.dialects.parts import Json
from handoff.hosts.agents import opencode_history as history
from handoff.hosts.agents import opencode_settings
from handoff.hosts.agents.opencode_server import Server, refusal, serving
from handoff.hosts.host import Answer, Host, HostSession, NoAnswer, NoFork, Restored, plugin_files, plugin_source
from handoff.hosts.installing.changes import Change, OwnFile
from handoff.transcripts import opencode_store
from handoff.transcripts.importer import import_unstored
from handoff.transcripts.opencode_messages import usage_of
from handoff.transcripts.reader import Edits

_PLUGIN = (
    *("opencode.js", "opencode_budget.js", "opencode_undo.js"),
    *("opencode_2.js", "opencode_2_requests.js", "opencode_2_user.js", "opencode_2_channel.js"),
    *("opencode_1.js", "opencode_sent.js"),
)
_TERMINAL_PLUGIN = ("opencode_2_terminal.js", "opencode_2_channel.js")
_BARE_AGENT = "handoff-side-request"  # opencode_side.js adds it
_TITLE = "Handoff"  # a session with no title would cost a request for one
_IN_PLACE_OF_OPENING = "Handoff from the previous agent"  # version 2 shows this, and sends the opening


class Opencode(Host):
    name = title = program = "opencode"
    oldest = (1, 19)
    recall_tool = "recall"
    ask_parent_tool = "ask_parent"

    def __init__(self) -> None:
        super().__init__()
        self._servers: dict[Path, Server] = {}
        self._starting = threading.Lock()

    def changes(self, project: Path | None, options: Options) -> list[Change]:
        """Version 1 loads no folder, and so passes over the part for the terminal."""
        folder = project / ".opencode" if project else opencode_settings.users_folder(self.environment)
        return [
            OwnFile(folder / "plugins/handoff.js", plugin_source(*_PLUGIN)),
            OwnFile(folder / "plugins/handoff-terminal/tui.js", plugin_files(*_TERMINAL_PLUGIN)),
        ]

    def check_settings(self, project: Path | None) -> None:
        opencode_settings.check(self.environment, project, self._is_version_1)

    def obstacle(self, folder: Path | None) -> str | None:
        return opencode_settings.obstacle(self.environment, folder, self._is_version_1)

    def compacts_by_itself(self, folder: Path) -> bool:
        return not opencode_settings.auto_compaction_off(self.environment, folder, self._is_version_1)

    def when(self, project: Path | None, options: Options) -> str:
        if cause := opencode_settings.auto_compaction_off(self.environment, Path.cwd(), self._is_version_1):
            return f"{cause} has turned automatic compaction off, so it hands off only when you type /handoff."
        return super().when(project, options)

    def next_steps(self, project: Path | None) -> str:
        steps = "Run `opencode service restart`, so that its background service has the plugin and your PATH."
        if self._is_version_1:
            steps = "Start opencode again. Version 1 still writes its own summary, and the opening is added after it."
        if source := opencode_settings.own_command(self.environment, Path.cwd()):
            steps += f" In this folder, /handoff stays your own command. To have ours, rename {source}."
        return steps

    def transcript(self, session: str, path: Path | None) -> IO[bytes]:
        return history.settled(session, path)

    def resume(self, session: str, prompt: str | None) -> list[str]:
        """Version 1 takes the prompt, but sends it only in a new session."""
        return [self.program, "--session", session, *([f"--prompt={prompt}"] if prompt else [])]

    def fork(self, session: HostSession, prompt: str, seconds: float) -> Answer:
        if self._has_hidden_text(session):
            raise NoFork("Another opencode may lack the plugins that changed this session's requests.")
        if self._is_version_1:
            return _fork_1(self._kept_server_1(session.folder, seconds), session, prompt)
        with serving(["--stdio"], session.folder, seconds, self.environment) as server, ExitStack() as stack:
            path = f"/api/session/{quote(session.id, '')}"
            if session.point:
                path = f"/api/session/{_copy_2(server, session, with_unsent=False)}"
                stack.callback(server.delete, path)
            reply = server.call("POST", f"{path}/generate", {"prompt": prompt})
        return _answer(reply["data"]["text"])

    def point(self, session: HostSession) -> str:
        return history.last_point(history.messages_of(session.id, session.transcript))

    def restore(self, session: HostSession, threshold: int, seconds: float) -> Restored:
        """Makes a copy, since opencode's own undo would delete the child's messages and put the files back."""
        if self._is_version_1:
            copy, _ = _copy_1(self._kept_server_1(session.folder, seconds), session, with_unsent=True)
        else:
            with serving(["--stdio"], session.folder, seconds, self.environment) as server:
                copy = _copy_2(server, session, with_unsent=True)
        history.copy_edits(session.id, copy)
        return Restored(copy, self.resume(copy, None))

    def edits(self, session: HostSession, seconds: float) -> Edits:
        """Only version 1 can be asked this from outside."""
        if not self._is_version_1:
            return {}
        return _edits_1(self._kept_server_1(session.folder, seconds), session)

    def complete(self, system: str, prompt: str, model: str, seconds: float) -> Answer:
        provider, _, name = model.partition("/")
        if model and not name:
            raise NoAnswer(f"opencode names a model as PROVIDER/MODEL, which {model} isn't. See `opencode models`.")
        if self._is_version_1:
            chosen = {"model": {"providerID": provider, "modelID": name}} if model else {}
            settings = {"agent": _BARE_AGENT, "system": system, **chosen}
            return _complete_1(self._kept_server_1(Path.cwd(), seconds), prompt, settings)
        chosen = {"model": {"providerID": provider, "id": name}} if model else {}
        body = {"prompt": "\n\n".join(filter(None, (system, prompt))), **chosen}  # it takes no system prompt
        with serving(["--stdio"], Path.cwd(), seconds, self.environment) as server:
            return _answer(server.call("POST", "/api/experimental/generate/text", body)["data"]["text"])

    def begin(self, message: str, folder: Path, seconds: float, title: str = "") -> str:
        begin = _begin_1 if self._is_version_1 else _begin_2
        return begin(message, title or _TITLE, folder, seconds, self.environment)

    def _has_hidden_text(self, session: HostSession) -> bool:
        """A record of edits isn't enough to tell, since it also holds texts that were only added to."""
        if not opencode_store.recorded_edits(session.id):
            return False
        with self.transcript(session.id, session.transcript) as file:
            _, facts = import_unstored(file, session.id)
        return bool(facts.replaced)

    def _kept_server_1(self, folder: Path, seconds: float) -> Server:
        """Version 1 takes seconds to start, so all the questions of one command share a server."""
        with self._starting:
            if folder not in self._servers:
                stack = ExitStack()
                self._servers[folder] = stack.enter_context(_server_1(folder, seconds, self.environment))
                atexit.register(stack.close)
        return self._servers[folder].within(seconds)

    @property
    def _is_version_1(self) -> bool:
        return self.version is not None and self.version < (2,)


def _answer(text: str) -> Answer:
    if not text.strip():
        raise NoAnswer("opencode's model gave no text.")
    return Answer(text)


def _begin_2(message: str, title: str, folder: Path, seconds: float, variables: dict[str, str]) -> str:
    no_tools = [{"action": "*", "resource": "*", "effect": "deny"}]
    new = {"title": title, "location": {"directory": str(folder)}, "permissions": no_tools}
    with serving(["--stdio"], folder, seconds, variables) as server, ExitStack() as on_failure:
        session: str = server.call("POST", "/api/session", new)["data"]["id"]
        path = f"/api/session/{session}"
        on_failure.callback(server.delete, path)
        server.call("POST", f"{path}/synthetic", {"text": message, "description": _IN_PLACE_OF_OPENING})
        server.call("POST", f"/api/experimental/session/{session}/wait")
        messages = server.call("GET", f"{path}/context")["data"]
        replies = [each for each in messages if each["type"] == "assistant"]
        if not replies or replies[-1].get("error"):
            raise refusal(next((each["error"] for each in reversed(messages) if each.get("error")), "nothing"))
        server.call("PATCH", path, {"permissions": []})
        on_failure.pop_all()
        return session


def _copy_2(server: Server, session: HostSession, with_unsent: bool) -> str:
    _, before = history.split_at(history.messages_of(session.id), session.point, with_unsent)
    cut = {"before": before} if before else {}
    return str(server.call("POST", f"/api/session/{quote(session.id, '')}/fork", cut)["data"]["id"])


@contextmanager
def _server_1(folder: Path, seconds: float, variables: dict[str, str]) -> Iterator[Server]:
    """Version 1 has no request that runs no tool, so a plugin stops them."""
    with tempfile.TemporaryDirectory() as scratch:
        guard = Path(scratch, "side.js")
        guard.write_text(plugin_source("opencode_side.js", "opencode_sent.js"), "utf-8")
        try:
            config = json.loads(variables.get("OPENCODE_CONFIG_CONTENT") or "{}")
            config |= {"plugin": [*config.get("plugin", []), guard.as_uri()], "share": "disabled", "snapshot": False}
        except (ValueError, TypeError, AttributeError):
            raise NoAnswer("OPENCODE_CONFIG_CONTENT isn't a plain JSON object, so we can't add to it.") from None
        variables = variables | {"OPENCODE_CONFIG_CONTENT": json.dumps(config), "OPENCODE_DISABLE_AUTOCOMPACT": "1"}
        with serving([], folder, seconds, variables) as server:
            if all(each["name"] != _BARE_AGENT for each in server.call("GET", "/agent")):
                raise NoAnswer("opencode didn't load the plugin that keeps a side request from running tools.")
            yield server


def _ask_1(server: Server, path: str, prompt: str, settings: Json) -> Answer:
    body = {"parts": [{"type": "text", "text": prompt}], **settings}
    pool = ThreadPoolExecutor(1)
    asked = pool.submit(server.call, "POST", f"{path}/message", body)
    pool.shutdown(wait=False)
    while wait([asked], 0.5).not_done:
        # At a usage limit it would wait until the limit is lifted.
        status = server.call("GET", "/session/status").get(path.rpartition("/")[2], {})
        if status.get("type") == "retry" and (status["attempt"] > 2 or status["next"] / 1000 > time.time() + 30):
            raise refusal(status)
    info, parts = asked.result()["info"], asked.result()["parts"]
    if (info.get("error") or {}).get("name") == "MessageAbortedError":  # only our plugin stops it
        raise NoAnswer("opencode's model called a tool, which didn't run, and gave no answer.")
    if info.get("error"):
        raise refusal(info["error"])
    answer = _answer("\n".join(part["text"] for part in parts if part["type"] == "text"))
    return answer._replace(usage=usage_of(info), model=f"{info['providerID']}/{info['modelID']}")


def _complete_1(server: Server, prompt: str, settings: Json) -> Answer:
    path = f"/session/{server.call('POST', '/session', {'title': _TITLE})['id']}"
    try:
        return _ask_1(server, path, prompt, settings)
    finally:
        server.delete(path, "abort")


def _copy_1(server: Server, session: HostSession, with_unsent: bool) -> tuple[str, list[Json]]:
    """Gives the copy's id, and the messages that it was made of."""
    original = f"/session/{quote(session.id, '')}"
    messages = server.call("GET", f"{original}/message")
    kept, before = history.split_at(messages, session.point or history.last_point(messages), with_unsent)
    with ExitStack() as on_failure:
        copy: str = server.call("POST", f"{original}/fork", {"messageID": before} if before else {})["id"]
        on_failure.callback(server.delete, f"/session/{copy}")
        if permission := server.call("GET", original).get("permission"):
            server.call("PATCH", f"/session/{copy}", {"permission": permission})
        on_failure.pop_all()
    return copy, kept


def _fork_1(server: Server, session: HostSession, prompt: str) -> Answer:
    copy, messages = _copy_1(server, session, with_unsent=False)
    try:
        # These choose the system prompt and the tools, and so the cache.
        last: Json = next((message["info"] for message in reversed(messages) if message["info"]["role"] == "user"), {})
        settings = {**last, "variant": last.get("model", {}).get("variant")}
        kept = {key: settings[key] for key in ("agent", "model", "variant", "system") if settings.get(key)}
        return _ask_1(server, f"/session/{copy}", prompt, kept)
    finally:
        server.delete(f"/session/{copy}", "abort")


def _edits_1(server: Server, session: HostSession) -> Edits:
    """Has a copy begin a request, which opencode_side.js stops. Only the ids of calls are the same in a copy."""
    copy, _ = _copy_1(server, session, with_unsent=True)
    path = f"/session/{copy}"
    with tempfile.TemporaryDirectory() as scratch:
        found = Path(scratch, "edits.json")
        try:
            _ask_1(server, path, "-", {"system": f"handoff-edits {found}"})
        except NoAnswer:
            if not found.exists():
                raise
        finally:
            server.delete(path, "abort")
        edits: Edits = json.loads(found.read_bytes())
    return edits


def _begin_1(message: str, title: str, folder: Path, seconds: float, variables: dict[str, str]) -> str:
    no_tools = {"OPENCODE_PERMISSION": json.dumps({"**": "deny"})}  # as a new key, it comes last and so wins
    with _server_1(folder, seconds, variables | no_tools) as server, ExitStack() as on_failure:
        session: str = server.call("POST", "/session", {"title": title})["id"]
        on_failure.callback(server.delete, f"/session/{session}", "abort")
        hidden = {"type": "text", "text": message, "synthetic": True}
        _ask_1(server, f"/session/{session}", message, {"parts": [hidden]})
        on_failure.pop_all()
        return session
