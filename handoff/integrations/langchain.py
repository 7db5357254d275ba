"""handoff as a LangChain middleware."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Annotated, Any, TypeVar

from handoff.context import Context
from handoff.errors import InputError
from handoff.extras import needing
from handoff.integrations.rerouting import ModelCall, Rerouter
from handoff.providers.bridge import AWAITING, BLOCKING, drive

with needing("langchain"):
    from langchain.agents.middleware import AgentMiddleware, ModelRequest
    from langchain_core.globals import get_llm_cache
    from langchain_core.language_models import BaseChatModel
    from langchain_core.runnables import Runnable, RunnableWithFallbacks, ensure_config
    from langchain_core.runnables.base import RunnableBindingBase
    from langchain_core.tools import InjectedToolCallId, tool

__all__ = ["HandoffMiddleware"]

M = TypeVar("M", bound=Runnable[Any, Any])
_ADVICE = "Put HandoffMiddleware after any middleware that replaces the model."


class HandoffMiddleware(AgentMiddleware):
    """For `create_agent(..., middleware=[...])`, on `ChatAnthropic` or `ChatOpenAI`. It adds `recall`.

    In a `StateGraph` of your own, call the model that `wrap` returns, and add `tools` to yours.
    """

    def __init__(self, context: Context | None = None) -> None:
        self._call: ContextVar[ModelCall | None] = ContextVar("LangChain model call", default=None)
        self._rerouter = rerouter = Rerouter(context, lambda body, headers: self._call.get() or _call_in_graph())

        @tool(description=rerouter.description)
        def recall(call_id: Annotated[str, InjectedToolCallId], query: str = "", entry: int = 0, page: int = 1) -> str:
            return rerouter.recall(call_id, query, entry, page)

        self.tools = [recall]

    def wrap(self, model: M) -> M:
        """A copy of a chat model that goes through the engine, with its bindings, retries and fallbacks."""
        made: M = self._copy(model)
        return made

    def wrap_model_call(self, request: ModelRequest, handler: Callable[[ModelRequest], Any]) -> Any:
        with self._calling(request) as call:
            response = handler(request.override(model=self._rerouter.model(request.model, self._copy)))
        if _bypassed(call, request):
            drive(self._rerouter.warn_of_bypass(BLOCKING, _ADVICE))
        return response

    async def awrap_model_call(self, request: ModelRequest, handler: Callable[[ModelRequest], Any]) -> Any:
        with self._calling(request) as call:
            response = await handler(request.override(model=self._rerouter.model(request.model, self._copy)))
        if _bypassed(call, request):
            await self._rerouter.warn_of_bypass(AWAITING, _ADVICE)
        return response

    @contextmanager
    def _calling(self, request: ModelRequest) -> Iterator[ModelCall]:
        running = request.runtime.execution_info if request.runtime else None
        call = ModelCall(str(running.thread_id or "") if running else "")
        before = self._call.set(call)
        try:
            yield call
        finally:
            self._call.reset(before)

    def _copy(self, model: Any) -> Any:
        # These two pass on each attribute of the model inside, so they look like one, but call their own.
        if isinstance(model, RunnableBindingBase):
            return model.model_copy(update={"bound": self._copy(model.bound)})
        if isinstance(model, RunnableWithFallbacks):
            inside = {"runnable": self._copy(model.runnable), "fallbacks": list(map(self._copy, model.fallbacks))}
            return model.model_copy(update=inside)
        if not isinstance(model, BaseChatModel):
            raise InputError(
                f"handoff can't go under {type(model).__name__}. Wrap the chat model first, and build on that."
            )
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


def _call_in_graph() -> ModelCall:
    return ModelCall(str(ensure_config().get("configurable", {}).get("thread_id") or ""))


def _bypassed(call: ModelCall, request: ModelRequest) -> bool:
    """A reply from LangChain's own cache takes no request."""
    return not (call.answered or request.model.cache or get_llm_cache())
