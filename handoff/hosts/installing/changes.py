"""The kinds of change that an install makes. Each maps a file's text to its new text, where None is no file."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.files import read_text

SIGNATURE = "Written by `handoff install`"
OUR_COMMAND = "handoff plugin "


class Change(Protocol):
    @property
    def path(self) -> Path: ...

    @property
    def shown(self) -> str:
        """What the user is shown of it."""

    def added(self, text: str | None) -> str:
        """Raises an `InputError` that names the file, if it can't take the change."""

    def removed(self, text: str) -> str | None: ...


@dataclass(frozen=True)
class OwnFile:
    """A file that is all ours. Its text has the `SIGNATURE`, so that no file of the user's is taken for it."""

    path: Path
    text: str

    @property
    def shown(self) -> str:
        return ""

    def added(self, text: str | None) -> str:
        if text is not None and SIGNATURE not in text:
            raise InputError(f"{self.path} is there already, and isn't ours. Move it away first.")
        return self.text

    def removed(self, text: str) -> str | None:
        return None if SIGNATURE in text else text


@dataclass(frozen=True)
class JsonHooks:
    """Groups of hooks by event, under `hooks` in a JSON file. Ours are told by their command."""

    path: Path
    hooks: dict[str, list[Json]]

    @property
    def shown(self) -> str:
        return json.dumps({"hooks": self.hooks}, indent=2)

    def added(self, text: str | None) -> str:
        settings = self._parsed(text or "")
        hooks = settings.get("hooks", {})
        if text and _only(hooks, ours=True) == self.hooks:
            return text
        hooks = _only(hooks, ours=False)
        hooks |= {event: [*hooks.get(event, []), *groups] for event, groups in self.hooks.items()}
        return dumped(settings | {"hooks": hooks}, text or "")

    def removed(self, text: str) -> str | None:
        if OUR_COMMAND not in text:
            return text
        settings = self._parsed(text)
        settings["hooks"] = _only(settings.get("hooks", {}), ours=False)
        settings = {key: value for key, value in settings.items() if value or key != "hooks"}
        return dumped(settings, text) if settings else None

    def _parsed(self, text: str) -> Json:
        try:
            settings: Json = json.loads(text.strip() or "{}")
            _only(settings.get("hooks", {}), ours=True)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{self.path} isn't valid JSON: {error}. Correct it first.") from None
        except (AttributeError, TypeError, KeyError):
            raise InputError(f"{self.path} doesn't have its hooks in the usual shape. Correct it first.") from None
        return settings


@dataclass(frozen=True)
class Several:
    """Makes several changes to one file as one write."""

    changes: Sequence[Change]

    @property
    def path(self) -> Path:
        return self.changes[0].path

    @property
    def shown(self) -> str:
        return "\n".join(change.shown for change in self.changes if change.shown)

    def added(self, text: str | None) -> str:
        for change in self.changes:
            text = change.added(text)
        return text or ""

    def removed(self, text: str) -> str | None:
        rest: str | None = text
        for change in self.changes:
            if rest is not None:
                rest = change.removed(rest)
        return rest


def check_json(path: Path) -> None:
    """Raises if the file is there, and isn't a JSON object."""
    if path.is_file():
        JsonHooks(path, {}).added(read_text(path))


def _only(hooks: dict[str, list[Json]], ours: bool) -> dict[str, list[Json]]:
    def of_group(group: Json) -> list[Json]:
        kept = [each for each in group["hooks"] if str(each.get("command")).startswith(OUR_COMMAND) == ours]
        return [group | {"hooks": kept}] if kept or not (ours or group["hooks"]) else []

    found = {event: [each for group in groups for each in of_group(group)] for event, groups in hooks.items()}
    return {event: groups for event, groups in found.items() if groups or not (ours or hooks[event])}


def dumped(settings: Json, before: str) -> str:
    """Writes settings as JSON, indented as the file was."""
    indent = re.search(r"\n([ \t]+)", before)
    return json.dumps(settings, indent=indent[1] if indent else 2, ensure_ascii=False) + "\n"
