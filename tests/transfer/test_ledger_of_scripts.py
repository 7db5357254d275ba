import json

import pytest

from handoff.carry.ledger import extended
from handoff.dialects.parts import Part
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Ledger, Message
from tests.stage.tool_steps import entries_of, messages_of

PLAN = '[{step: "Parse, then {check}", status: "completed"}, {"step": \'Ship\', status: `pending`},]'
SERVE = 'await tools.exec_command({cmd: "npm run dev"})'
TEST = 'await tools.exec_command({cmd: "cargo test"})'
RUNNING = {"chunk_id": "a", "session_id": 41, "output": "ready"}
FAILED = {"exit_code": 101, "output": "test tax ... FAILED\ntest result: FAILED. 3 passed; 1 failed"}


def printed(*values, status="completed"):
    texts = [value if isinstance(value, str) else json.dumps(value) for value in values]
    return f"Script {status}\nWall time 1.0 seconds\nOutput:\n" + "\n".join(texts)


def ledger_of(*steps, earlier=None):
    return extended(earlier or Ledger(), entries_of(steps), ToolEffects())


def effect_of(name, arguments, result):
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    return ToolEffects().effect(Part("call", text, "a", name), Part("result", result, "a"))


@pytest.mark.parametrize(
    "script",
    [
        f"await tools.update_plan({{plan: {PLAN}}})",
        f"const plan = {PLAN};\ntext(await tools.update_plan({{explanation: why(1, 2), plan}}));",
        f"await tools.update_plan({{plan: []}}); if (a) text(a)\nawait tools.update_plan({{plan: {PLAN}}})",
        f"await tools.update_plan({{plan: {PLAN}}}); if (ok) {{ await tools.update_plan({{plan: []}}) }}",
        f"await tools.update_plan({{plan: {PLAN}}}); text({TEST}) // tools.update_plan({{plan: []}})",
    ],
)
def test_a_plan_is_read_from_a_script(script):
    assert ledger_of(("exec", script, printed({}, FAILED))).plan == [("done", "Parse, then {check}"), ("todo", "Ship")]


@pytest.mark.parametrize("plan", ["steps.map(f)", "names.map(step => ({step}))", "[...old, next]", "[{step: name}]"])
def test_a_plan_that_is_computed_leaves_the_last_one(plan):
    step = ("exec", f"const steps = ['a']; await tools.update_plan({{plan: {plan}}})", printed({}))
    assert ledger_of(step, earlier=Ledger(plan=[("todo", "Ship")])).plan == [("todo", "Ship")]


@pytest.mark.parametrize(
    ("script", "result"),
    [
        (f"text({SERVE})", printed(RUNNING)),
        (f"text(JSON.stringify({SERVE}, null, 2))", printed("Started:", json.dumps(RUNNING, indent=2))),
        (f"const r = {SERVE}; text(r.output); text(`SESSION_ID=${{r.session_id}}`)", printed("ready", "SESSION_ID=41")),
        (f"text({TEST}); text({SERVE})", printed(FAILED, RUNNING)),
    ],
)
@pytest.mark.parametrize(
    "end",
    [
        ("write_stdin", {"session_id": 41}, "Process exited with code 0\nOutput:\n"),
        ("exec", "text(await tools.write_stdin({session_id: 41}))", printed({"exit_code": 0, "output": ""})),
    ],
)
def test_a_server_that_a_script_starts_is_listed_until_it_ends(script, result, end):
    poll = ("exec", "text(await tools.write_stdin({session_id: 41}))", printed(RUNNING))
    running = ledger_of(("exec", script, result), poll)
    assert running.background == {"41": "npm run dev"}
    assert bool(running.failure) == ("cargo" in script)
    assert not ledger_of(end, earlier=running).background


def test_a_long_script_gives_its_result_through_wait():
    yielded = printed(status="running with cell ID 7")
    running = ledger_of(("exec", f"text({TEST})", yielded), ("wait", {"cell_id": "7"}, yielded))
    assert running.background == {"cell 7": "cargo test"}
    ended = ledger_of(("wait", {"cell_id": "7"}, printed(FAILED)), earlier=running)
    assert not ended.background and ended.failure.command == "cargo test"
    assert ended.commands[-1].ending == "exit 101: test result: FAILED. 3 passed; 1 failed"
    assert ledger_of(("wait", {"cell_id": "7"}, printed(RUNNING)), earlier=running).background == {"41": "cargo test"}


def test_a_subagent_with_a_task_name_is_listed_while_it_works():
    spawn = ("spawn_agent", {"task_name": "audit", "message": "Audit it"}, '{"task_name":"/root/audit"}')
    text = "Message Type: FINAL_ANSWER\nTask name: /root\nSender: /root/audit\nPayload:\nDone."
    answer = {"type": "agent_message", "author": "/root/audit", "content": [{"type": "input_text", "text": text}]}

    def jobs(*items):
        entries = [Message(id=number, dialect="responses", message=item) for number, item in enumerate(items, 1)]
        return extended(Ledger(), entries, ToolEffects()).background

    more = ("followup_task", {"target": "audit", "message": "Fix it"}, "")
    assert jobs(*messages_of([spawn])) == {"/root/audit": "subagent: Audit it"}
    assert not jobs(*messages_of([spawn]), answer)
    assert not jobs(*messages_of([spawn, ("close_agent", {"target": "audit"}, "{}")]))
    assert jobs(*messages_of([spawn]), answer, *messages_of([more])) == {"/root/audit": "subagent: Fix it"}


def test_a_script_can_start_several_subagents():
    script = "".join(f'text(await tools.multi_agent_v1__spawn_agent({{message: "{task}"}}));' for task in "AB")
    ledger = ledger_of(("exec", script, printed({"agent_id": "a"}, {"agent_id": "b"})))
    assert ledger.background == {"a": "subagent: A", "b": "subagent: B"}


@pytest.mark.parametrize(
    "step",
    [
        ("Task", {"prompt": "Look"}, "It is\nthe cache.\nagentId: a8 (for resuming)\n<usage>total_tokens: 4</usage>"),
        (
            "TaskOutput",
            {"task_id": "a8"},
            "<task_type>local_agent</task_type><status>completed</status><output>\nIt is\nthe cache.\n</output>",
        ),
        ("wait_agent", {"targets": ["a8"]}, json.dumps({"status": {"a8": {"completed": "It is\nthe cache."}}})),
        ("close_agent", {"target": "a8"}, json.dumps({"previous_status": {"completed": "It is\nthe cache."}})),
        ("exec", "text(await tools.wait_agent({}))", printed({"status": {"a8": {"completed": "It is\nthe cache."}}})),
        ("wait", {"cell_id": "7"}, printed({"status": {"a8": {"completed": "It is\nthe cache."}}})),
    ],
)
def test_a_finding_is_the_subagents_own_text(step):
    effect = effect_of(*step)
    assert effect.subagent and [finding.text for finding in effect.findings] == ["It is\nthe cache."]


@pytest.mark.parametrize(
    "call", ["tools.mcp__fs__write({})", "tools[name]({})", "tools.exec_command({cmd})", "tools.apply_patch(made)"]
)
def test_a_script_with_a_call_that_we_cant_follow_isnt_known(call):
    assert effect_of("exec", TEST, printed()).known
    assert not effect_of("exec", f"{TEST}; await {call}", printed()).known


@pytest.mark.parametrize("name", ["wait", "send_input"])
def test_another_programs_tool_of_the_same_name_is_only_listed(name):
    ledger = ledger_of((name, {"id": "4", "seconds": 3}, "ok"))
    assert [tool.name for tool in ledger.tools] == [name] and not ledger.background


def cargo(*counts):
    return "".join(
        f"running {count} tests\n\ntest result: ok. {count} passed; 0 failed; 0 ignored\n" for count in counts
    )


@pytest.mark.parametrize(
    ("command", "output", "ending"),
    [
        ("cargo test", cargo(4, 9, 0), "13 passed (4 + 9)"),
        ("./ci.sh", cargo(4, 9, 0), "13 passed (4 + 9)"),
        ("cargo test", cargo(4, 0), "4 passed"),
        ("cargo test | tail -3", cargo(0), "no test is counted in the output that was shown"),
        ("cargo test", f"{cargo(4)}test result: FAILED. 0 passed; 2 failed\n{cargo(0)}", "failed: 2 failed, 4 passed"),
        ("npm test", "Test Suites: 2 passed, 2 total\nTests: 14 passed, 14 total", "Tests: 14 passed, 14 total"),
        ("npm test --workspaces", "  5 passing (2ms)\n  6 passing (1ms)\n  0 passing (0ms)", "11 passed (5 + 6)"),
        ("make test", "a: 2 passed\nb: 3 passed\nTotal: 5 passed", "Total: 5 passed"),
        ("go test -v -run X", "PASS\nok a 2s [no tests to run]", "no test is counted in the output that was shown"),
        ("mix test", "43 tests, 0 failures\n0 tests, 0 failures", "43 tests, 0 failures"),
    ],
)
def test_every_group_of_tests_counts(command, output, ending):
    assert ledger_of(("Bash", {"command": command}, output)).commands[0].ending == ending
