"""handoff around the models of an OpenAI Agents SDK run."""

import copy
import weakref
from typing import Any

from handoff.callers.transfers import Transfers
from handoff.context import Context
from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.extras import needing
from handoff.integrations.rerouting import ModelCall, Rerouter
from handoff.providers.bridge import AWAITING

with needing("openai-agents"):
    from agents import Agent, AgentHooks, Handoff, Model, MultiProvider, OpenAIResponsesWSModel, function_tool
    from agents.tool_context import ToolContext

__all__ = ["with_handoff"]


def with_handoff(agent: Agent[Any], context: Context | None = None, *, on_transfer: bool = False) -> Agent[Any]:
    """A clone of `agent` whose model goes through the engine, and which has `recall`. So do all that it transfers to.

    It takes the agent, and not only its model, because a model can't add a tool.

    Args:
        on_transfer: Hand off at each transfer: the agent that leaves writes the note, and the next one interviews it.
    """
    if _is_clone(agent):
        raise InputError(f"The agent {agent.name} goes through handoff already. Give the one that it was made from.")
    return _Team(context or Context(), on_transfer).clone(agent)


def _is_clone(agent: Agent[Any]) -> bool:
    return hasattr(agent.model, "_handoff_rerouter")


class _Team:
    """The clones of the agents that one agent can reach. Each is made once, so a transfer back finds the same one."""

    def __init__(self, context: Context, on_transfer: bool) -> None:
        self._context = context
        self._transfers = Transfers() if on_transfer else None
        self._clones: dict[int, tuple[Agent[Any], Agent[Any]]] = {}
        self._tools_to: dict[str, set[str]] = {}  # by an agent's name, the tools that transfer to it

    def clone(self, agent: Agent[Any]) -> Agent[Any]:
        if _is_clone(agent):
            return agent
        if id(agent) in self._clones:
            return self._clones[id(agent)][1]
        model, rerouter = self._model(agent)
        taken: list[Any] = []

        def take_transfers(*_: object) -> bool:
            """Also before each turn, as agents that transfer to each other are given their `handoffs` late."""
            new = [given for given in agent.handoffs if not any(given is old for old in taken)]
            taken.extend(new)
            made.handoffs = [self._transfer(given) for given in (*made.handoffs, *new)]
            return True

        @function_tool(description_override=rerouter.description, strict_mode=False, is_enabled=take_transfers)
        def recall(ctx: ToolContext[Any], query: str = "", entry: int = 0, page: int = 1) -> str:
            return rerouter.recall(ctx.tool_call_id, query, entry, page)

        # The SDK gives a model's name default settings, and a `Model` none.
        settings = {} if isinstance(agent.model, Model) else {"model_settings": copy.copy(agent.model_settings)}
        hooks = _Hooks(agent.hooks, rerouter)
        made = agent.clone(model=model, tools=[*agent.tools, recall], handoffs=[], hooks=hooks, **settings)
        self._clones[id(agent)] = agent, made
        take_transfers()
        return made

    def _model(self, agent: Agent[Any]) -> tuple[Model, Rerouter]:
        original: Any = agent.model if isinstance(agent.model, Model) else MultiProvider().get_model(agent.model)
        if isinstance(original, OpenAIResponsesWSModel):
            raise InputError(f"handoff can't go under the WebSocket of the agent {agent.name}. Use a model on HTTP.")
        takes_key = getattr(original, "_supports_default_prompt_cache_key", lambda: False)()

        def call_of(body: Json, headers: object) -> ModelCall:
            """The runner shows a model its session only as a hash, in the cache key that it makes for OpenAI."""
            key = str(body.get("prompt_cache_key"))
            if key.startswith("agents-sdk:") and not takes_key:
                del body["prompt_cache_key"]
            named = key.startswith(("agents-sdk:session:", "agents-sdk:group:"))
            return ModelCall(key.replace(":", "-") if named else "")

        arrivals = self._tools_to.setdefault(agent.name, set())
        rerouter = Rerouter(self._context, call_of, self._transfers.to(arrivals) if self._transfers else None)
        model = copy.copy(original)
        model._handoff_rerouter = rerouter
        model._supports_default_prompt_cache_key = lambda: True
        model._client = rerouter.client(original._get_client() if hasattr(original, "_get_client") else None, original)
        return model, rerouter

    def _transfer(self, given: Any) -> Any:
        """An item of `handoffs` that leads to a clone."""
        if isinstance(given, Agent):
            self._tools_to.setdefault(given.name, set()).add(Handoff.default_tool_name(given))
            return self.clone(given)
        if hasattr(given, "_handoff_rerouted"):
            return given
        self._tools_to.setdefault(given.agent_name, set()).add(given.tool_name)

        async def invoke(*arguments: Any) -> Agent[Any]:
            return self.clone(await given.on_invoke_handoff(*arguments))

        made = copy.copy(given)
        made.on_invoke_handoff, made._handoff_rerouted = invoke, True
        if target := given._agent_ref and given._agent_ref():  # by which a saved run finds its agents again
            made._agent_ref = weakref.ref(self.clone(target))
        return made


class _Hooks(AgentHooks[Any]):
    """The agent's own hooks, and a warning if a reply came from another model than ours."""

    def __init__(self, own: Any, rerouter: Rerouter) -> None:
        self._own, self._rerouter = own or AgentHooks(), rerouter
        self._answers = 0  # of the model's, that have been seen here
        for name in dir(AgentHooks()):
            if name.startswith("on_") and name != "on_llm_end":
                setattr(self, name, getattr(self._own, name))

    async def on_llm_end(self, context: Any, agent: Any, response: Any) -> None:
        if self._answers < self._rerouter.answers:
            self._answers += 1
        else:
            await self._rerouter.warn_of_bypass(AWAITING, "Set the model on the agent, and not in RunConfig.")
        await self._own.on_llm_end(context, agent, response)
