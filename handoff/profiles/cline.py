"""Cline and Roo Code. The user's words come only inside tags of their own, and results can come as the user's text."""

import re

from handoff.dialects.parts import Part
from handoff.profiles import common_tools
from handoff.profiles.effect import Arguments, Effect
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
    Start(r"# (?:task_progress|TODO LIST|Todo List)|<explicit_instructions\b|<hook_context\b", "notice", "reminder"),
    Start(r"<(?:file|folder|url)_content\b|Files attached by the user:|\[NOTE\] ", "notice", "attached file"),
)


def _read(text: str, turn: Turn, recognised: bool) -> list[Passage] | None:
    header = _HEADER.match(text)
    before = _HEADER.fullmatch(turn.texts[-1]) if turn.texts and not header else None  # it was a block of its own
    if tool := header or before:
        asked = re.search(r"<question>(.*?)</question>", turn.reply, re.DOTALL) if tool[1] in _ASKING else None
        about = line(asked[1] if asked else tool[0].rpartition(" Result:")[0], 300)
        return [
            Passage("output", text, "tool output"),
            *_in_result(tool[1], text[header.end() if header else 0 :], about),
        ]
    if not recognised or text.lstrip().startswith(("<environment_details>", "<mode_notice>")):
        return None
    if _WORDS.match(text.lstrip()) or text.lstrip().startswith((*_LEADS, *_RESUMED)):
        denied = any(_DENIED in each[:2_100] for each in [text, *turn.texts[-1:]])
        kind: UserKind = "refusal" if denied else "aside" if text.startswith(_LEADS[:3]) else "request"
        # On an approval or a refusal, the words may come before the result that says which it was.
        call = " ".join(each.readable for each in turn.calls.values()) or "".join(_CALL.findall(turn.reply)[:1])
        return _wrapped(text, kind, line(call, 300) * (kind != "request"), rest=True)
    beside = turn.results or any(each.kind == "output" for each in turn.passages) or any(map(_WORDS.match, turn.texts))
    return by_start(text, _STARTS) or ([Passage("notice", text, "reminder")] if beside else None)


def _in_result(tool: str, text: str, about: str) -> list[Passage]:
    if text.startswith(_DENIED) and tool in _WORDED_BY_CLINE:
        return _wrapped(text, "refusal", about)
    return _wrapped(text, _ASKING[tool], about if _ASKING[tool] == "answer" else "") if tool in _ASKING else []


def _wrapped(text: str, kind: UserKind, about: str, rest: bool = False) -> list[Passage]:
    """The first closing tag ends the user's words, since the files that they mention follow."""
    found = _WORDS.search(text)
    said, _, after = text[found.end() :].partition(f"</{found[1]}>") if found else ("", "", text)
    if found and (slash := re.search(r' slash="([^"]+)"', found[0])):
        said = f"/{slash[1]} {said}"
    return [Passage(kind, said.strip(), about), *[Passage("notice", after, "attached file")] * rest]


def _hear(call: Part, result: Part, recognised: bool) -> list[Passage]:
    if not recognised:
        return []
    if call.name == "ask_question" and not result.failed:
        return [answer(each, result.text) for each in questions_of(call)[:1]]
    header = _HEADER.match(result.text)
    found = _in_result(call.name, result.text[header.end() if header else 0 :], line(call.readable, 300))
    return [answer(questions_of(call)[0], e.text) if e.kind == "answer" and questions_of(call) else e for e in found]


def _commands(arguments: Arguments, result: str) -> Effect:
    given = arguments.get("commands")
    return Effect(commands=[str(each) for each in (given if isinstance(given, list) else [given]) if each])


def _files(arguments: Arguments, result: str) -> Effect:
    given = arguments.get("files")
    return Effect(
        read=[str(e["path"]) for e in given if isinstance(e, dict) and "path" in e] if isinstance(given, list) else []
    )


PROFILE = Profile(
    name="cline",
    tools={
        **dict.fromkeys(("write_to_file", "replace_in_file", "apply_diff", "insert_content"), common_tools.change),
        "execute_command": common_tools.command,
        "run_commands": _commands,
        "read_files": _files,
        "editor": common_tools.change,
        **dict.fromkeys(
            ("list_files", "search_files", "list_code_definition_names", "search_codebase", "ask_question", *_ASKING),
            common_tools.nothing,
        ),
    },
    system=r"You are (?:Cline|Roo|Kilo Code)\b",
    first_message=r"\s*<(task|user_message)>[\s\S]*<environment_details>",
    own_tools=("attempt_completion", "ask_followup_question", "write_to_file", "replace_in_file", "plan_mode_respond"),
    tags={"environment_details": "notice", "mode_notice": "instruction"},
    read=_read,
    hear=_hear,
)
