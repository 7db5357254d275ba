"""Switches between made-up sessions, where a few lines of shell stand for the new agent."""

import json
import shlex

from tests.stage.their_sessions import Transcript

_PRINTS = {
    "claude": {"type": "result", "result": "READY", "session_id": "new"},
    "pi": {
        "type": "message_end",
        "message": {"role": "assistant", "content": [{"type": "text", "text": "READY"}], "stopReason": "stop"},
    },
}


class Switching:
    """Claude Code and pi reply READY to anything, so they write no note. Codex isn't installed."""

    def __init__(self, cli, program, user, folder):
        self.cli, self.user, self.folder = cli, user, folder
        self.heard = user / "heard"
        program("codex", None)
        for name, version in (("claude", "2.1.358"), ("pi", "1.10.0")):
            start = f'[ "$1" = --version ] && echo {version} && exit\n/bin/cat >{self.heard}'
            program(name, f"{start}\necho {shlex.quote(json.dumps(_PRINTS[name]))}")

    def session(self, agent, name, **options):
        return Transcript(agent, self.user, self.folder, name, **options)

    def to(self, agent, *flags, name="begun"):
        """Gives the new session, which holds the opening as that agent would have written it down."""
        self.done = self.cli("switch", "--to", agent, *flags)
        assert self.done.status == 0, self.done.err
        self.opening = self.heard.read_text()
        if agent == "claude-code":
            self.opening = json.loads(self.opening)["message"]["content"]
        return self.session(agent, name, one_shot=True).say(self.opening, "READY")

    def rows(self):
        return json.loads(self.cli("sessions", "--json").out)
