"""Reading files as people save them, and writing files so that none is ever half written."""

import codecs
import os
import tempfile
from collections.abc import Iterable
from pathlib import Path

from handoff.errors import InputError

_MARKS = ((codecs.BOM_UTF8, "utf-8-sig"), (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"))


def encoding_of(data: bytes) -> str:
    """The encoding that a byte order mark names, or UTF-8."""
    return next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "utf-8")


def read_text(path: Path, limit: int = 1 << 20) -> str:
    """A user's text file, without its byte order mark and with plain line feeds."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
        if len(data) > limit:
            raise InputError(f"{path} is larger than the limit of {limit >> 20} MiB. Use a smaller file.")
        return data.decode(encoding_of(data)).replace("\r\n", "\n")
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}. Check the path and its permissions.") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} isn't UTF-8 or UTF-16 text. Save it as UTF-8.") from None


def replace_file(path: Path, data: bytes, mode: int = 0o600) -> None:
    """Put `data` at `path` in one step."""
    handle, temporary = tempfile.mkstemp(dir=path.parent, prefix=".handoff-")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
        Path(temporary).chmod(mode)
        Path(temporary).replace(path)
    except BaseException:
        Path(temporary).unlink(missing_ok=True)
        raise


def save_output(path: Path, text: str, sources: Iterable[Path] = ()) -> None:
    """Write what a command made to where the user asked, which must not be what it was made from."""
    if path.exists() and any(source.exists() and path.samefile(source) for source in sources):
        raise InputError(f"{path} is the input, and would be overwritten. Choose another name for the output.")
    try:
        path.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise InputError(f"Can't write {path}: {error.strerror}. Choose another place.") from None
