"""handoff around the model of an OpenAI Agents SDK agent."""

import copy
from typing import Any

from handoff.context import Context
from handoff.dialects.parts import Json
from handoff.extras import needing
from handoff.integrations.rerouting import Rerouter

with needing("openai-agents"):
    from agents import Agent, Model, MultiProvider, function_tool
    from agents.tool_context import ToolContext

__all__ = ["with_handoff"]


def with_handoff(agent: Agent[Any], context: Context | None = None) -> Agent[Any]:
    """A clone of `agent` whose model goes through the engine, and which has `recall`.

    It takes the agent, and not only its model, because a model can't add a tool.
    """
    original: Any = agent.model if isinstance(agent.model, Model) else MultiProvider().get_model(agent.model)
    takes_key = getattr(original, "_supports_default_prompt_cache_key", lambda: False)()

    def thread_of(body: Json, headers: object) -> str:
        """The runner shows a model its session only as a hash, in the cache key that it makes for OpenAI's servers."""
        key = str(body.get("prompt_cache_key"))
        if key.startswith("agents-sdk:") and not takes_key:
            del body["prompt_cache_key"]
        return key.replace(":", "-") if key.startswith(("agents-sdk:session:", "agents-sdk:group:")) else ""

    rerouter = Rerouter(context, thread_of)
    model = copy.copy(original)
    model._supports_default_prompt_cache_key = lambda: True
    model._client = rerouter.client(original._get_client() if hasattr(original, "_get_client") else None, original)

    @function_tool(description_override=rerouter.description, strict_mode=False)
    def recall(ctx: ToolContext[Any], query: str = "", entry: int = 0, page: int = 1) -> str:
        return rerouter.recall(ctx.tool_call_id, query, entry, page)

    return agent.clone(model=model, tools=[*agent.tools, recall])
