"""Changes to an agent's settings in JSON, one key at a time."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.hosts.installing.changes import SIGNATURE, dumped


@dataclass(frozen=True)
class JsonKey:
    """Sets one key. With a `value` of None it only takes out what an earlier install set.

    JSON has no comments, so the file gets one more key, the `SIGNATURE`. It says what we set and what was there, so
    an uninstall can put that back after the file has changed. A value that the user has changed since is theirs.
    """

    path: Path
    key: tuple[str, ...]  # from the outermost object inwards
    value: Any = None

    @property
    def shown(self) -> str:
        if self.value is None:
            return ""
        return f"{self._name} = {json.dumps(self.value)}"

    def added(self, text: str | None) -> str:
        before = parsed(text or "", self.path)
        settings = parsed(self.removed(text or "") or "", self.path)
        if self.value is not None:
            holder = self._holder(settings)
            record = {"set": self.value}
            if self.key[-1] in holder:
                record["was"] = holder[self.key[-1]]
            holder[self.key[-1]] = self.value
            settings.setdefault(SIGNATURE, {})[self._name] = record
        if text is not None and settings == before:
            return text
        return dumped(settings, text or "")

    def removed(self, text: str) -> str | None:
        if SIGNATURE not in text:
            return text
        settings = parsed(text, self.path)
        record = value_at(settings, (SIGNATURE, self._name))
        if not isinstance(record, dict):
            return text
        _delete(settings, (SIGNATURE, self._name))
        if "set" in record and value_at(settings, self.key) == record["set"]:
            if "was" in record:
                self._holder(settings)[self.key[-1]] = record["was"]
            else:
                _delete(settings, self.key)
        return dumped(settings, text) if settings else None

    @property
    def _name(self) -> str:
        return ".".join(self.key)

    def _holder(self, settings: Json) -> Json:
        """Gives the object that holds the key, and makes it if it is missing."""
        for name in self.key[:-1]:
            settings = settings.setdefault(name, {})
            if not isinstance(settings, dict):
                raise InputError(f'In {self.path}, "{name}" isn\'t an object. Correct it first.')
        return settings


def parsed(text: str, path: Path) -> Json:
    """Reads the text of a settings file. An empty one has no settings."""
    try:
        settings = json.loads(text.strip() or "{}")
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} isn't valid JSON: {error}. Correct it first.") from None
    if not isinstance(settings, dict):
        raise InputError(f"{path} isn't a JSON object. Correct it first.")
    return settings


def value_at(settings: Any, key: Sequence[str]) -> Any:
    """Gives the value of a nested key, or None if it is missing."""
    for name in key:
        if not isinstance(settings, dict):
            return None
        settings = settings.get(name)
    return settings


def _delete(settings: Json, key: Sequence[str]) -> None:
    """Deletes a nested key, and each object that this leaves empty."""
    outer, *inner = key
    if inner:
        _delete(settings[outer], inner)
    if not inner or not settings[outer]:
        del settings[outer]
