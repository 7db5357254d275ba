"""A tool, and how a plain Python function becomes one."""

import functools
import inspect
import json
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Literal, get_type_hints

import anyio.to_thread
import pydantic_core
from pydantic import ConfigDict, Field, PydanticUserError, ValidationError, create_model
from pydantic.json_schema import GenerateJsonSchema

from handoff.dialects.parts import Json, ToolSpec
from handoff.errors import InputError
from handoff.tools.marking import is_marked, layers

Effect = Literal["read", "write", "command", "unknown"]


class ToolError(Exception):
    """What goes back to the model in place of a result: a macro of `prompts/tools.j2`, and its values."""

    def __init__(self, macro: str, **values: Any) -> None:
        super().__init__(macro)
        self.macro = macro
        self.values = values


@dataclass(frozen=True)
class Tool:
    spec: ToolSpec
    check: Callable[[str], Json]  # from the arguments as JSON to those of `run`; raises ToolError
    run: Callable[[Json], Awaitable[str]]
    effect: Effect = "unknown"
    needs_consent: Callable[[Json], bool] = lambda arguments: False
    sends_requests: bool = False  # to a model, and does nothing else
    runs_in_replay: bool = False  # it has no effect, and our code knows its result by today's wording


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # a title repeats the name, and is paid for on every request


def from_function(
    function: Callable[..., Any],
    description: str | None = None,
    effect: Effect = "unknown",
    needs_consent: Callable[[Json], bool] = lambda arguments: False,
) -> Tool:
    """The name, the docstring and the annotations are the declaration. One that isn't async runs in a thread."""
    if is_marked(function):
        effect, needs_consent = "command", lambda arguments: True
    described = next((layer for layer in layers(function) if hasattr(layer, "__name__")), function)
    name = getattr(described, "__name__", "")
    # What a partial has filled in, such as whose account it is, isn't the model's to change.
    filled = {
        keyword for layer in layers(function) if isinstance(layer, functools.partial) for keyword in layer.keywords
    }
    if not callable(function) or not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name):
        raise InputError(f"{function!r} can't be a tool. Give a function with a name of letters, digits and _.")
    try:
        hints = get_type_hints(described, include_extras=True)
        parameters = [
            parameter
            for parameter in inspect.signature(function).parameters.values()
            if parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY)
            and parameter.name not in filled
        ]
        # Under aliases, since a parameter may be called `schema` or `json`.
        fields: dict[str, Any] = {
            f"field_{parameter.name}": (
                hints.get(parameter.name, Any),
                Field(... if parameter.default is parameter.empty else parameter.default, alias=parameter.name),
            )
            for parameter in parameters
        }
        model = create_model(name, __config__=ConfigDict(extra="forbid"), **fields)
        schema = model.model_json_schema(schema_generator=_Untitled)
    except (PydanticUserError, NameError, TypeError, ValueError) as error:
        cause = str(error).split("\n")[0].split(". ")[0]
        raise InputError(
            f"The tool {name} has an argument that JSON can't describe: {cause}. Change its type."
        ) from None
    del schema["title"]

    def check(arguments: str) -> Json:
        try:
            valid = model.model_validate_json(arguments.strip() or "{}", strict=True)
        except ValidationError as error:
            problems = [
                f"{'.'.join(map(str, problem['loc'])) or 'arguments'}: {problem['msg']}" for problem in error.errors()
            ]
            raise ToolError("wrong_arguments", problems=problems[:10]) from None
        return {key.removeprefix("field_"): value for key, value in valid}

    async def run(arguments: Json) -> str:
        call = functools.partial(function, **arguments)
        if inspect.iscoroutinefunction(function):
            result = await call()
        else:
            result = await anyio.to_thread.run_sync(call, abandon_on_cancel=effect == "unknown")
            result = await result if inspect.isawaitable(result) else result
        if isinstance(result, str):
            return result
        return json.dumps(pydantic_core.to_jsonable_python(result, fallback=str), ensure_ascii=False)

    spec = ToolSpec(name, description or inspect.getdoc(described) or name, schema)
    return Tool(spec, check, run, effect, needs_consent)
