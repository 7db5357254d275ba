"""What a run says at its end, and on the way."""

import json

import pytest

from handoff import Session
from handoff.providers.bill import Bill
from tests.stage import CORRECTION, READ_BACK, Say, prose
from tests.stage.repository import bash, shell, start_repository
from tests.stage.staged import STAGED, play

CAVEAT = "old.py was deleted and callers may break.\n# Not a comment\n---\nSigned-off-by: nobody \x1b[2J"
PLAN, BUILD, REVIEW = STAGED["stages"]
THREE = STAGED | {"stages": [PLAN | {"check": "test ! -e built"}, BUILD, REVIEW]}


def test_the_report_of_all_starts_is_on_stdout_and_in_the_commit(place, spec, model, cli):
    start_repository("echo 1 > old.py")
    model.moves[None] = ["Twelve steps.", bash("rm old.py; echo hi > built; sed -i s/old/new/ code"), "Built.", CAVEAT]
    session = place.start(spec(THREE), "--merge", "--max-steps", 2)
    assert "still to pass: test -s built" in cli("runs", "follow", session).out
    done = cli("run", "-r", session)
    report, _, last = done.out.rstrip().rpartition("\n\n")
    assert last.endswith("The work is merged.")
    assert shell("git log -1 --format=%B").strip() == f"{STAGED['task']}\n\n{report}"
    assert not shell("git log -1 --format='%(trailers)'").strip() and "\x1b" not in report
    for expected in (
        "The last reply of plan:\n    Twelve steps.\n",
        "The last reply of build:\n    Built.\n",
        "The last reply of review:\n    old.py was deleted and callers may break.\n    # Not a comment\n    ---\n",
        "passed in its stage, and no longer does: test ! -e built (plan)\n    passed: test -s built\n",
        "3 files changed:\n    added   built (+1 -0)\n    changed code (+1 -1)\n    deleted old.py (+0 -1)\n",
        "2 handoffs: 2 between stages.",
    ):
        assert expected in report
    figures, log = json.loads(cli("runs", "follow", session, "--json").last)["report"], Session(session).log
    assert list(figures["cost_by_stage"]) == ["plan", "build", "review"]
    assert figures["cost"] == pytest.approx(Bill().add_entries(log, log.order).total)
    assert figures["cost"] == pytest.approx(sum(figures["cost_by_stage"].values()))
    assert f"The cost is ${figures['cost']:.4f}: plan $" in report


def test_a_run_that_fails_reports_why_the_reviewer_objected(cli, reach, spec, model):
    objecting = [Say("", [("send_back", {"reason": "It lacks a comma."})]), "No."]
    model.moves[None] = ["Planned.", *[bash("echo hi > built"), "Built.", *objecting] * 4]
    done = cli("run", spec(STAGED), *reach)
    assert done.status == 1 and "What failed last (review):\n    It lacks a comma.\n" in done.out
    last = json.loads(cli("runs", "follow", *Session.ids(), "--json").last)
    assert last["type"] == "error" and last["report"]["failures"] == {"review": ["It lacks a comma."]}


def test_work_that_the_agent_committed_gets_the_report_once(cli, reach, model):
    start_repository()
    model.moves[None] = [bash("echo new > code; git commit -qam Own")]
    assert cli("run", "Go.", "--check", "true", *reach).status == 0
    assert cli("run", "-r", *Session.ids(), "--merge").status == 0
    assert shell("git log --format=%s") == "Go.\nOwn\nStart\n" and "changed code" in shell("git log -1")


def test_a_long_reply_keeps_its_end_and_many_files_their_deletions(cli, reach, model):
    start_repository("touch zebra")
    model.moves[None] = [bash("rm zebra; seq 300 | xargs touch"), f"{prose(70_000)} But mind the gap."]
    done = cli("run", "Go.", "--check", "true", *reach, "--merge")
    assert "But mind the gap." in done.out and "deleted zebra" in done.out and "and 201 more" in done.out
    assert len(done.out) < 20_000 and "has all of it" in shell("git log -1")


def test_a_changed_test_is_in_the_report(cli, reach, model):
    start_repository("echo false > test.sh")
    model.moves[None] = [bash("echo true > test.sh")]
    assert cli("run", "Go.", "--check", "sh test.sh", *reach, "--merge").status == 0
    assert "The agent changed files that a check runs: test.sh" in shell("git log -1")


def test_a_handoff_takes_a_few_lines_unless_all_is_asked_for(cli, reach, spec, model):
    model.usual |= {None: play, "ask": READ_BACK, "answer": f"## Corrections\n- {CORRECTION}"}
    brief = cli("run", spec(STAGED), *reach).err
    whole = cli("runs", "follow", *Session.ids(), "--verbose").err
    lines = brief[brief.index("Handing off") :].partition("\n\n")[0].splitlines()
    assert len(lines) == 4 and CORRECTION in lines[1] and "(build) takes over" in lines[2]
    assert "The first part is done." not in brief and "The first part is done." in whole


def test_why_no_handoff_is_made_is_only_said_when_asked_for(cli, reach, model):
    model.moves[None] = [bash(f"seq {number} 5000") for number in range(8)]
    assert "would not pay yet" not in cli("run", "Go.", "--check", "true", *reach).err
    assert "would not pay yet" in cli("runs", "follow", *Session.ids(), "--verbose").err


def test_a_run_that_gives_up_says_which_check_failed_and_how(cli, reach):
    checks = ["true", "echo FAILED test_x; false", "test -e never"]
    done = cli("run", "Go.", *(word for check in checks for word in ("--check", check)), *reach)
    assert done.status == 3 and "\n    FAILED test_x\n" in done.out
    assert "    passed: true\n    failed: echo FAILED test_x; false\n    still to pass: test -e never\n" in done.out


def test_the_commit_says_that_it_fails_by_itself(cli, reach, model):
    start_repository("echo made > .gitignore")
    model.moves[None] = [bash("touch made new")]
    assert cli("run", "Go.", "--check", "test -e made", *reach).status == 0
    message = shell(f"git log -1 handoff/{Session.ids()[0]}")
    assert "On a clean checkout of the commit, the check `test -e made` ended with status 1" in message


def test_after_a_merge_the_report_names_the_commit_with_the_earlier_files(cli, reach, model):
    start_repository()
    model.moves[None] = [bash("touch first"), "Done.", bash("touch second")]
    assert cli("run", "Go.", "--check", "true", *reach, "--merge").status == 0
    first = shell("git log -1 --format=%h").strip()
    done = cli("run", "And more.", "-r", *Session.ids(), *reach, "--merge")
    assert f"1 file changed since the work that is merged already ({first}):\n    added   second" in done.out
    assert "had these words already" in cli("run", "And more.", "-r", *Session.ids(), *reach).err


def test_a_caveat_before_one_last_word_is_reported(cli, reach, model):
    model.moves[None] = [Say("Callers of old.py may break.", [("read", {"path": "."})]), "Done."]
    assert "    Callers of old.py may break.\n\n    Done.\n" in cli("run", "Go.", "--check", "true", *reach).out


def test_no_secret_that_was_said_or_read_gets_into_the_commit(cli, reach, model):
    token, password = "ghp_" + "a1B2c3D4e5F6" * 3, "Zx81-qPw7-Lm42-vv"
    start_repository("echo .env > .gitignore")
    shell(f"echo DB_PASSWORD={password} > ../settings.env")
    reading = bash(f"cat {shell('pwd').strip()}/../settings.env; touch new")
    model.moves[None] = [reading, f"I logged in with {password} and with {token}, as you said."]
    assert cli("run", "Go.", "--check", "true", *reach, "--max-steps", 1).status == 3
    cli("runs", "send", *Session.ids(), f"Use {token}.")
    assert cli("run", "-r", *Session.ids(), "--merge").status == 0
    message = shell("git log -1")
    assert "I logged in with" in message and token not in message and password not in message


def test_a_test_that_a_rebase_brought_is_not_taken_for_the_agents(cli, reach, model, home):
    start_repository("touch test_old.py test_theirs.py")
    model.moves[None] = [bash("echo changed > test_old.py")]
    assert cli("run", "Go.", "--check", "true", *reach).status == 0
    shell("touch test_new.py; git add .; git rm -q test_theirs.py; git commit -qm Theirs")
    refused = cli("run", "-r", *Session.ids(), "--merge")
    assert refused.status == 1 and "nothing was merged: main has moved" in refused.last
    shell("git rebase -q main", home / "worktrees" / Session.ids()[0])
    assert "changed files that a check runs: test_old.py. Read" in cli("run", "-r", *Session.ids()).out
