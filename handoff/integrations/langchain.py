"""handoff as a LangChain middleware."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Annotated, Any

from handoff.context import Context
from handoff.extras import needing
from handoff.integrations.rerouting import Rerouter

with needing("langchain"):
    from langchain.agents.middleware import AgentMiddleware, ModelRequest
    from langchain_core.tools import InjectedToolCallId, tool

__all__ = ["HandoffMiddleware"]


class HandoffMiddleware(AgentMiddleware):
    """For `create_agent(..., middleware=[...])`, on `ChatAnthropic` or `ChatOpenAI`. It adds `recall`."""

    def __init__(self, context: Context | None = None) -> None:
        self._thread = ContextVar("LangGraph thread", default="")
        self._rerouter = rerouter = Rerouter(context, lambda body, headers: self._thread.get())

        @tool(description=rerouter.description)
        def recall(call_id: Annotated[str, InjectedToolCallId], query: str = "", entry: int = 0, page: int = 1) -> str:
            return rerouter.recall(call_id, query, entry, page)

        self.tools = [recall]

    def wrap_model_call(self, request: ModelRequest, handler: Callable[[ModelRequest], Any]) -> Any:
        with self._rerouted(request) as rerouted:
            return handler(rerouted)

    async def awrap_model_call(self, request: ModelRequest, handler: Callable[[ModelRequest], Any]) -> Any:
        with self._rerouted(request) as rerouted:
            return await handler(rerouted)

    @contextmanager
    def _rerouted(self, request: ModelRequest) -> Iterator[ModelRequest]:
        running = request.runtime.execution_info if request.runtime else None
        before = self._thread.set(str(running.thread_id or "") if running else "")
        try:
            yield request.override(model=self._rerouter.model(request.model, self._copy))
        finally:
            self._thread.reset(before)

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
