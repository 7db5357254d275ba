"""What a child is given of the files in use."""

import json
import random
import subprocess

import pytest

from handoff import HandoffError
from handoff.budget.options import Options
from handoff.carry.known_files import known_files
from handoff.profiles.tool_effects import ToolEffects
from handoff.transfer.working_set import pointers_to_files
from tests.stage import Say, prose
from tests.stage.tool_steps import TEXT, entries_of, files_after, known, numbered, section


@pytest.mark.parametrize(
    "read",
    [
        ("read", {"path": "a.py"}, TEXT),
        ("read", {"path": "./a.py"}, TEXT.replace("\n", "\r\n")),
        ("read", {"path": "a.py"}, TEXT + "\n[20 more lines in file. Use offset=31 to continue.]"),
        ("Read", {"file_path": "a.py"}, numbered(TEXT.splitlines())),
        (
            "Read",
            {"file_path": "a.py"},
            numbered(TEXT.splitlines(), 1, "{:6}→{}") + "\n\n<system-reminder>\nx\n</system-reminder>\n",
        ),
        ("exec_command", {"cmd": "sed -n '1,30p' a.py"}, f"Chunk ID: 1\nProcess exited with code 0\nOutput:\n{TEXT}"),
        ("bash", {"command": "cat a.py"}, f"{TEXT}[exit code 0]"),
        ("write", {"path": "a.py", "content": TEXT}, "Written."),
        ("bash", {"command": f"cat > a.py <<'EOF'\n{TEXT}EOF"}, ""),
    ],
)
@pytest.mark.parametrize(
    "edit",
    [
        ("edit", {"path": "a.py", "old": "number 7\n", "new": "name seven\n"}, "Edited."),
        ("MultiEdit", {"file_path": "a.py", "edits": [{"old_string": "number 7", "new_string": "name seven"}]}, "ok"),
        (
            "apply_patch",
            "*** Begin Patch\n*** Update File: a.py\n@@\n"
            "-the line with the number 7\n+the line with the name seven\n*** End Patch",
            "Success.",
        ),
    ],
)
def test_an_edit_is_applied_to_what_was_read_however_an_agent_spells_them(read, edit):
    failed = ("edit", {"path": "a.py", "old": "number 8", "new": "x"}, "Error: it isn't unique.")
    assert known(read, edit, failed) == {"a.py": [(1, TEXT.replace("number 7", "name seven").rstrip())]}


def test_parts_keep_their_places_and_a_removed_file_is_gone():
    lines = TEXT.splitlines()
    found = known(
        ("read", {"path": "a.py", "offset": 20, "limit": 3}, "\n".join(lines[19:22])),
        ("Read", {"file_path": "a.py", "limit": 2}, numbered(lines[:2])),
        ("edit", {"path": "a.py", "old": lines[0], "new": "one\ntwo"}, "ok"),
        ("edit", {"path": "a.py", "old": "text that was never read", "new": "what replaced that text"}, "ok"),
        ("read", {"path": "b.py"}, TEXT),
        ("bash", {"command": "rm b.py"}, ""),
    )
    assert found == {
        "a.py": [(1, f"one\ntwo\n{lines[1]}"), (21, "\n".join(lines[19:22])), (0, "what replaced that text")]
    }


@pytest.mark.parametrize("seed", range(30))
def test_whatever_is_read_and_edited_no_line_is_stale_or_there_twice(seed):
    chance, lines, steps = random.Random(seed), [f"{each}." for each in TEXT.splitlines()], []
    for number in range(25):
        start = chance.randrange(len(lines))
        end = start + chance.randint(1, 8)
        if chance.random() < 0.5:
            steps.append(("Read", {"file_path": "a"}, numbered(lines[start:end], start + 1)))
        else:
            new = [f"a line of edit {number}, part {at}." for at in range(chance.randint(1, 8))]
            old = "\n".join(lines[start:end])
            steps.append(
                ("Edit", {"file_path": "a", "old_string": f"{old}\n", "new_string": "\n".join(new) + "\n"}, "ok")
            )
            lines[start:end] = new
    stretches = [text for _, text in known(*steps)["a"]]
    shown = "\n".join(stretches).split("\n")
    assert len(shown) == len(set(shown))
    assert all(f"\n{text}\n" in "\n" + "\n".join(lines) + "\n" for text in stretches)


def editing(model, caller, events):
    model.moves[None] = [
        Say("", [("read", {"path": "shop.py"})]),
        Say("", [("edit", {"path": "shop.py", "old": "number 7", "new": "name </working_set> seven"})]),
    ]
    caller.tell("Never push.").send()
    caller.give(TEXT).send()
    caller.give("Edited.").send()
    caller.give(f"def compute_total_due(): {prose(400)}").work_until(lambda: events.of("handoff"))


def test_a_child_has_the_edited_file_once(dialect, busy, wrapped, provider, events):
    editing(busy, wrapped(dialect, budget=12_000), events)
    opening = provider.work[-1]
    assert "the line with the name &lt;/working_set> seven" in section(opening, "working_set")
    assert "number 7\n" not in opening.text and opening.text.count("the line with the number 8\n") == 1
    assert section(provider.of("ask")[0], "working_set") == section(opening, "working_set")
    assert events.of("handoff")[0].after <= 6_000


@pytest.mark.parametrize("carry", [0, 600, 3_000])
def test_carry_is_on_top_of_the_quarter_and_displaces_nothing(busy, wrapped, provider, events, carry):
    editing(busy, wrapped(budget=12_000, carry=carry), events)
    opening = provider.work[-1]
    assert "\nNever push.\n" in opening.text and not events.of("handoff")[0].loss.shortened
    assert 0.8 * carry <= len(section(opening, "working_set")) / 2.5 <= carry + 600 * bool(carry)


@pytest.mark.parametrize("carry", [-1, 2_001, "much"])
def test_a_carry_that_cant_work_is_refused(wrapped, carry):
    with pytest.raises(HandoffError, match="from 0 to half of the budget"):
        wrapped(carry=carry)


def test_the_agent_gives_the_file_as_it_is_on_disk_and_its_diff(agent, model, provider, folder):
    (folder / "shop.py").write_text(TEXT)
    (folder / "gone.py").write_text("the text of a file that is gone")
    model.moves[None] = [
        Say("", [("read", {"path": "shop.py"}), ("read", {"path": "gone.py"})]),
        Say("", [("edit", {"path": "shop.py", "old": "number 7", "new": "name seven"})]),
        Say("", [("bash", {"command": "sed -i 's/number 9/word nine/' *.py; find . -name 'go*' -delete"})]),
        *(Say(prose(1_500, n), [("plan", {"steps": []})]) for n in range(8)),
    ]
    agent(budget=12_000, context={"policy": "budget"}).go("Go.")
    files, diff = (section(provider.work[-1], tag) for tag in ("working_set", "changes_made"))
    assert (folder / "shop.py").read_text() in files and "word nine" in files and "gone" not in files
    assert "-the line with the number 7\n" in diff and "name seven" not in diff


@pytest.mark.parametrize("source", ["disk", "read"])
def test_a_new_line_makes_no_other_line_with_its_text_count_as_edited(source):
    new = "def added_function():\nthe line with the number 3\nthe end of that function\n"
    steps = [
        ("read", {"path": "a.py"}, TEXT),
        ("edit", {"path": "a.py", "old": "the line with the number 20", "new": f"{new}the number 20"}, "Edited."),
    ]
    text = TEXT.replace("the line with the number 20", f"{new}the number 20")
    (file,), _ = known_files(entries_of(steps + [("read", {"path": "a.py"}, text)] * (source == "read")), ToolEffects())
    if source == "disk":
        file.read_from_disk(text, TEXT)
    assert [at for at, each in enumerate(file.lines, 1) if each.edited] == [20, 21, 22, 23]


def test_the_diff_has_no_empty_hunk(agent, model, provider, folder):
    (folder / "shop.py").write_text(TEXT)
    model.moves[None] = [
        Say("", [("read", {"path": "shop.py"})]),
        Say("", [("edit", {"path": "shop.py", "old": "number 7\n", "new": "number 7\nan added line of text\n"})]),
        *(Say(prose(1_500, n), [("plan", {"steps": []})]) for n in range(8)),
    ]
    agent(budget=12_000, context={"policy": "budget"}).go("Go.")
    assert "an added line" in section(provider.work[-1], "working_set") and "changes_made" not in provider.work[-1].text


@pytest.mark.parametrize(
    ("tool", "tokens", "whole"), [("read", 3_000, True), ("search", 3_000, False), ("read", 9_000, False)]
)
def test_a_file_that_was_asked_for_is_clipped_only_if_it_cant_fit(
    dialect, model, wrapped, provider, tool, tokens, whole
):
    model.moves[None] = [Say("", [(tool, {"path": "long.txt"})])]
    caller = wrapped(dialect, budget=12_000).tell("Go.")
    caller.send()
    caller.give(prose(tokens)).send()
    assert (provider.work[-1].results == [prose(tokens)]) == whole


def test_a_patch_finds_the_file_that_was_read_in_the_working_folder():
    read = ("exec_command", {"cmd": "cat a.py", "workdir": "/r"}, "return 1\n")
    patch = ("apply_patch", "*** Begin Patch\n*** Update File: a.py\n-return 1\n+return 2\n*** End Patch", "Success.")
    assert known(read, patch, root="/r") == {"/r/a.py": [(1, "return 2")]}


@pytest.mark.parametrize(
    ("command", "doubted"),
    [("echo x >> a.py", 4), ("cat >> a.py <<'E'\nx\nE", 4), ("ls | tee a.py", 4), ("git stash", 4), ("wc a.py > b", 0)],
)
def test_a_file_that_a_command_may_have_written_says_so(command, doubted):
    steps = [("read", {"path": "a.py"}, TEXT), ("bash", {"command": command}, "ok")]
    assert known_files(entries_of(steps), ToolEffects())[0][0].doubted == doubted


def test_a_commands_error_is_no_text_of_the_file():
    assert known(("bash", {"command": "cat a.py"}, "cat: a.py: No such file or directory")) == {"a.py": []}


@pytest.mark.parametrize("said", ["Read image file [image/png]", "Image read successfully", "PDF read successfully"])
def test_the_remark_that_comes_with_a_picture_is_no_text_of_the_file(said):
    assert known(("read", {"path": "a"}, said)) == {"a": []}


A, B = "alpha = 1\nbeta = 2\n", "gamma = 3\n"


@pytest.mark.parametrize(
    ("command", "output", "found"),
    [
        ("cat a && echo '--- b ---' && sed -n '5,9p' b", f"{A}--- b ---\n{B}", {"a": (1, A), "b": (5, B)}),
        ("cd x; cat a 2>&1; printf '\\n==\\n'; cd y; cat b", f"{A}\n==\n{B}", {"x/a": (1, A), "x/y/b": (1, B)}),
        ("git status && echo --- && head -2 a && echo --- && ls", f"clean\n---\n{A}---\nb\n", {"a": (1, A)}),
        ("ls && cat a && echo --- && cat b", f"a\n{A}---\n{B}", {"b": (1, B)}),
        ("cat a && echo --- && cat b", f"---\n{A}---\n{B}", {}),
        ("cat a && cat b", A + B, {}),
        ("cat a b", A + B, {}),
        ("cat a || echo --- && cat b", A + B, {}),
        ("for a in 1 2; do echo ---; cat a; done", f"---\n{A}", {}),
        ("echo 'x; cat a'", "x; cat a\n", {}),
    ],
)
def test_of_several_commands_a_file_gets_only_what_is_surely_its_text(command, output, found):
    expected = {path: [(first, text.rstrip())] for path, (first, text) in found.items()}
    assert known(("bash", {"command": command}, output)) == expected


def test_a_file_that_the_same_command_goes_on_to_change_says_so():
    step = ("bash", {"command": "cat a && echo --- && sed -i s/1/2/ a"}, f"{A}---\n")
    assert known_files(entries_of([step]), ToolEffects())[0][0].doubted == 2


def whole_result(output, exit_code=0):
    return {"chunk_id": "1", "exit_code": exit_code, "output": output}


CAT_A, CAT_B = (f'tools.exec_command({{cmd: "cat {name}"}})' for name in "ab")
BOTH = f"const r = await Promise.all([{CAT_A}, {CAT_B}]);"


@pytest.mark.parametrize(
    ("code", "printed", "found"),
    [
        (f"const r = await {CAT_A};\ntext(r.output);", [A], {"a": A}),
        (f"text((await {CAT_A}).output)", [A], {"a": A}),
        (f"text(await {CAT_A}); text(await {CAT_B})", [whole_result(A), whole_result(B)], {"a": A, "b": B}),
        (f"text(await {CAT_A}); text(await {CAT_B})", [whole_result("No.", 1), whole_result(B)], {"b": B}),
        (f"{BOTH} text(r)", [[whole_result(A), whole_result(B)]], {"a": A, "b": B}),
        (f"{BOTH} r.forEach(text)", [{"value": whole_result(each)} for each in (A, B)], {"a": A, "b": B}),
        (f"{BOTH} text(r[1])", [whole_result(B)], {}),
        (f"{BOTH} for (const x of r) text(x.output)", [A, B], {}),
        (f"text((await {CAT_A}).output.toUpperCase())", [A.upper()], {}),
    ],
)
def test_files_that_codex_reads_in_a_script_are_known(code, printed, found):
    texts = ["Script completed\nWall time 0.1 seconds\nOutput:\n"]
    texts += [each if isinstance(each, str) else json.dumps(each) for each in printed]
    result = [{"type": "input_text", "text": each} for each in texts]
    assert known(("exec", code, result)) == {path: [(1, text.rstrip())] for path, text in found.items()}


def test_a_warning_that_the_output_is_cut_is_no_text_of_the_file():
    cut = (
        f"Warning: truncated output (original token count: 99)\nTotal output lines: 30\n\n{A}…9 tokens truncated…\n{B}"
    )
    result = f"Chunk ID: 1\nProcess exited with code 0\nOutput:\n{cut}"
    assert known(("exec_command", {"cmd": "cat a"}, result)) == {"a": [(1, A.rstrip())]}


@pytest.mark.parametrize("arguments", [{}, {"lines": "11-13"}])
def test_a_part_is_not_taken_for_the_whole_file(arguments):
    part = "".join(TEXT.splitlines(keepends=True)[10:13])
    steps = [("read", {"path": "a"}, TEXT), ("read", {"path": "a", **arguments}, part)]
    assert known(*steps) == {"a": [(1, TEXT.rstrip())]}


@pytest.mark.parametrize(
    ("request_", "next_"),
    [("Now fix src/old.py.", "Go on."), ("Go on.", "Mend old.py:31, total 30."), ("Go on.", "Change `old_total_30`.")],
)
def test_what_the_request_or_the_next_steps_name_goes_in_first(model, wrapped, provider, request_, next_):
    texts = {name: "".join(f"{name}_total_{n} = {n} * 1_000_000\n" for n in range(60)) for name in ("old", "new")}
    model.moves[None] = [Say("", [("read", {"path": f"src/{name}.py"})]) for name in texts]
    model.moves[None] += ["I have read them.", Say("", [("lookup", {})])]
    model.usual["note"] = f"## Progress\nBoth files have been read, and nothing is changed.\n## Next\n{next_}"
    caller = wrapped(budget=12_000, carry=500, rounds=0).tell("Read them.")
    caller.send()
    for text in texts.values():
        caller.give(text).send()
    caller.tell(request_).send()
    caller.give("ok").create.handoff(**caller.request())
    caller.tell("Yes.").send()
    assert ("old_total_30 =" if "30" in next_ else "old_total_0 =") in section(provider.work[-1], "working_set")


@pytest.mark.parametrize("seed", range(3))
def test_whatever_commands_a_real_shell_runs_every_known_line_is_where_the_file_has_it(tmp_path, seed):
    chance, compared = random.Random(seed), 0
    pieces = ["cat {}", "sed -n '3,6p' {}", "head -n 4 {}", "nl -ba {} | sed -n '2,5p'", "cat {} 2>&1 | head -3", "ls"]
    pieces += ["cat {} b", "tail -2 {}", "echo", "grep -c 1 {}", "cat {} >/dev/null", "cat {} | sort -r", "true"]
    headings = ["echo ---", "echo '--- next ---'", "printf '\\n== x ==\\n'", 'echo "a; b"']
    for _ in range(40):
        files = {name: [chance.choice([f"{name} has line {n}"] * 8 + ["", "---"]) for n in range(8)] for name in "ab"}
        for name, lines in files.items():
            (tmp_path / name).write_text("\n".join(lines) + chance.choice(["\n", "\n", ""]))
        row = [chance.choice(headings if at % 2 and chance.random() < 0.8 else pieces) for at in range(5)]
        command = chance.choice([" && ", "; ", "\n"]).join(each.format(chance.choice("ab")) for each in row)
        done = subprocess.run(["sh", "-c", command], cwd=tmp_path, capture_output=True, text=True)
        for name, stretches in known(
            ("bash", {"command": command}, f"{done.stdout}\n[exit code {done.returncode}]")
        ).items():
            for first, text in stretches:
                compared += 1
                assert text.split("\n") == files[name][first - 1 :][: text.count("\n") + 1], command
    assert compared > 10


@pytest.mark.parametrize(
    "place", ["src/old.py:151:5: error: no", "./old.py(151,5): error TS1: no", 'Error\n File "/r/src/old.py", line 151']
)
def test_the_lines_at_which_the_last_check_failed_go_in_first(model, wrapped, provider, place):
    old, new = ("".join(f"{name}_{n} = {n} * 1_000_000\n" for n in range(1, 201)) for name in ("old", "new"))
    steps = [("read", {"path": "src/old.py"}, old), ("read", {"path": "src/new.py"}, new)]
    steps.append(("bash", {"command": "make lint"}, f"\x1b[31m{place}\x1b[0m\n[exit code 1]"))
    files = files_after(steps, model, wrapped(budget=30_000, carry=500, rounds=0), provider)
    assert "old_146 =" in files and "old_156 =" in files and "old_1 =" not in files
    assert "\x1b" not in provider.work[-1].text


@pytest.mark.parametrize(
    ("shown", "pointer"),
    [(30, "[Its text is in the working set.]"), (29, "[Part of its text is in the working set; entry 2 has it all.]")],
)
def test_the_last_step_says_whether_the_working_set_has_all_of_a_read(shown, pointer):
    text = TEXT.replace("the line", "one of the long lines, the line")
    opening = "\n".join(text.splitlines()[:shown])
    step = entries_of([("read", {"path": "a.py"}, text)])
    assert [*pointers_to_files(step, Options(), opening).values()] == [pointer]
