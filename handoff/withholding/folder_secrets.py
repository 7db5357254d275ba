"""The secrets in a folder's own files. Another agent's transcript doesn't show all that its model was given."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from handoff.withholding.secrets import is_secret_file, looks_random, search

MOST_FOLDERS = 2_000
DEEPEST = 3  # folders below the top
MOST_BYTES = 64 << 10  # of one file

_PASSED_OVER = (".git", "node_modules", ".venv", "venv")


def secrets_under(folder: Path, conversation: str) -> set[str]:
    """A value that reads like a plain word counts only if the conversation names its file."""
    found: set[str] = set()
    for file in _secret_files(folder):
        with suppress(OSError):
            if file.is_file() and file.stat().st_size <= MOST_BYTES:
                secrets = search(file.read_text("utf-8-sig", "replace"), file.as_posix())
                sure = [secret.value for secret in secrets if secret.sure]
                found.update(value for value in sure if looks_random(value) or file.name in conversation)
    return found


def _secret_files(folder: Path) -> Iterator[Path]:
    for top, folders, names in islice(os.walk(folder), MOST_FOLDERS):
        is_deepest = len(Path(top).parts) - len(folder.parts) >= DEEPEST
        folders[:] = [] if is_deepest else sorted(name for name in folders if name not in _PASSED_OVER)
        yield from (Path(top, name) for name in names if is_secret_file(name))
