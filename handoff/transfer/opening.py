"""Fits the sections into the child's first message, which has two blocks: before the interview, and after it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import zip_longest

from handoff.carry.ledger import steps
from handoff.dialects.estimate import ATTACHMENT_TOKENS, bytes_in, size
from handoff.errors import InputError
from handoff.profiles.effect import Shown
from handoff.session.entries import Loss
from handoff.transfer.draft import Draft, FirstBlock
from handoff.transfer.sections import SECTIONS
from handoff.transfer.sections.application import ApplicationText
from handoff.transfer.sections.base import Content, OpeningSection, excerpts_of
from handoff.transfer.snapshot import Snapshot


def first_block(state: Snapshot, draft: Draft, limit: int, document: str | None = None) -> FirstBlock:
    """For an opening of `limit` bytes, of which some are kept for the second block.

    With `document`, that text stands for `handoff.md`, and is given whole.
    """
    prompts = state.options.prompts
    sections = [*SECTIONS, *(ApplicationText(*each) for each in draft.application)]
    sections = [each for each in sections if each.place != "carried" and (document is None or each.place != "document")]

    def render(content: Content) -> tuple[str, str]:
        page = document or "\n\n".join(
            [
                prompts.attempt(
                    "handoff.md",
                    generation=state.generation.number + 1,
                    rules=content.rules,
                    note="".join(content.note),
                    stale=draft.stale,
                    ledger="".join(content.ledger),
                    summarised=bool(draft.summary),
                ),
                *content.appended,
            ]
        )
        words, omitted = sorted(content.words, key=lambda each: each.entry), sorted(content.omitted)
        values: dict[str, object] = {
            "words": words,
            "omitted": omitted,
            "harness": content.harness,
            "recall": state.recall_tool,
        }
        values["ask_parent"] = state.can_ask_parent
        return prompts.attempt("opening", document=page, **values), page

    def measure(content: Content) -> int:
        return size(render(content)[0]) + size(_render_second(state, draft, content))

    content = _fit(state, draft, sections, limit, limit, measure, final=False)
    # Where no file needs what `carry` pays for, the user's instructions that had no room get it.
    if lent := _lent_to_words(state, draft, content, limit) if document is None else 0:
        content = _fit(state, draft, sections, limit + lent, limit + lent, measure, final=False)
    if document is not None and measure(content) > limit:
        raise InputError("handoff.md is longer than a quarter of the budget allows. Shorten it, or raise the budget.")
    loss = {"clipped_words": sorted({*content.clipped}), "omitted_words": sorted({*content.omitted})}
    loss_report = draft.loss.model_copy(update=loss | {"shortened": content.shortened})
    first = FirstBlock(*render(content), content.unanswered, loss_report, limit, lent)
    return _with_carried(state, draft, first, min(limit, measure(content) + limit // 5))


def _lent_to_words(state: Snapshot, draft: Draft, content: Content, limit: int) -> int:
    if draft.files or not (content.clipped or content.omitted):
        return 0
    wanted = excerpts_of(draft, draft.before_request[2:]).binding_bytes()
    return max(0, min(wanted, bytes_in(state.carry), _space(state, draft, limit) - limit)) if wanted > limit // 4 else 0


def _space(state: Snapshot, draft: Draft, limit: int) -> int:
    """The bytes that leave a child half of its budget to work in, or a quarter if the user has set `carry`."""
    most = (0.5 if state.options.carry is None else 0.75) * state.budget * limit / state.limits.opening_bytes
    return bytes_in(most - ATTACHMENT_TOKENS * len(draft.attachments) - state.overhead)


def _with_carried(state: Snapshot, draft: Draft, first: FirstBlock, taken: int) -> FirstBlock:
    """Each section gets what those before it leave, less the first shares of those after it."""
    space = _space(state, draft, first.limit) - taken
    whole = max(0, min(bytes_in(state.carry), space))
    # The files of the last step would be in the opening anyway, so they may use what it has to spare.
    effects = (state.options.effects.effect(each.call, each.result) for each in steps(draft.last_step))
    last = sum(size(text.text) for effect in effects for text in effect.texts if isinstance(text, Shown))
    free = given = whole and min(space, whole + min(last, first.limit - taken)) - first.carried
    sections = sorted((each for each in SECTIONS if each.place == "carried"), key=lambda each: each.rank)
    for at, section in enumerate(sections):
        allowed = free - sum(int(each.shares[0] * whole) for each in sections[at + 1 :])
        own = allowed = min(allowed, int(section.shares[-1] * given))
        while own > 0:
            text = "".join(f"\n\n{each}" for each in section.render(state, replace(draft, first=first), own).appended)
            if size(text) <= allowed:
                first = replace(first, text=first.text + text, carried=min(whole, first.carried + size(text)))
                free -= size(text)
                break
            own -= max(size(text) - allowed, own // 50)
    return first


def second_block(state: Snapshot, draft: Draft) -> tuple[str, Loss]:
    """The interview, the last step, and what the user is still waiting on."""
    first, sections = draft.first, [each for each in SECTIONS if each.place == "second"]
    waiting = Content(unanswered=first.unanswered)

    def measure(content: Content) -> int:
        return size(_render_second(state, draft, waiting + content))

    content = _fit(
        state, draft, sections, first.limit, first.limit + first.carried - size(first.text), measure, final=True
    )
    loss = first.loss.model_copy(update={"shortened": first.loss.shortened + content.shortened})
    return _render_second(state, draft, waiting + content) or state.notice("go_on"), loss


def _fit(
    state: Snapshot,
    draft: Draft,
    sections: Sequence[OpeningSection],
    limit: int,
    available: int,
    measure: Callable[[Content], int],
    final: bool,
) -> Content:
    """One pass in order of rank. Sizes are measured through the templates, so they hold for a user's own too."""
    sections = sorted(sections, key=lambda each: each.rank)
    content = Content()
    frame = measure(content)

    # Each section first gets what it can't shrink below. What is left goes round, up to each one's next share.
    claims = [
        [
            measure(each.render(state, draft, 0)) - frame,
            *each.claims(state, draft, limit, lambda part: measure(part) - frame),
        ]
        for each in sections
    ]
    granted, free = [0] * len(sections), max(0, available - frame)
    for round_ in zip_longest(*claims, fillvalue=0):
        for index, claim in enumerate(round_):
            more = min(max(0, claim - granted[index]), free)
            granted[index] += more
            free -= more

    # What a section doesn't use, or takes beyond its grant, is passed on to the next.
    allowed = frame + free
    for section, grant in zip(sections, granted, strict=True):
        if section.place == "second" and not final:
            continue
        allowed += grant
        part = section.render(state, draft, limit)
        if measure(content + part) > allowed:
            own = max(0, allowed - measure(content))
            # Its tags and markers count too, so it gives up as much text as they turn out to take.
            while (excess := measure(content + (part := section.render(state, draft, own))) - allowed) > 0 and own:
                own = max(0, own - max(excess, own // 50))
        content += part
    return content


def _render_second(state: Snapshot, draft: Draft, content: Content) -> str:
    text = state.options.prompts.attempt(
        "takeover",
        interview=content.interview,
        last_step="".join(content.last_step),
        unanswered=content.unanswered,
        finished=draft.finished,
        notified=draft.notified,
        stopped=draft.stopped,
        meanwhile=draft.meanwhile,
        attached=sorted({each.entry for each in draft.attachments}),
        not_attached=draft.attachments_left,
        awaiting_approval=bool(draft.ledger.proposal and draft.ledger.proposal.state == "waiting"),
    )
    return f"{text}\n\n{draft.assignment}" if draft.assignment else text
