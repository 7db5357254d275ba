"""The child's first message, made to fit a quarter of the budget."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from handoff.dialects.estimate import size
from handoff.errors import InputError
from handoff.profiles.agent_profile import UserMessage
from handoff.session.entries import Exchange, Ledger, Loss, Rule
from handoff.text import line
from handoff.transfer.clip import clip, level
from handoff.transfer.draft import Draft, FirstBlock
from handoff.transfer.options import Options
from handoff.transfer.shares import share
from handoff.transfer.snapshot import Snapshot
from handoff.transfer.transcript import written_out

TAGS = 48  # the bytes of the tags around one item
LEAST_WORD = 160  # a message clipped below this says nothing
ROUND_BYTES = 2_500
_LISTS = ("read", "dirty", "commands", "changed", "plan", "jobs", "items")  # in the order in which they give way

_ALWAYS = {"current": 1, "first": 2}  # how many messages of a group are clipped rather than left out

T = TypeVar("T")


def first_block(state: Snapshot, draft: Draft, room: int, document: str | None = None) -> FirstBlock:
    """With `document`, that text stands for `handoff.md`, and is given whole."""
    options, prompts = state.options, state.options.prompts
    rounds = len(draft.interview) if document is not None else 0 if draft.degraded else options.rounds
    current = draft.unanswered or [replace(word, current=True) for word in draft.answered[-1:]]
    earlier = draft.answered if draft.unanswered else draft.answered[:-1]
    groups = {"current": current, "first": earlier[:2], "others": earlier[2:], "harness": draft.harness}
    needs = {name: sum(size(word.text) + TAGS for word in words) for name, words in groups.items()}
    needs |= {
        "rules": sum(size(rule.text) + TAGS for rule in draft.rules),
        "note": size(draft.note),
        "interview": min(rounds * ROUND_BYTES, max(room // 7, 2 * LEAST_WORD)),
        "last_step": size(written_out(draft.last_step, room, options)[0]) + TAGS,
    }
    # The plan, the jobs and the changed files rank higher than the rest of the ledger.
    core = draft.ledger.model_copy(update={"read": [], "dirty": [], "commands": []})
    bare, cored, full = (
        size(_ledger(replace(draft, ledger=each), room, options)[0]) for each in (Ledger(), core, draft.ledger)
    )
    needs |= {"changes": max(0, cored - bare), "ledger": max(0, full - max(0, cored - bare))}
    if document is not None:
        needs["interview"] = min(needs["interview"], room // 20)
        needs |= {"rules": 0, "note": 0, "changes": 0, "ledger": 0}

    def attempt(free: int) -> tuple[FirstBlock, int]:
        granted = share(needs, free)
        fitted = {name: _fit(words, granted[name], options, _ALWAYS.get(name, 0)) for name, words in groups.items()}
        rules = _fit_rules(draft.rules, granted["rules"])
        note = clip(draft.note, granted["note"], draft.note_entry, prompts)
        ledger, whole_ledger = _ledger(draft, granted["changes"] + granted["ledger"], options)
        page = document or prompts.render(
            "handoff.md",
            generation=state.generation.number + 1,
            rules=rules,
            note=note,
            stale=draft.stale,
            ledger=ledger,
        )
        shown = {word.entry: word.text for name in ("first", "others", "current") for word in fitted[name]}
        omitted = [word.entry for word in earlier + current if word.entry not in shown]
        clipped = [word.entry for word in earlier + current if shown.get(word.entry, word.text) != word.text]
        first = prompts.render(
            "opening",
            words=fitted["first"] + fitted["others"] + ([] if draft.unanswered else fitted["current"]),
            omitted=omitted,
            harness=[word.text for word in fitted["harness"]],
            document=page,
            recall=state.recall_tool,
        )
        cut = {"rules": rules != draft.rules, "note": note != draft.note, "ledger": not whole_ledger}
        shortened = [name for name, was in cut.items() if was and document is None]
        shortened += ["harness instructions"] if fitted["harness"] != draft.harness else []
        loss = draft.loss.model_copy(
            update={"clipped_words": clipped, "omitted_words": omitted, "shortened": shortened}
        )
        opening = FirstBlock(first, page, fitted["current"] if draft.unanswered else [], loss, room - size(first))
        held = granted["interview"] + granted["last_step"]
        return opening, size(first) + size(_second(draft, opening, [], "", options)) + held

    opening, fits = _largest_that_fits(attempt, room)
    if document is not None and not fits:
        raise InputError("handoff.md is longer than a quarter of the budget allows. Shorten it, or raise the budget.")
    return opening


def second_block(state: Snapshot, draft: Draft) -> tuple[str, Loss]:
    """The interview, the last step, and what the user is still waiting on. Each round comes with its entry."""
    options, opening, interview = state.options, draft.first, draft.interview
    rounds = [exchange for exchange, _ in interview]
    asked = [[line(question, 300) for question in each.questions] for each in rounds]
    least = [size("".join(q)) + min(size(each.answer), LEAST_WORD) for q, each in zip(asked, rounds, strict=True)]

    def attempt(free: int) -> tuple[tuple[str, Loss], int]:
        spare = free - min(free // 4, size(written_out(draft.last_step, free, options)[0]))
        count = len(rounds)
        while count and sum(least[:count]) > spare:
            count -= 1
        most = level(
            [size(each.answer) for each in rounds[:count]], spare - sum(size("".join(q)) for q in asked[:count])
        )
        kept = [
            Exchange(questions=questions, answer=clip(each.answer, most, entry, options.prompts))
            for questions, (each, entry) in zip(asked[:count], interview, strict=False)
        ]
        used = sum(size("".join(each.questions) + each.answer) for each in kept)
        last_step, whole = written_out(draft.last_step, free - used, options)
        text = _second(draft, opening, kept, last_step, options)
        cut = {"interview": [k.answer for k in kept] != [r.answer for r in rounds], "last step": not whole}
        shortened = opening.loss.shortened + [name for name, was in cut.items() if was]
        return (text, opening.loss.model_copy(update={"shortened": shortened})), size(text)

    return _largest_that_fits(attempt, opening.left)[0]


def _largest_that_fits(attempt: Callable[[int], tuple[T, int]], room: int) -> tuple[T, bool]:
    """Templates and fences add bytes that can't be told in advance, so give out less until the result fits.

    Where the templates' own words are too long, the smallest result has to do: a run must not get stuck on that.
    """
    free = room
    for tries in range(40):
        made, used = attempt(free)
        if used <= room:
            return made, True
        if free == 0:
            break
        free = max(0, min(free, used) - max(min(used - room, free // 2), 2 ** (tries // 2 + 2)))
    return made, False


def _second(draft: Draft, opening: FirstBlock, interview: list[Exchange], last_step: str, options: Options) -> str:
    return options.prompts.render(
        "takeover",
        interview=interview,
        last_step=last_step,
        unanswered=opening.unanswered,
        finished=draft.finished,
        meanwhile=draft.meanwhile,
    )


def _fit(words: list[UserMessage], room: int, options: Options, always: int) -> list[UserMessage]:
    """Clip the longest first. Where that isn't enough, the oldest are left out."""
    kept: list[UserMessage] = []
    least = 0
    for word in reversed(words):
        least += min(size(word.text), LEAST_WORD) + TAGS
        if least > room and len(kept) >= always:
            break
        kept.append(word)
    most = level([size(word.text) for word in kept], room - TAGS * len(kept))
    most = max(most, LEAST_WORD)
    return [replace(word, text=clip(word.text, most, word.entry, options.prompts)) for word in reversed(kept)]


def _fit_rules(rules: list[Rule], room: int) -> list[Rule]:
    """A rule is whole or absent. The oldest and the newest go in first, by turns."""
    kept = []
    for index in sorted(range(len(rules)), key=lambda index: min(index, len(rules) - index - 0.5)):
        if (cost := size(rules[index].text) + TAGS) <= room:
            kept.append(index)
            room -= cost
    return [rules[index] for index in sorted(kept)]


def _ledger(draft: Draft, room: int, options: Options) -> tuple[str, bool]:
    """The ledger's text in `room` bytes, and whether that is all of it."""
    full, ledger = draft.ledger, draft.ledger.model_copy()
    largest = draft.loss.largest[:5]
    while True:
        more = {name: len(getattr(full, name)) - len(getattr(ledger, name)) for name in _LISTS}
        text = options.prompts.render("ledger", ledger=ledger, more=more, loss=draft.loss, largest=largest)
        if size(text) <= room:
            return text, ledger == full
        # In each half, first thin the lists so that a little of each stays, and only then empty them.
        order = ((name, floor) for names in (_LISTS[:3], _LISTS[3:]) for floor in (3, 0) for name in names)
        name = next((name for name, floor in order if len(getattr(ledger, name)) > floor), None)
        if largest:
            largest = []
        elif name:
            items = getattr(ledger, name)
            setattr(ledger, name, items[max(1, len(items) // 8) :])
        else:
            return "", full == Ledger()
