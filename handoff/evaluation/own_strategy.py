"""Loads a user's strategy that the command line names as `FILE.py:NAME` or `MODULE:NAME`."""

import importlib
import inspect
import re
import runpy
import sys
from functools import cache
from pathlib import Path
from typing import Any

from handoff.errors import InputError
from handoff.strategies.base import Custom


def is_own(name: str) -> bool:
    return bool(re.fullmatch(r".+:[^\W\d]\w*", name))


@cache
def load(name: str) -> Custom:
    """`NAME` is the object, or a class that takes no arguments."""
    place, _, attribute = name.rpartition(":")
    is_file = place.lower().endswith(".py")
    sys.path.append(str(Path(place).absolute().parent if is_file else Path.cwd()))
    try:
        names = runpy.run_path(place) if is_file else vars(importlib.import_module(place))
        named = names.get(attribute)
        found: Any = named() if inspect.isclass(named) else named
    except Exception as error:
        raise InputError(f"Can't load the strategy {name}: {type(error).__name__}: {error}. Check its file.") from None
    if found is None:
        raise InputError(f"{place} has no {attribute}. Name a strategy's object or class after the colon.")
    return Custom(found)
