"""Runs async work so that a signal ends it tidily."""

import signal
from collections.abc import Awaitable, Callable
from typing import TypeVar

import anyio

from handoff.errors import Interruption, raise_first

T = TypeVar("T")


def until_signalled(
    work: Callable[[], Awaitable[T]],
    on_ctrl_c: Callable[[], None] | None = None,
    on_ending: Callable[[], None] | None = None,
) -> T:
    """Run `work`. Ctrl-C, or a signal to end, cancels it, so that it can stop its commands and close its calls."""
    outcome: list[T] = []

    async def watch(scope: anyio.CancelScope) -> None:
        # Under nohup, a hang-up is ignored on purpose.
        endings = [each for each in (signal.SIGTERM, signal.SIGHUP) if signal.getsignal(each) is not signal.SIG_IGN]
        with anyio.open_signal_receiver(signal.SIGINT, *endings) as signals:
            async for received in signals:
                ((on_ctrl_c if received == signal.SIGINT else on_ending) or scope.cancel)()

    async def main() -> None:
        async with anyio.create_task_group() as group:
            with anyio.CancelScope() as scope:
                group.start_soon(watch, scope)
                await anyio.lowlevel.checkpoint()
                outcome.append(await work())
            group.cancel_scope.cancel()

    try:
        anyio.run(main)
    except BaseExceptionGroup as errors:
        raise_first(errors)
    if not outcome:
        raise Interruption("Interrupted.")
    return outcome[0]
