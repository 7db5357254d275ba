"""Makes the runs of a cassette again: the real engine and SDK, against the recording."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ValidationError

from handoff.agent.agent import Agent
from handoff.agent.recipe import begin_run
from handoff.agent.runner import Result, Runner, result_of
from handoff.context import Context
from handoff.dialects.parts import Json, ToolSpec
from handoff.errors import InputError
from handoff.replay import playback
from handoff.replay.action import Action
from handoff.replay.actor import Actor, OnRemark, Remark
from handoff.replay.file import Cassette
from handoff.replay.recorders import Player
from handoff.reporter import Listener
from handoff.session.disk.store import FileStore
from handoff.session.entries import Entry, encode
from handoff.session.log import Log
from handoff.settings import REMEMBERED, EngineSettings
from handoff.stored import Session
from handoff.templates import overrides_in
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
    log: list[Entry] = []
    others: list[_Agent] = []
    actions: list[Action] | None = None
    ending: str | None = None
    # Before format 3 a run had no actions. It was one turn, or one handoff.
    pictures: list[str] = []
    hands_to: int | None = None  # by its place among all of them

    def all_actions(self) -> list[Action]:
        if self.actions is not None:
            return self.actions
        if self.hands_to is None:
            return [Action(do="turn", text=self.task, pictures=self.pictures)]
        return [Action(do="transfer", to=self.hands_to, text=(self.task or "").strip(), of_user=True)]


async def replay(
    path: Path,
    cassette: Cassette,
    home: Path,
    prompts: Path | None,
    loose: bool,
    on_event: Listener,
    on_remark: OnRemark = lambda kind, text: None,
) -> tuple[Result, playback.Outcome]:
    """The result of the last run that was answered, and what the replay let pass. No tool runs.

    Sessions go under `home`. A run that failed or was stopped in the recording raises nothing: see `Outcome.ending`.
    """
    runs = [_read(path, run) for run in cassette.handoff.runs]
    if not runs or any(run.typed for run in runs):
        raise InputError(
            f"{path} needs a program's own loop or types. Replay it with handoff.testing.cassette, in that program."
        )
    logs: dict[str, Log] = {}
    overrides, results = dict(overrides_in(prompts)), []

    def remark(kind: Remark, text: str) -> None:
        if kind == "user":
            outcome.typed.append(text)
        on_remark(kind, text)

    with playback.playing(path, cassette, home, loose) as outcome:
        for run in runs:
            if run.log or run.session not in logs:
                logs[run.session] = FileStore(home).create("agent")
                logs[run.session].write([encode(entry, []) for entry in run.log], sync=False)
            first = _team(run, Session(logs[run.session], home=home), home, overrides, on_event)
            result, outcome.ending = await _repeat(run, first, remark)
            results.append(result)
    answered = [result for result in results if result.text]
    return (answered or results)[-1], outcome


async def _repeat(run: _Run, first: Runner, on_remark: OnRemark) -> tuple[Result, str | None]:
    """The run's result, and the error if it ended in one."""
    async with first.working() as loop:
        player, start = loop.runtime.engine.recorder, len(loop.runtime.log.order)
        assert isinstance(player, Player)
        begin_run(loop, run.task)
        if run.task:
            on_remark("user", run.task)
        actor = Actor(loop, player, on_remark)
        for action in run.all_actions():
            await actor.repeat(action)
    if run.ending and run.ending != actor.ending:
        on_remark("ended", run.ending)
    return result_of(loop, start, actor.answer), run.ending or actor.ending


def _team(run: _Run, session: Session, home: Path, overrides: dict[str, str], on_event: Listener) -> Runner:
    """The run's first agent, with the others behind it."""
    recorded_team = [run, *run.others]
    team = [_rebuilt(agent, session, home, overrides, on_event) for agent in recorded_team]
    configs = {runner.config.label: runner.config for runner in team}
    for runner, agent in zip(team, recorded_team, strict=True):
        runner.config.peers = [configs.get(name, name) for name in agent.peers]
    first, *others = team
    first.stages = [runner.config for runner in others]
    return first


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
