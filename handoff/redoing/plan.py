"""What the user has asked to change, and the engine that this gives for one cut."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from handoff.context import Context
from handoff.dialects.parts import without
from handoff.engine.conversation import Engine
from handoff.redoing.cuts import Cut
from handoff.redoing.models import Models, Names, models_for
from handoff.redoing.recorded import sections_in
from handoff.redoing.sources import Source
from handoff.reporter import Listener
from handoff.session.disk.store import FileStore

TIMEOUT = 300.0  # seconds. No cache is warm, and an installed agent has to start up.


@dataclass(frozen=True)
class Plan:
    names: Names
    scratch: Path
    on_event: Listener
    arguments: Mapping[str, Any] = field(default_factory=dict)  # for `Context`, in place of the recorded ones
    usual: Mapping[str, Any] = field(default_factory=dict)  # and for where none was recorded
    templates: Mapping[str, str] = field(default_factory=dict)
    on_step: Callable[[str], object] = lambda doing: None

    def engine(self, source: Source, cut: Cut, **changes: Any) -> Engine:
        """Has the settings of the cut's time, but for those that are given. Its sessions are scratch."""
        then = {**self.usual, **without(cut.settings, ["policy", "window"])}
        if "window" in cut.settings and self.names.parent in (None, cut.config.settings.get("model")):
            then["window"] = cut.settings["window"]
        given = {"timeout": TIMEOUT, **self.arguments, **changes}
        arguments = {name: value for name, value in then.items() if value is not None} | source.arguments | given

        # What was recorded gives way where it doesn't fit what is given.
        budget, window = arguments.get("budget"), arguments.get("window")
        if budget and window and budget >= window and not {"budget", "window"} <= given.keys():
            del arguments["window" if "budget" in given else "budget"]
        if "carry" not in given and budget and arguments.get("carry", 0) > budget // 2:
            del arguments["carry"]
        if "prompts" not in changes:
            arguments["prompts"] = {**source.arguments.get("prompts", {}), **self.templates}
        store = FileStore(self.scratch / "sessions")
        return Context(**arguments, sections=sections_in(cut.opening), store=store, on_event=self.on_event).engine()

    def models(self, source: Source, cut: Cut, engine: Engine) -> Models:
        options = engine.options
        return models_for(self.names, cut, source.stored, options.prompts, options.timeout, engine.recorder)
