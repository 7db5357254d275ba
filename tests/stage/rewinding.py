"""A run of three stages whose builder changes files in every way, and what a rewind of it has to bring back."""

import json
import os
import shlex
import stat
from pathlib import Path

from tests.stage.model import Say
from tests.stage.repository import bash, shell, start_repository

STAGES = [{"name": name, "task": f"Do the {name}."} for name in ("plan", "build", "polish")]
PLAN = "echo plan > plan; echo early > early.log; git add plan; git commit -qm Plan; echo draft > draft"
BUILD = """
    echo discarded > code; rm doomed early.log; chmod 755 plan; chmod 600 draft; mkdir -p new/empty out
    echo discarded > new/file; ln -s code link; git add -A; git commit -qm Discarded
    echo discarded > loose; echo discarded > late.log; echo discarded > out/made
"""


def set_up(folder, repository=True):
    (folder / "spec.json").write_text(json.dumps({"task": "Make it.", "check": "test -e plan", "stages": STAGES}))
    files = "echo old > code; echo doomed > doomed; printf '*.log\\nout/\\n' > .gitignore"
    if repository:
        start_repository(files)
    else:
        shell(files)


def moves(seen, where, plan=PLAN, build=BUILD):
    """The state of the folder that `where` gives is added to `seen` as each of the first two stages ends."""

    def end(request):
        seen.append(state_of(where()))
        return "Done."

    typed = Say("", [("write", {"path": "typed", "content": "discarded"})])
    return [bash(plan), end, bash(build), typed, end]


def state_of(root):
    """Each path with its mode and content, and where git stands."""
    found = {}
    for path in root.rglob("*"):
        name, mode = path.relative_to(root).as_posix(), path.lstat().st_mode
        if ".git" not in Path(name).parts:
            content = path.readlink() if path.is_symlink() else path.is_file() and path.read_bytes()
            found[name] = (stat.filemode(mode), content)
    if os.path.lexists(root / ".git"):
        found[".git"] = shell("git rev-parse HEAD; git status --short --branch; git diff --cached", root)
    return found


def undo_in(printed):
    return shlex.split(printed.rpartition("To undo:")[2])[1:]
