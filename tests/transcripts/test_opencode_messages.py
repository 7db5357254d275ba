"""opencode 2: what it exports, and its database."""

import json
import sqlite3
from contextlib import closing

import pytest

from handoff.errors import InputError
from handoff.transcripts import opencode_store
from tests.stage.importing import live, load, marked, parts, spoken
from tests.stage.made_up_transcripts import FIRST
from tests.stage.made_up_transcripts import database as database_1

MODEL = {"providerID": "anthropic", "id": "claude-sonnet-4-5"}
SAID = ["Paint the door.", "Use amber.", "Now the gate."]


def tool(name, status, **state):
    return {"type": "tool", "id": f"call_{name}", "name": name, "state": {"status": status, "input": {}, **state}}


def messages():
    calls = [
        {"type": "reasoning", "text": "Look first."},
        tool("read", "completed", content=[{"type": "text", "text": "A door."}]),
        tool("edit", "error", error={"type": "tool.execution", "message": "No match."}),
    ]
    found = [
        {"type": "user", "text": SAID[0], "files": [{"mime": "image/png", "uri": "media:ab"}]},
        {"type": "assistant", "model": MODEL, "content": calls, "finish": "tool-calls", "tokens": {"input": 9}},
        {"type": "user", "text": SAID[1]},
        {"type": "compaction", "status": "failed", "error": {"message": "No."}},
        {"type": "compaction", "status": "completed", "summary": "The door is amber."},
        {"type": "synthetic", "text": "A job ended."},
        {"type": "idle", "outcome": "interrupted"},
        {"type": "user", "text": SAID[2]},
        {"type": "assistant", "model": MODEL, "content": [{"type": "text", "text": "Done."}], "finish": "stop"},
    ]
    return [each | {"id": f"msg_{at}"} for at, each in enumerate(found)]


def export(**info):
    return [{"info": {"id": "ses_b", "location": {"directory": "/work"}, **info}, "messages": messages()}]


def database(path, folder, time):
    with closing(sqlite3.connect(path)) as store, store:
        store.execute("CREATE TABLE session_v2 (id, parent_id, directory, revert, time_updated)")
        store.execute("CREATE TABLE session_message (id, session_id, type, seq, data)")
        store.execute("CREATE TABLE session_part (message_id, ordinal, data)")
        store.execute("CREATE TABLE blob (hash, data)")
        store.execute("INSERT INTO session_v2 VALUES ('ses_b', NULL, ?, NULL, ?)", (str(folder), time * 1000))
        for at, each in reversed(list(enumerate(messages()))):
            row = (each.pop("id"), each.pop("type"), at, json.dumps(each))
            store.execute("INSERT INTO session_message VALUES (?, 'ses_b', ?, ?, ?)", row)
        store.execute("INSERT INTO session_part VALUES ('msg_8', 0, ?)", ('{"type": "text", "text": "Half a"}',))
        store.execute("INSERT INTO blob VALUES ('ab', ?)", (b"picture",))
    return path


def records(session, path):
    with opencode_store.opened(session, path) as file:
        return [json.loads(each) for each in file]


def test_an_export_gives_calls_results_and_only_the_users_words():
    facts = load(export())
    assert (facts.format, facts.tool_calls, facts.compactions) == ("opencode", 2, 1)
    assert spoken(export()) == SAID
    assert [(each.text, each.failed) for each in parts(export(), "result")] == [("A door.", False), ("No match.", True)]
    assert marked(export(), "aside") == ["Use amber."]
    assert marked(export(), "summary") == ["The door is amber."]
    assert marked(export(), "voice")[-1].startswith("<turn_aborted>")


def test_an_attached_file_is_read_with_its_name_and_is_not_the_users_words():
    [records] = export()
    source = {"type": "uri", "uri": "file:///work/a%20door.txt"}
    records["messages"][0]["files"] = [{"mime": "text/plain", "data": "SXQgaXMgb2FrLg==", "source": source}]
    assert spoken([records]) == SAID
    assert "Attached file: /work/a door.txt\n\nIt is oak." in marked([records], "voice")


def test_what_was_undone_leaves_the_path():
    assert spoken(export(revert={"messageID": "msg_7"})) == SAID[:2]


def test_a_subagents_parent_isnt_the_user():
    assert not spoken(export(parentID="ses_a"))


def test_the_database_gives_pictures_and_an_unfinished_reply(tmp_path):
    found = records("ses_b", database(tmp_path / "a.db", tmp_path, 1))
    assert spoken(found) == SAID
    assert len(parts(found, "attachment")) == 1
    assert [each.text for each in live(found)[-1].parts] == ["Half a"]


@pytest.mark.parametrize(("time", "newer", "older"), [(1, FIRST, SAID[0]), (3, SAID[0], FIRST)])
def test_after_an_upgrade_the_newest_session_of_either_version_is_read(cli, folder, time, newer, older):
    text = cli("brief", database(database_1(folder / "a.db", folder, 2), folder, time)).out
    assert newer in text and older not in text


def test_a_session_is_found_by_its_id_in_the_usual_databases(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.delenv("OPENCODE_DB", raising=False)
    database_1(tmp_path / "opencode/opencode-beta.db", "/elsewhere", 1)
    database(tmp_path / "opencode/opencode.db", "/elsewhere", 1)
    assert (spoken(records("ses_1", None))[0], spoken(records("ses_b", None))[0]) == (FIRST, SAID[0])
    with pytest.raises(InputError, match="has no session ses_x"):
        records("ses_x", None)
