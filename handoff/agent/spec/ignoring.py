"""Which new files git ignores, whatever the agent has done to the rules."""

import os
import tempfile
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from handoff.agent.spec.git import Git
from handoff.tools.confined import ConfinedFolder

MOST_BYTES = 16 << 20  # of a .gitignore


def ignored(paths: Collection[str], checkout: Git, commit: str, users_folder: Path) -> set[str]:
    """Returns those that are ignored by the rules of the commit, of the checkout as it is, or of the user's folder."""
    rule_files = {f"{folder}.gitignore" for path in paths for folder in folders_above(path)}
    committed = checkout.tracked(commit).files
    at_commit = {
        name: os.fsencode(checkout.run("cat-file", "blob", committed[name])) for name in rule_files & committed.keys()
    }
    found: set[str] = set()
    for rules in (at_commit, _read(checkout.folder, rule_files), _read(users_folder, rule_files)):
        found |= _matching([path for path in paths if path not in found], rules, checkout)
    return found


def folders_above(path: str) -> list[str]:
    """Lists them from the root down, each with its closing slash. The root is the empty text."""
    return ["", *(path[: index + 1] for index, letter in enumerate(path) if letter == "/")]


def _read(folder: Path, names: set[str]) -> dict[str, bytes]:
    files, found = ConfinedFolder(folder), {}
    for name in names:
        with suppress(OSError):
            found[name] = files.read(files.root / name, MOST_BYTES)
    return found


def _matching(paths: list[str], rules: dict[str, bytes], checkout: Git) -> set[str]:
    """Asks git in a folder that holds only the rules. Those of the repository and the user's own apply there too."""
    if not paths:
        return set()
    with tempfile.TemporaryDirectory() as folder:
        for name, text in rules.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(text)
        place = [f"--git-dir={checkout.own_folder()}", f"--work-tree={folder}"]
        asked = [f"./{path}" for path in paths]  # or else a leading colon would be taken for an option
        found = checkout.at(Path(folder)).listed(*place, "check-ignore", "--no-index", "-z", "--stdin", paths=asked)
    return {path.removeprefix("./") for path in found}
