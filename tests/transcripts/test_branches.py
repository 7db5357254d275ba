import pytest

from handoff import Session
from tests.stage import made_up_transcripts as made_up
from tests.stage.importing import live, load, marked, parts, spoken
from tests.stage.made_up_transcripts import FIRST, LAST, TYPED_DURING

ABORTED = "<turn_aborted>\n</turn_aborted>"


def linked(uuid, parent, kind, content=None, **more):
    message = {"message": {"role": kind, "content": content}} if content else {}
    return {"type": kind, "uuid": uuid, "parentUuid": parent, "sessionId": "s1", **message, **more}


def turn(name, parent):
    return [linked(name, parent, "user", name), linked(f"{name}!", name, "assistant", "Done.")]


def test_an_abandoned_branch_stays_in_the_log_but_off_the_path(cli):
    records = [*turn("one", None), *turn("withdrawn", "one!"), *turn("also", "withdrawn!"), *turn("two", "one!")]
    assert spoken(records) == ["one", "two"]
    assert "withdrawn" in Session(load(records).id).path.read_text()
    assert "withdrawn" not in cli("brief", "-", typed=made_up.as_lines(records)).out
    assert spoken([*records, *turn("back", "withdrawn!")]) == ["one", "withdrawn", "back"]


@pytest.mark.parametrize(
    ("parent", "more", "expected"),
    [(None, {}, ["two"]), ("lost", {}, ["one", "two"]), (None, {"sessionId": "s2"}, ["one", "two"])],
    ids=["the first message edited", "a parent that is missing", "another session joined on"],
)
def test_a_prompt_without_a_parent_in_the_file(parent, more, expected):
    assert spoken([*turn("one", None), linked("two", parent, "user", "two", **more)]) == expected


def test_the_results_of_parallel_calls_stay_on_the_path():
    def call(id, parent):
        return linked(id, parent, "assistant", [{"type": "tool_use", "id": id, "name": "Read", "input": {}}])

    def result(id):
        return linked(f"{id}!", id, "user", [{"type": "tool_result", "tool_use_id": id, "content": id}])

    records = [*turn("one", None), call("a", "one!"), call("b", "a"), result("b"), result("a"), *turn("two", "b!")]
    assert [part.text for part in parts([*records, *turn("three", "b!")], "result")] == ["b", "a"]


@pytest.mark.parametrize(("about", "expected"), [({}, []), ({"messagesSummarized": 2}, ["two"])])
def test_a_compaction_goes_on_from_its_logical_parent(about, expected):
    records = [
        *turn("one", None),
        *turn("two", "one!"),
        linked("c", None, "system", subtype="compact_boundary", logicalParentUuid="one!", compactMetadata=about),
        linked("s", "c", "user", "Summary.", isCompactSummary=True),
        *turn("one", None),  # a resumed session writes it again
        *turn("three", "s"),
    ]
    assert spoken(records) == ["one", *expected, "three"]
    assert marked(records, "summary") == ["Summary."]


def test_plan_mode_is_told_by_the_harness():
    modes = [linked(each, "one!", "attachment", attachment={"type": each}) for each in ("plan_mode", "plan_mode_exit")]
    entered, left = marked([*turn("one", None), *modes], "voice")
    assert entered.startswith("<system-reminder>\nPlan mode is active. ")
    assert left == "<system-reminder>\nExited plan mode.\n</system-reminder>"


def test_a_change_on_disk_is_told_by_the_harness():
    changed = linked("c", "one!", "attachment", attachment={"type": "edited_text_file", "filename": "/r/a.py"})
    assert "\nNote: /r/a.py changed on disk since " in marked([*turn("one", None), changed], "voice")[0]


def event(kind, **more):
    return {"type": "event_msg", "payload": {"type": kind, **more}}


def message(role, text):
    return {"type": "response_item", "payload": {"type": "message", "role": role, "content": text}}


def codex_turn(text, *more):
    return [event("task_started"), message("user", text), message("assistant", "Done."), *more, event("task_complete")]


@pytest.mark.parametrize(("turns", "kept"), [(0, 3), (1, 2), (2, 1), (9, 0), (-1, 3), ("x", 3)])
def test_codex_turns_that_were_rolled_back_leave_the_path(turns, kept):
    note = message("user", "<environment_context>\n</environment_context>")
    records = [*codex_turn("a"), *codex_turn("b"), *codex_turn("c", note), event("thread_rolled_back", num_turns=turns)]
    for more in ([], codex_turn("d"), [*codex_turn("e"), event("thread_rolled_back", num_turns=1), *codex_turn("d")]):
        assert [each for each in spoken(records + more) if len(each) == 1] == [*"abc"[:kept], *"d"[: len(more)]]


@pytest.mark.parametrize("order", ["event", "item event", "event item"])
def test_an_aborted_codex_turn_is_told_once(order):
    told = [event("turn_aborted") if each == "event" else message("user", ABORTED) for each in order.split()]
    records = [event("task_started"), message("user", "a"), *told] * 2
    assert [entry.user_texts for entry in live(records)] == [("a",), (ABORTED,)] * 2


def test_what_was_typed_in_mid_turn_is_an_aside():
    assert marked([*codex_turn("a", message("user", "steer")), *codex_turn("b")], "aside") == ["steer"]
    assert marked(made_up.claude_code(), "aside") == [TYPED_DURING]
    assert marked(made_up.opencode(), "aside") == [TYPED_DURING]


@pytest.mark.parametrize("make", ["claude_code", "codex", "pi", "cline_cli", "opencode"])
def test_an_agents_own_summary_is_marked(make):
    assert marked(getattr(made_up, make)(), "summary") == ["Injected summary."]


def test_a_session_imported_before_asides_were_marked_is_left_whole_and_the_new_one_grows():
    records = made_up.claude_code()
    old = Session(load(records[:-3]).id)
    as_released = old.path.read_bytes().replace(b',"aside":true', b"")
    old.path.write_bytes(as_released)
    new = load(records[:-2]).id
    assert new != old.id and load(records).id == new
    assert old.path.read_bytes() == as_released
    assert [each.split("\n", 1)[-1] for each in spoken(records)[1:]] == [FIRST, TYPED_DURING, LAST]


def test_an_attachment_that_is_written_down_before_the_first_prompt_doesnt_withdraw_it():
    early = linked("date", "one", "attachment", attachment={"type": "date"})
    assert spoken([early, linked("one", None, "user", "one"), linked("one!", "date", "assistant", "Done.")]) == ["one"]


def test_the_mods_mark_shows_a_rewind_that_no_prompt_has_followed():
    mark = linked("mark", "one!", "system", pluginRow={"plugin": "handoff", "name": "handoff.live"})
    assert spoken([*turn("one", None), *turn("withdrawn", "one!"), mark]) == ["one"]
