"""What each tool's name means to the ledger and the working set, for our tools and for other agents'."""

import re
from collections.abc import Mapping

from handoff.dialects.parts import Part
from handoff.errors import InputError
from handoff.profiles.common_tools import KINDS, TOOLS
from handoff.profiles.effect import Effect, Shown
from handoff.profiles.known import PROFILES

_ENDINGS = [re.compile(each, re.DOTALL) for profile in PROFILES for each in profile.endings]
_USER_COMMANDS = [re.compile(each, re.DOTALL) for profile in PROFILES for each in profile.user_commands]
_OUTSIDE_CHANGES = [re.compile(each, re.DOTALL) for profile in PROFILES for each in profile.outside_changes]


class ToolEffects:
    def __init__(self, extra: Mapping[str, str] | None = None) -> None:
        self.extra = dict(extra or {})
        for name, kind in self.extra.items():
            if kind not in KINDS:
                raise InputError(f"The tool {name!r} can't mean {kind!r}. Use one of: {', '.join(KINDS)}.")
        self._meanings = TOOLS | {name: each for profile in PROFILES for name, each in profile.tools.items()}
        self._meanings |= {name.lower(): KINDS[kind] for name, kind in self.extra.items()}

    def effect(self, call: Part, result: Part | None = None) -> Effect:
        meaning = self._meanings.get(call.name.lower())
        if meaning is None and call.name.endswith(("__read_file", "__read_text_file")):  # an MCP server's
            meaning = KINDS["read"]
        if meaning is None:
            return Effect(known=False)
        given = call.arguments
        return meaning(given if isinstance(given, dict) else {"input": given}, result.text if result else "")

    def asks_the_user(self, call: Part) -> bool:
        """Whether the caller has said that this tool's result is the user's answer."""
        return self._meanings.get(call.name.lower()) is KINDS["ask"]

    def changes(self, call: Part) -> list[str]:
        """The files that a call changes, without reading the arguments of one that can change none."""
        meaning = self._meanings.get(call.name.lower())
        writes = meaning in (KINDS["change"], KINDS["editor"], KINDS["patch"]) or "apply_patch" in call.text
        return self.effect(call).changed if writes else []

    def reads(self, call: Part) -> set[str]:
        return {each.path for each in self.effect(call).texts if isinstance(each, Shown) and not each.written}


def ended_in(part: Part) -> list[str]:
    """The ids of the work in the background that a harness's notice says has ended."""
    return _noticed(_ENDINGS, part)


def user_commands_in(part: Part) -> list[str]:
    return _noticed(_USER_COMMANDS, part)


def outside_changes_in(part: Part) -> list[str]:
    """The files that a harness says someone else has changed."""
    return _noticed(_OUTSIDE_CHANGES, part)


def _noticed(patterns: list[re.Pattern[str]], part: Part) -> list[str]:
    """A notice comes as a user's or a system message, or as a reminder inside the next result."""
    start = part.text.find("<system-reminder>") if part.kind == "result" else 0
    if start < 0 or part.kind not in ("user", "instruction", "result"):
        return []
    return [found for pattern in patterns for found in pattern.findall(part.text, start)]
