"""Compares two trees of files in a scratch repository, where no attribute or setting of the project's has a say."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from handoff.agent.spec.worktree import Worktree
from handoff.git import split_output
from handoff.session.secrets import Secrets
from handoff.session.trees.repository import Repository
from handoff.snapshot import FileChange
from handoff.withholding.secrets import is_secret_file

MOST_TEXT = 8 << 20  # bytes; a larger file counts as binary

REPOSITORY = "repository"
_CHANGES = {"A": "added", "D": "deleted", "R": "moved"}
_MODES = {"100644": "file", "100755": "executable", "120000": "link", "160000": "submodule"}
_FILE_START = re.compile(r"^(?=diff --git )", re.MULTILINE)
_HUNKS = re.compile(r"^@@ .*", re.MULTILINE | re.DOTALL)
# Git cuts the line that it quotes in a hunk's header at 80 bytes, and the start of a key wouldn't be masked.
_CUT_QUOTE = re.compile(rb"^(@@ [-+,\d ]+ @@) .{70,}$", re.MULTILINE)


@contextmanager
def scratch_repository(secrets: Secrets, object_format: str = "sha1") -> Iterator[Repository]:
    """An empty repository, which is deleted afterwards."""
    with tempfile.TemporaryDirectory() as folder:
        scratch = Repository(Path(folder, "scratch"), secrets)
        options = ("--quiet", "--bare", "--template=", f"--object-format={object_format}")
        scratch.run("init", *options, str(scratch.path), cwd=Path(folder))
        (scratch.path / "info").mkdir()
        (scratch.path / "info/attributes").write_text("* !diff\n")
        yield scratch


def compared(scratch: Repository, old: str, new: str, moves: bool) -> list[FileChange]:
    """The files that differ. Without `moves`, one that was moved counts as deleted and added."""
    comparing = ["-c", f"core.bigFileThreshold={MOST_TEXT}", "diff-tree", "-r", "--no-ext-diff", "--no-textconv"]
    comparing += ["--find-renames" if moves else "--no-renames", old, new]
    listed = iter(split_output(scratch.git(*comparing, "-z")))
    whole = _CUT_QUOTE.sub(rb"\1", scratch.git(*comparing, "--patch"))
    _, *sections = _FILE_START.split(whole.decode(errors="surrogateescape"))
    files = []
    # A file that has become a link has two sections, under the same first line.
    for _, its_sections in groupby(sections, key=lambda section: section.partition("\n")[0]):
        old_mode, new_mode, _, _, status = next(listed).removeprefix(":").split()
        moved_from = next(listed) if status.startswith("R") else ""
        path, patches = next(listed), list(its_sections)
        hunks = _printable("".join(hunk for patch in patches for hunk in _HUNKS.findall(patch)))
        binary = any("\nBinary files " in patch for patch in patches)
        withheld = (bool(hunks) or binary) and (is_secret_file(path) or is_secret_file(moved_from))
        files.append(
            FileChange(
                path=_printable(path),
                change=_CHANGES.get(status[0], "changed"),
                moved_from=_printable(moved_from),
                was=_MODES.get(old_mode, ""),
                now=_MODES.get(new_mode, ""),
                binary=binary,
                added=hunks.count("\n+"),
                removed=hunks.count("\n-"),
                hunks="" if withheld else hunks.removesuffix("\n"),
                withheld=withheld,
            )
        )
    return files


def in_worktree(tree: Worktree, moves: bool) -> list[FileChange]:
    """What the run's commit would change if it were made now, and then the repositories with work that it can't hold.

    Each path is from the worktree's root.
    """
    git, base, found = tree.git, tree.base(), tree.survey()
    own, shared = git.own_folder(), git.shared_folder()
    with (
        scratch_repository(tree.secrets, git.run("rev-parse", "--show-object-format")) as scratch,
        tempfile.TemporaryDirectory(dir=own) as copy,  # here, the user's settings for this repository's folder hold
    ):
        (scratch.path / "objects/info/alternates").write_bytes(os.fsencode(shared / "objects"))
        Path(copy, "commondir").write_bytes(os.fsencode(shared))
        for pattern in ("HEAD", "index", "sharedindex.*", "config.worktree"):
            for file in own.glob(pattern):
                shutil.copy2(file, copy)
        # With a copy of the index and another place for new objects, it leaves no trace.
        apart = replace(git, own=Path(copy), variables={"GIT_OBJECT_DIRECTORY": str(scratch.path / "objects")})
        files = compared(scratch, base, tree.stage(apart, base, found), moves)
    files += [_repository(path, "changed") for path in found.submodules]
    return files + [_repository(path, "added") for path in found.repositories]


def _repository(path: str, change: str) -> FileChange:
    path = _printable(path.removesuffix("/"))
    return FileChange(path, change, "", "", REPOSITORY, binary=True, added=0, removed=0, hunks="", withheld=False)


def _printable(text: str) -> str:
    return text.encode(errors="surrogateescape").decode(errors="replace")
