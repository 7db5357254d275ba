"""pi: an extension replaces its compaction."""

import json
import re
import shutil
import tempfile
import uuid
from contextlib import suppress
from datetime import UTC, datetime
from importlib.resources import as_file, files
from pathlib import Path

from handoff.budget.options import Options
from handoff.dialects.parts import Json
from handoff.files import replace_file
from handoff.hosts.agents import pi_settings
from handoff.hosts.host import Answer, Host, HostSession, NoAnswer, NoFork, Restored, json_lines, plugin_source
from handoff.hosts.installing.changes import Change, OwnFile
from handoff.templates import Prompts
from handoff.transcripts.pi import is_record_of_edits, usage_of
from handoff.transcripts.reader import Edits
from handoff.transcripts.records import records

_PLUGIN = (
    "pi.js",
    "pi_budget.js",
    "pi_compaction.js",
    "pi_kept.js",
    "pi_typing.js",
    "pi_asking.js",
    "pi_recording.js",
    "pi_sending.js",
)


class Pi(Host):
    name = title = program = "pi"
    oldest = (1, 0, 0)
    recall_tool = "recall"
    ask_parent_tool = "ask_parent"

    def changes(self, project: Path | None, options: Options) -> list[Change]:
        lead = json.dumps(Prompts().say("hosts", "kept"))
        source = f"{plugin_source(*_PLUGIN)}const KEPT_LEAD_TEXT = {lead};\n"
        return [OwnFile(self._extension(project), source)]

    def check_settings(self, project: Path | None) -> None:
        pi_settings.check_loads(self._extension(project))
        if project:
            pi_settings.check_trust(self._folder(None), project)

    def when(self, project: Path | None, options: Options) -> str:
        for folder in (self._folder(project or Path.cwd()), self._folder(None)):  # the project's settings come first
            enabled = pi_settings.compacts(folder)
            if enabled is False:
                return (
                    f"Automatic compaction is off in {folder / 'settings.json'}, so pi hands off only at /handoff or "
                    f"/compact. Once you turn it on in /settings: {super().when(project, options)}"
                )
            if enabled:
                break
        return super().when(project, options)

    def next_steps(self, project: Path | None) -> str:
        return "Start pi again, and trust this folder when it asks." if project else "Start pi again, or type /reload."

    def point(self, session: HostSession) -> str:
        _, entries = _read(session.transcript)
        return next(reversed(entries), "")

    def fork(self, session: HostSession, prompt: str, seconds: float) -> Answer:
        if not session.transcript.is_file():
            raise NoFork(f"pi's file of this session is gone: {session.transcript}")
        header, entries = _read(session.transcript)
        if any(map(is_record_of_edits, entries.values())):
            raise NoFork("Another pi may lack the extensions that changed this session's requests.")
        with tempfile.TemporaryDirectory() as scratch:
            source = session.transcript
            if session.point:
                source = Path(scratch, "parent.jsonl")
                source.write_bytes(_lines([header, *_branch(entries, session)]))
            return self._ask(["--fork", str(source), "--session-dir", scratch], prompt, seconds, session.folder)[0]

    def restore(self, session: HostSession, threshold: int, seconds: float) -> Restored:
        """Copies the parent's branch into a new session, since pi resumes one only at its last entry."""
        if not session.transcript.is_file():
            raise NoAnswer(f"pi's file of this session is gone: {session.transcript}")
        header, entries = _read(session.transcript)
        branch = _branch(entries, session)
        name, now = str(uuid.uuid4()), f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%S}.000Z"
        header |= {"id": name, "timestamp": now, "parentSession": str(session.transcript)}
        # What was hidden in the branch may have been recorded only after it. The extension reads the last entry.
        recorded = [entry["data"] for entry in entries.values() if is_record_of_edits(entry)]
        edits = {entry["id"]: data[entry["id"]] for data in recorded for entry in branch if entry["id"] in data}
        for kind, data in [*[("handoff-edits", edits)] * bool(edits), ("handoff-undo", {})]:
            place = {"id": uuid.uuid4().hex[:8], "parentId": branch[-1]["id"], "timestamp": now}
            branch.append({"type": "custom", "customType": kind, "data": data, **place})
        copy = session.transcript.with_name(f"{re.sub('[:.]', '-', now)}_{name}.jsonl")
        replace_file(copy, _lines([header, *branch]))
        is_found_by_id = copy.is_relative_to(self._folder(None) / "sessions")
        return Restored(name, self.resume(name if is_found_by_id else str(copy), None))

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

    def begin(self, message: str, folder: Path, seconds: float, title: str = "") -> str:
        events = {event.get("type"): event for event in self._ask([], message, seconds, folder)[1]}
        if transcript := events.get("session_file", {}).get("path"):
            with suppress(OSError):  # the session works all the same
                _hide_first_message(folder / transcript)
        return str(events.get("session", {}).get("id", ""))

    def resume(self, session: str, prompt: str | None) -> list[str]:
        return [self.program, "--session", session, *filter(None, [prompt])]

    def _folder(self, project: Path | None) -> Path:
        own = Path(self.environment.get("PI_CODING_AGENT_DIR") or Path.home() / ".pi/agent").expanduser()
        return project / ".pi" if project else own

    def _extension(self, project: Path | None) -> Path:
        return self._folder(project) / "extensions/handoff.js"

    def _ask(
        self, arguments: list[str], text: str, seconds: float, folder: Path | None = None
    ) -> tuple[Answer, list[Json]]:
        """Gives the answer, and all the events that pi printed."""
        with as_file(files("handoff.hosts") / "plugins/pi_one_reply.js") as guard:
            done = self.run(["-p", "--mode", "json", "--extension", str(guard), *arguments], text, seconds, folder)
        events = json_lines(done.stdout)
        ended = (each["message"] for each in events if each.get("type") == "message_end")
        replies = [each for each in ended if each.get("role") == "assistant"]
        reply: Json = next((each for each in replies if not each.get("errorMessage")), {})
        if not reply:
            raise self.failed(done, replies[-1]["errorMessage"] if replies else "")
        said = "\n".join(each["text"] for each in reply["content"] if each["type"] == "text")
        return Answer(said * (reply.get("stopReason") == "stop"), usage_of(reply), reply.get("model")), events


def _read(transcript: Path) -> tuple[Json, dict[str, Json]]:
    """A session's header, and its entries by their ids."""
    header: Json = {}
    entries: dict[str, Json] = {}
    with transcript.open("rb") as file:
        for record in records(file):
            if not isinstance(record, dict):
                continue
            if record.get("type") == "session":
                header = record
            elif isinstance(record.get("id"), str):
                entries[record["id"]] = record
    return header, entries


def _hide_first_message(transcript: Path) -> None:
    """Makes it an extension's message, which pi sends like the user's and needn't show."""
    header, entries = _read(transcript)
    for entry in entries.values():
        if entry.get("type") == "message" and entry["message"].get("role") == "user":
            content = entry.pop("message")["content"]
            entry |= {"type": "custom_message", "customType": "handoff-opening", "content": content, "display": False}
            replace_file(transcript, _lines([header, *entries.values()]))
            return


def _branch(entries: dict[str, Json], session: HostSession) -> list[Json]:
    """The entries from the start of a session to its point."""
    unvisited, branch = dict(entries), []
    name = session.point
    while entry := unvisited.pop(name, None):
        branch.append(entry)
        name = str(entry.get("parentId"))
    if not branch:
        raise NoFork(f"{session.transcript} no longer has the place where that parent ended.")
    return branch[::-1]


def _lines(entries: list[Json]) -> bytes:
    return "".join(f"{json.dumps(entry)}\n" for entry in entries).encode()
