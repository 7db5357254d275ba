"""One invented conversation, as each tool would have saved it."""

import json
import sqlite3
from contextlib import closing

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


DETAILS = "<environment_details>\n# Current Working Directory ({}) Files\ntides.py\n</environment_details>"


def texts(role, *each):
    return {"role": role, "content": [{"type": "text", "text": t} if isinstance(t, str) else t for t in each]}


def cline(folder="/project", style="split"):
    """A result's text follows its header in the next block (`split`) or in the same (`joined`), or is `native`."""
    details = DETAILS.format(folder)

    def step(id, name, arguments, output):
        header = f"[{name} for '{next(iter(arguments.values()))}'] Result:"
        if style == "native":
            result = {"type": "tool_result", "tool_use_id": id, "content": f"{header}\n{output}"}
            call = {"type": "tool_use", "id": id, "name": name, "input": arguments}
            return [texts("assistant", "Next.", call), texts("user", result, details)]
        inner = "".join(f"<{key}>{value}</{key}>\n" for key, value in arguments.items())
        result = [header, output] if style == "split" else [f"{header}\n{output}"]
        return [texts("assistant", f"Next.\n\n<{name}>\n{inner}</{name}>"), texts("user", *result, details)]

    return [
        texts("user", f"<task>\n{FIRST}\n</task>", details),
        *step("a", "read_file", {"path": "depths.py"}, EARLY),
        *step("b", "write_to_file", {"path": "tides.py", "content": "<content>a</content>"}, "Saved."),
        *step("c", "replace_in_file", {"path": "refused.py", "diff": "x"}, "The user denied this operation."),
        *step("d", "ask_followup_question", {"question": "Alias?"}, f"<answer>\n{TYPED_DURING}\n</answer>"),
        step("e", "execute_command", {"command": "make"}, "")[0],
    ]


def cline_cli():
    def step(id, name, arguments, **outcome):
        result = {"type": "tool_result", "tool_use_id": id, "name": name, "content": [{"query": "q", **outcome}]}
        return [
            texts("assistant", {"type": "tool_use", "id": id, "name": name, "input": arguments}),
            texts("user", result),
        ]

    mentioned = {"type": "file", "path": "notes.md", "content": "Injected file."}
    summary = {"kind": "compaction_summary", "summary": "Injected summary."}
    return [
        {"version": 1, "updated_at": "2026-01-01T00:00:00Z", "agent": "lead", "sessionId": "s1"},
        texts("user", f'<user_input mode="act">{FIRST}</user_input>', mentioned),
        texts("user", "Injected reminder.") | {"metadata": {"userRunSpan": 0}},
        *step("a", "read_files", {"files": [{"path": "depths.py"}]}, result=EARLY, success=True),
        *step("b", "editor", {"path": "refused.py"}, result="", error="No match.", success=False),
        texts("user", "Injected summary.") | {"metadata": summary},
    ]


def gemini_said(id, text, **more):
    return {"id": id, "type": "user", "content": [{"text": text}], **more}


def gemini_reply(id, text, **more):
    return {"id": id, "type": "gemini", "content": text, "model": "any", **more}


def gemini(folder="/project"):
    def step(id, name, arguments, **response):
        call = {"id": id, "name": name, "args": arguments}
        result = [{"functionResponse": {"id": id, "name": name, "response": response}}]
        ended = call | {"status": "error" if "error" in response else "success", "result": result}
        return [
            gemini_reply(f"m{id}", f"Step {id}."),
            gemini_reply(f"m{id}", f"Step {id}.", toolCalls=[call | {"status": "scheduled"}]),
            gemini_reply(f"m{id}", f"Step {id}.", toolCalls=[ended]),
            {"$set": {"lastUpdated": "2026-01-01T00:00:00Z"}},
            {"id": f"r{id}", "type": "user", "content": result},
        ]

    mention = [FIRST, "\n--- Content from referenced files ---", "Injected file."]
    return [
        {"sessionId": "s1", "projectHash": "0", "kind": "main"},
        gemini_said("c", f"<session_context>\n- **Workspace Directories:**\n  - {folder}\n</session_context>"),
        {"id": "u1", "type": "user", "content": [{"text": each} for each in mention]},
        *step("a", "read_file", {"file_path": "depths.py"}, output=EARLY),
        *step("b", "write_file", {"file_path": "tides.py"}, output="Written."),
        {"id": "i", "type": "info", "content": "Injected notice."},
        gemini_said("u2", "Injected command.", displayContent=[{"text": TYPED_DURING}]),
        *step("c", "replace", {"file_path": "refused.py"}, error="No match."),
        gemini_said("u3", LAST),
        gemini_reply("m", "Built."),
    ]


def opencode(folder="/project", **about):
    def text(words, **more):
        return {"type": "text", "text": words, **more}

    def step(id, name, arguments, status="completed", **state):
        call = {"type": "tool", "callID": id, "tool": name, "state": {"status": status, "input": arguments, **state}}
        return "assistant", [{"type": "step-start"}, call], {"finish": "tool-calls"}

    messages = [
        ("user", [text("Injected file.", synthetic=True), text(FIRST)], {}),
        step("a", "read", {"filePath": "depths.py"}, output=EARLY),
        step("b", "write", {"filePath": "tides.py"}, output="Written."),
        ("user", [text(TYPED_DURING)], {"time": {"created": 32}}),
        step("c", "edit", {"filePath": "refused.py"}, "error", error="No match."),
        ("user", [{"type": "compaction", "auto": True}], {}),
        ("assistant", [text("Injected summary.")], {"summary": True, "finish": "stop"}),
        ("user", [text(LAST)], {}),
        step("e", "bash", {"command": "make"}, "running"),
    ]
    return [
        {"info": {"id": "ses_1", "directory": folder, **about}},
        *(
            {
                "info": {"id": f"m{at}", "role": role, "time": {"created": at * 10, "completed": at * 10 + 5}, **info},
                "parts": [part | {"id": f"p{at}{number}"} for number, part in enumerate(parts)],
            }
            for at, (role, parts, info) in enumerate(messages, 1)
        ),
    ]


FORMATS = {
    "claude-code": claude_code,
    "codex": codex,
    "pi": pi,
    "openai-chat": chat,
    "anthropic": anthropic,
    "openai-responses": responses,
}


CONVERTED = {"cline": cline, "cline's command": cline_cli, "gemini": gemini, "opencode": opencode}


def as_lines(records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def database(path, folder, time, revert=None):
    """Saves the conversation in OpenCode's SQLite tables, beside a subagent's session and another folder's."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as store, store:
        store.execute("CREATE TABLE session (id, parent_id, directory, revert, time_updated)")
        store.execute("CREATE TABLE message (id, session_id, time_created, data)")
        store.execute("CREATE TABLE part (id, message_id, data)")
        store.executemany(
            "INSERT INTO session VALUES (?, ?, ?, ?, ?)",
            [
                ("ses_1", None, str(folder), revert and json.dumps(revert), time * 1000),
                ("ses_2", "ses_1", str(folder), None, 9e12),
                ("ses_3", None, "/elsewhere", None, 9e12),
            ],
        )
        store.executemany("INSERT INTO message VALUES (?, ?, 0, '{}')", [("x", "ses_2"), ("y", "ses_3")])
        for at, message in enumerate(opencode()[1:]):
            name = message["info"].pop("id")
            store.execute("INSERT INTO message VALUES (?, 'ses_1', ?, ?)", (name, at, json.dumps(message["info"])))
            for part in message["parts"]:
                store.execute("INSERT INTO part VALUES (?, ?, ?)", (part.pop("id"), name, json.dumps(part)))
    return path
