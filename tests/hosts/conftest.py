import os

import pytest

from tests.stage import Provider
from tests.stage.agents.base import write
from tests.stage.agents.claude_code import ClaudeCode
from tests.stage.agents.codex import Codex
from tests.stage.agents.opencode import Opencode
from tests.stage.agents.pi import Pi
from tests.stage.agents.script import Script
from tests.stage.switching import Switching

KINDS = {kind.name: kind for kind in (ClaudeCode, Codex, Pi, Opencode)}
VERSIONS = {"claude": "2.1.358 (Claude Code)", "codex": "codex-cli 0.177.3", "pi": "1.10.0", "opencode": "v2.2.5"}


@pytest.fixture
def user(tmp_path):
    """A home folder, and on the PATH a program for each agent that only gives its version."""
    home, programs = tmp_path / "user", tmp_path / "programs"
    home.mkdir()
    for name in list(os.environ):
        if name.startswith(("XDG_", "CLAUDE_", "CODEX_", "PI_", "OPENCODE_")):
            del os.environ[name]
    os.environ |= {"HOME": str(home), "PATH": str(programs)}
    for name, version in {**VERSIONS, "handoff": ""}.items():
        write(programs / name, f"#!/bin/sh\necho '{version}'\n")
        (programs / name).chmod(0o755)
    return home


@pytest.fixture
def program(user, tmp_path):
    """Replaces an agent's program by these lines of shell, or removes it."""

    def replace(name, lines):
        path = tmp_path / "programs" / name
        return path.write_text(f"#!/bin/sh\n{lines}\n") if lines else path.unlink()

    return replace


@pytest.fixture
def script():
    return Script()


@pytest.fixture
def start(tmp_path, script):
    def make(name):
        script.agents.append(KINDS[name](tmp_path, provider.url))
        return script.agents[-1]

    with Provider(script) as provider:
        yield make


@pytest.fixture
def switching(cli, program, user, folder):
    return Switching(cli, program, user, folder)
