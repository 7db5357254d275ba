"""All that was said in the user's role on one path: the user's messages, and what a harness has added."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple, cast

from handoff.dialects import DIALECTS
from handoff.dialects.parts import Json
from handoff.profiles.profile import CONTINUING, NOISE, PASSIVE, SYSTEM, USER_KINDS, Passage, Turn, UserKind
from handoff.profiles.speakers import Speakers
from handoff.profiles.tool_effects import ENDINGS
from handoff.session.entries import LONGEST_NAME, Entry, Message
from handoff.text import line

MOST_SUBJECTS = 20  # of a harness's instructions, besides those that it began with
_TASKS = ("parent_agent", "harness pattern")  # such an instruction is a task if it begins a turn
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")  # `strftime` would follow the locale

# A short reply of the user's, such as "3" or "yes", is given with what it answers. These are in characters.
SHORT_REPLY = 32
SHORT_CHOICE = 200  # a reply that begins with a yes, a no or an option's label
WHOLE_QUESTION = 400  # a reply of the agent's up to this length is given whole
LONGEST_OPTION = 400
QUESTION_END = 240
TITLE_WORDS = 5  # at the start of an option, with its bullet or label. A word that picks it is among them.

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_CHOICE = re.compile(
    rf"(?<![\w./-])(?:[1-9]|(?-i:[A-E])|^[a-e](?=[.),:] |\W*$)|(?<=option )[a-e]"
    rf"|{'|'.join(_ORDINALS)}|last)(?![\w/-]|\.\w)",
    re.I,
)
_OPTION = re.compile(r"^[-#*>|( ]{0,8}(?:[^\W\d]{2,12} )?([1-9A-Ea-e])\**(?:[.):]| [-–—|(])", re.MULTILINE)
_ITEM = re.compile(r"^(?:[-*•] |#+ |\*\*)", re.MULTILINE)
_ASSENT = re.compile(
    r"\W*(?:y(?:es|eah|ep|up)?|no(?:pe)?|ok(?:ay)?|sure|please do|go(?: ahead| for it)|do (?:it|that"
    r"|both)|sounds good|agreed|lgtm|both|neither)\b",
    re.I,
)
_ONE_EMPTY_ELEMENT = re.compile(r"\s*<([\w-]+)>\s*</\1>\s*")
_QUESTION = re.compile(r"[?？؟]")


@dataclass(frozen=True, slots=True)
class UserMessage:
    """Something that the user said, in a message or through a tool."""

    entry: int
    text: str
    current: bool = False
    kind: UserKind = "request"
    about: str = ""  # the question, the choice or the call that it answers
    stopped: bool = False  # its turn was cut short
    pictures: int = 0  # in a message that has no text
    speaker: str = ""  # their name, where the message gives one
    day: str = ""  # on which it was said, such as "Thu 2026-12-31", where that is known


@dataclass(frozen=True, slots=True)
class Notice:
    """Something in the conversation that is neither the user's nor the agent's, such as a timer or a notification."""

    entry: int
    text: str
    source: str  # what it is, or who sent it
    begins_turn: bool = False  # the agent was idle, and this set it to work
    current: bool = False  # it began the newest turn, so no message of the user's is the current request
    day: str = ""
    resumes: bool = False  # it reports on background work that the turn before it left running, so that turn goes on


@dataclass
class SortedMessages:
    """The messages in the user's role on one path, sorted by who said them."""

    user: list[UserMessage] = field(default_factory=list)
    instructions: list[UserMessage] = field(default_factory=list)  # a harness's, that still hold
    notices: list[Notice] = field(default_factory=list)  # none is marked as current yet
    summary: UserMessage | None = None  # the newest that the agent made of its own history
    set_aside: list[tuple[int, Passage]] = field(default_factory=list)  # with its entry, all that isn't the user's


class _Heard(NamedTuple):
    """A message that isn't the model's, and who said what in it."""

    entry: Message
    passages: list[Passage]
    live: bool  # it wasn't read from another agent's transcript


class _Gap(NamedTuple):
    """All that came between two replies."""

    turn: Turn
    heard: list[_Heard]
    next_reply: Message | None


def said_on(path: Sequence[Entry], speakers: Speakers, sent: Sequence[Json] = ()) -> SortedMessages:
    """Sorts the messages in the user's role into the user's own and a harness's.

    `sent` is a caller's own history, which has the system messages that the log lacks.
    """
    messages = [entry for entry in path if type(entry) is Message]
    sorter = _Sorter()
    for gap in _gaps(_with_system_messages(messages, sent), speakers):
        sorter.add(gap)
    return sorter.finish()


def _with_system_messages(logged: list[Message], sent: Sequence[Json]) -> list[Message]:
    """Adds those that follow a reply, since one may be a timer. Each takes the id of that reply."""
    following: dict[int, list[Json]] = {}  # by the number of logged messages before them
    count = 0
    for message in sent if logged else ():
        if not DIALECTS[logged[-1].dialect].is_instruction(message):
            count += 1
        elif "content" in message:
            following.setdefault(count, []).append(message)
    messages = []
    for number, entry in enumerate(logged, 1):
        messages.append(entry)
        if number in following and entry.from_model:
            messages += [Message(id=entry.id, dialect=entry.dialect, message=system) for system in following[number]]
    return messages


def _gaps(messages: Sequence[Message], speakers: Speakers) -> Iterator[_Gap]:
    following = {id(entry): after for entry, after in pairwise(messages)}
    gaps: list[tuple[Turn, list[_Heard]]] = []
    for entry, turn, passages in speakers.along(messages):
        if not gaps or gaps[-1][0] is not turn:
            gaps.append((turn, []))
        gaps[-1][1].append(_Heard(entry, passages, not speakers.is_imported(entry)))
    for turn, heard in gaps:
        yield _Gap(turn, heard, following.get(id(heard[-1].entry)))


class _Sorter:
    """Goes through a conversation, and keeps track of what began each turn."""

    def __init__(self) -> None:
        self._said = SortedMessages()
        self._by_subject: dict[str, list[UserMessage]] = {}  # the instructions that hold, the newest last
        self._at_start: list[UserMessage] = []
        self._users_turn = True  # no notice has begun a turn since the user's last request
        self._results: list[str] = []  # of this turn's calls, which name the background work that it has started

    def add(self, gap: _Gap) -> None:
        """Sorts the messages between two replies."""
        turn, said = gap.turn, self._said
        waking = _waking(gap)
        resumes = any(self._reports_on_this_turn(passage) for passage in waking)
        if waking and not resumes:
            self._users_turn, self._results = False, []
        self._results += [result.text for _, result in turn.results]

        unfinished = bool(turn.calls)
        for heard in gap.heard:
            entry, passages, day = heard.entry, heard.passages, _day(heard, gap)
            has_words = _has_users_words(passages)
            # In our own agent, a request can follow an unfinished turn only if that was stopped.
            if entry.voice == "user" and not entry.aside and has_words and unfinished:
                self._mark_stopped()
            unfinished = unfinished or has_words

            pictures = _wordless_attachments(entry, passages, turn)
            if pictures:
                self._add_users(UserMessage(entry.id, "", pictures=pictures), entry.speaker, day)
            for passage in passages:
                if passage.kind in USER_KINDS:
                    self._add_users(_users_message(entry.id, passage, turn.reply), entry.speaker, day)
                    continue
                if passage.text and passage.about != SYSTEM:
                    said.set_aside.append((entry.id, passage))
                wakes = passage in waking
                if wakes and passage.about == "parent_agent":  # a new task, so what it said of an earlier one is past
                    earlier = self._by_subject.pop(passage.about, [])
                    said.notices += [Notice(told.entry, told.text, passage.about) for told in earlier]
                if wakes or _is_news(passage):
                    source = line(passage.about, LONGEST_NAME)
                    notice = Notice(entry.id, passage.text, source, wakes, day=day, resumes=wakes and resumes)
                    said.notices.append(notice)
                if passage.kind == "interruption":
                    self._mark_stopped()
                elif passage.kind == "summary":
                    said.summary = UserMessage(entry.id, passage.text)
                elif passage.kind == "instruction" and not (wakes and passage.about.startswith(_TASKS)):
                    self._add_instruction(entry.id, passage, turn)

    def finish(self) -> SortedMessages:
        """Keeps the instructions on the newest subjects, and those that the harness began with, each text once."""
        said, by_text = self._said, {}
        for at, instructions in enumerate(self._by_subject.values()):
            for instruction in instructions:
                if at >= len(self._by_subject) - MOST_SUBJECTS or instruction in self._at_start:
                    by_text[instruction.text] = instruction
                else:
                    said.notices.append(Notice(instruction.entry, instruction.text, "reminder"))
        said.instructions = sorted(by_text.values(), key=lambda instruction: instruction.entry)
        said.notices = _without_repeats(sorted(said.notices, key=lambda notice: notice.entry), said.user)
        return said

    def _add_users(self, message: UserMessage, speaker: str, day: str) -> None:
        """The blocks of one message are one text."""
        messages = self._said.user
        if message.kind == "request":
            self._users_turn, self._results = True, []
        last = messages[-1] if messages else None
        stands_alone = message.about and message.kind != "request"
        if last and (last.entry, last.kind) == (message.entry, message.kind) and not (last.stopped or stands_alone):
            messages[-1] = replace(last, text=f"{last.text}\n{message.text}")
        else:
            messages.append(replace(message, speaker=speaker, day=day))

    def _add_instruction(self, entry: int, passage: Passage, turn: Turn) -> None:
        beside = [earlier for earlier in self._by_subject.pop(passage.about, []) if earlier.entry == entry]
        holding = [*beside, UserMessage(entry, passage.text)] if passage.text else []
        self._by_subject[passage.about] = holding
        if turn.first:
            self._at_start += holding

    def _mark_stopped(self) -> None:
        """Notes that the turn was cut short, if a request of the user's began it."""
        messages = self._said.user
        requests = (at for at in reversed(range(len(messages))) if messages[at].kind == "request")
        if self._users_turn and (at := next(requests, None)) is not None:
            messages[at] = replace(messages[at], stopped=True)

    def _reports_on_this_turn(self, passage: Passage) -> bool:
        jobs = [job for ending in ENDINGS for job in ending.findall(passage.text)]
        return any(re.search(rf"(?<!\w){re.escape(job)}(?!\w)", result) for job in jobs for result in self._results)


def _waking(gap: _Gap) -> list[Passage]:
    """The passages that set an idle agent to work. There are none if it was at work, or if the user has spoken."""
    turn = gap.turn
    at_work = bool(turn.calls) or turn.commentary
    calling: list[Passage] = []
    waiting: list[Passage] = []
    for entry, passages, live in gap.heard:
        if _wordless_attachments(entry, passages, turn):
            return []
        is_ours = live and entry.voice
        for passage in passages:
            if passage.kind in ("request", "aside", "answer", "refusal"):
                return []
            if passage.kind == "interruption":
                at_work, calling, waiting = False, [], []
            elif passage.kind in ("output", "summary") or passage.about in CONTINUING:
                at_work = at_work or passage.about != "turn_failed"
            elif passage.about == "parent_agent" and not turn.first:
                calling.append(passage)
            elif is_ours or not passage.text or passage.about in NOISE:
                continue
            elif _is_news(passage) and passage.about not in PASSIVE:
                calling.append(passage)
            elif gap.next_reply or (live and passage.about not in PASSIVE):  # so the model was asked
                waiting.append(passage)
    if at_work:
        return []
    if calling or turn.first or turn.may_be_action:
        return calling
    return waiting


def _is_news(passage: Passage) -> bool:
    """Whether it is a notice, and not one that is known to tell the child nothing."""
    if passage.kind != "notice" and passage.about != "turn_failed":
        return False
    return passage.about not in (*NOISE, SYSTEM) and not _ONE_EMPTY_ELEMENT.fullmatch(passage.text)


def _without_repeats(notices: list[Notice], users: Sequence[UserMessage]) -> list[Notice]:
    """Keeps the newest of each text. One that began a turn goes only if the same began the turns on both sides."""

    def sameness(notice: Notice) -> str:
        if notice.source == "environment_details":  # each gives the whole state anew
            return notice.source
        return re.sub(r"\d+", "0", notice.text) if notice.source == "context" else notice.text

    newest = {sameness(notice): notice for notice in notices}
    beginnings = [(notice.entry, notice.text) for notice in notices if notice.begins_turn]
    beginnings = sorted([*beginnings, *((message.entry, "") for message in users)])
    threes = zip(beginnings, beginnings[1:], beginnings[2:], strict=False)
    repeated = {(entry, text) for (_, before), (entry, text), (_, after) in threes if before == text == after}
    kept = []
    for notice in notices:
        if newest[sameness(notice)] is notice or (notice.begins_turn and (notice.entry, notice.text) not in repeated):
            kept.append(notice)
    return kept


def _wordless_attachments(entry: Message, passages: Sequence[Passage], turn: Turn) -> int:
    """How many pictures, recordings or files the user sent with no word. A screenshot after an action isn't theirs."""
    attachments = [part for part in entry.parts if part.kind == "attachment"]
    if not attachments or turn.calls or entry.voice == "harness":
        return 0
    if any(passage.kind in (*USER_KINDS, "output") for passage in passages):
        return 0
    if not entry.voice and turn.acts_on_screen and all("image" in part.name for part in attachments):
        return 0
    return len(attachments)


def _day(heard: _Heard, gap: _Gap) -> str:
    """The day on which a message was said, in this machine's time zone. Empty if that isn't known."""
    entry = heard.entry
    if heard.live and not entry.voice and not _was_seen_at_once(heard, gap):
        return ""
    try:
        if entry.said_at:
            moment = datetime.fromisoformat(entry.said_at).astimezone()
        elif heard.live and entry.time:
            moment = datetime.fromtimestamp(entry.time)
        else:
            return ""
    except (ValueError, OverflowError, OSError):
        return ""
    return f"{_WEEKDAYS[moment.weekday()]} {moment.date().isoformat()}"


def _was_seen_at_once(heard: _Heard, gap: _Gap) -> bool:
    """Whether a caller's message was the newest in its request. One that came as history may be of any age."""
    if gap.next_reply and gap.next_reply.model is None:
        return False
    newest = next((later for later in reversed(gap.heard) if _has_users_words(later.passages)), heard)
    return newest.entry.id <= heard.entry.id


def _has_users_words(passages: Sequence[Passage]) -> bool:
    return any(passage.kind in USER_KINDS for passage in passages)


def _users_message(entry: int, passage: Passage, reply: str) -> UserMessage:
    about = passage.about
    if not about and passage.kind == "request":
        about = _what_it_answers(passage.text.strip(), reply.strip())
    return UserMessage(entry, passage.text, kind=cast(UserKind, passage.kind), about=about)


def _what_it_answers(text: str, reply: str) -> str:
    """The options that a short message names, or the end of the agent's reply. Nothing if it stands by itself."""
    assent = _ASSENT.match(text)
    longest = SHORT_CHOICE if assent or _CHOICE.search(text[:20]) else SHORT_REPLY
    if not reply or len(text) > longest:
        return ""
    chosen = _chosen_options(text, reply)
    too_short_alone = len(text) <= (12 if assent else 4)
    if not (chosen or _ends_in_question(reply) or too_short_alone):
        return ""
    if len(reply) <= WHOLE_QUESTION:
        return reply
    if chosen:
        return "\n".join(chosen)
    paragraph = reply.rpartition("\n\n")[2]
    if len(paragraph) < QUESTION_END // 3:  # "Shall I?" says nothing by itself
        return _last_words(reply, WHOLE_QUESTION)
    if len(paragraph) > WHOLE_QUESTION:
        return _last_words(paragraph, QUESTION_END)
    return paragraph


def _ends_in_question(reply: str) -> bool:
    return bool(_QUESTION.search(reply[-WHOLE_QUESTION:]))


def _chosen_options(text: str, reply: str) -> list[str]:
    """The options in the agent's reply that the user's text picks: by label, by position, or by a word."""
    labels = list(_OPTION.finditer(reply))
    starts = [match.start() for match in labels or _ITEM.finditer(reply)]
    options = [reply[start:end].strip() for start, end in pairwise([*starts, len(reply)])]
    # Where a label comes twice, the last list counts.
    by_name = {label[1].lower(): option for label, option in zip(labels, options, strict=False)}
    in_order = list(by_name.values()) or options
    by_name.update(zip(_ORDINALS, in_order, strict=False))
    if in_order:
        by_name["last"] = in_order[-1]
    if not labels:
        by_name |= {str(number): option for number, option in enumerate(options, 1)}

    names = dict.fromkeys(name.lower() for name in _CHOICE.findall(text))
    if picked := [by_name[name] for name in names if name in by_name]:
        return [_first_words(option, LONGEST_OPTION) for option in picked[:3]]
    if len(text.split()) > 4 or len(in_order) < 2 or not _ends_in_question(reply):
        return []
    for word in re.findall(r"\w{4,}", text.lower()):
        having = [option for option in in_order if word in " ".join(option.lower().split()[:TITLE_WORDS])]
        if len(having) == 1:
            return [_first_words(having[0], LONGEST_OPTION)]
    if labels and len(in_order) <= 6 and not _ASSENT.match(text):  # one of them, in words that we don't know
        return [_first_words(option.partition("\n")[0], LONGEST_OPTION // 3) for option in in_order]
    return []


def _first_words(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    return f"{text[:most].rpartition(' ')[0] or text[:most]}…"


def _last_words(text: str, most: int) -> str:
    return f"…{text[-most:].partition(' ')[2]}"
