"""Makes a copy of a log's path as one recipient may be shown it. The log itself never changes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from handoff.dialects import DIALECTS
from handoff.dialects.base import Clips
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Config, Entry, Handoff, Message, Side
from handoff.session.recipients import recipient_from
from handoff.session.tree import Tree
from handoff.templates import Prompts
from handoff.withholding import crossing, replaced
from handoff.withholding.crossing import SecretFile
from handoff.withholding.masking import Mask
from handoff.withholding.phrases import Phrase
from handoff.withholding.replaced import Replacement


class _Copy(Tree):
    def __init__(self, source: str) -> None:
        super().__init__()
        self._source = source

    @property
    def source(self) -> str:
        return self._source


@dataclass(frozen=True)
class Redacted:
    """Entries keep their ids. Where nothing is withheld, `log` is the log itself."""

    log: Tree
    changed: frozenset[int] = frozenset()  # the entries that differ
    mask: Callable[[str], str] = str  # for a text that isn't in the log yet, such as a new note

    def messages(self, messages: Sequence[Message]) -> list[Message]:
        """These messages of the log, as they may be shown."""
        shown = (self.log.entries[entry.id] if entry.id in self.changed else entry for entry in messages)
        return [entry for entry in shown if type(entry) is Message]


NOTHING_WITHHELD = Redacted(Tree())


def redacted(
    log: Tree, tip: int, recipient: str, prompts: Prompts, effects: ToolEffects, old_openings: bool = False
) -> Redacted:
    """The path to `tip`, without what its caller has replaced, or the secrets that `recipient` was never sent.

    With `old_openings`, those and `mask` also lose a user's replaced words, which an opening of that time quotes.
    Copies of words that were covered over then go from the messages too.
    """
    path = log.path(tip)
    changes: list[Replacement] = []
    copies: set[Phrase] = set()
    if any(map(_may_replace_text, path)):
        changes, copies = replaced.replacements(log, path), replaced.logged_copies(path)
    if old_openings:
        changes = [change._replace(followed=not change.is_covered) for change in changes]
    secrets: set[str] = set()
    files: list[SecretFile] = []
    if set(map(recipient_from, path)) - {"", recipient}:
        secrets, files = crossing.unknown_to(recipient, log, path, effects)
    if not (changes or copies or secrets or files):
        return Redacted(log)

    present: dict[int, Entry] = {entry.id: entry for entry in path}
    present |= {change.new.id: change.new for change in changes}
    messages = [entry for entry in present.values() if type(entry) is Message]
    phrases = replaced.phrases_replaced(changes, messages, effects) if changes else set()
    marker = prompts.notice("withheld")
    secrets |= replaced.secrets_replaced(changes)
    mask = for_openings = Mask(secrets, phrases | copies, marker)
    if old_openings and changes:
        quoted = replaced.phrases_replaced([change._replace(followed=False) for change in changes], messages, effects)
        for_openings = Mask(secrets, phrases | copies | quoted, marker)
    for entry in messages:
        if held := [file for file in files if file.entry == entry.id]:
            present[entry.id] = _without_files(entry, held, prompts)

    copy, changed = _Copy(log.source), set[int]()
    for original in list(log.order):
        if original.id not in present and not (type(original) is Side and original.parent in present):
            continue
        shown = (for_openings if type(original) is Handoff else mask).entry(present.get(original.id, original))
        if shown is not original:
            changed.add(original.id)
        if changed and type(shown) is Message and shown.from_model:
            shown = shown.changed(unbound=True)  # its thinking may repeat the text, and is signed against it
        copy.add(shown)
    return Redacted(copy, frozenset(changed), for_openings.text)


def _may_replace_text(entry: Entry) -> bool:
    """Whether `replaced.py` could find anything here: a caller's edits, or commands in an imported session."""
    if type(entry) is Message:
        return bool(entry.replaced or entry.copies)
    return type(entry) is Config and bool(entry.replaced or entry.imported)


def _without_files(entry: Message, files: Sequence[SecretFile], prompts: Prompts) -> Message:
    """A notice that names the files takes the place of a result that shows them, and of the text that a call writes."""
    notice = prompts.notice("secret_files", paths=list(dict.fromkeys(file.path for file in files)))
    if entry.from_model:
        shown = Mask([file.text for file in files], (), notice).entry(entry)
        assert type(shown) is Message
        return shown
    counted = [part for part in entry.parts if part.kind in ("user", "result")]
    hidden = {at: notice for at, part in enumerate(counted) if any(file.part == part for file in files)}
    clips = {at: text for at, text in (entry.clips or {}).items() if at not in hidden}
    return entry.changed(message=DIALECTS[entry.dialect].clipped(entry.message, Clips(hidden)), clips=clips or None)
