"""`handoff replay` and `handoff demo`."""

import json
import shlex
import tempfile
from importlib.resources import as_file, files
from pathlib import Path

from rich.console import Console

from handoff.agent.runner import Result
from handoff.cli import invocation
from handoff.cli.invocation import command
from handoff.cli.progress import Progress, print_json
from handoff.cli.signals import until_signalled
from handoff.cli.terminal import err
from handoff.events import WarningEvent
from handoff.replay import file, runs
from handoff.replay.actor import Remark
from handoff.replay.playback import REWORDED, Outcome
from handoff.session.disk.store import FILES, FileStore
from handoff.stored import Session

_STYLES = {"user": "bold", "parent": "blue", "ended": "yellow"}


def replay(path: Path, prompts: Path | None, loose: bool, as_json: bool) -> None:
    progress, cassette = Progress(Console(highlight=False), answers=True, paths=False), file.load(path)
    with tempfile.TemporaryDirectory(prefix="handoff-replay-") as home:
        result, outcome = _play(path, cassette, Path(home), prompts, loose, None if as_json else progress)
        if invocation.names_store():
            err(f"Kept as session {_kept(result, Path(home)).id} in {invocation.store().place}.")
    told = [REWORDED] if outcome.reworded else outcome.differences
    for message in told:
        if as_json:
            print_json(WarningEvent(session=result.session, message=message))
        else:
            progress.show(f"\n{message}")
    if as_json:
        return
    if outcome.differences:
        progress.show(f"\nThe requests came in the recorded order. Differences: {len(outcome.differences)}.", "bold")
    else:
        progress.show("\nEvery request matched the recording.", "bold")


def demo() -> None:
    progress = Progress(Console(highlight=False), answers=True, paths=False)
    home = Path(tempfile.mkdtemp(prefix="handoff-demo-"))
    with as_file(files("handoff.cassettes") / "demo.yaml") as path:
        result, outcome = _play(path, file.load(path), home, None, False, progress)
    if outcome.reworded:
        progress.show("\nThe prompts and the opening were today's. The replies were written for earlier ones.", "dim")
    if invocation.names_store():
        session, again = _kept(result, home), command()
    else:
        session = Session(result.session, home=home)
        again = f"HANDOFF_HOME={shlex.quote(str(home))} {command()}"
        if invocation.store_url():
            again += f" --store {FILES}"
    for label, text in {
        "handoff.md": session.handoffs[-1],
        "Search what the parent saw": f"{again} recall {session.id} VAT",
        "Rewind to the parent": f"{again} rewind {session.id} --before-handoff 1",
    }.items():
        progress.show(f"\n{label}:", "bold")
        progress.console.print(f"  {text}", markup=False, soft_wrap=True)


def _kept(result: Result, home: Path) -> Session:
    """A replay's session is scratch, unless --store asks for it."""
    store = invocation.store()
    return Session(store.fork(FileStore(home).open(result.session)), store=store)


def _play(
    path: Path, cassette: file.Cassette, home: Path, prompts: Path | None, loose: bool, progress: Progress | None
) -> tuple[Result, Outcome]:
    def show(kind: Remark, text: str) -> None:
        if progress:
            progress.show(f"\n{kind}: {text}\n", _STYLES[kind])
        else:
            print(json.dumps({"type": "remark", "kind": kind, "text": text}), flush=True)

    if progress:
        writer = f" The replies were written by {cassette.handoff.source}." if cassette.handoff.source else ""
        progress.show(f"A replay, with no key and no network.{writer}", "yellow")
    return until_signalled(lambda: runs.replay(path, cassette, home, prompts, loose, progress or print_json, show))
