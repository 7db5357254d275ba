"""What each tool's name means to the ledger and the working set, for our tools and for other agents'."""

import re
from collections.abc import Mapping
from dataclasses import replace

from handoff.dialects.parts import Part
from handoff.errors import InputError
from handoff.profiles.common_tools import KINDS, TOOLS, first, harmless, subagent
from handoff.profiles.effect import TAB_NUMBERS, Arguments, CallEffect, Shown
from handoff.profiles.known import PROFILES

_MEANINGS = TOOLS | {name: meaning for profile in PROFILES for name, meaning in profile.tools.items()}
_BACKGROUNDED = {name: re.compile(start) for profile in PROFILES for name, start in profile.backgrounded.items()}
ENDINGS = [re.compile(pattern, re.DOTALL) for profile in PROFILES for pattern in profile.endings]
_USER_COMMANDS = [re.compile(pattern, re.DOTALL) for profile in PROFILES for pattern in profile.user_commands]
_OUTSIDE_CHANGES = [re.compile(pattern, re.DOTALL) for profile in PROFILES for pattern in profile.outside_changes]
# Only the capital letter and the argument `file_path` tell these from other agents' tools of the same names.
_CLAUDE_CODE_FILE_TOOLS = ("Read", "Write", "Edit", "MultiEdit")
_MANAGES_AGENTS = {
    *("get", "list", "describe", "create", "add", "register", "set", "update", "delete", "remove", "assign"),
    *("stop", "kill", "cancel", "transfer", "escalate", "human", "user"),
}
_READS_LOCAL_FILE = re.compile(r"(?:\A|__)(?:file[-_]?system|files|fs|desktop[-_]commander)__read_(?:text_)?file\Z")
# Arguments which say that a path isn't one in the working folder.
_ELSEWHERE = re.compile(
    r"(?:repo|repository|owner|ref|branch|rev|revision|commit|sha|host|server|remote|url|container|pod|bucket)"
    r"(?:_?(?:name|id))?",
    re.IGNORECASE,
)


class ToolEffects:
    """Tells what a call did, from its tool's name. `extra` gives the kinds of a caller's own tools."""

    def __init__(self, extra: Mapping[str, str] | None = None) -> None:
        self.extra = dict(extra or {})
        self._meanings = dict(_MEANINGS)
        self._backgrounded = dict(_BACKGROUNDED)
        for name, kind in self.extra.items():
            if kind not in KINDS:
                raise InputError(f"The tool {name!r} can't mean {kind!r}. Use one of: {', '.join(KINDS)}.")
            self._meanings[name.lower()] = KINDS[kind]
            self._backgrounded.pop(name.lower(), None)

    def effect(self, call: Part, result: Part | None = None) -> CallEffect:
        """What the call did, if it succeeded."""
        name = call.name.lower()
        meaning = self._meanings.get(name)
        if meaning is None and call.name.endswith(("__read_file", "__read_text_file")):  # an MCP server's
            meaning = KINDS["read"] if _READS_LOCAL_FILE.search(name) else harmless
        if meaning is None and _names_a_subagent(call.name):
            meaning = subagent
        if meaning is None:
            return CallEffect(known=False)
        arguments = call.arguments
        if not isinstance(arguments, dict):
            arguments = {"input": arguments}
        output = result.text if result else ""
        effect = meaning(arguments, output)
        if effect.texts and name not in map(str.lower, self.extra) and _names_another_place(arguments):
            effect = _without_files(effect)
        if call.name in _CLAUDE_CODE_FILE_TOOLS and "file_path" in arguments:
            effect = _as_in_claude_code(effect)
        if name in self._backgrounded and (job := self._backgrounded[name].match(output)):
            return replace(effect, started=(job[1], str(first(arguments, "description", "command"))))
        return effect

    def asks_the_user(self, call: Part) -> bool:
        """Whether the caller has said that this tool's result is the user's answer."""
        return self._meanings.get(call.name.lower()) is KINDS["ask"]

    def changes(self, call: Part) -> list[str]:
        """The files that a call changes, without reading the arguments of one that can change none."""
        meaning = self._meanings.get(call.name.lower())
        writes = meaning in (KINDS["change"], KINDS["editor"], KINDS["patch"]) or "apply_patch" in call.text
        return self.effect(call).changed if writes else []

    def reads(self, call: Part) -> set[str]:
        """The files whose text a call asks for."""
        return {text.path for text in self.effect(call).texts if isinstance(text, Shown) and not text.written}


def _names_a_subagent(name: str) -> bool:
    """Whether a tool's name says that it puts an agent to work, and not that it manages records of agents."""
    words = [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name.rpartition("__")[2])]
    if not words or not _MANAGES_AGENTS.isdisjoint(words):
        return False
    return words[0] == "delegate" or words[-1] in ("agent", "agents") or not {"subagent", "subagents"}.isdisjoint(words)


def _names_another_place(arguments: Arguments) -> bool:
    return any(value and _ELSEWHERE.fullmatch(key) for key, value in arguments.items())


def _without_files(effect: CallEffect) -> CallEffect:
    """What is left of a call whose files may or may not be those of the working folder."""
    if effect.commands:
        return replace(effect, texts=[], changed=[], writes_first=False)
    return CallEffect(known=False, harmless=not effect.changed)


def _as_in_claude_code(effect: CallEffect) -> CallEffect:
    texts = list(effect.texts)
    for at, text in enumerate(texts):
        if isinstance(text, Shown) and not text.written:
            texts[at] = text._replace(numbering=TAB_NUMBERS)
    return replace(effect, texts=texts, follows_shell=True)


def ended_in(part: Part) -> list[str]:
    """The ids of the work in the background that a harness's notice says has ended."""
    return _noticed(ENDINGS, part)


def user_commands_in(part: Part) -> list[str]:
    """The commands that a harness says the user has run. One that can't be read from the notice is empty."""
    return _noticed(_USER_COMMANDS, part)


def user_output_in(part: Part) -> Part | None:
    """What a command of the user's has printed, as a result, if that is what this part holds."""
    for profile in PROFILES:
        if profile.user_output and (result := profile.user_output(part.text)):
            return result
    return None


def outside_changes_in(part: Part) -> list[str]:
    """The files that a harness says someone else has changed."""
    return _noticed(_OUTSIDE_CHANGES, part)


def _noticed(patterns: list[re.Pattern[str]], part: Part) -> list[str]:
    """Searches the notices in a part. One comes as a user's or system message, or inside the next result."""
    start = part.text.find("<system-reminder>") if part.kind == "result" else 0
    if start < 0 or part.kind not in ("user", "instruction", "result", "hosted"):
        return []
    return [found for pattern in patterns for found in pattern.findall(part.text, start)]
