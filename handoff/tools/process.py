"""One shell command, in a process group of its own, with its output bounded."""

import os
import shutil
import signal
import subprocess
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

import anyio

from handoff.errors import HandoffError
from handoff.session.secrets import Secrets

KEPT_BYTES = 2 << 20  # of the start of the output, and as many of its end
_QUIET = {"PAGER": "cat", "GIT_PAGER": "cat", "GIT_TERMINAL_PROMPT": "0", "GIT_EDITOR": "true", "NO_COLOR": "1"}

# It is told a command's process id, and ends that command's session once its input closes. The system closes that
# however handoff ends, by `kill -9` too. pkill finds what has made a group of its own, as `timeout` does.
_WATCHDOG = """
while read -r line; do leader=$line; done
[ "$leader" -gt 1 ] || exit
for sign in TERM KILL; do
    kill -s $sign -- -$leader
    pkill -$sign -s $leader
    [ $sign = KILL ] || sleep 1
done
"""
# The command tells the watchdog itself, before it begins, so there is no moment at which it runs unwatched.
_ANNOUNCE = 'echo $$ >&2; exec "$@" 2>&1'


class Process:
    def __init__(
        self,
        command: str,
        folder: Path,
        secrets: Secrets,
        jail: Sequence[str] = (),
        stdin: IO[bytes] | None = None,
        variables: Mapping[str, str] | None = None,
    ) -> None:
        if not hasattr(os, "killpg"):
            raise HandoffError("Commands need a POSIX system. On Windows, run handoff in WSL, or with --read-only.")
        self.command = command
        self._watchdog = subprocess.Popen(
            ["/bin/sh", "-c", _WATCHDOG],
            cwd="/",
            env={"PATH": os.defpath},
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # so that a signal to our group spares it
        )
        bash = shutil.which("bash")
        announcer = [bash, "--posix"] if bash else ["sh"]  # so it reads no start-up file, outside the sandbox
        try:
            self._child = subprocess.Popen(
                [*announcer, "-c", _ANNOUNCE, "sh", *jail, bash or "sh", "-c", command],
                cwd=folder,
                env={**secrets.environment(), **_QUIET, **(variables or {})},
                stdin=stdin or subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=self._watchdog.stdin,
                start_new_session=True,
            )
        except BaseException:
            self._dismiss_watchdog()
            raise
        self._lock = threading.Lock()
        self._head, self._tail, self._dropped = bytearray(), bytearray(), 0
        self._reader = threading.Thread(target=self._drain, daemon=True)
        self._reader.start()

    @property
    def code(self) -> int | None:
        """The exit code as a shell gives it, once there is one."""
        code = self._child.poll()
        return 128 - code if code is not None and code < 0 else code

    @property
    def lingering(self) -> bool:
        """Whether it, or something that it started with `&`, may still run."""
        return self.code is None or self._reader.is_alive()

    async def wait(self, seconds: float) -> None:
        pause = 0.001
        with anyio.move_on_after(seconds):
            while self.code is None:
                await anyio.sleep(pause)
                pause = min(pause * 1.3, 0.05)
        # What it started in the background can hold the pipe open, so the last output gets only a moment.
        with anyio.move_on_after(0.25 if self.code is not None else 0):
            while self._reader.is_alive():
                await anyio.sleep(0.001)

    async def stop(self) -> None:
        with anyio.CancelScope(shield=True):
            for sign in (signal.SIGTERM, signal.SIGKILL):
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._child.pid, sign)
                await self.wait(1)
            if self.lingering and self._watchdog.stdin:  # something has left the group
                self._watchdog.stdin.close()
                await self.wait(1)

    def take(self, dropped: Callable[[int], str]) -> str:
        """The output since the last call."""
        with self._lock:
            gap = f"\n{dropped(self._dropped)}\n".encode() if self._dropped else b""
            data = self._head + gap + self._tail
            self._head, self._tail, self._dropped = bytearray(), bytearray(), 0
        return data.decode(errors="replace")

    def _drain(self) -> None:
        assert self._child.stdout
        with self._child.stdout as pipe:
            while chunk := os.read(pipe.fileno(), 1 << 16):
                with self._lock:
                    (self._head if len(self._head) < KEPT_BYTES else self._tail).extend(chunk)
                    if (extra := len(self._tail) - KEPT_BYTES) > 0:
                        del self._tail[:extra]
                        self._dropped += extra
        self._child.wait()
        self._dismiss_watchdog()

    def _dismiss_watchdog(self) -> None:
        with self._watchdog:
            self._watchdog.kill()


def run_bounded(
    command: Sequence[str], stdin: str, seconds: float, folder: Path | None, environment: Mapping[str, str]
) -> subprocess.CompletedProcess[str]:
    """Like `subprocess.run`, but the program is first asked to end, so that a launcher can pass that on."""
    pipes: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=folder, env=environment, encoding="utf-8", errors="replace", **pipes) as child:
        try:
            output, errors = child.communicate(stdin, seconds)
        except BaseException:
            child.terminate()
            with suppress(subprocess.TimeoutExpired):
                child.wait(3)
            child.kill()
            raise
    return subprocess.CompletedProcess(command, child.returncode, output, errors)
