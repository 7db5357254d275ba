"""Builds the classes of an SDK's stream before threads can race to.

The SDKs leave that to a class's first use. Before pydantic 2.14, a thread that uses one meanwhile gets an error, or an
event with no fields.
"""

import threading
from functools import cache
from importlib import import_module
from typing import Any, get_args

from pydantic import BaseModel

_EVENTS = {
    "anthropic": ("anthropic.types", "RawMessageStreamEvent"),
    "chat": ("openai.types.chat", "ChatCompletionChunk"),
    "responses": ("openai.types.responses", "ResponseStreamEvent"),
}
_building = threading.Lock()


def build_for_threads(dialect: str) -> None:
    """It takes some tenths of a second, which a program that has only its main thread is spared."""
    if threading.current_thread() is not threading.main_thread():
        module, name = _EVENTS[dialect]
        with _building:
            _build_all(module, name)


@cache
def _build_all(module: str, name: str) -> None:
    waiting: list[Any] = [getattr(import_module(module), name)]
    built: set[type] = set()
    while waiting:
        kind = waiting.pop()
        waiting += get_args(kind)
        if not get_args(kind) and isinstance(kind, type) and issubclass(kind, BaseModel) and kind not in built:
            built.add(kind)
            kind.model_rebuild()
            waiting += [field.annotation for field in kind.model_fields.values()]
