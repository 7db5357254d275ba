"""What holds for every use of git."""

import os
import subprocess
import sys

import pytest

from handoff.git import GitMissing, GitTooSlow, join_paths, run_git, split_output
from handoff.session.secrets import Secrets
from handoff.tools import git, repositories
from tests.stage.repository import shell, start_repository


def test_no_hook_or_monitor_of_the_repository_runs(folder):
    start_repository()
    hook = folder / ".git/hooks/post-checkout"
    hook.parent.mkdir(exist_ok=True)
    hook.write_text(f"#!/bin/sh\necho $# >> {folder}/ran\n")
    hook.chmod(0o755)
    shell(f"git config core.fsmonitor {hook}")

    assert run_git(["checkout", "-b", "ours"], folder, os.environ, seconds=60).returncode == 0
    assert git.state(folder, Secrets()) == {"branch": "ours", "dirty": []}
    assert not (folder / "ran").exists()

    subprocess.run(["git", "checkout", "-qb", "theirs"], check=True)
    assert set((folder / "ran").read_text().split()) == {"2", "3"}  # as a monitor, and as a hook


def test_the_ledger_tells_of_the_working_folder_when_another_repositorys_hook_started_us(folder):
    start_repository()
    shell("git init -qb elsewhere ../other")
    os.environ["GIT_DIR"] = str(folder.parent / "other/.git")
    assert git.state(folder, Secrets()) == {"branch": "main", "dirty": []}


def test_the_sandbox_guards_the_users_hooks_though_they_are_off_while_it_looks(folder):
    start_repository("git config core.hooksPath scripts")
    given = {"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": "core.hooksPath", "GIT_CONFIG_VALUE_0": "more"}
    _, hooks = repositories.controls(folder / ".git", os.environ | given)
    assert hooks == {folder / "scripts", folder / "more"}


def test_a_missing_git_is_told_from_a_missing_folder(folder):
    with pytest.raises(GitMissing):
        run_git(["status"], folder, {"PATH": str(folder)}, seconds=60)
    with pytest.raises(FileNotFoundError):
        run_git(["status"], folder / "gone", os.environ, seconds=60)


def test_git_is_ended_at_its_time_limit(folder):
    (folder / "git").write_text(f"#!{sys.executable}\nimport time\ntime.sleep(600)\n")
    (folder / "git").chmod(0o755)
    with pytest.raises(GitTooSlow):
        run_git(["status"], folder, {"PATH": str(folder)}, seconds=0.1)


def test_any_name_reaches_git_and_comes_back(folder):
    start_repository("echo '*.log' > .gitignore")
    names = ["my file.log", "two\nlines.log", os.fsdecode(b"\xff.log")]
    done = run_git(["check-ignore", "-z", "--stdin"], folder, os.environ, seconds=60, given=join_paths(names))
    assert split_output(done.stdout) == names
