"""The folders whose own settings the user has vouched for: one path a line, in the home folder."""

from pathlib import Path

from handoff.errors import InputError
from handoff.files import read_text, replace_file


def is_trusted(home: Path, folder: Path) -> bool:
    return str(folder.resolve()) in _read(home)


def set_trusted(home: Path, folder: Path, trusted: bool) -> None:
    name = str(folder.resolve())
    if not name.isprintable():
        raise InputError("This folder's path holds a control character, so it can't be trusted. Rename it.")
    folders = [each for each in _read(home) if each != name] + [name] * trusted
    home.mkdir(0o700, parents=True, exist_ok=True)
    replace_file(home / "trusted-folders", "".join(f"{each}\n" for each in folders).encode())


def _read(home: Path) -> list[str]:
    path = home / "trusted-folders"
    return [line for line in read_text(path).split("\n") if line] if path.is_file() else []
