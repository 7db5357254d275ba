"""handoff as a LangChain middleware."""

from collections.abc import Callable
from typing import Annotated, Any

from handoff.context.engine import Context
from handoff.extras import needing
from handoff.integrations.rerouting import Rerouter

with needing("langchain"):
    from langchain.agents.middleware import AgentMiddleware, ModelRequest
    from langchain_core.tools import InjectedToolCallId, tool

__all__ = ["HandoffMiddleware"]


class HandoffMiddleware(AgentMiddleware):
    """For `create_agent(..., middleware=[...])`, on `ChatAnthropic` or `ChatOpenAI`. It adds `recall`."""

    def __init__(self, context: Context | None = None) -> None:
        self._rerouter = rerouter = Rerouter(context)

        @tool(description=rerouter.description)
        def recall(call_id: Annotated[str, InjectedToolCallId], query: str = "", entry: int = 0, page: int = 1) -> str:
            return rerouter.gateway.recall(call_id, query, entry, page)

        self.tools = [recall]

    def wrap_model_call(self, request: ModelRequest, handler: Callable[[ModelRequest], Any]) -> Any:
        return handler(request.override(model=self._rerouter.model(request.model, self._copy)))

    async def awrap_model_call(self, request: ModelRequest, handler: Callable[[ModelRequest], Any]) -> Any:
        return await self.wrap_model_call(request, handler)

    def _copy(self, model: Any) -> Any:
        if not hasattr(model, "root_async_client"):
            copy = model.model_copy()
            for name in ("_client", "_async_client"):
                copy.__dict__[name] = self._rerouter.client(getattr(model, name, None), model)
            return copy
        update = {}
        for root, resource in (("root_client", "client"), ("root_async_client", "async_client")):
            if sdk := getattr(model, root):
                update[root] = self._rerouter.client(sdk, model)
                update[resource] = update[root].chat.completions
        return model.model_copy(update=update)
