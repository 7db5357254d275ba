"""What the home folder keeps of a working folder, and for how long."""

import hashlib
import os
import random
import re
import stat
import subprocess
import tarfile
from pathlib import Path

import pytest

from handoff import Session
from handoff.session.disk.store import FileStore
from handoff.tools.trees import Trees
from tests.stage.repository import bash
from tests.stage.terminal import Terminal

SAMPLE = Path(__file__).parents[1] / "samples/snapshots-of-94e098b.tar.gz"


@pytest.fixture
def released(tmp_path, folder, home):
    """The id of a session of 94e098b. It edited one file, and a command deleted a key and changed another, while the
    user saved a third. A session that is deleted had a snapshot of a secret."""
    with tarfile.open(SAMPLE) as sample:
        sample.extractall(tmp_path, filter="data")
    (lock,) = home.glob("trees/*.lock")
    lock.with_suffix("").rename(lock.with_name(hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]))
    lock.unlink()
    return Session.ids(home)[0]


def everything_in(home):
    """Every file, and every object that git has packed or compressed."""
    found = [path.read_bytes() for path in home.rglob("*") if path.is_file()]
    for objects in home.glob("trees/*/objects"):
        listing = ["git", f"--git-dir={objects.parent}", "cat-file", "--batch", "--batch-all-objects"]
        found.append(subprocess.run(listing, capture_output=True, check=True).stdout)
    return b"".join(found)


def bytes_in(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def test_rm_deletes_what_only_that_session_needed(each_store, cli, piped, model, folder, home):
    (folder / "shared").write_text("for both")
    model.moves[None] = [bash("echo new > shared"), "Done.", bash("touch made")]
    piped("One.")
    (first,) = Session.ids()
    (folder / "private-name").write_text("private text")
    piped("Two.")
    (folder / "private-name").unlink()
    assert b"private text" in everything_in(home)
    assert cli("sessions", "rm", Session.ids()[0]).status == 0
    assert not re.search(b"private.(name|text)", everything_in(home))
    piped("/rewind 1 --files", flags=["-r", first])
    assert (folder / "shared").read_text() == "for both"
    Session(first).delete()
    assert not list((home / "trees").iterdir())


def test_a_fork_of_a_fork_keeps_its_path_and_no_other_branch(each_store, piped, model, folder, home):
    (folder / "file").write_text("first")
    model.moves[None] = [bash("echo second > file"), "Done.", bash("echo on-another-branch | rev > file")]
    piped("One.", "Two.", "/rewind 5")
    parent = Session(Session.ids()[0])
    fork = parent.fork()
    last = fork.fork()
    fork.delete()
    parent.delete()
    assert b"hcnarb" not in everything_in(home)
    (folder / "file").write_text("second\n")
    piped("/rewind 1 --files", flags=["-r", last.id])
    assert (folder / "file").read_text() == "first"


def test_a_running_session_in_the_other_store_keeps_its_snapshots(database, cli, piped, reach, model, folder):
    (folder / "file").write_text("first")
    model.moves[None] = [bash("echo second > file")]
    with Terminal(reach, folder, 24, 80) as terminal:
        terminal.enter("Go.").wait("Done.")
        del os.environ["HANDOFF_STORE"]
        (folder / "other").write_text("other")
        piped("In files.")
        (folder / "other").unlink()
        assert cli("sessions", "rm", Session.ids()[0]).status == 0
        terminal.enter("/rewind 1 --files").wait("restored 1 file.")
    assert (folder / "file").read_text() == "first"


def test_rm_takes_what_was_typed_out_of_the_input_history(cli, reach, folder, home):
    with Terminal(reach, folder, 24, 80) as terminal:
        terminal.enter("My password is swordfish.").wait("Done.").enter("!echo marlin").wait("\nmarlin")
        (first,) = Session.ids()
        terminal.enter("/clear").wait("handoff, session", 2).enter("Something else.").wait("Done.", 2)
    cli("sessions", "rm", first)
    assert not re.search(b"swordfish|marlin", everything_in(home))
    assert "+Something else.\n" in (home / "input-history").read_text()


def test_nobody_else_can_read_a_snapshot(piped, folder, home):
    (home / "trees").mkdir(0o755, parents=True)
    (folder / "file").write_text("text")
    piped("Go.")
    assert not [path for path in (home / "trees", *home.glob("trees/**/*")) if path.stat().st_mode & 0o077]


def test_small_edits_to_a_large_file_take_little_room(folder, home):
    store, data = FileStore(home), random.Random(0).randbytes(2_000_000)
    trees, states = Trees(folder, store.create("agent", folder), store.url), []
    for step in range(9):
        (folder / "large").write_bytes(data + b"." * step)
        states.append(trees.take())
    assert bytes_in(home) < 4 * len(data) and all(map(trees.has, states))


def test_past_the_cap_the_oldest_go_first_and_a_rewind_to_one_says_so(piped, model, folder, home):
    model.moves[None] = [bash("echo made > made")]
    piped("Go.")
    store, other, chance = FileStore(home), folder.with_name("other"), random.Random(0)
    other.mkdir()
    trees, states = Trees(other, store.create("agent", other), store.url, most_bytes=1_000_000), []
    for _ in range(8):
        (other / "file").write_bytes(chance.randbytes(200_000))
        states.append(trees.take())
        assert bytes_in(home / "trees") <= 1_000_000
    kept = [trees.has(state) for state in states]
    assert kept == sorted(kept) and 2 <= sum(kept) < 5
    done = piped("/rewind 1 --files", flags=["-c"])
    assert "has been dropped" in done.out and (folder / "made").exists()


def test_a_released_session_rewinds_and_leaves_what_may_be_the_users(released, piped, folder):
    done = piped("/rewind 1 --files", flags=["-r", released])
    assert (folder / "edited").read_text() == "edited\n" and (folder / "saved").read_text() == "the user's\n"
    assert "Not restored: by command, key, saved" in done.out
    piped("/rewind undo --files", flags=["-r", released])
    assert (folder / "edited").read_text() == "new\n"


def test_a_file_of_a_released_snapshot_comes_back_private(released, reach, folder):
    with Terminal([*reach, "-r", released], folder, 24, 80) as terminal:
        terminal.enter("/rewind 1 --files").wait("have changes").enter("y").wait("restored 4 files")
    assert (folder / "by command").read_text() == "by command\n"
    assert stat.S_IMODE((folder / "key").stat().st_mode) == 0o600


@pytest.mark.parametrize("sign_of_a_database", [False, True])
def test_rm_deletes_what_a_release_left_of_deleted_sessions(released, cli, piped, folder, home, sign_of_a_database):
    if sign_of_a_database:
        (home / "derived").mkdir()
    piped("Another.")
    cli("sessions", "rm", Session.ids()[0])
    assert (b"only in a deleted session" in everything_in(home)) == sign_of_a_database
    assert "snapshot" not in piped("/rewind 1 --files", flags=["-r", released]).out
    (home / "input-history").write_text("\n# 2026-01-01 10:00:00.1\n+Change it.\n\n# 2026-01-01 10:00:01.1\n+Other.\n")
    cli("sessions", "rm", released)
    assert b"Change it." not in everything_in(home) and b"+Other." in everything_in(home)
    assert b"by command\nmore" not in everything_in(home)
