"""A private opencode server on loopback, for side requests. `opencode run` would change the session."""

import os
import re
import secrets
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any
from urllib.parse import quote

import httpx2

from handoff.dialects.parts import Json
from handoff.hosts.host import SIDE_VARIABLE, NoAnswer
from handoff.text import line

_ADDRESS = re.compile(rb"(http://127\.0\.0\.1:\d+)\D")
_SECONDS_TO_CLEAR_UP = 10


class Server:
    def __init__(self, client: httpx2.Client, deadline: float) -> None:
        self._client, self._deadline = client, deadline

    def within(self, seconds: float) -> "Server":
        """The same server, with a new deadline."""
        return Server(self._client, time.monotonic() + seconds)

    def call(self, method: str, path: str, body: Json | None = None) -> Any:
        try:
            left = max(self._deadline - time.monotonic(), 0.001)
            response = self._client.request(method, path, json=body, timeout=left)
        except httpx2.TimeoutException:
            raise NoAnswer("opencode gave no reply in time.") from None
        except httpx2.HTTPError as error:
            raise NoAnswer(f"opencode's server broke off: {error}.") from None
        try:
            content = response.json() if response.content else None
        except ValueError:
            raise refusal(response.text) from None
        if not response.is_success:
            raise refusal(content or response.status_code)
        return content

    def delete(self, path: str, stop: str = "") -> None:
        """Delete a session, also when time is up. `stop` is the route that first ends its reply."""
        with suppress(httpx2.HTTPError):
            if stop:
                self._client.post(f"{path}/{stop}", timeout=_SECONDS_TO_CLEAR_UP)
            self._client.delete(path, timeout=_SECONDS_TO_CLEAR_UP)


def refusal(error: Any) -> NoAnswer:
    """Each version has its errors in a shape of its own."""
    if isinstance(error, dict):
        data = error.get("data")
        error = (data if isinstance(data, dict) else error).get("message") or error
    return NoAnswer(f"opencode said: {line(str(error), 400).rstrip('.')}.")


@contextmanager
def serving(flags: Sequence[str], folder: Path, seconds: float, variables: Mapping[str, str]) -> Iterator[Server]:
    """The user's background service is never started or used: it would keep our variables."""
    deadline, password = time.monotonic() + seconds, secrets.token_urlsafe()
    login = {"OPENCODE_PASSWORD": password, "OPENCODE_SERVER_PASSWORD": password}
    login["OPENCODE_SERVER_USERNAME"] = "opencode"
    command = ["opencode", "serve", "--hostname", "127.0.0.1", "--port", "0", *flags]
    environment = {**variables, SIDE_VARIABLE: "1", "PWD": str(folder), **login}
    with tempfile.TemporaryFile() as output:
        try:
            pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": output, "stderr": output}
            child = subprocess.Popen(command, cwd=folder, env=environment, start_new_session=True, **pipes)
        except OSError as error:
            raise NoAnswer(f"Can't run `opencode` in {folder}: {error.strerror}.") from None
        with child:
            try:
                url, headers = _address(child, output, deadline), {"x-opencode-directory": quote(str(folder))}
                with httpx2.Client(base_url=url, auth=("opencode", password), headers=headers, trust_env=False) as http:
                    yield Server(http, deadline)
            finally:
                for sign in (signal.SIGTERM, signal.SIGKILL):
                    with suppress(ProcessLookupError, PermissionError, subprocess.TimeoutExpired):
                        os.killpg(child.pid, sign)
                        child.wait(3)


def _address(child: subprocess.Popen[bytes], output: IO[bytes], deadline: float) -> str:
    while not (found := _ADDRESS.search(said := os.pread(output.fileno(), 1 << 20, 0))):
        if child.poll() is not None:
            raise refusal(said.decode(errors="replace").strip()[-400:] or f"it ended with status {child.returncode}")
        if time.monotonic() > deadline:
            raise NoAnswer("opencode's server didn't start in time.")
        time.sleep(0.02)
    return found[1].decode()
