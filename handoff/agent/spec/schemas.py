"""A spec's schemas as people write them: whole, or field by field, and with Python's names for types."""

from collections.abc import Sequence
from typing import Any

from handoff.dialects.parts import Json

_TYPES = {
    **{name: name for name in ("object", "array", "string", "integer", "number", "boolean", "null")},
    **{"dict": "object", "list": "array", "tuple": "array", "str": "string", "int": "integer", "float": "number"},
    **{"bool": "boolean", "none": "null", "nonetype": "null"},
}
_ONE_SCHEMA = {
    *("items", "contains", "not", "if", "then", "else", "propertyNames", "contentSchema"),
    *("additionalProperties", "additionalItems", "unevaluatedProperties", "unevaluatedItems"),
}
_SCHEMAS_BY_NAME = {"properties", "patternProperties", "dependentSchemas", "$defs", "definitions"}
_LIST_OF_SCHEMAS = {"allOf", "anyOf", "oneOf", "prefixItems"}
_TAKE_AN_OBJECT = {*_ONE_SCHEMA, *_SCHEMAS_BY_NAME, "const", "default", "example", "dependencies", "dependentRequired"}
_TAKE_A_WORD = {"type", "title", "description", "format", "pattern", "const", "default", "example"}


def fields_of(schema: Any, examples: Sequence[Any] = ()) -> list[str]:
    """The fields, if it maps each to its schema. A field may be named like a keyword, and then the examples tell."""
    if not isinstance(schema, dict) or not all(isinstance(each, dict) or _type(each) for each in schema.values()):
        return []
    if _type(schema.get("type")) == "object":
        return []
    if any(name not in (_TAKE_AN_OBJECT if isinstance(schema[name], dict) else _TAKE_A_WORD) for name in schema):
        return [] if _type(schema.get("type")) and not _all_have(examples, "type") else list(schema)
    return list(schema) if all(_all_have(examples, name) for name in schema) else []


def as_json_schema(schema: Any, examples: Sequence[Any] = ()) -> Any:
    """A field is required unless it has a default, or says `required: false`."""
    if name := _type(schema):
        return {"type": name}
    if fields := fields_of(schema, examples):
        own: dict[str, Json] = {name: schema[name] if isinstance(schema[name], dict) else {} for name in fields}
        required = [name for name in fields if own[name].get("required") is not False and "default" not in own[name]]
        properties = {name: as_json_schema(schema[name]) for name in fields}
        return {"type": "object", "properties": properties, "required": required}
    if not isinstance(schema, dict):
        return schema
    converted: Json = {}
    for key, value in schema.items():
        if key == "type":
            if str(value).lower() != "any":
                converted[key] = [_named(each) for each in value] if isinstance(value, list) else _named(value)
        elif key in _SCHEMAS_BY_NAME and isinstance(value, dict):
            converted[key] = {name: as_json_schema(each) for name, each in value.items()}
        elif key in (*_LIST_OF_SCHEMAS, "items") and isinstance(value, list):
            converted[key] = list(map(as_json_schema, value))
        elif not (key == "required" and isinstance(value, bool)):
            converted[key] = as_json_schema(value) if key in _ONE_SCHEMA else value
    return converted


def _type(name: Any) -> str | None:
    return _TYPES.get(name.lower()) if isinstance(name, str) else None


def _named(name: Any) -> Any:
    return "null" if name is None else _type(name) or name


def _all_have(examples: Sequence[Any], field: str) -> bool:
    return bool(examples) and all(isinstance(each, dict) and field in each for each in examples)
