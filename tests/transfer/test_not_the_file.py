"""A result counts as a file's text, and a change as made, only as far as the call tells."""

import json

import pytest

from handoff.carry import ledger
from handoff.carry.known_files import Start, known_files
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Ledger
from tests.stage.tool_steps import entries_of, known

TEXT = "rate = 3\nlimit = 10\n"
READ = ("read", {"path": "a.py"}, TEXT)
WHOLE = {"a.py": TEXT}


def bash(command, result=""):
    return "bash", {"command": command}, result


def patch(body):
    return "apply_patch", f"*** Begin Patch\n*** Update File: a.py\n{body}\n*** End Patch", "Success."


def trusted(*steps, tools=None):
    """The texts that count as whole files, and have no warning."""
    files, _ = known_files(entries_of(steps), ToolEffects(tools), start=Start("/r"))
    return {
        file.path: "".join(f"{line.text}\n" for line in file.lines) for file in files if file.whole and not file.doubted
    }


@pytest.mark.parametrize(
    "result",
    [
        f"<persisted-output>\nOutput too large (62KB).\n\nPreview (first 2KB):\n{TEXT}...\n</persisted-output>",
        "Command running in background with ID: b1. Output is being written to: /tmp/b1.output",
        "Command moved to background (PID: 7).",
    ],
)
def test_a_preview_or_a_command_in_the_background_gives_no_text(result):
    assert not known(bash("cat a.py", result)).get("a.py")


@pytest.mark.parametrize(
    "result",
    [
        f"{TEXT}[Showing lines 2-3 of 3 (50.0KB limit). Full output: /tmp/1.log]",
        f"{TEXT}[Output truncated: these are the last 2 lines]",
        f"{TEXT}... (output truncated)",
        f"Output too long, showing last 2 lines\n{TEXT}",
    ],
)
def test_a_result_that_may_lack_its_start_is_a_part_with_no_place(result):
    assert known(bash("cat a.py", result)) == {"a.py": [(0, TEXT.rstrip())]}


@pytest.mark.parametrize("call", [READ[:2], bash("cat a.py")[:2]])
@pytest.mark.parametrize("written", [json.dumps, str])
@pytest.mark.parametrize("fields", [{"content": TEXT}, {"stdout": TEXT, "stderr": "", "returncode": 0}])
def test_text_is_taken_out_of_an_object(call, written, fields):
    assert trusted((*call, written(fields))) == WHOLE


@pytest.mark.parametrize(
    "result",
    [
        json.dumps({"content": TEXT, "truncated": True}),
        json.dumps({"content": "cmF0ZQ==", "encoding": "base64"}),
        json.dumps({"content": [{"type": "text", "text": TEXT}]}),
        json.dumps({"text": "Hello"}),
        json.dumps(TEXT.split("\n")),
        f"<file_content>\n{TEXT}</file_content>",
        f"Contents of a.py:\n{TEXT}",
    ],
)
def test_text_in_an_unknown_wrapping_has_a_warning(result):
    (file,), _ = known_files(entries_of([(*READ[:2], result)]), ToolEffects())
    assert file.doubted and not file.whole


@pytest.mark.parametrize(
    ("path", "text"),
    [("a.json", '{"content": "Hello"}\n'), ("a.json", "[1, 2]\n"), ("a.xml", "<profile>\n</profile>\n")],
)
def test_a_file_may_itself_be_data(path, text):
    assert trusted(("read", {"path": path}, text)) == {path: text}


@pytest.mark.parametrize(
    ("result", "worked"),
    [
        *[(text, False) for text in ('{"success": false}', '{"ok": false}', '{"error": "read-only"}', "{'ok': False}")],
        *[(text, False) for text in ('{"status": "error"}', "Could not write a.py", "PermissionError: a.py")],
        *[(text, True) for text in ('{"ok": true}', '{"error": null, "bytes": 6}', "Written.")],
    ],
)
def test_a_write_counts_unless_its_result_reports_a_failure(result, worked):
    steps = READ, ("write_file", {"path": "a.py", "content": "n = 1\n"}, result)
    assert known(*steps) == {"a.py": [(1, "n = 1" if worked else TEXT.rstrip())]}
    assert bool(ledger.extended(Ledger(), entries_of(steps), ToolEffects()).changed) == worked


@pytest.mark.parametrize(
    ("tool", "arguments", "is_local"),
    [
        ("mcp__github__read_file", {"repo": "other/x"}, False),
        ("mcp__ssh__read_file", {}, False),
        ("read_file", {"ref": "v1"}, False),
        ("mcp__filesystem__read_text_file", {}, True),
        ("fetch", {"repo": "ours"}, True),
    ],
)
def test_a_file_from_elsewhere_doesnt_replace_the_local_one(tool, arguments, is_local):
    found = trusted(READ, (tool, {"path": "a.py", **arguments}, "new = 1\n"), tools={"fetch": "read"})
    assert found == {"a.py": "new = 1\n" if is_local else TEXT}


@pytest.mark.parametrize(
    "step",
    [
        bash("grep -q nope a.py && mv a.py b.py; ls"),
        bash("grep -q rate a.py && exit; mv a.py b.py"),
        bash("mv a.py missing/b.py 2>/dev/null; ls"),
        bash("mkdir conf.d && mv a.py conf.d"),
        bash("mv a.py v1.2"),
        bash("mkdir x && cat > a.py <<'E'\nnew\nE", "mkdir: x: File exists\n[exit code 1]"),
        ("write_file", {"path": "a.py", "content": "new", "host": "staging"}, "ok"),
    ],
)
def test_a_change_that_may_not_have_happened_there_only_raises_a_doubt(step):
    assert (known(READ, step), trusted(READ, step)) == ({"a.py": [(1, TEXT.rstrip())]}, {})


@pytest.mark.parametrize("name", ["b.py", "a.py.bak", "a.pyi"])
def test_a_plain_renaming_is_followed(name):
    assert trusted(READ, bash(f"ls && mv a.py {name}")) == {name: TEXT}


@pytest.mark.parametrize("command", ["mv v1.2 v1.3", "mv v1.2 old"])
def test_a_folder_with_a_dot_takes_its_files_along(command):
    assert trusted(("read", {"path": "v1.2/a.py"}, TEXT), bash(command)) == {}


@pytest.mark.parametrize("command", ["builtin cd sub", "command cd sub", "time builtin pushd sub"])
def test_a_cd_counts_behind_a_builtin(command):
    assert trusted(READ, bash(command), bash("cat a.py", "sub = 9\n")) == WHOLE


@pytest.mark.parametrize(
    ("change", "is_current"),
    [({"old": "rate = 3", "new": "x"}, False), ({"content": "x"}, False), ({"old": "other", "new": "x"}, True)],
)
def test_a_change_in_another_folder_may_be_through_a_link(change, is_current):
    assert ("a.py" in trusted(READ, ("edit", {"path": "link/a.py", **change}, "ok"))) == is_current


@pytest.mark.parametrize(
    ("edit", "text"),
    [
        (patch("@@\n-x\n+z\n*** End of File"), "x\ny\nz\n"),
        (patch("@@\n-x\n+z"), "z\ny\nx\n"),
        (("replace", {"path": "a.py", "old": "x", "new": "z", "expected_replacements": 2}, "ok"), "z\ny\nz\n"),
        (("edit", {"path": "a.py", "old": "x", "new": "z"}, "ok"), None),
        (patch("@@ def unknown():\n-x\n+z"), None),
        (patch("@@\n-y\n+z\n*** End of File"), None),
    ],
)
def test_an_edit_with_several_places_is_made_where_it_says_or_raises_a_doubt(edit, text):
    assert trusted(("read", {"path": "a.py"}, "x\ny\nx\n"), edit).get("a.py") == text
