"""Reads a spec. A wrong one is refused with its file, line and field."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, NoReturn

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, JsonValue, ValidationError

from handoff.agent.runtime import NAME
from handoff.agent.spec.schemas import as_json_schema
from handoff.errors import InputError
from handoff.files import read_text
from handoff.providers.endpoints import Endpoint
from handoff.tools import schemas
from handoff.yaml_files import check_shape

MOST_NESTING = 50
MOST_COPIED = 20_000
MOST_STAGES = 50

_TEXT = (".md", ".markdown", ".txt")

Commands = Annotated[list[str], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]
PythonFile = Annotated[str, Field(pattern=r"^\w[\w-]*(/\w[\w-]*)*\.py$")]
Place = Sequence[str | int]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Example(_Strict):
    input: JsonValue
    output: JsonValue
    varies: list[str] | bool = False  # the fields of the output, or all of it, that only have to fit the schema


class Item(_Strict):
    name: str = Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")
    description: str
    file: PythonFile | None = None
    input: dict[str, JsonValue] | bool
    output: dict[str, JsonValue] | bool
    examples: list[Example] = Field(min_length=1)

    @property
    def shown(self) -> dict[str, Any]:
        """As a model is told it."""
        return self.model_dump() | {"examples": [each.model_dump(exclude_defaults=True) for each in self.examples]}

    def schema_of(self, side: str) -> Any:
        return as_json_schema(getattr(self, side), [getattr(each, side) for each in self.examples])

    def problems(self, side: str, value: Any) -> list[str]:
        return schemas.problems(self.schema_of(side), value, formats=True)


class Stage(_Strict):
    name: str = Field(pattern=f"^{NAME}$")
    task: str = Field(pattern=r"\S")
    model: str | None = None
    instructions: str = ""
    check: Commands = Field(default_factory=list)
    read_only: bool = False
    on_failure: str | None = None


class Spec(_Strict):
    task: str = Field(pattern=r"\S")
    file: PythonFile = "solution.py"
    setup: Commands = Field(default_factory=list)
    check: Commands = Field(default_factory=list)
    specification: list[Item] = Field(default_factory=list)
    stages: list[Stage] = Field(default_factory=list, max_length=MOST_STAGES)

    @property
    def all_checks(self) -> list[str]:
        return [*(command for stage in self.stages for command in stage.check), *self.check]

    @property
    def final_checks(self) -> list[str]:
        """Those that have passed on the finished work."""
        builder = self.last_to_write
        last_stages = self.stages[self.stages.index(builder) :] if builder else []
        return [*(command for stage in last_stages for command in stage.check), *self.check]

    @property
    def early_checks(self) -> list[str]:
        """Those that only had to pass before a later stage changed the files."""
        return [command for command in dict.fromkeys(self.all_checks) if command not in self.final_checks]

    @property
    def makes_own_venv(self) -> bool:
        return any("venv" in command for command in self.setup)

    @property
    def last_to_write(self) -> Stage | None:
        """The stage that has to pass the spec's own `check`, and to build its items."""
        return next(
            (each for each in reversed(self.stages) if not each.read_only), self.stages[-1] if self.stages else None
        )


class _Loader(yaml.SafeLoader):
    """JSON has no dates, so one stays the text that was written."""


_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda loader, node: node.value)


def given(argument: str, checks: Sequence[str] = ()) -> tuple[Spec, Path | None]:
    """From a spec's file, a task's file or the task itself, with more commands to check. Also the spec's path."""
    refuse_empty(checks)
    path, task = Path(argument), words_in(argument)
    if task is None or (not checks and names_file(argument) and re.search(r"(?m)^\W*specification\W*:", task)):
        return load(path, checks), path
    if not checks:
        raise InputError(
            'Nothing would tell when the task is done. Add a command that must pass, as in --check "pytest -q".'
        )
    return Spec(task=task, check=list(checks)), None


def refuse_empty(checks: Sequence[str]) -> None:
    if any(not command.strip() for command in checks):
        raise InputError("--check is empty, so it would pass whatever is done. Give a command.")


def names_file(argument: str) -> bool:
    """A word that could only be a file's name isn't taken for a task when the file is missing."""
    looks_so = re.fullmatch(r"\S*(/\S*|\.(ya?ml|json|md|markdown|txt))", argument, re.I)
    return os.path.exists(argument) or bool(looks_so)  # noqa: PTH110


def words_in(argument: str) -> str | None:
    """Returns the user's words, or those of the text file that they name. Returns None for a spec's file."""
    path, is_file = Path(argument), names_file(argument)
    if is_file and path.suffix.lower() not in _TEXT:
        return None
    if not (words := (read_text(path) if is_file else argument).strip()):
        raise InputError(f"{f'{path} holds no' if is_file else 'There is no'} task. Say what the agent is to do.")
    return words


def load(path: Path, checks: Sequence[str] = ()) -> Spec:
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
    spec.check += checks
    for place, problem in flaws(spec):
        refuse(place, problem)
    return spec


def flaws(spec: Spec) -> Iterator[tuple[Place, str]]:
    """Finds what is wrong with a spec whose fields are each of the right kind."""
    if not (spec.specification or spec.check or spec.stages):
        yield ("specification",), "a spec needs this, or `check` or `stages`, to tell when it is done"
    for index, item in enumerate(spec.specification):
        if any(each.name == item.name for each in spec.specification[:index]):
            yield ("specification", index, "name"), "an earlier item has this name"
        for side in ("input", "output"):
            if flaw := schemas.flaw(item.schema_of(side)):
                yield ("specification", index, side), flaw
        for number, example in enumerate(item.examples):
            if (wrong := item.problems("output", example.output)) and wrong[0].startswith("the schema"):
                yield ("specification", index, "examples", number, "output"), f"it doesn't fit its schema ({wrong[0]})"
        if all(problems := [item.problems("input", each.input) for each in item.examples]):
            yield ("specification", index, "examples", 0, "input"), f"it doesn't fit its schema ({problems[0][0]})"
    for index, stage in enumerate(spec.stages):
        earlier = [each.name for each in spec.stages[:index]]
        if stage.name in earlier:
            yield ("stages", index, "name"), "an earlier stage has this name"
        if stage.on_failure is not None and stage.on_failure not in earlier:
            there_are = f"Those are: {', '.join(earlier)}" if earlier else "This is the first"
            yield ("stages", index, "on_failure"), f"no earlier stage is called {stage.on_failure!r}. {there_are}"
        try:
            if stage.model is not None:
                Endpoint(stage.model)
        except InputError as error:
            yield ("stages", index, "model"), str(error)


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
