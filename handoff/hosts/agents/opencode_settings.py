"""What opencode's own settings mean for our plugin. They are only read."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from handoff.dialects.parts import Json
from handoff.errors import InputError

_PLUGIN_ID = _COMMAND = "handoff"
_COMMAND_KEYS = ("command", "commands")  # in the settings, and as folders
_NAMES = ("opencode.json", "opencode.jsonc")
_STRING = r'("(?:\\.|[^"\\])*")'
_COMMENT = re.compile(rf"{_STRING}|//[^\n]*|/\*.*?\*/", re.DOTALL)
_LAST_COMMA = re.compile(rf"{_STRING}|,(?=\s*[\]}}])")


def users_folder(variables: Mapping[str, str]) -> Path:
    usual = Path(variables.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "opencode"
    return Path(variables.get("OPENCODE_CONFIG_DIR") or usual)


def check(variables: Mapping[str, str], project: Path | None, version_1: bool) -> None:
    """Raises if opencode wouldn't load a plugin that is installed for the user, or in `project`."""
    if project and (name := _ignores_projects(variables)):
        raise InputError(f"{name} is set, so opencode wouldn't load this folder's plugin. Leave out --project.")
    if problem := obstacle(variables, project, version_1):
        raise InputError(problem)
    if source := own_command(variables, project):
        raise InputError(f"{source} is a command of yours with our name. Rename it first.")


def own_command(variables: Mapping[str, str], folder: Path | None) -> str | None:
    """Names where the user has defined a /handoff of their own for `folder`, or for everywhere."""
    places = [users_folder(variables), Path.home() / ".opencode"]
    places += [place / ".opencode" for place in _project_folders(variables, folder)]
    for place in places:
        for key in _COMMAND_KEYS:
            with suppress(OSError):
                if (path := place / key / f"{_COMMAND}.md").is_file():
                    return str(path)
    for source, settings in _documents(variables, folder):
        for key in _COMMAND_KEYS:
            if isinstance(settings.get(key), dict) and _COMMAND in settings[key]:
                return f"`{key}.{_COMMAND}` in {source}"
    return None


def obstacle(variables: Mapping[str, str], folder: Path | None, version_1: bool) -> str | None:
    """Says what turns the plugin off in `folder`, or everywhere."""
    if version_1:
        if _is_set(variables, "OPENCODE_PURE"):
            return "OPENCODE_PURE is set, so opencode loads no plugin. Unset it."
        return None
    problem = None
    for source, settings in _documents(variables, folder):
        for listed in _plugins(settings):
            if listed in ("*", _PLUGIN_ID):
                problem = None
            elif listed in ("-*", f"-{_PLUGIN_ID}"):
                problem = f'"{listed}" in {source} turns the plugin off. Add "{_PLUGIN_ID}" after it.'
    return problem


def auto_compaction_off(variables: Mapping[str, str], folder: Path, version_1: bool) -> str | None:
    """Names what has turned opencode's automatic compaction off in this folder, if anything has."""
    if version_1 and _is_set(variables, "OPENCODE_DISABLE_AUTOCOMPACT"):
        return "OPENCODE_DISABLE_AUTOCOMPACT"
    cause = None
    for source, settings in _documents(variables, folder):
        compaction = settings.get("compaction")
        if isinstance(compaction, dict) and "auto" in compaction:
            cause = None if compaction["auto"] else f"`compaction.auto` in {source}"
    return cause


def _documents(variables: Mapping[str, str], folder: Path | None) -> Iterator[tuple[str, Json]]:
    """Yields each document of settings with its name. A later one wins. opencode reports one that doesn't parse."""
    paths = [users_folder(variables) / name for name in _NAMES]
    if named := variables.get("OPENCODE_CONFIG"):
        paths.append(Path(named))
    above = _project_folders(variables, folder)
    paths += [place / inner / name for inner in ("", ".opencode") for place in above for name in _NAMES]
    texts = {}
    for path in paths:
        with suppress(OSError, ValueError):
            texts[str(path)] = path.read_text("utf-8-sig")
    texts["OPENCODE_CONFIG_CONTENT"] = variables.get("OPENCODE_CONFIG_CONTENT", "")
    for source, text in texts.items():
        try:
            settings = json.loads(_LAST_COMMA.sub(r"\1", _COMMENT.sub(r"\1", text)))
        except (ValueError, RecursionError):
            continue
        if isinstance(settings, dict):
            yield source, settings


def _project_folders(variables: Mapping[str, str], folder: Path | None) -> list[Path]:
    if not folder or _ignores_projects(variables):
        return []
    return [*reversed(folder.parents), folder]


def _plugins(settings: Json) -> list[object]:
    """Version 2 still reads version 1's key."""
    lists = (settings.get(key) for key in ("plugin", "plugins"))
    return [entry for listed in lists if isinstance(listed, list) for entry in listed]


def _ignores_projects(variables: Mapping[str, str]) -> str | None:
    names = ("OPENCODE_DISABLE_PROJECT_CONFIG", "OPENCODE_CONFIG_PROJECT_DISABLE")
    return next((name for name in names if _is_set(variables, name)), None)


def _is_set(variables: Mapping[str, str], name: str) -> bool:
    return variables.get(name, "").lower() in ("1", "true")
