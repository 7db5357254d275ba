"""Calls one function on each of a list of inputs. It is run by itself, in the sandbox, and imports nothing of ours.

Arguments: the file, the function's name, and a mark. The inputs come as JSON on standard input. The outcomes follow
the mark on standard output.
"""

import importlib
import inspect
import json
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any


def call(function: Callable[..., Any], given: Any) -> Any:
    """An object's fields are the arguments, if the function takes them. Anything else is the one argument."""
    try:
        inspect.signature(function).bind(**given)
    except TypeError:
        return function(given)
    return function(**given)


def main(file: str, name: str, mark: str) -> None:
    # Under `src`, a package is imported by its own name, as its modules import one another.
    in_src = file.startswith("src/") and not Path("src/__init__.py").exists()
    sys.path[:0] = ["src", "."] if in_src else ["."]
    module = file.removeprefix("src/" * in_src).removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    outcomes = []
    for given in json.load(sys.stdin):
        try:
            function = getattr(importlib.import_module(module), name)
            outcomes.append({"value": json.loads(json.dumps(call(function, given), allow_nan=False))})
        except (Exception, SystemExit) as error:
            outcomes.append({"error": "".join(traceback.format_exception_only(error)).strip()})
    print(f"\n{mark}{json.dumps(outcomes)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
