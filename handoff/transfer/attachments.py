"""Which images and files cross a handoff: those of the current request, and the newest screenshot."""

from collections.abc import Sequence

from handoff.dialects.attachments import attachments_in
from handoff.dialects.estimate import ATTACHMENT_TOKENS
from handoff.session.entries import Attachment, Entry, Message
from handoff.transfer.snapshot import Snapshot

MOST = 8
MOST_MARKED = 20


def chosen(state: Snapshot, path: Sequence[Entry], request: int, any_cross: bool) -> tuple[list[Attachment], list[int]]:
    """Those that cross, and the entries whose own stay behind. `request` is the entry of the user's last words."""
    messages = [each for each in path if type(each) is Message]
    replies = [each.id for each in messages if each.from_model]
    start = max((each for each in replies if each < request), default=0)
    end = next((each for each in replies if each > request), state.tip + 1)
    showing = [
        each for each in messages if not each.from_model and any(part.kind == "attachment" for part in each.parts)
    ]
    recent = {each.id for each in state.generation.logged}

    def of(entry: Message) -> list[Attachment]:
        """They are counted in the log's own message, of which the caller may have dropped some."""
        logged, shown = (state.whole_log or state.log).entries[entry.id], list(attachments_in(entry.message))
        blocks = attachments_in(logged.message) if type(logged) is Message else ()
        return [Attachment(entry=entry.id, ordinal=at) for at, block in enumerate(blocks) if block in shown]

    asked = [each for each in showing if start < each.id < end and (each.user_texts or not _has_result(each))]
    newest = [each for each in showing[-1:] if each.id in recent and each not in asked]
    wanted = [one for each in newest for one in of(each)[-1 if _has_result(each) else 0 :]]
    wanted = [*(one for each in asked for one in of(each)), *wanted]
    most = min(MOST, max(2, state.budget // 8 // ATTACHMENT_TOKENS)) * any_cross
    kept = wanted if len(wanted) <= most else [*wanted[: most - 1], wanted[-1]] if most else []
    left = [
        each.id
        for each in showing
        if (each.id in recent or each.user_texts) and any(one not in kept for one in of(each))
    ]
    return kept, left[-MOST_MARKED:]


def _has_result(entry: Message) -> bool:
    return any(part.kind == "result" for part in entry.parts)
