"""What genai-prices knows of a model, or else of the one before it in its family: its window and its prices."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache, lru_cache
from statistics import median_low
from typing import Any, NamedTuple

from handoff.dialects.cache_marks import HOUR
from handoff.dialects.parts import Usage
from handoff.errors import InputError

LOCAL_TIER = "local"

# What a cloud or a client puts around a name, as in `us.anthropic.claude-sonnet-4-5-20250929-v1:0`.
_AROUND = re.compile(r"^(?:[a-z-]+\.)?(?:anthropic|openai)\.|-v\d+:\d+$|(?<=\d)-v1$|\[1m\]$")
# What differs between two services' names for one model: a region, a maker, a revision.
_PER_SERVICE = re.compile(r"^(?:.*/)?(?:[a-z-]+\.)*|(?:-v\d+)?:.*$")
_BEDROCK = re.compile(r"(?:(?P<region>[a-z-]+)\.)?(?P<model>[a-z]+\.[a-z].*)")
# Ollama's tag: a size, a quantisation, or the default. Those of gateways, such as `:nitro`, are none of these.
_LOCAL_TAG = re.compile(r":(?:latest|e?[\d.x]+[bm]|i?q\d\w*)(?:-(?!.*cloud$).*)?$", re.IGNORECASE)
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

    @property
    def hour_write(self) -> float:
        """The price of a write that is to last an hour. Only Claude has one, at twice its input."""
        return max(self.write, 2 * self.input)

    def cost(self, usage: Usage) -> float:
        dollars = 0.0
        for step in usage.steps:
            for_hour = step.written_for_hour or 0
            dollars += (step.input - step.cached - step.written) * self.input + step.cached * self.cached
            dollars += (step.written - for_hour) * self.write + for_hour * self.hour_write + step.output * self.output
        return dollars / 1e6


@dataclass(frozen=True, slots=True)
class ModelFacts:
    window: int | None = None
    price_step: int | None = None  # the prompt size past which every token costs more
    rates: Rates | None = None
    stepped: Rates | None = None

    def rates_at(self, size: int) -> Rates | None:
        return self.stepped if self.price_step and size > self.price_step else self.rates

    def writing_for_hour(self) -> "ModelFacts":
        """The same, for a conversation whose every write is to last an hour."""
        rates, stepped = (rates and replace(rates, write=rates.hour_write) for rates in (self.rates, self.stepped))
        return replace(self, rates=rates, stepped=stepped)


LOCAL = ModelFacts(rates=Rates(0, 0, 0, 0))  # its window is whatever the server has loaded


def writes_for_hour(model: str, cache_lifetime: float) -> bool:
    """Whether a cache that lasts so long is paid for at the price of an hour."""
    return cache_lifetime == HOUR and "claude" in model.lower()


@lru_cache(maxsize=256)
def facts(model: str) -> ModelFacts:
    if _LOCAL_TAG.search(model):
        return LOCAL
    priced = _priced(model, Usage(1), None)
    window = (priced and priced.model.context_window) or _windows().get(_PER_SERVICE.sub("", model.lower()))
    if priced is None:
        return ModelFacts(window)
    price = priced.model_price
    step = min((tier.start for tier in getattr(price.input_mtok, "tiers", ())), default=None)
    return ModelFacts(window, step, _rates(price, stepped=False), _rates(price, stepped=True))


@cache
def _windows() -> dict[str, int]:
    """By a model's bare name, the middle one of the windows that services list. Many listings lack their own."""
    from genai_prices.data import providers

    listed: dict[str, list[int]] = {}
    for provider in providers:
        for model in provider.models:
            if model.context_window:
                listed.setdefault(_PER_SERVICE.sub("", model.id.lower()), []).append(model.context_window)
    return {name: median_low(windows) for name, windows in listed.items()}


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
    numbers = all(isinstance(price, int | float) and 0 <= price < 1e9 for price in prices.values())
    if not (numbers and {"input", "output"} <= prices.keys() <= {"input", "cached", "output", "write"}):
        raise InputError("The prices can't be used. Give input, output, and perhaps cached and write, in $ a million.")
    return Rates(**{"cached": prices["input"], "write": prices["input"], **prices})


def cost(model: str, usage: Usage, rates: Rates | None = None, when: datetime | None = None) -> float | None:
    """In US dollars, at the user's own `rates` if there are any. None for a model whose prices we don't know."""
    if rates:
        return rates.cost(usage)
    if usage.tier == LOCAL_TIER or _LOCAL_TAG.search(model):
        return 0.0
    priced = [_priced(step.model or model, step, when) for step in usage.steps]
    return None if None in priced else float(sum(step.total_price for step in priced))


def relative(model: str) -> str | None:
    """The earlier model of its family whose facts stand in for an unknown one's."""
    listing = _listed_as(model)
    return None if listing is None or listing.exact else listing.name


class _Listing(NamedTuple):
    name: str
    service: str | None = None  # None is the model's maker
    exact: bool = True  # False for an earlier model of its family


@lru_cache(maxsize=256)
def _listed_as(model: str) -> _Listing | None:
    name = model.rpartition("/")[2]  # a gateway names a model `maker/model`
    bare = _AROUND.sub("", name.lower())
    listings = [_Listing(name), _Listing(bare)]
    if bedrock := _BEDROCK.fullmatch(name):
        scope = "global" if bedrock["region"] == "global" else "regional"
        listings += [_Listing(name, "aws"), _Listing(f"{scope}.{bedrock['model']}", "aws")]
    for listing in listings:
        if _look_up(listing, Usage(1), None):
            return listing
    if not (found := _FAMILY.fullmatch(bare)):
        return None
    point = "-" if found["family"].startswith("claude") else "."
    version = 10 * int(found["major"]) + int(found["minor"] or 0)
    for number in range(version, max(version - 21, 9), -1):
        major, minor = divmod(number, 10)
        earlier = _Listing(f"{found['family']}{major}{f'{point}{minor}' if minor else ''}{found['kind']}", exact=False)
        if (priced := _look_up(earlier, Usage(1), None)) and priced.model.context_window:
            return earlier
    return None


def _priced(model: str, usage: Usage, when: datetime | None) -> Any:
    listing = _listed_as(model)
    return _look_up(listing, usage, when) if listing else None


def _look_up(listing: _Listing, usage: Usage, when: datetime | None) -> Any:
    import genai_prices  # slow to import, and not needed before the first request

    counts = genai_prices.Usage(
        input_tokens=usage.input,
        cache_read_tokens=usage.cached,
        cache_write_tokens=usage.written,
        cache_write_1h_tokens=usage.written_for_hour or 0,
        output_tokens=usage.output,
        web_searches=usage.searches,
    )
    # Anthropic calls its tiers a speed.
    tier = {"speed": usage.tier, "service_tier": usage.tier} if usage.tier else None
    try:
        return genai_prices.calc_price(
            counts, listing.name, provider_id=listing.service, genai_request_timestamp=when, price_context=tier
        )
    except (LookupError, ValueError):
        return None
