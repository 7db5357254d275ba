"""Sessions of other agents, in the places and with the records in which those keep them."""

import json
import os
import time
from datetime import UTC, datetime

from tests.stage.agents.base import write


class Transcript:
    """`say` adds a turn. The file is saved after each change, as if that had been `age` seconds ago."""

    def __init__(self, agent, user, folder, session, age=0, one_shot=False):
        self.agent, self.folder, self.session, self.age, self.one_shot = agent, str(folder), session, age, one_shot
        dashed = self.folder.replace("/", "-")
        self.records = []
        if agent == "claude-code":
            self.path = user / f".claude/projects/{dashed}/{session}.jsonl"
        elif agent == "codex":
            self.path = user / f".codex/sessions/2026/01/01/rollout-{session}.jsonl"
            about = {"id": session, "cwd": self.folder, "source": "exec" if one_shot else "cli"}
            self.add({"type": "session_meta", "payload": about})
        else:
            self.path = user / f".pi/agent/sessions/-{dashed}--/{session}.jsonl"
            self.add({"type": "session", "id": session, "cwd": self.folder})
            self.add({"type": "model_change"}, earlier=0 if one_shot else 5)

    def add(self, record, earlier=0):
        now = time.time() - self.age
        self.records.append({**record, "timestamp": datetime.fromtimestamp(now - earlier, UTC).isoformat()})
        write(self.path, "".join(f"{json.dumps(record)}\n" for record in self.records))
        os.utime(self.path, (now, now))
        return self

    def message(self, role, content):
        if self.agent == "codex":
            kind = "output_text" if role == "assistant" else "input_text"
            item = {"type": "message", "role": role, "content": [{"type": kind, "text": content}]}
            return self.add({"type": "response_item", "payload": item})
        message = {"role": role, "content": content}
        if self.agent == "pi":
            return self.add({"type": "message", "message": message})
        entrypoint = "sdk-cli" if self.one_shot else "cli"
        about = {"sessionId": self.session, "cwd": self.folder, "entrypoint": entrypoint}
        return self.add({"type": role, "message": message, **about})

    def say(self, text, reply="Done."):
        return self.message("user", text).message("assistant", reply)

    def attach(self, kind, **fields):
        """Only for Claude Code."""
        return self.add({"type": "attachment", "attachment": {"type": kind, **fields}})
