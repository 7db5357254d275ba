"""Cline and Roo Code. The user's words come only inside tags of their own, and results can come as the user's text."""

import re
from itertools import takewhile

from handoff.dialects.parts import Part
from handoff.profiles import cline_tools
from handoff.profiles.profile import Passage, Profile, Start, Turn, UserKind, answer, by_start, questions_of
from handoff.text import line

_HEADER = re.compile(r"\[([a-z]+(?:_[a-z]+)+)(?:[ :][^\0]{0,2000}?)?\] Result:\s*")
_WORDS = re.compile(r"<(task|feedback|answer|user_message|user_input|user_command)(?: [^>\n]*)?>")
_CALL = re.compile(r"<[a-z]+(?:_[a-z]+)+>.*", re.DOTALL)
_DENIED = "The user denied this operation"
_LEADS = (
    _DENIED,
    "The user provided the following",
    "The user approved this operation",
    "The user has provided feedback",
    "You seem to be having trouble proceeding",
)
# The result of any other tool may begin with a file's, a page's or a server's own words.
_WORDED_BY_CLINE = (
    *("execute_command", "write_to_file", "replace_in_file", "apply_patch", "apply_diff", "insert_content"),
    *("search_and_replace", "search_files", "list_files", "list_code_definition_names", "browser_action"),
    *("switch_mode", "new_task", "condense", "report_bug", "attempt_completion", "update_todo_list"),
)
_SUBTASK_REPORT = re.compile(r"\[new_task completed\]|Subtask \S+ completed")  # the rest is in a subagent's words
_RESUMED = ("[TASK RESUMPTION]", "New instructions for task continuation", "New message to respond to")
_ASKING: dict[str, UserKind] = {
    "ask_followup_question": "answer",
    **dict.fromkeys(("attempt_completion", "plan_mode_respond", "plan_mode_response"), "request"),
    **dict.fromkeys(("condense", "new_task", "report_bug"), "aside"),
}
_STARTS = (
    Start(
        r"\[ERROR\] You did not use a tool|Tool \[\w+\] was not executed|Skipping tool |\[SYSTEM\] ", "notice", "error"
    ),
    Start(r"\(The user did not provide a new message|The user approved switching to act mode", "notice", "mode"),
    Start("Context summary:", "summary", "summary"),
    Start(r"# (?:task_progress|TODO LIST|Todo List)", "notice", "routine"),
    Start(r"<explicit_instructions\b|<hook_context\b", "notice", "reminder"),
    Start(r"<(?:file|folder|url)_content\b|Files attached by the user:|\[NOTE\] ", "notice", "attached file"),
)


def _read_text(text: str, turn: Turn, recognised: bool) -> list[Passage] | None:
    # After a header that was a block of its own comes the tool's text, though it may begin like a header.
    before = _HEADER.fullmatch(turn.texts[-1]) if _awaits_result(turn) else None
    header = None if before else _HEADER.match(text)
    if tool := header or before:
        if _SUBTASK_REPORT.match(tool[0]):
            return [Passage("output", text, "tool output")]
        asked = re.search(r"<question>(.*?)</question>", turn.reply, re.DOTALL) if tool[1] in _ASKING else None
        about = line(asked[1] if asked else tool[0].rpartition(" Result:")[0], 300)
        return [
            Passage("output", text, "tool output"),
            *_in_result(tool[1], text[header.end() if header else 0 :], about),
        ]
    if not recognised or text.lstrip().startswith(("<environment_details>", "<mode_notice>")):
        return None
    if _WORDS.match(text.lstrip()) or text.lstrip().startswith((*_LEADS, *_RESUMED)):
        return _users_message(text, turn)
    if passages := by_start(text, _STARTS):
        return passages
    follows_output = turn.results or any(passage.kind == "output" for passage in turn.passages)
    if follows_output or any(map(_WORDS.match, turn.texts)):
        return [Passage("notice", text, "reminder")]
    return None


def _awaits_result(turn: Turn) -> bool:
    """Whether the last block was a header alone, and not a result that only looks like one."""
    return len(list(takewhile(_HEADER.fullmatch, reversed(turn.texts)))) % 2 == 1


def _users_message(text: str, turn: Turn) -> list[Passage]:
    """A request, or the user's words on a call that they approved or refused."""
    kind: UserKind
    if any(_DENIED in block[:2_100] for block in [text, *turn.texts[-1:]]):
        kind = "refusal"
    elif text.startswith(_LEADS[:3]):
        kind = "aside"
    else:
        kind = "request"
    about = ""
    if kind != "request":
        # The words may come before the result that says which call it was.
        calls = " ".join(call.readable for call in turn.calls.values())
        about = line(calls or "".join(_CALL.findall(turn.reply)[:1]), 300)
    words, rest = _split_words(text)
    return [Passage(kind, words, about), Passage("notice", rest, "attached file")]


def _in_result(tool: str, text: str, about: str) -> list[Passage]:
    kind: UserKind
    if text.startswith(_DENIED) and tool in _WORDED_BY_CLINE:
        kind = "refusal"
    elif tool in _ASKING:
        kind = _ASKING[tool]
    else:
        return []
    words, _ = _split_words(text)
    return [Passage(kind, words, about if kind in ("refusal", "answer") else "")]


def _split_words(text: str) -> tuple[str, str]:
    """The user's words, and the rest. The first closing tag ends them, since the files that they mention follow."""
    tag = _WORDS.search(text)
    if tag is None:
        return "", text
    words, _, rest = text[tag.end() :].partition(f"</{tag[1]}>")
    if slash := re.search(r' slash="([^"]+)"', tag[0]):
        words = f"/{slash[1]} {words}"
    return words.strip(), rest


def _read_result(call: Part, result: Part, recognised: bool) -> list[Passage]:
    if call.name == "new_task" and _SUBTASK_REPORT.match(result.text):
        return []
    questions = questions_of(call)
    if call.name == "ask_question" and not result.failed:
        return [answer(question, result.text) for question in questions[:1]]
    header = _HEADER.match(result.text)
    passages = _in_result(call.name, result.text[header.end() if header else 0 :], line(call.readable, 300))
    if questions and passages and passages[0].kind == "answer":
        return [answer(questions[0], passages[0].text)]
    return passages


PROFILE = Profile(
    name="cline",
    tools=cline_tools.TOOLS,
    system=r"You are (?:Cline|Roo|Kilo Code)\b",
    first_message=r"\s*<(task|user_message)>[\s\S]*<environment_details>",
    own_tools=("attempt_completion", "ask_followup_question", "write_to_file", "replace_in_file", "plan_mode_respond"),
    tags={"environment_details": "notice", "mode_notice": "instruction"},
    read_text=_read_text,
    marks=("] Result:",),
    read_result=_read_result,
)
