"""A rewind of the whole folder."""

import os
import random
import re
import shutil
import stat

import pytest

from tests.stage import Say
from tests.stage.agents.base import write
from tests.stage.repository import bash, git
from tests.stage.servers import until
from tests.stage.terminal import CTRL_C, Terminal


def state(folder):
    found = (each for each in folder.rglob("*") if ".git" not in each.parts)
    return {
        str(each.relative_to(folder)): each.readlink()
        if each.is_symlink()
        else (each.read_bytes(), stat.S_IMODE(each.stat().st_mode))
        for each in found
        if each.is_symlink() or each.is_file()
    }


@pytest.mark.parametrize("repository", [True, False])
def test_a_rewind_undoes_edits_and_commands_alike_and_undo_brings_all_back(piped, model, folder, repository):
    for name in ("edited", "deleted", "moved", "script", "was a file", "dir/inner", "*", "private"):
        write(folder / name, f"{name}\r\n")
    write(folder / ".gitattributes", "* text=auto eol=lf")
    (folder / "private").chmod(0o600)
    if repository:
        git("init", "-q")
        git("add", "edited")
    before, theirs = state(folder), {path: path.read_bytes() for path in folder.glob(".git/**/*") if path.is_file()}
    changes = "rm deleted 'was a file' '*'; mv moved there; chmod +x script; mkdir 'was a file'; touch 'was a file/x'"
    changes += "; rm -r dir; ln -s /etc dir; echo more >> private"
    model.moves[None] = [Say("", [("edit", {"path": "edited", "old": "edited", "new": "new"})]), bash(changes)]
    piped("Change it.")
    after = state(folder)

    piped("/rewind 1 --files", flags=["-c"])
    assert state(folder) == before != after
    piped("/rewind undo --files", flags=["-c"])
    assert state(folder) == after
    assert {path: path.read_bytes() for path in folder.glob(".git/**/*") if path.is_file()} == theirs


@pytest.mark.parametrize("seed", range(3))
def test_every_message_can_be_gone_back_to_in_any_order(piped, model, folder, seed):
    chance, seen = random.Random(seed), []

    def step(request):
        seen.append(state(folder))
        commands = ["echo $RANDOM > {}", "rm -rf {}", "mkdir {0}; echo 1 > {0}/x", "chmod +x {}", "ln -s nowhere {}"]
        return bash("; ".join(chance.choice(commands).format(chance.choice("abcd")) for _ in range(4)))

    model.moves[None] = [move for _ in range(4) for move in (step, "Done.")]
    piped(*["Go on."] * 4)
    for turn in chance.sample(range(4), 4):
        piped(f"/rewind {1 + 4 * turn} --files", flags=["-c"])
        assert state(folder) == seen[turn]


def test_what_is_left_out_is_named_and_never_touched(piped, model, folder):
    for name in (".gitignore", "build/out", "untouched.log", ".env", "code", "nested/file"):
        write(folder / name, "build/\n*.log\n.env\n")
    (folder / "shrinks").write_bytes(b"1" * (9 << 20))
    git("init", "-q", "nested")
    changes = "tee .env build/out code nested/file shrinks <<<2; head -c 9M /dev/zero > big; echo build/ > .gitignore"
    model.moves[None] = [bash(changes)]
    piped("Change it.")
    after = state(folder)
    done = piped("/rewind 1 --files", flags=["-c"])
    assert {name for name, now in state(folder).items() if now != after[name]} == {"code", ".gitignore"}
    assert state(folder).keys() == after.keys()
    named = done.out.partition("Not restored: ")[2].strip().split(", ")
    assert {"big", "build/", "nested/", "shrinks"} <= set(named)


def test_the_users_own_changes_are_asked_about_and_come_back_with_undo(model, provider, folder):
    model.moves[None] = [bash("echo agent | tee shared made"), "First.", "Second."]
    write(folder / "shared", "old")
    with Terminal(["-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), "--yes"], folder, 24, 80) as terminal:
        terminal.enter("Go.").wait("First.")
        write(folder / "between", "the user's")
        terminal.enter("More.").wait("Second.")
        write(folder / "shared", "the user's")
        after = state(folder)
        terminal.enter("/rewind 1 --files").wait("between, shared have changes").enter("y").wait("restored 3 files")
        assert {name: data for name, (data, _) in state(folder).items()} == {"shared": b"old"}
        terminal.wait(lambda: terminal.text.endswith("> Go.")).press(CTRL_C).enter("/rewind undo --files").wait(
            "Rewound", 2
        )
    assert state(folder) == after


def test_the_users_changes_can_be_had_back_after_further_rewinds(model, provider, folder, piped):
    model.moves[None] = [bash("echo 1 > a"), "First.", bash("echo 2 > a"), "Second."]
    with Terminal(["-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), "--yes"], folder, 24, 80) as terminal:
        terminal.enter("Go.").wait("First.").enter("More.").wait("Second.")
        write(folder / "mine", "the user's")
        after = state(folder)
        terminal.enter("/rewind 5 --files").wait("mine has changes").enter("y").wait("overwritten is kept")
        (way_back,) = re.findall(r"/rewind \d+ --files(?= brings)", " ".join(terminal.text.split()))
    for back, left in ((way_back, []), ("/rewind 9 --files", ["mine"])):
        piped("/rewind 1 --files", "/rewind undo", flags=["-c"])
        assert list(state(folder)) == left
        piped(back, flags=["-c"])
        assert state(folder) == after


def test_a_fork_keeps_the_model_and_the_effort_that_were_chosen(piped, provider):
    piped("One.", "/model chat:gpt-5-mini", "/effort high", "/fork", "Two.", flags=["--effort", "low"])
    assert [provider.work[-1].body[each] for each in ("model", "reasoning_effort")] == ["gpt-5-mini", "high"]


def test_in_a_subfolder_only_that_is_rewound_and_the_repositorys_rules_hold(piped, model, folder, monkeypatch):
    for name in (".gitignore", "sub/kept.log", "sub/tracked.log", "sub/code", "beside"):
        write(folder / name, "*.log")
    git("init", "-q")
    git("add", "-f", "sub/tracked.log")
    monkeypatch.chdir(folder / "sub")
    model.moves[None] = [bash("echo new | tee code kept.log tracked.log ../beside")]
    piped("Go.", "/rewind 1 --files")
    assert {name for name, (data, _) in state(folder).items() if data == b"new\n"} == {"sub/kept.log", "beside"}


@pytest.mark.parametrize("lost", ["git", "snapshots"])
def test_without_a_snapshot_edits_are_still_undone_and_the_user_is_told(piped, model, folder, home, lost):
    write(folder / "kept", "old")
    if lost == "git":
        os.environ["PATH"] = str(home)
    model.moves[None] = [Say("", [("write", {"path": "made", "content": "new"})])]
    piped("Go.")
    shutil.rmtree(home / "trees")
    done = piped("/rewind 1 --files", flags=["-c"])
    assert "what commands did isn't undone" in done.out and list(state(folder)) == ["kept"]


def test_an_ignored_file_that_a_command_deleted_is_named(piped, model, folder):
    for name in (".gitignore", ".env", "kept.log"):
        write(folder / name, ".env\n*.log\n")
    git("init", "-q")
    model.moves[None] = [bash("rm .env; touch new")]
    done = piped("Clean up.", "/rewind 1 --files")
    assert "Not restored: .env\n" in done.out + done.err and not (folder / "new").exists()


def modes(folder):
    return {str(path.relative_to(folder)): stat.S_IMODE(path.lstat().st_mode) for path in folder.rglob("*")}


def test_files_and_folders_come_back_with_their_whole_modes(piped, model, folder):
    wanted = {"keys/deep/key": 0o600, "keys/deep": 0o750, "keys": 0o700, "changed": 0o640, "loosened": 0o600}
    wanted |= {"again/file": 0o664, "again": 0o2770, "tool": 0o4710}
    for name, mode in wanted.items():
        if not (folder / name).exists():
            write(folder / name, name)
        (folder / name).chmod(mode)
    (folder / "empty").mkdir(0o700)
    before = modes(folder)
    changes = "rm -r keys again tool; mkdir again; echo more >> changed; chmod 644 loosened; touch empty/file"
    model.moves[None] = [bash(f"{changes}; mkdir -m 710 made; (umask 77; touch made/key)")]
    piped("Change it.")
    after = modes(folder)
    done = piped("/rewind 1 --files", flags=["-c"])
    assert modes(folder) == before and "Not restored" not in done.out
    done = piped("/rewind undo --files", flags=["-c"])
    assert modes(folder) == after and "Not restored" not in done.out


def test_an_ignored_file_comes_back_with_its_mode_and_its_folders(model, provider, folder, piped):
    write(folder / ".gitignore", "keys/")
    write(folder / "keys/key", "old")
    (folder / "keys/key").chmod(0o640)
    (folder / "keys").chmod(0o710)
    before = modes(folder)
    model.moves[None] = [Say("", [("edit", {"path": "keys/key", "old": "old", "new": "new"})]), bash("rm -r keys")]
    with Terminal(["-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), "--yes"], folder, 24, 80) as terminal:
        terminal.enter("Go.").wait("Done.").enter("/rewind 1 --files").wait("has changes").enter("y").wait("Rewound")
    assert modes(folder) == before and (folder / "keys/key").read_text() == "old"


def test_a_file_that_is_saved_while_the_user_is_asked_isnt_overwritten(model, provider, folder):
    write(folder / ".gitignore", "ignored")
    model.moves[None] = [Say("", [("write", {"path": name, "content": "new"}) for name in ("a", "b", "ignored")])]
    with Terminal(["-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), "--yes"], folder, 24, 80) as terminal:
        terminal.enter("Go.").wait("Done.").enter("/rewind 1").wait("Restore these files?")
        for name in ("a", "ignored"):
            write(folder / name, "the user's")
        terminal.enter("y").wait("Carry a short").enter("n").wait("Not restored")
    assert sorted(state(folder)) == [".gitignore", "a", "ignored"]


def test_the_users_file_isnt_cleared_out_of_the_way_of_one_that_comes_back(piped, model, folder):
    write(folder / "name", "old")
    model.moves[None] = [bash("rm name; mkdir name; touch name/agents")]
    piped("Go.")
    write(folder / "name/mine", "the user's")
    done = piped("/rewind 1 --files", flags=["-c"])
    assert list(state(folder)) == ["name/mine"] and "Not restored: name, name/mine" in done.out


def test_a_change_of_mode_and_a_deletion_are_the_users_work_too(piped, model, folder):
    for name in ("closed", "deleted", "other"):
        write(folder / name, "old")
    model.moves[None] = [bash("echo new | tee closed deleted other")]
    piped("Go.")
    (folder / "closed").chmod(0o600)
    (folder / "deleted").unlink()
    piped("/rewind 1 --files", flags=["-c"])
    assert state(folder).keys() == {"closed", "other"}
    assert state(folder)["closed"] == (b"new\n", 0o600) and state(folder)["other"][0] == b"old"


def test_what_a_job_writes_between_calls_is_left(piped, model, folder):
    def after_the_job(request):
        write(folder.parent / "go", "")
        until((folder / "late").exists)
        return bash("touch agents")

    job = {"command": "until [ -e ../go ]; do sleep 0.01; done; touch late", "background": True}
    model.moves[None] = [Say("", [("bash", job)]), after_the_job]
    piped("Go.", "/rewind 1 --files")
    assert list(state(folder)) == ["late"]


@pytest.mark.parametrize(("command", "name"), [("mv mine new; echo >> new", "new"), ("mv mine other", "other")])
def test_the_users_work_stays_theirs_when_the_agent_moves_it(piped, model, folder, command, name):
    write(folder / "other", "old")
    model.moves[None] = ["Hi.", bash(command), "Done.", bash(command)]
    piped("Hello.")
    write(folder / "mine", "the user's\n" * 10)
    before = state(folder)
    piped("Move it.", "/rewind 3 --files", flags=["-c"])
    assert state(folder) == before
    piped("Move it.", "/rewind 1 --files", flags=["-c"])
    assert "the user's" in (folder / name).read_text()
