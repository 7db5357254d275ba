"""What a model sees: the messages of one generation, made into a valid history."""

from collections.abc import Callable, Iterator, Sequence

from handoff.dialects.base import Dialect
from handoff.dialects.parts import Json, Part
from handoff.session.entries import Config, Message
from handoff.session.tree import Generation, Tree

# Thinking is signed against these, and against the messages before it.
_BINDING = ("model", "system", "instructions", "tools", "messages", "input")


# A message to send, and the entry that it comes from, unless the view had to make it up.
Row = tuple[Message | None, Json]


def spelled(dialect: Dialect, entries: Sequence[Message], spellings: Sequence[Json], unbound_to: int = 0) -> list[Row]:
    """Each entry in the given spelling, with its clips, and without thinking that no longer follows its prefix."""
    rows: list[Row] = []
    for entry, spelling in zip(entries, spellings, strict=True):
        message = dialect.unbound(spelling) if entry.unbound or entry.id <= unbound_to else spelling
        if message is not None:
            rows.append((entry, entry.as_sent(message) if entry.clips else message))
    return rows


def from_log(dialect: Dialect, tree: Tree, generation: Generation, notice: Callable[[str], str]) -> list[Row]:
    """The view of a caller that keeps no history of its own. A crash, a rewind or damage can't make it invalid."""
    entries = list(_without_empty_replies(generation.messages))
    rows = spelled(dialect, entries, [entry.message for entry in entries], _last_rebinding(tree, generation))
    rows = list(_with_calls_paired(dialect, rows, notice))
    if not generation.opening and rows and (rows[0][0] is None or rows[0][0].from_model):
        rows.insert(0, (None, dialect.user(notice("lost_start"))))
    return rows


def open_calls(entries: Sequence[Message]) -> list[Part]:
    """The calls of the last reply that have no result yet."""
    calls: list[Part] = []
    answered = set()
    for entry in reversed(entries):
        if not entry.from_model and (calls or any(part.kind == "user" for part in entry.parts)):
            break
        answered |= {part.call_id for part in entry.parts if part.kind == "result"}
        calls = [part for part in entry.parts if part.kind == "call"] + calls
        if entry.model is not None:
            break
    return [call for call in calls if call.call_id not in answered]


def split_last_step(messages: Sequence[Message]) -> tuple[Sequence[Message], Sequence[Message]]:
    """The messages before the last reply, and those from it on."""
    start = max((index for index, entry in enumerate(messages) if entry.replies), default=0)
    while start and messages[start].model is None and messages[start - 1].from_model:
        start -= 1
    return messages[:start], messages[start:]


def opens_turn(entry: Message) -> bool:
    return bool(entry.user_texts) and entry.voice != "harness" and all(part.kind != "result" for part in entry.parts)


def step_starts(messages: Sequence[Message]) -> list[int]:
    """Where a view can be cut so that no call loses its result: at the start of a user's turn or of a reply."""
    return [
        at
        for at, entry in enumerate(messages)
        if opens_turn(entry) or (at and entry.from_model and not messages[at - 1].from_model)
    ]


def _last_rebinding(tree: Tree, generation: Generation) -> int:
    """The id up to which thinking has lost its prefix: to an edit, a new system prompt or tools, or damage."""
    last = generation.edited_at
    for entry in generation.entries:
        if entry.id in tree.orphans:
            return tree.last_id
        before = tree.config(entry.parent) if type(entry) is Config else None
        if before and type(entry) is Config and any(before.request.get(k) != entry.request.get(k) for k in _BINDING):
            last = max(last, entry.id)
    return last


def _without_empty_replies(entries: Sequence[Message]) -> Iterator[Message]:
    """Providers refuse a reply that is empty, or thinking that leads to nothing."""
    thinking: list[Message] = []
    for entry in entries:
        if not entry.from_model or entry.model is not None:
            thinking = []
        if entry.from_model and all(part.kind == "thinking" for part in entry.parts):
            thinking += [entry] if entry.parts else []
        else:
            yield from thinking
            yield entry
            thinking = []


def _with_calls_paired(dialect: Dialect, rows: Sequence[Row], notice: Callable[[str], str]) -> Iterator[Row]:
    """No call without its result, and no result without its call."""
    owed: list[str] = []
    replying = False

    def settle() -> Iterator[Row]:
        if owed:
            results = [Part("result", notice("interrupted"), call_id, failed=True) for call_id in owed]
            yield from ((None, message) for message in dialect.results(results))
            owed.clear()

    for entry, message in rows:
        assert entry
        answers = [part.call_id for part in entry.parts if part.kind == "result"]
        if answers:
            if not set(answers) <= set(owed):
                continue
            owed[:] = [call_id for call_id in owed if call_id not in answers]
        elif not (replying and entry.from_model and entry.model is None):
            yield from settle()
        replying = entry.from_model
        owed += [part.call_id for part in entry.parts if part.kind == "call"]
        yield entry, message
    yield from settle()
