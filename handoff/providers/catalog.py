"""What genai-prices knows of a model, or else of the one before it in its family: its window and its prices."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any

from handoff.dialects.parts import Usage
from handoff.errors import InputError

# What a cloud or a client puts around a name, as in `us.anthropic.claude-sonnet-4-5-20250929-v1:0`.
_AROUND = re.compile(r"^(?:[a-z-]+\.)?(?:anthropic|openai)\.|-v\d+:\d+$|(?<=\d)-v1$|\[1m\]$")
_FAMILY = re.compile(
    r"(?P<family>claude-[a-z]+-|gpt-|gemini-|grok-|deepseek-v)(?P<major>\d)(?:[.-](?P<minor>\d))?"
    r"(?P<kind>(?:-[a-z]+)*)(?:[-@:].*)?"
)


@dataclass(frozen=True, slots=True)
class Rates:
    """US dollars for a million tokens. `write` is for new input that is cached, where that costs more."""

    input: float
    cached: float
    output: float
    write: float

    def cost(self, usage: Usage) -> float:
        missed = usage.input - usage.cached - usage.written
        return (
            missed * self.input + usage.cached * self.cached + usage.written * self.write + usage.output * self.output
        ) / 1e6


@dataclass(frozen=True, slots=True)
class Facts:
    window: int | None = None
    price_step: int | None = None  # the prompt size past which every token costs more
    rates: Rates | None = None
    stepped: Rates | None = None

    def rates_at(self, size: int) -> Rates | None:
        return self.stepped if self.price_step and size > self.price_step else self.rates


@lru_cache(maxsize=256)
def facts(model: str) -> Facts:
    priced = _priced(model, Usage(1), None)
    if priced is None:
        return Facts()
    price = priced.model_price
    step = min((tier.start for tier in getattr(price.input_mtok, "tiers", ())), default=None)
    return Facts(priced.model.context_window, step, _rates(price, stepped=False), _rates(price, stepped=True))


def _rates(price: Any, stepped: bool) -> Rates | None:
    def rate(name: str, otherwise: float = 0.0) -> float:
        found = getattr(price, name, None)
        if tiers := getattr(found, "tiers", None):
            found = min(tiers, key=lambda tier: tier.start).price if stepped else found.base  # type: ignore[union-attr]
        return otherwise if found is None else float(found)

    miss = rate("input_mtok")
    return (
        Rates(miss, rate("cache_read_mtok", miss), rate("output_mtok"), rate("cache_write_mtok", miss))
        if miss
        else None
    )


def given_rates(prices: Mapping[str, float]) -> Rates:
    """The user's own prices."""
    numbers = all(isinstance(each, int | float) and 0 <= each < 1e9 for each in prices.values())
    if not (numbers and {"input", "output"} <= prices.keys() <= {"input", "cached", "output", "write"}):
        raise InputError("The prices can't be used. Give input, output, and perhaps cached and write, in $ a million.")
    return Rates(**{"cached": prices["input"], "write": prices["input"], **prices})


def cost(model: str, usage: Usage, rates: Rates | None = None, when: datetime | None = None) -> float | None:
    """In US dollars, at the user's own `rates` if there are any. None for a model whose prices we don't know."""
    if rates:
        return rates.cost(usage)
    priced = _priced(model, usage, when)
    return None if priced is None else float(priced.total_price)


def relative(model: str) -> str | None:
    """The earlier model of its family whose facts stand in for an unknown one's."""
    name, exact = _listed_as(model)
    return None if exact else name


@lru_cache(maxsize=256)
def _listed_as(model: str) -> tuple[str | None, bool]:
    """The name to look up, and whether it is that of the same model."""
    name = model.rpartition("/")[2]  # a gateway names a model `maker/model`
    bare = _AROUND.sub("", name.lower())
    for each in dict.fromkeys((name, bare)):
        if _look_up(each, Usage(1), None):
            return each, True
    if not (found := _FAMILY.fullmatch(bare)):
        return None, False
    point = "-" if found["family"].startswith("claude") else "."
    version = 10 * int(found["major"]) + int(found["minor"] or 0)
    for major, minor in (divmod(each, 10) for each in range(version, max(version - 21, 9), -1)):
        earlier = f"{found['family']}{major}{f'{point}{minor}' if minor else ''}{found['kind']}"
        if (priced := _look_up(earlier, Usage(1), None)) and priced.model.context_window:
            return earlier, False
    return None, False


def _priced(model: str, usage: Usage, when: datetime | None) -> Any:
    name = _listed_as(model)[0]
    return _look_up(name, usage, when) if name else None


def _look_up(name: str, usage: Usage, when: datetime | None) -> Any:
    import genai_prices  # slow to import, and not needed before the first request

    counts = genai_prices.Usage(
        input_tokens=usage.input,
        cache_read_tokens=usage.cached,
        cache_write_tokens=usage.written,
        output_tokens=usage.output,
    )
    try:
        return genai_prices.calc_price(counts, name, genai_request_timestamp=when)
    except (LookupError, ValueError):
        return None
