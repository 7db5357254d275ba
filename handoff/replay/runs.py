"""Makes the runs of a cassette again: the real engine and SDK, against the recording."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ValidationError

from handoff.agent.agent import Agent
from handoff.agent.runner import Result, Runner
from handoff.context import Context
from handoff.dialects.parts import Json, ToolSpec
from handoff.errors import InputError
from handoff.replay import playback
from handoff.replay.file import Cassette
from handoff.reporter import Listener
from handoff.session.disk.store import FileStore
from handoff.session.entries import Entry, encode
from handoff.session.log import Log
from handoff.settings import REMEMBERED, EngineSettings
from handoff.stored import Session
from handoff.templates import read_overrides
from handoff.transfer.template_check import fits


@dataclass(frozen=True, kw_only=True)
class _Settings(EngineSettings):
    model: str
    base_url: str | None = None
    effort: str | None = None
    policy: str = "budget"
    strategy: str = "handoff"
    builtin_tools: bool = True


class _Agent(BaseModel):
    settings: _Settings
    instructions: str = ""
    max_steps: int | None = None
    read_only: bool = False
    harness: list[str] = []
    tool_meanings: dict[str, str] = {}
    prices: dict[str, float] | None = None
    templates: dict[str, str] = {}
    tools: list[ToolSpec]
    server_instructions: dict[str, str] = {}
    name: str | None = None
    peers: list[str] = []


class _Run(_Agent):
    session: str
    task: str | None
    typed: bool = False
    pictures: list[str] = []
    log: list[Entry] = []
    others: list[_Agent] = []
    hands_to: int | None = None  # by its place among all of them


async def replay(
    path: Path, cassette: Cassette, home: Path, prompts: Path | None, loose: bool, on_event: Listener
) -> tuple[Result, playback.Outcome]:
    """The last run's result, and what the replay let pass. Sessions go under `home`, and no tool runs."""
    runs = [_read(path, run) for run in cassette.handoff.runs]
    if not runs or any(run.typed for run in runs):
        raise InputError(
            f"{path} needs a program's own loop or types. Replay it with handoff.testing.cassette, in that program."
        )
    logs: dict[str, Log] = {}
    overrides, results = read_overrides(prompts) if prompts else {}, []
    with playback.playing(path, cassette, home, loose) as outcome:
        for run in runs:
            if run.session not in logs:
                logs[run.session] = FileStore(home).create("agent")
                logs[run.session].write([encode(entry, []) for entry in run.log], sync=False)
            session, recorded_team = Session(logs[run.session], home=home), [run, *run.others]
            team = [_rebuilt(agent, session, home, overrides, on_event) for agent in recorded_team]
            configs = {runner.config.label: runner.config for runner in team}
            for runner, agent in zip(team, recorded_team, strict=True):
                runner.config.peers = [configs.get(name, name) for name in agent.peers]
            if run.hands_to is None:
                results.append(await team[0].run(run.task, pictures=run.pictures))
            else:
                await team[0].hand_off(team[run.hands_to % len(team)], run.task)
                results.append(results[-1] if results else Result("", session.id, 1, None))
    return results[-1], outcome


def _rebuilt(recorded: _Agent, session: Session, home: Path, overrides: dict[str, str], on_event: Listener) -> Runner:
    settings = recorded.settings
    context = Context(
        **{name: getattr(settings, name) for name in REMEMBERED},
        strategy=settings.strategy,
        prices=recorded.prices,
        prompts={file: source for file, source in recorded.templates.items() if fits(file, source)} | overrides,
        on_event=on_event,
        harness=recorded.harness,
        tool_meanings=recorded.tool_meanings,
    )
    runner = Agent(
        settings.model,
        name=recorded.name,
        builtin_tools=settings.builtin_tools,
        effort=settings.effort,
        context=context,
        instructions=recorded.instructions,
        folder=home,
        read_only=recorded.read_only,
        max_steps=recorded.max_steps,
        session=session,
        base_url=settings.base_url,
    ).runner
    runner.config.declared = recorded.tools
    runner.config.server_instructions = recorded.server_instructions
    return runner


def _read(path: Path, run: Json) -> _Run:
    try:
        return _Run.model_validate(run)
    except ValidationError as error:
        field = ".".join(map(str, error.errors()[0]["loc"]))
        raise InputError(f"A run in {path} is damaged: {field} is missing or wrong. Record it again.") from None
