"""handoff as a Pydantic AI capability."""

import copy
from typing import Any

from handoff.context.engine import Context
from handoff.extras import needing
from handoff.integrations.rerouting import Rerouter

with needing("pydantic-ai"):
    from pydantic_ai import FunctionToolset, RunContext, Tool
    from pydantic_ai.capabilities import AbstractCapability
    from pydantic_ai.models import ModelRequestContext
    from pydantic_ai.models.wrapper import WrapperModel

__all__ = ["HandoffCapability"]


class HandoffCapability(AbstractCapability[Any]):
    """For `Agent(..., capabilities=[HandoffCapability()])`, on an Anthropic or OpenAI model. It adds `recall`."""

    def __init__(self, context: Context | None = None) -> None:
        self._rerouter = Rerouter(context)

    def get_toolset(self) -> FunctionToolset[Any]:
        def recall(ctx: RunContext[Any], query: str = "", entry: int = 0, page: int = 1) -> str:
            return self._rerouter.gateway.recall(ctx.tool_call_id or "", query, entry, page)

        return FunctionToolset([Tool(recall, description=self._rerouter.description)])

    async def before_model_request(
        self, ctx: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        request_context.model = self._rerouter.model(request_context.model, self._copy)
        return request_context

    def _copy(self, model: Any) -> Any:
        made = copy.copy(model)
        if isinstance(model, WrapperModel):
            made.wrapped = self._copy(model.wrapped)
        else:
            client = self._rerouter.client(getattr(model, "client", None), model)
            made._provider = copy.copy(model._provider)
            made._provider._client = client
        return made
