"""The one difference between synchronous and asynchronous callers.

The engine is written once, as coroutines, and waits only through a `Waiting`. With `BLOCKING` none of them ever
suspends, so `drive` runs them on the caller's own thread, with no event loop, even where one is already running.
"""

import asyncio
import contextvars
import inspect
import threading
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from typing import Any, Protocol, TypeVar

import anyio
import anyio.to_thread
from anyio.abc import TaskGroup

from handoff.errors import InputError, raise_first

T = TypeVar("T")
END = object()


class Waiting(Protocol):
    async def result(self, value: Any) -> Any:
        """What a call to the SDK comes to."""

    async def finish(self, awaitable: Awaitable[T]) -> T:
        """Await what a program's own async function returned."""

    async def offload(self, work: Callable[[], T]) -> T:
        """Run a blocking call to its end, without holding up an event loop."""

    async def next(self, stream: Any) -> Any:
        """A stream's next event, or `END`."""

    async def close(self, stream: Any) -> None: ...

    async def sleep(self, seconds: float) -> None: ...

    async def within(self, seconds: float, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Raises `TimeoutError` when the time is up."""

    def spawn(self, work: Callable[[], Coroutine[Any, Any, T]]) -> "Future[T] | asyncio.Task[T] | None":
        """Start work that outlives this call. None where that can't be done."""


class _Awaiting:
    async def result(self, value: Any) -> Any:
        return await value

    async def finish(self, awaitable: Awaitable[T]) -> T:
        return await awaitable

    async def offload(self, work: Callable[[], T]) -> T:
        # A limiter of its own, or callers who wait for a locked store would use up the threads of those who don't.
        with anyio.CancelScope(shield=True):
            return await anyio.to_thread.run_sync(work, limiter=anyio.CapacityLimiter(1))
        raise AssertionError("nothing cancels that scope")

    async def next(self, stream: Any) -> Any:
        return await anext(stream, END)

    async def close(self, stream: Any) -> None:
        with anyio.move_on_after(5, shield=True):
            await (getattr(stream, "close", None) or stream.aclose)()

    async def sleep(self, seconds: float) -> None:
        await anyio.sleep(seconds)

    async def within(self, seconds: float, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        with anyio.fail_after(seconds):
            return await work()

    def spawn(self, work: Callable[[], Coroutine[Any, Any, T]]) -> asyncio.Task[T] | None:
        # A wrapped call has no task group that would last until the next one.
        try:
            return asyncio.get_running_loop().create_task(work())
        except RuntimeError:
            return None


class _Blocking:
    async def result(self, value: Any) -> Any:
        if inspect.iscoroutine(value):
            value.close()
            raise InputError("The wrapped function returned a coroutine. Define it with `async def`.")
        return value

    async def finish(self, awaitable: Awaitable[T]) -> T:
        if loop_is_running():
            return run_apart(lambda: AWAITING.finish(awaitable))
        with closing(asyncio.new_event_loop()) as loop:  # on this thread, to which what it uses may belong
            return loop.run_until_complete(AWAITING.finish(awaitable))

    async def offload(self, work: Callable[[], T]) -> T:
        return work()

    async def next(self, stream: Any) -> Any:
        return next(stream, END)

    async def close(self, stream: Any) -> None:
        stream.close()

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    async def within(self, seconds: float, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        # A blocking call can't be interrupted, so it gets a thread that can be left behind.
        return in_thread(work).result(seconds)

    def spawn(self, work: Callable[[], Coroutine[Any, Any, T]]) -> Future[T]:
        return in_thread(work)


class _OnThisThread(_Blocking):
    async def within(self, seconds: float, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        return await work()  # `ModelClient` gives the call itself the time limit


AWAITING: Waiting = _Awaiting()
BLOCKING: Waiting = _Blocking()
ON_THIS_THREAD: Waiting = _OnThisThread()


def drive(work: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine that waits only through `BLOCKING`."""
    try:
        work.send(None)
    except StopIteration as done:
        result: T = done.value
        return result
    work.close()
    raise RuntimeError("a coroutine suspended for a synchronous caller")


def in_thread(work: Callable[[], Coroutine[Any, Any, T]]) -> Future[T]:
    """Drive a coroutine on a thread that doesn't keep the process alive."""
    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(drive(work()))
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=contextvars.copy_context().run, args=(run,), daemon=True).start()
    return outcome


def loop_is_running() -> bool:
    """On this thread."""
    try:
        return bool(asyncio.get_running_loop())
    except RuntimeError:
        return False


def run_apart(work: Callable[[], Coroutine[Any, Any, T]]) -> T:
    """Run a coroutine on an event loop of its own, whether or not this thread has one running."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(anyio.run, work).result()


@asynccontextmanager
async def task_group() -> AsyncIterator[TaskGroup]:
    """One that raises the first error itself, as its callers expect."""
    try:
        async with anyio.create_task_group() as group:
            yield group
    except BaseExceptionGroup as errors:
        raise_first(errors)
