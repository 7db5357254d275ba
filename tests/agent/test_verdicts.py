"""Specs whose schemas are written field by field, and whose examples may be wrong."""

import pytest
import yaml

from handoff.agent.spec.schemas import as_json_schema
from tests.stage.specs import write

HEAVY = """\
task: Sort parcels.
specification:
  - name: is_heavy
    description: Whether a parcel needs two people.
    input: {parcel: {type: Dict, properties: {kilos: {type: float}}}, most: int}
    output: {heavy: {type: bool}}
    examples:
      - {input: {parcel: {kilos: 31}, most: 20}, output: {heavy: true}}
      - {input: {parcel: {kilos: 2}, most: 20}, output: false}
"""
TICKET = """\
task: Issue tickets.
file: src/desk/tickets.py
specification:
  - name: issue
    description: Makes a ticket.
    input: {seat: {type: string}}
    output: {id: {type: string, format: uuid}, at: {type: string, format: date-time}, seat: {type: string}}
    examples:
      - {input: {seat: A1}, output: {id: xyz, at: soon, seat: A1}}
"""


@pytest.mark.parametrize(
    ("returned", "status"),
    [
        ("{'heavy': parcel['kilos'] > most}", 0),
        ("parcel['kilos'] > most", 0),
        ("{'heavy': 'yes'}", 1),
        ("True", 1),
        ("{}", 1),
    ],
)
def test_each_field_is_held_to_its_schema_and_a_lone_one_may_come_bare(run, model, returned, status):
    model.moves[None] = write(f"def is_heavy(parcel, most):\n    return {returned}\n")
    assert run(spec=HEAVY).status == status


def issuing(fields):
    code = f"import uuid\nfrom desk import NOW\ndef issue(seat):\n    return {fields}\n"
    return [write("NOW = '2027-01-02T03:04:05Z'\n", "src/desk/__init__.py")[0], *write(code, "src/desk/tickets.py")]


def test_a_broken_example_is_warned_of_and_corrected_and_the_corrected_spec_passes(run, model, folder):
    model.moves[None] = issuing("{'id': str(uuid.uuid4()), 'at': NOW, 'seat': seat}")
    done = run(spec=TICKET)
    warning = done.err.splitlines()[1]
    assert done.status == 0 and "breaks its own schema" in warning and "'xyz'" in warning and "'soon'" in warning
    refined = (folder / "spec.refined.yaml").read_text()
    (example,) = yaml.safe_load(refined)["specification"][0]["examples"]
    assert "spec.refined.yaml" in done.out and (example["output"]["at"], example["varies"]) == (
        "2027-01-02T03:04:05Z",
        ["at", "id"],
    )
    again = run(spec=refined)
    assert again.status == 0 and "warning" not in again.err


@pytest.mark.parametrize(
    ("returned", "named"),
    [
        ("{'id': 'xyz', 'at': 'soon', 'seat': seat}", ["id: 'xyz' is not a 'uuid'", "at: 'soon' is not a 'date-time'"]),
        ("{'id': str(uuid.uuid4()), 'at': NOW, 'seat': 'B2'}", ["B2", "not {"]),
    ],
)
def test_the_placeholder_fails_and_the_sound_fields_are_still_compared(run, model, provider, returned, named):
    model.moves[None] = issuing(returned)
    assert run(spec=TICKET).status == 1
    assert all(each in provider.work[-1].text for each in named)


STRING = {"type": "string"}


@pytest.mark.parametrize(
    ("schema", "example", "fields"),
    [
        ({"type": "object", "properties": {"type": STRING}}, {"type": "cat"}, None),
        ({"type": "array", "items": STRING}, ["a"], None),
        ({"type": "string", "x-note": {"a": 1}}, "a", None),
        ({"properties": {"a": STRING}}, {"a": "x"}, None),
        ({"items": STRING}, ["a"], None),
        ({}, {"a": 1}, None),
        ({"items": {"type": "array"}}, {"items": []}, ["items"]),
        ({"type": STRING, "description": STRING}, {"type": "a", "description": "b"}, ["type", "description"]),
        ({"type": "str", "name": "str"}, {"type": "a", "name": "b"}, ["type", "name"]),
        ({"a": STRING, "b": {"type": "int", "default": 1}, "c": {"required": False}}, {"a": "x"}, ["a"]),
    ],
)
def test_a_field_named_like_a_keyword_is_told_from_a_whole_schema(schema, example, fields):
    read = as_json_schema(schema, [example])
    assert read["required"] == fields if fields else read == schema
