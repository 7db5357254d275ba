"""The real program, driven through a pseudo-terminal."""

import re
import threading

import pytest

from handoff import Session
from tests.stage import ANSWER, NOTE, QUESTION, Say, prose
from tests.stage.histories import read_opening
from tests.stage.terminal import BACKSPACE, CTRL_C, CTRL_O, ENTER, TAB, UP, Terminal

pytestmark = pytest.mark.usefixtures("each_store")

PREVIEW = "[a] accept"
# More than a terminal's buffer holds. When "Begun" is on the screen, the program is still printing it.
LONG_REPLY = f"**Be**gun {'word ' * 20_000}"


@pytest.fixture
def start(provider, folder):
    def make(*flags, **options):
        return Terminal(["-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), *flags], folder, **options)

    return make


def handoffs():
    return Session(Session.ids()[0]).handoffs


def editor(tmp_path, script):
    (tmp_path / "editor").write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / "editor").chmod(0o755)
    return str(tmp_path / "editor")


def test_a_handoff_is_previewed_and_accepted_and_its_focus_becomes_the_task(start, model, provider):
    model.moves[None] = ["First answer.", "Second answer."]
    with start() as terminal:
        terminal.enter("/handoff").wait("nothing to hand off").enter("Plan the trip.").wait("First answer.")
        terminal.enter("/handoff book the ferry").wait(PREVIEW).wait("Ctrl-O shows all")
        assert all(text in terminal.text for text in ("The first part is done.", QUESTION, ANSWER))
        assert "<parent_note>" not in terminal.text and "Left in the log" not in terminal.text
        terminal.press(CTRL_O).wait("<parent_note>").wait("Left in the log")
        assert re.search(r"Preview: [\d,]+ tokens would become [\d,]+", terminal.text)
        assert not handoffs()
        terminal.enter("q").wait("Your question").enter("Which port?").wait(ANSWER, 2).wait(PREVIEW)
        terminal.enter("a").wait("Second answer.").wait("generation 2 ·")
        assert terminal.end() == 0
    assert "book the ferry" in provider.of("note")[0].text
    assert "Which port?" in provider.work[-1].text
    assert provider.work[-1].text.endswith("book the ferry")


def test_a_handoff_is_edited_and_a_failed_or_empty_edit_changes_nothing(start, provider, tmp_path):
    script = (
        'cd "$(dirname "$0")"; echo >> runs; case $(wc -l < runs) in *1) echo junk > "$1"; exit 1;; *2) : > "$1";; '
    )
    script += '*) echo "Mind the step." >> "$1";; esac'
    with start(EDITOR=editor(tmp_path, script)) as terminal:
        terminal.enter("Hello.").wait("Done.").enter("/handoff")
        for outcome in ("ended with status 1", "saved empty", "your version"):
            terminal.wait(PREVIEW).enter("e").wait(outcome)
        terminal.wait(PREVIEW).enter("a").wait("takes over").enter("Go on.").wait("Done.", 2)
    for text in (provider.work[-1].text, handoffs()[0].read_text()):
        assert NOTE in text and "Mind the step." in text and "junk" not in text


def test_a_cancelled_handoff_leaves_the_parent_as_it_was(start, provider):
    with start() as terminal:
        terminal.enter("Hello.").wait("Done.").enter("/handoff").wait(PREVIEW).enter("c").wait("Cancelled")
        terminal.enter("Go on.").wait("Done.", 2)
    assert provider.work[-1].text == "Hello.\nDone.\nGo on."
    assert not handoffs()


def test_ctrl_c_stops_each_phase_and_never_the_session(start, model, provider, folder):
    with start("--yes") as terminal:
        terminal.enter("Hello.").wait("Done.")
        for stops, phase in enumerate([None, "note", "ask", "answer"], 1):
            model.moves[phase], sent = [Say(NOTE, delay=60)], len(provider.of(phase))
            terminal.enter("/handoff" if phase else "Think.").wait(lambda p=phase, n=sent: len(provider.of(p)) > n)
            terminal.press(CTRL_C).wait("Stopped.", stops)
        terminal.enter("/handoff").wait(PREVIEW).press(CTRL_C).wait("Stopped.", 5)
        model.moves[None] = [Say("", [("bash", {"command": "touch begun; sleep 600"})]), "Still here."]
        terminal.enter("Run.").wait((folder / "begun").exists).enter("Later.").wait("queued: Later.")
        terminal.press(CTRL_C).wait("Stopped.", 6).wait("> Later.").press(ENTER).wait("Still here.")
        assert terminal.end() == 0
    assert not handoffs()
    assert provider.work[-1].extends(provider.work[0])
    assert "interrupted" in provider.work[-1].results[0]


def test_neither_an_aside_nor_a_stopped_message_is_the_current_request(start, model, provider, folder):
    waits = Say("", [("bash", {"command": "touch begun; until [ -e go ]; do sleep 0.05; done"})])
    model.moves[None] = [waits, "Built.", Say("Too late.", delay=60), "Fine."]
    with start("--yes", "--rounds", "0") as terminal:
        terminal.enter("Build it.").wait((folder / "begun").exists).enter("Which compiler?").wait("queued: Which")
        (folder / "go").touch()
        terminal.wait("Built.").enter("/handoff").wait(PREVIEW).enter("a").wait("takes over")
        terminal.enter("Drop prod.").wait(lambda: len(provider.work) == 3).press(CTRL_C).wait("Stopped.")
        terminal.enter("Drop staging.").wait("Fine.")
        model.moves[None] = [Say("Too late.", delay=60)]
        terminal.enter("Drop all.").wait(lambda: len(provider.work) == 5).press(CTRL_C).wait("Stopped.", 2)
        terminal.enter("/handoff").wait(PREVIEW).enter("a").wait("takes over", 2).enter("Hello.").wait("Done.")
    first, second = (read_opening(provider.work[at].text) for at in (2, -1))
    assert first.current == ["Build it."] and 'kind="aside"' in first.attributes["Which compiler?"]
    assert [text for text, attributes in second.attributes.items() if "stopped" in attributes] == [
        "Drop prod.",
        "Drop all.",
    ]
    assert not second.current and "The user stopped the last turn" in second.text


def test_ctrl_d_ends_the_session_while_a_reply_is_being_printed(start, model):
    model.moves[None] = [LONG_REPLY]
    with start(rows=1_100) as terminal:
        assert terminal.enter("Hello.").wait("Begun").end() == 0


@pytest.mark.parametrize(
    ("keys", "sent"),
    [(BACKSPACE * 3 + "ne.", "One."), (f"\x1b[200~{'x' * 4_500}\x1b[201~.", f"Oops{'x' * 4_500}.")],
    ids=["backspace", "long paste"],
)
def test_keys_do_the_same_while_a_reply_is_being_printed(start, model, provider, keys, sent):
    typed = threading.Event()
    model.moves[None] = [lambda _: typed.wait(60) and LONG_REPLY]
    with start(rows=1_100) as terminal:
        terminal.enter("Hello.").press("Oops").wait("> Oops")
        typed.set()
        terminal.wait("Begun").enter(keys).wait("Done.")
    assert provider.work[-1].text.endswith(f"\n{sent}")


def test_an_editor_gets_the_terminal_in_line_mode_and_gives_it_back(start, provider, tmp_path):
    with start(EDITOR=editor(tmp_path, 'echo "Add a line:"; head -n 1 >> "$1"')) as terminal:
        terminal.enter("Hello.").wait("Done.").enter("/handoff").wait(PREVIEW).enter("e").wait("Add a line:")
        terminal.enter(f"Mind the stop{BACKSPACE * 2}ep.").wait("your version").wait(PREVIEW).enter("a")
        assert terminal.wait("takes over").end() == 0
    assert "Mind the step." in handoffs()[0].read_text()


def test_what_is_typed_during_a_handoff_reaches_the_child_once_and_in_order(start, model, provider):
    typed = threading.Event()
    model.moves["note"] = [lambda _: typed.wait(60) and NOTE]
    with start() as terminal:
        terminal.enter("Hello.").wait("Done.").enter("/handoff").wait("writing its note")
        terminal.enter("Alpha.").enter("/handoff").enter("Beta.").wait("queued: Beta.")
        typed.set()
        terminal.wait(PREVIEW).enter("a").wait("Done.", 2)
    assert re.findall("Alpha|Beta", provider.work[-1].text) == ["Alpha", "Beta"]
    assert len(provider.of("note")) == len(handoffs()) == 1


def test_what_is_typed_during_a_step_reaches_the_agent_at_the_next(start, model, provider, folder):
    model.moves[None] = [Say("", [("bash", {"command": "until [ -e go ]; do sleep 0.02; done"})])]
    with start("--yes") as terminal:
        terminal.enter("Wait.").wait("> bash").enter("/context").wait("of a budget of").enter("And hurry.").wait(
            "queued"
        )
        (folder / "go").touch()
        terminal.wait("Done.")
    assert provider.work[1].text.endswith("[exit code 0]\nAnd hurry.")


def test_a_second_handoff_is_written_from_the_view_and_what_was_dropped_can_be_had_back(
    start, model, provider, folder, cli
):
    (folder / "big").write_text(f"{prose(3_000)} lost_value=9 {prose(3_000)}")
    model.moves[None] = [Say("", [("read", {"path": "big"})]), "Early answer."]
    with start("--budget", 8_000) as terminal:
        terminal.enter("Read it.").wait("is sent clipped").wait("Early answer.")
        for count in (1, 2):
            terminal.enter("/handoff").wait(PREVIEW).enter("a").wait("takes over", count)
            terminal.press(CTRL_O).wait("Left in the log", count).enter("Go on.").wait("Done.", count)
        entry = re.search(r"- entry (\d+), \d+ tokens: read\(path=big\)", terminal.text)[1]
    second = provider.of("note")[1]
    assert second.extends(provider.work[-2]) and not second.results
    assert "lost_value=9" in cli("show", Session.ids()[0], "--entry", entry).out


def test_a_rewind_restores_files_asks_about_other_peoples_changes_and_can_be_undone(start, model, provider, folder):
    for name in ("ours", "shared"):
        (folder / name).write_text("old")
    edits = [("edit", {"path": name, "old": "old", "new": "new"}) for name in ("ours", "shared")]
    model.moves[None] = ["Hi.", Say("", [*edits, ("write", {"path": "made", "content": "new"})]), "Changed."]

    def files():
        return {path.name: path.read_text() for path in folder.iterdir()}

    with start() as terminal:
        terminal.enter("Hello.").wait("Hi.").enter("Change them.").wait("Allow edit").wait("-old\n  +new")
        terminal.enter("a").wait("Changed.").enter("/handoff").wait(PREVIEW).enter("a").wait("takes over")
        (folder / "shared").write_text("theirs")
        terminal.enter("/rewind").wait("Rewind to which").wait("before handoff 1")
        terminal.enter(re.search(r"(\d+)  before: Change them", terminal.text)[1]).wait("Restore these files?")
        terminal.enter("y").wait("shared has changes").enter("y").wait("Carry a short").enter("n")
        terminal.wait("restored 3 files")
        assert files() == {"ours": "old", "shared": "old"}
        terminal.wait(lambda: terminal.text.endswith("> Change them.")).press(CTRL_C)
        terminal.enter("/rewind undo").wait("restore made").wait("[y] yes").enter("y").wait("Rewound", 2)
        assert files() == {"ours": "new", "shared": "theirs", "made": "new"}
    assert len(handoffs()) == 1


def test_consent_is_once_always_or_no(start, model, folder):
    model.moves[None] = [
        Say("", [("bash", {"command": f"touch {name}"})]) for name in ("no", "once", "always", "after")
    ]
    with start() as terminal:
        terminal.enter("Go.")
        for name, answer in (("no", "n"), ("once", "y"), ("always", "a")):
            terminal.wait(f"touch {name}", 2).wait("[n] no").enter(answer)
        terminal.wait("Done.")
    assert {path.name for path in folder.iterdir()} == {"once", "always", "after"}


def test_input_has_history_several_lines_paste_and_completion(start, provider, folder):
    (folder / "notes.txt").touch()
    with start() as terminal:
        terminal.press("one\\" + ENTER + "two\x1b\r" + "\x1b[200~three\rfour\x1b[201~" + ENTER).wait("Done.")
        terminal.press("see @no").wait("notes.txt").press(TAB).wait("> see @notes.txt").press(ENTER + ENTER).wait(
            "Done.", 2
        )
        terminal.press("/cont").wait("what fills").press(TAB).wait("> /context").press(ENTER + ENTER).wait(
            "of a budget of"
        )
        terminal.enter("/rewnd").wait("Did you mean /rewind?")
    assert provider.work[-1].text == "one\ntwo\nthree\nfour\nDone.\nsee @notes.txt"
    with start() as terminal:
        terminal.press(UP).wait("> /rewnd")


def test_markdown_is_rendered_and_escapes_and_markup_stay_text_without_colour_in_a_narrow_terminal(
    start, model, folder
):
    hostile = "[red]x[/no] \x1b]0;pwned\x07 <i>t</i>"
    (folder / "f").write_text(hostile)
    model.moves[None] = [
        Say("", [("bash", {"command": "cat f"})]),
        f"**Bold** &#x202E;\n\n```\ncode\n\nmore\n```\n\n{hostile}\n\nEnd.",
    ]
    with start(columns=30, NO_COLOR="1") as terminal:
        terminal.enter("Go.").wait(lambda: "this session [n] no" in " ".join(terminal.text.split())).enter("y")
        terminal.wait("End.").idle().enter("/context").wait("free")
    assert terminal.text.count("[red]x[/no]") == terminal.text.count("<i>t</i>") == 2
    assert "Bold" in terminal.text and "**" not in terminal.text and "```" not in terminal.text
    assert not terminal.screen.title and "\u202e" not in terminal.raw
    assert not re.search(r"\x1b\[(\d+;)*(3[0-8]|9[0-7])[;m]", terminal.raw)


def test_a_terminal_that_cant_draw_a_prompt_is_read_line_by_line(start, provider):
    with start(TERM="dumb", ready="can't draw a prompt") as terminal:
        terminal.enter("One.").wait("Done.").enter("/handoff").wait("takes over").enter("Two.").wait("Done.", 2)
        assert terminal.end() == 0
    assert provider.work[-1].text.endswith("Two.") and len(handoffs()) == 1
    assert "\x1b" not in terminal.raw


def test_a_run_to_the_end_asks_for_consent_on_a_terminal(start, model, folder):
    model.moves[None] = [Say("", [("bash", {"command": f"touch {name}"})]) for name in ("refused", "allowed")]
    with start("-p", "Go.") as terminal:
        terminal.wait("Allow it?").enter("").wait("Allow it?", 2).enter("y").wait("Done.")
    assert [path.name for path in folder.iterdir()] == ["allowed"]
