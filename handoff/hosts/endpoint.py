"""`-m claude-code:` and `-m codex:`: an installed agent as a model that takes only text."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack
from functools import partial
from typing import Any

import anyio.to_thread

from handoff.dialects import DIALECTS
from handoff.dialects.parts import Json, Usage
from handoff.hosts.agents.known import HOSTS
from handoff.hosts.host import Host, NoAnswer
from handoff.providers.client import Recorder
from handoff.providers.endpoints import Endpoint
from handoff.providers.failure import ProviderError
from handoff.session import recipients
from handoff.session.secrets import Secrets
from handoff.templates import Prompts


class HostEndpoint(Endpoint):
    """To the engine it is a server of Chat Completions. A history goes to the agent written out, as one message."""

    def __init__(self, host: Host, model: str, prompts: Prompts, seconds: float) -> None:
        self.name, self.model = f"{host.name}:{model}", model or host.name
        self.dialect, self.base_url, self.api_key, self.secrets = DIALECTS["chat"], None, None, Secrets()
        self.effort = None
        self._host, self._prompts = host, prompts
        self._complete = partial(host.complete, model=model, seconds=seconds)

    @property
    def recipient(self) -> str:
        return recipients.of_agent(self._host.name)

    def credentials(self, recorder: Recorder | None = None) -> dict[str, Any]:
        self._host.check()
        return {}

    def create(self, closing: AsyncExitStack, recorder: Recorder | None = None) -> Callable[..., Any]:
        async def create(**request: Any) -> Any:
            ask = partial(self._complete, *self._written_out(request["messages"]))
            try:
                answer = await anyio.to_thread.run_sync(ask, abandon_on_cancel=True)
            except NoAnswer as error:
                failure = ProviderError(str(error), body=str(error))
                failure.unreachable = not failure.overflow  # a missing login or a usage limit ends every request alike
                raise failure from None
            return (
                _chunks(answer.text, answer.usage or Usage(0))
                if request.get("stream")
                else _whole(answer.text, answer.usage or Usage(0))
            )

        return create

    def _written_out(self, messages: list[Json]) -> tuple[str, str]:
        """The system prompt, and all the rest."""
        parts = [part for message in messages for part in self.dialect.parts(message) if part.readable]
        system = "\n".join(part.text for part in parts if part.kind == "instruction")
        last = "\n\n".join(part.text for part in self.dialect.parts(messages[-1]))
        before = [part for message in messages[:-1] for part in self.dialect.parts(message) if part.readable]
        turns = [(part.kind, part.readable) for part in before if part.kind != "instruction"]
        earlier = self._prompts.say("hosts", "earlier", turns=turns) if turns else ""
        return system or self._prompts.say("hosts", "system"), f"{earlier}\n\n{last}".strip()


def host_in(name: str | None) -> Host | None:
    """The agent that a model's name begins with, if it does."""
    kind = HOSTS.get((name or "").partition(":")[0].lower())
    return kind() if kind else None


def named_endpoint(
    name: str, prompts: Prompts, seconds: float, base_url: str | None = None, api_key: str | None = None
) -> Endpoint:
    """An installed agent, or else a provider's model at that server."""
    if host := host_in(name):
        return HostEndpoint(host, name.partition(":")[2].strip(), prompts, seconds)
    return Endpoint(name, base_url, api_key)


def _whole(text: str, usage: Usage, key: str = "message") -> Json:
    details = {"cached_tokens": usage.cached, "cache_write_tokens": usage.written}
    return {
        "choices": [{"index": 0, key: {"role": "assistant", "content": text}, "finish_reason": "stop"}],
        "usage": {"prompt_tokens": usage.input, "completion_tokens": usage.output, "prompt_tokens_details": details},
    }


async def _chunks(text: str, usage: Usage) -> AsyncIterator[Json]:
    yield _whole(text, usage, "delta")
