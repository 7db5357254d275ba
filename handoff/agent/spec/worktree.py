"""A run's own checkout: how it is made, committed and removed."""

import os
import re
import shutil
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pydantic import BaseModel

from handoff.agent.spec import aside, environment, ignoring, submodules
from handoff.agent.spec.git import Git
from handoff.agent.spec.outputs import Outputs
from handoff.agent.spec.overwritten import Overwritten
from handoff.agent.spec.survey import Survey, survey
from handoff.errors import HandoffError, InputError
from handoff.git import GitError
from handoff.session.secrets import Secrets
from handoff.session.trees.of_runs import branch_of, worktree_of
from handoff.text import line
from handoff.tools import repositories
from handoff.tools.confined import ConfinedFolder, OutsideError


class Start(BaseModel):
    """Where the user's checkout stood when a run began."""

    branch: str | None  # the only one that a merge may move
    commit: str


def why_unusable(folder: Path, secrets: Secrets) -> str | None:
    """Why git can't use the repository that a folder is in, such as that it is another user's."""
    if repositories.enclosing(folder) is None:
        return None
    try:
        Git(folder, secrets).run("rev-parse", "--show-toplevel")
    except GitError as error:
        return str(error)
    return None


@dataclass(frozen=True)
class Worktree:
    origin: Path  # the user's checkout
    root: Path
    folder: Path  # where the user stood, in this checkout
    branch: str
    start: Start
    secrets: Secrets

    @staticmethod
    def of(folder: Path, home: Path, session: str, secrets: Secrets, start: Start | None = None) -> "Worktree | None":
        """Opens a session's worktree, and makes it if it isn't there. Returns None outside a repository.

        `start` is what the run remembers, if it has begun before.
        """
        top = Git(folder, secrets).ask("rev-parse", "--show-toplevel")
        if top is None:
            return None
        users, root, branch = Git(Path(top), secrets), worktree_of(home.resolve(), session), branch_of(session)
        aside.put_back(root)
        if root.exists() or users.tip_of(branch):
            start = start or _start_from_reflog(users, branch)
            source = [str(root), branch]
        else:
            start = _start_afresh(users, start)
            source = ["-b", branch, str(root), start.commit]
        tree = Worktree(users.folder, root, root / folder.relative_to(users.folder.resolve()), branch, start, secrets)
        if not root.exists():
            users.run("worktree", "add", *source)
            tree.outputs.begin()
        if not (root / ".git").is_file() or tree.git.shared_folder() != users.shared_folder():
            raise HandoffError(f"{root} is no longer a worktree of {top}. Take the work from it yourself.")
        tree.make_folder()
        return tree

    @property
    def git(self) -> Git:
        return Git(self.root, self.secrets)

    @property
    def users_git(self) -> Git:
        return Git(self.origin, self.secrets)

    @cached_property
    def outputs(self) -> Outputs:
        return Outputs(self.root, self.origin, self.git.own_folder() / "handoff-outputs.json")

    @property
    def overwritten(self) -> Overwritten:
        return Overwritten(self.root, self.root.parent.with_name("overwritten") / self.root.name)

    @property
    def origin_is_dirty(self) -> bool:
        status = ("status", "--porcelain", "--untracked-files=no", "--ignore-submodules=untracked")
        return bool(self.users_git.run("--no-optional-locks", *status))

    def make_folder(self) -> None:
        checkout = ConfinedFolder(self.root)
        try:
            checkout.make_folder(checkout.resolve(self.folder))
        except OutsideError:
            raise InputError(f"{self.folder} leads out of the worktree. Run from the repository's root.") from None
        except OSError as error:
            raise InputError(
                f"Can't work in {self.folder}: {error.strerror}. Run from the repository's root."
            ) from None

    def furnish(self, venvs: bool) -> dict[str, str]:
        """Give it the user's submodules and what they have installed. Returns each submodule left empty, and why."""
        with self.outputs.noting():
            return self._furnish(venvs)

    def _furnish(self, venvs: bool) -> dict[str, str]:
        listing = ("ls-files", "--others", "--directory", "-z")
        # A file that isn't ignored is the user's own uncommitted work, and would end up in the commit.
        own_work = {name for name in self.users_git.listed(*listing, "--exclude-standard") if not name.endswith("/")}
        names = sorted(set(self.users_git.listed(*listing)) - own_work)
        scratch = self.root.with_name(f"{self.root.name}.copying")
        try:
            empty = submodules.fill(self.git, self.users_git, scratch)
            environment.copy_installed(self.origin, self.root, names, venvs, scratch)
        except OSError as error:
            raise HandoffError(
                f"Can't copy what {self.origin} has installed to {self.root}: {line(str(error), 300)}"
            ) from None
        return {str(folder.relative_to(self.root)): why for folder, why in empty.items()}

    def base(self) -> str:
        """The last commit that is the user's. That is later than the start if the work has been rebased."""
        tip = self.git.tip_of(self.start.branch) or self.start.commit
        return self.git.ask("merge-base", "HEAD", self.start.commit, tip) or self.start.commit

    def merged_commits(self, since: float) -> list[str]:
        """The run's own that are on the user's branch already. Each names the run, in its report."""
        search = (f"--since=@{int(since)}", "--fixed-strings", f"--grep={self.root.name}", "--no-show-signature")
        return (self.git.ask("log", "--format=%h", *search, self.base(), "--") or "").split()

    def survey(self, handwritten: Collection[str] = ()) -> Survey:
        return survey(self.git, self.base(), self.origin, self.outputs, handwritten)

    @contextmanager
    def clean_checkout(self, found: Survey, venvs: bool) -> Iterator[Path]:
        """Has at `root` only what a commit would hold and what `furnish` brings. Yields where the worktree is.

        HEAD and the index stay as they are, so that a check which asks git what has changed gets the same answer.
        """
        git = self.git
        with self._keeping_index():
            tree = self.stage(git, self.base(), found)
        with self._keeping_index(), aside.set_aside(self.root) as worktree:
            with self._keeping_index():
                git.run("read-tree", "--empty")
                git.run("read-tree", "--reset", "-u", tree)
                # A sparse checkout passes over some files, though the agent may have written them.
                skipped = [entry[2:] for entry in git.listed("ls-files", "-t", "-z") if entry.startswith("S ")]
                written = [path for path in skipped if os.path.lexists(worktree / path)]
                git.run("update-index", "--no-skip-worktree", "-z", "--stdin", paths=written)
                git.run("checkout-index", "-z", "--stdin", paths=written)
            git.ask("update-index", "-q", "--ignore-submodules", "--refresh")
            self.make_folder()
            self._furnish(venvs)
            yield worktree

    @contextmanager
    def _keeping_index(self) -> Iterator[None]:
        index = self.git.own_folder() / "index"
        with tempfile.TemporaryDirectory(dir=index.parent) as folder:
            saved = Path(shutil.copy2(index, folder))
            try:
                yield
            finally:
                saved.replace(index)

    def commit(self, subject: str, report: str, handwritten: Collection[str] = ()) -> Survey:
        """Commit the files as they were checked, whatever has been staged or checked out. Returns what is left out.

        If the agent has committed them all itself, a commit without changes holds the report, which names the run.
        """
        git, base, found = self.git, self.base(), self.survey(handwritten)
        if operation := git.operation():
            raise HandoffError(f"a {operation} is in progress in the worktree.")
        head, tip = git.commit_of("HEAD"), git.tip_of(self.branch)
        if head is None or (tip and not git.is_ancestor(tip, head)):
            raise HandoffError(f"the worktree has left its branch {self.branch}, and lacks some of its commits.")
        parent = base if self._has_ignored_files(base, head) else head
        tree = self.stage(git, base, found)
        commit = parent
        unreported = parent != base and self.root.name not in git.run("log", "-1", "--format=%b", parent, "--")
        if unreported or tree != git.run("rev-parse", f"{parent}^{{tree}}"):
            nobody = [] if git.ask("config", "user.email") else ["user.name=handoff", "user.email="]
            message = f"{subject}\n\n{report}\n"
            commit = git.run("commit-tree", "--no-gpg-sign", "-p", parent, tree, settings=nobody, text=message)
        git.run("update-ref", "-m", f"handoff: {subject}", f"refs/heads/{self.branch}", commit)
        git.run("symbolic-ref", "HEAD", f"refs/heads/{self.branch}")
        return found

    def _has_ignored_files(self, base: str, head: str) -> bool:
        """Whether a commit that was made in the worktree holds one, even if a later commit deletes it."""
        listing = ("log", "-m", "-z", "--format=", "--name-only", "--no-renames", "--no-show-signature")
        touched = set(self.git.listed(*listing, f"{base}..{head}", "--"))
        tracked = self.git.tracked(base)
        added = touched - tracked.files.keys() - tracked.submodules.keys()
        return bool(ignoring.ignored(added, self.git, base, self.origin))

    def stage(self, git: Git, base: str, found: Survey) -> str:
        """Makes the index of `git` anew from the files, and returns its tree."""
        tracked = git.tracked(base)
        git.run("read-tree", "--reset", base)
        # Git doesn't look at a file that has one of these flags. Only one that a sparse checkout lacks may keep its.
        flagged = [entry for entry in git.listed("ls-files", "-v", "-z") if not entry.startswith("H ")]
        git.run("update-index", "--no-assume-unchanged", "-z", "--stdin", paths=[entry[2:] for entry in flagged])
        present = [entry[2:] for entry in flagged if os.path.lexists(self.root / entry[2:])]
        git.run("update-index", "--no-skip-worktree", "-z", "--stdin", paths=present)
        # The user's setting is about their own folder, which may be on another kind of disk.
        modes = ["core.fileMode=true"] if _keeps_modes(self.root.parent) else []
        if tracked.files:
            # `git add` would run git in each submodule, under settings that may be the agent's.
            but_submodules = [f":(exclude,literal){path}" for path in tracked.submodules]
            git.run("add", "--update", "--", ".", *but_submodules, settings=["core.sparseCheckout=false", *modes])
        git.run("update-index", "--add", "--replace", "-z", "--stdin", paths=found.new, settings=modes)
        # Git passes over a path that it won't hold, such as one in a folder called `.GIT`.
        if refused := set(found.new).difference(git.listed("ls-files", "-z")):
            raise HandoffError(f"git can't hold {line(', '.join(sorted(refused)), 200)}.")
        return git.run("write-tree")

    def remove(self) -> None:
        self.users_git.run("worktree", "remove", "--force", str(self.root))
        self.users_git.run("branch", "--delete", "--force", self.branch)


def _keeps_modes(folder: Path) -> bool:
    """Whether the folder's file system can tell a file that may be run from one that may not."""
    with tempfile.NamedTemporaryFile(dir=folder) as file:
        probe = Path(file.name)
        before = probe.stat().st_mode
        with suppress(OSError):
            probe.chmod(0o700)
        return probe.stat().st_mode != before


def _start_afresh(users: Git, earlier: Start | None) -> Start:
    """A run that is resumed after its merge goes on from its own branch, whichever is checked out now."""
    branch = earlier.branch if earlier else users.branch()
    commit = users.tip_of(branch) or users.commit_of("HEAD")
    if commit is None:
        raise InputError(f"The repository {users.folder} has no commit to work from. Make one first.")
    return Start(branch=branch, commit=commit)


def _start_from_reflog(users: Git, own_branch: str) -> Start:
    """Works out the start of a run that was stored without one. Where git kept no record, no branch may move."""
    moves = _reflog(users, f"refs/heads/{own_branch}")
    if not moves or not moves[0][2].startswith("branch: Created"):
        return Start(branch=None, commit=users.run("merge-base", "HEAD", f"refs/heads/{own_branch}"))
    commit, began, _ = moves[0]
    branch = users.branch()
    for _, time, what in _reflog(users, "HEAD"):
        if time > began and (switch := re.match(r"checkout: moving from (\S+) to ", what)):
            branch = switch[1]
            break
    return Start(branch=branch if users.tip_of(branch) else None, commit=commit)


def _reflog(git: Git, name: str) -> list[tuple[str, int, str]]:
    """The commit, the time and the reason of each move of a ref, the oldest first."""
    shown = git.ask("log", "--walk-reflogs", "--date=unix", "--format=%H %gd %gs", name, "--") or ""
    moves = re.findall(r"(?m)^(\w+) \S*@\{(\d+)\} (.*)$", shown)
    return [(commit, int(time), what) for commit, time, what in reversed(moves)]
