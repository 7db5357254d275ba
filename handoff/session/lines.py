"""An entry as the line of JSON that every store keeps."""

import re

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import PydanticSerializationError, from_json, to_json

from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.session.entries import Header, as_json
from handoff.session.plain import MOST_NESTING, storable, whole

MOST_ENTRY_BYTES = 64 << 20
PADDING = b"\x00\xef\xbb\xbf \t\r\n"
NEWEST_FORMAT = 2
PIECE_NAME = r"^[0-9a-f]{32}-[0-9a-f]{32}$"


class Beginning(BaseModel):
    """Where the entries are that come before a log's own lines. `shared.py` keeps them."""

    family: str = Field(pattern=r"^[0-9a-f]{20}$")
    piece: str = Field(pattern=PIECE_NAME)  # the last


class SharingHeader(Header):
    """Only such a log has format 2, so an older release still opens all the others."""

    format: int = 2
    beginning: Beginning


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
    if version and int(version[1]) > NEWEST_FORMAT:
        raise InputError(
            f"{place} has log format {int(version[1])}, and this handoff reads up to {NEWEST_FORMAT}. "
            "Upgrade handoff to open it."
        )
    kind = SharingHeader if b'"beginning"' in line and version and int(version[1]) > 1 else Header
    try:
        return kind.model_validate_json(line)
    except ValidationError:
        return None
