"""Where a run meets the world outside its requests. A cassette swaps this for one that records or replays."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from handoff.providers import catalog
from handoff.providers.cassettes.matcher import Matcher

T = TypeVar("T")


class Recorder:
    """No cassette: everything happens, and nothing is kept."""

    replaying = False
    in_order = False  # requests must come in an order that can be repeated
    home: Path | None = None  # where sessions go instead of their usual place
    templates: Mapping[str, str] = {}  # in place of the shipped ones
    guide: Matcher | None = None  # with one, handoffs are made where the recording has them
    first_format = False  # its release didn't follow a caller's edits, so each made a handoff

    def value(self, key: str, produce: Callable[[], T]) -> T:
        """JSON that depends on the machine, such as the state of git."""
        return produce()

    async def outcome(self, key: str, produce: Callable[[], Awaitable[T]]) -> T:
        """JSON that comes of an action, such as a tool's result."""
        return await produce()

    def facts(self, model: str) -> catalog.ModelFacts:
        """What is known of a model. That changes with each release of the price list."""
        return catalog.facts(model)

    def began(self, run: Callable[[], dict[str, Any]]) -> None:
        """An agent starts on a task. `run` tells what it takes to start it again."""

    @contextmanager
    def deadline(self) -> Iterator[None]:
        """Around a request that may end in `TimeoutError`, and so leave no exchange to record."""
        yield

    def hide(self, keys: list[str]) -> None:
        """Keep these keys out of what is recorded."""

    def explain(self, error: Exception) -> None:
        """Raises a better error, if the SDK raised this one because of the cassette."""

    def base_url(self, dialect: str) -> str | None:
        """Where a replayed client is to think that it sends."""
        return None


# `with cassette(...)` has to reach objects that were made before it, as vcrpy's patches do. Only `Context` reads this.
_inserted = [Recorder()]


def current() -> Recorder:
    return _inserted[-1]


@contextmanager
def inserted(recorder: Recorder) -> Iterator[None]:
    _inserted.append(recorder)
    try:
        yield
    finally:
        _inserted.remove(recorder)
