"""Renders the templates in `prompts/`, and the user's overrides of them."""

import html
import os
import re
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.runtime import Macro
from jinja2.sandbox import SandboxedEnvironment

from handoff.errors import InputError
from handoff.files import read_text
from handoff.text import line

_FENCES = (
    "user_message|user_rule|harness_text|parent_note|ledger|child_questions|parent_answers|last_step|transcript"
    "|project_instructions|application_state|working_set|changes_made|in_reply_to|refused_call"
    "|agent_reply|agent_remarks|agent_summary|subagent_report|notice|child_read_back|parent_corrections"
)
_ENDINGS = re.compile(r"(?:\.(?:j2|jinja2?|md|txt))+$")


def fence(text: object, tag: str, **attributes: object) -> str:
    """Enclose data in a tag. Any fence's tag inside it is defused, so it can neither close nor open one."""
    defused = re.sub(rf"<(?=\s*+/?\s*+(?:{_FENCES}|{re.escape(tag)})(?![a-z]))", "&lt;", str(text), flags=re.I)
    return _enclose(defused, tag, attributes)


def verbatim(text: str, tag: str, **attributes: object) -> str:
    """Enclose the user's words unchanged, in a tag that is spelled as nothing inside them is."""
    taken = set(re.findall(rf"<\s*+/\s*+({re.escape(tag)}(?:_\d+)?)", text.lower()))
    name, number = tag, 1
    while name in taken:
        number += 1
        name = f"{tag}_{number}"
    return _enclose(text, name, attributes)


def said(message: Any) -> str:
    """A message of the user's, after what it answers, with the attributes that say how it was said."""
    attributes = {
        "entry": message.entry,
        "name": message.speaker,
        "day": message.day,
        "request": "current" if message.current else None,
        "kind": None if message.kind == "request" else message.kind,
        "turn": "stopped" if message.stopped else None,
        "pictures": message.pictures,
    }
    words = verbatim(message.text, "user_message", **attributes)
    if not message.about:
        return words
    about = fence(message.about, "refused_call" if message.kind == "refusal" else "in_reply_to")
    return f"{about}\n{words}"


def _enclose(text: str, tag: str, attributes: Mapping[str, object]) -> str:
    shown = "".join(f' {name}="{_attribute(value)}"' for name, value in attributes.items() if value)
    return f"<{tag}{shown}>\n{text}\n</{tag}>"


def _attribute(value: object) -> str:
    return html.escape(line(str(value), 400), quote=False).replace('"', "&quot;")


@cache
def built_in() -> dict[str, str]:
    """The source of each shipped template, by file name."""
    found = sorted(files("handoff.prompts").iterdir(), key=lambda file: file.name)
    return {file.name: file.read_text(encoding="utf-8") for file in found if file.name.endswith(".j2")}


def overrides_in(prompts: str | os.PathLike[str] | Mapping[str, str] | None) -> Mapping[str, str]:
    """Reads a user's templates, unless they are given as text already."""
    if prompts is None:
        return {}
    if isinstance(prompts, Mapping):
        return prompts
    return read_overrides(Path(prompts))


def read_overrides(folder: Path) -> dict[str, str]:
    """The templates in a user's folder."""
    if not folder.is_dir():
        raise InputError(f"The prompts folder {folder} doesn't exist. Create it, or leave the setting out.")
    paths = {path.name.lower(): path for path in sorted(folder.glob("*")) if not path.name.startswith(".")}
    for name, path in paths.items():
        if (meant := template_meant_by(name)) and meant not in paths and path.is_file():
            raise InputError(f"{path} would be ignored, since a template's name ends in .j2. Name it {meant}.")
    return {name: read_text(path) for name, path in paths.items() if name.endswith(".j2")}


def template_meant_by(name: str) -> str | None:
    """The shipped template that a file's name stands for, with whichever of the usual endings, or none."""
    stem = _ENDINGS.sub("", name.lower())
    return next((file for file in built_in() if _ENDINGS.sub("", file) == stem), None)


class Prompts:
    """The templates in force: each of `layers` overrides those after it, and the shipped ones come last."""

    def __init__(self, *layers: Mapping[str, str]) -> None:
        self.overrides = dict(layers[0]) if layers else {}
        self._layers = [*layers, built_in()]
        for layer in layers:
            for name, source in layer.items():
                with _blaming(name):
                    _compile(name, source)

    def render(self, name: str, /, **values: Any) -> str:
        """The text of `prompts/NAME.j2`."""
        if not (text := self.attempt(name, **values)):
            raise InputError(f"The template {name}.j2 gave no text. Mend it, or remove your override of it.")
        return text

    def attempt(self, name: str, /, **values: Any) -> str:
        """Like `render`, where no text is no fault."""
        file = f"{name}.j2"
        with _blaming(file):
            return _compile(file, self._source(file)).render(values).strip()

    def uses(self, name: str, value: str) -> bool:
        """Whether `prompts/NAME.j2` mentions a value, or a field of one, in any of its branches."""
        file = f"{name}.j2"
        return value in _names_in(file, self._source(file))

    def macros(self, name: str) -> dict[str, Macro]:
        """The macros of `prompts/NAME.j2`, or only those of its override if it has one."""
        file = f"{name}.j2"
        with _blaming(file):
            defined = vars(_compile(file, self._source(file)).module)
        return {macro: value for macro, value in defined.items() if isinstance(value, Macro)}

    def say(self, name: str, macro: str, /, **values: Any) -> str:
        """The text of one macro in `prompts/NAME.j2`. An override needs only the macros that it changes."""
        file = f"{name}.j2"
        with _blaming(file):
            modules = (_compile(file, layer[file]).module for layer in self._layers if file in layer)
            found = next(getattr(module, macro) for module in modules if hasattr(module, macro))
            return str(found(**values)).strip()

    def notice(self, macro: str, /, **values: Any) -> str:
        """The text of one macro in `prompts/notices.j2`."""
        return self.say("notices", macro, **values)

    def _source(self, file: str) -> str:
        return next(layer[file] for layer in self._layers if file in layer)


@cache
def _names_in(name: str, source: str) -> set[str]:
    tree = _compile(name, source).environment.parse(source)
    names = {node.name for node in tree.find_all(nodes.Name) if node.ctx == "load"}
    names |= {node.attr for node in tree.find_all(nodes.Getattr)}
    return names | {str(node.value) for node in tree.find_all(nodes.Const)}  # as in `item["kind"]`


@cache
def _compile(name: str, source: str) -> jinja2.Template:
    # Sandboxed, because a repository or a cassette can bring templates.
    environment = SandboxedEnvironment(
        loader=jinja2.FunctionLoader(lambda asked: (source, name, None) if asked == name else None),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(fence=fence, verbatim=verbatim, said=said)
    return environment.get_template(name)


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == name]
        where = f"{name}, line {lines[-1]}," if lines else name
        cause = str(getattr(error, "message", None) or error).rstrip(".")
        raise InputError(f"The template {where} is broken: {cause}. Mend it, or remove your override of it.") from None
