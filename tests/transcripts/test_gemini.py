import pytest

from tests.stage import made_up_transcripts as made_up
from tests.stage.importing import load, marked, parts, spoken
from tests.stage.made_up_transcripts import EARLY, FIRST, LAST, TYPED_DURING, gemini_reply, gemini_said

SAID = [FIRST, TYPED_DURING, LAST]
SUMMARY = "<state_snapshot>So far.</state_snapshot>"


def final(records):
    return list({each["id"]: each for each in records if "id" in each}.values())


@pytest.mark.parametrize("form", ["JSONL", "JSON"])
def test_each_call_result_and_message_is_there_once(form):
    records = made_up.gemini()
    records = records if form == "JSONL" else [records[0] | {"messages": final(records)}]
    facts = load(records)
    assert (facts.format, facts.tool_calls, facts.user_messages) == ("gemini", 3, 3)
    assert spoken(records) == SAID
    results = [(each.text, each.failed) for each in parts(records, "result")]
    assert results == [(EARLY, False), ("Written.", False), ("No match.", True)]
    assert len(parts(records, "reply")) == 4


def test_a_turn_that_was_taken_back_leaves_the_path():
    records = made_up.gemini()
    for taking_back in ({"$rewindTo": "u3"}, {"$set": {"messages": final(records)[:-2]}}):
        assert spoken([*records, taking_back]) == SAID[:2]
        assert spoken([*records, taking_back, gemini_said("u4", LAST)]) == SAID


@pytest.mark.parametrize("form", ["$set", "$patch"])
def test_what_a_compression_keeps_isnt_said_twice(form):
    kept = [
        gemini_said("s", SUMMARY),
        {"id": "ok", "type": "gemini", "content": [{"text": "Got it. Thanks for the summary."}]},
        gemini_said("copy", LAST),
        {"id": "copy!", "type": "gemini", "content": [{"text": "Built."}]},
    ]
    written = [{"$set": {"messages": kept}}] if form == "$set" else [*kept, {"$patch": {"removeIds": ["u1"]}}]
    records = [*made_up.gemini(), *written]
    assert spoken(records) == SAID and marked(records, "summary") == [SUMMARY]
    assert len(parts(records, "reply")) == 4
    assert spoken([*records, gemini_said("again", LAST), gemini_reply("again!", "Built.")]) == [*SAID, LAST]
    assert spoken([*records, {"$rewindTo": "copy"}]) == SAID[:2]


def test_a_checkpoint_with_a_steer_and_an_image():
    steer = {"text": "User steering update:\n<user_input>\nSlower.\n</user_input>\nInjected advice."}
    history = [
        {"role": "user", "parts": [{"text": FIRST}, {"inlineData": {"mimeType": "image/png", "data": "AAAA"}}]},
        {"role": "model", "parts": [{"functionCall": {"name": "glob", "args": {}}}]},
        {"role": "user", "parts": [steer, {"functionResponse": {"name": "glob", "response": {}}}, {"text": "Output."}]},
    ]
    for records in (history, [{"history": history}]):
        assert spoken(records) == [FIRST, "Slower."] and marked(records, "aside") == ["Slower."]
        assert parts(records, "result")[0].call_id == parts(records, "call")[0].call_id
        assert len(parts(records, "attachment")) == 1
