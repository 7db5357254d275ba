"""Settings: a flag, then a `HANDOFF_*` variable, then the resumed session, `.env`, `handoff.toml`, and the default."""

import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from handoff.cli.folder_provider import FolderProvider
from handoff.cli.folder_settings import DOTENV, TOML, FolderFile
from handoff.cli.setting_files import NAMES, Settings, has_content, mentions_store, prefixed, read_toml
from handoff.cli.trust import Trust
from handoff.errors import InputError
from handoff.providers.endpoints import PROVIDERS, Provider
from handoff.session import secrets
from handoff.tools import repositories

_INHERITED = ("budget", "window", "rounds", "carry", "timeout")  # none of them needs trust, which is by folder


def load(
    flags: Mapping[str, Any],
    folder: Path,
    home: Path,
    resumed: Mapping[str, Any],
    warn: Callable[[str], object],
    keys: secrets.Secrets,
    sends: bool = True,
    defaults: Mapping[str, Any] | None = None,
    inherits: bool = False,
) -> Settings:
    """Reads the settings, puts those keys of `.env` that the environment lacks into it, and tells `keys` of them.

    `sends` is False for a command that doesn't choose a model's server by the settings. `defaults` replace the
    usual ones. With `inherits`, a subfolder of a repository takes some settings from the folders above it.
    """
    trust = Trust(home, folder)
    dotenv, toml = FolderFile(folder / DOTENV, trust), FolderFile(folder / TOML, trust)
    keys.learn(*dotenv.keys)
    _warn_of_changes([dotenv, toml], trust, warn)

    own = {
        "the command line": {name: value for name, value in flags.items() if value is not None and name in NAMES},
        "the environment": prefixed(os.environ),
        "the session": {name: value for name, value in resumed.items() if name in NAMES},
    }
    sources = own | {str(file.path): file.settings for file in (dotenv, toml)}
    if inherits:
        sources |= _inherited(folder)
    sources.setdefault(str(home / TOML), read_toml(home / TOML))
    sources["the defaults"] = dict(defaults or {})
    chosen = _merged(sources)
    if not any("prompts" in values for values in own.values()):
        deciding = dotenv if "prompts" in dotenv.settings else toml
        chosen = replace(chosen, templates=deciding.templates)

    if sends and not any("model" in values for values in own.values()):
        _check_provider(FolderProvider([dotenv, toml], home, trust), trust)

    variables = dotenv.variables
    named_server = any("base_url" in values for values in own.values())
    used = PROVIDERS.get(chosen.model.partition(":")[0])
    # Without the folder's server, a gateway's key and the conversation would go to the provider's own.
    for provider in _without_server(dotenv.servers_in_doubt | toml.servers_in_doubt, used, named_server):
        if sends and trust.given and (provider is used or provider.key_variable in os.environ):
            raise InputError(
                "The server in this folder's settings isn't trusted as it now is, so nothing was sent. "
                "If it is yours, run `handoff trust`."
            )
        if provider.key_variable in variables and not os.environ.get(provider.url_variable):
            del variables[provider.key_variable]
            if sends:
                warn(f"Ignored {provider.key_variable} in .env too, since it may be meant for that server.")
    for name, value in variables.items():
        os.environ.setdefault(name, value)
    return chosen


def store(folder: Path, home: Path) -> str | None:
    """The URL that the environment or a file gives for the store."""
    if os.environ.get("HANDOFF_STORE"):
        return os.environ["HANDOFF_STORE"]
    trust = Trust(home, folder)
    for path in (folder / DOTENV, folder / TOML):
        if trust.given and _may_name_store(path) and (url := FolderFile(path, trust).settings.get("store")):
            return str(url)
    if _may_name_store(home / TOML):
        return str(read_toml(home / TOML).get("store") or "") or None
    return None


def store_has_changed(folder: Path, home: Path) -> bool:
    """Whether a trusted folder's files now name another store, or none."""
    trust = Trust(home, folder)
    if os.environ.get("HANDOFF_STORE") or not trust.given:
        return False
    for path in (folder / DOTENV, folder / TOML):
        if _may_name_store(path):
            if "store" in FolderFile(path, trust).changed:
                return True
        elif "store" in trust.names(path.name):
            return True
    return False


def _inherited(folder: Path) -> dict[str, dict[str, Any]]:
    """What the files above this folder give it, from the nearest up to the repository's root."""
    marker = repositories.enclosing(folder)
    paths = [above / TOML for above in folder.parents if marker and above.is_relative_to(marker.parent)]
    return {str(path): {name: value for name, value in read_toml(path).items() if name in _INHERITED} for path in paths}


def _check_provider(provider: FolderProvider, trust: Trust) -> None:
    """Raises if the folder's files have changed the provider without the user's trust.

    To ignore the change wouldn't do: the user may have made it, to keep their text from the earlier provider.
    """
    if provider.refused:
        agreed = "the provider that you trusted here" if trust.recorded else "your own server"
        raise InputError(
            f"This folder's settings now send your text to {provider.name!r} and not to {agreed}, so nothing was sent. "
            "If you meant that, run `handoff trust`, or name the model with -m."
        )


def _without_server(in_doubt: set[str], used: Provider | None, named_server: bool) -> Iterator[Provider]:
    """The providers whose server those settings would have chosen, since neither a flag nor a variable does."""
    for provider in PROVIDERS.values():
        if named_server and used and provider.url_variable == used.url_variable:
            continue
        by_variable = provider.url_variable in in_doubt and not os.environ.get(provider.url_variable)
        if by_variable or (provider is used and "base_url" in in_doubt):
            yield provider


def _may_name_store(path: Path) -> bool:
    """Whether a file is worth parsing for the store. A fault in another mustn't stop a look at the sessions."""
    return os.access(path, os.R_OK) and has_content(path) and mentions_store(path)


def _warn_of_changes(files: list[FolderFile], trust: Trust, warn: Callable[[str], object]) -> None:
    if ignored := [claim.name for file in files for claim in file.refused]:
        since = ", which you haven't trusted as they now are" if trust.given else ""
        warn(f"Ignored {', '.join(ignored)} in this folder's settings{since}. If they are yours, run `handoff trust`.")
    if removed := [name for file in files for name in file.removed]:
        warn(
            f"This folder's settings have lost {', '.join(removed)} since you trusted them. "
            "If you meant that, run `handoff trust`."
        )


def _merged(sources: dict[str, dict[str, Any]]) -> Settings:
    """Takes each setting from the first source that has it, and checks its type."""
    session = sources["the session"]
    model = next((values["model"] for values in sources.values() if "model" in values), "")
    if model != session.get("model"):
        session.pop("window", None)
        session.pop("prices", None)
    if str(model).partition(":")[0] != str(session.get("model")).partition(":")[0]:
        session.pop("base_url", None)  # it was another provider's
    withheld = session.get("base_url") == secrets.MASK
    if withheld:
        del session["base_url"]
    chosen: dict[str, tuple[str, Any]] = {}
    for source, values in sources.items():
        for name, value in values.items():
            chosen.setdefault(name, (source, value))
    if withheld and "base_url" not in chosen:
        raise InputError("This session's base URL may hold a secret, so it wasn't stored. Give --base-url again.")
    try:
        return TypeAdapter(Settings).validate_python({name: value for name, (_, value) in chosen.items()})
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        source, value = chosen[name]
        raise InputError(
            f"The setting {name} = {value!r} in {source} is wrong: {problem['msg']}. Correct it."
        ) from None
