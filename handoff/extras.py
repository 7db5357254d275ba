"""Names the install command when an extra is missing."""

from collections.abc import Iterator
from contextlib import contextmanager

from handoff.errors import InputError


class MissingExtraError(InputError, ImportError):
    """A feature was used without the packages that it needs."""


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f'This needs {error.name}. In a clone of handoff, run: pip install ".[{extra}]"'
        ) from None
