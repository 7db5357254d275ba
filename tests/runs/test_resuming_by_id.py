"""`handoff run -r ID`, with nothing else."""

import json
import os

import pytest

from handoff import Session
from tests.stage import Say
from tests.stage.repository import bash, shell, start_repository
from tests.stage.sandbox import needs_bubblewrap
from tests.stage.staged import STAGED, check_played, play

PASSES = ("--check", "true")


def test_it_has_its_spec_models_and_settings_from_any_folder(place, spec, model, cli, provider, folder, monkeypatch):
    start_repository()
    (folder.parent / "words").mkdir()
    (folder.parent / "words/note.j2").write_text("Write a note for the night shift.")
    model.usual[None] = play
    session = place.start(spec(STAGED), "--merge", "--budget", 9_000, "--prompts", "../words", "--max-steps", 1)
    assert cli("runs", "follow", session).status == 3
    (folder / "spec.json").unlink()
    monkeypatch.chdir(folder.parent)
    done = cli("run", "-r", session)
    assert done.last == "Every check passed, for 3 stages. The work is merged." and "warning: The run" not in done.err
    check_played(provider, folder)
    assert "/9,000" in done.err and all("night shift" in note.text for note in provider.of("note"))


def test_it_keeps_its_model_though_the_user_has_talked_to_the_session_with_another(cli, reach, model, provider):
    model.moves[None] = [bash("true"), "It goes well.", bash("touch made")]
    assert cli("run", "Go.", "--check", "test -e made", *reach, "--max-steps", 1).status == 3
    assert cli("-r", *Session.ids(), "-p", "How is it going?", "-m", "chat:gpt-5-mini").status == 0
    assert cli("run", "-r", *Session.ids()).status == 0
    assert [request.body["model"] for request in provider.work] == ["gpt-5", "gpt-5-mini", "gpt-5", "gpt-5"]


def test_it_keeps_its_cap_on_cost_until_a_flag_or_a_variable_moves_it(cli, reach, model):
    model.usual[None] = lambda request: bash(f"echo {len(request.turns)}")
    os.environ["HANDOFF_MAX_COST"] = "0.001"
    assert "limit of $0.001" in cli("run", "Go.", *PASSES, *reach).err
    del os.environ["HANDOFF_MAX_COST"]
    again = ("run", "-r", *Session.ids())
    assert "limit of $0.001" in cli(*again).err
    assert "limit of $0.002" in cli(*again, "--max-cost", 0.002).err and "limit of $0.002" in cli(*again).err
    os.environ["HANDOFF_MAX_COST"] = "0.0005"
    assert "limit of $0.0005" in cli(*again).err


def test_it_merges_unless_it_is_told_not_to(cli, reach, model):
    start_repository()
    model.moves[None] = [bash("touch new")]
    assert cli("run", "Go.", *PASSES, *reach, "--merge", "--max-steps", 1).status == 3
    assert "on the branch" in cli("run", "-r", *Session.ids(), "--no-merge").last
    assert shell("git log --format=%s") == "Start\n"


@needs_bubblewrap
@pytest.mark.parametrize(
    ("more", "writes"), [((), True), (("Go on.",), False), (("--no-sandbox",), True)], ids=["alone", "words", "flag"]
)
def test_only_alone_does_it_take_what_it_was_allowed(cli, reach, model, tmp_path, more, writes):
    (outside := tmp_path / "outside").mkdir()
    model.moves[None] = [bash("true"), bash(f"touch {outside}/made")]
    assert cli("run", "Go.", *PASSES, *reach[:-1], "--allow-write", outside, "--max-steps", 1).status == 3
    done = cli("run", "-r", *Session.ids(), *more)
    assert done.status == 0 and (outside / "made").exists() == writes
    assert (f"The run last had --allow-write {outside}." in done.err) != writes


def test_a_spec_that_has_changed_is_named_and_not_taken(cli, reach, spec, model, folder):
    model.moves[None] = [Say("", [("read", {"path": "spec.json"})])]
    assert cli("run", spec({"task": "Go.", "check": "true"}), *reach, "--max-steps", 1).status == 3
    (folder / "spec.json").write_text(json.dumps({"task": "Go.", "check": "false"}))
    done = cli("run", "-r", *Session.ids())
    assert done.status == 0 and "spec.json has changed" in done.err


def test_a_server_with_a_secret_in_its_address_is_not_stored_and_is_asked_for(cli, reach, model, provider, home):
    model.moves[None] = [bash("true")]
    url = provider.base_url("chat").replace("//", "//me:s3cret@")
    assert cli("run", "Go.", *PASSES, *reach, "--base-url", url, "--max-steps", 1).status == 3
    assert not [path for path in home.rglob("*") if path.is_file() and b"s3cret" in path.read_bytes()]
    assert "Give --base-url again" in cli("run", "-r", *Session.ids()).err
    assert cli("run", "-r", *Session.ids(), "--base-url", url).status == 0


def test_neither_a_task_nor_an_id_is_refused(cli):
    done = cli("run")
    assert done.status == 2 and "There is no task" in done.err


@pytest.mark.usefixtures("each_store")
@pytest.mark.parametrize("wrong", [("--max-cost", 5), ("--check", "no-such-program")])
def test_a_start_that_is_refused_leaves_the_run_as_it_was(cli, reach, model, listed, home, wrong):
    start_repository()
    model.moves[None] = [bash("touch new")]
    assert cli("run", "Go.", *PASSES, *reach, "-m", "chat:unpriced", "--merge").status == 0
    before, refused = listed(), cli("run", "-r", *Session.ids(), *wrong)
    assert (refused.status, refused.out) == (2, "") and listed() == before
    assert shell("git branch") == "* main\n" and not list(home.glob("worktrees/*"))
    assert cli("run", "-r", *Session.ids()).status == 0 and listed()["state"] == "done"
