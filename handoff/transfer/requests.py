"""Which of the user's messages is the current request, and how its turn stands."""

from dataclasses import replace

from handoff.session.entries import Message
from handoff.transfer.draft import Draft
from handoff.transfer.snapshot import Snapshot


def marked(draft: Draft, state: Snapshot) -> Draft:
    """An aside, an answer or a refusal belongs to the request that was at work. One stopped unanswered is over."""
    said = list(state.said.user)
    replied_at = next((each.id for each in state.log.back(state.tip) if type(each) is Message and each.replies), 0)
    since = [passage for entry, passage in state.said.set_aside if entry > replied_at]
    newest = state.last_step
    working = any(each.kind == "output" or each.about == "error" for each in since)
    working |= any(part.kind in ("call", "result", "attachment") for each in newest for part in each.parts)
    working |= bool(newest) and _breaks_off(newest[-1])

    requests = [at for at, each in enumerate(said) if each.kind == "request"]
    requests = requests or [at for at, each in enumerate(said) if each.kind == "aside"][:1]
    if state.stopped and requests:
        said[requests[-1]] = replace(said[requests[-1]], stopped=True)
    waiting = [at for at in requests if said[at].entry > replied_at]
    for at in [at for at in waiting if not said[at].stopped] if waiting else requests[-1:]:
        said[at] = replace(said[at], current=True)

    # What asks nothing of the child stands with the earlier messages, and so does all that a stop has overtaken.
    stopped = (state.stopped or any(each.kind == "interruption" for each in since)) and not any(
        said[at].current for at in waiting
    )
    last = [e.entry > replied_at and e.kind != "command" and not (e.stopped or stopped) for e in said]
    return replace(
        draft,
        answered=[each for each, is_last in zip(said, last, strict=True) if not is_last],
        unanswered=[each for each, is_last in zip(said, last, strict=True) if is_last],
        finished=not (working or stopped),
        notified=any(
            each.kind != "summary"
            and each.about not in ("local command", "rule")
            and not each.about.startswith(("local-", "bash-"))
            for each in since
        ),
        stopped=stopped,
    )


def _breaks_off(last: Message) -> bool:
    """A session that is still running, or was killed, can end in the middle of a reply."""
    announces = any(part.kind == "reply" and part.text.rstrip().endswith((":", "：")) for part in last.parts[-1:])
    return last.message.get("phase") == "commentary" or announces or (last.from_model and not last.replies)
