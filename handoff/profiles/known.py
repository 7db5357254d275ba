"""The agents that we know, in the order in which they are tried."""

from handoff.profiles import claude_code, cline, codex, gemini, mini_swe_agent, opencode, pi, smolagents

PROFILES = (
    cline.PROFILE,
    codex.PROFILE,
    claude_code.PROFILE,
    pi.PROFILE,
    gemini.PROFILE,
    opencode.PROFILE,
    smolagents.PROFILE,
    mini_swe_agent.PROFILE,
)
