"""Finds the tool calls that Cline and Roo Code have a model write as XML in its text."""

import re
from collections.abc import Iterator

_TOOLS = (
    *("read_file", "write_to_file", "replace_in_file", "apply_patch", "search_files", "list_files"),
    *("list_code_definition_names", "execute_command", "browser_action", "web_fetch", "web_search"),
    *("use_mcp_tool", "access_mcp_resource", "load_mcp_documentation", "use_skill", "use_subagents"),
    *("ask_followup_question", "attempt_completion", "plan_mode_respond", "plan_mode_response", "act_mode_respond"),
    *("new_task", "condense", "summarize_task", "focus_chain", "report_bug", "new_rule", "generate_explanation"),
    # Roo Code's own
    *("apply_diff", "insert_content", "search_and_replace", "codebase_search", "update_todo_list"),
    *("switch_mode", "fetch_instructions", "run_slash_command", "generate_image"),
)
_CALL = re.compile(rf"<({'|'.join(_TOOLS)})>(?=\s*<)")
_TAG = re.compile(r"<(/?)(\w+)>")


def split(text: str) -> Iterator[str | tuple[str, dict[str, str]]]:
    """The stretches of prose, and each call's name and arguments. A call that was cut off stays prose."""
    at = 0
    while (opened := _CALL.search(text, at)) and (call := _arguments(text, opened[1], opened.end())):
        yield text[at : opened.start()]
        yield opened[1], call[0]
        at = call[1]
    yield text[at:]


def _arguments(text: str, tool: str, at: int) -> tuple[dict[str, str], int] | None:
    """With the place where the call ends."""
    arguments: dict[str, str] = {}
    while tag := _TAG.search(text, at):
        at = tag.end()
        if tag[0] == f"</{tool}>":
            return arguments, at
        if tag[1]:
            continue
        closing = f"</{tag[2]}>"
        if (end := text.find(closing, at)) < 0:
            break
        if tag[2] in ("content", "diff"):  # a file can hold the closing tag
            end = text.rfind(closing, end, text.find(f"</{tool}>", end))
            if end < 0:
                break
        arguments[tag[2]] = text[at:end].strip()
        at = end + len(closing)
    return None
