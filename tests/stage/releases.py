"""Replays the cassettes that releases have recorded, here or under a changed copy of the package."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import handoff
from examples.compare_notes import compare
from handoff.cli.main import main
from handoff.session.entries import Handoff
from handoff.testing import cassette, replay
from tests.stage import Provider, programs
from tests.stage.samples import SAMPLES

ROOT = Path(__file__).parents[2]
NEW_START = "Welcome aboard."
NEW_TITLE = "# What you are taking over"
RELEASED_TEMPLATES = SAMPLES / "templates-of-94e098b"
PROMISED = ("handoff.md.j2", "note.j2", "ask.j2", "answer.j2", "system.j2")

# No request reaches it, since the cassette answers them all.
NOWHERE = SimpleNamespace(base_url=lambda dialect: "http://127.0.0.1:9" + ("" if dialect == "anthropic" else "/v1"))


def compare_notes():
    """A redo gives no events, so it is held to its scores."""
    assert [score.right for score in compare().scoring.scores.values()] == [9.5, 3, 11]
    return []


PROGRAMS = {
    "comparison.yaml": compare_notes,
    "loop-anthropic.yaml": lambda: programs.loop(NOWHERE, "anthropic"),
    "loop-chat.yaml": lambda: programs.loop(NOWHERE, "chat"),
    "loop-responses.yaml": lambda: programs.loop(NOWHERE, "responses"),
    "customised-loop.yaml": lambda: programs.customised_loop(NOWHERE),
    "customised-agent.yaml": lambda: programs.customised_agent(NOWHERE),
    "customised-throughout-loop.yaml": lambda: programs.loop(NOWHERE, "chat", prompts=marked_templates(PROMISED)),
    "long-history.yaml": lambda: programs.long_history(NOWHERE),
}

OPENING = """\
%s
{{ document }}
{%% for item in conversation | reverse if item is not sequence %%}
{{ item | said if item.about is defined else item.text | fence("agent_reply") }}
{%% endfor %%}
"""
# The opening and a result get other room, and the parent answers every reply of the child, with a question or not.
CHANGES_TO_CODE = {
    "budget/limits.py": """
_opening, _result = Limits.opening_bytes.fget, Limits.result_bytes.fget
Limits.opening_bytes = property(lambda self: int(_opening(self) * ROOM))
Limits.result_bytes = property(lambda self: int(_result(self) * (1 + (ROOM - 1) / 4)))
""",
    "transfer/questions.py": """
def questions_in(reply):
    return [reply]
""",
}


def marked_templates(files=None):
    """The templates of 94e098b, each with a line of the caller's own, or only these of them."""
    return {
        path.name: f"This is my own {path.name}.\n{path.read_text()}"
        for path in sorted(RELEASED_TEMPLATES.glob("*.j2"))
        if files is None or path.name in files
    }


def cassettes():
    return sorted([*SAMPLES.rglob("*.yaml"), *(ROOT / "cassettes").glob("*.yaml")])


def replay_released():
    """What each one's handoffs gave, by its path."""
    told = {}
    for path in cassettes():
        if path.name in PROGRAMS:
            with cassette(path):
                events = PROGRAMS[path.name]()
        else:
            events = replay(path).events
        told[path.relative_to(ROOT).as_posix()] = {
            "notes": [event.text for event in events if event.type == "note"],
            "answers": sum(event.type == "answer" for event in events),
        }
    return told


def replay_loop(path, **changes):
    """Each handoff.md, or why the replay failed."""
    try:
        with cassette(path):
            return [event.text for event in programs.loop(NOWHERE, "chat", **changes) if event.type == "note"]
    except handoff.HandoffError as error:
        return str(error)


def record_long_history(path):
    with Provider(programs.reading_model()) as provider, cassette(path, record=True):
        programs.long_history(provider)


def demo():
    """The opening that the child of `handoff demo` got."""
    try:
        main(["demo"])
    except SystemExit as ended:
        assert not ended.code
    (log,) = Path(tempfile.gettempdir()).glob("handoff-demo-*/sessions/*.jsonl")
    entries = handoff.Session(log.stem, home=log.parents[1]).log.order
    return next(entry.opening for entry in entries if type(entry) is Handoff)


def copy_of_package(folder):
    """Laid out as it is when installed."""
    package = folder / "handoff"
    for name, target in (("handoff", package), ("prompts", package / "prompts"), ("cassettes", package / "cassettes")):
        shutil.copytree(ROOT / name, target, ignore=shutil.ignore_patterns("__pycache__"))
    return package


def later_release(folder, room):
    """A copy in which every prompt is reworded, the opening is in another order, and every reply is a question."""
    package = copy_of_package(folder)
    for template in (package / "prompts").glob("*.j2"):
        template.write_text(reworded(template.read_text()))
    (package / "prompts" / "opening.j2").write_text(OPENING % NEW_START)
    document = package / "prompts" / "handoff.md.j2"
    document.write_text(f"{NEW_TITLE}\n{document.read_text()}")
    for name, code in CHANGES_TO_CODE.items():
        source = package / name
        source.write_text(source.read_text() + code.replace("ROOM", str(room)))
    return package


def reworded(source):
    """Each word spelled backwards, but for Jinja's own, our tags, and the headings that a note is read by."""

    def backwards(found):
        return found["word"][::-1] if found["word"] else found[0]

    kept = r"\{#.*?#\}|\{%.*?%\}|\{\{.*?\}\}|</?\w+>|^## [^\n]*"
    return re.sub(rf"{kept}|(?P<word>[A-Za-z]{{2,}})", backwards, source, flags=re.DOTALL | re.MULTILINE)


def run(package, expression):
    """Evaluate an expression of this module's names under that copy, with warnings as errors."""
    folder = package.parent
    code = (
        "import json, warnings; from tests.stage.releases import *\n"
        f"assert handoff.__file__.startswith({str(package)!r})\n"
        "warnings.simplefilter('error', handoff.errors.HandoffWarning)\n"
        f"Path('result.json').write_text(json.dumps({expression}))"
    )
    environment = os.environ | {"PYTHONPATH": f"{folder}{os.pathsep}{ROOT}", "TMPDIR": str(folder), "COLUMNS": "200"}
    done = subprocess.run([sys.executable, "-c", code], cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return SimpleNamespace(result=json.loads((folder / "result.json").read_text()), out=done.stdout, err=done.stderr)
