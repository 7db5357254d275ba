"""The agents that we know. `wrap`, the proxy and the importers all read them from here."""

from collections.abc import Collection, Sequence
from re import match, search

from handoff.profiles import claude_code, cline, codex, gemini, mini_swe_agent, opencode, pi, smolagents
from handoff.profiles.profile import Profile

PROFILES = tuple(each.PROFILE for each in (cline, codex, claude_code, pi, gemini, opencode, smolagents, mini_swe_agent))


def recognised(source: str, system: Sequence[str], tools: Collection[str], first_message: str) -> Profile | None:
    """By the format of its file, or its system prompt, or its tools, or its first message, in that order."""
    start = "\n".join(text[:500] for text in system)
    found = [
        *(each for each in PROFILES if each.name == source),
        *(each for each in PROFILES if each.system and search(each.system, start)),
        *(each for each in PROFILES if sum(name in tools for name in each.own_tools) >= 2),
        *(each for each in PROFILES if each.first_message and match(each.first_message, first_message)),
    ]
    return found[0] if found else None
