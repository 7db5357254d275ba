"""An entry as the line of JSON that every store keeps."""

import re

from pydantic import BaseModel, ValidationError
from pydantic_core import PydanticSerializationError, from_json, to_json

from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.session.entries import FORMAT, Header, as_json
from handoff.session.plain import MOST_NESTING, storable, whole

MOST_ENTRY_BYTES = 64 << 20
PADDING = b"\x00\xef\xbb\xbf \t\r\n"


def encode(entry: BaseModel, keys: list[str]) -> bytes:
    return as_line(as_json(entry), keys)


def as_line(fields: Json, keys: list[str]) -> bytes:
    try:
        line = to_json(fields)
    except PydanticSerializationError:
        line = b""
    # Most lines plainly hold no key and can't be too deep, and walking them would double the time of an import.
    if (
        not line
        or line.count(b"{") + line.count(b"[") > MOST_NESTING
        or any(to_json(whole(key))[1:-1] in line for key in keys)
    ):
        line = to_json(storable(fields, keys))
    if len(line) > MOST_ENTRY_BYTES:
        raise InputError(f"A message of {len(line) >> 20} MiB is past the limit of 64 MiB for one entry. Send less.")
    return line + b"\n"


def is_imported(line: bytes | str) -> bool:
    """Whether the line came from another tool's transcript. Only the entries that we make have a time."""
    try:
        return "time" not in from_json(line)
    except (ValueError, TypeError):
        return False


def read_header(place: object, line: bytes) -> Header | None:
    """The header that `line` is, if it is one. A newer format is refused, whatever else the line says."""
    line = line.strip(PADDING)
    version = re.search(rb'"format"\s*:\s*(\d{1,9})', line) if b'"parent":' not in line else None
    if version and int(version[1]) > FORMAT:
        raise InputError(
            f"{place} has log format {int(version[1])}, and this handoff reads up to {FORMAT}. "
            "Upgrade handoff to open it."
        )
    try:
        return Header.model_validate_json(line)
    except ValidationError:
        return None
