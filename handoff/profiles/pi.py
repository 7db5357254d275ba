"""pi. Its tools are the common ones."""

import re

from handoff.profiles.profile import Passage, Profile, Start, Turn, by_start

_STARTS = (
    Start("The conversation history before this point was compacted", "summary", "summary"),
    Start("The following is a summary of a branch that this conversation came back from", "notice", "branch summary"),
)
_GENERIC_STARTS = (
    Start(r"Ran `[^\n]*`\n(?:```|\(no output\))", "notice", "shell command"),
    Start(r"Attached image\(s\) from tool result:", "notice", "image"),
)


def _read_text(text: str, turn: Turn, recognised: bool) -> list[Passage] | None:
    if skill := re.match(r'<skill name="([^"\n]+)" location="[^"\n]+">\n', text):
        body, _, arguments = text.rpartition("\n</skill>")
        if body:
            return [
                Passage("request", f"/skill:{skill[1]} {arguments.strip()}".strip()),
                Passage("notice", body, "skill"),
            ]
    return by_start(text, [*_STARTS, *_GENERIC_STARTS] if recognised else _STARTS)


PROFILE = Profile(
    name="pi",
    system=r"operating inside pi\b",
    read_text=_read_text,
    starts=_STARTS,
    marks=('<skill name="',),
    user_commands=(r"\ARan `(?:([^\n]*)`\n)?",),
)
