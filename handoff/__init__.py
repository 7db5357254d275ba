"""Keep a long-running LLM agent on track. The names below and `handoff.testing` are the whole public surface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from handoff.errors import HandoffError

if TYPE_CHECKING:
    from handoff.agent.agent import Agent
    from handoff.context import Context
    from handoff.stored import Session
    from handoff.tools.marking import needs_consent

__all__ = ["Agent", "Context", "HandoffError", "Session", "needs_consent"]

# Loaded on first use, so that `handoff --help` pays for none of them.
_HOMES = {"Agent": "agent.agent", "Context": "context", "Session": "stored", "needs_consent": "tools.marking"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'handoff' has no attribute {name!r}")
    return getattr(import_module(f"handoff.{_HOMES[name]}"), name)
