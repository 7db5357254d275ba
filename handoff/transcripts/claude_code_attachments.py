"""Reads Claude Code's attachments: what it sends beside the messages, such as a file that the user named after an @.

Newer versions write down what each was sent as, under `rendered`. For older ones its fields are written out.
"""

import json
from collections.abc import Iterator
from typing import Any

from handoff.dialects.base import content_parts
from handoff.dialects.parts import Json, in_words
from handoff.profiles.speakers import OPENING
from handoff.text import line
from handoff.transcripts.blocks import attachment_block, injected, text_block
from handoff.transcripts.reader import Item, harness_item

_MODES = {
    "plan_mode": "Plan mode is active. Nothing but the plan may be changed until the user approves it.",
    "plan_mode_exit": "Exited plan mode.",
}
# Like its system prompt, these are Claude Code's own setup. It sends them anew to each context, and they fit no other.
_SETUP = (
    *("environment", "model", "date", "date_change", "session_context", "remote_session_change", "instructions"),
    *("skill_listing", "dynamic_skill", "invoked_skills", "agent_listing_delta", "deferred_tools_delta"),
    *("mcp_instructions_delta", "mcp_dropped_tools_delta", "tool_search_usage_reminder", "sandbox_instructions"),
    *("output_style", "output_style_instructions", "auto_mode", "auto_mode_exit", "plan_mode_reentry"),
    *("ultrathink_effort", "ultra_effort_enter", "ultra_effort_exit", "compact_file_reference", "plan_file_reference"),
    *("task_reminder", "todo_reminder", "batching_reminder", "silent_turn_reminder", "bash_output_audience_note"),
    *("token_usage", "output_token_usage", "total_tokens_reminder", "budget_usd", "attention_budget"),
)
_NEVER_SENT = (
    *("prompt_snapshot", "already_read_file", "batching_reminder_sent", "command_permissions", "edited_image_file"),
    *("hook_cancelled", "hook_error_during_execution", "hook_non_blocking_error", "hook_system_message"),
    *("hook_permission_decision", "hook_deferred_tool", "goal_status", "structured_output", "max_turns_reached"),
    *("teammate_shutdown_batch", "tool_host_result_lines", "context_efficiency", "deferred_tools_record"),
)
_HOOKS_THAT_PRINT = ("SessionStart", "UserPromptSubmit")  # what any other hook prints isn't sent to the model


def items_of(record: Json, renders: bool) -> Iterator[Item]:
    """Yields what the model was told by an attachment, unless that is only Claude Code's setup.

    `renders` says that earlier records of the file have `rendered`, so that one without it was never sent.
    """
    attachment = record["attachment"]
    kind = str(attachment["type"])
    if kind in _SETUP or kind in _NEVER_SENT:
        return
    if kind in _MODES:
        yield _reminder(_MODES[kind])
    elif kind.startswith("hook_") or kind == "async_hook_response":
        yield from map(harness_item, _hook_texts(attachment))
    elif kind == "nested_memory":
        memory = attachment["content"]
        yield _reminder("\n".join(_rendered(record)) or f"Contents of {memory['path']}:\n\n{memory['content']}")
    elif kind == "edited_text_file":
        yield _reminder(f"Note: {line(str(attachment['filename']), 400)} changed on disk since it was read.")
        if attachment.get("snippet"):
            yield harness_item(_enclosed("\n".join(_rendered(record)) or attachment["snippet"], attachment))
    elif text := _text(record, renders):
        yield from injected([text_block(_enclosed(text, attachment)), *pictures_in(attachment)])


def pictures_in(value: Any) -> Iterator[Json]:
    """Yields a block for each picture or document in a value, however deep."""
    match value:
        case {"type": "image" | "document", "source": {"type": "base64"}}:
            yield value
        case {"base64": str(data), "type": str(media_type)} if data:
            yield attachment_block(media_type, data)
        case {"type": "pdf", "file": {"base64": str(data)}} if data:
            yield attachment_block("application/pdf", data)
        case dict():
            yield from pictures_in(list(value.values()))
        case list():
            for inner in value:
                yield from pictures_in(inner)


def _text(record: Json, renders: bool) -> str:
    attachment, rendered = record["attachment"], _rendered(record)
    if attachment["type"] == "file" and len(rendered) > 1:  # it is sent as a call of Read, and the result
        return "\n".join(rendered[1:]).removeprefix("Result of calling the Read tool:\n")
    if rendered:
        return "\n".join(rendered)
    match attachment:
        case {"type": "file", "content": {"file": {"content": str(text)}}}:
            return text
    # What was sent with a picture is never written down.
    if renders and "renderedRole" not in record and not any(pictures_in(attachment)):
        return ""
    fields = _without_data(attachment)
    return "\n".join(f"{name}: {in_words(value)}" for name, value in fields.items() if value)


def _rendered(record: Json) -> list[str]:
    texts = []
    for message in record.get("rendered") or ():
        for part in content_parts("user", message["content"]):
            if part.kind == "user":
                texts.append(part.text.removeprefix("<system-reminder>\n").removesuffix("\n</system-reminder>"))
    return texts


def _hook_texts(attachment: Json) -> list[str]:
    """What a hook has added. Our opening stays as it is."""
    match attachment:
        case {"type": "hook_success", **rest} if rest.get("hookEvent") not in _HOOKS_THAT_PRINT:
            return []
        case (
            {"blockingError": {"blockingError": given}}
            | {"response": {"hookSpecificOutput": {"additionalContext": given}}}
            | {"type": "hook_stopped_continuation", "message": given}
        ):
            pass
        case _:
            given = attachment.get("content") or attachment.get("text") or attachment.get("prompt")
    texts = []
    for text in given if isinstance(given, list) else [given]:
        if isinstance(text, str) and text.strip():
            is_opening = attachment["type"] == "hook_additional_context" and OPENING.match(text)
            texts.append(text if is_opening else f"<hook_output>\n{text}\n</hook_output>")
    return texts


def _without_data(value: Any) -> Any:
    """Leaves out the bytes of pictures and documents."""
    if isinstance(value, list):
        return list(map(_without_data, value))
    if not isinstance(value, dict):
        return value
    if value.get("type") == "base64":
        return {}
    return {name: _without_data(inner) for name, inner in value.items() if name not in ("base64", "blob")}


def _enclosed(text: str, attachment: Json) -> str:
    """The tag names the file, if there is one, so that a file of secrets is known for what it is."""
    if isinstance(path := attachment.get("filename"), str):
        return f"<attachment file={json.dumps(path, ensure_ascii=False)}>\n{text}\n</attachment>"
    return f"<attachment>\n{text}\n</attachment>"


def _reminder(text: str) -> Item:
    return harness_item(f"<system-reminder>\n{text}\n</system-reminder>")
