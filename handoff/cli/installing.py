"""`handoff install` and `handoff uninstall`."""

import os
import shutil
import textwrap
from pathlib import Path

from handoff.budget.options import Options
from handoff.cli.models import engine_for_agents
from handoff.cli.terminal import err, out
from handoff.errors import HandoffError, InputError
from handoff.hosts import installed_budget
from handoff.hosts.agents.known import HOSTS, host_named
from handoff.hosts.host import Host, check_system, dotted
from handoff.hosts.installing import install as files
from handoff.session.store import home_folder


def install(name: str | None, in_project: bool) -> None:
    check_system()
    if name is None:
        out("\n".join(f"{each.name:<12} {_state(each())}" for each in HOSTS.values()))
        return
    host, project, home = host_named(name), Path.cwd() if in_project else None, home_folder()
    host.check()
    host.check_settings(project)
    here = _options()
    options = installed_budget.options_for(host, project, here, home)
    changes = host.changes(project, options)
    paths = {each.path for each in changes}
    for path in sorted(paths) if project else ():
        if not Path(os.path.realpath(path)).is_relative_to(Path.cwd().resolve()):
            raise InputError(
                f"A link on the way to {path} leads out of this folder. Remove it, or leave out --project."
            )
    # What was installed for another version of the agent would run as well.
    outdated = files.uninstalling([each for each in host.every_change(project) if each.path not in paths], home)
    writes = files.installing(changes)
    for write in (*outdated, *writes):
        _show(write)
    files.apply([*outdated, *writes], changes, home)
    where = f"{host.title}{', for this folder' * in_project}"
    out(f"handoff is {'now' if writes or outdated else 'already'} installed in {where}. {host.next_steps(project)}")
    if obstacle := host.obstacle(Path.cwd()):
        err(f"warning: It won't run in this folder. {obstacle}")
    out(host.when(project, options))
    if here.budget and here.budget != options.budget:
        out(f"This folder's own budget of {here.budget:,} holds only with `handoff install {host.name} --project`.")
    out(f"For another budget, put a line such as `budget = 100000` in {home / 'handoff.toml'}. A project's own wins.")
    if not shutil.which("handoff") or os.environ.get("UV_RUN_RECURSION_DEPTH"):
        err(f"warning: {host.title} needs `handoff` on its PATH. Run `uv tool install .` in the clone.")


def uninstall(name: str | None, in_project: bool) -> None:
    hosts = [host_named(name)] if name else [each() for each in HOSTS.values()]
    changes = [each for host in hosts for each in host.every_change(Path.cwd() if in_project else None)]
    writes = files.uninstalling(changes, home_folder())
    for write in writes:
        _show(write)
    files.apply(writes, [], home_folder())
    if writes:
        out("Uninstalled. Your sessions are kept: see `handoff sessions`.")
    else:
        out(f"Nothing is installed {'in this folder' if in_project else 'for the user. For a folder, add --project'}.")


def _options() -> Options:
    return engine_for_agents({}, lambda event: None).options


def _show(write: files.Write) -> None:
    out(f"{'Remove' if write.after is None else 'Write' if write.before is None else 'Change'} {write.path}")
    if write.shown:
        out(textwrap.indent(write.shown.rstrip(), "    "))


def _is_out_of_date(host: Host, project: Path | None) -> bool:
    options = installed_budget.options_for(host, project, _options(), home_folder())
    return bool(files.installing(host.changes(project, options)))


def _state(host: Host) -> str:
    try:
        if host.version is None:
            return "not found"
        host.check()
        states = [
            f"{'out of date' if _is_out_of_date(host, project) else 'installed'} for {whom}"
            for whom, project in (("the user", None), ("this folder", Path.cwd()))
            if files.is_installed(host.every_change(project))
        ]
        if obstacle := host.obstacle(Path.cwd()):
            states = [*(states or ["not installed"]), f"but it can't run here. {obstacle}"]
    except HandoffError as error:
        return str(error)
    return f"{dotted(host.version):<10} {', '.join(states) or f'not installed: run `handoff install {host.name}`'}"
