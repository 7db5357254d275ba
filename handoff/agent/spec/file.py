"""Reads a spec. A wrong one is refused with its file, line and field."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, NoReturn

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, JsonValue, ValidationError

from handoff.errors import InputError
from handoff.files import read_text
from handoff.tools import schemas
from handoff.yaml_files import check_shape

MOST_NESTING = 50
MOST_COPIED = 20_000

Commands = Annotated[list[str], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]
PythonFile = Annotated[str, Field(pattern=r"^\w[\w-]*(/\w[\w-]*)*\.py$")]
Place = Sequence[str | int]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Example(_Strict):
    input: JsonValue
    output: JsonValue


class Item(_Strict):
    name: str = Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")
    description: str
    file: PythonFile | None = None
    input: dict[str, JsonValue] | bool
    output: dict[str, JsonValue] | bool
    examples: list[Example] = Field(min_length=1)


class Spec(_Strict):
    task: str = Field(pattern=r"\S")
    file: PythonFile = "solution.py"
    setup: Commands = Field(default_factory=list)
    check: Commands = Field(default_factory=list)
    specification: list[Item] = Field(min_length=1)


class _Loader(yaml.SafeLoader):
    """JSON has no dates, so one stays the text that was written."""


_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda loader, node: node.value)


def load(path: Path) -> Spec:
    text = read_text(path)
    try:
        data, text = json.loads(text), text.expandtabs()  # YAML reads some of JSON's numbers, and its tabs, differently
    except (ValueError, RecursionError):
        data = None
    try:
        check_shape(text, MOST_NESTING, MOST_COPIED)
        root = yaml.compose(text, _Loader)
        data = yaml.load(text, _Loader) if data is None else data
    except (yaml.YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or " ".join(str(error).split())[:100]
        raise InputError(f"{path}, line {mark.line + 1 if mark else 1}: {cause}. Correct the YAML or JSON.") from None

    def refuse(place: Place, problem: str) -> NoReturn:
        field = ".".join(map(str, place)) or "the spec"
        raise InputError(f"{path}, line {_line(root, place)}, {field}: {problem.rstrip('.')}. Correct it.")

    try:
        spec = Spec.model_validate(data)
    except ValidationError as error:
        refuse(error.errors()[0]["loc"], error.errors()[0]["msg"])
    for place, problem in _flaws(spec):
        refuse(place, problem)
    return spec


def _flaws(spec: Spec) -> Iterator[tuple[Place, str]]:
    names = set()
    for index, item in enumerate(spec.specification):
        if item.name in names:
            yield ("specification", index, "name"), "an earlier item has this name"
        names.add(item.name)
        for side in ("input", "output"):
            if flaw := schemas.flaw(getattr(item, side)):
                yield ("specification", index, side), flaw
            for number, example in enumerate(item.examples):
                for problem in schemas.problems(getattr(item, side), getattr(example, side)):
                    yield ("specification", index, "examples", number, side), f"it doesn't fit its schema ({problem})"


def _line(node: Any, place: Place) -> int:
    """Of the field, or of the nearest thing around it that is there."""
    line = node.start_mark.line if node else 0
    for step in place:
        if isinstance(node, yaml.MappingNode):
            key, node = next(((key, value) for key, value in node.value if key.value == step), (None, None))
            line = key.start_mark.line if key else line
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            line = node.start_mark.line
    return int(line) + 1
