"""A run that is resumed loses no stage and no check, whatever it is resumed with."""

import json
import os
import shutil
from pathlib import Path

import pytest

from handoff import Session
from tests.stage import Say, prose
from tests.stage.durable import CODE, write_spec
from tests.stage.repository import add_submodules, bash, command_to_go_on, shell, start_repository
from tests.stage.staged import STAGED, check_played, play, stage_of

PLAN, BUILD, REVIEW = STAGED["stages"]
SAMPLE = Path(__file__).parent.parent / "samples/run-of-94e098b.jsonl"


@pytest.fixture
def begin(cli, provider, model, folder):
    """Starts the staged spec, or another, and stops it after so many steps. Returns the command that resumes it."""

    def go(steps, *flags, spec=STAGED, task="spec.json"):
        model.usual[None] = play if spec is STAGED and task == "spec.json" else "Done."
        if spec:
            (folder / "spec.json").write_text(json.dumps(spec))
        reach = ("-m", "chat:gpt-5", "--base-url", provider.base_url("chat"))
        stopped = cli("run", task, *reach, "--no-sandbox", "--max-steps", steps, *flags)
        assert stopped.status == 3, stopped.err
        return command_to_go_on(stopped.err)

    return go


@pytest.fixture
def resume(cli):
    return lambda task, *flags: cli("run", task, "-r", Session.ids()[-1], "--no-sandbox", *flags)


def users_words():
    log = Session(Session.ids()[0]).log
    return [entry.user_texts[0] for entry in log.order if entry.type == "message" and entry.voice == "user"]


@pytest.mark.usefixtures("each_store")
@pytest.mark.parametrize("flags", [(), ("--check", "true")])
def test_other_words_are_a_message_and_the_stages_and_their_models_stay(begin, resume, provider, folder, flags):
    begin(1)
    (folder / "spec.json").unlink()
    done = resume("Mind the comma.", *flags)
    assert done.last.startswith("Every check passed, for 3 stages.")
    check_played(provider, folder)
    assert users_words() == [STAGED["task"], "Mind the comma."] and "Mind the comma." in provider.work[-1].text


def test_every_check_that_a_run_was_ever_given_must_pass(begin, resume, model, cli):
    begin(1, "--check", "test -e one", task="Make them.")
    assert "test -e one" in resume("Go on.", "--check", "test -e two").err
    assert cli("rewind", *Session.ids(), "--to", 2).status == 0
    model.moves[None] = [bash("touch one")]
    done = resume("Go on again.")
    assert done.status == 3 and "test -e two" in done.err
    model.moves[None] = [bash("touch two")]
    assert resume("Finish.").status == 0


def test_the_printed_command_tells_nothing_twice(begin, resume, cli, folder):
    printed = begin(1)
    assert cli(*printed, "--max-steps", 1).status == 3
    stopped = resume("Mind the comma.", "--max-steps", 1)
    assert cli(*command_to_go_on(stopped.err), "--max-steps", 1).status == 3
    (folder / "spec.json").unlink()
    done = resume("spec.json")
    assert done.status == 0 and "is gone" in done.err and users_words() == [STAGED["task"], "Mind the comma."]


def test_a_check_that_is_added_during_the_review_goes_back_to_the_builder(begin, resume, model, provider, folder):
    begin(1, spec={"task": "Do it.", "stages": [BUILD, {"name": "look", "task": "Look.", "read_only": True}]})
    model.usual[None] = lambda request: (
        bash("touch extra") if stage_of(request) == "build" and not request.results else "Done."
    )
    assert resume("spec.json", "--check", "test -e extra").status == 0 and (folder / "extra").exists()
    assert list(map(stage_of, provider.work)) == ["build", "look", "build", "build", "look"]


@pytest.mark.parametrize("finished", [False, True], ids=["in the review", "after the merge"])
def test_words_at_a_resume_past_the_last_stage_that_can_write_go_to_it(
    begin, resume, cli, model, provider, folder, finished
):
    start_repository()
    model.moves[None] = [bash("touch built"), "Built."]
    stages = [{"name": "build", "task": "Build."}, REVIEW]
    printed = begin(2, "--merge", spec={"task": "Do it.", "check": "test -e built", "stages": stages})
    if finished:
        assert cli(*printed).out.endswith("The work is merged.\n")
    asked = len(provider.work)
    model.moves[None] = [bash("touch extra")]
    assert resume("Add the extra.", "--merge").status == 0 and (folder / "extra").exists()
    assert list(map(stage_of, provider.work[asked:])) == ["build", "build", "review"]
    assert all("Add the extra." in request.text for request in provider.work[asked:])


def test_a_script_that_an_added_check_runs_isnt_said_to_be_the_agents(begin, resume, folder):
    (folder / "verify.sh").write_text("true")
    begin(1)
    done = resume("spec.json", "--check", "sh verify.sh")
    assert done.status == 0 and "a check runs: built (new). Read" in done.err


def test_a_check_that_cant_run_isnt_added(begin, resume):
    begin(1)
    refused = resume("spec.json", "--check", "no-such-runner")
    assert refused.status == 2 and "hasn't been added" in refused.err
    assert resume("spec.json").status == 0


def test_a_changed_spec_adds_and_mends_and_drops_nothing(begin, resume, provider, folder):
    begin(1, spec=STAGED)
    changed = {"task": STAGED["task"], "check": "touch checked", "stages": [PLAN, BUILD | {"instructions": "Be kind."}]}
    (folder / "spec.json").write_text(json.dumps(changed))
    done = resume("spec.json")
    assert done.status == 0 and "keeps the check `test -s built`, the stage review" in done.err
    check_played(provider, folder)
    builder = provider.work[1].system
    assert "Be kind." in builder and "test -s built" in builder and (folder / "checked").exists()


def test_a_check_for_a_stage_that_is_over_is_refused(begin, resume, folder):
    begin(2)
    (folder / "spec.json").write_text(json.dumps(STAGED | {"stages": [PLAN | {"check": "false"}, BUILD, REVIEW]}))
    refused = resume("spec.json")
    assert refused.status == 2 and "past the stage plan" in refused.err


def test_functions_and_setup_stay_and_a_message_is_answered_though_they_pass(begin, resume, model, provider, folder):
    write_spec(folder, setup="echo once >> set-up")
    model.moves[None] = [Say("", [("write", {"path": "solution.py", "content": CODE})])]
    begin(1, spec=None)
    model.moves[None] = [bash("touch README")]
    assert resume("Add a README.").last.startswith("Every check passed, for 1 item.")
    assert (folder / "README").exists() and (folder / "set-up").read_text() == "once\nonce\n"


def test_the_check_is_run_even_if_an_item_passes_only_after_it_was_given_up(cli, model, provider, folder):
    write_spec(folder, check="false")
    spec = json.loads((folder / "spec.json").read_text())
    spec["specification"].append(spec["specification"][0] | {"name": "twice"})
    (folder / "spec.json").write_text(json.dumps(spec))
    model.moves[None] = ["No."] * 3 + [
        Say("", [("write", {"path": "solution.py", "content": CODE + "twice = double"})])
    ]
    done = cli("run", "spec.json", "-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), "--no-sandbox")
    assert done.status == 1 and "Still failing: check" in done.err


def test_a_run_that_was_talked_to_without_its_checks_goes_on_in_its_stage(begin, resume, cli, model, provider, folder):
    begin(2)
    model.moves[None] = ["It is half done."]
    assert "with no checks" in cli("-r", *Session.ids(), "-p", "How far is it?").err
    asked = len(provider.work)
    assert resume("spec.json").status == 0 and (folder / "built").read_text() == "Hello, world"
    assert stage_of(provider.work[asked]) == "build"


def test_a_fork_cant_be_resumed_as_a_run_nor_a_run_with_words_from_another_folder(
    begin, cli, model, folder, monkeypatch
):
    printed, (run,) = begin(1), Session.ids()
    model.usual[None] = "Hello."
    assert cli("-r", run, "--fork", "-p", "Hello?").status == 0
    (fork,) = set(Session.ids()) - {run}
    assert "isn't a run" in cli("run", "Go on.", "--check", "true", "-r", fork).err
    monkeypatch.chdir(folder.parent)
    assert f"began in {folder}" in cli(*printed, "Go on.").err


def test_a_key_in_a_check_is_not_stored_and_still_works_at_a_resume(begin, resume, model, home):
    os.environ["OPENAI_API_KEY"] = key = "sk-the-users-own-key-123"
    begin(1, "--check", f"test -e made && test $(printf '{key}' | wc -c) = {len(key)}", task="Make it.")
    assert not [path for path in home.rglob("*") if path.is_file() and key.encode() in path.read_bytes()]
    model.moves[None] = [bash("touch made")]
    assert resume("Go on.").status == 0


def test_a_run_that_was_stored_without_its_spec_goes_on_only_with_that_spec(resume, model, provider, folder, home):
    (home / "sessions").mkdir(parents=True)
    stored = SAMPLE.read_text().replace("/srv/work", str(folder)).replace("http://127.0.0.1:8080", provider.url)
    (home / "sessions/sample.jsonl").write_text(stored)
    (folder / "built").write_text("Hello world")  # as its one call left it
    model.usual[None] = play
    for name, spec in {"fewer": STAGED | {"stages": [PLAN, BUILD]}, "weaker": STAGED | {"check": "true"}}.items():
        (folder / f"{name}.json").write_text(json.dumps(spec))
    for arguments in (["Go on."], ["Go on.", "--check", "true"], ["fewer.json"], ["weaker.json"], ["--verbose"]):
        refused = resume(*arguments)
        assert refused.status == 2 and "didn't remember specs" in refused.err and not provider.requests
    (folder / "spec.json").write_text(json.dumps(STAGED))
    assert resume("spec.json", "--check", "true", "--max-steps", 1).status == 3
    assert resume("Go on.").last.startswith("Every check passed, for 3 stages.")


def test_a_task_that_was_stored_without_its_check_goes_on_only_with_that_check(begin, resume, model):
    begin(1, "--check", "test -e one", task="Make it.")
    shutil.rmtree(Session(Session.ids()[0]).log.folder / "files")
    assert resume("Hurry.", "--check", "true").status == 2
    model.moves[None] = [bash("touch one")]
    assert resume("Hurry.", "--check", "test -e one", "--check", "true").status == 0
    assert users_words() == ["Make it.", "Hurry."]


@pytest.mark.skipif(not shutil.which("bwrap"), reason="bubblewrap isn't installed")
def test_a_staged_run_with_a_submodule_is_stopped_told_more_and_merged(cli, model, provider, folder, home):
    start_repository()
    add_submodules()
    spec = {"task": "Use the library.", "check": "cmp code lib/deep/deep.txt", "stages": [PLAN, BUILD, REVIEW]}
    (folder / "../spec.json").write_text(json.dumps(spec))
    reading = [bash(f"echo {prose(700, seed)}") for seed in range(6)]
    model.moves[None] = ["Planned.", *reading, bash("cp lib/deep/deep.txt code"), bash("touch NEWS"), "Built.", "Good."]
    reach = ("-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), "--budget", 7_000)
    assert cli("run", "../spec.json", *reach, "--merge", "--max-steps", 4).status == 3
    done = cli("run", "Add a NEWS file too.", "-r", *Session.ids(), "--check", "test -e NEWS", "--merge")
    assert done.last == "Every check passed, for 3 stages. The work is merged.", done.err
    assert shell("git show --format=%s --name-only").split("\n") == ["Use the library.", "", "NEWS", "code", ""]
    assert len(Session(Session.ids()[0]).handoffs) > 2 and not list(home.glob("worktrees/*"))
    assert stage_of(provider.work[-1]) == "review" and "Add a NEWS file too." in provider.work[-1].text
