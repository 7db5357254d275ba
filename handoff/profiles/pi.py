"""pi. Its tools are the common ones."""

from handoff.profiles.effect import Profile

PROFILE = Profile(tools={}, notices=(r"\AThe conversation history before this point was compacted.*",))
