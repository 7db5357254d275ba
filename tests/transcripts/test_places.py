import hashlib
import os
import sqlite3
from contextlib import closing

import platformdirs
import pytest
import zstandard

from tests.stage import made_up_transcripts as made_up
from tests.stage.made_up_transcripts import FIRST, LAST, as_lines, database

VARIABLES = "CLAUDE_CONFIG_DIR CODEX_HOME PI_CODING_AGENT_DIR CLINE_DIR CLINE_DATA_DIR GEMINI_CLI_HOME OPENCODE_DB"


@pytest.fixture(autouse=True)
def at_home(folder, monkeypatch):
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(folder / ".config"))
    for variable in (*VARIABLES.split(), "XDG_DATA_HOME"):
        monkeypatch.delenv(variable, raising=False)


def save(path, content, time=0):
    path.parent.mkdir(parents=True, exist_ok=True)
    data = (content if isinstance(content, str) else as_lines(content)).encode()
    path.write_bytes(zstandard.compress(data) if path.suffix == ".zst" else data)
    os.utime(path, (time, time))
    return path


def test_last_finds_each_agents_session(cli, folder):
    here, hashed = str(folder), hashlib.sha256(str(folder).encode()).hexdigest()
    tasks = platformdirs.user_config_path(roaming=True) / "Code/User/globalStorage/saoudrizwan.claude-dev/tasks"
    save(tasks / "0/api_conversation_history.json", made_up.cline("/elsewhere"), 9e9)
    save(folder / ".gemini/tmp/short/.project_root", here)
    save(folder / ".gemini/tmp/short/chats/session-empty.jsonl", made_up.gemini(here)[:2], 9e9)
    save(folder / ".cline/data/sessions/s1/s1.json", [{"cwd": here}])
    places = {
        folder / ".codex/sessions/2026/01/01/rollout-1.jsonl.zst": made_up.codex(here),
        tasks / "1/api_conversation_history.json": made_up.cline(here),
        folder / ".cline/data/tasks/1/api_conversation_history.json": made_up.cline(here),
        folder / ".cline/data/sessions/s1/s1.messages.json": made_up.cline_cli(),
        folder / f".gemini/tmp/{hashed}/chats/session-1.json": made_up.gemini(here),
        folder / ".gemini/tmp/short/chats/session-2.jsonl": made_up.gemini(here),
    }
    for time, (path, records) in enumerate(places.items()):
        assert f"From {save(path, records, time)}." in cli("brief", "--last").err
    assert str(database(folder / ".local/share/opencode/opencode.db", folder, 50)) in cli("brief", "--last").err
    assert f"From {save(path, records, 60)}." in cli("brief", "--last").err


def test_opencodes_database_stands_for_this_folders_newest_session(cli, folder):
    path = database(folder / "a#b.db", folder, 1, revert={"messageID": "m8"})
    before = path.read_bytes()
    text = cli("brief", path).out
    assert FIRST in text and LAST not in text
    assert path.read_bytes() == before


def test_a_database_without_a_session_is_refused_with_the_cause(cli, folder):
    assert "has no opencode session for" in cli("import", database(folder / "a.db", "/other", 1)).err
    with closing(sqlite3.connect(folder / "b.db")) as other:
        other.execute("CREATE TABLE prices (value)")
    done = cli("import", folder / "b.db")
    assert done.status == 2 and "no such table" in done.err
