"""Keeps a session of ours in step with another agent's transcript, with our handoffs in their places."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from pathlib import Path
from typing import IO, NamedTuple

from handoff.dialects import DIALECTS
from handoff.dialects.base import Clips
from handoff.dialects.parts import Json
from handoff.engine.conversation import Engine
from handoff.files import replace_file
from handoff.hosts import compactions, marker
from handoff.hosts.host import Host, HostSession, NoAnswer
from handoff.profiles.speakers import OPENING
from handoff.session.entries import Config, Entry, Message
from handoff.session.log import Log
from handoff.session.marks import followed_id
from handoff.session.store import Store
from handoff.templates import Prompts
from handoff.transcripts import places
from handoff.transcripts.importer import Imported, import_unstored
from handoff.transcripts.reader import Edits


class Place(NamedTuple):
    """Where another agent's session stands, in ours."""

    log: Log
    tip: int
    agent: str  # the format of the transcript
    session: str  # the agent's own id
    model: str  # of its last reply, if the transcript says
    warnings: Sequence[str] = ()  # for the user, of conversation that couldn't be read
    compactions: int = 0  # in the transcript


def follow(
    file: IO[bytes], name: str, store: Store, prompts: Prompts, folder: Path, edits: Edits | None = None
) -> Place:
    """Log what the transcript has gained since its newest opening of ours, or since its start if it holds none."""
    read, facts = import_unstored(file, name, store.secrets, edits)
    if place := after_opening(read, facts, store, prompts):
        return place
    ours = _copied_from(store, facts.format, facts.session) or followed_id(facts.format, facts.session or facts.id)
    log = store.create(facts.format, folder, ours)
    if not log.order:
        log.header.agent_session = store.secrets.mask(facts.session) or None
    return _logged(log, 0, _live(read, facts), read, facts)


def remember_copy(store: Store, agent: str, session: str, log: Log) -> None:
    """Has an agent's session go on in `log`. A copy of a first parent holds no opening that would lead there."""
    record = _record_of_copy(store, agent, session)
    record.parent.mkdir(0o700, parents=True, exist_ok=True)
    replace_file(record, f"{log.id} ".encode())


def copied_at(store: Store, agent: str, session: str) -> float:
    """When we made this session of an agent's as a copy of a parent, or 0 if we didn't."""
    try:
        return _record_of_copy(store, agent, session).stat().st_mtime
    except FileNotFoundError:
        return 0


def _copied_from(store: Store, agent: str, session: str) -> str | None:
    try:
        return _record_of_copy(store, agent, session).read_text("utf-8").strip()
    except FileNotFoundError:
        return None


def _record_of_copy(store: Store, agent: str, session: str) -> Path:
    return compactions.folder_for(store, f"{agent} {session} copied") / "place"


def follow_from_outside(path: Path, session: str, engine: Engine, folder: Path, hosts: Mapping[str, Host]) -> Place:
    """Does the same where no plugin of ours says what the agent keeps from its model, so the agent is run to tell."""
    with places.opened(path, folder, session) as file:
        _, facts = import_unstored(file, str(path), engine.store.secrets)
    edits: Edits = {}
    warnings = []
    if host := hosts.get(facts.format):
        try:
            edits = host.edits(HostSession(facts.session, folder, path), engine.options.timeout)
        except NoAnswer as error:
            warnings.append(f"What other plugins keep from the model isn't known, so the file is read whole. {error}")
    with places.opened(path, folder, session) as file:
        place = follow(file, str(path), engine.store, engine.options.prompts, folder, edits)
    return place._replace(warnings=[*place.warnings, *warnings])


def after_opening(read: Log, facts: Imported, store: Store, prompts: Prompts) -> Place | None:
    """The same for a transcript that has been imported, but only if it holds a handoff of ours."""
    messages = _live(read, facts)
    compacted_after, made = _newest_compaction(messages, facts, store)
    if made:  # it begins at its compaction, whenever its opening came
        messages = [message for message in messages if not _holds(message, made)]
    for at, message in reversed(list(enumerate(messages))):
        if found := made if message.id == compacted_after else _opening_in(message, store):
            since = _since(found, messages[:at], message, messages[at + 1 :], prompts)
            return _logged(found.log, found.entry.id, since, read, facts)
    return None


def missing_opening(file: IO[bytes], name: str, store: Store) -> marker.Found | None:
    """Finds the handoff of the transcript's last compaction, if the transcript lacks its opening."""
    read, facts = import_unstored(file, name, store.secrets)
    if not facts.compacted or not (found := compactions.handoff_for(store, list(facts.compacted)[-1])):
        return None
    return None if any(_holds(message, found) for message in _live(read, facts)) else found


def _newest_compaction(messages: list[Message], facts: Imported, store: Store) -> tuple[int, marker.Found | None]:
    """Finds the newest compaction that had a handoff. Gives the id of the message before it, and the handoff."""
    live = {message.id for message in messages}
    for name, entry in reversed(facts.compacted.items()):
        if entry in live and (found := compactions.handoff_for(store, name)):
            return entry, found
    return 0, None


def _holds(message: Message, found: marker.Found) -> bool:
    """Whether a hook added this message as the handoff's opening."""
    tags = (OPENING.match(part.text) for part in message.parts if part.kind == "instruction")
    return any(tag and (tag[1], int(tag[2])) == (found.log.id, found.entry.id) for tag in tags)


def _logged(log: Log, start: int, messages: list[Message], read: Log, facts: Imported) -> Place:
    dialect = next(each.dialect for each in read.order if type(each) is Config)
    replaced = _now_replaced(log, start, dict(facts.replaced))
    config = Config(dialect=dialect, request={}, imported=True, agent=facts.format, replaced=replaced or None)
    tip = log.exclusively(lambda: _extend(log, start, [config, *messages]))
    model = next((counted.model for counted in reversed(facts.counts.values())), "")
    return Place(log, tip, facts.format, facts.session, model, facts.warnings, facts.compactions)


def _now_replaced(log: Log, tip: int, sent_for: Mapping[str, str]) -> dict[int, Json]:
    """Finds what was logged before the agent began to hide it, and gives each such message as it is now sent."""
    found = {}
    for entry in log.back(tip) if sent_for else ():
        if type(entry) is Message:
            texts = [part.text for part in entry.parts if part.kind in ("user", "result")]
            if clips := {at: sent_for[text] or "[…]" for at, text in enumerate(texts) if text in sent_for}:
                found[entry.id] = DIALECTS[entry.dialect].clipped(entry.message, Clips(clips))
    return found


def _live(read: Log, facts: Imported) -> list[Message]:
    """Copies of the messages on the live branch. A count goes to the first message of the reply that it came after."""
    path = (each for each in read.path(read.head) if type(each) is Message)
    messages = [Message.model_validate({name: getattr(each, name) for name in Message.model_fields}) for each in path]
    first, replying = None, False
    for each in messages:
        first = each if each.from_model and not replying else first
        replying = each.from_model
        if first and (counted := facts.counts.get(each.id)):
            first.model, first.usage = counted
    return messages


def _opening_in(message: Message, store: Store) -> marker.Found | None:
    """Not in a reply or a tool's result, which may only quote one."""
    texts = (part.text for part in message.parts if part.kind in ("user", "instruction"))
    return next(filter(None, (marker.find(text, store) for text in texts)), None)


def _since(
    found: marker.Found, before: list[Message], holder: Message, after: list[Message], prompts: Prompts
) -> list[Message]:
    """The messages of the generation that an opening began."""
    # An agent may write down what the user typed during the handoff before it writes down the opening.
    path = (each for each in found.log.back(found.entry.parent) if type(each) is Message)
    known = [each.message for each in takewhile(lambda each: not each.from_model, path)]
    late = [
        each
        for each in reversed(list(takewhile(lambda each: not each.from_model, reversed(before))))
        if each.message not in known
        and not each.summary
        and not any(part.kind == "result" or OPENING.search(part.text) for part in each.parts)
    ]
    waited = prompts.say("hosts", "wait")
    if waited in found.rest:  # `switch` began the session, and the reply to that says nothing
        after = after[next((at for at, each in enumerate(after) if each.user_texts and not each.voice), len(after)) :]
    elif found.rest and holder.user_texts and not holder.voice:  # the user pasted it, and said more
        late.append(Message(dialect=holder.dialect, message=DIALECTS[holder.dialect].user(found.rest)))
    start = (prompts.say("hosts", "start"),)
    return [*late, *(each for each in after if each.user_texts != start)]


def _extend(log: Log, tip: int, entries: Sequence[Config | Message]) -> int:
    """Go down from `tip` as far as the log has these entries, and add the rest there. Gives the last one's id."""
    children: dict[int, list[Entry]] = {}
    for each in log.since(tip):
        children.setdefault(each.parent, []).append(each)
    for at, entry in enumerate(entries):
        if not (same := next((each for each in children.get(tip, ()) if _same(each, entry)), None)):
            return log.append(tip, entries[at:])[-1].id
        tip = same.id
    return tip


def _same(logged: Entry, entry: Config | Message) -> bool:
    if type(logged) is Message and type(entry) is Message:
        return (logged.message, logged.voice) == (entry.message, entry.voice)
    if type(logged) is Config and type(entry) is Config:
        return logged.imported and (logged.agent, logged.replaced) == (entry.agent, entry.replaced)
    return False
