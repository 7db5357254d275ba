"""What was typed at the prompt, in one file for all sessions. It is in prompt_toolkit's format, with an owner."""

import re
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from filelock import FileLock

from handoff.files import replace_file
from handoff.session.entries import Header, Message
from handoff.session.log import Log
from handoff.session.trees.claims import key_of

NAME = "input-history"
SECONDS = 10

_ENTRY = re.compile(rb"\n# (\d{4}-\d\d-\d\d [\d:.]+)(?: (\S+))?\n((?:\+[^\n]*\n)+)")
_TYPED_AHEAD = 60  # seconds


def add(home: Path, text: str, session: Header | None) -> None:
    owner = f" {key_of(session)}" if session else ""
    lines = "".join(f"+{line}\n" for line in text.split("\n"))
    home.mkdir(0o700, parents=True, exist_ok=True)
    with _lock(home):
        (home / NAME).touch(0o600)
        with (home / NAME).open("ab") as file:
            file.write(f"\n# {datetime.now()}{owner}\n{lines}".encode(errors="replace"))


def forget(home: Path, logs: Sequence[Log]) -> None:
    """Remove what was typed into these sessions."""
    path = home / NAME
    if not path.exists():
        return
    keys = {key_of(log.header).encode() for log in logs}
    spans = [(log.header.created, log.order[-1].time if log.order else 0) for log in logs]
    said: dict[str, list[float]] = {}  # for each text, when the sessions that hold it began
    for log in logs:
        # A fork's log also has what was typed into its parent, which isn't its own.
        messages = [entry for entry in log.order if type(entry) is Message and entry.time >= int(log.header.created)]
        for text in {text for message in messages for text in message.user_texts}:
            said.setdefault(text, []).append(log.header.created)

    def unless_ours(entry: re.Match[bytes]) -> bytes:
        stamp, owner, lines = entry.groups()
        text = "\n".join(line[1:] for line in lines.decode(errors="replace").split("\n")[:-1])
        try:
            time = datetime.fromisoformat(stamp.decode()).timestamp()
        except ValueError:
            time = logs[0].header.created
        # A message can be typed before its session has begun. An earlier release named no owner.
        is_message = any(not owner or abs(time - began) <= _TYPED_AHEAD for began in said.get(text, ()))
        is_command = not owner and text.startswith(("!", "/")) and any(began <= time <= ended for began, ended in spans)
        return b"" if owner in keys or is_message or is_command else entry[0]

    with _lock(home):
        before = path.read_bytes()
        if (after := _ENTRY.sub(unless_ours, before)) != before:
            replace_file(path, after)


def _lock(home: Path) -> FileLock:
    return FileLock(home / f"{NAME}.lock", timeout=SECONDS, mode=0o600)
