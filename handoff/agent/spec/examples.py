"""Judges what a function gave for an example. Where an example breaks its own schema, the schema has the last word."""

import math
from collections.abc import Iterator
from typing import Any

from handoff.agent.spec.file import Example, Item, Spec
from handoff.agent.spec.schemas import fields_of
from handoff.tools import schemas


def usable(item: Item) -> list[Example]:
    """Those whose input fits."""
    return [each for each in item.examples if not item.problems("input", each.input)]


def faults(spec: Spec) -> Iterator[str]:
    """What is wrong with the examples themselves."""
    for item in spec.specification:
        for side in ("input", "output"):
            for name in sorted(schemas.unknown_formats(item.schema_of(side))):
                yield f"The format {name!r} in the {side} of {item.name} isn't one that can be checked."
        for number, example in enumerate(item.examples, 1):
            if wrong := item.problems("input", example.input):
                yield f"Example {number} of {item.name} is left out. Its input breaks the schema: {'; '.join(wrong)}."
            elif wrong := item.problems("output", as_output(item, example.output)):
                yield (
                    f"The output of example {number} of {item.name} breaks its own schema, so results are judged by "
                    f"the schema there: {'; '.join(wrong)}."
                )


def has_faults(item: Item) -> bool:
    outputs = (as_output(item, each.output) for each in item.examples)
    return usable(item) != item.examples or any(item.problems("output", each) for each in outputs)


def as_output(item: Item, value: Any) -> Any:
    """An output of one field may be given bare."""
    fields = fields_of(item.output, [each.output for each in item.examples])
    return {fields[0]: value} if len(fields) == 1 and not (isinstance(value, dict) and fields[0] in value) else value


def agrees(item: Item, example: Example, result: Any) -> bool:
    """Whether a result that fits the schema is also the example's, as far as that can be gone by."""
    wanted, free = as_output(item, example.output), _not_compared(item, example)
    if free is True:
        return True
    if free and isinstance(result, dict) and isinstance(wanted, dict):
        result, wanted = ({key: each[key] for key in each if key not in free} for each in (result, wanted))
    return same(result, wanted)


def corrected(item: Item, results: list[Any]) -> list[Example]:
    """The usable examples, with each output that broke the schema replaced by a result that passed."""
    examples = []
    for example, result in zip(usable(item), results, strict=True):
        broken = item.problems("output", as_output(item, example.output))
        mended = {"output": result, "varies": _not_compared(item, example)} if broken else {}
        examples.append(example.model_copy(update=mended))
    return examples


def _not_compared(item: Item, example: Example) -> list[str] | bool:
    """The fields of the output, or True for all of it."""
    broken = schemas.misfit_fields(item.schema_of("output"), as_output(item, example.output))
    return True if broken is None or example.varies is True else sorted({*broken, *(example.varies or ())})


def same(got: Any, wanted: Any) -> bool:
    """As JSON values: true isn't 1, and floats may differ in their last digits."""
    if isinstance(got, dict) and isinstance(wanted, dict):
        return got.keys() == wanted.keys() and all(same(got[key], wanted[key]) for key in got)
    if isinstance(got, list) and isinstance(wanted, list):
        return len(got) == len(wanted) and all(map(same, got, wanted))
    if type(got) is float and type(wanted) is float:
        return math.isclose(got, wanted, rel_tol=1e-9)
    return bool(got == wanted) and isinstance(got, bool) == isinstance(wanted, bool)
