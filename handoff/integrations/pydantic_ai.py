"""handoff as a Pydantic AI capability."""

import copy
import re
import uuid
from typing import Any, Self

from handoff.context import Context
from handoff.dialects.parts import Usage
from handoff.extras import needing
from handoff.integrations.rerouting import ModelCall, Rerouter
from handoff.providers.bridge import AWAITING

with needing("pydantic-ai"):
    from pydantic_ai import FunctionToolset, ModelResponse, RequestUsage, RunContext, Tool
    from pydantic_ai.capabilities import AbstractCapability
    from pydantic_ai.models import Model, ModelRequestContext
    from pydantic_ai.models.fallback import FallbackModel
    from pydantic_ai.models.function import FunctionModel
    from pydantic_ai.models.test import TestModel
    from pydantic_ai.models.wrapper import WrapperModel

__all__ = ["HandoffCapability"]

_CALL_HEADER = "x-handoff-call"  # a stream can be opened in any task, so the request itself names its call
_GENERATED = re.compile(r"[\da-f]{8}-[\da-f]{4}-7[\da-f]{3}-[\da-f]{4}-[\da-f]{12}")


class HandoffCapability(AbstractCapability[Any]):
    """For `Agent(..., capabilities=[HandoffCapability()])`, on an Anthropic or OpenAI model. It adds `recall`."""

    def __init__(self, context: Context | None = None) -> None:
        self._calls: dict[str, ModelCall] = {}
        self._rerouter = Rerouter(
            context, lambda _, headers: self._calls.get(headers.pop(_CALL_HEADER, ""), ModelCall())
        )

    def get_toolset(self) -> FunctionToolset[Any]:
        def recall(ctx: RunContext[Any], query: str = "", entry: int = 0, page: int = 1) -> str:
            return self._rerouter.recall(ctx.tool_call_id or "", query, entry, page)

        return FunctionToolset([Tool(recall, description=self._rerouter.description)])

    def for_agent(self, agent: Any) -> Self:
        """Refuses a model that can't be served when the agent is made, and not at its first request."""
        if isinstance(agent.model, Model):
            self._copy(agent.model)
        return self

    async def wrap_model_request(
        self, ctx: RunContext[Any], *, request_context: ModelRequestContext, handler: Any
    ) -> ModelResponse:
        def count(usage: Usage) -> None:
            spent = RequestUsage(input_tokens=usage.input, output_tokens=usage.output)
            spent.cache_read_tokens, spent.cache_write_tokens = usage.cached, usage.written
            ctx.usage.incr(spent)

        name, settings = uuid.uuid4().hex, request_context.model_settings or {}
        headers = {**settings.get("extra_headers", {}), _CALL_HEADER: name}
        request_context.model_settings = {**settings, "extra_headers": headers}
        call = self._calls[name] = ModelCall(_thread_of(ctx), count)
        try:
            response: ModelResponse = await handler(request_context)
        finally:
            del self._calls[name]
        if not call.answered and response.provider_url:  # a test's model has none
            advice = "Put HandoffCapability after any that replaces the model, and use HTTP, not a WebSocket."
            await self._rerouter.warn_of_bypass(AWAITING, advice)
        return response

    async def before_model_request(
        self, ctx: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        request_context.model = self._rerouter.model(request_context.model, self._copy)
        return request_context

    def _copy(self, model: Any) -> Any:
        if isinstance(model, TestModel | FunctionModel):
            return model  # it sends nothing
        made = copy.copy(model)
        if isinstance(model, FallbackModel):
            made.models = list(map(self._copy, model.models))
        elif isinstance(model, WrapperModel):
            made.wrapped = self._copy(model.wrapped)
        else:
            client = self._rerouter.client(getattr(model, "client", None), model)
            made._provider = copy.copy(model._provider)
            made._provider._client = client
        return made


def _thread_of(ctx: RunContext[Any]) -> str:
    """A program that rebuilds its history without the ids gets a new one at each run, which names nothing."""
    thread = ctx.conversation_id or ""
    earlier = {message.conversation_id for message in ctx.messages if message.run_id != ctx.run_id}
    return thread if not earlier or thread in earlier or not _GENERATED.fullmatch(thread) else ""
