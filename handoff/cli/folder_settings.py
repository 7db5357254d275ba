"""A folder's `.env` or `handoff.toml`, as far as the user's trust lets it be obeyed."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from handoff.cli.setting_files import KEY_VARIABLES, NAMES, URL_VARIABLES, Settings, prefixed, read_dotenv, read_toml
from handoff.cli.trust import Claim, Trust
from handoff.session import secrets
from handoff.settings import NeedsTrust, marked
from handoff.templates import read_overrides

DOTENV, TOML = ".env", "handoff.toml"

# With these a repository could send keys or sessions elsewhere, act or spend unasked, or rewrite the user's words.
_NEEDING_TRUST = marked(Settings, NeedsTrust)
_GUARDED = {*_NEEDING_TRUST, *URL_VARIABLES}
_SERVERS = {"base_url", *URL_VARIABLES}
_CAUTIOUS = {name: mark.unless for name, mark in _NEEDING_TRUST.items() if mark.unless is not None}
_SWITCH = TypeAdapter(bool)


class FolderFile:
    """Reads one of the two files, and sorts its settings into those to obey and those to refuse.

    It reads only once, so what is obeyed is what was checked. With `to_trust`, the claims are about to be trusted.
    """

    def __init__(self, path: Path, trust: Trust, to_trust: bool = False) -> None:
        self.path, self._trust = path, trust
        if path.name == DOTENV:
            written = read_dotenv(path)
            variables = {name: value for name, value in written.items() if name in URL_VARIABLES | KEY_VARIABLES}
            self._values = variables | prefixed(written)
        else:
            written, self._values = {}, read_toml(path)
        self.keys = [value for name, value in written.items() if name in secrets.VARIABLES]
        self._reads_templates = trust.given or to_trust
        # A key decides whose account gets the conversation, so a trusted folder is held to those that it had.
        guarded = _GUARDED | KEY_VARIABLES if trust.recorded or to_trust else _GUARDED
        self.claims = [self._claim(name, value) for name, value in self._values.items() if name in guarded]
        self.refused = [claim for claim in self.claims if not (trust.covers(claim) or _is_cautious(claim))]

    @property
    def removed(self) -> list[str]:
        """What was trusted and is gone, where doing without it would be less safe."""
        gone = [name for name in self._trust.names(self.path.name) if name not in self._values]
        return [name for name in gone if name in _SERVERS or name == "store" or name in self._restrictions]

    @property
    def changed(self) -> list[str]:
        return [*(claim.name for claim in self.refused), *self.removed]

    @property
    def settings(self) -> dict[str, Any]:
        """Those to obey. A restriction that was trusted holds until the file is trusted without it."""
        return {name: value for name, value in self._allowed.items() if name in NAMES} | self._lifted

    @property
    def variables(self) -> dict[str, str]:
        """The keys and the servers' addresses to use."""
        return {name: value for name, value in self._allowed.items() if name not in NAMES}

    @property
    def templates(self) -> dict[str, str] | None:
        """Those in its `prompts` folder, if they are to be obeyed."""
        return next(
            (claim.contents for claim in self.claims if claim.name == "prompts" and claim not in self.refused), None
        )

    @property
    def servers_in_doubt(self) -> set[str]:
        """The settings that choose a server and aren't obeyed. To ignore a new one is to stay with what was trusted."""
        servers = _SERVERS.intersection(self.changed)
        return servers.intersection(self._trust.names(self.path.name)) if self._trust.recorded else servers

    @property
    def _allowed(self) -> dict[str, Any]:
        refused = {claim.name for claim in self.refused}
        return {name: value for name, value in self._values.items() if name not in refused}

    @property
    def _restrictions(self) -> dict[str, bool]:
        """Those that the file had when it was trusted."""
        file = self.path.name
        return {name: value for name, value in _CAUTIOUS.items() if self._trust.covers(Claim(file, name, value))}

    @property
    def _lifted(self) -> dict[str, bool]:
        return {name: value for name, value in self._restrictions.items() if name in self.changed}

    def _claim(self, name: str, value: Any) -> Claim:
        contents = None
        # A wrong value is named when it is obeyed.
        with suppress(ValueError, RuntimeError):
            if name in _CAUTIOUS:
                value = _SWITCH.validate_python(value)
            elif name == "prompts" and self._reads_templates:
                value = (self.path.parent / str(value)).resolve()
                contents = read_overrides(value)
        return Claim(self.path.name, name, value, contents)


def _is_cautious(claim: Claim) -> bool:
    return claim.name in _CAUTIOUS and claim.value is _CAUTIOUS[claim.name]
