"""Makes the runs of a cassette again: the real engine and SDK, against the recording."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from handoff.agent.agent import Agent
from handoff.agent.runner import Result
from handoff.context import Context
from handoff.dialects.parts import Json, ToolSpec
from handoff.errors import InputError
from handoff.providers.cassettes import playback
from handoff.providers.cassettes.file import Cassette
from handoff.reporter import Listener
from handoff.session.disk.store import FileStore
from handoff.session.entries import Entry
from handoff.session.lines import encode
from handoff.session.log import Log
from handoff.stored import Session
from handoff.templates import read_overrides


class _Settings(BaseModel):
    model: str
    base_url: str | None = None
    budget: int | None = None
    window: int | None = None
    rounds: int = 2
    carry: int | None = None
    policy: str = "budget"
    strategy: str = "handoff"


class _Run(BaseModel):
    session: str
    task: str | None
    settings: _Settings
    instructions: str = ""
    typed: bool = False
    max_steps: int | None = None
    harness: list[str] = []
    tool_meanings: dict[str, str] = {}
    prices: dict[str, float] | None = None
    templates: dict[str, str] = {}
    tools: list[ToolSpec]
    log: list[Entry] = []


async def replay(
    path: Path, cassette: Cassette, home: Path, prompts: Path | None, loose: bool, on_event: Listener
) -> tuple[Result, list[str]]:
    """The last run's result, and the differences that were let pass. Sessions go under `home`, and no tool runs."""
    runs = [_read(path, run) for run in cassette.handoff.runs]
    if not runs or any(run.typed for run in runs):
        raise InputError(
            f"{path} needs a program's own loop or types. Replay it with handoff.testing.cassette, in that program."
        )
    logs: dict[str, Log] = {}
    overrides, results = read_overrides(prompts) if prompts else {}, []
    recorded = [cassette.handoff.templates | run.templates for run in runs]
    reworded = {name for each in recorded for name, source in overrides.items() if each.get(name) != source}
    with playback.playing(path, cassette, home, loose, reworded) as differences:
        for run in runs:
            if run.session not in logs:
                logs[run.session] = FileStore(home).create("agent")
                logs[run.session].write([encode(entry, []) for entry in run.log], sync=False)
            context = Context(
                run.settings.budget,
                window=run.settings.window,
                rounds=run.settings.rounds,
                carry=run.settings.carry,
                policy=run.settings.policy,
                strategy=run.settings.strategy,
                prices=run.prices,
                prompts=run.templates | overrides,
                on_event=on_event,
                harness=run.harness,
                tool_meanings=run.tool_meanings,
            )
            agent = Agent(
                run.settings.model,
                context=context,
                instructions=run.instructions,
                folder=home,
                max_steps=run.max_steps,
                session=Session(logs[run.session], home=home),
                base_url=run.settings.base_url,
            )
            agent.runner.config.declared = run.tools
            results.append(await agent.run(run.task))
    return results[-1], differences


def _read(path: Path, run: Json) -> _Run:
    try:
        return _Run.model_validate(run)
    except ValidationError as error:
        field = ".".join(map(str, error.errors()[0]["loc"]))
        raise InputError(f"A run in {path} is damaged: {field} is missing or wrong. Record it again.") from None
