"""No path, however it is linked, gets anything outside the working folder read or changed."""

import os
import random
import stat
import threading
from contextlib import suppress

import pytest

from handoff.agent.spec import file as spec_file
from handoff.agent.spec.delivery import deliver
from handoff.agent.spec.run import Verdict
from handoff.agent.spec.worktree import Worktree
from handoff.cli import settings
from handoff.errors import HandoffError, InputError
from handoff.session.disk.store import FileStore
from handoff.session.secrets import Secrets
from handoff.tools.confined import ConfinedFolder
from handoff.tools.git_guard import GitGuard
from handoff.tools.snapshots import FileState, Restoration, Snapshots
from handoff.tools.tool import ToolError
from handoff.tools.workspace import Workspace
from handoff.tools.writing_back import WriteBack
from tests.stage.repository import git
from tests.stage.specs import SPEC
from tests.stage.tool_texts import say

NAMES = ["a", "b", "c", "loop", "file", "pipe", "new", ".git", "work", "user"]


@pytest.fixture
def user(tmp_path, monkeypatch):
    """A home folder beside the working folder."""
    (tmp_path / "user/a").mkdir(parents=True)
    for name in ("file", "a/file", "PRIVATE"):
        (tmp_path / "user" / name).write_text("PRIVATE text")
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    return tmp_path / "user"


def state(top, without=None):
    """The mode and the content of everything under a folder."""
    found = {}
    for parent, folders, names in os.walk(top):
        folders[:] = [each for each in folders if top / parent / each != without]
        for path in (top / parent / each for each in folders + names):
            mode = path.lstat().st_mode
            found[path] = mode, path.read_bytes() if stat.S_ISREG(mode) else None
    return found


def attempts(files, path):
    return [lambda: files.read(path), lambda: files.edit(path, "text", "text!"), lambda: files.write(path, "text")]


def test_a_loop_doesnt_hide_the_link_that_follows_it(folder, user, agent, provider, model):
    (folder / "loop").symlink_to("loop")
    (folder / "h").symlink_to(user)
    (folder / "AGENTS.md").symlink_to("loop/../h/file")
    before = state(user)
    for attempt in attempts(Workspace(folder, say), "loop/../h/file"):
        with pytest.raises(ToolError, match=r"unusable|outside"):
            attempt()
    model.moves[None] = ["Done."]
    agent().go("Hello.")
    assert (
        state(user) == before
        and "PRIVATE" not in repr(vars(provider.work[-1]))
        and "Hello." in repr(vars(provider.work[-1]))
    )


@pytest.mark.parametrize("seed", range(30))
def test_nothing_outside_a_random_tree_of_links_is_read_or_changed(seed, tmp_path, folder, user):
    pick = random.Random(seed)
    (folder / ".git").mkdir()
    (folder / ".git/file").write_text("text")
    (user / "shared").write_text("text")
    (folder / "file").hardlink_to(user / "shared")
    (folder / "loop").symlink_to("loop")
    os.mkfifo(folder / "pipe")

    def way():
        start = pick.choice(["", "", "", "loop/../", "new/../", "../user/", f"{folder}/", f"{user}/"])
        return start + "/".join(pick.choices([*NAMES, "a", "b", "c", "file", ".", "a/.."], k=pick.randint(1, 2)))

    folders = [folder]
    for _ in range(14):
        path = pick.choice(folders) / pick.choice("abc")
        with suppress(FileExistsError):
            if pick.random() < 0.25:
                path.mkdir()
                folders.append(path)
            else:
                path.symlink_to(pick.choice([way(), way(), user, folder / ".git", pick.choice(folders)]))
    before = state(tmp_path, without=folder), state(folder / ".git")
    files, seen = Workspace(folder, say, GitGuard([folder], os.environ)), []
    files.on_write = lambda path, old, new: seen.append(repr(old))
    for _ in range(100):
        for attempt in attempts(files, way()):
            with suppress(ToolError):
                seen.append(attempt())
    assert seen and "PRIVATE" not in "".join(seen)
    assert (state(tmp_path, without=folder), state(folder / ".git")) == before


def test_links_that_stay_inside_work(folder):
    (folder / "real").mkdir()
    for name, target in {"near": "real", "far": folder / "real", "round": "../work/real", "soon": "real/new"}.items():
        (folder / name).symlink_to(target)
    files = Workspace(folder, say)
    for path in ("near/a", "far/b", "round/c", "soon", f"{folder}/far/../real/deep/d"):
        files.write(path, "old")
        files.edit(path, "old", "new")
        assert files.read(path) == "new"
    assert files.read(".") == "far/\nnear/\nreal/\nround/\nsoon"
    assert files.read("far") == "a\nb\nc\ndeep/\nnew" and (folder / "soon").is_symlink()


@pytest.mark.parametrize("swapped", ["a", "a/file"])
def test_a_link_swapped_in_after_the_check_leads_nowhere(folder, user, swapped):
    files = ConfinedFolder(folder)
    target = files.resolve("a/file")
    (folder / swapped).parent.mkdir(exist_ok=True)
    (folder / swapped).symlink_to(user / swapped)
    before = state(user)
    for use in (
        lambda: files.read(target, 99),
        lambda: files.names(folder / swapped),
        lambda: files.create(target, b""),
    ):
        with pytest.raises(OSError, match=r"Errno"):
            use()
    for use in (lambda: files.write(target, b"new"), lambda: files.remove(target)):
        with suppress(OSError):
            use()
    assert state(user) == before


def test_a_job_that_keeps_swapping_a_link_in_gets_nothing(folder, user):
    (folder / "real").mkdir()
    (folder / "link").symlink_to(user)
    files, before, seen, done = Workspace(folder, say), state(user), [], threading.Event()

    def swap():
        while not done.is_set():
            for name in ("real", "link"):
                with suppress(OSError):
                    (folder / name).rename(folder / "door")
                with suppress(OSError):
                    (folder / "door").rename(folder / (name if not (folder / name).exists() else os.urandom(4).hex()))

    job = threading.Thread(target=swap)
    job.start()
    try:
        for attempt in attempts(files, "door/file") * 200:
            with suppress(ToolError):
                seen.append(attempt())
    finally:
        done.set()
        job.join()
    assert "PRIVATE" not in "".join(seen) and state(user) == before


@pytest.mark.parametrize("target", ["loop/../h", "h", ".git"])
def test_a_rewind_doesnt_follow_a_new_link_outside_or_into_git(folder, user, home, target):
    (folder / ".git").mkdir()
    (folder / ".git/file").write_text("text")
    for name, to in {"loop": "loop", "h": user, "sub": target}.items():
        (folder / name).symlink_to(to)
    snapshots = Snapshots(
        FileStore(home).create("agent", folder), Workspace(folder, say, GitGuard([folder], os.environ))
    )
    with pytest.raises(ToolError):
        snapshots.restore(
            Restoration("sub/file", True, False, wanted=FileState(None)), WriteBack(ConfinedFolder(folder))
        )
    assert (user / "file").exists() and (folder / ".git/file").exists()


def test_a_refined_spec_goes_neither_through_a_link_nor_over_one(folder, user):
    (folder / "spec.yaml").write_text(SPEC)
    spec, before = spec_file.load(folder / "spec.yaml"), state(user)
    (folder / "specs").symlink_to(user)
    (folder / "spec.refined.yaml").symlink_to(user / "new")
    for path, written in (
        ("specs/spec.yaml", folder / "spec.refined-2.yaml"),
        ("../spec.yaml", folder.parent / "spec.refined.yaml"),
    ):
        with pytest.raises(HandoffError, match=written.name):
            deliver(Verdict({"add": []}, spec), spec, folder / path, None, folder, False, "")
        assert spec_file.load(written) == spec
    assert state(user) == before


def test_a_committed_link_cant_put_the_worktrees_folder_outside(folder, user, home):
    for name, to in {"loop": "loop", "h": user, "sub": "loop/../h"}.items():
        (folder / name).symlink_to(to)
    git("init", "-q")
    git("add", ".")
    git("commit", "-qm", "Start")
    (folder / "sub").unlink()
    (folder / "sub/new").mkdir(parents=True)
    with pytest.raises(InputError, match="repository's root"):
        Worktree.of(folder / "sub/new", home, "run", Secrets())
    assert not (user / "new").exists()


def test_linked_settings_are_read_without_gaining_trust_and_a_pipe_is_passed_over(folder, user, home):
    (user / ".env").write_text("HANDOFF_BUDGET=3000\nHANDOFF_YES=1\n")
    os.mkfifo(user / "pipe")
    (folder / ".env").symlink_to(user / ".env")
    (folder / "handoff.toml").symlink_to(user / "pipe")
    loaded = settings.load({}, folder, home, {}, lambda warning: None, Secrets())
    assert (loaded.budget, loaded.yes) == (3000, False)
