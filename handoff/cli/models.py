"""The model that `-m` names in `brief`: a provider's, or an installed agent."""

from collections.abc import Mapping
from typing import Any

from handoff.cli import invocation, launch
from handoff.cli.setting_files import Settings
from handoff.engine.conversation import Engine
from handoff.hosts.endpoint import host_in, named_endpoint
from handoff.providers.endpoints import Endpoint
from handoff.reporter import Listener
from handoff.templates import Prompts

_AGENT_DEFAULTS = {"timeout": 300.0}  # another agent has to start up, and may think at length


def settings_with(flags: Mapping[str, Any], on_event: Listener) -> Settings:
    """Only the flag brings a model in: a default from the settings mustn't get a transcript."""
    is_agent = host_in(flags["model"]) is not None
    sends = bool(flags["model"]) and not is_agent
    return launch.settings_for(flags, None, on_event, sends, _AGENT_DEFAULTS if is_agent else None)


def endpoint_for(name: str, settings: Settings, prompts: Prompts) -> Endpoint:
    """Raises if the model can't be reached."""
    endpoint = named_endpoint(name, prompts, settings.timeout, settings.base_url)
    endpoint.credentials()
    return endpoint


def engine_for_agents(flags: Mapping[str, Any], on_event: Listener) -> Engine:
    chosen = launch.settings_for(flags, None, on_event, sends=False, defaults=_AGENT_DEFAULTS, inherits=True)
    return launch.context_for(chosen, on_event, invocation.store()).engine()
