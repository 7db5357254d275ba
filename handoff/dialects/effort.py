"""How hard a model is to think, in each dialect's own fields."""

import re

from handoff.dialects.parts import Json
from handoff.errors import InputError

LEVELS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")

_BY_BUDGET = re.compile(
    r"claude-(?:3|\w+-4(?:-[015])?(?:$|[-@]\d{8}|-latest))"
)  # before 4.6, there is no adaptive thinking
_BUDGETS = {"minimal": 1_024, "low": 2_048, "medium": 8_000, "high": 16_000, "xhigh": 24_000, "max": 28_000}


def level_of(given: object) -> str | None:
    """None leaves it to the model."""
    level = given.strip().lower() if isinstance(given, str) else given
    if level is not None and level not in (*LEVELS, "default"):
        raise InputError(f"There is no effort {given!r}. Use one of: {', '.join(LEVELS)}, or default.")
    return None if level in (None, "default") else str(level)


def for_messages(request: Json, level: str) -> Json:
    if level == "none":
        return {**request, "thinking": {"type": "disabled"}}
    if _BY_BUDGET.search(str(request.get("model"))):
        budget = max(1_024, min(_BUDGETS[level], request["max_tokens"] * 7 // 8))
        thinking = {"type": "enabled", "budget_tokens": budget}
        return {**request, "thinking": thinking, "max_tokens": max(request["max_tokens"], budget + 256)}
    config = {"output_config": {"effort": "low" if level == "minimal" else level}}  # an older SDK has no such argument
    return {**request, "thinking": {"type": "adaptive"}, "extra_body": config}
