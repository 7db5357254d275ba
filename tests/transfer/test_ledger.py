import json

import pytest

from handoff.carry.ledger import extended
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Ledger
from tests.stage import Say
from tests.stage.caller import long_chat
from tests.stage.tool_steps import entries_of, messages_of

NOTICE = "<task-notification>\n<task-id>j1</task-id>\n<status>completed</status>"


def ledger_of(*steps, earlier=None, effects=None):
    return extended(earlier or Ledger(), entries_of(steps), ToolEffects(effects))


def test_only_a_change_that_succeeded_counts():
    ledger = ledger_of(
        ("Read", {"file_path": "a"}, "text"),
        ("read", {"path": "b"}, "text"),
        ("Edit", {"file_path": "b"}, "ok"),
        ("edit", {"path": "c"}, "Error: no such text"),
        ("apply_patch", "*** Begin Patch\n*** Add File: d\n+x\n*** Update File: e\n*** End Patch", "Success."),
        ("store", {"path": "f"}, "ok"),
        ("write", {"path": "g"}, None),
        earlier=Ledger(changed=["old"]),
        effects={"store": "change"},
    )
    assert (ledger.read, ledger.changed) == (["a"], ["old", "b", "d", "e", "f"])


def test_commands_are_listed_with_how_they_ended():
    ledger = ledger_of(
        ("bash", {"command": "make"}, "ok\n[exit code 0]"),
        ("shell", {"command": ["bash", "-lc", "pytest\n -q"]}, "Exit code: 1\nOutput:\n2 failed"),
        ("bash", {"command": "sleep 9"}, None),
    )
    assert [(each.command, each.ending) for each in ledger.commands] == [
        ("make", "exit 0: ok"),
        ("pytest -q", "exit 1: 2 failed"),
        ("sleep 9", "no result"),
    ]


def test_other_agents_plans_are_understood():
    todos = {"todos": [{"content": "one", "status": "completed"}, {"content": "two", "status": "in_progress"}]}
    assert ledger_of(("TodoWrite", todos, "ok")).plan == [("done", "one"), ("doing", "two")]


def test_tasks_are_kept_by_their_ids():
    made = [("TaskCreate", {"subject": name}, f"Task #{n} created successfully") for n, name in enumerate("abcd", 7)]
    earlier = ledger_of(*made, ("TaskUpdate", {"taskId": "7", "status": "completed"}, "Updated"))
    ledger = ledger_of(("TaskUpdate", {"taskId": "9", "status": "deleted"}, "Updated"), earlier=earlier)
    assert ledger.plan == [("done", "#7 a"), ("todo", "#8 b"), ("todo", "#10 d")]


@pytest.mark.parametrize(
    ("result", "said"),
    [
        ("User has approved your plan.\nYour plan has been saved to: /p/a.md\n", 'plan="approved"'),
        ("The user doesn't want to proceed with this tool use.", 'plan="not approved"'),
        (None, "awaits the user's approval"),
    ],
)
def test_a_plan_crosses_with_what_became_of_it(cli, folder, result, said):
    steps = [("ExitPlanMode", {"plan": "Split the parser.", "planFilePath": "/p/a.md"}, result)]
    (folder / "s.json").write_text(json.dumps([{"role": "user", "content": "Plan it."}, *messages_of(steps)]))
    brief = cli("brief", "s.json").out
    assert said in brief and 'file="/p/a.md">\nSplit the parser.' in brief
    assert ("carry on with the current request" in brief) == (result is not None)


def test_an_unknown_tools_calls_are_listed_with_the_rare_first(busy, wrapped, provider, events):
    busy.usual[None] = lambda _: Say("", [("search_orders", {"page": len(provider.work)})])
    busy.moves[None] = [busy.usual[None], Say("", [("send_invoice", {"customer": 81})])]
    caller = wrapped().tell("Go.").work(1)
    caller.send()
    caller.give("Sent as INV-7.").work_until(lambda: len(events.of("handoff")) == 3)
    assert "made already:\n- send_invoice(customer=81) => Sent as INV-7.\n- search_orders: " in provider.work[-1].text


@pytest.mark.parametrize(
    ("start", "end"),
    [
        (
            ("Bash", {"command": "npm start", "description": "Serve"}, "Command running in background with ID: j1."),
            ("Read", {}, f"text\n<system-reminder>{NOTICE}</system-reminder>"),
        ),
        (
            ("Agent", {"description": "Serve", "run_in_background": True}, "Async agent launched.\nagentId: j1"),
            ("TaskOutput", {"task_id": "j1"}, "<status>completed</status>"),
        ),
        (
            ("spawn_agent", {"message": "Serve"}, '{"agent_id":"j1"}'),
            ("wait_agent", {}, '{"status":{"j1":{"completed":"Done."}}}'),
        ),
        (
            ("exec_command", {"cmd": "Serve"}, "Chunk ID: a\nProcess running with session ID 41\nOutput:\n"),
            ("write_stdin", {"session_id": 41}, "Chunk ID: b\nProcess exited with code 0\nOutput:\n"),
        ),
    ],
)
def test_work_in_the_background_is_listed_until_it_ends(start, end):
    running = ledger_of(("TaskOutput", {"task_id": "j1"}, "<status>running</status>"), earlier=ledger_of(start))
    (purpose,) = running.background.values()
    assert "Serve" in purpose and not ledger_of(end, earlier=running).background


@pytest.mark.parametrize(
    ("commands", "where"),
    [
        (["cd services/billing"], "services/billing"),
        (["cd services", "cd billing"], "services/billing"),
        (["cd /app/a && make", "(cd /tmp && ls)", "cd ../b; ls"], "/app/b"),
        (["cd web && npm i", "cd web && npm test"], "web"),
        (["git worktree add /w/fix && cd /w/fix"], "/w/fix"),
    ],
)
def test_the_folder_outlasts_the_list_of_commands(commands, where):
    assert ledger_of(*(("Bash", {"command": each}, "") for each in [*commands, *["ls"] * 20])).folder == where


def test_codexs_script_and_claude_codes_loading_are_understood():
    script = 'await tools.exec_command({cmd: "go vet ./..."});'
    script += 'tools.apply_patch("*** Begin Patch\\n*** Add File: a.go\\n+x\\n*** End Patch")'
    ledger = ledger_of(
        ("exec", script, "Script completed"),
        ("Skill", {"skill": "pdf"}, "Launching"),
        ("ToolSearch", {"query": "select:TaskCreate"}, ""),
    )
    assert (ledger.commands[0].command, ledger.changed) == ("go vet ./...", ["a.go"])
    assert ledger.loaded == ["skill pdf", "tool TaskCreate"]


@pytest.mark.parametrize(
    ("command", "output", "cause"),
    [
        (
            "pytest | tail -5",
            "E   assert 3 == 4\nFAILED t.py::test_a\n=== 1 failed, 2 passed ===\n[exit code 0]",
            "assert 3 == 4",
        ),
        ("go test ./...", "--- FAIL: TestA\n    a_test.go:9: got 3\nFAIL\n}", "got 3"),
        (
            "npm run check",
            "a.ts(3,1): error TS2304: Cannot find name 'x'.\nWaiting for the debugger to disconnect...",
            "TS2304",
        ),
        ("cargo build 2>&1 | head", "error[E0308]: mismatched types\n --> a.rs:3:1", "a.rs:3:1"),
    ],
)
def test_the_last_failure_stays_until_a_test_passes(command, output, cause):
    ledger = ledger_of(
        ("bash", {"command": command}, output), ("bash", {"command": "grep FAILED test.log"}, "FAILED x")
    )
    assert cause in "\n".join(ledger.failure.lines)
    assert ledger.commands[0].ending.startswith("failed: ") and "failed" not in ledger.commands[1].ending
    assert ledger_of(("bash", {"command": "pytest"}, "3 passed, 0 failed"), earlier=ledger).failure is None


def test_the_parent_is_told_only_of_what_is_really_passed_on(busy, wrapped, provider, events):
    long_chat(wrapped()).send()
    assert "files touched" not in provider.of("note")[0].text
    wrapped().tell("Read.").work_until(lambda: len(events.of("handoff")) == 2)
    assert "the files touched, the text of those used last and this note" in provider.of("note")[1].text


@pytest.mark.parametrize(
    ("command", "output", "stays"),
    [
        ("pytest --version", "pytest 9.0", True),
        ("pytest > out.log 2>&1; echo done", "done", True),
        ("pytest 2>&1 | grep -c FAILED", "3", True),
        ("pytest tests/test_b.py", "2 passed", True),
        ("pytest", "The user doesn't want to proceed with this tool use.", True),
        ("pytest tests/test_a.py", "2 passed", False),
        ("pytest 2>&1 | tail", "ERROR db.py:10 connection failed\n5 passed", False),
    ],
)
def test_a_failure_stays_until_a_run_shows_it_mended(command, output, stays):
    failed = ("bash", {"command": "pytest | tail"}, "FAILED tests/test_a.py::test_x\n1 failed")
    failure = ledger_of(failed, ("bash", {"command": command}, output)).failure
    assert (failure and failure.entry) == (2 if stays else None)


def test_a_tool_that_also_acts_is_no_lookup():
    assert len(ledger_of(*(("get_or_create_refund", {"order": n}, "ok") for n in range(5))).tools[0].calls) == 5


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("cd api && pytest -k export", "2 passed"),
        ("cd api && pytest tests/test_a.py::test_other", "1 passed"),
        ("cd api && pytest | head -2", "collected 9 items"),
        ("cd api && pip install pytest", "Successfully installed"),
        ("cd /r/web && npm test", "4 passed"),
    ],
)
def test_a_run_of_other_tests_mends_nothing(command, output):
    failed = ("bash", {"command": "cd /r/api && pytest"}, "FAILED tests/test_a.py::test_login\n1 failed")
    assert ledger_of(failed, ("bash", {"command": command}, output)).failure.entry == 2
    assert ledger_of(failed, ("bash", {"command": "cd /r/api && pytest -k login"}, "1 passed")).failure is None


@pytest.mark.parametrize(
    ("command", "output", "failed"),
    [
        ("node --test | tail", "# pass 3\n# fail 1", True),
        ("dotnet test | tail", "Passed: 3, Failed:  2, Total: 5", True),
        ("make 2>&1 | tail", "make: *** [all] Stop.", True),
        ("cat > t.py <<'E'\nx\nE\npytest | tail", "1 failed", True),
        ("go test ./... | tail", "ERROR could not dial, as expected\nPASS\nok  \tshop\t0.1s", False),
        ("npm test", "Error: logged on purpose\n 9 passing\nDone in 1s.", False),
    ],
)
def test_a_failure_is_told_from_an_error_that_a_passing_test_logs(command, output, failed):
    ledger = ledger_of(("bash", {"command": command}, output))
    assert (bool(ledger.failure), ledger.commands[0].ending.startswith("failed")) == (failed, failed)


def test_a_test_that_ran_in_the_background_is_judged_by_its_output():
    start = ("exec_command", {"cmd": "pytest"}, "Chunk ID: a\nProcess running with session ID 41\nOutput:\n")
    end = ("write_stdin", {"session_id": 41}, "Chunk ID: b\nProcess exited with code 1\nOutput:\nFAILED t.py::test_a")
    assert ledger_of(start).commands[0].ending == "went on in the background, as 41"
    failure = ledger_of(start, end).failure
    assert (failure.command, failure.lines) == ("pytest", ["FAILED t.py::test_a"])


@pytest.mark.parametrize(
    "step",
    [("Read", {"file_path": "log"}, NOTICE), ("TaskStop", {"task_id": "j1"}, "The user doesn't want to proceed.")],
)
def test_neither_a_file_that_quotes_a_notice_nor_a_refused_stop_ends_a_job(step):
    start = ("Bash", {"command": "npm start"}, "Command running in background with ID: j1.")
    assert list(ledger_of(start, step).background) == ["j1"]


def test_a_script_is_not_said_to_have_run_what_it_may_have_skipped():
    script = '// tools.exec_command({cmd: "git push"})\nconst r = await tools.exec_command({cmd: "make"});'
    script += 'if (!r.exit_code) await tools.exec_command({cmd: "make deploy"});'
    assert ledger_of(("exec", script, "Script completed")).commands[0].command == "make && (if reached) make deploy"
