"""Makes the sessions that a cassette was recorded in."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from handoff.context import Context
from handoff.dialects.parts import Json
from handoff.engine.conversation import Engine
from handoff.errors import InputError
from handoff.events import Event, HandoffEvent
from handoff.redoing import from_requests
from handoff.redoing.resuming import key_of
from handoff.replay import file, runs, settings
from handoff.replay.difference import CassetteError
from handoff.reporter import Reporter
from handoff.session.disk.store import FileStore
from handoff.session.entries import Handoff, encode
from handoff.session.log import Log
from handoff.settings import REMEMBERED
from handoff.strategies.base import NeverShorten
from handoff.transfer.template_check import fits

Place = tuple[str, int]  # a session and an entry


class Sessions(NamedTuple):
    logs: list[Log]
    handoffs: list[tuple[Log, Handoff]]  # in the order in which they were made
    arguments: Json  # for `Context`: what describes the agent, and its templates
    reworded: bool  # the sessions have other words of ours than the recording


async def sessions_in(path: Path, store: FileStore, scratch: FileStore) -> Sessions:
    """Writes them to `store`. A cassette that is in use keeps them, since a later release would word them otherwise."""
    cassette = file.load(path)
    known = settings.of_agents(cassette.handoff.runs) or cassette.handoff.contexts or []
    given = known[0].settings if known else {}
    arguments = {name: given[name] for name in ("harness", "tool_meanings", "prices") if given.get(name)}
    if known and (templates := {name: text for name, text in known[0].templates.items() if fits(name, text)}):
        arguments["prompts"] = templates
    sizes = {name: given[name] for name in REMEMBERED if given.get(name) is not None}
    engine = Context(**arguments, **sizes, store=scratch).engine()

    replies = [interaction.response.body.string for interaction in cassette.interactions]
    key = f"the source {path.name} ({key_of(replies)[:8]})"
    made = await engine.recorder.outcome(key, lambda: _made(path, cassette, engine, scratch))
    logs = [store.create(kept["source"], session_id=kept["id"]) for kept in made["logs"]]
    for log, kept in zip(logs, made["logs"], strict=True):
        log.write([line.encode() for line in kept["lines"]], sync=False)
    return Sessions(logs, handoffs_at(made["handoffs"], store), arguments, made["reworded"])


def places_in(events: Sequence[Event]) -> list[Place]:
    """Of each handoff that these events report."""
    return list(dict.fromkeys((event.session, event.entry) for event in events if isinstance(event, HandoffEvent)))


def handoffs_at(places: Sequence[Place], store: FileStore) -> list[tuple[Log, Handoff]]:
    logs = {session: store.open(session) for session in {session for session, _ in places}}
    entries = [(logs[session], logs[session].entries[entry]) for session, entry in places]
    return [(log, entry) for log, entry in entries if type(entry) is Handoff]


async def _made(path: Path, cassette: file.Cassette, engine: Engine, scratch: FileStore) -> Json:
    """An agent's runs are replayed. A program's own loop can't be, so its sessions are made from its requests."""
    recorded_runs, events, reworded = cassette.handoff.runs, list[Event](), False
    if recorded_runs and not any(run.get("typed") for run in recorded_runs):
        try:
            _, outcome = await runs.replay(path, cassette, scratch.home, None, False, events.append)
        except CassetteError as error:
            raise InputError(f"{path} doesn't replay, so its handoffs can't be rebuilt. {error}") from None
        reworded = outcome.reworded
    else:
        plain = Engine(engine.options, NeverShorten(), scratch, Reporter(events.append))
        await from_requests.rebuild(cassette, str(path), plain)

    logs = []
    for log in map(scratch.open, reversed(scratch.ids())):
        logs.append({"id": log.id, "source": log.source, "lines": [encode(entry, []).decode() for entry in log.order]})
    return {"logs": logs, "handoffs": list(map(list, places_in(events))), "reworded": reworded}
