"""What genai-prices knows of a model: its window and its prices."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any

from handoff.dialects.parts import Usage


@dataclass(frozen=True, slots=True)
class Facts:
    window: int | None = None
    price_step: int | None = None  # the prompt size past which every token costs more


@lru_cache(maxsize=256)
def facts(model: str) -> Facts:
    priced = _priced(model, Usage(1), None)
    if priced is None:
        return Facts()
    tiers = getattr(priced.model_price.input_mtok, "tiers", ())
    return Facts(priced.model.context_window, min((tier.start for tier in tiers), default=None))


def cost(model: str, usage: Usage, when: datetime | None = None) -> float | None:
    """In US dollars. None for a model whose prices we don't know."""
    priced = _priced(model, usage, when)
    return None if priced is None else float(priced.total_price)


def _priced(model: str, usage: Usage, when: datetime | None) -> Any:
    import genai_prices  # slow to import, and not needed before the first request

    counts = genai_prices.Usage(
        input_tokens=usage.input,
        cache_read_tokens=usage.cached,
        cache_write_tokens=usage.written,
        output_tokens=usage.output,
    )
    try:
        # A gateway names a model `maker/model`.
        return genai_prices.calc_price(counts, model.rpartition("/")[2], genai_request_timestamp=when)
    except (LookupError, ValueError):
        return None
