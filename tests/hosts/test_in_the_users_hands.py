"""`/handoff show`, `edit` and `undo`, and `ask_parent`, as a plugin asks for them."""

import json
import shlex
from pathlib import Path

import pytest

from handoff import Session
from tests.stage.histories import read_opening
from tests.stage.model import ANSWER, NOTE
from tests.stage.plugin import REPLIES, Plugin

NOTED = "The first part is done."
CORRECTED = f"## Corrections\n- The port is 8080, not 80.\n\n## Answers\n{ANSWER}"
CORRECTING = [*REPLIES[:2], {"text": CORRECTED}, {"text": "READY"}]


@pytest.fixture
def plugin(cli, folder):
    return Plugin(cli, folder / "one.jsonl").turn("Use tabs on port 8080.")


@pytest.fixture
def child(plugin):
    plugin.compacted(plugin.hand_off(CORRECTING, point="leaf-7")["opening"]).turn("Go on.")
    plugin.asked.clear()
    return plugin


def test_the_user_is_told_each_phase_and_then_the_sizes_the_corrections_and_the_file(plugin):
    sizes, corrected, path, _ = plugin.hand_off(CORRECTING)["message"].split("\n")
    assert [ask["status"].partition(": ")[2] for ask in plugin.asked[:3]] == [
        "the parent writes its note",
        "the child reads it back",
        "the parent checks the child",
    ]
    assert "tokens became" in sizes and corrected == "Corrected: The port is 8080, not 80."
    assert NOTED in Path(path).expanduser().read_text()


def test_show_gives_the_newest_handoff_and_asks_no_model(child):
    said = child.request("show")
    assert "tokens became" in said["text"] and NOTED in said["text"] and "8080, not 80" in said["text"]
    assert Path(said["path"]).read_text().strip() in said["text"]


def test_show_and_undo_before_any_handoff_say_so(plugin):
    assert "no handoff" in plugin.request("show")["text"]
    assert "nothing to undo" in plugin.request("undo")["error"]


def test_what_a_model_wrote_cannot_steer_the_terminal(plugin):
    replies = [{"text": f"{NOTE}\n\x1b[2Jgone"}, *REPLIES[1:]]
    assert "\x1b" not in plugin.request("draft", replies)["document"]
    plugin.compacted(plugin.hand_off([])["opening"])
    assert "\\x1b[2Jgone" in plugin.request("show")["text"]


def test_a_draft_counts_only_when_the_user_goes_on_and_its_requests_are_made_once(plugin, cli):
    plugin.request("draft", CORRECTING)
    assert json.loads(cli("sessions", "--json").out)[0]["handoffs"] == 0
    assert "8080, not 80" in plugin.hand_off([])["opening"]
    (session,) = json.loads(cli("sessions", "--json").out)
    sides = [entry.phase for entry in Session(session["id"]).log.order if entry.type == "side"]
    assert (session["handoffs"], sides) == (1, ["note", "ask", "answer", "ask"])


@pytest.mark.parametrize("saved", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"), None])
def test_the_child_gets_the_users_version_and_a_rule_in_it_lasts(plugin, saved):
    draft = plugin.request("draft", REPLIES)
    changed = draft["document"].replace(NOTED, "The first part is half done.") + "\n\nNever push to main."
    if saved:
        Path(draft["path"]).write_bytes(saved(changed))
    opening = plugin.hand_off([], document=None if saved else changed)["opening"]
    assert "half done" in opening and NOTED not in opening and "\r" not in opening
    assert "Never push to main." in read_opening(plugin.compacted(opening).turn("On.").hand_off()["opening"]).rules


def test_a_second_edit_opens_the_same_draft_with_its_changes(plugin):
    Path(plugin.request("draft", REPLIES)["path"]).write_text("Mine.")
    assert plugin.request("draft")["document"] == "Mine."


@pytest.mark.parametrize("how", ["discard", "empty"])
def test_a_draft_that_is_cancelled_is_not_used(plugin, how):
    path = Path(plugin.request("draft", REPLIES)["path"])
    if how == "discard":
        plugin.request("discard")
    else:
        path.write_text("\n")
        assert plugin.hand_off([]).keys() == {"later", "message"}
    assert plugin.hand_off([])["ask"]["phase"] == "note"


def test_a_draft_that_the_agent_worked_on_after_is_not_used_and_not_lost(plugin):
    path = Path(plugin.request("draft", REPLIES)["path"])
    path.write_text("Mine.")
    said = plugin.turn("One more thing.").hand_off()
    assert "Mine." not in said["opening"] and str(path) in said["message"] and path.read_text() == "Mine."


def test_undo_in_place_names_the_parents_point(child):
    said = child.request("undo", in_place=True)
    assert said["point"] == "leaf-7" and "Files were not changed" in said["message"]


def test_the_retired_parent_is_asked_at_its_point_five_times_at_most(child):
    answers = [child.request("ask_parent", [{"text": "For the linter."}], question="Why tabs?") for _ in range(5)]
    assert answers == [{"text": "For the linter."}] * 5
    assert {(ask["to"], ask["point"]) for ask in child.asked} == {("parent", "leaf-7")}
    assert "Why tabs?" in child.asked[0]["prompt"]
    assert "which is the limit" in child.request("ask_parent", question="And?")["text"]


def test_a_retired_parent_that_cannot_be_forked_reads_its_own_history_and_not_the_childs(child):
    child.turn("Paint the zebra.")
    said = child.request("ask_parent", [{"error": "too long"}, {"text": "For the linter."}], question="Why tabs?")
    assert said == {"text": "For the linter."} and child.asked[1]["to"] == "child"
    assert "Use tabs" in child.asked[1]["prompt"] and "zebra" not in child.asked[1]["prompt"]


def test_a_child_is_told_why_it_has_no_answer(plugin, cli, folder):
    assert "none to ask" in plugin.request("ask_parent", question="Why?")["text"]
    plugin.compacted(plugin.hand_off(point="leaf")["opening"])
    assert "usage limit" in plugin.request("ask_parent", [{"error": "usage limit"}] * 2, question="Why?")["text"]


def test_rewind_reaches_each_parent_by_its_number_whatever_was_rewound_before(user, plugin, cli):
    for number in (1, 2, 3):
        plugin.turn(f"Work of parent {number}.")
        for at, record in enumerate(plugin.records[1:], 1):
            record |= {"id": str(at), "parentId": str(at - 1) if at > 1 else None}
        plugin.compacted(plugin.hand_off(point=plugin.records[-1]["id"])["opening"])
    (session,) = json.loads(cli("sessions", "--json").out)
    for number in (2, 1, 3):
        command = cli("rewind", session["id"], "--before-handoff", number).out.splitlines()[-1]
        history = Path(shlex.split(command)[-1]).read_text()
        assert f"Work of parent {number}." in history and f"Work of parent {number + 1}." not in history
    assert "There is no handoff 4" in cli("rewind", session["id"], "--before-handoff", 4).err


def test_a_session_with_no_conversation_is_refused_in_a_line(cli, folder):
    said = Plugin(cli, folder / "empty.jsonl").hand_off([])
    assert said == {"error": "This session has no conversation yet that handoff can read."}
