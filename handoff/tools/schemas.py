"""JSON schemas from a spec or a server. No reference is ever fetched."""

from typing import Any


def problems(schema: Any, value: Any) -> list[str]:
    import jsonschema  # slow to import, and most runs have no such schema
    import referencing.exceptions

    try:
        kind = jsonschema.validators.validator_for(schema, jsonschema.Draft202012Validator)
        errors = list(kind(schema, registry=referencing.Registry()).iter_errors(value))
    except referencing.exceptions.Unresolvable as error:
        return [f"the schema's reference {error.ref} isn't inside it, and is not fetched"]
    except (RecursionError, TypeError, AttributeError, ValueError):
        return ["the schema can't be applied"]
    return [f"{'.'.join(map(str, each.absolute_path)) or 'the value'}: {each.message[:300]}" for each in errors[:10]]


def flaw(schema: Any) -> str | None:
    """Why a schema isn't one."""
    import jsonschema

    try:
        jsonschema.validators.validator_for(schema, jsonschema.Draft202012Validator).check_schema(schema)
    except jsonschema.SchemaError as error:
        return f"{'.'.join(map(str, error.absolute_path))}: {error.message[:200]}".removeprefix(": ")
    except (TypeError, AttributeError):
        return "it isn't a JSON schema"
    return next(
        (f"{each} is a remote reference, and those aren't fetched" for each in _references(schema) if each[:1] != "#"),
        None,
    )


def _references(value: Any) -> list[str]:
    if isinstance(value, dict):
        own = [value["$ref"]] if isinstance(value.get("$ref"), str) else []
        return own + _references(list(value.values()))
    return [found for each in value for found in _references(each)] if isinstance(value, list) else []
