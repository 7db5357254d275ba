"""In the sandbox, nothing can change the hooks or settings of the user's repositories."""

import os

import anyio
import pytest

from handoff.agent.spec.worktree import Worktree
from handoff.session.secrets import Secrets
from handoff.tools.sandbox import Sandbox
from handoff.tools.shell import Shell
from handoff.tools.tool import ToolError
from handoff.tools.workspace import Workspace
from tests.stage.repository import git
from tests.stage.sandbox import needs_bubblewrap
from tests.stage.tool_texts import say

pytestmark = needs_bubblewrap


@pytest.fixture
def enter(folder, home, tmp_path):
    """Makes a sandbox, and a function that tells whether a command succeeds in it."""
    (tmp_path / "user").mkdir()
    os.environ["HOME"] = str(tmp_path / "user")

    def make(*writable):
        jail = Sandbox(writable=writable).jail(folder, home, Secrets())
        shell = Shell(folder, say, Secrets(), jail=jail)
        return jail, lambda command: anyio.run(shell.bash, command).endswith("[exit code 0]")

    return make


def test_every_kind_of_nested_repository_is_guarded(enter, folder, tmp_path):
    for arguments in (["vendor/lib"], ["--bare", "bare"], ["--separate-git-dir", "apart", "module"], ["../other/x"]):
        git("init", "-q", *arguments)
    git("-C", "vendor/lib", "commit", "--allow-empty", "-qm", "Start")
    git("-C", "vendor/lib", "worktree", "add", "-q", folder / "tree")
    git("-C", "module", "config", "core.hooksPath", "tools/hooks")
    git("-C", "module", "config", "include.path", "../included")
    (folder / "included").touch()
    (folder / "script").touch()
    (folder / "vendor/lib/.git/hooks/pre-push").symlink_to(folder / "script")
    jail, works = enter(tmp_path / "other")
    inside = ["vendor/lib/.git/hooks/pre-commit", "vendor/lib/.git/config", "bare/hooks/update", "apart/config"]
    inside += ["module/.git", "tree/.git", "module/tools/hooks/pre-commit", "included", "script"]
    commands = [f"echo >> {path}" for path in (*inside, "../other/x/.git/config")]
    commands += [f"mv {path} {path}-old" for path in ("vendor", "vendor/lib", "module/tools", "bare", "../other/x")]
    assert list(filter(works, commands)) == []
    assert works("touch vendor/a vendor/lib/a module/tools/a ../other/x/a && mv vendor/a . && git -C tree status")
    for path in inside:
        with pytest.raises(ToolError, match="unusable"):
            Workspace(folder, say, jail.guard).write(path, "")


def test_a_repository_that_the_user_adds_is_guarded_and_the_agents_own_isnt(enter):
    _, works = enter()
    assert works("git init -q own")
    git("init", "-q", "cloned/lib")
    assert not works("touch cloned/lib/.git/hooks/pre-commit")
    assert works("git -C own config user.name agent")


@pytest.mark.parametrize("name", [".git", "sub/.git"])
def test_a_forged_git_link_doesnt_bring_the_home_folder_into_view(enter, folder, tmp_path, name):
    (tmp_path / "user/private").touch()
    (folder / "sub").mkdir()
    (folder / name).symlink_to(tmp_path / "user")
    _, works = enter()
    assert works("true") and not works(f"cat {tmp_path}/user/private")


@pytest.mark.parametrize("committed", [True, False])
def test_committing_a_run_starts_no_program_that_a_nested_repository_names(folder, home, tmp_path, committed):
    git("init", "-q")
    if committed:
        git("update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},sub")
    git("commit", "--allow-empty", "-qm", "Start")
    tree = Worktree.of(folder, home, "run", Secrets())
    sub = tree.root / "sub"
    git("init", "-q", sub)
    (sub / ".gitattributes").write_text("* filter=mark")
    git("-C", sub, "add", ".")
    git("-C", sub, "commit", "-qm", "Start")
    git("-C", sub, "config", "filter.mark.clean", f"touch {tmp_path}/ran; cat")
    for text in ("first", "second"):
        os.utime(sub / ".gitattributes", (1, 1))
        (tree.root / "work").write_text(text)
        left = tree.commit(text, "The report.")
    assert git("show", f"{tree.branch}:work") == "second" and not (tmp_path / "ran").exists()
    assert (left.submodules, left.repositories) == ((["sub"], []) if committed else ([], ["sub/"]))
