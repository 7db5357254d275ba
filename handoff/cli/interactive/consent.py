"""Asks the person at the terminal about writes, commands, and reads outside the folder."""

import re
from pathlib import Path

from handoff.cli.interactive.display import Display
from handoff.cli.interactive.prefixes import Prefixes
from handoff.cli.interactive.user import User
from handoff.dialects.parts import Json
from handoff.pages.words import call_summary
from handoff.tools.toolbox import Refusal

_NO_BECAUSE = re.compile(r"(?:no|nope|n(?=[,.;:]))\b[\s,.;:!–—-]+(?=\S)", re.IGNORECASE)


class Consents:
    """For one session."""

    def __init__(self, user: User, display: Display, prefixes: Prefixes) -> None:
        self._user, self._display, self._prefixes = user, display, prefixes
        self._kinds: set[str] = set()

    async def to_call(self, name: str, arguments: Json) -> bool:
        kind = "commands" if name == "bash" else "changes to files" if name in ("write", "edit") else name
        if kind in self._kinds or (name == "bash" and self._prefixes.cover(arguments["command"])):
            return True
        options, prefix = {"y": "yes, once"}, self._prefixes.on_offer(arguments["command"]) if name == "bash" else None
        if name == "bash":  # all of it, since the line above may show only its start
            self._display.show(arguments["command"], "yellow", 2)
        options |= {"p": f"always allow `{prefix}` in this folder"} if prefix else {}
        options |= {"a": f"always allow {kind} in this session"}
        answer = await self._ask(
            f"Allow {'this command' if name == 'bash' else call_summary(name, arguments)}?", options
        )
        self._kinds |= {kind} if answer == "a" else set()
        if answer == "p" and prefix:
            self._prefixes.set([*self._prefixes.listed(), prefix])
        return answer != "n"

    async def to_read_outside(self, path: Path) -> bool:
        return await self._ask(f"Let the agent read {path}, which is outside this folder?", {"y": "yes, once"}) == "y"

    async def _ask(self, question: str, options: dict[str, str]) -> str:
        answer = await self._user.choose(question, options | {"n": "no (or: no, and why)"}, "n", _NO_BECAUSE)
        if answer not in (*options, "n"):
            raise Refusal(answer)
        return answer
