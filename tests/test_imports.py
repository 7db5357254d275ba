"""What imports what, where import-linter can't see it."""

import ast
import subprocess
import sys
import tomllib
from pathlib import Path

SCRIPT = """
import sys
from types import SimpleNamespace

import anthropic, openai

def unwanted():
    return [name for name in sys.modules if name.partition(".")[0] in ("mcp", "typer", "rich", "vcr")]

for name in unwanted():  # httpx, under an older SDK, imports rich for a command of its own
    del sys.modules[name]

import handoff
from tests.stage import Caller, client_create

dialect, url = sys.argv[1:]
create = client_create(SimpleNamespace(base_url=lambda _: url), dialect)
events = []
caller = Caller(dialect, handoff.Context(4_000, on_event=events.append).wrap(create)).tell("Read.")
caller.work_until(lambda: any(event.type == "handoff" for event in events))
print(*unwanted())
"""


def test_wrap_imports_none_of_the_commands_packages(dialect, busy, provider, monkeypatch):
    """`wrap` is used inside other people's programs, which may hold the command's packages at any version."""
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent.parent))
    command = [sys.executable, "-c", SCRIPT, dialect, provider.base_url(dialect)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "\n"), done.stderr


def test_help_imports_neither_the_engine_nor_its_packages():
    command = [sys.executable, "-X", "importtime", "-m", "handoff", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {row.rpartition("|")[2].strip() for row in done.stderr.splitlines()}
    assert "handoff.settings" in imported
    assert not imported & {"handoff.cli.commands", "handoff.context", "pydantic", "jinja2", "anthropic", "openai"}


def test_a_wheel_would_hold_every_package():
    root = Path(__file__).parents[1]
    listed = tomllib.loads((root / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = {".".join(file.parent.relative_to(root).parts) for file in (root / "handoff").rglob("__init__.py")}
    assert found <= set(listed)


def imported_names(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{'.' * node.level}{node.module or ''}.{alias.name}" for alias in node.names)


def test_what_tests_share_is_in_the_stage():
    root = Path(__file__).parents[1]
    shared = "tests.stage."
    misplaced = [
        f"{file.relative_to(root)} imports {name}"
        for folder in ("tests", "benchmarks", "cassettes", "docs", "examples", "training")
        for file in (root / folder).rglob("*.py")
        for name in imported_names(file)
        if name.startswith(("tests.", ".")) and not f"{name}.".startswith(shared)
    ]
    assert misplaced == []
