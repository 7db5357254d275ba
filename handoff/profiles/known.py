"""The agents that we know. `wrap`, the proxy and the importers all read them from here."""

from handoff.profiles import claude_code, codex, pi

PROFILES = (codex.PROFILE, claude_code.PROFILE, pi.PROFILE)
