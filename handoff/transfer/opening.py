"""Fits the sections into the opening, the child's first message.

It has two blocks. The first is made before the interview, and the second after it.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from handoff.carry.ledger import steps
from handoff.dialects.estimate import ATTACHMENT_TOKENS, bytes_in, size
from handoff.errors import InputError
from handoff.profiles.effect import Shown
from handoff.session.entries import Loss
from handoff.transfer.child_tools import ChildTools, child_tools
from handoff.transfer.draft import Draft, FirstBlock
from handoff.transfer.sections import Content, OwnText, Row, instructing_bytes, sections_in


class Fitted(NamedTuple):
    content: Content
    shortened: list[str]  # the names of the sections that aren't whole


def first_block(draft: Draft, limit: int, own: Sequence[OwnText] = (), document: str | None = None) -> FirstBlock:
    """Makes the first block of an opening of `limit` bytes, of which some are kept for the second.

    `own` is what the program's own sections gave. With `document`, that text stands for `handoff.md`, and is whole.
    """
    rows = sections_in(("above", "second") if document else ("above", "document", "second"), own)
    tools = child_tools(draft.facts.state, draft.trigger.successor)

    def measure(content: Content) -> int:
        text, _ = _render_first(draft, content, tools, document)
        return size(text) + size(_render_second(draft, content))

    content, shortened = _fit(draft, rows, limit, limit, measure, final=False)
    lent = 0 if document else _lent_to_words(draft, content, limit)
    if lent:
        content, shortened = _fit(draft, rows, limit + lent, limit + lent, measure, final=False)
    if document and measure(content) > limit:
        raise InputError("handoff.md is longer than a quarter of the budget allows. Shorten it, or raise the budget.")

    loss = draft.loss
    loss.clipped_words, loss.omitted_words = sorted(set(content.clipped)), sorted(set(content.omitted))
    loss.shortened = shortened
    text, page = _render_first(draft, content, tools, document)
    first = FirstBlock(text, page, content.unanswered, loss, limit, lent)
    return _with_working_set(draft, first, min(limit, measure(content) + limit // 5))


def second_block(draft: Draft) -> tuple[str, Loss]:
    """Makes the second block: the interview, the last step, and what the user is still waiting on."""
    first = draft.first
    waiting = Content(unanswered=list(first.unanswered))

    def measure(content: Content) -> int:
        return size(_render_second(draft, waiting + content))

    space = first.limit + first.extra - size(first.text)
    content, shortened = _fit(draft, sections_in(["second"]), first.limit, space, measure, final=True)
    loss = first.loss.model_copy(update={"shortened": first.loss.shortened + shortened})
    return _render_second(draft, waiting + content) or draft.prompts.notice("go_on"), loss


def _with_working_set(draft: Draft, first: FirstBlock, taken: int) -> FirstBlock:
    state = draft.facts.state
    space = _space(draft, first.limit) - taken
    whole = max(0, min(bytes_in(state.working_set_tokens), space))
    effects = (state.options.effects.effect(each.call, each.result) for each in steps(draft.facts.last_step))
    last = sum(size(text.text) for effect in effects for text in effect.texts if isinstance(text, Shown))
    free = given = whole and min(space, whole + min(last, first.limit - taken)) - first.extra
    sections = sections_in(["working set"])
    for at, section in enumerate(sections):
        allowed = free - sum(int(each.shares[0] * whole) for each in sections[at + 1 :])
        own = allowed = min(allowed, int(section.most * given))
        while own > 0:
            text = "".join(f"\n\n{each}" for each in section.render(replace(draft, first=first), own).text)
            if size(text) <= allowed:
                first = replace(first, text=first.text + text, extra=min(whole, first.extra + size(text)))
                free -= size(text)
                break
            own -= max(size(text) - allowed, own // 50)
    return first


def _fit(
    draft: Draft, rows: Sequence[Row], limit: int, available: int, measure: Callable[[Content], int], final: bool
) -> Fitted:
    content, shortened = Content(), []
    frame = measure(content)

    def render(row: Row, own: int) -> Content:
        most = int(row.most * draft.facts.state.limits.opening_bytes) if row.most < 1 else own
        return row.render(draft, min(own, most))

    claims = [
        [
            measure(render(row, 0)) - frame,
            *row.claims(draft, limit, [int(s * limit) for s in row.shares], measure(render(row, limit)) - frame),
        ]
        for row in rows
    ]
    granted, free = [0] * len(rows), max(0, available - frame)
    for round_ in zip_longest(*claims, fillvalue=0):
        for index, claim in enumerate(round_):
            more = min(max(0, claim - granted[index]), free)
            granted[index] += more
            free -= more
    allowed = frame + free
    for row, grant in zip(rows, granted, strict=True):
        if row.place == "second" and not final:
            continue
        allowed += grant
        part = render(row, limit)
        if measure(content + part) > allowed:
            own = max(0, allowed - measure(content))
            while (excess := measure(content + (part := render(row, own))) - allowed) > 0 and own:
                own = max(0, own - max(excess, own // 50))
        content += part
        if part.shortened:
            shortened.append(row.name)
    return Fitted(content, shortened)


def _lent_to_words(draft: Draft, content: Content, limit: int) -> int:
    """The bytes that the user's instructions get from `carry`, where they had no room and no file needs it."""
    if draft.facts.working_set.files or not (content.clipped or content.omitted):
        return 0
    wanted = instructing_bytes(draft)
    if wanted <= limit // 4:
        return 0
    return max(0, min(wanted, bytes_in(draft.facts.state.working_set_tokens), _space(draft, limit) - limit))


def _space(draft: Draft, limit: int) -> int:
    """The bytes that leave a child half of its budget to work in, or a quarter if the user has set `carry`."""
    state = draft.facts.state
    share = 0.5 if state.options.carry is None else 0.75
    # The child's budget may differ from the parent's, and `limit` is in proportion to it.
    tokens = share * state.budget * limit / state.limits.opening_bytes
    return bytes_in(tokens - ATTACHMENT_TOKENS * len(draft.facts.attachments.crossing) - state.overhead)


def _render_first(draft: Draft, content: Content, tools: ChildTools, document: str | None) -> tuple[str, str]:
    """Gives the first block without the working set, and the part of it that is handoff.md."""
    if document is None:
        page = draft.prompts.attempt(
            "handoff.md",
            generation=draft.facts.state.generation.number + 1,
            rules=content.rules,
            note="".join(content.note),
            stale=draft.parent_note.stale,
            ledger="".join(content.ledger),
            summarised=bool(draft.facts.dialogue.summary) and not draft.note,
        )
        document = "\n\n".join([page, *content.text])
    text = draft.prompts.attempt(
        "opening",
        document=document,
        words=sorted(content.words, key=lambda message: message.entry),
        omitted=sorted(content.omitted),
        harness=content.harness,
        recall=tools.recall,
        ask_parent=tools.ask_parent,
    )
    return text, document


def _render_second(draft: Draft, content: Content) -> str:
    facts = draft.facts
    proposal = facts.ledger.proposal
    text = draft.prompts.attempt(
        "takeover",
        interview=content.interview,
        last_step="".join(content.last_step),
        unanswered=content.unanswered,
        finished=facts.dialogue.finished,
        notified=facts.dialogue.notified,
        stopped=facts.dialogue.stopped,
        meanwhile=any(entry.id > facts.noted_at for entry in facts.last_step),
        attached=sorted({attachment.entry for attachment in facts.attachments.crossing}),
        not_attached=facts.attachments.left_behind,
        awaiting_approval=bool(proposal and proposal.state == "waiting"),
    )
    return f"{text}\n\n{facts.assignment}" if facts.assignment else text
