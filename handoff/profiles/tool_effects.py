"""What each tool's name means to the ledger, for our tools and for other agents'."""

import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from handoff.dialects.parts import Part
from handoff.errors import InputError

_TABLE = {
    "read": ("read", "read_file", "view", "view_file", "notebookread"),
    "change": ("write", "write_file", "create_file", "edit", "edit_file", "multiedit", "notebookedit", "replace"),
    "editor": ("str_replace_editor", "str_replace_based_edit_tool"),
    "patch": ("apply_patch",),
    "command": ("bash", "shell", "shell_command", "local_shell", "exec_command", "run_command", "run_shell_command"),
    "plan": ("plan", "todowrite", "update_plan", "write_todos"),
}
_PATH_KEYS = ("path", "file_path", "filePath", "notebook_path", "filename", "file")
_PATCHED = re.compile(r"^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+?)\s*$", re.MULTILINE)
_STATUSES = {"completed": "done", "in_progress": "doing", "pending": "todo"}


@dataclass(frozen=True, slots=True)
class Effect:
    """What one call did, if it succeeded."""

    read: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    command: str = ""
    plan: list[tuple[str, str]] | None = None


class ToolEffects:
    def __init__(self, extra: Mapping[str, str] | None = None) -> None:
        self.extra = dict(extra or {})
        for name, kind in self.extra.items():
            if kind not in _TABLE:
                raise InputError(f"The tool {name!r} can't mean {kind!r}. Use one of: {', '.join(_TABLE)}.")
        self._kinds = {name: kind for kind, names in _TABLE.items() for name in names}
        self._kinds |= {name.lower(): kind for name, kind in self.extra.items()}

    def changes(self, call: Part) -> list[str]:
        """The files that a call changes, without reading the arguments of one that can change none."""
        kind = self._kinds.get(call.name.lower())
        harmless = kind in (None, "read", "plan") or (kind == "command" and "apply_patch" not in call.text)
        return [] if harmless else self.effect(call).changed

    def effect(self, call: Part) -> Effect:
        kind = self._kinds.get(call.name.lower())
        if kind is None:
            return Effect()
        given = call.arguments
        arguments = given if isinstance(given, dict) else {"input": given}
        paths = [path for key in _PATH_KEYS if isinstance(path := arguments.get(key), str) and path][:1]
        if kind == "read" or (kind == "editor" and arguments.get("command") == "view"):
            return Effect(read=paths)
        if kind in ("change", "editor"):
            return Effect(changed=paths)
        if kind == "patch":
            return Effect(changed=paths or _PATCHED.findall(str(_first(arguments, "input", "patch"))))
        if kind == "plan":
            return Effect(plan=_plan(_first(arguments, "steps", "todos", "plan")))
        command = _command(_first(arguments, "command", "cmd", "commands", "input"))
        return Effect(command=command, changed=_PATCHED.findall(command) if "apply_patch" in command else [])


def _first(arguments: Mapping[str, Any], *keys: str) -> Any:
    return next((arguments[key] for key in keys if arguments.get(key) is not None), "")


def _command(given: Any) -> str:
    if not isinstance(given, list):
        return str(given)
    words = [str(word) for word in given]
    return words[2] if len(words) == 3 and words[1] in ("-c", "-lc") else shlex.join(words)


def _plan(steps: Any) -> list[tuple[str, str]] | None:
    if not isinstance(steps, list):
        return None
    items = [step if isinstance(step, dict) else {"step": step} for step in steps]
    statuses = [str(item.get("status") or "todo") for item in items]
    return [
        (_STATUSES.get(status, status), str(_first(item, "step", "content", "text", "title")))
        for status, item in zip(statuses, items, strict=True)
    ]
