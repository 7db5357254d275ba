"""What the tools of Cline and Roo Code do."""

from handoff.profiles import common_tools
from handoff.profiles.effect import Arguments, CallEffect, Meaning

_TO_THE_USER = (
    "ask_followup_question",
    "attempt_completion",
    "plan_mode_respond",
    "plan_mode_response",
    "condense",
    "new_task",
    "report_bug",
)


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
    **dict.fromkeys(("write_to_file", "replace_in_file", "apply_diff", "insert_content"), common_tools.change),
    "execute_command": common_tools.command,
    "run_commands": _commands,
    "read_files": _files,
    "editor": common_tools.change,
    **dict.fromkeys(
        ("list_files", "search_files", "list_code_definition_names", "search_codebase", "ask_question", *_TO_THE_USER),
        common_tools.nothing,
    ),
}
