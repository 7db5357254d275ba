"""What an `mcpServers` object says of each server, and the variables in it."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from handoff.errors import InputError
from handoff.files import read_text

VARIABLE = re.compile(r"\$\{([A-Za-z_]\w*)(?::-([^}]*))?\}")
SECRET_NAME = re.compile(
    r"key|token|secret|passw|passphrase|authoriz|bearer|credential|cookie|(?<![a-z])(?:pat|pass|pwd|o?auth)(?![a-z])",
    re.I,
)
RANDOM_TEXT = re.compile(r"(?=[A-Za-z]*\d)[A-Za-z\d]{16,}")


class Server(BaseModel):
    type: str = ""
    disabled: bool = False
    command: str = ""
    args: list[str] = Field(default_factory=list)
    env: dict[str, str] = Field(default_factory=dict)
    cwd: str = ""
    url: str = ""
    headers: dict[str, str] = Field(default_factory=dict)
    timeout: float = Field(120, gt=0)  # seconds for a call

    def expanded(self) -> "Server":
        """With the values of its variables. Only a connection may hold this, since they can be secrets."""
        return self.model_copy(
            update={
                "command": expand(self.command),
                "args": [expand(argument) for argument in self.args],
                "env": {name: expand(text) for name, text in self.env.items()},
                "cwd": expand(self.cwd),
                "url": expand(self.url),
                "headers": {name: expand(text) for name, text in self.headers.items()},
            }
        )

    def check(self, folder: Path) -> None:
        """Raises if it mustn't start in this folder. One that the user gave may start anywhere."""

    def variables(self) -> Iterator[tuple[str, re.Match[str]]]:
        """Each use of a variable, after the name of what it fills."""
        texts = [("command", self.command), ("cwd", self.cwd), ("url", self.url)]
        texts += zip(["", *self.args], self.args, strict=False)  # an argument is named by the one before it
        texts += [*self.env.items(), *self.headers.items()]
        for place, text in texts:
            for use in VARIABLE.finditer(text):
                yield f"{place} {text[: use.start()].rpartition('/')[2]}", use

    def secrets(self) -> list[str]:
        """The values of its variables that may be credentials. To mask a path or a region would damage files."""
        found = []
        for place, use in self.variables():
            value = os.environ.get(use[1], "")
            with suppress(ValueError):
                found.append(urlsplit(value).password or "")
            is_path = Path(value).is_absolute() and os.path.lexists(value)
            if not is_path and (SECRET_NAME.search(f"{place} {use[1]}") or RANDOM_TEXT.search(value)):
                found.append(value)
        return [value for value in found if value]


def expand(text: str) -> str:
    """Fills in `${NAME}` and `${NAME:-default}` from the environment. A value is not expanded again."""
    return VARIABLE.sub(lambda use: os.environ.get(use[1]) or use[2] or "", text)


def check_variables(servers: Mapping[str, Server]) -> None:
    """Raises if one that has no default isn't set."""
    for name, server in servers.items():
        for _, use in server.variables():
            if use[2] is None and use[1] not in os.environ:
                raise InputError(
                    f"The MCP server {name!r} needs the variable {use[1]}, which isn't set. "
                    f"Set it, or give a default, as in ${{{use[1]}:-default}}."
                )


def read_file(path: Path) -> dict[str, Server]:
    try:
        return read(json.loads(read_text(path))["mcpServers"], str(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path} isn't valid JSON: {error}. Correct it.") from None
    except (KeyError, TypeError, RecursionError):
        raise InputError(f"{path} has no `mcpServers` object. Put the servers in one.") from None


def read(given: Mapping[str, Any], where: str) -> dict[str, Server]:
    """Disabled servers are included, since one may stand in for an earlier file's server of that name."""
    try:
        found = TypeAdapter(dict[str, Server]).validate_python(given)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(
            f"In {where}, {'.'.join(map(str, first['loc']))} is wrong: {first['msg']}. Correct it."
        ) from None
    for name, server in found.items():
        if not server.disabled and bool(server.command) == bool(server.url):
            raise InputError(f"In {where}, the server {name!r} needs either `command` or `url`. Give one.")
    return found
