"""What a cassette needs to make a run again. `replay.py` reads it."""

from dataclasses import asdict

from handoff.agent.loop import Loop
from handoff.agent.runtime import AgentRuntime
from handoff.dialects.parts import Json
from handoff.session.entries import as_json
from handoff.strategies.base import Custom
from handoff.tools.builtin import HAND_OFF


def recipe(loop: Loop, task: str | None, typed: bool, hands_to: AgentRuntime | None = None) -> Json:
    """With `hands_to`, the run is only a handoff to that agent, and `task` is its focus."""
    first, *others = runtimes = loop.team.runtimes
    # Only their own program can replay these.
    own = any(isinstance(each.engine.strategy, Custom) or each.options.sections for each in runtimes)
    found: Json = {"session": first.log.id, "task": task, "typed": typed or own, **_agent(first)}
    found |= {"others": list(map(_agent, others))} if others else {}
    found |= {"hands_to": runtimes.index(hands_to)} if hands_to else {}
    return found | {"log": [as_json(entry) for entry in first.log.order]}


def _agent(runtime: AgentRuntime) -> Json:
    options, config = runtime.options, runtime.config
    return {
        "max_steps": config.limits.steps,
        "settings": runtime.settings(config.endpoint),
        "instructions": config.instructions,
        "harness": [each.pattern for each in options.harness],
        "tool_meanings": options.effects.extra,
        "prices": asdict(options.rates) if options.rates else None,
        "templates": options.prompts.overrides,
        "tools": [asdict(spec) for spec in runtime.specs if not (runtime.offered and spec.name == HAND_OFF)],
        "server_instructions": dict(runtime.server_instructions),
        **({"name": config.name} if config.name else {}),
        **({"peers": config.peer_names} if config.peers else {}),
    }
