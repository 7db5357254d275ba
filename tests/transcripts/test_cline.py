import json

import pytest

from tests.stage import made_up_transcripts as made_up
from tests.stage.importing import load, marked, parts, spoken
from tests.stage.made_up_transcripts import DETAILS, EARLY, FIRST, TYPED_DURING, texts

TASK = texts("user", f"<task>\n{FIRST}\n</task>", DETAILS.format("/project"))
READ = texts("assistant", "<read_file>\n<path>a.py</path>\n</read_file>")
HEADER = "[read_file for 'a.py'] Result:"
FEEDBACK = "The user provided the following feedback:\n<feedback>\nMine.\n</feedback>"
IMAGE = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "AAAA"}}


@pytest.mark.parametrize("style", ["split", "joined", "native"])
def test_each_style_gives_calls_and_results(style):
    records = made_up.cline(style=style)
    calls, results = parts(records, "call"), parts(records, "result")
    assert load(records).format == "cline"
    assert json.loads(calls[1].text) == {"path": "tides.py", "content": "<content>a</content>"}
    assert [each.call_id for each in results] == [each.call_id for each in calls[:4]]
    assert [each.failed for each in results] == [False, False, True, False]
    assert (results[0].text, results[3].text) == (EARLY, f"<answer>\n{TYPED_DURING}\n</answer>")
    assert set(spoken(records)) == {f"<task>\n{FIRST}\n</task>", DETAILS.format("/project")}


@pytest.mark.parametrize("content", [FEEDBACK, HEADER, "<environment_details>x", "<task>x</task>", "[TASK RESUMPTION]"])
@pytest.mark.parametrize("reply", [READ, texts("assistant", "<unknown_tool></unknown_tool>")])
def test_a_files_content_stays_in_its_result_whatever_it_looks_like(content, reply):
    for result in ([HEADER, content], [f"{HEADER}\n{content}"]):
        records = [TASK, reply, texts("user", *result)]
        assert [each.text for each in parts(records, "result")] == [content]
        assert spoken(records) == spoken([TASK])


def test_feedback_beside_a_result_stays_in_the_users_role():
    records = [TASK, READ, texts("user", FEEDBACK, IMAGE, f"{HEADER}\nThe user denied this operation.")]
    assert spoken(records)[2:] == [FEEDBACK] and parts(records, "result")[0].failed


def test_a_result_with_an_image_needs_no_header():
    for tool, text in (("browser_action", "Logs."), ("use_mcp_tool", FEEDBACK)):
        records = [TASK, texts("assistant", f"<{tool}><url>u</url></{tool}>"), texts("user", text, IMAGE)]
        assert [each.text for each in parts(records, "result")] == [text]
        assert len(parts(records, "attachment")) == 1


def test_feedback_on_a_completion_is_part_of_its_result():
    done = texts("assistant", "<attempt_completion><result>Done.</result></attempt_completion>")
    feedback = "<feedback>\nMore.\n</feedback>"
    records = [TASK, done, texts("user", "[attempt_completion] Result: Done", "Go on.", feedback, DETAILS)]
    assert parts(records, "result")[0].text == f"Done\nGo on.\n{feedback}"


def test_a_resumed_task_doesnt_answer_the_open_call():
    resumed = ["[TASK RESUMPTION] Later.", "New instructions for task continuation:\n<user_message>x</user_message>"]
    records = [TASK, READ, texts("user", *resumed)]
    assert spoken(records)[2:] == resumed and not parts(records, "result")


def test_a_mentioned_file_isnt_the_users():
    file = '<file_content path="a">\n</file_content>\n<feedback>x</feedback>\n</file_content>'
    records = [texts("user", f"<task>\nSee a.\n</task>\n\n{file}", DETAILS)]
    assert spoken(records) == ["<task>\nSee a.\n</task>", DETAILS] and marked(records, "voice") == [file]


def test_a_call_that_was_cut_off_stays_text():
    assert not parts([TASK, texts("assistant", "<write_to_file><path>a</path><content>half")], "call")


def test_clines_and_roo_codes_summaries_are_marked():
    call = texts("assistant", "<summarize_task><context>So far.</context></summarize_task>")
    assert marked([TASK, call, texts("user", "[summarize_task] Result:\nGo on.")], "summary") == ["So far."]
    assert marked([TASK, {"role": "assistant", "content": "So far.", "isSummary": True}], "summary") == ["So far."]


def test_a_task_tag_alone_doesnt_make_a_list_clines():
    task = texts("user", "<task>x</task>")
    assert load([task, READ]).format == "openai-chat"
    assert load([task, READ, texts("user", HEADER, "x")]).format == "cline"


def test_the_commands_own_format():
    header, *messages = made_up.cline_cli()
    records = [header | {"messages": messages}]
    assert load(records).format == "cline"
    assert spoken(records) == [f'<user_input mode="act">{FIRST}</user_input>']
    assert [(each.text, each.failed) for each in parts(records, "result")] == [(EARLY, False), ("No match.", True)]
