"""`handoff rewind`."""

from pathlib import Path

from handoff.agent.spec import checkpoints, memory
from handoff.agent.spec.rewinding import rewind_worktree
from handoff.cli import invocation, launch, runs
from handoff.cli.browse import opened
from handoff.cli.invocation import command
from handoff.cli.models import engine_for_agents
from handoff.cli.terminal import err, out
from handoff.errors import InputError
from handoff.hosts import looking_back
from handoff.hosts.agents.known import HOSTS
from handoff.session import rewind as heads
from handoff.session.entries import Handoff, Head, Message, Side
from handoff.session.log import Log
from handoff.text import counted, line
from handoff.tools import restoring
from handoff.tools.rewinding import CantRestore, Rewound, rewind_folder, why_left

MOST_LISTED = 30


def rewind(name: str, to: int | None, before_handoff: int | None, files: bool | None) -> None:
    session = opened(name)
    log = session.log
    if (to is None) != (before_handoff is None) and (entry := _handoff_in_other_agent(log, to, before_handoff)):
        assert entry.origin
        host = HOSTS[entry.origin.agent]()  # before the settings are read
        if files:
            raise InputError(f"That handoff was made in {host.title}, where no snapshot is taken. Leave out --files.")
        # First, so that the head stays where it is if the other agent can't go back.
        parent = looking_back.parent_command(engine_for_agents({}, lambda event: None), log, entry, host)
        session.rewind(to=entry.parent)
        out(f"To go on with the parent, quit {host.title} and run this. Files were not changed.\n{parent}")
        return
    is_run = log.source == "spec"
    if is_run:
        runs.refuse_if_open(log)
    with log.leased():
        target, undoing = heads.leading_to(log, heads.target_of(log, to, before_handoff))
        heads.check_target(log, target)
        left, rewound = log.head, None
        if files or (files is None and is_run and _takes_files_along(log, target, undoing)):
            rewound = _with_files(log, target, undoing, insisting=bool(files))
        else:
            heads.rewind(log, target)
        made = log.last_id

    if rewound:
        out(f"Session {log.id} now goes on from entry {target}.")
        _tell_of_files(rewound)
    else:
        out(f"Session {log.id} now goes on from entry {target}. Files were not changed.")
    config = log.config(target)
    if config and config.imported and (kind := HOSTS.get(config.agent or "")):
        out(f"That holds only in handoff's own agent. {kind.title}'s own session is as it was.")
    if is_run:
        _tell_of_words_taken_back(log, left)
        out(f"To go on:  {command()} run -r {log.id}")
    else:
        out(f"To go on:  {command()} -r {log.id} -p PROMPT")
    undo = f"--to {left}"
    if rewound:
        # The rewind's own entry stands for the files that it found, whatever later rewinds leave from the same place.
        undo = f"--to {made} --files"
    elif is_run:
        undo += " --no-files"
    out(f"To undo:   {command()} rewind {log.id} {undo}")


def _takes_files_along(log: Log, target: int, undoing: Head | None) -> bool:
    """Whether a run's rewind does, if no flag says."""
    if undoing and not undoing.tree_before:
        return False
    if checkpoints.were_kept(log, target) or restoring.state_to_restore(log, target, undoing):
        return True
    err("warning: An earlier handoff ran this part, and kept no state of the files. They still hold the later work.")
    return False


def _with_files(log: Log, target: int, undoing: Head | None, insisting: bool) -> Rewound:
    """A run mustn't go on with discarded work in its files, so unless the user is `insisting`, doubt stops it."""
    launch.settings_for({}, None, lambda event: None, sends=False)  # it learns the keys that no snapshot may hold
    store, remembered = invocation.store().url, memory.recall(log) if log.source == "spec" else None
    try:
        state = restoring.state_to_restore(log, target, undoing)
        if state is None or log.header.folder is None:
            raise CantRestore("there is no snapshot of that point")
        folder = Path(log.header.folder)
        if not folder.is_dir():
            raise CantRestore(f"the folder {folder} is gone")
        if remembered and remembered.start:
            return rewind_worktree(log, store, folder, remembered, target, state, partly=insisting)
        if log.source != "spec":
            return rewind_folder(log, store, folder, target, undoing, in_doubt="leave")
        return rewind_folder(log, store, folder, target, undoing, in_doubt="restore" if insisting else "refuse")
    except CantRestore as error:
        raise InputError(
            f"The files of session {log.id} can't be put back as they were at entry {target}: "
            f"{str(error).rstrip('.')}. Nothing was changed. With --no-files, the head moves alone."
        ) from None


def _tell_of_files(rewound: Rewound) -> None:
    out(f"Restored {counted(rewound.restored, 'file')} in {rewound.folder}.")
    for file in rewound.left[:MOST_LISTED]:
        out(f"Not restored: {line(file.path, 200)} ({why_left(file)})")
    if len(rewound.left) > MOST_LISTED:
        out(f"Not restored: {counted(len(rewound.left) - MOST_LISTED, 'more file')}")
    if rewound.merged_into:
        out(f"The branch {rewound.merged_into} was not moved, so it keeps what was merged into it.")
        out("Other work can't be merged in its place until you reset that branch. Or resume with --no-merge.")


def _tell_of_words_taken_back(log: Log, left: int) -> None:
    """A resume tells the run's task again, and nothing else that the user said."""
    kept = {entry.id for entry in log.back(log.head)}
    said = [entry for entry in log.path(left) if type(entry) is Message and entry.voice == "user"]
    for entry in said[1:]:
        if entry.id not in kept:
            out(f"Your message in entry {entry.id} is taken back: {line(' '.join(entry.user_texts), 200)}")


def _handoff_in_other_agent(log: Log, to: int | None, number: int | None) -> Handoff | None:
    """The handoff whose parent is the target, if another agent keeps that parent."""
    if number is None:
        found = [entry for entry in log.order if type(entry) is Handoff and entry.parent == to]
    else:
        # Such an agent stays where it is until the user runs the command, so an earlier rewind changes no number.
        newest = next((entry.id for entry in reversed(log.order) if not isinstance(entry, Head | Side)), 0)
        found = log.handoffs(newest)[number - 1 : number] if number > 0 else []
    return next((entry for entry in reversed(found) if entry.origin), None)
