"""Loads a user's strategy that the command line names as `FILE.py:NAME` or `MODULE:NAME`."""

import hashlib
import importlib
import inspect
import re
import runpy
import sys
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from handoff.errors import InputError
from handoff.strategies.base import Custom


class OwnStrategy(NamedTuple):
    strategy: Custom
    source: str  # a hash of its file, so that results of an earlier version aren't reused


def is_own(name: str) -> bool:
    return bool(re.fullmatch(r".+:[^\W\d]\w*", name))


@cache
def load(name: str) -> OwnStrategy:
    """`NAME` is the object, or a class that takes no arguments."""
    place, _, attribute = name.rpartition(":")
    is_file = place.lower().endswith(".py")
    sys.path.append(str(Path(place).absolute().parent if is_file else Path.cwd()))
    try:
        names = runpy.run_path(place) if is_file else vars(importlib.import_module(place))
        named = names.get(attribute)
        found: Any = named() if inspect.isclass(named) else named
        source = Path(names["__file__"]).read_bytes()
    except Exception as error:
        raise InputError(f"Can't load the strategy {name}: {type(error).__name__}: {error}. Check its file.") from None
    if found is None:
        raise InputError(f"{place} has no {attribute}. Name a strategy's object or class after the colon.")
    return OwnStrategy(Custom(found), hashlib.sha256(source).hexdigest())
