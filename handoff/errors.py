"""The errors that a user can meet. Each says what happened, to what, and what to do next."""

from typing import NoReturn


class HandoffError(Exception):
    """Something that handoff was asked to do failed. `status` is the exit status that the command gives for it."""

    status = 1


class InputError(HandoffError, ValueError):
    """An argument, a setting or a file can't be used."""

    status = 2


class LimitError(HandoffError):
    """A run was stopped at a limit, and can be resumed."""

    status = 3


class Interruption(HandoffError):
    """The user, or a signal, stopped a run."""

    status = 130


class HandoffWarning(UserWarning):
    """What a `warning` event says, for a program that listens to no events."""


def with_notes(message: str, error: BaseException) -> str:
    """Notes say what to do next, and are added as an error passes those who know."""
    return " ".join([message, *getattr(error, "__notes__", ())])


def first_of(error: BaseException) -> BaseException:
    """A task group wraps what goes wrong in it, and callers expect the error itself."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return error


def raise_first(error: BaseException) -> NoReturn:
    first = first_of(error)
    raise first from first.__cause__
