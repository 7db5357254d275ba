import time

from tests.stage.agents.base import KEY, RealAgent, write


class ClaudeCode(RealAgent):
    name, program, ready = "claude-code", "claude", "accept edits on"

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
        self.replaces_compaction = tuple(map(int, version.split("."))) >= (2, 1, 287)
        self.least_cached = 0.95 if self.replaces_compaction else 0.85  # a fork from outside pays for the last step
        self.typed_handoff = "/handoff" if self.replaces_compaction else "/compact"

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
        if self.replaces_compaction:
            return "mcp__handoff__recall", {"query": query}
        return "Bash", {"command": f"handoff recall {request.text.split('`handoff recall ')[1].split('`')[0]} {query}"}

    def asks_for_summary(self, request):
        return "detailed summary of the conversation" in str(request.turns[-2:])
