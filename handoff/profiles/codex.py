"""Codex, and the text that it puts into user messages."""

import json
import re

from handoff.dialects.parts import Part
from handoff.profiles import codex_tools
from handoff.profiles.profile import Passage, Profile, Start, Turn, answer, by_start, questions_of

_AGENTS_FILE = "# AGENTS.md instructions"
_REQUEST_HEADING = "## My request for Codex:"
_REPLY_TAG = "send_user_message_question_reply"
_STARTS = (Start("Another language model started to solve this problem", "summary", "summary"),)
_GENERIC_STARTS = (
    Start(r"</?image(?: name=[^\n]*)?>\s*$", "notice", "image"),
    Start(
        r"Warning: (?:apply_patch was requested|The maximum number of unified exec|Your account was)",
        "notice",
        "warning",
    ),
)


def _read_text(text: str, turn: Turn, recognised: bool) -> list[Passage] | None:
    if text.lstrip().startswith(f"<{_REPLY_TAG}>"):
        return _question_replies(text)
    if text.startswith(_AGENTS_FILE):
        end = len(text.rpartition("</INSTRUCTIONS>")[0] or text) + len("</INSTRUCTIONS>")
        return [Passage("instruction", text[:end], "AGENTS.md"), Passage("request", text[end:].strip())]
    if text.removeprefix("\n").startswith(("# Context from my IDE setup:", "# Files mentioned by the user:")):
        context, heading, request = text.rpartition(_REQUEST_HEADING)
        if heading:
            replies = request.lstrip().startswith(f"<{_REPLY_TAG}>") and _question_replies(request)
            return [Passage("notice", context, "editor"), *(replies or [Passage("request", request.strip())])]
    return by_start(text, [*_STARTS, *_GENERIC_STARTS] if recognised else _STARTS)


def _question_replies(text: str) -> list[Passage]:
    """The user's answers to questions that the agent asked without waiting. The JSON holds the questions too."""
    body, closing, typed = text.strip().removeprefix(f"<{_REPLY_TAG}>").rpartition(f"</{_REPLY_TAG}>")
    try:
        given = json.loads(body if closing else typed)
        replies = given if isinstance(given, list) else [given]
        answers = [
            answer(reply, _chosen(reply["answer"] if "answer" in reply else reply["answers"])) for reply in replies
        ]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return [Passage("notice", text, "question reply")]
    return [*answers, Passage("request", typed.strip() if closing else "")]


def _chosen(given: str | list[str]) -> str:
    return given if isinstance(given, str) else "\n".join(given)


def _read_element(passage: Passage) -> Passage:
    """Labels internal context with its source, such as a goal."""
    found = re.match(r'<codex_internal_context source="(\w+)"', passage.text)
    return passage._replace(about=found[1]) if found else passage


def _read_result(call: Part, result: Part, recognised: bool) -> list[Passage]:
    if call.name != "request_user_input":
        return []
    questions = {str(question.get("id")): question for question in questions_of(call)}
    texts = {}
    try:
        for key, given in json.loads(result.text)["answers"].items():
            texts[key] = "\n".join(choice.removeprefix("user_note: ") for choice in given["answers"])
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return []
    return [answer(questions.get(key, {"question": key}), text) for key, text in texts.items()]


OWN_SETUP = re.compile(r"\s*<(?:environment_context|permissions instructions)>")
PROFILE = Profile(
    name="codex",
    tools=codex_tools.TOOLS,
    system=r"You are Codex\b|running in the Codex CLI|<permissions instructions>",
    own_tools=("exec_command", "write_stdin", "shell_command", "update_plan", "request_user_input", "view_image"),
    tags={
        **dict.fromkeys(("user_instructions", "environment_context", "permissions instructions"), "instruction"),
        **dict.fromkeys(("collaboration_mode", "recommended_plugins"), "instruction"),
        **dict.fromkeys(("subagent_notification", "user_shell_command", "codex_internal_context"), "notice"),
        "heartbeat": "notice",
        "turn_aborted": "interruption",
    },
    generic_tags=dict.fromkeys(("skill", "user_action", "hook_prompt", "goal_context"), "notice"),
    own_blocks=True,
    read_text=_read_text,
    starts=_STARTS,
    marks=(_AGENTS_FILE, _REQUEST_HEADING, f"<{_REPLY_TAG}>"),
    read_element=_read_element,
    read_result=_read_result,
    asking_tools=("request_user_input",),
    endings=codex_tools.ENDINGS,
    user_commands=(r"<user_shell_command>\s*<command>(?:(.{1,4000}?)</command>)?",),
)
