import json
import re
import subprocess
import time

from tests.stage.agents.base import KEY, RealAgent, write
from tests.stage.agents.script import whole


class ClaudeCode(RealAgent):
    name, program, ready = "claude-code", "claude", "accept edits on"
    replaces_compaction = False  # its compaction runs, though the mod has it write only one line
    asks_through_plugin = property(lambda self: self.has_mods)

    def set_up(self):
        self.environment |= {
            "ANTHROPIC_BASE_URL": self.url,
            "ANTHROPIC_API_KEY": KEY,
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "CLAUDE_CODE_AUTO_COMPACT_WINDOW": "100000",
        }
        permissions = {"allow": ["Bash", "Read", "Write"], "defaultMode": "acceptEdits"}
        write(self.home / ".claude/settings.json", {"permissions": permissions})
        answered = {"hasCompletedOnboarding": True, "customApiKeyResponses": {"approved": [KEY[-20:]]}}
        write(self.home / ".claude.json", answered | {"projects": {str(self.work): {"hasTrustDialogAccepted": True}}})
        version = self.run("claude", "--version").stdout.split()[0]
        self.version = tuple(map(int, version.split(".")))
        self.has_mods = self.version >= (2, 1, 287)
        self.least_cached = 0.95 if self.has_mods else 0.85  # a fork from outside pays for the last step
        self.typed_handoff = "/handoff" if self.has_mods else "/compact"

    def configure(self, **settings):
        path = self.home / ".claude/settings.json"
        write(path, json.loads(path.read_text()) | settings)

    def hand_off_at(self, budget):
        """Sets our budget, and leaves Claude Code's own threshold at its default."""
        self.environment.pop("CLAUDE_CODE_AUTO_COMPACT_WINDOW", None)
        write(self.work / "handoff.toml", f"budget = {budget}\n")

    def send(self, *messages, flags=()):
        """Runs a new session with one turn for each message, which is a text or a list of blocks."""
        streams = ["-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([self.program, *streams, *flags], env=self.environment, cwd=self.work, **pipes) as agent:
            for content in messages:
                message = {"type": "user", "message": {"role": "user", "content": content}}
                print(json.dumps(message), file=agent.stdin, flush=True)
                result = next(event for event in map(json.loads, agent.stdout) if event["type"] == "result")
                assert not result["is_error"], result
            agent.communicate(timeout=60)

    def wait_until_ready(self, screen):
        offer = "Make auto mode your default"
        time.sleep(screen.wait(lambda: offer in screen.text or self.ready in screen.text) and 1)
        return (screen.press("Escape") if offer in screen.text else screen).wait(self.ready)

    def headless(self, prompt, resume):
        return ["-p", prompt, "--output-format", "stream-json", "--verbose", *["-c"] * resume]

    def reads(self, request, path):
        return "Read", {"file_path": str(self.work / path)}

    def writes(self, request, path, text):
        return "Write", {"file_path": str(self.work / path), "content": text}

    def recalls(self, request, query):
        if self.has_mods:
            return "mcp__handoff__recall", {"query": query}
        command = re.search(r"`(handoff recall \w+)", whole(request))[1]
        return "Bash", {"command": f"{command} {query}"}

    def asks_for_summary(self, request):
        return "detailed summary of the conversation" in str(request.turns[-2:])
