"""A cassette on disk: vcrpy's `interactions`, and beside them what else a replay needs."""

from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, Field, ValidationError

from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.files import read_text, replace_file
from handoff.providers.catalog import Facts
from handoff.session.plain import storable
from handoff.yaml_files import Loader, check_shape

FORMAT = 1
MOST_BYTES = 256 << 20
MOST_NESTING = 200


class Body(BaseModel):
    string: str


class Status(BaseModel):
    code: int
    message: str = ""


class Request(BaseModel):
    method: str
    uri: str
    headers: dict[str, list[str]] = Field(default_factory=dict)
    body: str | None


class Response(BaseModel):
    status: Status
    headers: dict[str, list[str]] = Field(default_factory=dict)
    body: Body


class Interaction(BaseModel):
    request: Request
    response: Response


class Recording(BaseModel):
    format: int = FORMAT
    source: str = ""  # what wrote the replies
    runs: list[Json] = Field(default_factory=list)
    values: dict[str, list[Any]] = Field(default_factory=dict)
    models: dict[str, Facts] = Field(default_factory=dict)
    timeouts: list[int] = Field(default_factory=list)  # which side requests, counted from 1, got no reply in time
    deadlines: int = 0
    ends_at: str = ""  # the session and entry from which another run can be added
    templates: dict[str, str] = Field(default_factory=dict)


class Cassette(BaseModel):
    version: int = 1  # vcrpy's
    handoff: Recording
    interactions: list[Interaction] = Field(default_factory=list)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # YAML reads these as line breaks, and only double quotes escape them.
        style = '"' if any(mark in text for mark in "\x85\u2028\u2029") else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=style)


_Dumper.add_representer(str, _Dumper.represent_text)


def load(path: Path) -> Cassette:
    text = read_text(path, MOST_BYTES)
    try:
        check_shape(text, MOST_NESTING, 0)
        data = yaml.load(text, Loader)
        version = data["handoff"]["format"]
        if version <= FORMAT:
            return Cassette.model_validate(data)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = f"its YAML breaks at line {mark.line + 1}" if mark else "it isn't YAML"
    except ValidationError as error:
        problem = f"{'.'.join(map(str, error.errors()[0]['loc']))} is missing or wrong"
    except (TypeError, KeyError, ValueError):
        problem = "it has no `handoff` section"
    else:
        raise InputError(f"{path} has cassette format {version}, and this handoff reads up to {FORMAT}. Upgrade it.")
    raise InputError(f"{path} isn't a handoff cassette: {problem}. Record one with --record, under a new name.")


def save(path: Path, cassette: Cassette, keys: list[str]) -> None:
    text = yaml.dump(
        storable(cassette.model_dump(), keys), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1 << 30
    )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, text.encode(), 0o644)
    except OSError as error:
        raise InputError(f"Can't write the cassette {path}: {error.strerror}. Choose another place.") from None
