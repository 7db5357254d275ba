"""`handoff redo`, and the plan that it shares with `handoff eval -m`."""

import json
import os
import sys
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from handoff.cli import invocation, launch
from handoff.cli.comparing import print_comparison
from handoff.cli.progress import print_warnings
from handoff.cli.signals import until_signalled
from handoff.cli.terminal import err
from handoff.errors import HandoffError, InputError, Interruption
from handoff.events import Event, HandoffStartedEvent, QuestionEvent
from handoff.files import check_output, save_output
from handoff.hosts.endpoint import host_in
from handoff.pages import comparison as pages
from handoff.redoing.estimate import Estimate
from handoff.redoing.models import Names
from handoff.redoing.plan import TIMEOUT, Plan
from handoff.redoing.redo import Redo
from handoff.redoing.sources import Source, Sources
from handoff.session.store import home_folder

# As at a resume, these come from the command line or the environment, or else from the session.
_OVER_THE_SESSION = ("budget", "window", "rounds", "carry")


def run(name: str, number: int | None, output: Path | None, as_json: bool, flags: Mapping[str, Any]) -> None:
    with tempfile.TemporaryDirectory(prefix="handoff-redo-") as scratch:
        plan = plan_for(flags, Path(scratch))
        (source,) = opened([name], Path(scratch))
        if output:
            check_output(output, source.files)
        redo = Redo(source, number, plan)
        if redo.estimate.requests:
            confirm(redo.estimate)
        comparison = until_signalled(redo.run)
    if as_json:
        print(json.dumps(to_jsonable_python(comparison)))
    else:
        print_comparison(comparison)
    if output:
        save_output(output, pages.render(comparison), source.files)
        err(f"Wrote {output}.")
    if comparison.failure:
        raise HandoffError(comparison.failure)


def opened(names: Iterable[str], scratch: Path, timed: bool = False) -> list[Source]:
    sources = Sources(invocation.store, home_folder(), scratch, timed)

    async def open_all() -> list[Source]:
        return [await sources.open(name) for name in dict.fromkeys(names)]

    return until_signalled(open_all)


def plan_for(flags: Mapping[str, Any], scratch: Path) -> Plan:
    """Only a flag brings a model in: a default from the settings mustn't get a transcript."""
    models = [flags.get(role) for role in ("model", "child", "judge")]
    if any(name is not None and not name.strip() for name in models):
        raise InputError("A model's name is empty. Write it as PROVIDER:MODEL.")
    served = [name for name in models if name and not host_in(name)]
    # The settings are read as for the first model with a server, which is the one that a base URL is for.
    as_read = {**flags, "model": served[0] if served else None}
    settings = launch.settings_for(as_read, None, print_warnings, bool(served), {"timeout": TIMEOUT})
    options = launch.context_for(settings, print_warnings, flags=flags).engine().options

    arguments: dict[str, Any] = {"timeout": settings.timeout}
    for name in _OVER_THE_SESSION:
        if flags.get(name) is not None or os.environ.get(f"HANDOFF_{name.upper()}"):
            arguments[name] = getattr(settings, name)
    described = {"prices": settings.prices, "harness": flags.get("harness"), "tool_meanings": options.effects.extra}
    arguments |= {name: value for name, value in described.items() if value}
    usual = {name: getattr(settings, name) for name in _OVER_THE_SESSION}
    names = Names(flags["model"], flags.get("child"), flags.get("judge"), settings.base_url)
    return Plan(names, scratch, _on_event, arguments, usual, options.prompts.overrides, _say_step)


def confirm(estimate: Estimate, more: str = "") -> None:
    err(f"{estimate} {more}".strip())
    if sys.stdin.isatty() and sys.stderr.isatty():
        err("Go on? [y/N]")
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise Interruption("Nothing was sent.")


def _say_step(doing: str) -> None:
    err(f"{doing}…")


def _on_event(event: Event) -> None:
    match event:
        case HandoffStartedEvent():
            _say_step("The parent writes its note")
        case QuestionEvent():
            _say_step(f"The child has read back, and the parent checks that (round {event.round})")
        case _:
            print_warnings(event)
