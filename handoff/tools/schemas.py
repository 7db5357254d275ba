"""JSON schemas from a spec or a server. No reference is ever fetched."""

from typing import Any


def problems(schema: Any, value: Any, formats: bool = False) -> list[str]:
    import referencing.exceptions

    try:
        errors = _errors(schema, value, formats)
    except referencing.exceptions.Unresolvable as error:
        return [f"the schema's reference {error.ref} isn't inside it, and is not fetched"]
    except (RecursionError, TypeError, AttributeError, ValueError):
        return ["the schema can't be applied"]
    return [f"{'.'.join(map(str, each.absolute_path)) or 'the value'}: {each.message[:300]}" for each in errors[:10]]


def misfit_fields(schema: Any, value: Any) -> set[str] | None:
    """The fields of an object that don't fit, or are missing. None if it is the value as a whole."""
    fields: set[str] = set()
    for error in _errors(schema, value, formats=True):
        if error.absolute_path and isinstance(value, dict):
            fields.add(error.absolute_path[0])
        elif error.validator == "required" and not error.absolute_path:
            fields |= set(error.validator_value) - value.keys()
        else:
            return None
    return fields


def unknown_formats(schema: Any) -> set[str]:
    import jsonschema

    return set(_values_of("format", schema)) - jsonschema.FormatChecker.checkers.keys()


def _errors(schema: Any, value: Any, formats: bool) -> list[Any]:
    import jsonschema  # slow to import, and most runs have no such schema
    import referencing

    kind = jsonschema.validators.validator_for(schema, jsonschema.Draft202012Validator)
    checker = jsonschema.FormatChecker() if formats else None
    return list(kind(schema, registry=referencing.Registry(), format_checker=checker).iter_errors(value))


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
        (
            f"{each} is a remote reference, and those aren't fetched"
            for each in _values_of("$ref", schema)
            if each[:1] != "#"
        ),
        None,
    )


def _values_of(key: str, value: Any) -> list[str]:
    if isinstance(value, dict):
        own = [value[key]] if isinstance(value.get(key), str) else []
        return own + _values_of(key, list(value.values()))
    return [found for each in value for found in _values_of(key, each)] if isinstance(value, list) else []
