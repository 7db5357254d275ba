"""What an agent hides from its model isn't imported, and neither is a message whose speaker is unknown."""

import json

import pytest

from handoff import Session
from tests.stage import made_up_transcripts as made_up
from tests.stage.histories import read_opening
from tests.stage.importing import live, load, parts, spoken

SECRET = "hunter2-4417"
TEXT = [{"type": "text", "text": SECRET}]
PI = {"type": "session", "id": "one", "cwd": "/project"}


def pi_entry(name, parent, role, content=None, **more):
    return {"type": "message", "id": name, "parentId": parent, "message": {"role": role, "content": content, **more}}


def pi_edit(name, parent, target, replacement):
    return {"type": "context_edit", "id": name, "parentId": parent, "targetId": target, "replacement": replacement}


def claude_record(role, content, **more):
    return {"type": "user", "message": {"role": role, "content": content}, **more}


def opencode_message(role, **part):
    return {"info": {"id": "m99", "role": role}, "parts": [TEXT[0] | part]}


def short_gemini():
    return [{"sessionId": "one", "projectHash": "a"}, made_up.gemini_said("u", "Use tabs.")]


def stored(records):
    return Session(load(records).id).log.as_file().read_text()


@pytest.mark.parametrize(
    ("agent", "hidden"),
    [
        (
            made_up.pi,
            {
                "type": "message",
                "message": {"role": "bashExecution", "command": SECRET, "output": SECRET, "excludeFromContext": True},
            },
        ),
        (made_up.opencode, opencode_message("user", ignored=True)),
        (made_up.opencode, {"id": "msg_9", "type": "shell", "command": SECRET, "metadata": {"background": True}}),
        (made_up.claude_code, claude_record("user", SECRET, isVirtual=True)),
        (made_up.claude_code, claude_record("user", SECRET, isDisplayOnly=True)),
        (made_up.gemini, {"id": "x", "type": "info", "content": SECRET}),
        (short_gemini, {"$set": {"messages": [*short_gemini()[1:], {"id": "x", "type": "error", "content": SECRET}]}}),
        (made_up.cline_cli, {"role": "assistant", "content": SECRET, "metadata": {"displayOnly": True}}),
    ],
)
def test_what_the_agent_never_sends_is_never_stored(agent, hidden):
    assert SECRET not in stored([*agent(), hidden]) and not load([*agent(), hidden]).warnings
    assert spoken([*agent(), hidden]) == spoken(agent())


def test_a_command_that_pi_shows_its_model_is_recalled(cli):
    ran = pi_entry("b", "a", "bashExecution", command="cat code", output=SECRET, exitCode=1)
    found = cli("recall", load([PI, pi_entry("a", None, "user", "Look."), ran]).id, SECRET).out
    assert "cat code" in found and "exited with code 1" in found


def test_the_newest_context_edit_on_pis_live_branch_replaces_or_omits_its_entry():
    records = [PI, pi_entry("a", None, "user", "Use tabs."), pi_entry("b", "a", "user", SECRET)]
    records += [pi_entry("c", "b", "toolResult", TEXT, toolCallId="1"), pi_edit("abandoned", "c", "a", None)]
    records += [
        pi_edit("d", "c", "b", None),
        pi_edit("e", "d", "c", None),
        pi_edit("f", "e", "c", {"content": "Gone."}),
    ]
    assert SECRET not in stored(records) and spoken(records) == ["Use tabs."]
    assert [part.text for part in parts(records, "result")] == ["Gone."]


@pytest.mark.parametrize(
    ("agent", "strange"),
    [
        (made_up.claude_code, claude_record("wizard", SECRET)),
        (made_up.claude_code, claude_record("wizard", SECRET, type="wizard")),
        (made_up.codex, {"type": "response_item", "payload": {"type": "message", "role": "wizard", "content": SECRET}}),
        (made_up.pi, {"type": "message", "message": {"role": "wizard", "content": SECRET}}),
        *((agent, {"role": "wizard", "content": SECRET}) for agent in (made_up.chat, made_up.anthropic)),
        *((agent, {"role": "wizard", "content": SECRET}) for agent in (made_up.responses, made_up.cline)),
        (made_up.cline_cli, {"role": "wizard", "content": SECRET}),
        (made_up.gemini, {"id": "x", "type": "wizard", "content": SECRET}),
        (made_up.gemini, {"role": "wizard", "parts": [{"text": SECRET}]}),
        (made_up.opencode, opencode_message("wizard")),
        (made_up.opencode, {"id": "msg_9", "type": "wizard", "text": SECRET}),
    ],
)
def test_a_record_with_an_unknown_role_is_skipped_with_a_warning(cli, agent, strange):
    done = cli("import", "-", "--json", typed=made_up.as_lines([*agent(), strange]))
    assert done.err == "warning: Skipped 1 record with an unknown role: 'wizard'.\n"
    assert json.loads(done.out)["skipped"] == load(agent()).skipped + 1
    assert len(live([*agent(), strange])) == len(live(agent()))


def test_claude_codes_own_record_of_a_refusal_tells_it_from_a_servers_error(cli):
    def failed(name, reason, **more):
        text = (
            f"The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\n{reason}"
        )
        call = {"type": "tool_use", "id": name, "name": "mcp__shop__order", "input": {}}
        result = {"type": "tool_result", "tool_use_id": name, "content": text, "is_error": True}
        return [claude_record("assistant", [call], type="assistant"), claude_record("user", [result], **more)]

    records = [claude_record("user", "Order one."), *failed("1", "Order a thousand.")]
    records += failed("2", "Too dear.", toolDenialKind="user-rejected", userFeedback="Too dear.")
    opening = read_opening(cli("brief", "-", typed=made_up.as_lines(records)).out)
    assert (opening.words, opening.current) == (["Order one.", "Too dear."], ["Order one."])
    assert load(records).user_messages == 1


def test_a_stored_command_that_pi_may_have_hidden_opens_but_is_not_recalled_or_sent_on(cli):
    """An earlier release stored `!!command` and `!command` alike."""
    log = Session(load([PI, pi_entry("a", None, "user", "Look."), pi_entry("b", "a", "assistant", "So.")]).id).log
    message = {"role": "user", "content": f"$ cat code\n{SECRET}"}
    entry = {"type": "message", "id": 4, "parent": 3, "dialect": "anthropic", "message": message, "voice": "harness"}
    log.write([f"{json.dumps(entry)}\n".encode()], sync=True)
    assert SECRET not in cli("recall", log.id, "cat code").out + cli("recall", log.id, "entry 4").out
    assert SECRET in cli("show", log.id, "--entry", 4).out
