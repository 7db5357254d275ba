import json
from pathlib import Path

import pytest

from handoff.errors import InputError
from handoff.hosts.installing.changes import Several
from handoff.hosts.installing.json_key import JsonKey

PATH = Path("settings.json")
LIMIT = JsonKey(PATH, ("env", "LIMIT"), "60")


def edited(text, **settings):
    return json.dumps(json.loads(text) | settings)


@pytest.mark.parametrize("before", [{}, {"env": {"OTHER": "1"}}, {"env": {"LIMIT": "80"}}, {"env": {"LIMIT": None}}])
def test_the_earlier_value_comes_back_after_a_second_install_and_other_edits(before):
    text = JsonKey(PATH, LIMIT.key, "70").added(json.dumps(before))
    text = LIMIT.added(edited(text, model="opus"))
    assert json.loads(text)["env"]["LIMIT"] == "60"
    assert LIMIT.added(text) == text
    assert json.loads(JsonKey(PATH, LIMIT.key).removed(text)) == before | {"model": "opus"}


def test_a_value_that_the_user_has_changed_since_is_theirs():
    text = edited(LIMIT.added('{"env": {"LIMIT": "80"}}'), env={"LIMIT": "50"})
    assert json.loads(LIMIT.removed(text)) == {"env": {"LIMIT": "50"}}


def test_changes_together_leave_no_file_where_there_was_none():
    both = Several([LIMIT, JsonKey(PATH, ("window",), 5)])
    text = both.added(None)
    assert json.loads(text)["window"] == 5 and json.loads(text)["env"] == {"LIMIT": "60"}
    assert both.added(text) == text
    assert both.removed(text) is None


@pytest.mark.parametrize("text", ["{", "[]", '{"env": 3}'])
def test_a_file_that_cannot_take_the_key_is_named(text):
    with pytest.raises(InputError, match=r"settings\.json"):
        LIMIT.added(text)
