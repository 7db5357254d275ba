"""Reads a provider's count of tokens, with all that its price depends on."""

from dataclasses import replace

from handoff.dialects.parts import Json, Usage, count

_USUAL_TIERS = (None, "auto", "default", "standard")


def of_messages(usage: Json | None, summed: bool = False) -> Usage | None:
    """Reads Anthropic's count. `summed` says that the provider ran tools of its own."""
    if not usage:
        return None
    tier = _tier(usage.get("speed"))
    searches = count(usage, "server_tool_use", "web_search_requests")
    steps = usage.get("iterations") or []
    own = [step for step in steps if step.get("type") == "message"]
    if not own:
        return replace(_of_step(usage, tier), untrue=summed, searches=searches)
    # The last step is the size of the context. The others are paid for all the same, some at another model's prices.
    others = [replace(_of_step(step, tier), model=step.get("model")) for step in steps if step is not own[-1]]
    return replace(_of_step(own[-1], tier), searches=searches, other_steps=tuple(others))


def of_chat(response: Json) -> Usage | None:
    usage = response.get("usage") or {}
    if not count(usage, "prompt_tokens"):
        return None
    details = usage.get("prompt_tokens_details") or {}
    cached = count(details, "cached_tokens") or count(usage, "prompt_cache_hit_tokens") or count(usage, "cached_tokens")
    written = count(details, "cache_write_tokens") or count(usage, "cache_creation_input_tokens")
    counted = Usage(
        count(usage, "prompt_tokens"),
        cached,
        written,
        count(usage, "completion_tokens"),
        written_for_hour=_for_hour(details.get("cache_creation_token_details") or usage.get("cache_creation"), written),
        tier=_tier(response.get("service_tier")),
    )
    reasoning = count(usage, "completion_tokens_details", "reasoning_tokens")
    return _with_reasoning(counted, reasoning, count(usage, "total_tokens"))


def of_responses(response: Json, summed: bool) -> Usage | None:
    usage = response.get("usage")
    if not count(usage, "input_tokens"):
        return None
    counted = Usage(
        count(usage, "input_tokens"),
        count(usage, "input_tokens_details", "cached_tokens"),
        count(usage, "input_tokens_details", "cache_write_tokens"),
        count(usage, "output_tokens"),
        untrue=summed,
        tier=_tier(response.get("service_tier")),
        searches=sum(item.get("type") == "web_search_call" for item in response["output"]),
    )
    reasoning = count(usage, "output_tokens_details", "reasoning_tokens")
    return _with_reasoning(counted, reasoning, count(usage, "total_tokens"))


def _of_step(usage: Json, tier: str | None) -> Usage:
    cached, written = count(usage, "cache_read_input_tokens"), count(usage, "cache_creation_input_tokens")
    whole = count(usage, "input_tokens") + cached + written
    for_hour = _for_hour(usage.get("cache_creation"), written)
    return Usage(whole, cached, written, count(usage, "output_tokens"), written_for_hour=for_hour, tier=tier)


def _for_hour(by_lifetime: Json | None, written: int) -> int | None:
    return min(written, count(by_lifetime, "ephemeral_1h_input_tokens")) if by_lifetime else None


def _tier(name: object) -> str | None:
    return None if name in _USUAL_TIERS else str(name)


def _with_reasoning(usage: Usage, reasoning: int, total: int) -> Usage:
    """Adds reasoning that a service counts beside the output, as xAI and Gemini do. Its total gives that away."""
    beyond = total - usage.input - usage.output
    # A gateway may instead have left the cached tokens out of the prompt.
    is_cache = beyond != reasoning and beyond in (usage.cached, usage.written, usage.cached + usage.written)
    if beyond > 0 and not is_cache:
        return replace(usage, output=usage.output + beyond)
    if reasoning > usage.output:
        return replace(usage, output=usage.output + reasoning)
    return usage
