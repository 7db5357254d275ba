"""What a checkup shows. Each function judges one thing, from the record of the run alone."""

import re
from typing import Literal, NamedTuple

from handoff.evaluation.checkup import Checkup
from handoff.providers.bill import Bill
from handoff.providers.failure import ProviderError
from handoff.session.entries import Handoff, Side
from handoff.text import counted
from handoff.transfer.model import SideError

Status = Literal["ok", "warning", "failed", "skipped"]

LEAST_CACHED = 0.7  # of the parent's prompt. Providers cache in blocks, so the end of it may be missed.
SURELY_CACHED = 4_096  # tokens; some models cache no shorter prompt
_THINKING = re.compile(r"thinking|reasoning|signature|encrypted.content", re.IGNORECASE)


class Finding(NamedTuple):
    """`failed` was tried and didn't hold. `warning` rests on a guess, or on the model's skill."""

    status: Status
    detail: str


_NOT_REACHED = Finding("skipped", "The run ended before this.")


def findings(checkup: Checkup) -> dict[str, Finding]:
    return {
        "requests": _requests(checkup),
        "usage": _usage(checkup),
        "window": _window(checkup),
        "prices": _prices(checkup),
        "handoff": _handoff(checkup),
        "cache": _cache(checkup),
        "thinking": _thinking(checkup),
    }


def cost(checkup: Checkup) -> float | None:
    """In US dollars. None if a price or a count is missing."""
    log = checkup.end.log
    return None if not all(_counts(checkup)) else Bill().add_entries(log, log.order).total


def _requests(checkup: Checkup) -> Finding:
    if checkup.first is None or checkup.second is None:
        return Finding("failed", f"The {'second' if checkup.first else 'first'} request failed. {checkup.error}")
    if not checkup.first.calls:
        return Finding("warning", "The model answered, but didn't call the tool that it was told to. An agent has to.")
    return Finding("ok", "The model called a tool, and took its result.")


def _usage(checkup: Checkup) -> Finding:
    counts = _counts(checkup)
    if not counts:
        return _NOT_REACHED
    if missing := counts.count(False):
        return Finding(
            "warning",
            f"{missing} of {len(counts)} replies came with no count of tokens. Sizes are then estimated, "
            "so handoffs come early, and no cost is shown.",
        )
    return Finding("ok", "Every reply came with a count of tokens.")


def _window(checkup: Checkup) -> Finding:
    start, usage, failure = checkup.start, checkup.counted, _failure(checkup)
    window, cure = start.limits.window, "Give --window with what the server has loaded."
    if usage and checkup.truncated:
        return Finding(
            "failed",
            f"The server counted {usage.input:,} tokens in a prompt of over {checkup.words:,} words, "
            f"so it cuts prompts silently. {cure}",
        )
    if failure and failure.overflow:
        named = f" Its error names {failure.overflow.window:,}." if failure.overflow.window else ""
        return Finding("failed", f"The server refused a prompt far below {window:,} tokens as too long.{named} {cure}")
    if checkup.second is None:
        return _NOT_REACHED
    size = f"{window:,} tokens, for a budget of {start.budget:,}"
    if not (usage or checkup.code in checkup.second.text):
        return Finding("warning", f"The model missed the start of a long text, so the server may cut prompts. {cure}")
    if not (start.options.window or (start.model_facts.window and not checkup.assumed)):
        return Finding("warning", f"Assumed to be {size}. Give --window if that is wrong.")
    tried = f" A prompt of {usage.input:,} arrived whole; no larger one was tried." if usage else ""
    return Finding("ok", f"{'Set to' if start.options.window else 'Listed as'} {size}.{tried}")


def _prices(checkup: Checkup) -> Finding:
    start = checkup.start
    rates = start.options.rates or start.model_facts.rates
    if rates is None:
        return Finding("warning", f"Not known for {start.model}, so no cost is shown. Set `prices`.")
    told = f"${rates.input:g} for a million tokens in, ${rates.cached:g} from cache, and ${rates.output:g} out"
    if checkup.assumed and not start.options.rates:
        return Finding("warning", f"Assumed to be {told}. Set `prices` if that is wrong.")
    return Finding("ok", f"{'Set to' if start.options.rates else 'Listed as'} {told}.")


def _handoff(checkup: Checkup) -> Finding:
    made = checkup.handoff
    if made is None:
        return Finding("failed", str(checkup.error)) if checkup.second and checkup.error else _NOT_REACHED
    if made.degraded:
        return Finding("failed", f"The child got only what code could carry. {made.degraded}")
    if checkup.child is None:
        return Finding("failed", f"The child's first request failed. {checkup.error}")
    entry = checkup.end.log.entries[made.entry]
    interview = "The child read nothing back"
    if type(entry) is Handoff and entry.interview:
        interview = f"The parent answered the child, with {counted(len(entry.corrections), 'correction')}"
    summary = f"{made.before:,} tokens became {made.after:,}. {interview}"
    if checkup.code not in checkup.child.text:
        return Finding("warning", f"{summary}, but the child didn't repeat a fact from its parent's history.")
    return Finding("ok", f"{summary}, and the child knew a fact from its parent's history.")


def _cache(checkup: Checkup) -> Finding:
    """The child's own side request has a new prefix, so only the parent's can be expected to hit."""
    parents = [side for side in _sides(checkup) if side.phase in ("note", "answer") and (side.usage or side.text)]
    if not parents:
        return _NOT_REACHED
    counts = [(side.phase, side.usage) for side in parents if side.usage and side.usage.input]
    if not (counts and checkup.counted):
        return Finding("skipped", "Without counts of tokens, a hit can't be seen.")
    read = ", ".join(f"{phase} {usage.cached:,} of {usage.input:,}" for phase, usage in counts)
    if min(usage.cached for _, usage in counts) < LEAST_CACHED * checkup.counted.input:
        if checkup.counted.input < SURELY_CACHED:
            return Finding("warning", f"The prompt may have been too short to cache. Tokens read from cache: {read}.")
        return Finding(
            "failed",
            f"Side requests missed the parent's cache. Tokens read from it: {read}. Each is paid for in full, "
            "unless the server caches without saying so. Check its settings, and those of any gateway.",
        )
    return Finding("ok", f"Side requests hit the parent's cache. Tokens read from it: {read}.")


def _thinking(checkup: Checkup) -> Finding:
    if checkup.first is None:
        return _NOT_REACHED
    failure, replies = _failure(checkup), filter(None, (checkup.first, checkup.second))
    if failure and failure.http in (400, 422) and _THINKING.search(str(failure)):
        return Finding(
            "failed",
            "The server refused the model's own thinking when it was sent back. "
            "Check that no gateway changes or drops it.",
        )
    if not any(part.kind == "thinking" for reply in replies for part in reply.parts):
        return Finding("skipped", "The model returned no thinking, so there was none to send back.")
    if checkup.handoff is None or checkup.handoff.degraded:
        return _NOT_REACHED
    return Finding("ok", "The model's thinking was sent back with its history, and accepted.")


def _failure(checkup: Checkup) -> ProviderError | None:
    return checkup.error.failure if isinstance(checkup.error, SideError) else checkup.error


def _sides(checkup: Checkup) -> list[Side]:
    return [entry for entry in checkup.end.log.order if isinstance(entry, Side)]


def _counts(checkup: Checkup) -> list[bool]:
    """For each reply, whether it came with a count."""
    usages = [reply.usage for reply in (checkup.first, checkup.second, checkup.child) if reply]
    usages += [side.usage for side in _sides(checkup) if side.usage or side.text]
    return [bool(usage and usage.input) for usage in usages]
