"""Reads Claude Code's settings as it does, and finds those that would keep our plugin from running."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.files import read_text
from handoff.hosts.installing.json_key import parsed, value_at

PLUGIN = "handoff@skills-dir"

_MODS_POLICY = ("pluginConfigs", "cc-plugin-sec-default@builtin", "options", "allowManagedModsOnly")
_OTHER_PROVIDERS = ("CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_VERTEX", "CLAUDE_CODE_USE_FOUNDRY")
_MODEL_VARIABLES = (
    "ANTHROPIC_MODEL",
    *(f"ANTHROPIC_DEFAULT_{family}_MODEL" for family in ("FABLE", "OPUS", "SONNET", "HAIKU")),
)
_VARIABLES_AGAINST_US = {
    "CLAUDE_CODE_SAFE_MODE": "turns off hooks and plugins",
    "CLAUDE_CODE_SIMPLE": "turns off hooks and plugins",
    "DISABLE_COMPACT": "turns off the compaction at which a handoff is made",
}


class File(NamedTuple):
    path: Path
    settings: Json
    managed: bool = False  # an organization has set it


class Found(NamedTuple):
    """A setting that is in force."""

    value: Any = None
    source: str = ""  # a file, or the environment


@dataclass(frozen=True)
class Settings:
    files: Sequence[File]  # a later one overrides an earlier one
    environment: Mapping[str, str]

    def find(self, *key: str) -> Found:
        for file in reversed(self.files):
            if (value := value_at(file.settings, key)) is not None:
                return Found(value, str(file.path))
        return Found()

    def variable(self, name: str) -> Found:
        """A file's `env` overrides the environment."""
        found = self.find("env", name)
        if found.value is None and name in self.environment:
            return Found(self.environment[name], "The environment")
        return found

    def is_on(self, variable: str) -> bool:
        return str(self.variable(variable).value).strip().lower() in ("1", "true", "yes", "on")

    @property
    def managed(self) -> "Settings":
        return Settings([file for file in self.files if file.managed], {})


def read(home: Path, project: Path | None, environment: Mapping[str, str]) -> Settings:
    """The settings of a session that starts in `project`, or else in a folder that has none."""
    paths = [home / "settings.json"]
    if project:
        paths += [project / ".claude/settings.json", project / ".claude/settings.local.json"]
    files = [File(path, settings_in(path)) for path in paths]
    files += [File(path, settings_in(path), managed=True) for path in _managed_paths()]
    local = Settings(files, environment)
    if local.variable("ANTHROPIC_BASE_URL").value or any(map(local.is_on, _OTHER_PROVIDERS)):
        return local
    # Claude Code's copy of what the organization has set on Anthropic's server. It counts only with Anthropic's API.
    sent = home / "remote-settings.json"
    return Settings([*files, File(sent, settings_in(sent), managed=True)], environment)


def settings_in(path: Path) -> Json:
    """Claude Code passes over a file that it can't read, and so do we."""
    try:
        return parsed(read_text(path), path) if path.is_file() else {}
    except (InputError, OSError):
        return {}


def resumes_with(settings: Settings, model: str) -> bool:
    """Whether Claude Code goes back to this model by itself, when it resumes a session that used it."""
    named = any(settings.variable(name).value for name in _MODEL_VARIABLES)
    return model.startswith("claude-") and not named and not any(map(settings.is_on, _OTHER_PROVIDERS))


def obstacle(settings: Settings, as_mod: bool) -> str | None:
    """Says what keeps the mod, or else the hooks, from running, and what to do about it."""
    for source, what in _policies(settings.managed, as_mod):
        return f"{source} {what}. Ask your administrator to allow it."
    if (hooks_off := settings.find("disableAllHooks")).value is True:
        return f'{hooks_off.source} sets "disableAllHooks". Take that out.'
    if as_mod and (enabled := settings.find("enabledPlugins", PLUGIN)).value is False:
        return f'{enabled.source} turns off {PLUGIN} under "enabledPlugins". Take that out.'
    for name, effect in _VARIABLES_AGAINST_US.items():
        if settings.is_on(name):
            return f"{settings.variable(name).source} sets {name}, which {effect}. Take that out."
    return None


def _policies(managed: Settings, as_mod: bool) -> Iterator[tuple[str, str]]:
    """Yields each managed file that forbids our plugin, with what it does."""
    switches: list[tuple[str, ...]] = [("disableAllHooks",), ("allowManagedHooksOnly",)]
    if as_mod:
        switches.append(_MODS_POLICY)
    for key in switches:
        if (found := managed.find(*key)).value is True:
            yield found.source, f'sets "{key[-1]}"'
    locked = managed.find("strictPluginOnlyCustomization")
    locks_hooks = locked.value is True or (isinstance(locked.value, list) and "hooks" in locked.value)
    if locks_hooks or (as_mod and locked.value):  # whatever it locks, no plugin is loaded from the folder of skills
        yield locked.source, 'sets "strictPluginOnlyCustomization"'
    if not as_mod:
        return
    if (enabled := managed.find("enabledPlugins", PLUGIN)).value is False:
        yield enabled.source, f'turns off {PLUGIN} under "enabledPlugins"'
    allowing = _lists_skills_folder(managed, "strictKnownMarketplaces")
    if allowing and not any(allowing.values()):
        yield next(iter(allowing)), 'lacks the source "skills-dir" under "strictKnownMarketplaces"'
    for source, blocks in _lists_skills_folder(managed, "blockedMarketplaces").items():
        if blocks:
            yield source, 'has the source "skills-dir" under "blockedMarketplaces"'


def _lists_skills_folder(managed: Settings, key: str) -> dict[str, bool]:
    """For each file with this list of marketplaces, whether the list has the folder that our mod is in."""
    listed = {}
    for file in managed.files:
        if isinstance(marketplaces := file.settings.get(key), list):
            sources = [value_at(marketplace, ["source"]) for marketplace in marketplaces]
            listed[str(file.path)] = "skills-dir" in sources
    return listed


def _managed_paths() -> list[Path]:
    folder = Path("/etc/claude-code")
    if sys.platform == "darwin":
        folder = Path("/Library/Application Support/ClaudeCode")
    added = sorted(folder.glob("managed-settings.d/[!.]*.json"))
    return [folder / "managed-settings.json", *added]
