"""A child is never told that a file holds what it no longer holds, or is where it no longer is."""

import subprocess

import pytest

from handoff.carry.known_files import known_files
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Message
from tests.stage.tool_steps import TEXT, entries_of, files_after, known, numbered

READ = ("read", {"path": "src/a.py"}, TEXT)
WHOLE = [(1, TEXT.rstrip())]


def bash(command, result=""):
    return "bash", {"command": command}, result


def patch(body):
    return "apply_patch", f"*** Begin Patch\n*** Update File: a.py\n{body}\n*** End Patch", "Success."


def with_text(*steps):
    return {path: stretches for path, stretches in known(*steps).items() if stretches}


def doubted(*steps, said=None, role="user"):
    entries = entries_of(steps)
    entries += [Message(id=99, dialect="responses", message={"role": role, "content": said})] if said else []
    return [file.path for file in known_files(entries, ToolEffects())[0] if file.doubted]


@pytest.mark.parametrize(
    "command",
    [
        "mv src/a.py src/b.py",
        "mv src/a.py src/c.py",
        "mv src/a.py lib",
        "mv src/a.py src/c.py lib/",
        "cd src && mv a.py ..",
        "cd src; mv a.py b.py && mv c.py a.py",
        "mv src/a.py missing/a.py; true",
        "rm -f x.log src/a.py && ls",
    ],
)
def test_after_a_real_shell_moves_or_removes_files_the_known_ones_are_those_on_disk(tmp_path, command):
    (tmp_path / "src").mkdir()
    (tmp_path / "lib").mkdir()
    texts = {"src/a.py": TEXT, "src/c.py": "another = 1\n"}
    for path, text in texts.items():
        (tmp_path / path).write_text(text)
    done = subprocess.run(["sh", "-c", command], cwd=tmp_path, capture_output=True, text=True)
    reads = [("read", {"path": path}, text) for path, text in texts.items()]
    assert with_text(*reads, bash(command, done.stdout + done.stderr)) == {
        str(each.relative_to(tmp_path)): [(1, each.read_text().rstrip())] for each in tmp_path.rglob("*.py")
    }


def test_a_patch_that_moves_a_file_takes_its_text_along():
    steps = ("read", {"path": "a.py"}, "one\ntwo\n"), patch("*** Move to: b.py\n@@\n-two\n+three")
    assert with_text(*steps) == {"b.py": [(1, "one\nthree")]}


@pytest.mark.parametrize("command", ["git checkout -- src/a.py", "git restore src/a.py", "ls && rm 'src/a.py'"])
def test_what_is_restored_or_removed_is_forgotten(command):
    assert with_text(READ, bash(command)) == {}
    assert with_text(READ, bash(command, "The user doesn't want to proceed.")) == {"src/a.py": WHOLE}


@pytest.mark.parametrize(
    ("command", "found"),
    [
        *[(each, ["src/a.py"]) for each in ("git checkout -- .", "patch -p1 < x.diff", "rm -rf src", "mv src lib")],
        *[(command, ["src/a.py"]) for command in ("git checkout other", "rm -r ./link/", "rm link")],
        *[(command, []) for command in ("git restore --staged src/a.py", "mv x.py src/", "git checkout -b other")],
    ],
)
def test_a_command_that_names_no_file_may_still_have_changed_it(command, found):
    assert (doubted(READ, bash(command)), with_text(READ, bash(command))) == (found, {"src/a.py": WHOLE})


@pytest.mark.parametrize(
    "said",
    [
        "<bash-input>sed -i s/a/b/ src/a.py</bash-input>",
        "<user_shell_command>\n<command>git stash</command>",
        "Note: src/a.py changed on disk since you last read it.",
        "Ran `prettier --write src/a.py`\n",
        "<system-reminder>\nNote: src/a.py was modified, either by the user or by a linter.\n</system-reminder>",
    ],
)
def test_a_change_by_the_user_is_noticed(said):
    assert doubted(READ, said=said) == doubted(READ, said=said, role="system") == ["src/a.py"]
    assert doubted(READ, said=said, role="assistant") == []


@pytest.mark.parametrize("command", ["cargo fmt", "uv run ruff format .", "npm run format", "npx eslint --fix ."])
def test_a_formatter_may_have_changed_any_file(command):
    assert doubted(READ, ("write", {"path": "b.py", "content": TEXT}, "ok"), bash(command)) == ["src/a.py", "b.py"]


def test_reading_it_all_again_ends_the_doubt():
    part = ("Read", {"file_path": "src/a.py", "offset": 1, "limit": 40}, numbered(TEXT.splitlines()))
    assert doubted(READ, bash("git stash"), part) == []


@pytest.mark.parametrize(
    ("hunks", "values"),
    [
        ("@@ def second():\n-    return 1\n+    return 2", (1, 2, 1)),
        ("@@\n def second():\n-    return 1\n+    return 2\n@@\n-    return 1\n+    return 3", (1, 2, 3)),
    ],
)
def test_a_patch_changes_the_place_that_it_names(hunks, values):
    text = "def first():\n    return {}\ndef second():\n    return {}\ndef third():\n    return {}"
    assert known(("read", {"path": "a.py"}, text.format(1, 1, 1)), patch(hunks)) == {
        "a.py": [(1, text.format(*values))]
    }


def test_a_patch_changes_whole_lines():
    steps = ("read", {"path": "a.py"}, "max_size = 1\nsize = 1\n"), patch("-size = 1\n+size = 2")
    assert known(*steps) == {"a.py": [(1, "max_size = 1\nsize = 2")]}


def test_a_dry_run_changes_nothing_and_an_append_replaces_nothing():
    tried = ("edit", {"path": "src/a.py", "old": "number 7", "new": "x", "dryRun": True}, "A diff.")
    added = ("write", {"path": "src/a.py", "content": "the very last line", "mode": "append"}, "ok")
    assert known(READ, tried) == {"src/a.py": WHOLE}
    assert known(READ, added) == {"src/a.py": [(0, TEXT.rstrip()), (0, "the very last line")]}


def test_a_here_document_is_written_even_if_the_test_after_it_fails():
    command = "cat > src/a.py <<'E'\nnew = 1\nE\ncat > b.py <<'E'\nnew = 2\nE\npytest"
    found = known(READ, bash(command, "1 failed\n[exit code 1]"))
    assert found == {"src/a.py": [(1, "new = 1")], "b.py": [(1, "new = 2")]}
    denied = known(READ, bash(command, "bash: src/a.py: Permission denied\n[exit code 1]"))
    assert denied["src/a.py"] == WHOLE


@pytest.mark.parametrize(
    "result",
    ["Operation aborted", "[Request interrupted by user]", "The tool call was cancelled.", "No result provided"],
)
def test_a_read_that_was_stopped_shows_no_text(result):
    assert known(READ, ("read", {"path": "src/a.py"}, result)) == {"src/a.py": WHOLE}


def test_a_harnesss_remark_is_no_line_of_the_file():
    assert known(bash("cd /x && cat a", f"{TEXT}Shell cwd was reset to /r")) == {"/x/a": WHOLE}


def test_similar_code_further_down_doesnt_move_what_is_known():
    def function(name):
        return [f"def {name}():", "    store = open_store()", "    store.check_version()", *[f"    {name}()"] * 4]

    first = ("Read", {"file_path": "a", "offset": 1, "limit": 7}, numbered(function("load")))
    second = ("Read", {"file_path": "a", "offset": 50, "limit": 7}, numbered(function("save"), 50))
    assert known(first, second) == {"a": [(1, "\n".join(function("load"))), (50, "\n".join(function("save")))]}


@pytest.mark.parametrize(("carry", "told"), [(3_000, "some lines are older, and may have changed at entry"), (250, "")])
def test_only_lines_from_before_a_change_are_doubted(model, wrapped, provider, carry, told):
    old, new = ([f"{name}_total_{n} = {n} * 1_000_000" for n in range(40)] for name in ("old", "new"))
    steps = [
        ("Read", {"file_path": "a.py", "offset": 1, "limit": 40}, numbered(old)),
        bash("git stash", "Saved."),
        ("Read", {"file_path": "a.py", "offset": 101, "limit": 10}, numbered(new[:10], 101)),
        ("glob", {}, "ok"),
    ]
    files = files_after(steps, model, wrapped(budget=12_000, carry=carry, rounds=0), provider)
    assert "new_total_5" in files and told in files and ("may have changed" in files) == bool(told)
