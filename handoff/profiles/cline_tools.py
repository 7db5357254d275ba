"""What the tools of Cline and Roo Code do."""

import re
from dataclasses import replace

from handoff.profiles import common_tools
from handoff.profiles.common_tools import first
from handoff.profiles.effect import Arguments, CallEffect, FileText, Meaning, Replaced, Shown

_TO_THE_USER = ("ask_followup_question", "ask_question", "condense", "new_task", "report_bug")
_REPLYING = ("attempt_completion", "plan_mode_respond", "plan_mode_response", "act_mode_respond")

_SEARCH = re.compile(r"^[-<]{3,} SEARCH>?\n(?::(?:start|end)_line: ?\d+\n)*(?:-{7}\n)?", re.MULTILINE)
_REPLACE = re.compile(r"^[+>]{3,} REPLACE", re.MULTILINE)
_DIVIDER = re.compile(r"^={3,}\n", re.MULTILINE)
_SAVED = re.compile(r'<final_file_content path="[^\n]*">\n')
_NOT_ALL_DONE = re.compile(
    r"The user denied|The tool execution failed|[Uu]nable to apply|were rejected|<error_details>"
)


def _change(arguments: Arguments, result: str) -> CallEffect:
    """The user and the editor's formatter may alter what is saved, so the text in the result has the last word."""
    effect = common_tools.change(arguments, result)
    if not effect.changed:
        return effect
    (path,) = effect.changed
    texts: list[FileText] = [*_blocks(path, str(first(arguments, "diff")))] or [*effect.texts]
    if "line" in arguments:  # `insert_content` gives only the new lines as its content
        texts = [Replaced(path, "", str(first(arguments, "content")))]

    remarks, *saved = _SAVED.split(result, maxsplit=1)
    content, closed, _ = "".join(saved).rpartition("\n</final_file_content>")
    if _NOT_ALL_DONE.search(remarks):
        texts = []
    elif closed:
        texts.append(Shown(path, content, whole=True))
    elif "user_edits" in remarks or "user made the following" in remarks:
        texts.append(Replaced(path, "", ""))
    return replace(effect, texts=texts)


def _blocks(path: str, diff: str) -> list[Replaced]:
    """Reads the blocks that each say what to search for, and what to put in its place."""
    edits = []
    for block in _SEARCH.split(diff)[1:]:
        sides = _DIVIDER.split(_REPLACE.split(block)[0])
        if len(sides) != 2:
            return [Replaced(path, "", "")]
        edits.append(Replaced(path, sides[0], sides[1]))
    return edits


def _reply(arguments: Arguments, result: str) -> CallEffect:
    """`attempt_completion` may also run a command, to show the work."""
    command = str(first(arguments, "command"))
    return CallEffect(reply=str(first(arguments, "result", "response")), commands=[command] if command else [])


def _commands(arguments: Arguments, result: str) -> CallEffect:
    commands = arguments.get("commands")
    if not isinstance(commands, list):
        commands = [commands]
    return CallEffect(commands=[str(command) for command in commands if command])


def _files(arguments: Arguments, result: str) -> CallEffect:
    files = arguments.get("files")
    if not isinstance(files, list):
        return CallEffect()
    return CallEffect(read=[str(file["path"]) for file in files if isinstance(file, dict) and "path" in file])


TOOLS: dict[str, Meaning] = {
    **dict.fromkeys(("write_to_file", "replace_in_file", "apply_diff", "insert_content"), _change),
    "execute_command": common_tools.command,
    "run_commands": _commands,
    "read_files": _files,
    "editor": common_tools.change,
    "use_subagents": common_tools.subagent,
    **dict.fromkeys(_REPLYING, _reply),
    **dict.fromkeys(
        ("list_files", "search_files", "list_code_definition_names", "search_codebase", *_TO_THE_USER),
        common_tools.nothing,
    ),
}
