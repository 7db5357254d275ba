"""The settings that there are, and how `.env` and `handoff.toml` are read."""

import difflib
import io
import stat
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from dotenv.parser import parse_stream
from pydantic import BaseModel, Field, Json

from handoff.errors import InputError
from handoff.files import read_text
from handoff.providers.endpoints import PROVIDERS

URL_VARIABLES = {provider.url_variable for provider in PROVIDERS.values()}
KEY_VARIABLES = {provider.key_variable for provider in PROVIDERS.values()}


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
    templates: dict[str, str] | None = None  # those in `prompts` as they were trusted. It is no setting.
    max_steps: int | None = None
    max_cost: float | None = None
    max_time: float | None = None
    yes: bool = False
    read_only: bool = False
    store: str | None = Field(None, exclude=True)  # `store` reads it, since the session's own settings are in there


NAMES = [name for name in Settings.model_fields if name != "templates"]


def prefixed(variables: Mapping[str, str]) -> dict[str, Any]:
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
    """No `${...}` is expanded: that could copy a key into a setting."""
    if not has_content(path):
        return {}
    values = {}
    for binding in parse_stream(io.StringIO(read_text(path))):
        written = binding.original.string
        # The file may serve other programs, so only a line that is meant for us has to be right.
        if binding.error and written.strip().removeprefix("export ").startswith(("HANDOFF_", *KEY_VARIABLES)):
            number = binding.original.line + written[: len(written) - len(written.lstrip())].count("\n")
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
