"""The model that `-m` names in `brief` and `eval`: a provider's, or an installed agent."""

from collections.abc import Mapping
from typing import Any

from handoff.cli import invocation, launch
from handoff.engine.conversation import Engine
from handoff.hosts.endpoint import HostEndpoint, host_in
from handoff.providers.endpoints import Endpoint
from handoff.reporter import Listener
from handoff.templates import Prompts

_AGENT_DEFAULTS = {"timeout": 300.0}  # another agent has to start up, and may think at length


class Models:
    """The settings, and the endpoints of `names`. Only a flag brings a model in: a default mustn't get a transcript."""

    def __init__(self, flags: Mapping[str, Any], on_event: Listener, *names: str | None) -> None:
        self._hosts = {name: host for name in names if (host := host_in(name))}  # before the settings are read
        sends = any(name and name not in self._hosts for name in names)
        defaults = _AGENT_DEFAULTS if self._hosts else None
        self.settings = launch.settings_for(flags, None, on_event, sends, defaults)

    def endpoint(self, name: str, prompts: Prompts, like: Endpoint | None = None) -> Endpoint:
        """Makes a model's endpoint, or raises if it can't be reached. It keeps `like`'s server for that provider."""
        if host := self._hosts.get(name):
            endpoint: Endpoint = HostEndpoint(host, name.partition(":")[2].strip(), prompts, self.settings.timeout)
        else:
            endpoint = like.sibling(name) if like else Endpoint(name, self.settings.base_url)
        endpoint.credentials()
        return endpoint


def engine_for_agents(flags: Mapping[str, Any], on_event: Listener) -> Engine:
    chosen = launch.settings_for(flags, None, on_event, sends=False, defaults=_AGENT_DEFAULTS, inherits=True)
    return launch.context_for(chosen, on_event, invocation.store()).engine()
