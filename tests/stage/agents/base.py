"""What the tests do with any real agent. It gets an empty environment, a temporary home and a dummy key."""

import json
import os
import shlex
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

BIN = os.environ.get("AGENTS_BIN", "")  # folders, as in a PATH
KEY = "dummy-key-for-loopback"


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content, indent=2))


class RealAgent:
    name = program = ""
    replaces_compaction = True
    least_cached = 0.95  # of the parent's side requests
    asks_through_plugin = property(lambda self: self.replaces_compaction)
    ready = ""  # on the screen, once its terminal takes input
    typed_handoff = "/handoff"

    def __init__(self, root, url):
        if not any((Path(each) / self.program).exists() for each in BIN.split(":") if each):
            pytest.skip("they need real agents in AGENTS_BIN. .ci/run runs some; see docs/development.md")
        assert [name for _, name in socket.if_nameindex()] == ["lo"], "Run real agents with only loopback."
        self.home, self.work, self.url = root / "user", root / "work", url
        self.users_settings = root / "home/handoff.toml"
        self.launcher = self.home / "bin/handoff"
        write(self.launcher, f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m handoff "$@"\n')
        self.launcher.chmod(0o755)
        self.environment = {
            "HOME": str(self.home),
            "HANDOFF_HOME": str(root / "home"),
            "PATH": f"{self.launcher.parent}:{BIN}:/usr/bin:/bin",
            "LANG": "C.UTF-8",
        }
        self.set_up()

    # What each agent does in its own way

    def set_up(self):
        """Point it at the provider, allow its tools, and have it compact at about 60,000 tokens."""
        raise NotImplementedError

    def trust(self):
        """Give the trust that the plugin needs, as the user would."""

    def headless(self, prompt, resume):
        """The arguments for one turn, in a new session or the last."""
        raise NotImplementedError

    def wait_until_ready(self, screen):
        return screen.wait(self.ready)

    def interactive(self):
        return []

    def reads(self, request, path):
        """A call that shows a file, as (name, arguments)."""
        raise NotImplementedError

    def writes(self, request, path, text):
        raise NotImplementedError

    def recalls(self, request, query):
        raise NotImplementedError

    def asks_for_summary(self, request):
        """Whether this request is its own compaction."""
        raise NotImplementedError

    # What is the same for all

    def run(self, *command, timeout=500):
        options = {"env": self.environment, "cwd": self.work, "stdin": subprocess.DEVNULL, "timeout": timeout}
        return subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)

    def install(self, *flags):
        done = self.run("handoff", "install", self.name, *flags)
        assert done.returncode == 0, done.stderr
        self.trust()

    def turn(self, prompt, resume=False):
        done = self.run(self.program, *self.headless(prompt, resume))
        assert done.returncode == 0, (done.stdout + done.stderr)[-2_000:]
        return done

    @contextmanager
    def terminal(self, *command, size=(160, 50)):
        command = command or [self.program, *self.interactive()]
        screen = Tmux(self.home / "tmux", self.environment, self.work, command, size)
        try:
            yield screen
        finally:
            screen.close()


class Tmux:
    def __init__(self, socket_path, environment, folder, command, size=(160, 50)):
        self._socket, self._environment = socket_path, environment
        self._tmux("new", "-d", "-x", size[0], "-y", size[1], "-c", folder, f"{shlex.join(command)}; sleep 600")

    def _tmux(self, *arguments):
        # A socket's path is short, so it is given from its own folder.
        command = ["tmux", "-u", "-S", self._socket.name, *map(str, arguments)]
        options = {"env": self._environment, "cwd": self._socket.parent, "capture_output": True, "text": True}
        return subprocess.run(command, check=True, **options).stdout

    @property
    def text(self):
        return self._tmux("capture-pane", "-p", "-J")

    @property
    def coloured_text(self):
        return self._tmux("capture-pane", "-p", "-e")

    def press(self, *keys):
        self._tmux("send-keys", *keys)
        time.sleep(0.5)  # keys that come faster are taken for a paste
        return self

    def enter(self, text):
        """A busy agent would read the text and Enter at once, as a paste. So the text's end has to show first."""
        end, deadline = text.strip()[-5:], time.monotonic() + 3
        shown = self.text.count(end)
        self._tmux("send-keys", "-l", text)
        while self.text.count(end) == shown and time.monotonic() < deadline:
            time.sleep(0.05)
        time.sleep(0.5)
        return self.press("Enter")

    def wait(self, expected, seconds=120):
        deadline = time.monotonic() + seconds
        while not (expected() if callable(expected) else expected in self.text):
            assert time.monotonic() < deadline, f"{expected!r} never came:\n{self.text}"
            time.sleep(0.1)
        return self

    def close(self):
        """Hang up, and wait: an agent still writes to its transcript on its way out."""
        shell = self._tmux("display", "-p", "#{pane_pid}").strip()
        self._tmux("kill-server")
        deadline = time.monotonic() + 20
        while time.monotonic() < deadline and _still_runs(shell):
            time.sleep(0.1)


def _still_runs(session):
    states = subprocess.run(["ps", "-o", "stat=", "--sid", session], capture_output=True, text=True).stdout.split()
    return any(not each.startswith("Z") for each in states)
