"""`handoff rewind` takes the files along."""

import json
import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from handoff import Session
from tests.stage import Say, prose
from tests.stage.repository import add_submodules, bash, branches, shell
from tests.stage.rewinding import BUILD, moves, set_up, state_of, undo_in


@pytest.fixture
def run(cli, provider, model, home, folder):
    """`begin` starts the run of three stages, and `seen` is its files at the first two handoffs."""
    reach = ("-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), "--no-sandbox")
    made = SimpleNamespace(seen=[], reach=reach, id=lambda: Session.ids()[0])
    made.root = lambda: home / "worktrees" / made.id() if (folder / ".git").exists() else folder

    def begin(*flags, status=0, **scripts):
        model.moves[None] = moves(made.seen, made.root, **scripts)
        done = cli("run", "spec.json", *reach, *flags)
        assert done.status == status, done.err

    made.begin = begin
    made.resume = lambda *flags, said="spec.json": cli("run", said, "-r", made.id(), *reach, *flags)
    made.rewind = lambda *flags: cli("rewind", made.id(), *flags)
    return made


def test_the_worktree_is_as_at_each_handoff_and_the_undo_brings_back_changes_by_hand(run, cli, folder, each_store):
    set_up(folder)
    run.begin()
    shell("echo staged > code; git add code; echo mine > code; echo mine > mine; echo mine > mine.log", run.root())
    last, head, users = state_of(run.root()), Session(run.id()).head, (branches(), state_of(folder))

    second = run.rewind("--before-handoff", 2)
    assert state_of(run.root()) == run.seen[1], second
    first = run.rewind("--before-handoff", 1)
    assert state_of(run.root()) == run.seen[0] and "Not restored" not in first.out + second.out
    assert f"To go on:  handoff run -r {run.id()}\n" in first.out and "was not moved" not in first.out

    shell("git reflog expire --expire=now --all; git gc -q --prune=now")
    undone = cli(*undo_in(second.out))
    assert (state_of(run.root()), Session(run.id()).head) == (last, head), undone
    cli(*undo_in(undone.out))
    assert state_of(run.root()) == run.seen[0] and (branches(), state_of(folder)) == users


@pytest.mark.parametrize("flags, status", [((), 0), (("--max-steps", 4), 3)])
def test_the_discarded_work_is_in_no_commit_that_a_resume_merges(run, model, folder, flags, status):
    set_up(folder)
    run.begin(*flags, status=status)
    assert run.rewind("--before-handoff", 1).status == 0
    model.moves[None] = [bash("echo better > code; rm early.log")]
    done = run.resume("--merge")
    assert "The work is merged." in done.out, done.err
    assert shell("git ls-files").split() == [".gitignore", "code", "doomed", "draft", "plan", "spec.json"]
    assert "iscarded" not in shell("git log -p main") and (folder / "code").read_text() == "better\n"


def test_an_automatic_handoff_and_an_entry_between_two_have_their_own_states(run, cli, model, folder):
    set_up(folder)
    (folder / "filler").write_text(prose(900))
    model.moves[None] = [bash(f"echo {step} > step; cat {folder}/filler") for step in range(9)]
    assert cli("run", "Count.", "--check", "true", *run.reach, "--budget", 6_000).status == 0
    log = Session(run.id()).log
    results = [entry.id for entry in log.order if entry.type == "message" and entry.parts[0].kind == "result"]
    done_by_then = sum(entry < log.handoffs(log.head)[0].id for entry in results)
    run.rewind("--before-handoff", 1)
    assert 0 < done_by_then < 9 and (run.root() / "step").read_text() == f"{done_by_then - 1}\n"
    for step in (7, 0, 4):
        run.rewind("--to", results[step])
        assert (run.root() / "step").read_text() == f"{step}\n"


def test_what_a_stages_check_wrote_before_the_handoff_is_there_after_a_rewind(run, cli, model, folder):
    set_up(folder)
    stages = [{"name": "one", "task": "One.", "check": "test -e a && echo tidy > a"}, {"name": "two", "task": "Two."}]
    (folder / "spec.json").write_text(json.dumps({"task": "Make it.", "stages": stages}))
    model.moves[None] = [bash("echo rough > a"), "Done.", bash("echo later > a")]
    assert cli("run", "spec.json", *run.reach).status == 0
    run.rewind("--before-handoff", 1)
    assert (run.root() / "a").read_text() == "tidy\n"


def test_a_merged_run_gets_its_worktree_back_and_the_users_branch_stays(run, cli, folder):
    set_up(folder)
    add_submodules()
    run.begin("--merge", build=f"{BUILD}rm -r out late.log")
    users = branches(), state_of(folder)
    assert not run.root().exists()
    done = run.rewind("--before-handoff", 1)
    assert state_of(run.root()) == run.seen[0], done
    assert "The branch main was not moved" in done.out and "Not restored" not in done.out
    assert "main has moved" in run.resume("--merge").err
    assert cli(*undo_in(done.out)).status == 0
    assert (run.root() / "code").read_text() == "discarded\n" and (branches(), state_of(folder)) == users


def test_a_run_is_refused_while_it_goes_on_and_rewound_once_it_is_killed(run, model, folder):
    set_up(folder)
    refused = []

    def meanwhile(request):
        command = [sys.executable, "-m", "handoff", "rewind", run.id(), "--before-handoff", "1"]
        refused.append(subprocess.run(command, capture_output=True, text=True, check=False))
        refused.append((run.root() / "code").read_text())
        return bash(f"echo half > half; kill -9 {process.pid}")

    model.moves[None] = [*moves(run.seen, run.root)[:3], meanwhile]
    with subprocess.Popen([sys.executable, "-m", "handoff", "run", "spec.json", *run.reach]) as process:
        assert process.wait() == -9
    assert refused[0].returncode != 0 and run.id() in refused[0].stderr and refused[1] == "discarded\n"
    assert (run.root() / "half").exists() and run.rewind("--before-handoff", 1).status == 0
    assert state_of(run.root()) == run.seen[0]


def test_work_that_no_snapshot_holds_stops_a_rewind_unless_the_user_says_what_to_do(run, cli, folder):
    set_up(folder)
    run.begin(build=f"{BUILD}head -c 9000000 /dev/zero > large; git init -q inner; echo x > inner/x")
    last, head = state_of(run.root()), Session(run.id()).head
    refused = run.rewind("--before-handoff", 1)
    assert refused.status == 2 and "inner/ would stay" in refused.err and "--no-files" in refused.err
    assert (state_of(run.root()), Session(run.id()).head) == (last, head)

    alone = run.rewind("--before-handoff", 1, "--no-files")
    assert "Files were not changed" in alone.out and Session(run.id()).head < head
    cli(*undo_in(alone.out))
    assert (state_of(run.root()), Session(run.id()).head) == (last, head)

    assert "Not restored: inner/" in run.rewind("--before-handoff", 1, "--files").out
    assert state_of(run.root()).keys() - run.seen[0].keys() == {"inner", "inner/x"}


def test_ignored_files_past_the_limit_are_named_and_left(run, folder):
    set_up(folder)
    run.begin(build="mkdir out; truncate -s 70M out/huge; echo x > out/small; mkfifo pipe.log")
    done = run.rewind("--before-handoff", 1)
    assert "Not restored: out/huge (it is ignored)" in done.out, done
    assert [path.name for path in (run.root() / "out").iterdir()] == ["huge"]


def test_a_discarded_package_goes_with_its_bytecode_and_installed_modules_are_named_once(run, folder):
    set_up(folder)
    shell("printf '__pycache__\\nnode_modules\\n' >> .gitignore; git commit -qam Ignore")
    package = f"mkdir pkg; touch pkg/__init__.py; {sys.executable} -m compileall -q pkg"
    run.begin(build=f"{package}; mkdir -p node_modules/a; touch node_modules/a/b")
    assert (run.root() / "pkg/__pycache__").exists()
    done = run.rewind("--before-handoff", 1)
    assert state_of(run.root()).keys() - run.seen[0].keys() == {"node_modules", "node_modules/a", "node_modules/a/b"}
    assert done.out.count("Not restored") == 1 and "Not restored: node_modules/ " in done.out


def test_a_rewind_that_fails_halfway_leaves_all_as_it_was(run, folder):
    set_up(folder)
    run.begin()
    shell("git checkout -q --detach", run.root())
    shell(f"git checkout -q handoff/{run.id()}")
    before = state_of(run.root()), state_of(folder), Session(run.id()).head
    done = run.rewind("--before-handoff", 1)
    assert done.status == 2 and "Nothing was changed" in done.err
    assert (state_of(run.root()), state_of(folder), Session(run.id()).head) == before


def test_a_run_whose_snapshots_are_gone_is_not_rewound(run, folder):
    set_up(folder)
    run.begin("--merge", build=f"{BUILD}rm -r out late.log")
    head = Session(run.id()).head
    shutil.rmtree(folder / ".git/handoff")
    done = run.rewind("--before-handoff", 1)
    assert done.status == 2 and "has been dropped" in done.err and "--no-files" in done.err
    assert Session(run.id()).head == head and not run.root().exists()


def test_a_run_of_an_earlier_release_moves_its_head_and_says_that_the_files_stay(run, folder):
    set_up(folder)
    run.begin()
    session, last = Session(run.id()), state_of(run.root())
    lines = [json.loads(line) for line in session.path.read_text().splitlines()]
    session.path.write_text("".join(json.dumps({**line, "tree": None}) + "\n" for line in lines))
    assert run.rewind("--before-handoff", 1).status == 2  # this release should have kept them
    (session.log.folder / "files/snapshots-after").unlink()
    assert run.rewind("--before-handoff", 1, "--files").status == 2
    done = run.rewind("--before-handoff", 1)
    assert "kept no state of the files" in done.err and not Session(run.id()).handoffs
    assert state_of(run.root()) == last


def test_the_users_words_that_a_rewind_takes_back_are_named(run, folder):
    set_up(folder)
    run.begin("--max-steps", 3, status=3)
    assert run.resume(said="Mind the comma.").status == 0
    assert "taken back" not in run.rewind("--before-handoff", 2).out
    (named,) = [line for line in run.rewind("--to", 1).out.splitlines() if "taken back" in line]
    assert named.endswith(": Mind the comma.")


def test_a_run_in_a_subfolder_has_its_whole_worktree_restored(run, cli, model, folder, home, monkeypatch):
    set_up(folder)
    (folder / "part").mkdir()
    monkeypatch.chdir(folder / "part")
    model.moves[None] = moves(run.seen, run.root, plan="touch plan", build="echo discarded > ../code")
    assert cli("run", "../spec.json", *run.reach).status == 0
    monkeypatch.chdir(home)
    run.rewind("--before-handoff", 1)
    assert state_of(run.root()) == run.seen[0]


def test_deleting_a_run_removes_its_states_and_leaves_another_runs(run, cli, folder, each_store):
    set_up(folder)
    run.begin()
    first = run.id()
    run.begin()
    assert cli("sessions", "rm", first).status == 0
    assert first not in shell("git for-each-ref refs/handoff") and run.rewind("--before-handoff", 1).status == 0
    assert state_of(run.root()) == run.seen[2]
    assert cli("sessions", "rm", run.id()).status == 0
    assert not shell("git for-each-ref refs/handoff") and not (folder / ".git/handoff").exists()


def test_keeping_states_runs_no_filter_or_hook_and_stores_no_key(run, folder, tmp_path):
    set_up(folder)
    os.environ["OPENAI_API_KEY"] = key = "sk-a-key-that-is-long-enough"
    (tmp_path / "key").write_text(key)
    shell(f"""
        git config filter.spy.clean 'touch {tmp_path}/ran; cat'
        printf '#!/bin/sh\\ngrep -q refs/handoff/ && touch {tmp_path}/hooked' > .git/hooks/reference-transaction
        chmod +x .git/hooks/reference-transaction
    """)
    build = f"echo more > spied; echo 'spied filter=spy' > .gitattributes; cp {tmp_path}/key key.log"
    run.begin("--max-steps", 3, status=3, plan="touch plan spied", build=build)
    assert not (tmp_path / "hooked").exists()
    (tmp_path / "ran").unlink()  # the report's diff is staged as the commit would be
    assert run.rewind("--before-handoff", 1).status == 0 and (run.root() / "spied").read_text() == ""
    stored = shell("git --git-dir=$(echo .git/handoff/trees/*/) cat-file --batch --batch-all-objects | tr -cd ' -~'")
    assert "filter=spy" in stored and key not in stored
    assert not (tmp_path / "ran").exists() and not (tmp_path / "hooked").exists()


def test_outside_a_repository_a_run_without_doubt_is_restored(run, folder):
    set_up(folder, repository=False)
    run.begin(plan="touch plan", build="echo discarded | tee code new; rm doomed")
    assert run.rewind("--before-handoff", 1).status == 0 and state_of(folder) == run.seen[0]


def test_outside_a_repository_what_the_user_may_have_changed_goes_only_if_they_insist(run, cli, folder, home):
    set_up(folder, repository=False)
    run.begin(plan="touch plan", build="echo discarded | tee code new; rm doomed")
    shell("echo mine >> code")
    last, head = state_of(folder), Session(run.id()).head
    refused = run.rewind("--before-handoff", 1)
    assert refused.status == 2 and "code (someone else may have changed it too)" in refused.err
    assert (state_of(folder), Session(run.id()).head) == (last, head)
    done = run.rewind("--before-handoff", 1, "--files")
    assert state_of(folder) == run.seen[0]
    cli(*undo_in(done.out))
    assert state_of(folder) == last
    cli("sessions", "rm", run.id())
    assert not list(home.glob("trees/*"))


def test_another_sessions_files_go_back_only_with_the_flag(run, cli, model, folder, home, monkeypatch):
    set_up(folder)
    model.moves[None] = [bash("echo one > code"), "Done.", bash("echo two > code; rm doomed"), "Done."]
    assert cli(*run.reach, "--yes", typed="First.\n/handoff\nSecond.\n").status == 0
    last = state_of(folder)
    monkeypatch.chdir(home)
    done = run.rewind("--before-handoff", 1)
    assert "Files were not changed" in done.out and state_of(folder) == last
    cli(*undo_in(done.out))
    done = run.rewind("--before-handoff", 1, "--files")
    assert (folder / "code").read_text() == "one\n" and (folder / "doomed").exists(), done
    cli(*undo_in(done.out))
    assert state_of(folder) == last


def test_a_session_without_snapshots_refuses_the_flag(run, cli, model):
    model.moves[None] = [Say("", [("write", {"path": "a", "content": "a"})])]
    assert cli.p("Write.", "--yes").status == 0
    head = Session(run.id()).head
    done = run.rewind("--to", 2, "--files")
    assert done.status == 2 and "no snapshot" in done.err and Session(run.id()).head == head
