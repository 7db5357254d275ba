"""What a daily user does in the real program, on a terminal of 80 by 24."""

import json
import re
import threading

import pytest
from PIL import Image

from handoff import Session
from handoff.cli.interactive.prefixes import Prefixes
from tests.stage import MODELS, NOTE, Say, prose
from tests.stage.histories import read_opening
from tests.stage.terminal import CTRL_C, CTRL_J, DOWN, ENTER, Terminal

RULE = "do not edit README.md"


@pytest.fixture
def start(provider, folder):
    def make(*flags, dialect="chat"):
        reach = ["-m", MODELS[dialect], "--base-url", provider.base_url(dialect)]
        return Terminal([*reach, *flags], folder, 24, 80, ANTHROPIC_API_KEY="none", OPENAI_API_KEY="none")

    return make


def bash(command):
    return Say("", [("bash", {"command": command})])


@pytest.mark.parametrize("manual", [False, True])
def test_what_is_typed_during_the_note_is_in_the_childs_first_request(start, model, provider, manual):
    typed = threading.Event()
    model.moves["note"] = [lambda _: typed.wait(60) and NOTE]
    model.moves[None] = ["Hi." if manual else Say(prose(7_000), [("read", {"path": "."})]), "The child is here."]
    with start("--budget", 6_000 if not manual else 60_000) as terminal:
        terminal.enter("Tidy up.")
        if manual:
            terminal.wait("Hi.").enter("/handoff mend the docs")
        terminal.wait("writing its note").enter("/diff").enter(RULE).wait(f"queued: {RULE}")
        typed.set()
        if manual:
            terminal.wait("[a] accept").enter("a")
        terminal.wait("The child is here.")
    assert "You are taking over" in provider.work[1].text and provider.work[1].text.endswith(RULE)


def test_what_streamed_before_ctrl_c_stays_and_is_marked(start, model, provider, dialect):
    model.moves[None] = [Say("Option 1: a list. Option 2: a tree. Option 3: a", stalls=True), "A tree it is."]
    with start(dialect=dialect) as terminal:
        terminal.enter("Give me options.").wait("Option 3: a").press(CTRL_C).wait("Stopped.")
        terminal.enter("go with option 2").wait("A tree it is.")
    said = [(each.role, each.text) for each in provider.work[1].items if each.role != "system"]
    assert said[1] == ("assistant", "Option 1: a list. Option 2: a tree. Option 3: a")
    assert "interrupted" in said[2][1] and said[3] == ("user", "go with option 2")


@pytest.mark.parametrize("restarts", [False, True])
def test_a_goal_is_the_task_and_messages_that_were_stopped_are_not(start, model, provider, restarts):
    model.moves[None] = ["Hi.", *[Say("Late.", delay=60)] * 2, "On to the goal."]

    def hand_off(terminal):
        terminal.enter("/handoff chat:gpt-5-mini mend the docs").wait("[a] accept").enter("a").wait("On to the goal.")

    with start() as terminal:
        terminal.enter("Hello.").wait("Hi.")
        for count, text in enumerate(("Delete the tests.", "Delete the docs."), 1):
            terminal.enter(text).wait(lambda count=count: len(provider.work) > count).press(CTRL_C).wait(
                "Stopped.", count
            )
        if not restarts:
            hand_off(terminal)
    if restarts:
        with start("-c") as terminal:
            hand_off(terminal)
    opening = read_opening(provider.work[-1].text)
    assert all('turn="stopped"' in opening.attributes[each] for each in ("Delete the tests.", "Delete the docs."))
    assert not opening.current and "act on this" not in opening.text
    assert opening.text.endswith("Act on their next message.\nmend the docs")


def test_no_with_a_reason_is_a_refusal_and_the_reason_is_the_users_word(start, model, provider, folder):
    model.moves[None] = [bash("touch gone"), "Kept."]
    with start() as terminal:
        terminal.enter("Clean up.").wait("[n] no").enter("No, keep the docs").wait("Kept.")
        terminal.enter("/handoff").wait("[a] accept").enter("a").wait("takes over").enter("Go on.").wait("Done.")
    assert "refused" in provider.work[1].results[0] and "keep the docs" in provider.work[1].results[0]
    assert 'kind="refusal"' in read_opening(provider.work[-1].text).attributes["No, keep the docs"]
    assert not (folder / "gone").exists()


def test_a_prefix_is_allowed_for_good_in_the_folder_and_covers_no_second_command(start, model, folder):
    model.moves[None] = [bash("touch one"), "First.", bash("touch two"), bash("touch three && mkdir four")]
    with start() as terminal:
        terminal.enter("Go.").wait("`touch`").enter("p").wait("First.")
    with start() as terminal:
        terminal.enter("Go.").wait("[n] no").enter("n").wait("Done.")
        terminal.enter("/allowed").wait("1. touch").enter("/allowed drop 1").wait("None is allowed")
    assert {path.name for path in folder.iterdir()} == {"one", "two"}


@pytest.mark.parametrize(
    "rest",
    [
        "; rm x",
        " && rm x",
        " | sh",
        " & rm x",
        "\nrm x",
        " $(rm x)",
        " `rm x`",
        ' "$(rm x)"',
        " <(rm x)",
        " > x",
        "x",
        " \\\n; rm x",
        " ${X:=y}",
        " 2>&1;rm x",
        " 'a'\"`rm x`\"",
        " #'\nrm x #'",
    ],
)
def test_a_prefix_covers_nothing_that_is_joined_or_substituted(tmp_path, rest):
    prefixes = Prefixes(tmp_path, tmp_path)
    prefixes.set(["pytest"])
    assert prefixes.cover("pytest -q 'tests/a b.py' -k \"x or y\" 2>&1") and not prefixes.cover(f"pytest{rest}")
    assert not Prefixes(tmp_path, tmp_path / "other").cover("pytest")


def test_reading_outside_asks_the_person_even_with_yes(start, model, provider, tmp_path, cli):
    (tmp_path / "notes").write_text("the outside text")
    reading = Say("", [("read", {"path": "../notes"})])
    model.moves[None] = [reading, reading, "Read.", reading]
    with start("--yes") as terminal:
        terminal.enter("Look.").wait("[n] no").enter("n").wait("refused").wait("[n] no").enter("y").wait("Read.")
    assert ["the outside text" in each for each in provider.work[-1].results] == [False, True]
    cli.p("Look.", "--yes")
    assert "outside the working folder" in provider.work[-1].results[0]


def test_a_new_effort_offers_a_handoff_whose_parent_keeps_the_old_one(start, provider):
    with start("--effort", "low") as terminal:
        terminal.enter("Hello.").wait("Done.").enter("/effort extreme").wait("There is no effort")
        terminal.enter("/effort HIGH").wait("spoils the cache").enter("h").wait("[a] accept").enter("a")
        terminal.wait("The effort is high").enter("Go on.").wait(lambda: len(provider.work) == 2).idle()
        terminal.enter("/ask Why?").wait("The retired parent")
    with start("-c") as terminal:
        terminal.enter("/effort").wait("The effort is high")
    sent = [f"{each.phase or 'work'} {each.body['reasoning_effort']}" for each in provider.requests]
    assert sent == ["work low", "note low", "ask high", "answer low", "work high", "answer low"]


def test_a_command_a_diff_and_a_new_line(start, provider, folder):
    (folder / "a.txt").write_text("old\n")
    with start() as terminal:
        terminal.enter("Hello.").wait("Done.").enter("!echo new | tee a.txt; exit 3").wait("status 3")
        terminal.enter("/diff").wait("-old\n+new").press(f"one{CTRL_J}two{ENTER}").wait(lambda: provider.work[1:])
    assert "$ echo new | tee a.txt; exit 3\nnew" in provider.work[1].text and provider.work[1].text.endswith("one\ntwo")


def test_piped_text_is_never_run_as_a_command(cli, provider, folder):
    cli("-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), typed="!touch ran\n")
    assert provider.work[0].text == "!touch ran" and not (folder / "ran").exists()


def test_clear_begins_a_session_and_resume_lists_this_folders_to_pick_from(start, provider, agent, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    agent(folder=tmp_path / "elsewhere").go("In another folder.")
    with start() as terminal:
        for count, text in enumerate(("About apples.", "About pears."), 2):
            terminal.enter(text).wait(lambda count=count: len(provider.work) == count).idle().enter("/clear")
        terminal.wait("A new session begins", 2).enter("/resume").wait("Esc cancels")
        terminal.wait(lambda: len(re.findall(r"\d\d:\d\d  ", terminal.text)) > 1)
        assert re.findall(r"\d\d:\d\d  (.*)", terminal.text) == ["About pears.", "About apples."]
        terminal.press(DOWN + ENTER).enter("More.").wait(lambda: len(provider.work) == 4)
    assert [each.text for each in provider.work[2:]] == ["About pears.", "About apples.\nDone.\nMore."]
    assert len(Session.ids()) == 3


def test_a_prompt_names_a_picture_and_read_shows_one(start, model, provider, folder, dialect):
    Image.new("RGB", (9, 9), "red").save(folder / "my shot.png")
    Image.new("RGB", (9_000, 90), "blue").save(folder / "wide.png")
    (folder / "broken.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0")
    model.moves[None] = [Say("", [("read", {"path": name}) for name in ("wide.png", "broken.png")]), "Seen."]
    with start(dialect=dialect) as terminal:
        terminal.enter("Is 'my shot.png' like new.png?").wait("Attached 1 picture").wait("Seen.")
    kinds = [re.findall(r"image/(png|jpeg)", json.dumps(each.body)) for each in provider.work]
    assert kinds == [["png"], ["png", "jpeg"]] and "Error" in provider.work[1].results[1]
