"""handoff around the model of an OpenAI Agents SDK agent."""

import copy
from typing import Any

from handoff.context.engine import Context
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
    rerouter = Rerouter(context)
    original: Any = agent.model if isinstance(agent.model, Model) else MultiProvider().get_model(agent.model)
    model = copy.copy(original)
    model._client = rerouter.client(original._get_client() if hasattr(original, "_get_client") else None, original)

    @function_tool(description_override=rerouter.description, strict_mode=False)
    def recall(ctx: ToolContext[Any], query: str = "", entry: int = 0, page: int = 1) -> str:
        return rerouter.gateway.recall(ctx.tool_call_id, query, entry, page)

    return agent.clone(model=model, tools=[*agent.tools, recall])
