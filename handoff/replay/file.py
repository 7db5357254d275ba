"""A cassette on disk: vcrpy's `interactions`, and beside them what else a replay needs."""

import os
import tempfile
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, Field, NonNegativeInt, TypeAdapter, ValidationError

from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.files import read_text, replace_file
from handoff.providers.catalog import ModelFacts
from handoff.replay import repeats
from handoff.session.plain import storable
from handoff.yaml_files import Loader, check_shape

FORMAT = 3
MOST_BYTES = 256 << 20
MOST_UNPACKED = 1 << 30  # characters, of all requests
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


class ContextSettings(BaseModel):
    """What the caller gave one `Context`, as far as that shapes its requests."""

    settings: Json
    templates: dict[str, str] = Field(default_factory=dict)


class Recording(BaseModel):
    format: int = FORMAT
    source: str = ""  # what wrote the replies
    runs: list[Json] = Field(default_factory=list)
    values: dict[str, list[Any]] = Field(default_factory=dict)
    models: dict[str, ModelFacts] = Field(default_factory=dict)
    timeouts: list[int] = Field(default_factory=list)  # which side requests, counted from 1, got no reply
    deadlines: int = 0
    ends_at: str = ""  # the session and entry from which another run can be added
    templates: dict[str, str] = Field(default_factory=dict)  # the shipped ones of the time
    long_histories: list[list[str]] = Field(default_factory=list)  # the checksums of each that was past the window
    # None in a cassette from before these were kept.
    contexts: list[ContextSettings] | None = None
    requested_handoffs: int | None = None
    # By a checksum of a reply, the indexes of the `contexts` under which a conversation went on from it.
    contexts_after: dict[str, list[int]] = Field(default_factory=dict)


class Cassette(BaseModel):
    version: int = 1  # vcrpy's
    handoff: Recording
    interactions: list[Interaction] = Field(default_factory=list)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # YAML reads these as line breaks, and only double quotes escape them.
        style = None
        if any(mark in text for mark in "\x85\u2028\u2029"):
            style = '"'
        elif "\n" in text:
            style = "|"
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=style)

    def represent_range(self, numbers: tuple[int, ...]) -> yaml.SequenceNode:
        return self.represent_sequence("tag:yaml.org,2002:seq", numbers, flow_style=True)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(tuple, _Dumper.represent_range)
_PIECES = TypeAdapter(list[str | tuple[NonNegativeInt, NonNegativeInt, NonNegativeInt]])


def load(path: Path) -> Cassette:
    text = read_text(path, MOST_BYTES)
    try:
        check_shape(text, MOST_NESTING, 0)
        data = yaml.load(text, Loader)
        version = data["handoff"]["format"]
        if version <= FORMAT:
            _unpack(path, data.get("interactions"))
            return Cassette.model_validate(data)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = f"its YAML breaks at line {mark.line + 1}" if mark else "it isn't YAML"
    except ValidationError as error:
        problem = f"{'.'.join(map(str, error.errors()[0]['loc']))} is missing or wrong"
    except InputError:
        raise
    except (TypeError, KeyError, ValueError):
        problem = "it has no `handoff` section"
    else:
        raise InputError(f"{path} has cassette format {version}, and this handoff reads up to {FORMAT}. Upgrade it.")
    raise InputError(f"{path} isn't a handoff cassette: {problem}. Record one with --record, under a new name.")


def save(path: Path, cassette: Cassette, keys: list[str]) -> None:
    data = storable(cassette.model_dump(), keys)
    data["handoff"]["format"] = FORMAT
    requests = [interaction["request"] for interaction in data["interactions"]]
    bodies = [request["body"] or "" for request in requests]
    for index, request in enumerate(requests):
        request["body"] = repeats.packed(bodies, index)
    text = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1 << 30)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, text.encode(), 0o644)
    except OSError as error:
        raise _unwritable(path, error.strerror) from None


def check_writable(path: Path) -> None:
    """Raises now what `save` would raise after all the work. It leaves nothing behind."""
    try:
        if path.exists() and not path.is_file():
            raise _unwritable(path, "it isn't a regular file")
        if path.exists() and not os.access(path, os.W_OK):
            raise _unwritable(path, "it is read-only")
        nearest = next(folder for folder in path.absolute().parents if os.path.lexists(folder))
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise _unwritable(path, error.strerror) from None


def _unwritable(path: Path, cause: str | None) -> InputError:
    return InputError(f"Can't write the cassette {path}: {cause}. Choose another place.")


def _unpack(path: Path, interactions: Any) -> None:
    """Spell out each request's body, in place. What has the wrong shape is left for `Cassette` to refuse."""
    if not isinstance(interactions, list):
        return
    bodies: list[str] = []
    total = 0
    for number, interaction in enumerate(interactions, 1):
        request = interaction.get("request") if isinstance(interaction, dict) else None
        if not isinstance(request, dict):
            return
        if isinstance(request.get("body"), list):
            try:
                pieces = _PIECES.validate_python(request["body"])
                if (total := total + repeats.length(pieces)) > MOST_UNPACKED:
                    raise InputError(f"The requests in {path} come to more than the limit of 1 GiB. Record less.")
                request["body"] = repeats.unpacked(pieces, bodies)
            except (ValidationError, IndexError):
                raise InputError(f"The body of request {number} in {path} is damaged. Record it again.") from None
        bodies.append(str(request.get("body") or ""))
