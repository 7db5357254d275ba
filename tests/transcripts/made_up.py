"""One invented conversation, as each tool would have saved it."""

import json

FIRST, TYPED_DURING, LAST = "Rename the tide table.", "Keep the old name as an alias.", "Does it build?\u2028Check."
EARLY = "harbour_depth = 4417"
PATCH = "*** Begin Patch\n*** Update File: tides.py\n@@\n-a\n+b\n*** End Patch"


def claude_code(folder="/project"):
    def record(role, content, **more):
        return {"type": role, "sessionId": "s1", "cwd": folder, "message": {"role": role, "content": content}, **more}

    def call(id, name, **arguments):
        return record("assistant", [{"type": "tool_use", "id": id, "name": name, "input": arguments}])

    def result(id, text, failed=False):
        return record("user", [{"type": "tool_result", "tool_use_id": id, "content": text, "is_error": failed}])

    def queue(operation, **more):
        return {"type": "queue-operation", "operation": operation, **more}

    return [
        {"type": "file-history-snapshot"},
        record("user", "<command-name>/init</command-name>\n<command-args></command-args>"),
        record("user", "Injected skill text.", isMeta=True),
        record("user", f"<system-reminder>Injected reminder.</system-reminder>\n{FIRST}", uuid="u1"),
        record("user", FIRST, uuid="u1"),
        call("a", "Read", file_path="depths.py"),
        call("b", "MultiEdit", file_path="tides.py"),
        queue("enqueue", content="Taken back."),
        queue("popAll"),
        queue("enqueue", content="<task-notification>x</task-notification>\nInjected advice."),
        queue("enqueue", content=TYPED_DURING),
        result("b", "Updated."),
        result("a", EARLY),
        queue("remove"),
        {"type": "attachment", "attachment": {"type": "queued_command", "prompt": TYPED_DURING}},
        record("user", "Injected by a subagent.", isSidechain=True),
        call("c", "Edit", file_path="refused.py"),
        result("c", "The user said no.", failed=True),
        call("d", "TodoWrite", todos=[{"content": "Rename", "status": "completed"}]),
        result("d", "Saved."),
        {"type": "system", "subtype": "compact_boundary"},
        record("user", "Injected summary.", isCompactSummary=True),
        record("user", LAST),
        call("e", "Bash", command="make"),
    ]


def codex(folder="/project"):
    def item(**payload):
        return {"type": "response_item", "payload": payload}

    def user(text):
        return item(type="message", role="user", content=[{"type": "input_text", "text": text}])

    def step(id, name, arguments, output):
        text = arguments if isinstance(arguments, str) else json.dumps(arguments)
        call = item(type="function_call", call_id=id, name=name, arguments=text)
        return [call, item(type="function_call_output", call_id=id, output=output)]

    failed = json.dumps({"output": "no such file", "metadata": {"exit_code": 1}})
    return [
        {"type": "session_meta", "payload": {"id": "s1", "cwd": folder, "source": "cli"}},
        user("# AGENTS.md instructions for /project\n<INSTRUCTIONS>Injected rules.</INSTRUCTIONS>"),
        user(FIRST),
        {"type": "event_msg", "payload": {"type": "user_message", "message": FIRST}},
        *step("a", "shell", {"command": ["cat", "depths.py"]}, [{"type": "input_text", "text": f"{EARLY}\nend"}]),
        *step("b", "apply_patch", PATCH, "Success."),
        user(TYPED_DURING),
        *step("c", "shell", {"command": ["apply_patch", PATCH.replace("tides", "refused")]}, failed),
        *step("d", "update_plan", {"plan": [{"step": "Rename", "status": "completed"}]}, "Plan updated"),
        {"type": "compacted", "payload": {"message": "Injected summary.", "replacement_history": [user(FIRST)]}},
        user(LAST),
        step("e", "exec_command", {"cmd": "make"}, "")[0],
    ]


def pi(folder="/project"):
    def message(role, content, **more):
        return {"type": "message", "message": {"role": role, "content": content, **more}}

    def step(id, name, arguments, output, failed=False):
        call = message("assistant", [{"type": "toolCall", "id": id, "name": name, "arguments": arguments}])
        return [call, message("toolResult", [{"type": "text", "text": output}], toolCallId=id, isError=failed)]

    entries = [
        message("user", FIRST),
        message("assistant", []),
        *step("a", "read", {"path": "depths.py"}, EARLY),
        *step("b", "edit", {"path": "tides.py"}, "Done."),
        {"type": "model_change"},
        message("user", TYPED_DURING),
        *step("c", "edit", {"path": "refused.py"}, "No match.", failed=True),
        *step("d", "plan", {"steps": [{"step": "Rename", "status": "done"}]}, "Set."),
        {"type": "compaction", "summary": "Injected summary."},
        message("user", LAST),
        step("e", "bash", {"command": "make"}, "")[0],
    ]
    linked = [{**entry, "id": f"n{at}", "parentId": f"n{at - 1}" if at else None} for at, entry in enumerate(entries)]
    return [{"type": "session", "id": "s1", "cwd": folder}, *linked]


def chat():
    def step(name, arguments, output):
        call = {"id": "same", "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
        result = {"role": "tool", "tool_call_ids": ["same"], "content": output}
        return [{"role": "assistant", "content": None, "tool_calls": [call]}, result]

    return [
        {"role": "system", "content": "Injected system prompt."},
        {"role": "user", "content": FIRST},
        *step("str_replace_editor", {"command": "view", "path": "depths.py"}, EARLY),
        *step("str_replace_editor", {"command": "create", "path": "tides.py"}, "Made."),
        {"role": "user", "content": [{"type": "text", "text": TYPED_DURING}]},
        *step("edit", {"path": "refused.py"}, "Error: no match"),
        *step("plan", {"steps": [{"step": "Rename", "status": "done"}]}, "Set."),
        {"role": "user", "content": LAST},
        step("bash", {"command": "make"}, "")[0],
    ]


def anthropic():
    kept = [each["message"] for each in claude_code() if each["type"] in ("user", "assistant") and len(each) == 4]
    return [{"role": "user", "content": FIRST}, *kept[1:5], {"role": "user", "content": TYPED_DURING}, *kept[5:]]


def responses():
    return [each["payload"] for each in codex() if each["type"] == "response_item"]


FORMATS = {
    "claude-code": claude_code,
    "codex": codex,
    "pi": pi,
    "openai-chat": chat,
    "anthropic": anthropic,
    "openai-responses": responses,
}


def as_lines(records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
