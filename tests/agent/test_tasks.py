"""`handoff run` on any task: in words, in stages, and in a project with tools of its own."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import venv

import pytest

from handoff import Session
from tests.stage import ANSWER, Fail, Say
from tests.stage.agents import base
from tests.stage.histories import read_opening
from tests.stage.repository import git
from tests.stage.sandbox import needs_bubblewrap
from tests.stage.specs import write
from tests.stage.staged import STAGED, check_played, play, stage_of


@pytest.fixture
def run(cli, provider, folder):
    def go(task, *flags):
        if isinstance(task, dict):
            base.write(folder / "spec.json", task)
        sandbox = () if "--sandbox" in flags else ("--no-sandbox",)
        model = () if "-r" in flags else ("-m", "chat:gpt-5", "--base-url", provider.base_url("chat"))
        return cli("run", "spec.json" if isinstance(task, dict) else task, *model, *sandbox, *flags)

    return go


def commit(folder, files):
    for name, text in files.items():
        base.write(folder / name, text)
    git("init", "-q")
    git("add", ".")
    git("commit", "-qm", "Start")


@pytest.mark.parametrize("form", ["words", "markdown", "spec"])
def test_a_task_is_worked_on_until_its_check_passes(run, model, provider, folder, form):
    task, check = "Count to five in notes/count.txt", "grep -qx 5 count"
    (folder / "TASK.MD").write_bytes(f"\ufeff\r\n{task}\r\n".encode())
    model.moves[None] = [move for number in range(1, 6) for move in write(f"{number}\n", "count")]
    given = {"words": [task, "--check", check], "markdown": ["TASK.MD", "--check", check]}
    done = run(*given.get(form, [{"task": task, "check": check}]))
    assert (done.status, done.last) == (0, "Every check passed. The work is in this folder.")
    assert provider.work[0].text == task and check in provider.work[0].system
    assert provider.work[-1].text.count("ended with status 1") == 4


def test_a_repository_that_git_refuses_is_named_as_the_cause(run, model, provider, folder):
    commit(folder, {"code": "old"})
    (folder / ".git/config").write_text("[unclosed\n")
    refused = run("Tidy up", "--check", "true", "--merge")
    assert (refused.status, provider.work) == (2, []) and "bad config line 1" in refused.err
    model.moves[None] = write("tidy", "new")
    done = run("Tidy up", "--check", "true")
    assert done.status == 0 and "changes this folder itself" in done.err and "bad config line 1" in done.err


def test_a_check_that_passes_already_does_not_skip_the_work(run, model, folder):
    model.moves[None] = write("tidy", "code")
    assert run("Tidy up", "--check", "true").status == 0 and (folder / "code").exists()


def test_an_agent_that_does_nothing_about_a_failing_check_is_stopped_and_can_be_resumed(run, cli, model, provider):
    done = run("Make it so", "--check", "test -e so")
    assert (done.status, len(provider.work)) == (3, 3) and "did nothing new" in done.err
    model.moves[None] = write("", "so")
    assert cli(*shlex.split(done.err.rpartition("To go on: handoff ")[2])).status == 0


@pytest.mark.parametrize(
    ("check", "named"),
    [
        ("no-such-runner -q", "no-such-runner"),
        ("false && no-such-runner", "no-such-runner"),
        ("no-such-runner | tail", "no-such-runner"),
        (".venv/bin/pytest", ".venv/bin/pytest"),
        ("./needs-interpreter", "the interpreter of ./needs-interpreter"),
        ("./through-env", "no-such-language"),
        (f"{sys.executable} -I -S -m pytest", "the Python module pytest"),
    ],
)
def test_a_check_whose_program_is_missing_stops_the_run_before_any_request(run, provider, folder, home, check, named):
    for name, first_line in {
        "needs-interpreter": "/no/such/python",
        "through-env": "/usr/bin/env no-such-language",
    }.items():
        (folder / name).write_text(f"#!{first_line}\n")
        (folder / name).chmod(0o755)
    commit(folder, {})
    done = run("Do it", "--check", check)
    assert done.status == 2 and f"{named} is missing" in done.err and not provider.requests
    assert "handoff/" not in git("branch") and not Session.ids()


@pytest.mark.parametrize("check", ["./test.sh", "bash test.sh", f"{sys.executable} test.sh"])
def test_a_check_whose_file_is_yet_to_be_written_is_only_warned_of(run, model, check):
    model.moves[None] = [Say("", [("bash", {"command": "echo '#!/bin/sh' > test.sh; chmod +x test.sh"})])]
    done = run("Write the test", "--check", check)
    assert done.status == 0 and "which the agent has yet to write" in done.err


def test_changes_to_what_a_check_runs_are_named_and_others_are_not(run, model, folder):
    commit(folder, {"Makefile": "all:\n\tfalse\n", "tests/test_a.py": "", "tests/test_b.py": "", "code.py": ""})
    changes = "printf 'all:\\n' > Makefile; rm tests/test_a.py; echo 1 > code.py; echo 1 > new_test.go"
    model.moves[None] = [Say("", [("bash", {"command": changes})])]
    done = run("Mend it", "--check", "true make")
    assert "a check runs: Makefile, new_test.go (new), tests/test_a.py (deleted). Read" in done.err


def test_a_script_that_a_check_runs_in_turn_is_named_too(run, model, folder):
    commit(folder, {"package.json": {"main": "index.js", "scripts": {"test": "node ./verify.js"}}, "verify.js": "1"})
    model.moves[None] = [Say("", [("bash", {"command": "echo | tee verify.js index.js"})])]
    assert "a check runs: verify.js. Read" in run("Mend it", "--check", "true npm test").err


def test_a_run_that_is_resumed_is_told_a_new_task(run, model, provider):
    model.moves[None] = write("", "one")
    assert run("Do one", "--check", "true", "--max-steps", 1).status == 3
    assert run("Do two instead", "--check", "true", "-r", *Session.ids()).status == 0
    assert provider.work[-1].text.endswith("Do two instead")


def test_the_specs_check_has_the_last_word_after_a_stages_own(run, model):
    model.moves[None] = write("", "z")
    stages = [
        {"name": "make", "task": "Make z."},
        {"name": "look", "task": "Look.", "read_only": True, "check": "rm -f z"},
    ]
    assert run({"task": "Try.", "check": "test -f z", "stages": stages}).status == 1


@pytest.mark.parametrize("install", ["editable", "copied"])
@pytest.mark.parametrize("sandbox", ["--no-sandbox", pytest.param("--sandbox", marks=needs_bubblewrap)])
def test_a_python_projects_own_environment_tests_the_worktrees_code(run, model, folder, install, sandbox):
    commit(
        folder, {".gitignore": ".venv\n_version.py\n", "src/shop/__init__.py": "from shop import _version\nPRICE = 1\n"}
    )
    base.write(folder / "src/shop/_version.py", "")
    venv.create(folder / ".venv", symlinks=True)
    (packages,) = folder.glob(".venv/lib/*/site-packages")
    base.write(packages / "only_here.py", "")
    if install == "editable":
        base.write(packages / "shop.pth", str(folder / "src"))
    else:
        shutil.copytree(folder / "src/shop", packages / "shop")
    base.write(
        folder / ".venv/bin/priced", f"#!{folder}/.venv/bin/python\nimport only_here, shop\nassert shop.PRICE == 20\n"
    )
    (folder / ".venv/bin/priced").chmod(0o755)

    model.moves[None] = write("from shop import _version\nPRICE = 20\n", "src/shop/__init__.py")
    done = run("Raise the price", "--check", "priced", "--check", ".venv/bin/priced", sandbox, "--merge")
    assert done.status == 0, done.err
    assert git("show", "--name-only", "--format=") == "src/shop/__init__.py\n"


@pytest.mark.skipif(not shutil.which("npm"), reason="npm isn't installed")
@needs_bubblewrap
def test_a_node_projects_modules_are_there_and_its_workspaces_are_the_worktrees(run, model, folder):
    test = "require('helper'); process.exit(require('shop').price === 2 ? 0 : 1)"
    files = {"package.json": {"scripts": {"test": "node check.js"}}, "check.js": test, ".gitignore": "node_modules/"}
    commit(folder, files | {"packages/shop/index.js": "exports.price = 1"})
    base.write(folder / "node_modules/helper/index.js", "")
    (folder / "node_modules/shop").symlink_to("../packages/shop")
    model.moves[None] = write("exports.price = 2", "packages/shop/index.js")
    done = run("Raise the price", "--check", "npm test", "--sandbox")
    assert done.status == 0, done.err


@needs_bubblewrap
def test_a_runtime_in_the_home_folder_is_shown_to_the_sandbox_and_nothing_beside_it(run, tmp_path):
    user = tmp_path / "user"
    for name in (".nvm/v22/lib/node_modules/x", ".local/share/secret", ".local/lib/node_modules/x", ".ssh/key"):
        base.write(user / name, "")
    for name in (".nvm/v22/bin/tool", ".local/bin/other"):
        base.write(user / name, "#!/bin/sh\n")
        (user / name).chmod(0o755)
    os.environ |= {"HOME": str(user), "PATH": f"{user}/.nvm/v22/bin:{user}/.local/bin:{os.environ['PATH']}"}
    hidden = f"test ! -e {user}/.ssh && test ! -e {user}/.local/share"
    assert run("Look", "--check", f"tool && other && {hidden}", "--sandbox").status == 0


@needs_bubblewrap
@pytest.mark.parametrize(
    ("manifest", "shown"),
    [("go.mod", ["$GOMODCACHE/x"]), ("Cargo.toml", ["$RUSTUP_HOME/toolchains/x", "$CARGO_HOME/registry/x"])],
)
def test_a_go_or_rust_project_sees_its_downloads_and_no_login(run, tmp_path, folder, manifest, shown):
    user = tmp_path / "user"
    for name in ("go/pkg/mod/x", ".rustup/toolchains/x", ".cargo/registry/x", ".cargo/credentials.toml"):
        base.write(user / name, "")
    for name in ("GOPATH", "GOMODCACHE", "CARGO_HOME", "RUSTUP_HOME"):
        os.environ.pop(name, None)
    os.environ["HOME"] = str(user)
    commit(folder, {manifest: ""})
    checks = [f"test -r {each} && ! touch {each}" for each in shown] + [f"test ! -e {user}/.cargo/credentials.toml"]
    assert run("Look", "--check", " && ".join(checks), "--sandbox").status == 0


def test_stages_hand_off_at_each_boundary_and_a_reviewer_sends_the_work_back(run, model, provider, folder):
    model.usual[None] = play
    done = run(STAGED)
    assert done.last == "Every check passed, for 3 stages. The work is in this folder."
    check_played(provider, folder)
    assert list(map(stage_of, provider.of("note"))) == ["plan", "build", "review", "build"]
    assert list(map(stage_of, provider.of("ask"))) == ["build", "review", "build", "review"]
    opening = read_opening(provider.work[6].text)
    assert opening.words == [STAGED["task"]] and "It lacks a comma." in opening.harness[0] and ANSWER in opening.text
    assert "Be terse." in provider.work[6].system and "Be terse." not in provider.work[-1].system


def test_a_stage_whose_check_goes_on_failing_goes_back_only_so_often(run, provider):
    stages = [{"name": "one", "task": "Begin."}, {"name": "two", "task": "End.", "check": "false", "on_failure": "one"}]
    done = run({"task": "Try.", "stages": stages})
    assert done.status == 1 and "Still failing: check" in done.err
    assert list(map(stage_of, provider.work)) == ["one", "two", "two", "two"] * 4


def test_a_stage_begins_even_if_the_last_one_can_write_no_note(run, model, provider, folder):
    model.usual |= {None: play, "note": Fail(400)}
    assert run(STAGED).status == 0
    check_played(provider, folder)


# Killed by the provider during each of the four interviews, or by the run itself once the entry is on disk.
@pytest.mark.parametrize("moment", ["answer", "commit"])
def test_a_run_that_is_killed_at_each_boundary_goes_on_in_the_right_stage(provider, model, folder, moment):
    base.write(folder / "spec.json", STAGED)
    model.usual[None], asked, kills = play, set(), 0
    dying = "import os, handoff.cli.main as m, handoff.cli.run_display as u; show = u.print_json\n"
    dying += "u.print_json = lambda e: os.kill(os.getpid(), 9) if e.type == 'handoff' else show(e)\nm.main()"

    def answer(request):
        if moment == "answer" and len(provider.work) not in asked:
            asked.add(len(provider.work))
            process.kill()
        return ANSWER

    model.usual["answer"] = answer
    program = ["-c", dying] if moment == "commit" else ["-m", "handoff"]
    flags = ["-m", "chat:gpt-5", "--base-url", provider.base_url("chat")]
    while kills < 9:
        process = subprocess.Popen([sys.executable, *program, "run", "spec.json", "--no-sandbox", "--json", *flags])
        if process.wait(100) != -9:
            break
        kills, flags = kills + 1, ["-r", *Session.ids()]
    assert (process.returncode, kills) == (0, 4)
    check_played(provider, folder)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"on_failure": "nowhere"}, "stages.2.on_failure: no earlier stage is called 'nowhere'"),
        ({"on_failure": "review"}, "no earlier stage is called 'review'"),
        ({"name": "plan"}, "an earlier stage has this name"),
        ({"model": "gpt"}, "stages.2.model"),
        ({"model": "anthropic:claude-haiku-4-5"}, "Set ANTHROPIC_API_KEY. The stage review needs it."),
    ],
)
def test_a_wrong_stage_is_refused_before_any_request(run, provider, change, message):
    done = run(STAGED | {"stages": [*STAGED["stages"][:2], STAGED["stages"][2] | change]})
    assert done.status == 2 and message in done.err and not provider.requests


@pytest.mark.parametrize(
    ("arguments", "last", "message"),
    [
        (["Do it", "--check", "true"], "finished", "Every check passed"),
        (["Do it", "--check", "false"], "error", "did nothing new"),
        (["Do it", "--check", "true", "--budget", "many"], "error", "--budget"),
        (["Do it"], "error", "--check"),
        (["Do it", "--check", " "], "error", "empty"),
        (["missing.yaml", "--check", "true"], "error", "Can't read missing.yaml"),
        ([{"task": "Do it"}], "error", "`check` or `stages`"),
    ],
)
def test_with_json_a_run_ends_in_one_event_that_says_how(run, arguments, last, message):
    events = [json.loads(line) for line in run(*arguments, "--json").out.splitlines()]
    assert [each["type"] for each in events if each["type"] in ("finished", "error")] == [events[-1]["type"]] == [last]
    assert message in events[-1]["message"]
