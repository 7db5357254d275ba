"""Reads pi's own settings, to tell whether an install would take effect."""

from fnmatch import fnmatchcase
from pathlib import Path

from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.files import read_text
from handoff.hosts.installing.json_key import parsed

_IGNORE_FILES = (".gitignore", ".ignore", ".fdignore")


def check_loads(extension: Path) -> None:
    """Raises if pi would pass over this file in its folder `extensions`."""
    folder = extension.parent.parent
    settings = folder / "settings.json"
    listed = _strings(_read(settings).get("extensions"))
    relative = f"extensions/{extension.name}"

    def marked(sign: str) -> list[str]:
        return [item for item in listed if item.startswith(sign) and _path(folder, item[1:]) == extension]

    spellings = (extension.name, relative, str(extension), f"./{relative}")
    patterns = [item for item in listed if item.startswith("!") and _matches(item[1:], spellings)]
    turned_off = marked("-")
    if not marked("+"):
        turned_off += patterns
    if turned_off:
        raise InputError(
            f'pi wouldn\'t load handoff: "{turned_off[0]}" under "extensions" in {settings} turns it off. '
            "Take that out, and install again."
        )

    is_named = any(_path(folder, item) == extension for item in listed)
    if not is_named and (cause := _why_not_found(extension)):
        raise InputError(
            f'pi wouldn\'t load handoff: {cause}. Add "{relative}" under "extensions" in {settings}, and install again.'
        )


def check_trust(user_folder: Path, project: Path) -> None:
    """Raises if pi loads nothing from this project, and won't ask the user either."""
    decisions = _read(user_folder / "trust.json")
    real = project.resolve()
    saved = (decisions.get(str(folder)) for folder in (real, *real.parents))
    is_trusted = next((decision for decision in saved if decision is not None), None)
    if is_trusted is None:
        is_trusted = _read(user_folder / "settings.json").get("defaultProjectTrust") != "never"
    if not is_trusted:
        raise InputError(
            "pi wouldn't load handoff: it is set not to trust this folder. Type /trust in pi, or leave out --project."
        )


def compacts(folder: Path) -> bool | None:
    """Whether the settings in this folder turn automatic compaction on. None if they don't say."""
    try:
        compaction = _read(folder / "settings.json").get("compaction")
    except InputError:  # pi passes over such a file
        return None
    return compaction.get("enabled") if isinstance(compaction, dict) else None


def _why_not_found(extension: Path) -> str | None:
    folder = extension.parent
    manifest = _read(folder / "package.json").get("pi")
    declared = _strings(manifest.get("extensions")) if isinstance(manifest, dict) else []
    paths = [_path(folder, item) for item in declared]
    if extension in paths:
        return None
    if any(path.exists() for path in paths):
        return f"it loads only what {folder / 'package.json'} lists"
    for index in (folder / "index.ts", folder / "index.js"):
        if index.exists():
            return f"it loads only {index} from that folder"

    cause = None
    for path in (folder / name for name in _IGNORE_FILES):
        rules = read_text(path).split("\n") if path.is_file() else []
        for rule in rules:  # the last that matches holds
            if _matches(rule.strip().removeprefix("!").removeprefix("/"), (extension.name,)):
                cause = None if rule.startswith("!") else f"{path} hides it"
    return cause


def _matches(pattern: str, spellings: tuple[str, ...]) -> bool:
    """Matches a glob, in which only `**` stands for more than one folder."""
    if "**" not in pattern:
        spellings = tuple(spelling for spelling in spellings if spelling.count("/") == pattern.count("/"))
    return any(fnmatchcase(spelling, pattern.replace("**/", "*")) for spelling in spellings)


def _path(folder: Path, written: str) -> Path:
    if written.startswith("~/"):
        return Path.home() / written[2:]
    return folder / written


def _strings(value: object) -> list[str]:
    return [item for item in value if isinstance(item, str)] if isinstance(value, list) else []


def _read(path: Path) -> Json:
    return parsed(read_text(path), path) if path.is_file() else {}
