import pytest

from tests.stage import made_up_transcripts as made_up
from tests.stage.importing import load, marked, parts, spoken
from tests.stage.made_up_transcripts import EARLY, FIRST, LAST, TYPED_DURING


def export(records):
    return [records[0] | {"messages": records[1:]}]


def test_an_export_gives_calls_results_and_only_the_users_words():
    records = export(made_up.opencode())
    facts = load(records)
    assert (facts.format, facts.tool_calls, facts.compactions) == ("opencode", 4, 1)
    assert spoken(records) == [FIRST, TYPED_DURING, LAST]
    results = [(each.text, each.failed) for each in parts(records, "result")]
    assert results == [(EARLY, False), ("Written.", False), ("No match.", True)]


@pytest.mark.parametrize("padding", [0, 12 << 20], ids=["short", "read message by message"])
@pytest.mark.parametrize(
    ("revert", "said", "calls"), [({"messageID": "m8"}, 2, 3), ({"messageID": "m3", "partID": "p31"}, 1, 1)]
)
def test_what_was_undone_leaves_the_path(revert, said, calls, padding):
    records = made_up.opencode(revert=revert)
    for record in records[1:3]:
        record["padding"] = "x" * padding
    assert (len(spoken(export(records))), len(parts(export(records), "call"))) == (said, calls)
    assert load(export(records)).user_messages == 3


def test_an_abort_a_failed_command_and_an_image():
    records = made_up.opencode()
    records[-2]["parts"] = [{"type": "file", "mime": "image/png", "url": "data:image/png;base64,AAAA"}]
    records[-1]["parts"][1]["state"] |= {"status": "completed", "output": "No rule.", "metadata": {"exit": 2}}
    records[-1]["info"]["error"] = {"name": "MessageAbortedError"}
    assert marked(records, "voice")[-1].startswith("<turn_aborted>")
    assert parts(records, "result")[-1].text == "No rule.\nExit code: 2"
    assert len(parts(records, "attachment")) == 1


def test_a_subagents_parent_isnt_the_user():
    assert not spoken(made_up.opencode(parentID="ses_0"))
