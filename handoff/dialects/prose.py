"""The fields of a request that make its reply something other than the model's own text.

An SDK's `extra_body` is merged into the request, so a field counts there too.
"""

from collections.abc import Sequence

from handoff.dialects.parts import Json, without

# A reply is held to a shape. The later ones are those of vLLM, SGLang and llama.cpp.
_SHAPES = (
    *("output_format", "text_format", "structured_outputs", "guided_json", "guided_regex", "guided_choice"),
    *("guided_grammar", "structural_tag", "json_schema", "grammar", "regex", "ebnf"),
)
# These are no part of the cached prefix, so nothing is lost with them.
_FOR_ONE_REPLY = (
    *("compaction", "fallback_credit_token", "modalities", "audio", "n", "prediction"),
    *("stop", "stop_sequences", "stop_token_ids", "logit_bias", "allowed_token_ids", "ignore_eos", "n_predict"),
    *("echo", "continue_final_message", "add_generation_prompt"),
)


def for_prose(request: Json, limit_keys: Sequence[str]) -> tuple[Json, list[str]]:
    """The request without such fields, and the names of those whose loss may miss the cache."""
    side, lifted = _lift(without_prewarming(request))
    if extra := side.get("extra_body"):
        side["extra_body"], more = _lift(without(extra, limit_keys))  # a limit there would replace ours
        lifted += more
    return side, lifted


def as_sent(request: Json) -> Json:
    """The fields as the server gets them."""
    return request | dict(request.get("extra_body") or {})


def only_warms_cache(request: Json) -> bool:
    """Whether the caller asks for no reply at all."""
    fields = as_sent(request)
    prewarm = (fields.get("prompt_cache_options") or {}).get("prewarm")
    return bool(prewarm) or fields.get("generate") is False or fields.get("max_tokens") == 0


def without_prewarming(request: Json) -> Json:
    """The request that this one warms the cache for, but for its output limit."""
    fields = without(request, ["generate"])
    if extra := fields.get("extra_body"):
        fields["extra_body"] = without_prewarming(extra)
    if options := fields.pop("prompt_cache_options", None):
        options = without(options, ["prewarm"])
    return {**fields, "prompt_cache_options": options} if options else fields


def _lift(fields: Json) -> tuple[Json, list[str]]:
    lifted = [key for key in ("tool_choice", "function_call") if _forces_call(fields.get(key))]
    lifted += [key for key in _SHAPES if fields.get(key)]
    if _is_shape(fields.get("response_format")):
        lifted.append("response_format")
    side = without(fields, [*lifted, *_FOR_ONE_REPLY])
    for key in ("output_config", "text"):
        if isinstance(fields.get(key), dict) and _is_shape(fields[key].get("format")):
            lifted.append(f"{key}.format")
            side[key] = without(fields[key], ["format"])
    return side, lifted


def _is_shape(given: object) -> bool:
    return given not in (None, {"type": "text"})


def _forces_call(choice: object) -> bool:
    if isinstance(choice, dict) and choice.get("type") == "allowed_tools":
        choice = choice.get("allowed_tools", choice).get("mode")
    elif isinstance(choice, dict):
        choice = choice.get("type", "function")
    return choice not in (None, "auto", "none")
