"""Settings: a flag, then a `HANDOFF_*` variable, then the resumed session, `.env`, `handoff.toml`, and the default."""

import difflib
import io
import os
import stat
import tomllib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from dotenv.parser import parse_stream
from pydantic import BaseModel, Field, Json, ValidationError

from handoff.cli import trust
from handoff.errors import InputError
from handoff.files import read_text
from handoff.providers.endpoints import PROVIDERS
from handoff.session import secrets

# With these a repository could send keys or sessions elsewhere, act or spend unasked, or rewrite the user's words.
GUARDED = ("base_url", "yes", "read_only", "prompts", "store", "idle")
_URL_VARIABLES = {provider.url_variable for provider in PROVIDERS.values()}
_KEY_VARIABLES = {provider.key_variable for provider in PROVIDERS.values()}


class Settings(BaseModel):
    model: str = "anthropic:claude-sonnet-5-5"
    base_url: str | None = None
    effort: str | None = None
    budget: int | None = None
    window: int | None = None
    rounds: int = 2
    timeout: float = 120.0
    carry: int | None = None
    idle: bool = False
    cache_lifetime: float | None = None
    policy: str | None = None
    background: bool = False
    strategy: str = "handoff"
    prices: dict[str, float] | Json[dict[str, float]] | None = None
    prompts: Path | None = None
    max_steps: int | None = None
    max_cost: float | None = None
    max_time: float | None = None
    yes: bool = False
    read_only: bool = False
    store: str | None = Field(None, exclude=True)  # `store` reads it, since the session's own settings are in there


def load(
    flags: Mapping[str, Any],
    folder: Path,
    home: Path,
    resumed: Mapping[str, Any],
    warn: Callable[[str], object],
    keys: secrets.Secrets,
) -> Settings:
    """Also puts the keys of `.env` into the environment, where it has none of its own, and tells `keys` of them."""
    trusted = trust.is_trusted(home, folder)
    dotenv = _read_dotenv(folder / ".env")
    brought = {
        str(folder / ".env"): _prefixed(dotenv),
        str(folder / "handoff.toml"): _read_toml(folder / "handoff.toml"),
    }
    ignored = []
    for name, value in dotenv.items():
        if name in secrets.VARIABLES:
            keys.learn(value)
        if name in _KEY_VARIABLES or (name in _URL_VARIABLES and trusted):
            os.environ.setdefault(name, value)
        elif name in _URL_VARIABLES:
            ignored.append(name)
    for values in () if trusted else brought.values():
        # To ask for less is always allowed.
        asking = [name for name in GUARDED if name in values and not _restricts(name, values[name])]
        ignored += asking
        for name in asking:
            del values[name]
    if ignored:
        warn(f"Ignored {', '.join(ignored)} in this folder's settings. If they are yours, run `handoff trust`.")

    sources = {
        "the command line": {
            name: value for name, value in flags.items() if value is not None and name in Settings.model_fields
        },
        "the environment": _prefixed(os.environ),
        "the session": dict(resumed),
        **brought,
    }
    sources.setdefault(str(home / "handoff.toml"), _read_toml(home / "handoff.toml"))
    return _merged(sources)


def store(folder: Path, home: Path) -> str | None:
    if os.environ.get("HANDOFF_STORE"):
        return os.environ["HANDOFF_STORE"]
    brought = [folder / ".env", folder / "handoff.toml"] if trust.is_trusted(home, folder) else []
    for path in (*brought, home / "handoff.toml"):
        # A command that only looks at sessions isn't stopped by a fault in a file that has nothing to tell it.
        if os.access(path, os.R_OK) and _has_content(path) and _mentions_store(path):
            values = _prefixed(_read_dotenv(path)) if path.name == ".env" else _read_toml(path)
            if values.get("store"):
                return str(values["store"])
    return None


def _merged(sources: dict[str, dict[str, Any]]) -> Settings:
    session = sources["the session"]
    model = next((values["model"] for values in sources.values() if "model" in values), "")
    if model != session.get("model"):
        session.pop("window", None)
    if str(model).partition(":")[0] != str(session.get("model")).partition(":")[0]:
        session.pop("base_url", None)  # it was another provider's
    withheld = session.get("base_url") == secrets.MASK and session.pop("base_url")
    chosen = {name: (source, values[name]) for source, values in reversed(sources.items()) for name in values}
    if withheld and "base_url" not in chosen:
        raise InputError("This session's base URL may hold a secret, so it wasn't stored. Give --base-url again.")
    try:
        return Settings.model_validate({name: value for name, (_, value) in chosen.items()})
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        source, value = chosen[name]
        raise InputError(
            f"The setting {name} = {value!r} in {source} is wrong: {problem['msg']}. Correct it."
        ) from None


def _restricts(name: str, value: Any) -> bool:
    said = str(value).lower()
    return (name in ("yes", "idle") and said in ("false", "0")) or (name == "read_only" and said in ("true", "1"))


def _prefixed(variables: Mapping[str, str]) -> dict[str, Any]:
    names = {f"HANDOFF_{name.upper()}": name for name in Settings.model_fields}
    return {name: variables[variable] for variable, name in names.items() if variables.get(variable)}


def _has_content(path: Path) -> bool:
    """Whether it is a file with something in it.

    A link may lead anywhere, since people link their own `.env`: only known settings are taken from the file, and it
    is shown to no model. Pipes, devices and the files of /proc, which can block or hold the environment, have no size.
    """
    try:
        status = path.stat()
    except OSError:
        return False
    return stat.S_ISREG(status.st_mode) and status.st_size > 0


def _mentions_store(path: Path) -> bool:
    with path.open("rb") as file:
        return b"store" in file.read(16 << 20).replace(b"\0", b"").lower()


def _read_dotenv(path: Path) -> dict[str, str]:
    """No `${...}` is expanded: that could copy a key into a setting."""
    if not _has_content(path):
        return {}
    values = {}
    for binding in parse_stream(io.StringIO(read_text(path))):
        written = binding.original.string
        # The file may serve other programs, so only a line that is meant for us has to be right.
        if binding.error and written.strip().removeprefix("export ").startswith(("HANDOFF_", *_KEY_VARIABLES)):
            number = binding.original.line + written[: len(written) - len(written.lstrip())].count("\n")
            raise InputError(f"Line {number} of {path} can't be read. Write it as NAME=value.")
        if binding.key and binding.value:
            values[binding.key] = binding.value
    return values


def _read_toml(path: Path) -> dict[str, Any]:
    if not _has_content(path):
        return {}
    try:
        values = {name.replace("-", "_"): value for name, value in tomllib.loads(read_text(path)).items()}
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{path} isn't valid TOML: {error}. Correct it.") from None
    for name in values.keys() - Settings.model_fields.keys():
        near = difflib.get_close_matches(name, Settings.model_fields, 1)
        cure = f"Did you mean {near[0]}?" if near else f"Use one of: {', '.join(Settings.model_fields)}."
        raise InputError(f"{path} has the unknown setting {name!r}. {cure}")
    if isinstance(values.get("prompts"), str):
        values["prompts"] = path.parent / Path(values["prompts"]).expanduser()
    return values
