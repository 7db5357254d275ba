"""The caller's settings and templates: what a cassette keeps of them, and where today's differ."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict

from handoff.dialects.parts import Json
from handoff.engine.conversation import Engine
from handoff.replay.difference import NOTHING, Difference, shown
from handoff.replay.file import ContextSettings
from handoff.settings import REMEMBERED
from handoff.strategies.base import Custom
from handoff.templates import built_in

_JINJA = re.compile(r"\{#.*?#\}|\{%.*?%\}|\{\{.*?\}\}", re.DOTALL)
_TAGGED = re.compile(r"^<(\w+)[^>\n]*>\n.*?^</\1>$", re.MULTILINE | re.DOTALL)
_BARE_VALUE = re.compile(r"^[ \t]*\{\{(?!.*\b(?:fence|verbatim|said)\b).*\}\}[ \t]*$", re.MULTILINE)
_LEAST_PHRASE = 8  # characters; a shorter piece of a template could be anywhere


def of_context(engine: Engine) -> ContextSettings:
    options, strategy = engine.options, engine.strategy
    settings = {
        **{name: getattr(options, name) for name in REMEMBERED},
        "strategy": None if isinstance(strategy, Custom) else strategy.name,
        "prices": asdict(options.rates) if options.rates else None,
        "harness": [pattern.pattern for pattern in options.harness],
        "tool_meanings": dict(options.effects.extra),
        "sections": [section.name for section in options.sections],
    }
    return ContextSettings(settings=settings, templates=options.prompts.overrides)


def of_agents(runs: Sequence[Json]) -> list[ContextSettings]:
    """The settings of each agent in these runs. What a release didn't yet keep is left out, and so not compared."""
    found = []
    for agent in (agent for run in runs for agent in (run, *run.get("others", ()))):
        given = agent.get("settings", {})
        settings = {name: given.get(name) for name in ("budget", "window", "rounds", "carry", "effort")}
        settings |= {name: given[name] for name in ("policy", "strategy") if name in given}
        settings |= {name: agent[name] for name in ("prices", "harness", "tool_meanings", "read_only") if name in agent}
        settings["name"] = agent.get("name")
        found.append(ContextSettings(settings=settings, templates=agent.get("templates", {})))
    return found


def differences(recorded: ContextSettings, today: ContextSettings) -> list[Difference]:
    """Of the settings that both know."""
    found = []
    for name, old in recorded.settings.items():
        if (new := today.settings.get(name, old)) != old:
            values = (NOTHING if value is None else shown(value) for value in (old, new))
            found.append(Difference(f"your setting `{name}`", *values))
    return found


def nearest(recorded: Sequence[ContextSettings], today: ContextSettings) -> ContextSettings | None:
    """The recorded settings that today's most likely stand for. One cassette may have seen several."""

    def distance(old: ContextSettings) -> tuple[int, int]:
        return len(differences(old, today)), len(old.templates.items() ^ today.templates.items())

    return min(recorded, key=distance, default=None)


class UnrecordedOverrides:
    """Checks the caller's templates against a cassette that doesn't say which they had, by the text that they gave."""

    def __init__(self, overrides: Mapping[str, str], shipped_then: Mapping[str, str]) -> None:
        shipped = "\n".join([*shipped_then.values(), *built_in().values()])
        self._own_phrases = [
            (file, phrase) for file, source in overrides.items() for phrase in _phrases(source) if phrase not in shipped
        ]
        # An override of macros needs only those that it changes.
        in_force = {**shipped_then, **overrides}.values()
        macros = [source for source in shipped_then.values() if "endmacro" in source]
        self._phrases = {phrase for source in (*in_force, *macros) for phrase in _phrases(source)}
        # A value outside our tags can be any text at all.
        bare = (line.strip() for source in overrides.values() for line in _BARE_VALUE.findall(source))
        self._can_give_any_line = any(line not in shipped for line in bare)

    def differences(
        self, recorded: str, sent: str, recording: str, sections: set[str], opening: Sequence[str]
    ) -> Iterator[Difference]:
        """Compares a prompt or an opening, given the text of all recorded requests and the sections' names.

        `opening` has the blocks of `recorded` that aren't a prompt.
        """
        added = [(file, phrase) for file, phrase in self._own_phrases if phrase in sent and phrase not in recording]
        lines = (line.strip() for line in _TAGGED.sub("", recorded).splitlines())
        gone = [line for line in lines if line not in sent and not self._could_give(line, sections)]
        around = _around_handoff_md(opening, has_ledger="<ledger>" in sent)
        if any(line in around for line in gone):
            # The caller had a template that has since gone or changed, and it may also have given the lines that touch
            # handoff.md.
            around = _around_handoff_md(opening, has_ledger="<ledger>" in sent, with_its_end=True)
        gone = [line for line in gone if line not in around]
        if added:
            file, phrase = added[0]
            yield Difference(f"your template {file}", gone[0] if gone else NOTHING, phrase)
        elif gone:
            yield Difference("a template of yours", gone[0], NOTHING)

    def _could_give(self, line: str, sections: set[str]) -> bool:
        if any(name in line and line.replace(name, "", 1).strip() in self._phrases for name in sections):
            return True  # the heading of a section
        if self._can_give_any_line or line in self._phrases:
            return True
        return any(phrase in line for phrase in self._phrases if len(phrase) >= _LEAST_PHRASE)


def _around_handoff_md(opening: Sequence[str], has_ledger: bool, with_its_end: bool = False) -> set[str]:
    """The lines of a recorded opening that stand outside the text of `handoff.md.j2`, and outside a caller's section.

    The templates that gave them have gone or take other values, so a caller can't have kept an override of those.
    `with_its_end` adds the lines that follow the last tag of `handoff.md.j2` with no blank line between.
    """
    if not (opening and "<user_message" in opening[0]):
        return set()
    paragraphs = _TAGGED.sub(r"<\1>", "\n\n".join(opening)).split("\n\n")
    tags = ["<parent_note>", "<ledger>"] if has_ledger else ["<parent_note>"]
    held = [next((at for at, text in enumerate(paragraphs) if tag in text), -1) for tag in tags]
    if max(held) < 0:
        return set()
    first, last = min(at for at in held if at >= 0), max(held)
    start = max((at + 1 for at, text in enumerate(paragraphs[:first]) if "<user_message" in text), default=first)
    outside = paragraphs[:start]
    for text in paragraphs[last + 1 :]:
        if "<application_state>" not in text:
            outside.append(text)
        elif with_its_end:
            outside.append(text.rpartition("<application_state>")[2])
    if with_its_end:
        outside.append(re.split("|".join(tags), paragraphs[last])[-1])
    return {line.strip() for text in outside for line in text.splitlines()}


def _phrases(source: str) -> list[str]:
    """The text that a template gives as it stands, line by line."""
    lines = _JINJA.sub("\n", source).splitlines()
    return [line.strip() for line in lines if line.strip()]
