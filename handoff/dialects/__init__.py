"""Each provider's JSON: how to read it and how to extend it. Nothing here does any I/O."""

from handoff.dialects.base import Dialect
from handoff.dialects.chat import Chat
from handoff.dialects.messages import Messages
from handoff.dialects.responses import Responses

DIALECTS: dict[str, Dialect] = {dialect.name: dialect for dialect in (Messages(), Chat(), Responses())}
ROUTES = {"anthropic": "/v1/messages", "chat": "/chat/completions", "responses": "/responses"}


def dialect_of(method: str, path: str) -> Dialect | None:
    """None for an HTTP request that isn't a model's."""
    return next((DIALECTS[name] for name, end in ROUTES.items() if method == "POST" and path.endswith(end)), None)
