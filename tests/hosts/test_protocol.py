"""The protocol as a plugin speaks it, on a transcript in pi's format."""

import json
from pathlib import Path

import pytest

from handoff import Context, HandoffError, Session
from handoff.hosts import protocol
from handoff.hosts.agents.known import host_named
from tests.stage.histories import read_opening
from tests.stage.model import ANSWER, NOTE, QUESTION, prose
from tests.stage.plugin import REPLIES, Plugin


@pytest.fixture
def plugin(cli, folder):
    return Plugin(cli, folder / "one.jsonl").turn("Use tabs.")


def only_session(cli):
    (listed,) = json.loads(cli("sessions", "--json").out)
    return Session(listed["id"]).log


def test_a_handoff_is_a_note_a_question_and_an_answer_each_logged_once(plugin, cli):
    usage = {"input": 10, "cached": 900, "written": 5, "output": 50}
    said = plugin.hand_off([{"text": NOTE, "usage": usage}, *REPLIES[1:]], focus="the parser")
    assert [each["to"] for each in plugin.asked] == ["parent", "child", "parent"]
    assert "the parser" in plugin.asked[0]["prompt"] and "Use tabs." in plugin.asked[1]["prompt"]
    assert "The first part is done." in plugin.asked[2]["prompt"] and QUESTION in plugin.asked[2]["prompt"]
    assert read_opening(said["opening"]).words == ["Use tabs."] and ANSWER in said["opening"]
    sides = [each for each in only_session(cli).order if each.type == "side"]
    assert [each.phase for each in sides] == ["note", "ask", "answer"]
    assert (sides[0].usage.input, sides[0].usage.cached) == (915, 900)


def test_a_note_that_fails_is_an_error_and_an_interview_that_fails_is_not(plugin):
    assert "usage limit" in plugin.hand_off([{"error": "429 usage limit"}])["error"]
    assert "apology" in plugin.hand_off([{"text": "Sorry."}] * 2)["error"]
    said = plugin.hand_off([{"text": NOTE}, {"error": "overloaded"}])
    assert "The first part is done." in said["opening"] and "overloaded" in said["message"]


@pytest.mark.parametrize("refusal", [{"error": "no", "no_fork": True}, {"error": "prompt is too long"}])
def test_a_parent_that_cannot_be_forked_reads_its_history_as_text(plugin, refusal):
    for tokens in (5_000, 90_000):
        plugin.add("user", "Go on.").add("assistant", [{"type": "text", "text": "So."}], usage={"input": tokens})
    said = plugin.hand_off([refusal, *REPLIES])
    assert plugin.asked[1]["to"] == "child" and "Use tabs." in plugin.asked[1]["prompt"]
    assert ANSWER in said["opening"]


def test_a_parent_that_is_forked_before_its_last_step_is_told_of_it(plugin):
    plugin.add("assistant", [{"type": "toolCall", "id": "1", "name": "bash", "arguments": {"command": "make"}}])
    plugin.add("toolResult", "3 tests failed", toolCallId="1").hand_off(behind=True)
    assert "3 tests failed" in plugin.asked[0]["prompt"] and "3 tests failed" in plugin.asked[2]["prompt"]


def test_an_opening_that_the_agent_never_took_does_not_count(plugin, cli):
    plugin.hand_off()
    plugin.compacted("Its own summary.").turn("And spaces.")
    assert read_opening(plugin.hand_off()["opening"]).words == ["Use tabs.", "And spaces."]
    assert only_session(cli).counts()[1] == 1


def test_a_handoff_straight_after_another_keeps_the_last_step_and_that_it_is_unfinished(plugin):
    plugin.add("assistant", [{"type": "toolCall", "id": "1", "name": "bash", "arguments": {"command": "make"}}])
    plugin.add("toolResult", "built 3 of 9", toolCallId="1")
    opening = plugin.compacted(plugin.hand_off()["opening"]).hand_off()["opening"]
    assert "built 3 of 9" in opening.partition("<last_step>")[2] and "carry on with the current request" in opening


def test_a_turn_that_the_user_took_back_is_in_no_later_opening(plugin):
    plugin.compacted(plugin.hand_off()["opening"]).turn("Delete the zebra.")
    assert "zebra" in plugin.recall("zebra")
    del plugin.records[-2:]
    assert "zebra" not in plugin.turn("Keep it.").hand_off()["opening"] + plugin.recall("zebra")


def test_a_message_written_down_before_the_opening_is_not_lost(plugin):
    opening = plugin.add("user", "Waiting.").hand_off()["opening"]
    plugin.add("user", "Typed meanwhile.").compacted(opening).add("assistant", [{"type": "text", "text": "Yes."}])
    assert read_opening(plugin.hand_off()["opening"]).words == ["Use tabs.", "Waiting.", "Typed meanwhile."]


def test_a_pasted_opening_carries_the_session_on_and_a_quoted_one_does_not(plugin, cli, folder):
    opening = plugin.hand_off()["opening"]
    pasted = Plugin(cli, folder / "two.jsonl").turn(f"{opening}\nAnd be brief.")
    assert read_opening(pasted.hand_off()["opening"]).words == ["Use tabs.", "And be brief."]
    assert read_opening(cli("brief", pasted.path).out).words == ["Use tabs.", "And be brief."]

    quoted = Plugin(cli, folder / "three.jsonl").add("user", "Read it.")
    quoted.add("assistant", [{"type": "toolCall", "id": "1", "name": "look"}]).add(
        "toolResult", opening, toolCallId="1"
    )
    assert read_opening(quoted.turn("Fine.").hand_off()["opening"]).words == ["Read it.", "Fine."]
    forged = Plugin(cli, folder / "four.jsonl").turn(opening.partition(' check="')[0] + ' check="0">\n</handoff>')
    assert "tabs" not in forged.recall("tabs")


def test_after_its_session_is_deleted_the_transcript_still_gives_all(plugin, cli):
    plugin.compacted(plugin.hand_off()["opening"]).turn("And spaces.")
    cli("sessions", "rm", only_session(cli).id)
    assert read_opening(plugin.hand_off()["opening"]).words == ["Use tabs.", "And spaces."]


def test_an_automatic_compaction_gets_an_opening_that_leaves_room(plugin):
    for number in range(12):
        plugin.turn(prose(3_000, number))
    plugin.add("user", "Last.").add("assistant", [{"type": "text", "text": "So."}], usage={"input": 40_000})
    assert len(plugin.hand_off(automatic=True)["opening"]) // 3 < 20_000 < len(plugin.hand_off()["opening"]) // 3


@pytest.mark.parametrize("typed", ["", "[]", "{}", '{"compact": {}}', '{"compact": {"session": "x"}}', b"\xff"])
def test_bad_input_is_an_error_that_the_plugin_can_show_and_never_blocks_a_hook(cli, typed):
    assert json.loads(cli("plugin", "pi", typed=typed).out)["error"]
    assert cli("plugin", "claude-code", "--hook", typed=typed).status == 0


def test_claude_codes_first_prompt_is_kept_when_the_reply_was_written_down_before_it(cli, folder):
    def record(role, uuid, parent, text):
        return {"type": role, "uuid": uuid, "parentUuid": parent, "message": {"role": role, "content": text}}

    records = [record("assistant", "b", "a", "I will."), record("assistant", "c", "b", "And I have.")]
    records += [{"type": "system", "subtype": "turn_duration", "uuid": "ended", "parentUuid": "c"}]
    records += [record("user", "a", None, "Use tabs."), record("user", "d", "ended", "Go on.")]
    records += [record("assistant", "e", "d", "Done."), record("user", "f", "e", "/compact the parser")]
    (folder / "claude.jsonl").write_text("\n".join(map(json.dumps, records)))
    opening = read_opening(cli("brief", "claude.jsonl").out)
    assert (opening.words, opening.current) == (["Use tabs.", "Go on."], ["Go on."])


def test_what_the_plugin_says_is_sent_takes_the_transcripts_place_in_the_log(plugin, cli):
    plugin.add("assistant", [{"type": "toolCall", "id": "1", "name": "bash", "arguments": {"command": "env"}}])
    plugin.add("toolResult", "CODE=hunter2", toolCallId="1").records[-1]["id"] = "result"
    plugin.turn("It is hunter2.").records[-2]["id"] = "told"
    said = plugin.hand_off(edits={"result": [{"type": "text", "text": "CODE=[gone]"}], "told": None})
    assert "CODE=[gone]" in plugin.compacted(said["opening"]).recall("CODE")
    assert "hunter2" not in only_session(cli).as_file().read_text()


def test_the_user_is_told_in_the_agent_of_what_could_not_be_read(plugin):
    assert "unknown role: 'wizard'" in plugin.add("wizard", "Abracadabra.").hand_off()["message"]


def test_what_a_plugin_begins_to_redact_after_a_handoff_is_in_no_later_opening_or_search(plugin):
    plugin.add("assistant", [{"type": "toolCall", "id": "1", "name": "read", "arguments": {"path": "door.txt"}}])
    plugin.add("toolResult", "door = hunter2-4417", toolCallId="1").records[-1]["id"] = "result"
    plugin.compacted(plugin.hand_off()["opening"]).turn("Go on.")
    assert "hunter2-4417" in plugin.recall("door")
    edits = {"result": [{"type": "text", "text": "door = [gone]"}]}
    named = {"session": plugin.path.stem, "transcript": str(plugin.path), "edits": edits}
    later = plugin.tell(recall={**named, "query": "door"})["text"] + plugin.hand_off(edits=edits)["opening"]
    assert "[gone]" in later and "hunter2-4417" not in later


def test_what_pis_extension_has_recorded_holds_and_what_it_has_not_seen_is_left_out(plugin, cli):
    plugin.add("assistant", [{"type": "toolCall", "id": "1", "name": "bash", "arguments": {"command": "env"}}])
    plugin.add("toolResult", "CODE=hunter2", toolCallId="1")
    edits = {"4": [{"type": "text", "text": "CODE=[gone]"}]}
    plugin.records.append({"type": "custom", "customType": "handoff-edits", "data": edits})
    plugin.add("bashExecution", "", command="env", output="CODE=hunter2")
    for number, record in enumerate(plugin.records[1:], 1):
        record |= {"id": str(number), "parentId": str(number - 1)}
    said = plugin.hand_off(edits={"4": [{"type": "text", "text": "[gone]=hunter2"}]})
    assert "Left out the last 1 message" in said["message"]
    for opening in (said["opening"], cli("brief", plugin.path).out):
        assert "CODE=[gone]" in opening and "hunter2" not in opening


def test_the_engine_tells_of_a_plugins_handoff_and_of_each_requests_usage_once(plugin, folder, events):
    engine, pi = Context(on_event=events.append).engine(), host_named("pi")
    plugin.save()
    said = protocol.respond(pi, engine, folder, {"compact": {"session": "one", "transcript": str(plugin.path)}})
    for number, reply in enumerate(REPLIES, 1):
        reply = reply | {"usage": {"input": 100 * number, "output": number}}
        said = protocol.respond(pi, engine, folder, {"state": said["state"], "reply": reply})
    assert [(event.phase, event.input) for event in events.of("usage")] == [
        ("note", 100),
        ("ask", 200),
        ("answer", 300),
    ]
    (handoff,) = events.of("handoff")
    assert "The first part is done." in Path(handoff.path).read_text() and handoff.session in said["opening"]


def test_a_plugins_handoff_that_fails_is_told_and_logged_as_any_other(plugin, folder, events, cli):
    engine, pi = Context(on_event=events.append).engine(), host_named("pi")
    plugin.save()
    said = protocol.respond(pi, engine, folder, {"compact": {"session": "one", "transcript": str(plugin.path)}})
    with pytest.raises(HandoffError, match="usage limit"):
        protocol.respond(pi, engine, folder, {"state": said["state"], "reply": {"error": "429 usage limit"}})
    assert "usage limit" in events.of("handoff_failed")[0].message
    assert sum(only_session(cli).failures.values()) == 1
