"""What Claude Code sends its model beside the messages. The shapes are those of 2.1.250 and 2.1.358."""

import pytest

from tests.stage.histories import read_opening
from tests.stage.importing import parts
from tests.stage.made_up_transcripts import as_lines

REQUEST = "Make @m.py match this."
PICTURE = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "AAAA"}}


def said(role, content, **more):
    return {"type": role, "sessionId": "s", "message": {"role": role, "content": content}, **more}


def attached(kind, sent=(), **fields):
    record = {"type": "attachment", "attachment": {"type": kind, **fields}}
    if sent:
        rendered = [{"content": f"<system-reminder>\n{text}\n</system-reminder>"} for text in sent]
        record |= {"rendered": rendered, "renderedRole": "user"}
    return record


def file(path, text, sent=()):
    return attached("file", sent, filename=path, content={"type": "text", "file": {"filePath": path, "content": text}})


def memory(path, text):
    return attached("nested_memory", path=path, content={"path": path, "content": text})


def command(text, output="", errors=""):
    printed = f"<bash-stdout>{output}</bash-stdout><bash-stderr>{errors}</bash-stderr>"
    return [said("user", f"<bash-input>{text}</bash-input>"), said("user", printed), said("assistant", "I see.")]


def session(*records):
    return [said("user", REQUEST), *records, said("assistant", "Done.")]


@pytest.fixture
def brief(cli):
    return lambda records: read_opening(cli("brief", "-", "--budget", "30000", typed=as_lines(records)).out)


@pytest.mark.parametrize(
    "record",
    [
        file("/r/m.py", "MARKER"),
        file("/r/m.py", "", ["Called the Read tool", "Result of calling the Read tool:\n1\tMARKER"]),
        attached(
            "file", filename="/r/n.ipynb", content={"type": "notebook", "file": {"cells": [{"source": "MARKER"}]}}
        ),
        attached("edited_text_file", filename="/r/m.py", snippet="3\tMARKER"),
        attached("mcp_resource", server="docs", content={"contents": [{"text": "MARKER"}]}),
        attached("diagnostics", files=[{"uri": "m.py", "diagnostics": [{"message": "MARKER"}]}]),
        attached("hook_blocking_error", blockingError={"command": "lint", "blockingError": "MARKER"}),
        attached("async_hook_response", response={"hookSpecificOutput": {"additionalContext": "MARKER"}}),
        attached("next_month", ["MARKER"], reference=7),
        attached("next_month", findings=[{"deep": {"words": "MARKER"}}]),
    ],
    ids=lambda record: record["attachment"]["type"],
)
def test_what_was_sent_crosses_and_is_not_taken_for_the_users(brief, record):
    opening = brief(session(record))
    assert "MARKER" in opening.text and opening.words == [REQUEST]


@pytest.mark.parametrize(
    "record",
    [
        attached("next_month", content="HIDDEN"),
        attached("next_month", ["[redacted]"], content="HIDDEN"),
        attached("hook_system_message", content="HIDDEN"),
        attached("hook_success", hookEvent="PostToolUse", content="HIDDEN"),
        attached("already_read_file", content={"file": {"content": "HIDDEN"}}),
        attached("environment", ["HIDDEN"]),
        file("/r/m.py", "HIDDEN") | {"isSidechain": True},
    ],
)
def test_what_was_never_sent_and_the_agents_own_setup_are_not_logged(record):
    assert "HIDDEN" not in str(parts(session(attached("date", ["Today is Monday."]), record), "user"))


def test_each_folders_instructions_cross(brief):
    records = session(memory("/a/b/c/one/CLAUDE.md", "Use tabs."), memory("/a/b/c/two/CLAUDE.md", "Use cents."))
    assert "Use tabs." in brief(records).text and "Use cents." in brief(records).text


def test_pictures_are_logged_and_a_child_is_told_where_they_are(brief):
    named = {"type": "image", "file": {"base64": "BBBB", "type": "image/png"}}
    records = [
        said("user", [{"type": "text", "text": "[Image #1] Match @named.png"}, PICTURE]),
        said("user", "[Image: source: /r/pasted.png]", isMeta=True),
        attached("date", ["Today is Monday."]),
        attached("file", filename="/r/named.png", content=named),
        said("assistant", "Looking."),
        {"type": "queue-operation", "operation": "enqueue", "content": "And this."},
        {"type": "queue-operation", "operation": "remove"},
        attached("queued_command", prompt=[{"type": "text", "text": "And this."}, PICTURE]),
    ]
    assert len(parts(records, "attachment")) == 3
    opening = brief(records)
    assert "/r/pasted.png" in opening.text and "/r/named.png" in opening.text and "BBBB" not in opening.text


def test_files_that_a_compaction_reads_again_are_not_logged_again():
    compaction = [{"type": "system", "subtype": "compact_boundary"}, said("user", "See @x.", isCompactSummary=True)]
    records = [*session(), *compaction, file("/r/a.py", "AGAIN"), *session(file("/r/m.py", "NAMED"))]
    logged = str(parts(records, "user"))
    assert "NAMED" in logged and "AGAIN" not in logged


def test_the_failure_of_a_users_command_crosses_until_it_has_passed(brief):
    passed = "".join(f"tests/test_a.py::test_{number} PASSED\n" for number in range(400))
    failed = command("pytest -v", errors=f"{passed}E   AssertionError: 1 &lt; 0\n{passed}1 failed, 800 passed")
    records = [*session(), *failed, *session()]
    assert "The last test failed" in brief(records).text and "AssertionError: 1 < 0" in brief(records).text
    assert "The last test failed" not in brief([*records, *command("pytest -v", output="801 passed")]).text


def test_an_attached_file_of_secrets_reaches_no_other_provider(cli, provider, folder):
    records = session(file("/elsewhere/credentials", "Zx81qLm0Pw72"), file("/r/m.py", "MARKER"))
    (folder / "old.jsonl").write_text(as_lines(records))
    done = cli("brief", "old.jsonl", "-m", "chat:gpt-5", "--base-url", provider.base_url("chat"))
    sent = "\n".join(request.text for request in provider.requests)
    assert done.status == 0 and "MARKER" in sent and "Zx81qLm0Pw72" not in sent
