"""`handoff import` and `handoff brief`."""

import json
import os
import sys
from collections.abc import Mapping
from contextlib import AsyncExitStack, nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import IO, Any

from handoff.cli import invocation
from handoff.cli.invocation import command
from handoff.cli.terminal import err, out
from handoff.dialects.parts import without
from handoff.errors import InputError
from handoff.files import save_output
from handoff.session.store import Store
from handoff.text import counted
from handoff.transcripts import places
from handoff.transcripts.importer import Imported, import_file


def import_(file: Path, as_json: bool) -> None:
    facts = imported(file)
    if as_json:
        print(json.dumps(without(asdict(facts), ["damaged", "session", "counts", "compacted", "warnings", "replaced"])))
        return
    counts = {"user message": facts.user_messages, "tool call": facts.tool_calls, "compaction": facts.compactions}
    counts |= {"changed file": len(facts.files_changed), "skipped record": facts.skipped}
    out(f"Imported session {facts.id} ({facts.format}): {', '.join(counted(n, noun) for noun, n in counts.items())}.")
    out(f"To go on: {command()} -r {facts.id}")


def imported(file: Path, store: Store | None = None, timed: bool = False, session: str = "") -> Imported:
    """`session` names one of those in a database."""
    piped = str(file) == "-"
    try:
        opened = nullcontext(sys.stdin.buffer) if piped else places.opened(file, Path.cwd().resolve(), session)
    except OSError as error:
        raise InputError(f"Can't read {file}: {error.strerror}. Check the path and its permissions.") from None
    with opened as source:
        name, size = ("Standard input", None) if piped else (str(file), os.fstat(source.fileno()).st_size)
        facts = _with_progress(source, name, size, store or invocation.store(), timed)
    if facts.damaged:
        err(f"warning: Skipped {counted(facts.damaged, 'record')} of {name} as broken JSON. The rest was read.")
    for warning in facts.warnings:
        err(f"warning: {warning}")
    return facts


def _with_progress(source: IO[bytes], name: str, size: int | None, store: Store, timed: bool) -> Imported:
    if not sys.stderr.isatty():
        return import_file(source, name, store, timed=timed)
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Importing", total=size)
        return import_file(source, name, store, lambda count: bar.advance(task, count), timed)


def brief(file: Path | None, last: bool, output: Path | None, flags: Mapping[str, Any]) -> None:
    from rich.console import Console

    from handoff.cli import launch
    from handoff.cli.models import endpoint_for, settings_with
    from handoff.cli.progress import Progress
    from handoff.cli.signals import until_signalled
    from handoff.engine import consult
    from handoff.hosts import following
    from handoff.hosts.switching import choosing
    from handoff.hosts.takeover import project_in

    if last == (file is not None):
        raise InputError("A brief needs one source. Give a file, or --last for this folder's newest session.")
    progress = Progress(Console(stderr=True, highlight=False))
    settings = settings_with(flags, progress)
    engine = launch.context_for(settings, progress, flags=flags).engine()
    endpoint = endpoint_for(flags["model"], settings, engine.options.prompts) if flags["model"] else None
    store, source, session = invocation.store(), file, ""
    if last:
        choices = choosing.likeliest(store, Path.cwd().resolve(), 1, with_ours=False)
        if not choices:
            raise places.no_session(Path.cwd().resolve())
        source, session = choices[0].transcript, choices[0].session
    if source is None:  # it was switched to our own agent
        log = store.open(session)
        source, tip = log.file, log.head
    else:
        facts, tip = imported(source, session=session), 0
        log = store.open(facts.id)
        # A session that was switched to has its earlier stretches only in a session of ours.
        if place := following.after_opening(log, facts, store, engine.options.prompts):
            log, tip = place.log, place.tip

    # A file that is named may be from another machine or another checkout, of which this folder says nothing.
    project = project_in(Path.cwd().resolve()) if last else None

    async def write() -> str:
        async with AsyncExitStack() as closing:
            client = endpoint.client(closing) if endpoint else None
            return await consult.brief(
                engine, log, f"handoff recall {log.id}", client, endpoint.model if endpoint else "", tip, project
            )

    text = until_signalled(write)
    if output:
        save_output(output, f"{text}\n", sources=[source, log.file])
    else:
        out(text)
    err(f"{f'Wrote {output} from' if output else 'From'} {source}. To go on with it here: {command()} -r {log.id}")
