"""Hands off where a cassette does, for one that another release recorded, or that is matched loosely."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, takewhile
from typing import cast

from handoff.events import AnswerEvent, DecisionEvent, HandoffStartedEvent, NoteEvent, QuestionEvent
from handoff.providers.cassettes.matcher import Matcher
from handoff.providers.cassettes.mismatch import Difference
from handoff.providers.cassettes.request import HttpRequest, is_excerpt, same_but_for_clips, system_of, users_words
from handoff.session.entries import Exchange, Message, Phase, Reason
from handoff.session.view import Prefix
from handoff.snapshot import Snapshot
from handoff.strategies.base import BuiltIn, Upkeep
from handoff.text import shared_start
from handoff.transfer import run
from handoff.transfer.checks import checked
from handoff.transfer.draft import Draft
from handoff.transfer.model import Model, SideError, SideReply
from handoff.transfer.note import is_a_note
from handoff.transfer.questions import questions_in


class RecordedHandoffs(BuiltIn):
    """Side requests go out as they were recorded, and the opening is that of the next work request.

    Where the user has reworded something, only the places are the recording's, and each handoff is really made.
    """

    name = "handoff"

    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher
        self._remade = matcher.remakes_handoffs

    async def upkeep(self, state: Snapshot, model: Model) -> Upkeep:
        return Upkeep(shorten=self._next_phase(state) in ("decide", "note"))

    async def shorten(self, state: Snapshot, model: Model, reason: Reason) -> Draft | None:
        if self._next_phase(state) == "decide":
            if not await self._decide(state, model):
                return None
            reason = "cost"
        return await self.prepare(state, model, model, reason) if self._begins_here(state) else None

    async def prepare(
        self, state: Snapshot, parent: Model, child: Model, reason: Reason, focus: str | None = None
    ) -> Draft:
        """Stands for `transfer.run.prepare`."""
        if not self._remade and self._begins_here(state):
            self._check_focus(state, focus)
            return self._with_opening(state, await self._repeat(state, parent, child, reason))
        phases = [each.phase for each in self._side_requests(state)]
        options = replace(state.options, rounds=min(state.options.rounds, phases.count("ask")))
        draft = await run.prepare(replace(state, options=options), parent, child, reason, focus)
        for left in list(self._side_requests(state)):
            self._matcher.skip(left)
        return draft if self._matcher.remakes_openings else self._with_opening(state, draft)

    def _with_opening(self, state: Snapshot, draft: Draft) -> Draft:
        """Some of the user's words are sent nowhere but in the opening, so they are compared here."""
        if not (opening := self._new_opening(state)):
            return draft
        recorded = next(self._upcoming(state))
        entries = [each for each in state.log.path(state.tip) if type(each) is Message and each.user_texts]
        typed, quoted = [each.text for each in state.said.user], users_words("\n".join(opening), attributes=True)
        # Releases differ in what they take for a harness's part of a message.
        whole = ("\n".join(each.user_texts) for each in entries)
        mixed = "\n".join(text for text in whole if text not in typed)
        for text in quoted:
            if not (any(is_excerpt(text, each) for each in typed) or text[:40] in mixed):
                new = max(reversed(typed), key=lambda each: len(shared_start(each, text)), default="")
                self._matcher.differs(recorded, Difference("a message of the user", text, new))
        message = next(each for each in recorded.messages if recorded.user_texts(each) == opening)
        images = any(part.kind == "attachment" for part in recorded.parts(message))
        return replace(draft, recorded_opening=opening, attachments=draft.attachments if images else ())

    def _check_focus(self, state: Snapshot, focus: str | None) -> None:
        for recorded in islice(self._side_requests(state), "note.j2" not in state.prompts.overrides):
            old = "".join(users_words("\n".join(recorded.user_texts(recorded.messages[-1])), attributes=False))
            if recorded.phase == "note" and old != (focus or ""):
                self._matcher.differs(recorded, Difference("the focus", old, focus or ""))

    async def _repeat(self, state: Snapshot, parent: Model, child: Model, reason: Reason) -> Draft:
        report, number = state.report, state.generation.number
        await report.emit(
            HandoffStartedEvent(reason=reason, tokens=state.tokens, budget=state.budget, generation=number)
        )

        notes, error = await self._replies(state, parent, "note")
        opening = self._new_opening(state)
        if not notes or error:
            error = error or self._timeout("note")
            if not opening:
                raise error
        draft = Draft(reason, state.tip, [each.text for each in notes], degraded=str(error) if error else None)
        draft = await run.assemble(
            state, replace(draft, note_entry=notes[-1].entry if notes else 0), child.limits.opening_bytes
        )
        if blocks := next((each.opening for each in self._side_requests(state)), opening):
            draft = replace(draft, first=replace(draft.first, text=blocks[0], document=_document(blocks[0], draft)))
        if not error:
            await report.emit(NoteEvent(text=draft.first.document, note=draft.note))

        while not error and self._next_phase(state) == "ask":
            asked, error = await self._replies(state, child, "ask")
            if not asked or not (questions := questions_in(asked[-1].text)):
                break
            if self._next_phase(state) != "answer" and not self._matcher.timeout_is_next:
                break  # the release that recorded it found none
            await report.emit(QuestionEvent(round=len(draft.interview) + 1, questions=questions))
            answers, error = await self._replies(state, parent, "answer")
            for each in answers:
                text = checked(each.text, state.log.back(state.tip), state.prompts.notice("unverified"))[0]
                await report.emit(AnswerEvent(round=len(draft.interview) + 1, text=text))
                draft = replace(
                    draft, interview=[*draft.interview, (Exchange(questions=questions, answer=text), each.entry)]
                )

        if not self._new_opening(state) and self._next_phase(state) == "work":
            raise error or self._timeout("answer")  # the parent went on
        return draft

    async def _replies(self, state: Snapshot, model: Model, phase: Phase) -> tuple[list[SideReply], SideError | None]:
        """To the requests of this phase that come next, and why they ended badly. A note may take several."""
        replies: list[SideReply] = []
        error, prompt = None, ""
        while (recorded := next(self._upcoming(state), None)) and recorded.phase == phase:
            before, prompt = prompt, recorded.user_texts(recorded.messages[-1])[-1]
            retried = prompt != before and prompt.startswith(before)
            if (error and not (error.overflowed or retried)) or (replies and phase != "note"):
                break
            try:
                replies.append(await self._send(state, model, recorded))
                error = None
            except SideError as failure:
                error = failure
        return replies, error

    async def _send(self, state: Snapshot, model: Model, recorded: HttpRequest) -> SideReply:
        while self._matcher.timeout_is_next:
            self._matcher.times_out()  # of a handoff that came to nothing, at a place that isn't recorded
        *opening, prompt = recorded.user_texts(recorded.messages[-1])
        return await model.ask(
            cast(Phase, recorded.phase),
            prompt,
            state.view if recorded.follows_view else Prefix(recorded.messages[:-1], state.tokens),
            opening="".join(opening),
            accept=is_a_note if recorded.phase == "note" else bool,
            retry=False,
        )

    async def _decide(self, state: Snapshot, model: Model) -> bool:
        try:
            if self._remade:
                await model.ask("decide", state.prompts.render("decide", tokens=state.tokens), state.view, retry=False)
            else:
                await self._send(state, model, next(self._upcoming(state)))
        except SideError:
            pass
        agreed = self._next_phase(state) == "note"
        await state.report.emit(DecisionEvent(hand_off=agreed, reason="As in the recording."))
        return agreed

    def _begins_here(self, state: Snapshot) -> bool:
        """A handoff leaves no request if its first one timed out, or if no model could write a note."""
        if self._next_phase(state) == "note" or self._matcher.timeout_is_next:
            return True
        return (
            (state.must_go_as_text or state.generation.has_worked)
            and not self._matcher.loose
            and bool(self._new_opening(state))
        )

    def _new_opening(self, state: Snapshot) -> list[str]:
        """The blocks with which the next request begins, if it is a child's first."""
        following = next(self._upcoming(state), None)
        if following is None or following.phase != "work" or not following.opening:
            return []
        now = following.opening_in(state.view.messages)
        same = len(now) == 2 and all(map(same_but_for_clips, now, following.opening))
        return [] if same else following.opening

    def _timeout(self, phase: Phase) -> SideError:
        if self._matcher.timeout_is_next:
            self._matcher.times_out()
        return SideError(phase, "the recording holds no reply to it.")

    def _upcoming(self, state: Snapshot) -> Iterator[HttpRequest]:
        said = [each.text for each in state.said.user if each.text]
        agents = [state, *([state.transfer.child] if state.transfer else [])]
        return self._matcher.upcoming(said, *(system_of(each.dialect, each.request) for each in agents))

    def _next_phase(self, state: Snapshot) -> str | None:
        return next((each.phase for each in self._upcoming(state)), None)

    def _side_requests(self, state: Snapshot) -> Iterator[HttpRequest]:
        return takewhile(lambda each: each.phase != "work", self._upcoming(state))


def _document(first_block: str, draft: Draft) -> str:
    """handoff.md begins as the one that its templates give now, and only what `carry` pays for follows it."""
    title = draft.first.document.partition("\n")[0]
    rest = first_block[first_block.find(f"\n\n{title}") + 1 :].lstrip("\n")
    return re.split(r"\n\n<(?:working_set|changes_made|earlier_steps|name_index)>\n", rest)[0]
