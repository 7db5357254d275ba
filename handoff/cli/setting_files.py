"""Reads settings from `.env`, `handoff.toml` and the environment."""

import difflib
import io
import stat
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Annotated, Any

from dotenv.parser import parse_stream
from pydantic import Field, Json

from handoff.errors import InputError
from handoff.files import read_text
from handoff.providers.endpoints import PROVIDERS
from handoff.settings import CommandSettings, NeedsTrust

URL_VARIABLES = {provider.url_variable for provider in PROVIDERS.values()}
KEY_VARIABLES = {provider.key_variable for provider in PROVIDERS.values()}


@dataclass(frozen=True, kw_only=True)
class Settings(CommandSettings):
    """Every setting of the command. A durable run stores them for its workers."""

    prices: dict[str, float] | Json[dict[str, float]] | None = None
    # `settings.store` reads it before the others, since a session's own settings are in the store.
    store: Annotated[str | None, Field(exclude=True), NeedsTrust()] = None
    templates: dict[str, str] | None = None  # those in `prompts` as they were trusted. It is no setting.


NAMES = [field.name for field in fields(Settings) if field.name != "templates"]


def prefixed(variables: Mapping[str, str]) -> dict[str, Any]:
    """Picks the settings out of variables such as `HANDOFF_BUDGET`."""
    names = {f"HANDOFF_{name.upper()}": name for name in NAMES}
    return {name: variables[variable] for variable, name in names.items() if variables.get(variable)}


def has_content(path: Path) -> bool:
    """Whether it is a file with something in it.

    A link may lead anywhere, since people link their own `.env`: only known settings are taken from the file, and it
    is shown to no model. Pipes, devices and the files of /proc, which can block or hold the environment, have no size.
    """
    try:
        status = path.stat()
    except OSError:
        return False
    return stat.S_ISREG(status.st_mode) and status.st_size > 0


def mentions_store(path: Path) -> bool:
    with path.open("rb") as file:
        return b"store" in file.read(16 << 20).replace(b"\0", b"").lower()


def read_dotenv(path: Path) -> dict[str, str]:
    """Reads the variables of a `.env`. No `${...}` is expanded: that could copy a key into a setting."""
    if not has_content(path):
        return {}
    values = {}
    for binding in parse_stream(io.StringIO(read_text(path))):
        written = binding.original.string
        # The file may serve other programs, so only a line that is meant for us has to be right.
        if binding.error and written.strip().removeprefix("export ").startswith(("HANDOFF_", *KEY_VARIABLES)):
            space_before = written.removesuffix(written.lstrip())
            number = binding.original.line + space_before.count("\n")
            raise InputError(f"Line {number} of {path} can't be read. Write it as NAME=value.")
        if binding.key and binding.value:
            values[binding.key] = binding.value
    return values


def read_toml(path: Path) -> dict[str, Any]:
    if not has_content(path):
        return {}
    try:
        values = {name.replace("-", "_"): value for name, value in tomllib.loads(read_text(path)).items()}
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{path} isn't valid TOML: {error}. Correct it.") from None
    for name in values.keys() - set(NAMES):
        near = difflib.get_close_matches(name, NAMES, 1)
        cure = f"Did you mean {near[0]}?" if near else f"Use one of: {', '.join(NAMES)}."
        raise InputError(f"{path} has the unknown setting {name!r}. {cure}")
    if isinstance(values.get("prompts"), str):
        values["prompts"] = path.parent / Path(values["prompts"]).expanduser()
    return values
