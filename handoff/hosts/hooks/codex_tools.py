"""The tools of the MCP server that is installed in Codex. Each call names its thread, and reads no other conversation.

Codex gives a server only the variables that its settings list, which may leave out the login. A hook gets them all.
So the hook before a call of `ask_parent` asks the parent, and the server only passes the answer on.
"""

from collections.abc import Mapping
from pathlib import Path

from handoff.dialects.parts import Json
from handoff.engine.conversation import Engine
from handoff.errors import HandoffError, InputError
from handoff.files import replace_file
from handoff.hosts import compactions, protocol
from handoff.hosts.agents import codex_config, codex_rollouts
from handoff.hosts.hooks.hook import Hook
from handoff.hosts.host import Host


def answer(
    host: Host, engine: Engine, folder: Path, tool: str, arguments: Json, about_call: Mapping[str, object]
) -> str:
    """`about_call` is the call's `_meta`."""
    home = codex_config.folder_of(host, None)
    thread, transcript = codex_rollouts.main_thread(home, str(about_call.get("threadId") or ""))
    if not transcript:
        raise InputError(engine.options.prompts.say("codex", "no_history"))
    if tool == "ask_parent" and (prepared := _prepared(engine, host, thread, arguments["question"])).exists():
        return compactions.taken(prepared)
    return _answer(host, engine, folder, tool, arguments | {"session": thread, "transcript": transcript})


def before_asking(hook: Hook) -> None:
    host, engine, thread = hook.host, hook.engine, hook.session
    question = (hook.event.get("tool_input") or {}).get("question")
    if not isinstance(question, str):
        return
    if compactions.is_repeat(hook.waiting / "call", hook.event.get("tool_use_id")):
        return
    transcript = hook.transcript
    if hook.event.get("agent_id"):  # the file is the subagent's own
        transcript = codex_rollouts.file_of(codex_config.folder_of(host, None), thread)
    fields = {"session": thread, "transcript": transcript, "question": question}
    try:
        text = _answer(host, engine, hook.folder, "ask_parent", fields)
    except HandoffError as error:
        text = engine.options.prompts.notice("not_answered", cause=error)
    replace_file(_prepared(engine, host, thread, question), text.encode(errors="replace"))


def _answer(host: Host, engine: Engine, folder: Path, tool: str, fields: Json) -> str:
    return str(protocol.respond(host, engine, folder, {tool: fields | {"direct": True}})["text"])


def _prepared(engine: Engine, host: Host, thread: str, question: str) -> Path:
    return compactions.waiting_folder(engine.store, host.name, thread) / f"answer-{compactions.digest(question)}"
