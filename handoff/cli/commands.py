"""The named commands and their flags. Each imports its work only when it runs, so that its `--help` is quick."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from handoff.cli.flags import (
    PLAIN,
    Harness,
    Id,
    Json,
    Networked,
    Prefetch,
    Queue,
    Readable,
    Sandboxed,
    Servers,
    SettingFlags,
    Stored,
    Temporal,
    ToolMeaning,
    Verbose,
    Writable,
    all_flags,
    with_settings,
)

commands = typer.Typer(**PLAIN)
stored = typer.Typer(**PLAIN)
commands.add_typer(stored, name="sessions")
of_runs = typer.Typer(**PLAIN)
commands.add_typer(of_runs, name="runs")

_SOURCE = "A session's id, a cassette, or another agent's transcript."
_TIMEOUT = "For each request.  [default: 300]"
_AGENTS = "claude-code, codex, pi or opencode."


def named(name: str) -> typer.Typer | None:
    """Makes a program with only this command, if there is one. Typer would build the flags of all at each start."""
    app = typer.Typer(**PLAIN, callback=lambda: None)  # with no callback, Typer wouldn't expect a lone command's name
    for command in commands.registered_commands:
        if name == (command.name or getattr(command.callback, "__name__", "")):
            app.registered_commands.append(command)
            return app
    for group in commands.registered_groups:
        if name == group.name:
            app.registered_groups.append(group)
            return app
    return None


@commands.command()
@with_settings("run", yes="Consent to the tools of MCP servers too.")
def run(
    task: Annotated[
        str | None, Argument(metavar="TASK", help="In words, in a Markdown file, or as a spec in YAML or JSON.")
    ] = None,
    check: Annotated[list[str] | None, Option(metavar="COMMAND", help="It must pass. May be repeated.")] = None,
    merge: Annotated[bool | None, Option("--merge/--no-merge", help="Merge the work once every check passes.")] = None,
    resume: Annotated[
        str | None, Option("-r", "--resume", metavar="ID", help="Go on with this run. It needs no TASK.")
    ] = None,
    as_json: Json = False,
    verbose: Verbose = False,
    record: Annotated[Path | None, Option(metavar="FILE", help="Record the run as a cassette.")] = None,
    temporal: Annotated[str | None, Option(metavar="ADDRESS", help="Run on workers, through Temporal.")] = None,
    detach: Annotated[bool, Option("--detach", help="With --temporal, print the run's id and leave.")] = False,
    queue: Queue = None,
    heartbeat: Annotated[
        int | None,
        Option(metavar="SECONDS", min=2, max=3600, help="Replace a worker that is silent so long.  [default: 30]"),
    ] = None,
    *,
    settings: SettingFlags,
    sandbox: Sandboxed = None,
    allow_read: Readable = None,
    allow_write: Writable = None,
    allow_network: Networked = False,
    mcp: Servers = None,
    prefetch: Prefetch = None,
    store: Stored = None,
) -> None:
    """Work on a task, unattended and in a sandbox, until its checks pass."""
    flags = all_flags(locals())
    from handoff.cli import unattended

    unattended.run(task, flags)


@commands.command()
def worker(
    temporal: Annotated[
        str | None, Option(metavar="ADDRESS", help="Where Temporal is.  [default: localhost:7233]")
    ] = None,
    queue: Queue = None,
    slots: Annotated[int, Option(metavar="N", min=1, max=1_000, help="The most runs at once.")] = 16,
    store: Stored = None,
) -> None:
    """Work on the runs that `handoff run --temporal` starts, with this environment's keys."""
    from handoff.cli import durable

    durable.work(temporal, queue, slots)


@of_runs.callback(invoke_without_command=True)
def list_runs(context: typer.Context, as_json: Json = False, temporal: Temporal = None, store: Stored = None) -> None:
    """List the runs, the latest first, with the state, stage, generation, time and cost of each."""
    if context.invoked_subcommand is None:
        from handoff.cli import runs

        runs.listing(temporal, as_json)


@of_runs.command()
def follow(
    session: Id, as_json: Json = False, verbose: Verbose = False, temporal: Temporal = None, store: Stored = None
) -> None:
    """Show a run's events since it last started, and end as it ends."""
    from handoff.cli import runs

    runs.follow(session, temporal, as_json, verbose)


@of_runs.command()
def send(
    session: Id,
    text: Annotated[list[str], Argument(metavar="TEXT", help="Put -- before one that begins with a dash.")],
    temporal: Temporal = None,
    store: Stored = None,
) -> None:
    """Give a run your words. They arrive at its next step, or when it is resumed."""
    from handoff.cli import runs

    runs.send(session, " ".join(text), temporal)


@of_runs.command("handoff")
def hand_off(
    session: Id,
    focus: Annotated[list[str] | None, Argument(metavar="FOCUS", help="What the note should dwell on.")] = None,
    temporal: Temporal = None,
    store: Stored = None,
) -> None:
    """Have a run hand off after its current step."""
    from handoff.cli import runs

    runs.hand_off(session, " ".join(focus or ()), temporal)


@of_runs.command()
def cancel(session: Id, temporal: Temporal = None, store: Stored = None) -> None:
    """Stop a run. Its session is kept, and can be resumed."""
    from handoff.cli import runs

    runs.cancel(session, temporal)


@commands.command()
def install(
    agent: Annotated[str | None, Argument(metavar="AGENT", help=_AGENTS)] = None,
    project: Annotated[bool, Option("--project", help="Only for this folder.")] = False,
) -> None:
    """Make another agent's compaction a handoff, through its own login. With no AGENT, list them."""
    from handoff.cli import installing

    installing.install(agent, project)


@commands.command()
def uninstall(
    agent: Annotated[str | None, Argument(metavar="AGENT", help=f"{_AGENTS} By default all.")] = None,
    project: Annotated[bool, Option("--project", help="From this folder.")] = False,
) -> None:
    """Undo `handoff install`. Your sessions stay."""
    from handoff.cli import installing

    installing.uninstall(agent, project)


@commands.command()
@with_settings("switch")
def switch(
    to: Annotated[str, Option(metavar="AGENT", help="claude-code, codex, pi, opencode, or handoff for its own.")],
    named: Annotated[
        str | None,
        Option("--from", metavar="SESSION", help="Its id in its agent or in handoff, or its transcript's path."),
    ] = None,
    *,
    settings: SettingFlags,
    store: Stored = None,
) -> None:
    """Move a session to another agent: the old one writes a note, and the new one reads it back."""
    flags = all_flags(locals())
    from handoff.cli import switching

    switching.switch(to, named, flags)


@commands.command(hidden=True)
def plugin(
    agent: Annotated[str, Argument(metavar="AGENT")],
    hook: Annotated[bool, Option("--hook")] = False,
    part: Annotated[int, Option()] = 1,
) -> None:
    """What an installed plugin runs. It reads one JSON object, and prints one."""
    from handoff.cli import plugin

    plugin.serve(agent, hook, part)


@commands.command()
def demo(store: Stored = None) -> None:
    """Replay a small coding task with a handoff in it. Needs no key and no network."""
    from handoff.cli import playback

    playback.demo()


@commands.command()
@with_settings("doctor", timeout="For each request.")
def doctor(
    *,
    settings: SettingFlags,
    as_json: Json = False,
) -> None:
    """Make one tiny real handoff, for a few cents, and say what held: window, prices, cache and thinking."""
    flags = all_flags(locals())
    from handoff.cli import doctor

    raise typer.Exit(doctor.run(flags, as_json))


@commands.command()
@with_settings("replay")
def replay(
    file: Annotated[Path, Argument(metavar="FILE")],
    *,
    settings: SettingFlags,
    loose: Annotated[bool, Option("--loose", help="Match requests by order and phase, and show what differs.")] = False,
    as_json: Json = False,
    store: Stored = None,
) -> None:
    """Run the engine against a cassette made with --record. No tool runs, and none of your files is touched."""
    from handoff.cli import playback

    playback.replay(file, settings["prompts"], loose, as_json)


@stored.callback(invoke_without_command=True)
def sessions(context: typer.Context, as_json: Json = False, store: Stored = None) -> None:
    """List the stored sessions, the latest first."""
    if context.invoked_subcommand is None:
        from handoff.cli import browse

        browse.sessions(as_json)


@stored.command()
def rm(
    session: Annotated[str | None, Argument(metavar="ID", help="A session's id, or the start of it.")] = None,
    older_than: Annotated[
        float | None, Option(metavar="DAYS", help="In place of an ID: all that haven't been used for so long.")
    ] = None,
    store: Stored = None,
) -> None:
    """Delete a conversation's logs, its handoff.md files, its search index and its snapshots."""
    from handoff.cli import browse

    browse.remove(session, older_than)


@commands.command()
def show(
    session: Id,
    entry: Annotated[int | None, Option(metavar="N", help="Print this entry in full.")] = None,
    everything: Annotated[bool, Option("--all", help="Include other branches and side requests.")] = False,
    as_json: Json = False,
    store: Stored = None,
) -> None:
    """List the entries that lead to a session's head."""
    from handoff.cli import browse

    browse.show(session, entry, everything, as_json)


@commands.command(context_settings={"ignore_unknown_options": True})
def recall(
    session: Id,
    query: Annotated[list[str] | None, Argument(metavar="QUERY")] = None,
    entry: Annotated[int | None, Option(metavar="N", help="Read this entry instead.")] = None,
    page: Annotated[int, Option(metavar="N", help="Which page of the entry.")] = 1,
    as_json: Json = False,
    store: Stored = None,
) -> None:
    """Search all that led to a session's head, across handoffs."""
    from handoff.cli import browse

    browse.recall(session, " ".join(query or ()), entry, page, as_json)


@commands.command()
def rewind(
    session: Id,
    to: Annotated[int | None, Option(metavar="ENTRY", help="Go on from this entry.")] = None,
    before_handoff: Annotated[
        int | None, Option(metavar="N", help="Go back to the parent of handoff N, from 1.")
    ] = None,
    files: Annotated[
        bool | None, Option("--files/--no-files", help="Put the files back as they were then.  [default: for a run]")
    ] = None,
    store: Stored = None,
) -> None:
    """Move a session's head, and a run's files with it. Nothing is lost, and it can be undone."""
    from handoff.cli import rewinding

    rewinding.rewind(session, to, before_handoff, files)


@commands.command()
def report(
    session: Id,
    output: Annotated[Path | None, Option("-o", "--output", metavar="FILE", help="[default: handoff-ID.html]")] = None,
    store: Stored = None,
) -> None:
    """Write one self-contained HTML page: the context and cost by step, the tree, and each handoff."""
    from handoff.cli import browse

    browse.report(session, output)


@commands.command("import")
def import_(
    file: Annotated[Path, Argument(metavar="FILE", help="Or - for standard input.")],
    as_json: Json = False,
    store: Stored = None,
) -> None:
    """Read a session of Claude Code, Codex, pi, Cline, Gemini CLI or opencode, or a list of messages."""
    from handoff.cli import takeover

    takeover.import_(file, as_json)


@commands.command()
@with_settings("brief", budget="The brief fits a quarter of this, and --carry.")
def brief(
    file: Annotated[Path | None, Argument(metavar="FILE", help="Or - for standard input.")] = None,
    last: Annotated[bool, Option("--last", help="This folder's newest session in another agent.")] = False,
    output: Annotated[Path | None, Option("-o", "--output", metavar="FILE", help="Write it here.")] = None,
    *,
    settings: SettingFlags,
    harness: Harness = None,
    tool_meaning: ToolMeaning = None,
    store: Stored = None,
) -> None:
    """Print a handoff.md for another agent's session. With -m, a model writes a note and is interviewed."""
    flags = all_flags(locals())
    from handoff.cli import takeover

    takeover.brief(file, last, output, flags)


@commands.command()
@with_settings(
    "redo",
    model="The parent, who writes a new note. Without it, the recorded note and interview are played.",
    budget="The opening fits a quarter of this, and --carry.  [default: as it was]",
    rounds="The most rounds of the interview.  [default: as it was]",
    carry="For the files in use.  [default: as it was]",
    timeout=_TIMEOUT,
)
def redo(
    source: Annotated[str, Argument(metavar="SOURCE", help=_SOURCE)],
    number: Annotated[
        int | None, Option("--handoff", metavar="N", help="Which handoff, from 1.  [default: the last]")
    ] = None,
    *,
    settings: SettingFlags,
    child: Annotated[str | None, Option(metavar="PROVIDER:MODEL", help="Reads back, in place of -m.")] = None,
    judge: Annotated[str | None, Option(metavar="PROVIDER:MODEL", help="Scores the old and the new.")] = None,
    output: Annotated[Path | None, Option("-o", "--output", metavar="FILE", help="Also write an HTML page.")] = None,
    as_json: Json = False,
    harness: Harness = None,
    tool_meaning: ToolMeaning = None,
    store: Stored = None,
) -> None:
    """Make one handoff again, with other templates, models or settings. No tool runs, and no session changes."""
    flags = all_flags(locals())
    from handoff.cli import redoing

    redoing.run(source, number, output, as_json, flags)


@commands.command("eval")
@with_settings("eval", model="Writes the notes and summaries, and reads back.", timeout=_TIMEOUT)
def evaluate(
    files: Annotated[list[str], Argument(metavar="SOURCE...", help=_SOURCE)],
    strategy: Annotated[
        list[str] | None, Option(metavar="NAME", help="Only these, or your own as FILE.py:NAME. May be repeated.")
    ] = None,
    *,
    settings: SettingFlags,
    priced_as: Annotated[str, Option(metavar="MODEL", help="Whose prices to use, without -m.")] = "claude-sonnet-5-5",
    judge: Annotated[str | None, Option(metavar="PROVIDER:MODEL", help="With -m, scores in its place.")] = None,
    cuts: Annotated[int, Option(metavar="N", min=1, help="With -m, the most handoffs of each source.")] = 3,
    output: Annotated[Path | None, Option("-o", "--output", metavar="FILE", help="Also write an HTML page.")] = None,
    as_json: Json = False,
    store: Stored = None,
) -> None:
    """Replay sessions under each strategy, for their cost. With -m, score what a child knows under each."""
    from handoff.cli import evaluating

    names = [name for listed in strategy or () for name in listed.split(",")]
    asked = evaluating.Asked(files, names, priced_as, judge, cuts, output, as_json)
    evaluating.run(asked, settings)


@commands.command()
@with_settings(
    "proxy", background="Let clients work on while a handoff is made.", strategy="handoff, none, compact or clear."
)
def proxy(
    upstream: Annotated[str, Option(metavar="URL", help="The provider, such as https://api.anthropic.com")],
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="0 takes a free one.")] = 8400,
    host: Annotated[str, Option(metavar="ADDRESS", help="Where to listen.")] = "127.0.0.1",
    allow_host: Annotated[list[str] | None, Option(metavar="NAME", help="Another name that clients may use.")] = None,
    *,
    settings: SettingFlags,
    harness: Harness = None,
    tool_meaning: ToolMeaning = None,
    store: Stored = None,
) -> None:
    """Serve a provider's API with the engine inside it, for an agent that you point here."""
    flags = all_flags(locals())
    from handoff.cli import serving

    serving.proxy(upstream, host, port, allow_host or [], flags)


@commands.command()
@with_settings("mcp")
def mcp(
    session: Annotated[str | None, Option(metavar="ID", help="Only this session, in place of this folder's.")] = None,
    inside: Annotated[str | None, Option(metavar="AGENT", hidden=True)] = None,
    *,
    settings: SettingFlags,
    store: Stored = None,
) -> None:
    """Serve recall, brief and ask over MCP, on standard input and output."""
    flags = all_flags(locals())
    from handoff.cli import serving

    if inside:
        serving.mcp_inside(inside, flags)
    else:
        serving.mcp(session, flags)


@commands.command()
def trust(revoke: Annotated[bool, Option("--revoke", help="Stop trusting it.")] = False) -> None:
    """Obey this folder's .env, handoff.toml and .mcp.json as they are now. A later change needs trust again."""
    from handoff.cli import trusting
    from handoff.session.store import home_folder

    if revoke:
        trusting.revoke(home_folder(), Path.cwd())
    else:
        trusting.give(home_folder(), Path.cwd())
