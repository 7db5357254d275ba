"""Turns what callers hand us into plain JSON, and that into what may be stored."""

import threading
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from handoff.errors import InputError
from handoff.session import secrets

MOST_NESTING = 100

# An SDK's class is built at its first use. In pydantic 2.11, a thread that dumps one meanwhile gets an empty dict.
_dumping = threading.RLock()


def whole(text: str) -> str:
    """The text without halves of surrogate pairs, which UTF-8 can't hold and providers refuse."""
    if text.isascii():
        return text
    try:
        text.encode()
    except UnicodeEncodeError:
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text


def plain(value: Any, depth: int = 0) -> Any:
    """A copy made of dicts and lists, with SDK objects spelled as the SDK would send them."""
    if isinstance(value, str):
        return whole(value)
    _check(depth)
    if isinstance(value, BaseModel):
        local = getattr(value, "__api_exclude__", None)
        with _dumping:
            value = value.model_dump(mode="json", by_alias=True, exclude_unset=True, exclude=local, warnings=False)
    if isinstance(value, Mapping):
        return {key: plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple | Iterator) and not hasattr(value, "read"):
        return [plain(item, depth + 1) for item in value]
    return value


def storable(value: Any, keys: list[str], depth: int = 0) -> Any:
    """A copy of plain JSON with `keys` masked, and a name in place of anything that JSON can't hold."""
    if isinstance(value, str):
        return secrets.mask(whole(value), keys)
    _check(depth)
    if isinstance(value, dict):
        return {storable(str(key), keys): storable(item, keys, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [storable(item, keys, depth + 1) for item in value]
    return value if value is None or isinstance(value, int | float) else f"<{type(value).__name__}>"


def _check(depth: int) -> None:
    if depth > MOST_NESTING:
        raise InputError(f"A message is nested more than {MOST_NESTING} levels deep. Flatten it, or send it as text.")
