import json

import pytest

from handoff.carry.known_files import known_files
from handoff.carry.ledger import extended
from handoff.dialects.parts import Part
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Ledger
from tests.stage.tool_steps import entries_of

PATCH = "*** Begin Patch\n*** Update File: a.py\n@@\n-z = 1\n+z = 7\n*** End Patch"
LITERAL = json.dumps(PATCH)
APPLY = f"await tools.apply_patch({LITERAL})"
API, WEB = (f'tools.exec_command({{cmd: "npm run {name}"}})' for name in ("api", "web"))
FAILED = "test tax ... FAILED\ntest result: FAILED. 4 passed; 1 failed\n"
PASSED = "test result: ok. 9 passed; 0 failed\n"


def printed(*values, status="completed"):
    texts = [value if isinstance(value, str) else json.dumps(value) for value in values]
    return f"Script {status}\nWall time 1.0 seconds\nOutput:\n" + "\n".join(texts)


def ledger_of(*steps, earlier=None):
    return extended(earlier or Ledger(), entries_of(steps), ToolEffects())


def effect_of(name, text, result):
    return ToolEffects().effect(Part("call", text, "a", name), Part("result", result, "a"))


def file_after(script):
    steps = [("read", {"path": "a.py"}, "z = 1\n"), ("exec", script, printed())]
    (file,), _ = known_files(entries_of(steps), ToolEffects())
    return file


@pytest.mark.parametrize(
    "script",
    [
        APPLY,
        f"const patch = {LITERAL}\nconst r = await tools.apply_patch(patch)\ntext(r)",
        f"const patch = String.raw`{PATCH}`;\ntext(await tools.apply_patch(patch));",
        f"if (a) {{ text(a) }}\ntext(JSON.stringify({APPLY}))",
    ],
)
def test_a_literal_patch_that_surely_ran_is_followed(script):
    effect = effect_of("exec", script, printed())
    assert effect.known and [(text.old, text.new) for text in effect.texts] == [("z = 1", "z = 7")]
    assert not file_after(script).doubted


@pytest.mark.parametrize(
    "script",
    [
        f"try {{ {APPLY} }} catch (error) {{ text(error) }}",
        f"{APPLY}.catch(text)",
        f"await Promise.allSettled([tools.apply_patch({LITERAL})])",
        f"if (ok)\n  {APPLY}",
        f"if (ok) text(1); else\n  {APPLY}",
        f"ok &&\n  {APPLY}",
        f"const r = ok ? {{}} : {APPLY}",
        f"for (const name of names) {{ text(name); {APPLY} }}",
        f"const later = async () => {{ {APPLY} }}",
        f"if (bad) exit(); {APPLY}",
        f"const p = {LITERAL}; await tools.apply_patch(p.replace('7', '8'))",
        f"const p = {LITERAL}\n  .replace('7', '8'); await tools.apply_patch(p)",
        f"let p = {LITERAL}; p += more; await tools.apply_patch(p)",
        f"await tools.apply_patch(`{PATCH.replace('7', '${n}')}`)",
        "await tools.exec_command({cmd: 'ls' + rest})",
        "await tools.exec_command({cmd: `cat ${name}`})",
        "await tools.exec_command({cmd: 'ls', ...options})",
        "await tools.exec_command({cmd: 'cat a.py', workdir: folder})",
        "const call = {cmd: 'ls'}; call.cmd = other; await tools.exec_command(call)",
        "await tools.exec_command({cmd: 'ls'}); text(`${await tools.apply_patch(made)}`)",
    ],
)
def test_any_other_change_puts_the_files_in_doubt(script):
    assert not effect_of("exec", script, printed()).texts
    assert file_after(script).doubted
    ledger = ledger_of(("exec", script, printed()))
    assert not ledger.changed and [tool.name for tool in ledger.tools] == ["exec"]


@pytest.mark.parametrize(
    ("prints", "purposes"),
    [
        ("text(a); text(b)", ["npm run api", "npm run web"]),
        ("text(b); text(a)", ["npm run web", "npm run api"]),
        ("[a, b].sort(by).forEach(text)", ["one of: npm run api; npm run web"] * 2),
    ],
)
def test_a_job_is_paired_with_its_command_only_when_that_is_sure(prints, purposes):
    script = f"const [a, b] = await Promise.all([{API}, {WEB}]); {prints}"
    ledger = ledger_of(("exec", script, printed({"session_id": 1}, {"session_id": 2})))
    assert ledger.background == dict(zip("12", purposes, strict=True))


def test_files_that_are_printed_in_another_order_keep_their_own_texts():
    script = "".join(f"const {name} = await tools.exec_command({{cmd: 'cat {name}'}});" for name in "ab")
    result = printed(*({"exit_code": 0, "output": f"of {name}\n"} for name in "ba"))
    texts = effect_of("exec", f"{script} text(b); text(a)", result).texts
    assert [(text.path, text.text.strip()) for text in texts] == [("a", "of a"), ("b", "of b")]


def test_a_plan_that_may_not_be_the_current_one_is_marked_until_the_next():
    sets = "await tools.update_plan({plan: [{step: 'Ship', status: 'pending'}]});"
    thrown = ledger_of(("exec", f"{sets} foo()", printed("ReferenceError: foo", status="failed")))
    assert thrown.plan == [("todo", "Ship")] and thrown.plan_doubted_at
    sure = ledger_of(("exec", sets, printed()), earlier=thrown)
    assert not sure.plan_doubted_at
    assert ledger_of(("exec", "await tools.update_plan({plan: made})", printed()), earlier=sure).plan_doubted_at


RUNNING = "Chunk ID: 1\nProcess running with session ID 5\nOutput:\n"
CELL = "running with cell ID 7"
TEST = "text(await tools.exec_command({cmd: 'cargo test'}))"
POLL = "text(await tools.write_stdin({session_id: 5}))"


@pytest.mark.parametrize(
    "steps",
    [
        [
            ("exec_command", {"cmd": "cargo test"}, RUNNING + FAILED),
            ("write_stdin", {"session_id": 5}, RUNNING),
            ("write_stdin", {"session_id": 5}, f"Chunk ID: 1\nProcess exited with code 0\nOutput:\n{PASSED}"),
        ],
        [
            ("exec", TEST, printed(status=CELL)),
            ("wait", {"cell_id": "7"}, printed(FAILED, status=CELL)),
            ("wait", {"cell_id": "7"}, printed(PASSED)),
        ],
        [
            ("exec", TEST, printed({"session_id": 5, "output": ""})),
            ("exec", POLL, printed({"session_id": 5, "output": FAILED})),
            ("exec", POLL, printed({"exit_code": 0, "output": PASSED})),
        ],
        [
            ("Bash", {"command": "cargo test"}, "Command running in background with ID: b1"),
            ("BashOutput", {"bash_id": "b1"}, f"<status>running</status>\n<stdout>\n{FAILED}</stdout>"),
            ("BashOutput", {"bash_id": "b1"}, f"<status>completed</status>\n<exit_code>0</exit_code>\n{PASSED}"),
        ],
    ],
)
def test_a_run_is_judged_by_all_its_pieces_even_across_a_handoff(steps):
    for ledger in (ledger_of(*steps), ledger_of(steps[-1], earlier=ledger_of(*steps[:-1]))):
        assert ledger.commands[-1].ending == "failed: 1 failed, 13 passed (4 + 9)"
        assert "test tax ... FAILED" in ledger.failure.lines and not ledger.printed


BAD, GOOD = "FAILED test_a.py::test_a\n1 failed, 1 passed in 1s\n", "2 passed in 1s\n"


@pytest.mark.parametrize(
    ("command", "output", "ending"),
    [
        ("pytest -q; ./fix; pytest -v", BAD + GOOD, "2 passed in 1s"),
        ("pytest; pytest", GOOD + BAD, "failed: 1 failed, 1 passed in 1s"),
        ("pytest a; pytest b", BAD + GOOD, "failed: 1 failed, 3 passed (1 + 2)"),
        ("cd a; pytest; cd ../b; pytest", BAD + GOOD, "failed: 1 failed, 3 passed (1 + 2)"),
        ("npx jest", "Tests: 12 passed, 12 total\nSnapshots: 2 passed, 2 total", "Tests: 12 passed, 12 total"),
        ("npx jest", "Tests: 3 failed, 3 total\nSnapshots: 1 failed, 1 total", "failed: Tests: 3 failed, 3 total"),
    ],
)
def test_the_count_is_that_of_the_tests_in_their_last_run(command, output, ending):
    ledger = ledger_of(("Bash", {"command": command}, output))
    assert ledger.commands[0].ending == ending and bool(ledger.failure) == ending.startswith("failed")


def test_each_report_of_one_wait_is_a_finding_with_its_source():
    result = json.dumps({"status": {name: {"completed": f"It is {name}."} for name in "abc"}})
    assert effect_of("wait_agent", "{}", result).findings == [(name, f"It is {name}.") for name in "abc"]


@pytest.mark.parametrize(
    ("name", "is_subagent"),
    [
        *((name, True) for name in ("run_subagent", "research_agent", "runSubagent", "mcp__team__delegate_work")),
        *((name, False) for name in ("list_agents", "parse_user_agent", "transfer_to_sales_agent", "order_reagent")),
    ],
)
def test_a_subagents_tool_is_known_by_its_name(name, is_subagent):
    assert bool(effect_of(name, "{}", "Found.").findings) == is_subagent
