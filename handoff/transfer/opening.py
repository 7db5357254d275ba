"""Fits the sections into the opening, the child's first message.

It has two blocks. The first is made before the interview, and the second has the interview and what to do next.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from handoff.carry.excerpts import TAGS
from handoff.carry.ledger import call_pairs
from handoff.carry.replies import Statement
from handoff.dialects.parts import ATTACHMENT_TOKENS, bytes_in, size
from handoff.errors import InputError
from handoff.profiles.effect import Shown
from handoff.profiles.profile import SYSTEM
from handoff.profiles.user_messages import UserMessage
from handoff.session.entries import Loss, corrections_in
from handoff.transfer import run_changes
from handoff.transfer.draft import Draft, FirstBlock
from handoff.transfer.sections import Content, OwnText, Row, prose_bytes, sections_in, with_more_replies

Cost = Callable[[Content], int]  # the bytes that something adds to the opening


MOST_LENT = 1 / 5  # of the budget, unless `carry` is set
_LATER = ("last", "second")  # the places that are filled once the working set is known


class Fitted(NamedTuple):
    content: Content
    size: int
    shortened: list[str]  # the names of the sections that aren't whole


@dataclass
class _Bid:
    """One section while space is shared out. All sizes are in bytes."""

    row: Row
    cap: int  # the most room that it may be given
    whole: Content  # rendered with that room,
    need: int  # and what that costs
    claims: list[int]  # what it asks to have after each pass
    grant: int = 0


def first_block(
    draft: Draft, opening_bytes: int, own: Sequence[OwnText] = (), document: str | None = None
) -> FirstBlock:
    """Makes the first block of an opening of so many bytes, of which some are kept for the second.

    `own` is what the program's own sections gave. With `document`, that text stands for `handoff.md`, and is whole.
    """
    rows = sections_in(["above", *_LATER] if document else ["above", "document", *_LATER], own)
    templates = _Templates(draft, document)
    fitted = allocate(
        draft, rows, opening_bytes, opening_bytes - templates.fixed_bytes, templates.cost, only_reserve=_LATER
    )
    if document and templates.fixed_bytes + fitted.size > opening_bytes:
        raise InputError("handoff.md is longer than a quarter of the budget allows. Shorten it, or raise the budget.")

    lent = 0 if document else _lent(draft, fitted.content, opening_bytes)
    if lent:
        larger = opening_bytes + lent
        if not _shows_files(draft):
            for_files = min(lent, bytes_in(draft.facts.state.working_set_tokens))
            rows = with_more_replies(rows, for_files / larger)
        fitted = allocate(draft, rows, larger, larger - templates.fixed_bytes, templates.cost, only_reserve=_LATER)

    content, loss = fitted.content, draft.loss
    loss.clipped_words, loss.omitted_words = sorted(set(content.clipped)), sorted(set(content.omitted))
    loss.replies, loss.shortened = len(content.left_out), fitted.shortened
    page = templates.document(content)
    first = FirstBlock(templates.first(content, page), page, content.unanswered, loss, opening_bytes, lent)
    # To size the working set, the last step and the interview are assumed to take a fifth.
    taken = min(opening_bytes, templates.fixed_bytes + fitted.size + opening_bytes // 5)
    changes = run_changes.section(draft, opening_bytes, _space(draft, opening_bytes) - taken - lent)
    if changes:
        first = first.followed_by([changes])
    changes_bytes = size(f"\n\n{changes}") if changes else 0
    first = _with_working_set(replace(draft, first=first), taken + changes_bytes)
    first = replace(first, extra=first.extra + changes_bytes)

    # The last step comes after the working set, since it leaves out the files that are there.
    draft = replace(draft, first=first)
    last = allocate(draft, sections_in(_LATER), first.limit, _left(draft, templates), templates.cost, ["second"])
    loss.shortened = loss.shortened + last.shortened
    return first.followed_by(last.content.text)


def second_block(draft: Draft) -> tuple[str, Loss]:
    """Makes the second block: the interview, and what the user is still waiting on."""
    first, templates = draft.first, _Templates(draft)
    waiting = Content(unanswered=list(first.unanswered))
    fitted = allocate(draft, sections_in(["second"]), first.limit, _left(draft, templates), templates.cost)
    loss = first.loss.model_copy(update={"shortened": first.loss.shortened + fitted.shortened})
    return templates.second(waiting + fitted.content) or draft.prompts.notice("go_on"), loss


def _left(draft: Draft, templates: "_Templates") -> int:
    """The bytes that the first block so far, and the messages that wait, have left of the opening."""
    first = draft.first
    waiting = templates.second(Content(unanswered=list(first.unanswered)))
    return first.limit + first.extra - size(first.text) - size(waiting)


def allocate(
    draft: Draft, rows: Sequence[Row], whole_bytes: int, space: int, cost: Cost, only_reserve: Sequence[str] = ()
) -> Fitted:
    """Shares `space` bytes out among sections, and renders each to fit. Their shares are shares of `whole_bytes`.

    The sections of the places `only_reserve` get their bytes, and are left out of the content.
    """
    # What each would take whole, and how much of that it claims in each pass
    bids = []
    for row in rows:
        cap = int(row.most * max(whole_bytes, space))
        whole = row.render(draft, cap)
        need = cost(whole)
        shares = [int(share * whole_bytes) for share in row.shares]
        bids.append(_Bid(row, cap, whole, need, row.claims(draft, whole_bytes, shares, need)))
    if sum(max(bid.need, *bid.claims) for bid in bids) > space:
        # They don't all fit, so each first gets what it can't shrink below.
        for bid in bids:
            bid.claims.insert(0, cost(bid.row.render(draft, 0)))

    while True:
        _grant(bids, space)
        fitted, empty = _fill(draft, bids, space, cost, only_reserve)
        if not empty:
            return fitted
        # A grant that is too small for its section to say anything is shared out again, the lowest rank's first.
        empty[-1].claims = []


def _grant(bids: Sequence[_Bid], space: int) -> None:
    """Goes down the table in passes. In pass N, each section's grant is raised to its Nth claim while space lasts."""
    spare = max(0, space)
    for bid in bids:
        bid.grant = 0
    for claims in zip_longest(*(bid.claims for bid in bids), fillvalue=0):
        for bid, claim in zip(bids, claims, strict=True):
            more = min(max(0, claim - bid.grant), spare)
            bid.grant += more
            spare -= more


def _fill(
    draft: Draft, bids: Sequence[_Bid], space: int, cost: Cost, only_reserve: Sequence[str]
) -> tuple[Fitted, list[_Bid]]:
    """Renders each section within its grant and what those above it have left. Also gives those that came out empty."""
    spare = max(0, space) - sum(bid.grant for bid in bids)
    content, used, shortened, empty = Content(), 0, [], []
    for bid in bids:
        so_far, part, taken = draft, bid.whole, bid.need
        if bid.row.place == "working set" and content.text:  # these leave out what stands above them
            so_far = replace(draft, first=draft.first.followed_by(content.text))
            part = bid.row.render(so_far, bid.cap)
            taken = cost(part)
        allowed = bid.grant + spare
        if taken > allowed:
            part, taken = _shrunk(bid.row, so_far, min(allowed, bid.cap), allowed, cost)
        if bid.grant and bid.need and not taken:
            empty.append(bid)

        if bid.row.place in only_reserve:
            spare = allowed - max(taken, bid.grant)
            continue
        content, used, spare = content + part, used + taken, allowed - taken
        if part.shortened:
            shortened.append(bid.row.name)
    return Fitted(content, used, shortened), empty


def _shrunk(row: Row, draft: Draft, room: int, allowed: int, cost: Cost) -> tuple[Content, int]:
    """Renders a section within `allowed` bytes if it can shrink that far, and gives it with its cost."""
    while True:
        part = row.render(draft, max(0, room))
        taken = cost(part)
        if taken <= allowed or room <= 0:
            return part, taken
        # Its tags and markers count too, so it gives up as much text as they turn out to take.
        room -= max(taken - allowed, room // 50)


def _with_working_set(draft: Draft, taken: int) -> FirstBlock:
    """Adds what the setting `carry` pays for to the first block. The rest of the opening has `taken` so many bytes."""
    state, first = draft.facts.state, draft.first
    available = _space(draft, first.limit) - taken
    carry = min(bytes_in(state.working_set_tokens), available)
    if carry <= 0:
        return first
    shown = draft.trigger.files_shown
    if shown is not None and size(shown) <= available:
        extra = first.extra + min(carry, size(f"{shown}\n\n"))
        return replace(first.followed_by([shown]), extra=extra) if shown else first

    # The files of the last step would be in the opening anyway, so they may use what it has to spare.
    files_of_last_step = 0
    for pair in call_pairs(draft.facts.last_step):
        texts = state.options.effects.effect(pair.call, pair.result).texts
        files_of_last_step += sum(size(text.text) for text in texts if isinstance(text, Shown))
    space = max(0, min(available, carry + min(files_of_last_step, max(0, first.limit - taken))) - first.extra)

    def cost(content: Content) -> int:
        return sum(size(text) + len("\n\n") for text in content.text)

    fitted = allocate(draft, sections_in(["working set"]), carry, space, cost)
    return replace(first.followed_by(fitted.content.text), extra=first.extra + min(carry, fitted.size))


def _lent(draft: Draft, content: Content, opening_bytes: int) -> int:
    """The bytes that the conversation gets in place of files: for plans and results, or all if no file is in use."""
    state, statements = draft.facts.state, draft.facts.statements

    def wanted_for(whole: Sequence[Statement]) -> int:
        if set(whole) <= set(content.statements):
            return 0
        return sum(size(statement.text) + TAGS for statement in whole)

    wanted = wanted_for(statements.plans[:2]) + wanted_for(statements.results)
    if not _shows_files(draft):
        wanted += min(wanted_for(statements.others), bytes_in(state.working_set_tokens))
        if (content.clipped or content.omitted) and (prose := prose_bytes(draft)) > opening_bytes // 4:
            wanted += prose
    most = int(MOST_LENT * state.budget) if state.options.carry is None else state.options.carry
    return max(0, min(wanted, bytes_in(most), _space(draft, opening_bytes) - opening_bytes))


def _shows_files(draft: Draft) -> bool:
    return bool(draft.facts.working_set.files) or (draft.has_run_changes and bool(draft.child_tools.diff))


def _space(draft: Draft, opening_bytes: int) -> int:
    """The bytes that leave a child half of its budget to work in, or a quarter if the user has set `carry`."""
    state = draft.facts.state
    share = 0.5 if state.options.carry is None else 0.75
    # The child's budget may differ from the parent's, and `opening_bytes` is in proportion to it.
    tokens = share * state.budget * opening_bytes / state.limits.opening_bytes
    return bytes_in(tokens - ATTACHMENT_TOKENS * len(draft.facts.attachments.crossing) - state.overhead)


def _with_fewer_days(words: Sequence[UserMessage]) -> list[UserMessage]:
    """An earlier message between two of its own day doesn't repeat that."""
    ordered = sorted(words, key=lambda message: message.entry)
    shown = list(ordered)
    for at, (before, message, after) in enumerate(zip(ordered, ordered[1:], ordered[2:], strict=False), 1):
        if before.day == message.day == after.day and not message.current:
            shown[at] = replace(message, day="")
    return shown


def _in_order(content: Content) -> list[UserMessage | Statement | list[Statement]]:
    """Both sides of the conversation, with each run of remarks as one list."""
    ordered: list[UserMessage | Statement | list[Statement]] = []
    said: list[UserMessage | Statement] = [*content.statements, *_with_fewer_days(content.words)]
    last_reply = ""
    # A system message has the entry of the reply before it.
    for item in sorted(said, key=lambda item: (item.entry, isinstance(item, Statement) and item.source == SYSTEM)):
        if isinstance(item, UserMessage):
            # What a short message answers isn't repeated where the reply above it ends with that.
            is_repeat = item.kind != "refusal" and last_reply.endswith(item.about.removeprefix("…"))
            ordered.append(replace(item, about="") if is_repeat else item)
            last_reply = ""
        elif item.kind != "remark":
            ordered.append(item)
            last_reply = item.text if item.kind == "reply" else last_reply
        elif ordered and isinstance(ordered[-1], list):
            ordered[-1].append(item)
        else:
            ordered.append([item])
    return ordered


class _Templates:
    """Renders the three templates that hold the sections. Sizes are measured through them, a user's own too."""

    def __init__(self, draft: Draft, users_document: str | None = None) -> None:
        self._draft = draft
        self._users_document = users_document

    def document(self, content: Content) -> str:
        """handoff.md: its own template, and then the sections that have templates of their own."""
        if self._users_document:
            return self._users_document
        fills_page = content.rules or content.note or content.ledger
        return "\n\n".join([self._page(content) if fills_page else self._empty_page, *content.text])

    def first(self, content: Content, document: str) -> str:
        """The first block, without the working set."""
        return self._draft.prompts.attempt(
            "opening",
            document=document,
            conversation=_in_order(content),
            left_out=sorted(content.left_out),
            omitted=sorted(content.omitted),
            harness=content.harness,
            recall=self._draft.child_tools.recall,
            ask_parent=self._draft.child_tools.ask_parent,
        )

    def second(self, content: Content) -> str:
        facts = self._draft.facts
        proposal = facts.ledger.proposal
        corrections = corrections_in(content.interview)
        text = self._draft.prompts.attempt(
            "takeover",
            interview=content.interview,
            corrected=self._draft.prompts.render("corrections", corrections=corrections) if corrections else "",
            meanwhile=facts.worked_meanwhile,
            resumed_at=facts.dialogue.resumed_at,
            begun_at=facts.dialogue.begun_at,
            unsure_at=facts.dialogue.unsure_at,
            unanswered=content.unanswered,
            finished=facts.dialogue.finished,
            notified=facts.dialogue.notified,
            stopped=facts.dialogue.stopped,
            attached=sorted({attachment.entry for attachment in facts.attachments.crossing}),
            not_attached=facts.attachments.left_behind,
            awaiting_approval=bool(proposal and proposal.state == "waiting"),
        )
        return f"{text}\n\n{facts.assignment}" if facts.assignment else text

    def cost(self, content: Content) -> int:
        """The bytes that `content` adds. Only the templates that it has values for are rendered."""
        added = 0
        in_document = content.text or content.rules or content.note or content.ledger
        in_conversation = content.words or content.omitted or content.statements or content.left_out
        if in_document or in_conversation or content.harness:
            added += size(self.first(content, self.document(content))) - self._empty_first
        if content.interview or content.unanswered:
            added += size(self.second(content)) - self._empty_second
        return added

    @property
    def fixed_bytes(self) -> int:
        """The size of an opening with no section in it."""
        return self._empty_first + self._empty_second

    @cached_property
    def _empty_first(self) -> int:
        return size(self.first(Content(), self.document(Content())))

    @cached_property
    def _empty_second(self) -> int:
        return size(self.second(Content()))

    @cached_property
    def _empty_page(self) -> str:
        return self._page(Content())

    def _page(self, content: Content) -> str:
        draft = self._draft
        return draft.prompts.attempt(
            "handoff.md",
            generation=draft.facts.state.generation.number + 1,
            rules=content.rules,
            note="".join(content.note),
            stale=draft.parent_note.stale,
            ledger="".join(content.ledger),
            summarised=bool(draft.facts.dialogue.summary) and not draft.note,
        )
