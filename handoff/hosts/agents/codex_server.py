"""Calls to Codex's app server: one that we start, or the one in the background that runs its terminals' sessions."""

import json
import os
import signal
import subprocess
import tempfile
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from itertools import count
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO

from handoff.dialects.parts import Json
from handoff.hosts.agents import codex_socket
from handoff.hosts.host import SIDE_VARIABLE, Host, NoAnswer, json_lines
from handoff.text import line


class Refused(NoAnswer):
    """The server answered a call with an error."""


class AppServer:
    """One connection. All that is done through it shares one time limit."""

    def __init__(self, child: "subprocess.Popen[bytes]", errors: IO[bytes], seconds: float, framed: bool) -> None:
        self._child, self._errors, self._seconds, self._framed = child, errors, seconds, framed
        self._deadline = time.monotonic() + seconds
        self._numbers = count(1)
        self._inbox: SimpleQueue[Json | None] = SimpleQueue()
        self._notices: deque[Json] = deque()
        threading.Thread(target=self._listen, daemon=True).start()
        if framed:
            self._write(codex_socket.greeting())
            self._receive()
        client = {"name": "handoff", "version": version("handoff-context")}
        self.call("initialize", clientInfo=client, capabilities={"experimentalApi": True})

    def call(self, method: str, **parameters: object) -> Json:
        number = next(self._numbers)
        data = json.dumps({"id": number, "method": method, "params": parameters}).encode()
        self._write(codex_socket.frame(data) if self._framed else data + b"\n")
        while "method" in (message := self._receive()) or message.get("id") != number:
            self._notices.append(message)
        if "error" in message:
            raise Refused(said(message["error"].get("message")))
        return dict(message["result"])

    def notices(self, thread: str) -> Iterator[tuple[str, Json]]:
        """What the server tells of a thread, for as long as the caller listens."""
        while True:
            message = self._notices.popleft() if self._notices else self._receive()
            if (told := message.get("params") or {}).get("threadId") == thread:
                yield message["method"], told

    def last_turn(self, thread: str) -> Json:
        return dict(self.call("thread/turns/list", threadId=thread, limit=1, itemsView="notLoaded")["data"][0])

    def running_turn(self, thread: str) -> str | None:
        """The id of the turn that this server is running in the thread."""
        status = self.call("thread/read", threadId=thread)["thread"]["status"]["type"]
        return self.last_turn(thread)["id"] if status == "active" else None

    def _write(self, data: bytes) -> None:
        assert self._child.stdin
        with suppress(OSError):  # it has ended, and `_receive` tells why
            self._child.stdin.write(data)
            self._child.stdin.flush()

    def _receive(self) -> Json:
        try:
            if (left := self._deadline - time.monotonic()) <= 0:
                raise Empty
            message = self._inbox.get(timeout=left)
        except Empty:
            raise NoAnswer(f"Codex gave no reply within {self._seconds:g} seconds.") from None
        if message is None:
            self._errors.seek(0)
            cause = self._errors.read().decode(errors="replace").strip()[-400:]
            raise NoAnswer(said(cause) if cause else "Codex ended without a reply.")
        return message

    def _listen(self) -> None:
        assert self._child.stdout
        with self._child.stdout as pipe:
            incoming: Iterable[bytes] = () if self._framed else pipe
            if self._framed and codex_socket.accepted(pipe):
                self._inbox.put({})
                incoming = codex_socket.messages(pipe)
            for each in incoming:
                for message in json_lines(each.decode(errors="replace")):
                    self._inbox.put(message)
        self._inbox.put(None)


@contextmanager
def app_server(host: Host, folder: Path, seconds: float, background: bool = False) -> Iterator[AppServer]:
    """With `background`, it raises `NoAnswer` if that server isn't running. It never starts or stops that one."""
    with tempfile.TemporaryFile() as errors:
        try:
            child = subprocess.Popen(
                [host.program, "app-server", *["proxy"] * background],
                cwd=folder,
                env={**host.environment, SIDE_VARIABLE: "1"},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                start_new_session=True,
            )
        except OSError as error:
            raise NoAnswer(f"Can't run `codex` in {folder}: {error.strerror}.") from None
        try:
            yield AppServer(child, errors, seconds, framed=background)
        except (LookupError, TypeError) as error:
            raise NoAnswer(f"This version of Codex replies in a shape that we don't know: {error!r}.") from None
        finally:
            assert child.stdin
            with suppress(OSError, subprocess.TimeoutExpired):
                child.stdin.close()  # at which it saves what it holds, and ends
                child.wait(0 if background else 3)
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, signal.SIGKILL)
            child.wait()


def said(cause: object) -> str:
    return f"Codex said: {line(str(cause), 400).rstrip('.')}."
