"""The commands that look at stored sessions, or move their heads."""

import json
from datetime import datetime
from pathlib import Path

from handoff import rows
from handoff.cli import invocation
from handoff.cli.terminal import WIDEST_COLUMN, columns, err, out
from handoff.dialects.parts import Json
from handoff.errors import HandoffError, InputError
from handoff.files import save_output
from handoff.pages.words import between, call_summary, correction_lines, interview_summary, loss_lines
from handoff.profiles.speakers import Speakers
from handoff.recall.search import Recall
from handoff.session.entries import Config, Edit, Entry, Handoff, Head, Message, as_json
from handoff.session.log import Log
from handoff.session.summary import Summary
from handoff.session.trees.of_runs import worktree_of
from handoff.stored import Session
from handoff.text import counted, line

LEAST_TO_DELETE = 6  # characters of an id


def opened(name: str) -> Session:
    store = invocation.store()
    session = Session(store.open(name), store=store)
    if report := session.log.damage_report:
        err(f"warning: {report}")
    return session


def sessions(as_json: bool) -> None:
    store = invocation.store()
    found = [summary(row) for row in rows.rows_in(store)]
    if as_json:
        print(json.dumps(found, indent=2))
    elif not found:
        err(f"There are no sessions in {store.place} yet.")
    else:
        out(table(found))


def table(summaries: list[Json]) -> str:
    """A line for each, in columns that are as wide as their longest value."""
    lines = []
    for row in summaries:
        cells = [row["id"], row["updated"][:16].replace("T", " ")]
        if "error" in row:
            lines.append([*cells, row["error"]])
        else:
            handoffs = counted(row["handoffs"], "handoff")
            lines.append([*cells, line(row["agent"], 20), _short_folder(row["folder"]), handoffs, row["title"]])
    return columns(lines)


def _short_folder(folder: str | None) -> str:
    """A long path keeps its end, which tells most."""
    if not folder:
        return "-"
    shown = Path(folder)
    if shown.is_relative_to(Path.home()):
        shown = "~" / shown.relative_to(Path.home())
    text = line(str(shown), 4_096)
    return text if len(text) <= WIDEST_COLUMN else f"…{text[1 - WIDEST_COLUMN :]}"


def remove(name: str | None, older_than: float | None) -> None:
    if name is not None and older_than is None:
        _remove_one(name)
    elif name is None and older_than is not None:
        from handoff.cli import expiring  # it needs the whole agent, and no other command here does

        expiring.expire(older_than)
    else:
        raise InputError("Say what to delete: give either a session's ID, or --older-than DAYS.")


def _remove_one(name: str) -> None:
    store = invocation.store()
    session = store.find(name, whole_names=True)
    is_cut = session.startswith(name) and session.partition(".")[0] != name.partition(".")[0]
    if is_cut and (len(name) < LEAST_TO_DELETE or name.isdigit()):  # more likely the name of one that is gone
        raise InputError(f"There is no session {name!r}. To delete {session}, give that whole id.")
    logs = rows.row_of(store, session)
    headers = (store.header(other) for other in store.ids() if other not in logs)
    forks = [header.id for header in headers if header and header.forked_from in logs]
    rows.delete(store, logs)
    out(f"Deleted session {session}, with its handoff.md files, its search index and its snapshots.")
    if others := [other for other in logs if other != session]:
        out(f"Deleted with it, as parts of the same conversation: {', '.join(others)}")
    for worktree in (worktree_of(store.home, log) for log in logs):
        if worktree.exists():
            out(f"Its worktree may hold work that isn't merged, and remains: {worktree}")
    if forks:
        out(f"Its forks hold copies of its history, and remain: {', '.join(forks)}")


def show(name: str, entry: int | None, everything: bool, as_lines: bool) -> None:
    log = opened(name).log
    if entry is not None and entry not in log.entries:
        raise InputError(f"Session {log.id} has no entry {entry}. `handoff show {log.id} --all` lists them.")
    chosen = [log.entries[entry]] if entry is not None else log.order if everything else log.path(log.head)
    speakers = Speakers(log)
    if as_lines:
        for each in chosen:
            print(json.dumps(as_json(each)))
    elif entry is not None:
        out(_in_full(log, chosen[0], speakers))
    else:
        out(f"Session {log.id}, head at entry {log.head}: {log.place}")
        previous = 0
        for each in chosen:
            branch = f"(after {each.parent}) " if everything and each.parent != previous else ""
            out(f"{each.id:>6}  {branch}" + f"\n{'':8}".join(describe(log, each, speakers)))
            previous = each.id


def recall(name: str, query: str, entry: int | None, page: int, as_json: bool) -> None:
    session = opened(name)
    if not query and entry is None:
        raise InputError("There is nothing to look for. Give a query, or --entry N.")
    if as_json:
        hits = Recall(session.log).search(session.head, query)
        print(json.dumps([hit._asdict() for hit in hits], indent=2))
    else:
        out(session.recall(query, entry, page).replace("<transcript>\n", "").removesuffix("\n</transcript>"))


def report(name: str, output: Path | None) -> None:
    from handoff.pages.report import render

    log = opened(name).log
    path = output or Path(f"handoff-{log.id}.html")
    save_output(path, render(log), sources=[log.file])
    out(f"Wrote {path}")


def describe(log: Log, entry: Entry, speakers: Speakers) -> list[str]:
    """An entry in a line or a few."""
    if type(entry) is Message:
        calls = [f"call     {call_summary(part.name, part.arguments)}" for part in entry.parts if part.kind == "call"]
        said = [f"{kind:<8} {line(text, 100)}" for kind, text in speakers.passages(entry) if kind != "call"]
        return said + calls + ["(sent clipped)"] * bool(entry.clips) or [
            ", ".join(p.kind for p in entry.parts) or "empty"
        ]
    if type(entry) is Handoff:
        state = ", degraded" if entry.degraded else ""
        facts = f"({entry.reason}{state}{between(log, entry)}): {entry.before:,} tokens became {entry.after:,}"
        lines = [f"handoff  {entry.generation - 1} {facts}"]
        if held := interview_summary(entry):
            lines.append(f"Interview: {held}")
        return [*lines, *correction_lines(entry), *loss_lines(entry.loss), _document(log, entry)]
    if type(entry) is Config:
        named = (entry.agent, entry.settings.get("model") or entry.request.get("model"))
        return [f"config   {', '.join(filter(None, named)) or log.source}"]
    if isinstance(entry, Edit):
        return [f"edit     {entry.strategy}, at {entry.before:,} tokens"]
    if isinstance(entry, Head):
        return [f"rewind   to entry {entry.parent}"]
    return [f"{entry.phase:<8} {line(entry.error or entry.text, 100)}"]  # type: ignore[union-attr]


def _in_full(log: Log, entry: Entry, speakers: Speakers) -> str:
    if type(entry) is Message:
        return "\n".join(f"[{kind}] {text}" for kind, text in speakers.passages(entry))
    if type(entry) is Handoff:
        left = [f"  entry {each.entry}, {each.tokens:,} tokens: {each.call}" for each in entry.loss.largest]
        # The opening has no read-back.
        read_backs = [
            f"\nThe child read back:\n{exchange.read_back}" for exchange in entry.interview if exchange.read_back
        ]
        return "\n".join([*entry.opening, *read_backs, "", *describe(log, entry, speakers), *left])
    return json.dumps(as_json(entry), indent=2, ensure_ascii=False)


def _document(log: Log, entry: Handoff) -> str:
    try:
        return str(log.document(entry))
    except HandoffError:  # a read-only store can still be looked at
        return f"handoff show {log.id} --entry {entry.id}"


def summary(row: rows.Row) -> Json:
    """What `--json` says of a conversation."""
    stored, found = row[0]
    updated = datetime.fromtimestamp(stored.updated).astimezone().isoformat(timespec="seconds")
    known: Json = {"id": stored.id, "updated": updated, "path": stored.path and str(stored.path)}
    if isinstance(found, HandoffError):
        return known | {"error": str(found)}
    ids = [log.id for log in row]
    summaries = [log.summary for log in row if isinstance(log.summary, Summary)]
    # A switch's copy names the log that it was copied from, which is in the same row.
    parents = (other.forked_from for other in summaries if other.forked_from not in (None, *other.marks))
    return known | {
        "agent": found.agent,
        "folder": found.folder,
        "forked_from": next(parents, None),
        "title": line(found.title or "", 70),
        "entries": found.entries,
        "handoffs": found.handoffs,
        "logs": ids,
    }
