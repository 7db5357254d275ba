"""A file's text counts as current only through what is known to be harmless, and only under the file's own name."""

import subprocess

import pytest

from handoff.carry.known_files import Start, known_files
from handoff.dialects.parts import Part
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Message
from handoff.transfer.interview import with_quotations
from tests.stage.snapshots import empty_snapshot
from tests.stage.tool_steps import TEXT, entries_of, files_after, known, messages_of, numbered

READ = ("read", {"path": "src/a.py"}, TEXT)
WHOLE = [(1, TEXT.rstrip())]


def bash(command, result="", **arguments):
    return "bash", {"command": command, **arguments}, result


def current(*steps, root=""):
    """The files that have text and no warning. A step may also be a message."""
    items = [item for step in steps for item in ([step] if isinstance(step, dict) else messages_of([step]))]
    entries = [Message(id=at, dialect="responses", message=item) for at, item in enumerate(items, 1)]
    files, _ = known_files(entries, ToolEffects(), start=Start(root) if root else None)
    return [file.path for file in files if (file.lines or file.unplaced) and not file.doubted]


def user(text):
    return {"role": "user", "content": text}


@pytest.mark.parametrize(
    "command",
    [
        *("git checkout main", "git commit -m x", "git diff --output=src/a.py", "git -c core.pager=fix log"),
        *("grep -rl x . | xargs sed -i s/a/b/", "sed -E -i s/a/b/ src/a.py", "sed -i '' s/a/b/ src/a.py"),
        *("sed -n 'w src/a.py' b", "sed -n -e 1p -e 'w src/a.py' b", "sed -f script b", "sed 's/a/b/w src/a.py' b"),
        *("./fix", "./ls", "python tools/fix.py", "make", "pytest", "bash fix.sh", "npm install", "gh pr checkout 1"),
        *("find . -name '*.py' -delete", "sort -o src/a.py b", "uniq b src/a.py", "awk '{print > \"src/a.py\"}' b"),
        *("rg --pre ./fix x", "ls $(./fix)", "cat b > $OUT", "sudo -u me ./fix", "cp -r old/. .", "cp old/* src"),
        *("PATH=. ls", "rm link/a.py", "ln -sf b.py src/a.py", "tar xf old.tar"),
    ],
)
def test_a_command_that_isnt_known_to_be_harmless_puts_a_file_in_doubt(command):
    assert current(READ, bash(command)) == []


@pytest.mark.parametrize(
    "command",
    [
        *("ls -la && git status --short; git diff | head -40", "git --no-pager log -3", "git add -A", "pwd"),
        *("rg -n 'a|b' src | sort | uniq -c", "sed -n '1,20p;40p' b", "sed 's|a|b|g' src/a.py", "find . -name '*.py'"),
        *("awk '{print $1}' b", "bash -lc 'wc -l src/a.py'", "gh pr view 1", "mkdir -p x && echo x > x/b.py"),
    ],
)
def test_a_command_that_only_looks_leaves_it_current(command):
    assert current(READ, bash(command)) == ["src/a.py"]


@pytest.mark.parametrize(
    "step",
    [
        ("mcp__files__edit_file", {"path": "elsewhere"}, "Done."),
        ("reformat", {}, "Error: it stopped halfway."),
        ("reformat", {}, None),
        ("Task", {"description": "Tidy up", "prompt": "Tidy up."}, "Done."),
        ("use_subagents", {"prompt_1": "Tidy up."}, "Done."),
        ("bash", {"script": "./fix"}, ""),
        ("exec", "await tools.mcp__files__edit({}); await tools.exec_command({cmd: 'ls'})", ""),
        ("edit", {"path": "src/a.py", "patch": "an unknown format"}, "Edited."),
        ("edit", {"path": "src/a.py", "old": "number 7", "new": "seven"}, None),
        ("edit", {"path": "src/a.py", "old": "the  line with the  number 7", "new": "seven"}, "Edited, loosely."),
        ("edit", {"path": "src/a.py", "old": "number 7", "new": "seven"}, "Edited. The user modified your changes."),
        ("editor", {"path": "src/a.py", "insert_line": 3, "new_text": "a new line in the middle"}, "Edited."),
        ("edit", {"path": "/app/src/a.py", "old": "number 7", "new": "seven"}, "Edited."),
        ("attempt_completion", {"result": "Done.", "command": "./fix"}, ""),
        {"type": "mcp_call", "id": "1", "name": "edit", "server_label": "files", "arguments": "{}"},
        user("<bash-input>./fix</bash-input>"),
        user(f"<bash-input>{'ls; ' * 2_000}./fix</bash-input>"),
        user("Ran `ls\n./fix`\n(no output)"),
        user("I ran the following shell command:\n```sh\n./fix\n```"),
        user("The following shell command was executed by the user:\n./fix"),
    ],
    ids=lambda step: str(step)[:60],
)
def test_so_does_a_call_or_a_command_of_the_users_that_cant_be_followed(step):
    assert "src/a.py" not in current(READ, step)


@pytest.mark.parametrize("tool", ["Grep", "WebFetch", "TodoWrite", "web_search", "list_files"])
def test_a_tool_that_only_looks_leaves_it_current(tool):
    assert current(READ, (tool, {}, "Found.")) == ["src/a.py"]


def test_what_is_read_while_a_job_runs_is_in_doubt_until_it_is_read_after_the_end():
    job = bash("npm run watch", "Command running in background with ID: j1", run_in_background=True)
    ended = user("<task-notification><task-id>j1</task-id><status>completed</status></task-notification>")
    assert current(job, READ) == current(job, READ, ended) == []
    assert current(job, ended, READ) == current(job, ("KillShell", {"shell_id": "j1"}, "ok"), READ) == ["src/a.py"]
    assert current(bash("npm run watch &"), READ) == current(bash("./watch", is_background=True), READ) == []
    assert current(bash("sleep 100 &"), READ) == ["src/a.py"]


def test_the_calls_of_one_reply_may_have_run_in_any_order():
    fix, fixed, read, text = (
        {**item, "call_id": str(at // 2)} for at, item in enumerate(messages_of([bash("./fix"), READ]))
    )
    assert current(fix, read, fixed, text) == []
    assert current(fix, fixed, read, text) == ["src/a.py"]


@pytest.mark.parametrize("command", ["rm link/a.py", "cd link && rm a.py", "rm -r link/*", "cd deep && rm ../a.py"])
def test_a_file_that_a_real_shell_removes_through_a_link_isnt_current(tmp_path, command):
    (tmp_path / "src/inner").mkdir(parents=True)
    (tmp_path / "src/a.py").write_text(TEXT)
    (tmp_path / "link").symlink_to("src")
    (tmp_path / "deep").symlink_to("src/inner")
    subprocess.run(["sh", "-c", command], cwd=tmp_path, check=True)
    assert not (tmp_path / "src/a.py").exists()
    assert current(READ, bash(command)) == []


def test_a_relative_path_isnt_taken_for_the_end_of_another_files():
    steps = ("read", {"path": "/r/packages/api/src/index.ts"}, "api\n"), ("read", {"path": "src/index.ts"}, "root\n")
    assert known(*steps) == {"/r/packages/api/src/index.ts": [(1, "api")], "src/index.ts": [(1, "root")]}


def test_a_patch_is_relative_to_the_sessions_folder_and_not_to_the_last_commands():
    place = user("<environment_context>\n  <cwd>/r</cwd>\n</environment_context>")
    read = ("exec_command", {"cmd": "cat src/index.ts", "workdir": "/r/packages/api"}, "same\n")
    patch = ("apply_patch", "*** Begin Patch\n*** Update File: src/index.ts\n-same\n+root\n*** End Patch", "Success.")
    assert known(read, patch)["/r/packages/api/src/index.ts"] == [(1, "same")]
    assert current(read, patch) == ["src/index.ts"]
    assert current(place, read, patch) == ["src/index.ts"]  # either folder may be a link to the other
    assert current(place, (*read[:2], "other\n"), patch) == ["/r/packages/api/src/index.ts", "src/index.ts"]


def test_a_patch_after_a_cd_is_in_that_folder():
    command = "cd web && apply_patch <<'E'\n*** Begin Patch\n*** Add File: a.py\n+web\n*** End Patch\nE"
    assert known(bash(command)) == {"web/a.py": [(1, "web")]}


@pytest.mark.parametrize("moving", ["cd web", "cd web && npm test", "pushd web", "source enter.sh", "cd $WEB"])
@pytest.mark.parametrize(
    "step",
    [
        bash("cat package.json", "web\n"),
        bash("cat > package.json <<'E'\nweb\nE"),
        ("Read", {"file_path": "package.json"}, "1\tweb"),
    ],
)
def test_after_a_cd_a_relative_path_gives_no_file_its_text(moving, step):
    assert known(("read", {"path": "package.json"}, "root\n"), bash(moving), step) == {"package.json": [(1, "root")]}


@pytest.mark.parametrize("back", [bash("cd /r"), bash("cd /tmp", "Shell cwd was reset to /r")])
def test_the_shells_folder_is_known_again_once_it_is_back(back):
    assert known(bash("cd web"), back, bash("cat a", TEXT), root="/r") == {"a": WHOLE}


def test_a_cd_that_failed_gives_no_file_its_text():
    assert known(bash("cd web; cat a", f"bash: cd: web: No such file or directory\n{TEXT}")) == {}


@pytest.mark.parametrize("text", ["id\tname\n1\tann\n2\tbo\n3\tcy", "1\tann\n2\tbo", "1: one\n2: two", "7| a\n8| b"])
@pytest.mark.parametrize("call", [("read", {"path": "a"}), ("read_file", {"file_path": "a"}), bash("cat a")[:2]])
def test_numbers_stay_unless_the_tool_is_known_to_add_them(call, text):
    ((_, found),) = known((*call, text))["a"]
    assert found == text


@pytest.mark.parametrize(
    "read",
    [
        ("Read", {"file_path": "a"}, "1\t1\tann\n2\t2\tbo\n3\t"),
        bash("cat -n a", "     1\t1\tann\n     2\t2\tbo\n"),
        ("read", {"filePath": "a"}, "<path>a</path>\n<type>file</type>\n<content>\n1: 1\tann\n2: 2\tbo\n</content>"),
        ("read_file", {"path": "a"}, "[read_file for 'a'] Result:\n1\tann\n2\tbo"),
    ],
)
def test_only_what_a_known_tool_adds_is_taken_off(read):
    assert known(read) == {"a": [(1, "1\tann\n2\tbo")]}


def test_an_edit_can_prove_that_an_unknown_tool_numbers_lines():
    reads = [("view", {"path": path}, numbered(["one", "two"], form="{}: {}")) for path in "ab"]
    edit = ("edit", {"path": "a", "old": "one\ntwo", "new": "one\nthree"}, "Edited.")
    assert known(*reads, edit) == {"a": [(1, "one\nthree")], "b": [(1, "one\ntwo")]}


@pytest.mark.parametrize(
    ("tool", "diff"),
    [
        ("replace_in_file", "------- SEARCH\none\n=======\nthree\n+++++++ REPLACE"),
        ("apply_diff", "<<<<<<< SEARCH\n:start_line:1\n-------\none\n=======\nthree\n>>>>>>> REPLACE"),
    ],
)
@pytest.mark.parametrize(
    ("result", "text"),
    [
        ("The content was successfully saved to a.", "three\ntwo"),
        ('Saved.\n<final_file_content path="a">\nTHREE\ntwo\n\n</final_file_content>', "THREE\ntwo"),
        ("[replace_in_file for 'a'] Result:\nThe user denied this operation.", "one\ntwo"),
    ],
)
def test_clines_edits_are_followed(tool, diff, result, text):
    steps = ("read_file", {"path": "a"}, "one\ntwo\n"), (tool, {"path": "a", "diff": diff}, result)
    assert known(*steps) == {"a": [(1, text)]}


def test_a_reply_and_a_finding_in_a_tool_are_named():
    def effect(name, arguments):
        return ToolEffects().effect(Part("call", arguments, name=name), Part("result", "Two places."))

    assert effect("attempt_completion", '{"result": "Done."}').reply == "Done."
    assert effect("plan_mode_respond", '{"response": "A plan."}').reply == "A plan."
    found = effect("subagent", '{"task": "Look"}')
    assert (found.subagent, found.findings) == ("Look", [("Look", "Two places.")])


def test_the_child_is_warned_of_a_file_in_doubt_and_of_no_other(dialect, model, wrapped, provider):
    steps = [READ, bash("./fix", "ok"), ("read", {"path": "b.py"}, "fresh = 1\n"), bash("ls", "ok")]
    files = files_after(steps, model, wrapped(dialect, budget=12_000, rounds=0), provider)
    (warned,) = (line for line in files.split("\n") if "may have changed" in line)
    assert warned.startswith("==> src/a.py") and "==> b.py (the whole file" in files


def test_an_edited_function_goes_in_whole_before_what_was_only_read(model, wrapped, provider):
    functions = [f"def step_{n}():\n" + f"    first_half({n})\n" * 6 + f"\n    return total({n})" for n in range(60)]
    steps = [
        ("read", {"path": "a.py"}, "\n\n\n".join(functions)),
        ("edit", {"path": "a.py", "old": "total(41)", "new": "subtotal(41)"}, "Edited."),
        ("read", {"path": "b.py"}, TEXT * 10),
        bash("ls", "ok"),
    ]
    files = files_after(steps, model, wrapped(budget=30_000, carry=500, rounds=0), provider)
    assert functions[41].replace("total", "subtotal") in files
    assert all(function in files for number, function in enumerate(functions[:41]) if f"({number})" in files)


def test_a_job_from_before_the_recent_entries_still_counts():
    (file,), _ = known_files(entries_of([READ]), ToolEffects(), start=Start(jobs=["j1"]))
    assert file.doubted


@pytest.mark.parametrize(("command", "warned"), [("ls", False), ("./fix", True)])
def test_a_quotation_of_a_file_in_doubt_says_so(command, warned):
    files, _ = known_files(entries_of([READ, bash(command)]), ToolEffects())
    answer = with_quotations("[quote src/a.py]", empty_snapshot(), files)
    assert TEXT in answer and ("may have changed" in answer) == warned
