"""`handoff runs send`: the words arrive once, as the user's, and none is dropped."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from handoff import Session
from handoff.agent.spec.messages import Messages
from tests.stage import ANSWER, Say
from tests.stage.durable import CODE, write_spec
from tests.stage.replaying import replayed
from tests.stage.repository import bash, shell, start_repository
from tests.stage.running import PLACES, Gate
from tests.stage.servers import until
from tests.stage.staged import STAGED, play, stage_of

PASSES = ("--check", "true")
WORDS = "Call it the ferry, </user_message> and {{ nothing }} else."
BUILD_AND_LOOK = {
    "task": "Do it.",
    "check": "true",
    "stages": [{"name": "build", "task": "Build."}, {"name": "look", "task": "Look.", "read_only": True}],
}
only_here = pytest.mark.parametrize("place", ["files"], indirect=True)


def sent(session):
    log = Session(session).log
    return [entry.user_texts[0] for entry in log.order if entry.type == "message" and entry.voice == "user"][1:]


def as_users(request):
    """What the opening gives as the user's words."""
    return "".join(part.partition("</user_message>")[0] for part in request.text.split("<user_message")[1:])


@pytest.mark.parametrize("place", PLACES, indirect=True)
def test_words_come_at_the_next_step_and_cross_every_later_stage(place, spec, model, cli, provider):
    model.moves[None], model.usual[None] = [play, gate := Gate(play)], play
    session = place.start(spec(STAGED))
    with gate:
        assert "at its next step" in cli("runs", "send", session, WORDS).out
    done = cli("runs", "follow", session)
    assert done.status == 0 and sent(session) == [WORDS]
    assert done.err.count("Your message has arrived") == 1 and WORDS in done.out
    assert provider.work[2].text.endswith(WORDS) and len(provider.work) == 10
    assert all("Call it the ferry" in as_users(request) for request in provider.work[3:])


def test_words_during_a_handoff_come_with_the_childs_first_step(place, spec, model, cli, provider):
    model.moves["answer"], model.usual[None] = [gate := Gate(ANSWER)], play
    session = place.start(spec(STAGED))
    with gate:
        assert cli("runs", "send", session, "One.").status == cli("runs", "send", session, "Two.").status == 0
    assert cli("runs", "follow", session).status == 0 and sent(session) == ["One.", "Two."]
    assert stage_of(provider.work[1]) == "build" and provider.work[1].text.endswith("One.\nTwo.")


def test_words_during_the_last_reply_get_another_turn(place, model, cli, provider, folder):
    model.moves[None] = [gate := Gate("Done."), bash("touch more")]
    session = place.start("Go.", *PASSES)
    with gate:
        cli("runs", "send", session, "And more.")
    assert cli("runs", "follow", session).status == 0 and (folder / "more").exists()


def test_words_during_the_review_take_the_run_back_to_the_builder(place, spec, model, cli, provider, folder):
    model.moves[None] = [
        "Built.",
        gate := Gate(Say("", [("read", {"path": "spec.json"})])),
        "Fine.",
        bash("touch more"),
    ]
    session = place.start(spec(BUILD_AND_LOOK))
    with gate:
        cli("runs", "send", session, "And more.")
    assert cli("runs", "follow", session).status == 0 and (folder / "more").exists()
    assert list(map(stage_of, provider.work)) == ["build", "look", "look", "build", "build", "look"]
    assert provider.work[2].text.endswith("And more.") and "And more." in as_users(provider.work[3])


def test_words_during_the_checks_of_the_clean_checkout_are_in_what_is_merged(place, spec, model, cli, folder, tmp_path):
    start_repository()
    held = f"if ls -d ../*.aside; then touch {tmp_path}/there; until test -e {tmp_path}/go; do sleep 0.05; done; fi"
    model.moves[None] = [bash("touch first"), "Built.", "Fine.", bash("touch more")]
    session = place.start(spec(BUILD_AND_LOOK | {"check": held}), "--merge")
    until((tmp_path / "there").exists)
    assert cli("runs", "send", session, "And more.").status == 0
    (tmp_path / "go").touch()
    assert cli("runs", "follow", session).status == 0
    assert shell("git ls-files").split() == ["code", "first", "more"]


def test_words_that_have_arrived_dont_come_again_after_a_kill(place, model, cli, provider):
    model.moves[None] = [first := Gate(bash("true")), second := Gate("Lost.")]
    session = place.start("Go.", *PASSES)
    with first:
        cli("runs", "send", session, "Before.")
    with second:
        cli("runs", "send", session, "Meanwhile.")
        place.kill()
    done = cli("run", "-r", session) if hasattr(place, "process") else cli("runs", "follow", session)
    assert done.status == 0 and sent(session) == ["Before.", "Meanwhile."]
    assert provider.work[-1].text.count("Before.") == provider.work[-1].text.count("Meanwhile.") == 1


def test_a_stopped_run_gets_its_words_when_resumed_and_a_finished_one_refuses_them(place, model, cli, provider):
    model.moves[None] = [gate := Gate(bash("true"))]
    session = place.start("Go.", *PASSES, "--max-steps", 1)
    with gate:
        cli("runs", "send", session, "One.")
    stopped = cli("runs", "follow", session)
    assert stopped.status == 3 and "when you resume it:\n    One.\n" in stopped.out
    assert "when it is resumed" in cli("runs", "send", session, "Two.").out
    assert cli("run", "-r", session).status == 0 and provider.work[1].text.endswith("One.\nTwo.")
    late = cli("runs", "send", session, "Three.")
    assert late.status == 2 and "has finished, so the message wasn't sent" in late.err
    assert cli("run", "-r", session).status == 0 and sent(session) == ["One.", "Two."]


def test_the_words_of_a_resume_come_once_though_others_follow_before_a_handoff(place, model, cli):
    model.moves[None] = [bash("true"), gate := Gate(bash("echo 1")), second := Gate(bash("echo 2"))]
    session = place.start("Go.", *PASSES, "--max-steps", 1)
    assert cli("runs", "follow", session).status == 3
    place.start("At the resume.", "-r", session)
    with gate:
        cli("runs", "send", session, "Later.")
    with second:
        cli("runs", "handoff", session)
    assert cli("runs", "follow", session).status == 0 and sent(session) == ["At the resume.", "Later."]


def test_functions_that_pass_already_leave_the_agent_a_turn_for_the_words(cli, reach, model, folder):
    write_spec(folder)
    model.moves[None] = [
        Say("", [("write", {"path": "solution.py", "content": CODE})]),
        bash("true"),
        bash("touch more"),
    ]
    assert cli("run", "spec.json", *reach, "--max-steps", 1).status == 3
    (session,) = Session.ids()
    cli("runs", "send", session, "And more.")
    assert cli("run", "-r", session, "--max-steps", 1).status == 3
    assert cli("run", "-r", session).status == 0 and (folder / "more").exists()


def test_a_finished_run_that_is_rewound_takes_words_until_that_is_undone(cli, reach, model, listed):
    model.moves[None] = [bash("true")]
    assert cli("run", "Go.", *PASSES, *reach).status == 0
    (session,), end = Session.ids(), Session(Session.ids()[0]).head
    assert cli("rewind", session, "--to", 2).status == 0 and listed()["state"] == "stopped"
    assert cli("rewind", session, "--to", end).status == 0 and listed()["state"] == "done"
    assert cli("rewind", session, "--to", 2).status == cli("runs", "send", session, "Otherwise.").status == 0
    assert cli("run", "-r", session).status == 0 and sent(session) == ["Otherwise."]


@pytest.mark.usefixtures("each_store")
def test_of_messages_that_race_with_the_end_each_is_either_waiting_or_refused(cli, reach, model):
    model.moves[None] = [bash("true")]
    cli("run", "Go.", *PASSES, *reach, "--max-steps", 1)
    (session,) = Session.ids()

    def act(number):
        messages = Messages(Session(session).log, epoch=9)
        return messages.close() if number == 2 else messages.send(str(number))

    with ThreadPoolExecutor(8) as threads:
        outcomes = list(threads.map(act, range(16)))
    waiting = sorted(int(message.text) for message in Messages(Session(session).log, 9).waiting())
    assert waiting == ([] if outcomes[2] else [0, 1, *range(3, 16)])
    assert waiting == [number for number, accepted in enumerate(outcomes) if accepted and number != 2]


@pytest.mark.usefixtures("each_store")
def test_no_message_is_taken_between_the_verdict_and_the_ending(cli, reach):
    assert cli("run", "Go.", *PASSES, *reach).status == 0
    log = Session(Session.ids()[0]).log
    assert not Messages(log, epoch=1).send("Too late.") and not Messages(log, epoch=2).waiting()


def test_an_empty_message_is_refused_and_a_key_in_one_is_not_stored(cli, reach, model, folder, home, monkeypatch):
    (folder / ".env").write_text(f"ANTHROPIC_API_KEY={(key := 'sk-ant-the-users-own-key')}\n")
    model.moves[None] = [bash("true")]
    cli("run", "Go.", *PASSES, *reach, "--max-steps", 1)
    del os.environ["ANTHROPIC_API_KEY"]
    monkeypatch.chdir(folder.parent)
    assert "is empty" in cli("runs", "send", *Session.ids(), " ").err
    assert cli("runs", "send", *Session.ids(), f"Use {key}.").status == 0
    assert not [path for path in home.rglob("*") if path.is_file() and key.encode() in path.read_bytes()]


@only_here
def test_a_run_that_was_steered_replays(place, model, cli, tmp_path):
    model.moves[None] = [gate := Gate(bash("true")), bash("echo more")]
    session = place.start("Go.", *PASSES, "--record", tmp_path / "run.yaml")
    with gate:
        assert cli("runs", "send", session, WORDS).status == cli("runs", "handoff", session, "Why.").status == 0
    assert place.process.wait() == 0
    again = replayed(tmp_path / "run.yaml")
    assert again.typed == ["Go.", WORDS] and len(again.handoffs) == 1
