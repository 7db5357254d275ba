"""From `PROVIDER:MODEL` to an SDK client."""

import os
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from handoff.dialects import DIALECTS
from handoff.dialects.base import Dialect
from handoff.dialects.effort import level_of
from handoff.errors import InputError
from handoff.providers.client import ModelClient, Recorder
from handoff.providers.sdk_classes import build_for_threads
from handoff.session import recipients
from handoff.session.secrets import Secrets


@dataclass(frozen=True, slots=True)
class Provider:
    dialect: str
    key_variable: str
    url_variable: str
    url: str | None = None  # None leaves it to the SDK
    keyless: bool = False  # may be a server that wants no key, if it has a base URL


PROVIDERS = {
    "anthropic": Provider("anthropic", "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"),
    "openai": Provider("responses", "OPENAI_API_KEY", "OPENAI_BASE_URL"),
    "chat": Provider("chat", "OPENAI_API_KEY", "OPENAI_BASE_URL", keyless=True),
    "deepseek": Provider("chat", "DEEPSEEK_API_KEY", "DEEPSEEK_BASE_URL", "https://api.deepseek.com"),
    "openrouter": Provider("chat", "OPENROUTER_API_KEY", "OPENROUTER_BASE_URL", "https://openrouter.ai/api/v1"),
    "ollama": Provider("chat", "OLLAMA_API_KEY", "OLLAMA_BASE_URL", "http://localhost:11434/v1", keyless=True),
}


class MissingKey(InputError):
    """A provider's key isn't set."""


class Endpoint:
    """A model, and where and how to reach it."""

    def __init__(
        self, name: str, base_url: str | None = None, api_key: str | None = None, effort: str | None = None
    ) -> None:
        prefix, _, self.model = name.partition(":")
        if prefix not in PROVIDERS or not self.model.strip():
            problem = f"names the unknown provider {prefix!r}" if self.model.strip() else "isn't PROVIDER:MODEL"
            raise InputError(f"The model {name!r} {problem}. Begin it with one of: {':, '.join(PROVIDERS)}:")
        self.name = name
        self.provider = PROVIDERS[prefix]
        self.dialect: Dialect = DIALECTS[self.provider.dialect]
        self.base_url = base_url
        self.api_key = api_key
        self.effort = level_of(effort)
        self.secrets = Secrets(api_key)  # with the base URL's password, once `credentials` has read that

    @property
    def recipient(self) -> str:
        """Who gets what is sent here."""
        return recipients.of_endpoint(self.name, self.base_url or os.environ.get(self.provider.url_variable))

    @property
    def local(self) -> bool:
        """Whether the model runs on the user's own machine. Ollama passes a `cloud` model on to its service."""
        return self.name.startswith("ollama:") and not self.name.endswith("cloud")

    def sibling(self, name: str, effort: str | None = None) -> "Endpoint":
        """Another model. The server and the key are kept only for the same provider."""
        same = name.partition(":")[0] == self.name.partition(":")[0]
        return Endpoint(name, self.base_url, self.api_key, effort) if same else Endpoint(name, effort=effort)

    def credentials(self, recorder: Recorder | None = None) -> dict[str, Any]:
        """The client's arguments. Raises if there is no key, or no usable address."""
        if recorder and recorder.replaying:
            return {"api_key": "none", "base_url": recorder.base_url(self.dialect.name)}
        provider = self.provider
        url = self.base_url or os.environ.get(provider.url_variable) or provider.url
        if url:
            check_url(url, self.secrets)
        key = (self.api_key or os.environ.get(provider.key_variable, "")).strip()
        if not (key.isascii() and key.isprintable()):
            raise InputError(f"{provider.key_variable} holds a character that no key has. Copy the key again.")
        if key or (provider.keyless and url):
            return {"api_key": key or "none", "base_url": url}
        if provider.dialect == "anthropic" and os.environ.get("ANTHROPIC_AUTH_TOKEN"):
            return {"base_url": url}
        local = ", or give --base-url for a server that needs none" if provider.keyless else ""
        raise MissingKey(f"There is no API key for {self.name}. Set {provider.key_variable}{local}.")

    def warm_up(self) -> None:
        """Import what the first request needs. That takes seconds, so only one SDK is."""
        import_module("anthropic" if self.dialect.name == "anthropic" else "openai")

    def client(self, closing: AsyncExitStack, recorder: Recorder | None = None) -> ModelClient:
        """For a few requests outside an agent's run."""
        create = self.create(closing, recorder)
        if recorder:
            recorder.hide(self.secrets.keys)
        return ModelClient(
            create,
            self.dialect,
            secrets=self.secrets,
            recorder=recorder,
            retries=2,
            own_requests=True,
            local=self.local,
            provider=self.recipient,
        )

    def create(self, closing: AsyncExitStack, recorder: Recorder | None = None) -> Callable[..., Any]:
        """The SDK's `create`, on a client that is made for the first request and closed by `closing`."""
        arguments: dict[str, Any] = {**self.credentials(recorder), "max_retries": 0}

        @cache
        def method() -> Any:
            client: Any
            if self.dialect.name == "anthropic":
                client = import_module("anthropic").AsyncAnthropic(**arguments)
                resource = client.messages
            else:
                client = import_module("openai").AsyncOpenAI(**arguments)
                resource = client.chat.completions if self.dialect.name == "chat" else client.responses
            closing.push_async_callback(client.close)
            build_for_threads(self.dialect.name)
            return resource.create

        return lambda **request: method()(**request)


def check_url(url: str, secrets: Secrets) -> None:
    """Raises unless it is an HTTP address. `secrets` is told of a password in it."""
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0 and url.isprintable()
    except ValueError:
        usable = False
    if not usable:
        raise InputError("The base URL isn't an http or https address. Write it like http://localhost:8080/v1.")
    secrets.learn(parts.password)


def may_hold_secret(url: str, secrets: Secrets) -> bool:
    return "?" in url or "@" in url or secrets.mask(url) != url
