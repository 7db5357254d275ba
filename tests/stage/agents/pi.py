from tests.stage.agents.base import KEY, RealAgent, write


class Pi(RealAgent):
    name = program = "pi"
    ready = "(auto)"

    def set_up(self):
        self.environment |= {"ANTHROPIC_API_KEY": KEY, "PI_OFFLINE": "1"}
        write(self.home / ".pi/agent/models.json", {"providers": {"anthropic": {"baseUrl": self.url}}})
        # Its default model has a window of a million tokens.
        write(self.home / ".pi/agent/settings.json", {"compaction": {"reserveTokens": 940_000}})

    def interactive(self):
        return ["--approve"]  # trusts the folder

    def headless(self, prompt, resume):
        return ["-p", *["-c"] * resume, prompt]

    def reads(self, request, path):
        return "read", {"path": path}

    def writes(self, request, path, text):
        return "write", {"path": path, "content": text}

    def recalls(self, request, query):
        return "recall", {"query": query}

    def asks_for_summary(self, request):
        return "context summarization assistant" in request.system
