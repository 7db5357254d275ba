"""opencode, in either version."""

import json
import re
import subprocess
import time
from contextlib import contextmanager
from functools import cached_property

import httpx2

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
        self.configure(window=76_000)

    def configure(self, window, **more):
        models = {MODEL: {"limit": {"context": window, "output": 16_000}}}
        provider = {"options": {"baseURL": f"{self.url}/v1", "apiKey": KEY}, "models": models}
        settings = {"model": f"anthropic/{MODEL}", "provider": {"anthropic": provider}, "permission": "allow"}
        write(self.home / ".config/opencode/opencode.json", settings | {"agent": {"title": {"disable": True}}} | more)

    def headless(self, prompt, resume):
        # One word at a time, since it puts quotes around an argument with a space.
        return ["run", *self._private, *["--continue"] * resume, *prompt.split(" ")]

    def wait_until_ready(self, screen):
        """It draws its prompt before its server has started, and drops an Enter until then."""
        return screen.wait(self.ready).wait("Claude Sonnet")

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

    @contextmanager
    def session(self, agent="build"):
        """A new session on opencode's own server, which takes the attachments and skills that `run` doesn't."""
        command = ["opencode", "serve", "--hostname", "127.0.0.1", "--port", "0"]
        login = {"OPENCODE_PASSWORD": KEY, "OPENCODE_SERVER_PASSWORD": KEY}
        options = {"env": self.environment | login, "cwd": self.work, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, **options) as server:
            try:
                url = next(found[0] for line in server.stdout if (found := re.search(r"http://[\d.:]+", line)))
                with httpx2.Client(base_url=url, auth=("opencode", KEY), timeout=300, trust_env=False) as http:
                    kind = _Session1 if self.version_1 else _Session2
                    yield kind(http, self.work, agent)
            finally:
                server.terminate()

    def reads(self, request, path):
        return "read", {"filePath" if self.version_1 else "path": str(path)}

    def writes(self, request, path, text):
        return "write", {"filePath" if self.version_1 else "path": str(path), "content": text}

    def loads(self, skill):
        return "skill", {"name" if self.version_1 else "id": skill}

    def recalls(self, request, query):
        return "recall", {"query": query}

    def asks_for_summary(self, request):
        if self.version_1:
            return not request.tools and "summariz" in request.system[:200]
        return request.items[-1].text.startswith(("You MUST summarize the", "Update the existing checkpoint"))


def _post(http, path, body=None):
    response = http.post(path, json=body)
    assert response.is_success, response.text
    return json.loads(response.content or "null")


class _Session2:
    def __init__(self, http, folder, agent):
        self._http = http
        self.id = _post(http, "/api/session", {"location": {"directory": str(folder)}, "agent": agent})["data"]["id"]

    def say(self, text, files=(), skills=()):
        """`files` are pairs of a type and an address."""
        body = {"text": text, "files": [{"uri": uri} for _, uri in files], "skills": [{"id": name} for name in skills]}
        _post(self._http, f"/api/session/{self.id}/prompt", body)
        _post(self._http, f"/api/experimental/session/{self.id}/wait")

    def shell(self, command):
        _post(self._http, f"/api/session/{self.id}/shell", {"command": command})

    def wait_for_servers(self):
        """It connects to MCP servers in the background."""
        deadline = time.monotonic() + 60
        while '"connected"' not in self._http.get("/api/mcp").text:
            assert time.monotonic() < deadline
            time.sleep(0.1)


class _Session1:
    def __init__(self, http, folder, agent):
        self._http, self._agent = http, agent
        self.id = _post(http, "/session", {})["id"]

    def say(self, text, files=(), skills=()):
        """A message can't name a skill in this version."""
        parts = [{"type": "text", "text": text}, *({"type": "file", "mime": mime, "url": url} for mime, url in files)]
        _post(self._http, f"/session/{self.id}/message", {"agent": self._agent, "parts": parts})

    def shell(self, command):
        _post(self._http, f"/session/{self.id}/shell", {"agent": self._agent, "command": command})

    def wait_for_servers(self):
        assert '"connected"' in self._http.get("/mcp").text
