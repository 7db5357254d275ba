"""What a cassette needs to make a run again. `replay/runs.py` reads it."""

from dataclasses import asdict

from handoff.agent.loop import Loop
from handoff.agent.runtime import AgentRuntime
from handoff.dialects.parts import Json
from handoff.session.entries import as_json
from handoff.strategies.base import Custom
from handoff.tools.builtin import HAND_OFF


def begin_run(loop: Loop, task: str | None, typed: bool = False) -> None:
    """Tells any cassette in use of a run that is about to start. From here on, its actions are kept."""
    loop.journal.begin(lambda: _recipe(loop, task, typed))


def _recipe(loop: Loop, task: str | None, typed: bool) -> Json:
    first, *others = runtimes = loop.team.runtimes
    # Only their own program can replay these.
    own = any(isinstance(runtime.engine.strategy, Custom) or runtime.options.sections for runtime in runtimes)
    found: Json = {"session": first.log.id, "task": task, "typed": typed or own, **_agent(first)}
    if others:
        found["others"] = list(map(_agent, others))
    return found | {"log": [as_json(entry) for entry in first.log.order]}


def _agent(runtime: AgentRuntime) -> Json:
    options, config = runtime.options, runtime.config
    found = {
        "max_steps": config.limits.steps,
        "read_only": config.read_only,
        "settings": runtime.settings(config.endpoint),
        "instructions": config.instructions,
        "harness": [pattern.pattern for pattern in options.harness],
        "tool_meanings": options.effects.extra,
        "prices": asdict(options.rates) if options.rates else None,
        "templates": options.prompts.overrides,
        "tools": [asdict(spec) for spec in runtime.specs if not (runtime.offered and spec.name == HAND_OFF)],
        "server_instructions": dict(runtime.server_instructions),
    }
    if config.name:
        found["name"] = config.name
    if config.peers:
        found["peers"] = config.peer_names
    return found
