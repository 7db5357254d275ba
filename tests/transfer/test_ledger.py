import json

from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Ledger, Message
from handoff.transfer.ledger import extended


def ledger_of(*steps, earlier=None, effects=None):
    messages = []
    for name, arguments, result in steps:
        text = arguments if isinstance(arguments, str) else json.dumps(arguments)
        messages.append({"type": "function_call", "call_id": "same", "name": name, "arguments": text})
        messages += [{"type": "function_call_output", "call_id": "same", "output": result}] * (result is not None)
    entries = [Message(dialect="responses", message=message) for message in messages]
    return extended(earlier or Ledger(), entries, ToolEffects(effects))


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
        ("make", "exit 0"),
        ("pytest -q", "exit 1: 2 failed"),
        ("sleep 9", "no result"),
    ]


def test_other_agents_plans_are_understood():
    todos = {"todos": [{"content": "one", "status": "completed"}, {"content": "two", "status": "in_progress"}]}
    assert ledger_of(("TodoWrite", todos, "ok")).plan == [("done", "one"), ("doing", "two")]
