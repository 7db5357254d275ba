"""A user's git repositories, and moves for an agent that works in one."""

import shlex
import subprocess

from tests.stage.model import Say

GIT = "git -c user.name=t -c user.email=t@localhost -c protocol.file.allow=always"


def shell(script, folder="."):
    """Runs what a user would type. `git` there has an author, and may clone from a folder."""
    command = ["bash", "-ec", f'git() {{ command {GIT} "$@"; }}\n{script}']
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def bash(script):
    """The model's call to run a script, in which `git` has an author."""
    return Say("", [("bash", {"command": f'git() {{ command {GIT} "$@"; }}; {script}'})])


def start_repository(script=""):
    shell(f"git init -qb main; echo old > code\n{script}\ngit add .; git commit -qm Start")


def add_submodules():
    """Adds `lib`, with `lib/deep` in it. Their sources are then deleted, as if there were no network."""
    shell("""
        for name in deep lib; do
            git init -qb main ../$name; echo $name > ../$name/$name.txt; echo '*.o' > ../$name/.gitignore
            git -C ../$name add .; git -C ../$name commit -qm Start
        done
        git -C ../lib submodule -q add ../deep deep; git -C ../lib commit -qm Deep
        git submodule -q add ../lib lib; git submodule -q update --init --recursive; git commit -qm Lib
        rm -rf ../lib ../deep
    """)


def branches():
    """The commit of each branch but the runs' own."""
    tips = dict(
        line.split()
        for line in shell("git for-each-ref --format='%(refname:short) %(objectname)' refs/heads").splitlines()
    )
    return {name: commit for name, commit in tips.items() if not name.startswith("handoff/")}


def command_to_go_on(said):
    return shlex.split(said.rpartition("To go on: handoff ")[2])


def git(*arguments):
    named = ["git", "-c", "user.name=t", "-c", "user.email=t@localhost", *arguments]
    return subprocess.run(named, check=True, capture_output=True, text=True).stdout
