"""pi: an extension replaces its compaction."""

import json
import shutil
import tempfile
from importlib.resources import as_file, files
from pathlib import Path

from handoff.budget.options import Options
from handoff.dialects.parts import Json
from handoff.hosts.changes import Change, OwnFile, check_json
from handoff.hosts.host import Answer, Host, HostSession, NoFork, json_lines, plugin_source
from handoff.transcripts.pi import is_record_of_edits, usage_of
from handoff.transcripts.reader import Edits
from handoff.transcripts.records import records


class Pi(Host):
    name = title = program = "pi"
    oldest = (1, 0, 0)
    recall_tool = "recall"

    def changes(self, project: Path | None, options: Options) -> list[Change]:
        source = plugin_source("pi.js", "pi_recording.js", "pi_sending.js")
        return [OwnFile(self._folder(project) / "extensions/handoff.js", source)]

    def check_settings(self, project: Path | None) -> None:
        check_json(self._folder(project) / "settings.json")

    def next_steps(self, project: Path | None) -> str:
        return "Start pi again, and trust this folder when it asks." if project else "Start pi again, or type /reload."

    def fork(self, session: HostSession, prompt: str, seconds: float) -> Answer:
        with session.transcript.open("rb") as file:
            if any(map(is_record_of_edits, records(file))):
                raise NoFork("Another pi may lack the extensions that changed this session's requests.")
        with tempfile.TemporaryDirectory() as scratch:
            arguments = ["--fork", str(session.transcript), "--session-dir", scratch]
            return self._ask(arguments, prompt, seconds, session.folder)[0]

    def edits(self, session: HostSession, seconds: float) -> Edits:
        if not shutil.which(self.program):
            return {}
        with tempfile.TemporaryDirectory() as scratch:
            extension, found = Path(scratch, "edits.js"), Path(scratch, "edits.json")
            extension.write_text(plugin_source("pi_edits.js", "pi_sending.js"), "utf-8")
            copy = ["--fork", str(session.transcript), "--session-dir", scratch]
            arguments = ["-p", "--extension", str(extension), *copy, f"/handoff-edits {found}"]
            done = self.run(arguments, "", seconds, session.folder)
            if not found.exists():
                raise self.failed(done)
            edits: Edits = json.loads(found.read_bytes())
        return edits

    def complete(self, system: str, prompt: str, model: str, seconds: float) -> Answer:
        bare = ["--no-session", "--no-tools", "--no-skills", "--no-context-files", "--system-prompt", system]
        return self._ask([*bare, *["--model", model] * bool(model)], prompt, seconds)[0]

    def begin(self, message: str, folder: Path, seconds: float) -> str:
        return self._ask([], message, seconds, folder)[1]

    def resume(self, session: str, prompt: str | None) -> list[str]:
        return [self.program, "--session", session, *filter(None, [prompt])]

    def _folder(self, project: Path | None) -> Path:
        own = Path(self.environment.get("PI_CODING_AGENT_DIR") or Path.home() / ".pi/agent").expanduser()
        return project / ".pi" if project else own

    def _ask(self, arguments: list[str], text: str, seconds: float, folder: Path | None = None) -> tuple[Answer, str]:
        with as_file(files("handoff.hosts") / "plugins/pi_one_reply.js") as guard:
            done = self.run(["-p", "--mode", "json", "--extension", str(guard), *arguments], text, seconds, folder)
        events = json_lines(done.stdout)
        ended = (each["message"] for each in events if each.get("type") == "message_end")
        replies = [each for each in ended if each.get("role") == "assistant"]
        reply: Json = next((each for each in replies if not each.get("errorMessage")), {})
        if not reply:
            raise self.failed(done, replies[-1]["errorMessage"] if replies else "")
        said = "\n".join(each["text"] for each in reply["content"] if each["type"] == "text")
        session = next((each["id"] for each in events if each.get("type") == "session"), "")
        return Answer(said * (reply.get("stopReason") == "stop"), usage_of(reply), reply.get("model")), session
