"""What the user has trusted in each folder. The home folder keeps a hash of each value, since one may be a secret."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from handoff.errors import InputError
from handoff.files import read_text, replace_file

_RECORDS = TypeAdapter(dict[str, dict[str, dict[str, str]]])  # by folder, file and name


@dataclass(frozen=True)
class Claim:
    """One thing that a file in the folder asks for, and that needs trust."""

    file: str
    name: str
    value: Any
    contents: Any = None  # of the files that the value leads to

    @property
    def digest(self) -> str:
        text = json.dumps([self.file, self.name, self.value, self.contents], sort_keys=True, default=str)
        return hashlib.sha256(text.encode()).hexdigest()


class Trust:
    """The user's trust in one folder."""

    def __init__(self, home: Path, folder: Path) -> None:
        self._file, self._folder = home / "trusted.json", str(folder.resolve())
        self._bare_list = home / "trusted-folders"  # has folders that were trusted with no record of their settings
        self._record = self._records().get(self._folder)
        self.recorded = self._record is not None
        self.given = self.recorded or self._folder in self._bare_folders()

    def covers(self, claim: Claim) -> bool:
        return self.names(claim.file).get(claim.name) == claim.digest

    def names(self, file: str) -> dict[str, str]:
        """What was trusted in this file, with each value's hash."""
        return (self._record or {}).get(file, {})

    def give(self, claims: Iterable[Claim]) -> None:
        """Trusts these, in place of all that was trusted before."""
        record: dict[str, dict[str, str]] = {}
        for claim in claims:
            record.setdefault(claim.file, {})[claim.name] = claim.digest
        self._save(self._records() | {self._folder: record})

    def revoke(self) -> None:
        self._save({folder: record for folder, record in self._records().items() if folder != self._folder})

    def _save(self, records: dict[str, dict[str, dict[str, str]]]) -> None:
        self._file.parent.mkdir(0o700, parents=True, exist_ok=True)
        replace_file(self._file, json.dumps(records, indent=2).encode())
        folders = self._bare_folders()
        if self._folder in folders:
            kept = "".join(f"{folder}\n" for folder in folders if folder != self._folder)
            replace_file(self._bare_list, kept.encode())

    def _records(self) -> dict[str, dict[str, dict[str, str]]]:
        if not self._file.is_file():
            return {}
        try:
            return _RECORDS.validate_python(json.loads(read_text(self._file, 64 << 20)))
        except (json.JSONDecodeError, ValidationError):
            raise InputError(f"{self._file} is damaged. Delete it, and run `handoff trust` again.") from None

    def _bare_folders(self) -> list[str]:
        return read_text(self._bare_list).splitlines() if self._bare_list.is_file() else []
