"""Renders the pages. Everything that goes into one is escaped."""

from typing import Any

import jinja2

from handoff.text import dollars


def page(name: str, **values: Any) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("handoff.pages", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["number"] = "{:,}".format
    environment.filters["dollars"] = dollars
    return environment.get_template(name).render(values)
