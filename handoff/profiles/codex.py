"""Codex, and the text that it puts into user messages."""

import json
import re

from handoff.dialects.parts import Part
from handoff.profiles import codex_tools
from handoff.profiles.profile import Passage, Profile, Start, Turn, answer, by_start, questions_of

_AGENTS_FILE = "# AGENTS.md instructions"
_REQUEST_HEADING = "## My request for Codex:"
_REPLY_TAG = "send_user_message_question_reply"
_REPLY_KEYS = {"questionItemId", "id", "question", "options", "answer", "answers"}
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
    except (ValueError, RecursionError):
        return [Passage("notice", text, "question reply")]
    request = typed.strip() if closing else ""
    passages, read_whole = [], True
    for reply in given if isinstance(given, list) else [given]:
        has_question = isinstance(reply, dict) and isinstance(reply.get("question"), str)
        if has_question and (chosen := _chosen(reply.get("answer", reply.get("answers")))):
            passages.append(answer(reply, chosen))
            read_whole &= reply.keys() <= _REPLY_KEYS and not {"answer", "answers"} <= reply.keys()
        else:
            read_whole = False
    if not read_whole:
        passages.append(Passage("notice", text.strip().removesuffix(request).strip(), "question reply"))
    return [*passages, Passage("request", request)]


def _chosen(given: object) -> str:
    """The text of an answer. Empty unless it is a string or a list of them."""
    if isinstance(given, list) and all(isinstance(choice, str) for choice in given):
        return "\n".join(choice.removeprefix("user_note: ") for choice in given)
    return given if isinstance(given, str) else ""


def _read_element(passage: Passage) -> Passage:
    """Labels internal context with its source, such as a goal."""
    found = re.match(r'<codex_internal_context source="(\w+)"', passage.text)
    return passage._replace(about=found[1]) if found else passage


def _read_result(call: Part, result: Part, recognised: bool) -> list[Passage]:
    if call.name != "request_user_input":
        return []
    questions = {str(question.get("id")): question for question in questions_of(call)}
    try:
        answers = json.loads(result.text)["answers"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return []
    unread = Passage("notice", result.text, "question reply")
    if not isinstance(answers, dict):
        return [unread]
    passages, read_whole = [], True
    for key, given in answers.items():
        chosen = _chosen(given.get("answers")) if isinstance(given, dict) else ""
        passages.append(answer(questions.get(key, {"question": key}), chosen))
        read_whole &= given == {"answers": []} or (bool(chosen) and len(given) == 1)
    return passages if read_whole else [*passages, unread]


OWN_SETUP = re.compile(rf"\s*(?:<(?:environment_context|permissions instructions)>|{re.escape(_AGENTS_FILE)})")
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
