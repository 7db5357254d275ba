"""How a reply ended. Gateways pass one service's word on in another's dialect, so all dialects share one table."""

from handoff.dialects.parts import Stop

_WORDS: dict[Stop, tuple[str, ...]] = {
    "end": (
        *("stop", "end", "end_turn", "eos", "eos_token", "stop_sequence", "complete", "completed", "normal"),
        *("tool_calls", "tool_call", "tool_use", "function_call"),
    ),
    "length": ("length", "model_length", "max_tokens", "max_output_tokens"),
    "refusal": ("refusal", "content_filter", "content_filtered", "sensitive", "safety"),
    "pause": ("pause_turn",),
    "overflow": ("model_context_window_exceeded",),
}
_STOPS = {word: stop for stop, words in _WORDS.items() for word in words}


def stop_of(reason: object) -> Stop:
    """Reads a service's stop reason. One that isn't known to be a normal end never counts as one.

    Some servers give none in a response that came whole. A stream without one is refused by its assembler.
    """
    if not reason:
        return "end"
    return _STOPS.get(str(reason).lower(), "unfinished")
