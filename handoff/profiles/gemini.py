"""Gemini CLI. Its files mark most of what it adds, so the reader has set that aside already."""

import json
import re

from handoff.dialects.parts import Part
from handoff.profiles import common_tools
from handoff.profiles.profile import Passage, Profile, Start, Turn, answer, by_start, questions_of, refusal

_GENERIC_STARTS = (
    Start(r"<session_context>|This is the Gemini CLI\. We are setting up", "instruction", "session context"),
    Start("<state_snapshot>", "summary", "summary"),
    Start(r"Here is (?:the user's|a summary of changes in the user's) editor context", "notice", "editor"),
    Start("--- Content from referenced files ---", "notice", "attached file"),
    Start("System: |Background execution update:|<hook_context>", "notice", "notification"),
)
_HINT = re.compile(r"User (?:hints|steering update):\n<user_input>\n(.*)\n</user_input>", re.DOTALL)
_REJECTED = "Plan rejected. User feedback: "


def _read_text(text: str, turn: Turn, recognised: bool) -> list[Passage] | None:
    if hint := _HINT.match(text):
        return [Passage("aside", hint[1])]
    return by_start(text, _GENERIC_STARTS)


def _read_result(call: Part, result: Part, recognised: bool) -> list[Passage]:
    if call.name == "exit_plan_mode" and result.text.startswith(_REJECTED):
        return refusal(call, result.text.removeprefix(_REJECTED).partition("\n\nThe plan is stored at")[0])
    if call.name != "ask_user":
        return []
    try:
        given = json.loads(result.text)["answers"]
        texts = [str(given.get(str(at), "")) for at, _ in enumerate(questions_of(call))]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return []
    return list(map(answer, questions_of(call), texts))


PROFILE = Profile(
    name="gemini",
    tools={
        **dict.fromkeys(("list_directory", "grep_search", "search_file_content"), common_tools.nothing),
        **dict.fromkeys(("ask_user", "enter_plan_mode", "update_topic"), common_tools.nothing),
        **dict.fromkeys(("google_web_search", "read_many_files"), common_tools.harmless),
        **dict.fromkeys(
            ("invoke_agent", "delegate_to_agent", "codebase_investigator", "generalist"), common_tools.subagent
        ),
    },
    user_commands=(r"\AI ran the following shell command:\n(?:```sh\n(.{1,4000}?)\n```)?",),
    system=r"You are Gemini CLI\b",
    read_text=_read_text,
    read_result=_read_result,
)
