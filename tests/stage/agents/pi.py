import json

from tests.stage.agents.base import KEY, RealAgent, write


class Pi(RealAgent):
    name = program = "pi"
    ready = "(auto)"

    def set_up(self):
        self.environment |= {"ANTHROPIC_API_KEY": KEY, "PI_OFFLINE": "1"}
        write(self.home / ".pi/agent/models.json", {"providers": {"anthropic": {"baseUrl": self.url}}})
        # Its default model has a window of a million tokens.
        self.configure(compaction={"reserveTokens": 940_000})

    def configure(self, **settings):
        """Replaces all of the user's settings."""
        write(self.home / ".pi/agent/settings.json", settings)

    def extend(self, name, body):
        """Adds an extension of the user's. They load in the order of their names."""
        source = f'import fs from "node:fs";\nexport default (pi) => {{\n{body}\n}};\n'
        write(self.home / f".pi/agent/extensions/{name}.js", source)

    def entries(self):
        """Those of its newest session."""
        newest = max((self.home / ".pi/agent/sessions").rglob("*.jsonl"), key=lambda path: path.stat().st_mtime)
        return [json.loads(line) for line in newest.read_text().splitlines()]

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
