"""Keeps replies by the requests that drew them, so that a second run pays only for what is new.

No list of what shapes a reply could be whole: templates, settings, our code, a user's strategy and all that it reads.
Each of them acts through a request, and so the request is the key.
"""

import hashlib
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from handoff import hosts
from handoff.dialects.parts import Json, Reply
from handoff.engine.conversation import Engine
from handoff.hosts.endpoint import host_in
from handoff.providers.client import ModelClient
from handoff.providers.endpoints import Endpoint
from handoff.session.entries import as_line
from handoff.session.log import reporting
from handoff.session.secrets import Secrets
from handoff.templates import built_in

_LINE = TypeAdapter(dict[str, Reply])


class KeptReplies:
    """A file of replies by key. A new one is kept only once it has proved usable, so a bad one is asked for again."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._kept: dict[str, Reply] = {}
        self._new: dict[str, Reply] = {}
        with reporting("read", path):
            lines = path.read_bytes().splitlines() if path.exists() else []
        for line in lines:
            with suppress(ValidationError):  # a line that an interruption cut short
                self._kept |= _LINE.validate_json(line)

    def get(self, key: str) -> Reply | None:
        return self._kept.get(key)

    def add(self, key: str, reply: Reply) -> None:
        self._new[key] = reply

    def settle(self, usable: bool) -> None:
        """Keep or drop the replies that were added since the last call."""
        new, self._new = self._new, {}
        if not (usable and new):
            return
        self._kept |= new
        line = as_line({key: asdict(reply) for key, reply in new.items()}, Secrets().keys)
        make_folder(self._path.parent)
        with reporting("write", self._path), self._path.open("ab") as file:
            file.write(b"\n" + line)


class ResumingClient(ModelClient):
    """Sends a side request through `client`, unless the same one has been answered by the same `server`."""

    def __init__(self, client: ModelClient, server: str, replies: KeptReplies) -> None:
        super().__init__(client.create, client.dialect, client.waiting, provider=client.provider, local=client.local)
        self._client = client
        self._server = server
        self._replies = replies
        self.paid: list[Reply] = []  # those that weren't kept

    async def side(self, request: Json, phase: str, seconds: float) -> Reply:
        key = key_of(self._server, phase, as_line(request, Secrets().keys))
        reply = self._replies.get(key)
        if reply is None:
            reply = await self._client.side(request, phase, seconds)
            self._replies.add(key, reply)
            self.paid.append(reply)
        return reply


def resuming(client: ModelClient, endpoint: Endpoint, replies: KeptReplies, engine: Engine) -> ResumingClient:
    server = [endpoint.name, endpoint.credentials(engine.recorder).get("base_url")]
    if host_in(endpoint.name):  # our code and one template rewrite the request on its way to an agent
        code = [path.read_text(encoding="utf-8") for path in sorted(Path(hosts.__file__).parent.glob("*.py"))]
        server += [code, built_in()["hosts.j2"], engine.options.prompts.overrides.get("hosts.j2")]
    return ResumingClient(client, key_of(server), replies)


def make_folder(folder: Path) -> None:
    """Makes the folder for what is kept, which only its owner can read."""
    with reporting("write", folder):
        folder.parent.mkdir(0o700, parents=True, exist_ok=True)
        folder.mkdir(0o700, exist_ok=True)


def key_of(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:24]
