"""`needs_consent`: marks a function of the user's own as a tool that may run only with consent."""

import functools
import inspect
from collections.abc import Callable, Iterator
from typing import Any, TypeVar, cast

from handoff.errors import InputError

F = TypeVar("F", bound=Callable[..., Any])

_MARK = "_handoff_needs_consent"


def needs_consent(function: F) -> F:
    """Return `function` as a tool that an `Agent` runs only if its `consent` allows the call, as with `bash`.

    Use it as a decorator, or call it on a function, a bound method or a partial, and give the result in `tools`.
    Your own code can call the result as before, and nobody is asked then.
    """
    if isinstance(function, functools.partial):
        again = functools.partial(needs_consent(function.func), *function.args, **function.keywords)
        vars(again).update(vars(function), **{_MARK: True})
        return cast(F, again)
    if isinstance(function, staticmethod | classmethod):
        return cast(F, type(function)(needs_consent(function.__func__)))
    if not (callable(function) and hasattr(function, "__name__")):
        raise InputError(f"{function!r} can't be marked as needing consent. Give a function, a method or a partial.")

    def call(*arguments: Any, **keywords: Any) -> Any:
        return function(*arguments, **keywords)

    async def call_and_wait(*arguments: Any, **keywords: Any) -> Any:
        return await function(*arguments, **keywords)

    marked = functools.wraps(function)(call_and_wait if inspect.iscoroutinefunction(function) else call)
    setattr(marked, _MARK, True)
    return cast(F, marked)


def is_marked(function: Callable[..., Any]) -> bool:
    return any(getattr(layer, _MARK, False) is True for layer in layers(function))


def layers(function: Callable[..., Any]) -> Iterator[Callable[..., Any]]:
    """The function, and then each that it is a partial or a wrapper of."""
    layer: Callable[..., Any] | None = function
    while layer is not None:
        yield layer
        layer = layer.func if isinstance(layer, functools.partial) else getattr(layer, "__wrapped__", None)
