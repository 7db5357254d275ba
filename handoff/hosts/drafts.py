"""Keeps the handoff that `/handoff edit` has made, in the session's folder, until the user goes on with it."""

from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from handoff.files import read_text
from handoff.hosts.budget import last_reply
from handoff.hosts.following import Place
from handoff.hosts.replies import Progress
from handoff.text import safe

_RECORD = "draft.json"


class Saved(BaseModel):
    progress: Progress
    shown: str  # handoff.md, before the user changed it


class Waiting(NamedTuple):
    saved: Saved
    path: Path
    document: str  # as the file has it now


def save(place: Place, progress: Progress, document: str) -> Waiting:
    log, folder = place.log, _folder(place).name
    saved = Saved(progress=progress.model_copy(deep=True), shown=safe(log.secrets.mask(document)).strip())
    for reply in saved.progress.replies:
        reply.text = log.secrets.mask(reply.text)
    path = log.derive(f"{folder}/handoff.md", f"{saved.shown}\n".encode())
    log.derive(f"{folder}/{_RECORD}", saved.model_dump_json().encode())
    return Waiting(saved, path, saved.shown)


def waiting(place: Place) -> Waiting | None:
    """The draft of this place. One that the model has replied after is out of date."""
    return _read(_folder(place))


def discard(place: Place) -> bool:
    """Tells whether there was a draft. Its handoff.md stays, since the user may have written in it."""
    record = _folder(place) / _RECORD
    was_there = record.exists()
    record.unlink(missing_ok=True)
    return was_there


def passed_over(place: Place) -> list[str]:
    """Discards the drafts of other places, and gives a warning for each that the user had changed."""
    warnings = []
    for record in place.log.folder.glob(f"draft-*/{_RECORD}"):
        if record.parent == _folder(place):
            continue
        if (draft := _read(record.parent)) and draft.document != draft.saved.shown:
            warnings.append(f"The agent worked on after your draft, so that wasn't used. It is in {draft.path}")
        record.unlink(missing_ok=True)
    return warnings


def _folder(place: Place) -> Path:
    return place.log.folder / f"draft-{last_reply(place.log, place.tip)}"


def _read(folder: Path) -> Waiting | None:
    path = folder / "handoff.md"
    try:
        saved = Saved.model_validate_json((folder / _RECORD).read_bytes())
    except (FileNotFoundError, ValidationError):
        return None
    return Waiting(saved, path, read_text(path).strip()) if path.exists() else None
