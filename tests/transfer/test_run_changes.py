"""A reviewer sees all that its run has changed, whatever changed it."""

import os
import re

import pytest

from handoff.agent.spec import memory
from handoff.agent.spec.changes import changed_files
from handoff.agent.spec.worktree import Worktree
from handoff.cli import invocation
from tests.stage import Fail
from tests.stage.repository import add_submodules, bash, shell, start_repository
from tests.stage.reviewed import SPEC, Run, call, changes_in

KEY = "sk-test-0123456789abcdefghijklmnopqrstuvwxyz"
FILES = r"""
    printf 'RATE = 19\n' > tax.py; printf 'def legacy():\n    pass\n' > old.py; seq 1 50 > notes.txt
    echo 'echo hi' > go.sh; printf 'a\0b' > logo.png; echo text > becomes_link; printf '.env\nbuilt/\n' > .gitignore
"""
CHANGE = r"""
    sed -i s/19/21/ tax.py; rm old.py; mkdir docs built; mv notes.txt docs; chmod +x go.sh; printf 'a\0c' > logo.png
    ln -sf tax.py becomes_link; echo fresh > 'new file.py'; echo PASSWORD=hunter2hunter2 > .env; echo junk > built/out
"""


@pytest.fixture
def run(cli, model, provider, folder):
    return Run(cli, model, provider, folder)


@pytest.fixture(params=["repository", "plain folder"])
def start(request):
    return start_repository if request.param == "repository" else shell


def only_log():
    store = invocation.store()
    (session,) = store.ids()
    return store.open(session)


def test_the_reviewer_gets_what_commands_did(run, start):
    start(FILES)
    assert run.go(build=[bash(CHANGE)], review=[call("diff")]).status == 0
    (opening,) = run.openings("review")
    for shown in (changes_in(opening), run.requests("review")[-1].results[0]):
        for said in (
            "tax.py (changed, +1, -1)",
            "-RATE = 19\n+RATE = 21",
            "old.py (deleted, -2)",
            "-def legacy():",
            "docs/notes.txt (moved from notes.txt)",
            "go.sh (changed, file to executable)",
            "logo.png (changed, binary)",
            "becomes_link (changed, file to link, +1, -1)",
            "new file.py (added, +1)",
        ):
            assert said in shown
        assert ".env" not in shown and "built/" not in shown
    assert ["diff" in run.requests(stage)[0].tools for stage in ("plan", "build", "review")] == [False, False, True]


def test_no_change_to_the_rules_shows_an_ignored_file_or_hides_a_text(run, start):
    start(FILES)
    run.go(build=[bash(f"{CHANGE}\nrm .gitignore; echo '*.py -diff' > .gitattributes")])
    shown = changes_in(run.openings("review")[0])
    assert ".gitignore (deleted" in shown and "+RATE = 21" in shown
    assert "hunter2" not in shown and "junk" not in shown


def test_no_key_is_shown(run, start, provider):
    os.environ["OPENAI_API_KEY"] = KEY
    start(f"(echo 'a_setting_with_a_name_that_is_rather_long_indeed = \"{KEY}\"'; seq 9) > conf.py; echo {KEY} > gone")
    run.go(build=[bash("echo 10 >> conf.py; mv gone .netrc; cat .netrc > copy; echo x >> copy")], review=[call("diff")])
    assert "+10" in run.requests("review")[-1].results[0] and "[masked key]" in run.openings("review")[0]
    assert not any(KEY[:20] in request.text for request in provider.requests)


def test_a_reviewer_at_another_provider_is_not_sent_a_secret_unasked(run, provider):
    start_repository("echo 'DB_PASSWORD = \"Zx81kkQp0v77\"' > settings.py")
    plan, build, review = SPEC["stages"]
    spec = SPEC | {"stages": [plan, build, review | {"model": "chat:llama-3"}]}
    run.go(spec=spec, build=[bash("echo 'DEBUG = 1' >> settings.py; echo new > code")])
    shown = changes_in(run.openings("review")[0])
    assert "settings.py (changed, +1) *" in shown and "+new" in shown and "Zx81kkQp0v77" not in shown


def test_commits_count_and_taking_the_diff_leaves_no_trace(run, folder, home):
    start_repository("echo '* diff=ours' > .gitattributes")
    shell(f"git config diff.ours.textconv 'touch {folder}/ran; cat'; git config diff.external 'touch {folder}/ran'")
    seen = []

    def look(request):
        state = "find .git/objects -type f | sort; cksum .git/worktrees/*/index; ls .git/worktrees/*"
        seen.append(shell(state) + shell("git --no-optional-locks status -s", next(home.glob("worktrees/*"))))
        return call("diff") if len(seen) == 1 else "Fine."

    work = "echo committed > code; git commit -qam Mine; echo staged > a; git add a; echo unstaged > a; echo loose > b"
    run.go(build=[bash(work)], review=[look, look])
    shown = run.requests("review")[-1].results[0]
    assert all(f"+{text}" in shown for text in ("committed", "unstaged", "loose")) and "+staged" not in shown
    assert seen[0] == seen[1] and "AM a" in seen[0] and not (folder / "ran").exists()


@pytest.mark.parametrize(
    "setting", ["sparse-checkout set app", "config core.splitIndex true", "config core.autocrlf true"]
)
def test_only_the_work_shows_however_the_repository_is_set_up(run, setting):
    start_repository("mkdir app far; echo 1 > app/main.py; echo 1 > far/away.py")
    add_submodules()
    shell(f"git {setting}")
    run.go(build=[call("write", path="app/new.py", content="# Longer than what names a call.\n" * 3 + "A new file.\n")])
    (opening,) = run.openings("review")
    assert re.findall(r"(?m)^- .*", changes_in(opening)) == ["- app/new.py (added, +4)"]
    assert opening.count("A new file.") == 1


def test_paths_are_those_that_the_reviewer_can_read(run, folder, monkeypatch):
    start_repository("mkdir app; echo 1 > app/main.py")
    monkeypatch.chdir(folder / "app")
    run.go(build=[bash("echo 2 > main.py; echo new > ../code")], review=[call("diff", path="./main.py")])
    shown = changes_in(run.openings("review")[0])
    assert "- main.py (changed" in shown and "- ../code (changed" in shown
    assert run.requests("review")[-1].results == [
        "Page 1 of 1:\nmain.py (changed, +1, -1)\n==> main.py <==\n@@ -1 +1 @@\n-1\n+2"
    ]


def test_a_long_diff_is_named_in_every_opening_and_read_in_whole_pages(run):
    start_repository()
    pages = []

    def read_on(request):
        pages.extend(request.results[-1:])
        if pages and re.match(r"Page (\d+) of \1:", pages[-1]):
            return "Fine."
        return call("diff", page=len(pages) + 1)

    work = "seq -f 'ünï %g' 3000 > long.txt; yes é | head -3000 | tr -d '\\n' > one_line.txt; echo new > code"
    assert run.go("--budget", 8_000, build=[bash(work)], review=[read_on] * 60).status == 0
    text = "\n".join(pages)
    assert re.findall(r"(?m)^\+ünï (\d+)$", text) == [str(number) for number in range(1, 3001)]
    assert text.count("é") == 3000 and "clipped" not in text
    assert len(run.openings("review")) > 2
    for shown in map(changes_in, run.openings("review")):
        assert "- long.txt (added, +3000) *" in shown and "The `diff` tool gives it" in shown and "+new" in shown


def test_a_list_that_is_too_long_says_how_many_it_lacks(run):
    start_repository()
    run.go("--budget", 6_000, "--carry", 0, build=[bash("touch $(seq -f 'file%g' 300)")])
    shown = changes_in(run.openings("review")[0])
    assert shown.count("(added)") + int(re.search(r"and (\d+) more", shown)[1]) == 300 and "`diff`" in shown


def test_a_wrong_page_or_path_is_told(run):
    start_repository()
    run.go(build=[bash("echo new > code")], review=[call("diff", page=0), call("diff", path="cod")])
    wrong_page, wrong_path = run.requests("review")[-1].results
    assert "has pages 1 to 1" in wrong_page and "changed nothing at cod" in wrong_path


def test_the_diff_is_from_the_start_after_a_resume_with_another_home(run, database, folder, tmp_path):
    shell(FILES)
    assert run.go(build=[bash("rm old.py"), Fail(400)]).status == 1
    os.environ["HANDOFF_HOME"] = str(tmp_path / "another home")
    assert run.go("-r", only_log().id, build=[bash("sed -i s/19/21/ tax.py")]).status == 0
    shown = changes_in(run.openings("review")[0])
    assert "-def legacy():" in shown and "+RATE = 21" in shown


def test_a_folder_that_is_too_large_is_said_to_be(run):
    shell("mkdir many; cd many; seq 50001 | xargs touch; echo old > ../code")
    done = run.go(build=[call("write", path="code", content="new\n")], review=[call("diff")])
    assert done.status == 0 and "over 50,000 files" in " ".join(done.err.split())
    assert "-old" in run.openings("review")[0] and "can't be taken" in run.requests("review")[-1].results[0]


def test_the_files_of_a_run_that_failed_can_be_listed(run, start, folder, home):
    start(FILES)
    assert run.go(build=[bash(CHANGE), Fail(400)]).status == 1
    log = only_log()
    tree = Worktree.of(folder, home, log.id, log.secrets, memory.recall(log).start)
    found = {file.path: (file.change, file.added, file.removed) for file in changed_files(log, folder, tree)}
    assert found == {
        "becomes_link": ("changed", 1, 1),
        "docs/notes.txt": ("added", 50, 0),
        "go.sh": ("changed", 0, 0),
        "logo.png": ("changed", None, None),
        "new file.py": ("added", 1, 0),
        "notes.txt": ("deleted", 0, 50),
        "old.py": ("deleted", 0, 2),
        "tax.py": ("changed", 1, 1),
    }


def test_a_file_of_secrets_is_listed_without_its_text(run, provider, home):
    shell("echo TOKEN=first-value > .env; echo second-value > server.key")
    done = run.go(build=[bash("rm .env; cp server.key copy.key; date >> server.key")])
    shown = changes_in(run.openings("review")[0])
    assert all(text in shown for text in ("- .env (deleted", "- server.key (changed", "- copy.key (added"))
    assert "deleted .env" in done.out and not any("second-value" in request.text for request in provider.requests)


def test_work_in_another_repository_is_listed(run):
    start_repository()
    add_submodules()
    run.go(build=[bash("echo work > lib/lib.txt; git init -q own; touch own/file")], review=[call("diff", path="lib")])
    shown = changes_in(run.openings("review")[0])
    assert "- lib (changed, a repository" in shown and "- own (added, a repository" in shown
    assert "lib (changed" in run.requests("review")[1].results[0]


def test_a_deletion_is_named_however_long_the_list(run):
    start_repository("echo old > zebra")
    run.go("--budget", 8_000, build=[bash("rm zebra; seq 900 | xargs touch")])
    assert "- zebra (deleted" in changes_in(run.openings("review")[0])
