"""opencode, in either version."""

from contextlib import contextmanager
from functools import cached_property

from tests.stage.agents.base import KEY, RealAgent, write

MODEL = "claude-sonnet-4-5"


class Opencode(RealAgent):
    name = program = "opencode"
    ready = "ctrl+p"
    typed_handoff = "/handoff "  # without the space, Enter only completes the name

    @cached_property
    def version_1(self):
        return self.run("opencode", "--version").stdout.split()[-1].lstrip("v").startswith("1.")

    @property
    def replaces_compaction(self):
        return not self.version_1

    @property
    def _private(self):
        """Without this, version 2 leaves a background service running."""
        return [] if self.version_1 else ["--standalone"]

    def set_up(self):
        self.work.mkdir(parents=True, exist_ok=True)
        self.environment |= {"OPENCODE_DISABLE_MODELS_FETCH": "1", "OPENCODE_DISABLE_AUTOUPDATE": "1"}
        # Version 1 installs its plugin types before it loads a plugin, and would wait for the network.
        self.environment["npm_config_offline"] = "true"
        # Version 1 keeps the output's limit free, and version 2 keeps 16,000.
        models = {MODEL: {"limit": {"context": 76_000, "output": 16_000}}}
        provider = {"options": {"baseURL": f"{self.url}/v1", "apiKey": KEY}, "models": models}
        settings = {"model": f"anthropic/{MODEL}", "provider": {"anthropic": provider}, "permission": "allow"}
        write(self.home / ".config/opencode/opencode.json", settings | {"agent": {"title": {"disable": True}}})

    def headless(self, prompt, resume):
        # One word at a time, since it puts quotes around an argument with a space.
        return ["run", *self._private, *["--continue"] * resume, *prompt.split(" ")]

    def interactive(self):
        return self._private

    @contextmanager
    def terminal(self, *command, **options):
        try:
            with super().terminal(*command, **options) as screen:
                yield screen
        finally:
            if command and not self.version_1:
                self.run("opencode", "service", "stop")

    def reads(self, request, path):
        return "read", {"filePath" if self.version_1 else "path": str(path)}

    def writes(self, request, path, text):
        return "write", {"filePath" if self.version_1 else "path": str(path), "content": text}

    def recalls(self, request, query):
        return "recall", {"query": query}

    def asks_for_summary(self, request):
        if self.version_1:
            return not request.tools and "summariz" in request.system[:200]
        return request.items[-1].text.startswith(("You MUST summarize the", "Update the existing checkpoint"))
