"""Tells who speaks in the user's role: the user, or a harness. It takes the agent's profile, and what came before."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import islice

from handoff.dialects import DIALECTS
from handoff.dialects.base import content_parts, role_of
from handoff.dialects.parts import Part
from handoff.errors import InputError
from handoff.profiles.known import PROFILES
from handoff.profiles.profile import (
    LONGEST_START,
    SYSTEM,
    UNSURE,
    USER_KINDS,
    HarnessKind,
    Passage,
    Profile,
    Turn,
    answer,
    questions_of,
    refusal,
)
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import OPENING as OPENING
from handoff.session.entries import Entry, Message
from handoff.session.tree import Tree
from handoff.text import around, shared_start

MOST_BEFORE = 100  # entries or texts since the last reply, that are looked at to read one more

# Around what our own agent sends in the user's role.
_OWN_TAGS: dict[str, HarnessKind] = {
    "answer_format": "instruction",
    "parent_agent": "instruction",
    "turn_failed": "output",
    "turn_stopped": "interruption",
    # And around what a reader of transcripts has found beside the messages.
    "hook_output": "notice",
    "attachment": "notice",
}

_TAG_OWNERS = {tag: profile for profile in PROFILES for tag in profile.tags}
_TAG = re.compile(rf"[ \t]*<({'|'.join(_TAG_OWNERS)})(?:\s[^>\n]*)?>")
_TAG_ON_ITS_LINE = re.compile(f"^{_TAG.pattern}", re.MULTILINE)  # users speak of these tags too, but in a sentence
# The types of items and blocks that a provider makes for its own tools and its own bookkeeping.
_PROVIDERS_OWN = re.compile(r"(?:_call|_use|_result|_output|_reference|_tools)$|^(?:mcp_|compaction|ghost_snapshot)")
_WHOLE_ELEMENT = re.compile(r"\s*<([A-Za-z][\w:.-]{0,60})(?:\s[^>]{0,500})?>")
_BRACKETED = re.compile(r"\s*\[([A-Za-z][A-Za-z _-]{1,30})(?:[:#\d][^\]\n]{0,100})?\]")
# What a program calls itself or its message, in a tag, in brackets or as a speaker's name.
_PROGRAM = re.compile(
    r"(?:(?:system|auto|automated|automatic|background|scheduled)[ _-]?)?"
    r"(?:timer|cron|heartbeat|scheduler?|wake[ _-]?up|webhook|notification|automation|trigger|tick|system"
    r"|(?<=scheduled.)(?:task|job|run|reminder|message)|(?<=system.)(?:event|message|notice|alert))"
    r"(?:[ _-]?(?:event|job|task|fired|message|tick|trigger|prompt))?",
    re.IGNORECASE,
)
_FENCE = re.compile(r"^```", re.MULTILINE)


def compiled(patterns: Iterable[str]) -> tuple[re.Pattern[str], ...]:
    """Compiles a caller's own patterns for the text that it puts into user messages."""
    try:
        return tuple(re.compile(pattern, re.DOTALL | re.MULTILINE) for pattern in patterns)
    except re.error as error:
        raise InputError(f"The harness pattern {error.pattern!r} is broken: {error.msg}. Mend it.") from None


class Speakers:
    """Splits messages into passages, by who said them.

    Without a log, only what a message shows by itself is known. `agent` then names the profile.
    """

    def __init__(
        self,
        log: Tree | None = None,
        patterns: Sequence[re.Pattern[str]] = (),
        effects: ToolEffects | None = None,
        agent: str = "",
        users_part: Callable[[str], tuple[str, str]] | None = None,
    ) -> None:
        self._log = log or Tree()
        self._patterns = patterns
        self._named = agent
        self._users_part = users_part  # takes out what a caller has shown to be its own, by not keeping it
        self.effects = effects or ToolEffects()
        self._agents: dict[int, Profile | None] = {}  # by config

    def along(self, path: Iterable[Entry]) -> Iterator[tuple[Message, Turn, list[Passage]]]:
        """Each message that isn't the model's, the turn that it is in, and who said what in it."""
        turn, replying = Turn(), False
        for entry in path:
            if type(entry) is not Message:
                continue
            is_reply = entry.from_model and not _is_unknown_item(entry)
            if is_reply:
                if not replying or entry.model is not None:
                    user_spoke = any(passage.kind in USER_KINDS for passage in turn.passages)
                    turn = Turn(first=False, after_screen_action=not user_spoke and turn.acts_on_screen)
                turn.commentary = entry.message.get("phase") == "commentary"
                for part in entry.parts:
                    if part.kind == "call":
                        turn.calls[part.call_id] = part
                    elif part.kind == "reply":
                        turn.reply = f"{turn.reply}\n{part.text}" if turn.reply else part.text
            else:
                yield entry, turn, self._read(entry, turn)
            replying = is_reply

    def read(self, entry: Message) -> list[Passage]:
        """Who said what in one message."""
        if entry.from_model:
            return []
        before: list[Message] = []
        for earlier in islice(self._log.back(entry.parent if entry.id in self._log.entries else 0), MOST_BEFORE):
            if type(earlier) is Message:
                if before and before[-1].from_model and not earlier.from_model:
                    break
                before.append(earlier)
        _, _, passages = list(self.along([*reversed(before), entry]))[-1]
        return passages

    def user_text(self, entry: Message) -> str:
        """What the user typed as this message, apart from what they said through a tool."""
        if not entry.user_texts:
            return ""
        return "\n".join(passage.text for passage in self.read(entry) if passage.kind in USER_KINDS)

    def typed(self, text: str) -> str:
        """What is left of a text without a harness's parts, as far as it shows by itself."""
        return self.user_text(Message(dialect="chat", message={"role": "user", "content": text}))

    def passages(self, entry: Message) -> Iterator[tuple[str, str]]:
        """(kind, text) for each part that has text. What the user didn't type is `harness`, or `result`."""
        for part in entry.parts:
            if part.kind == "result" or (part.kind != "user" and part.readable.strip()):
                yield part.kind, part.readable
        if not entry.user_texts:
            return
        given = {part.text for part in entry.parts if part.kind in ("attachment", "hosted")}
        for passage in self.read(entry):
            if not passage.text or (passage.kind == "notice" and passage.text in given):
                continue
            text = Part("user", passage.text).readable
            if passage.kind in USER_KINDS:
                yield "user", f"{entry.speaker}: {text}" if entry.speaker else text
            elif passage.kind == "output":
                yield "result", text
            else:
                yield "harness", text

    def is_imported(self, entry: Message) -> bool:
        """Whether a message was read from a transcript, so that we didn't see it being sent."""
        config = self._log.config(entry.id) if self._log.can_end(entry.id) else None
        return config is not None and config.imported

    def _read(self, entry: Message, turn: Turn) -> list[Passage]:
        agent = self._agent(entry)
        turn.imported = agent is not None and agent.name in (self._log.source, self._source(entry))
        found = []
        for part in entry.parts:
            if part.kind == "result" and part.call_id in turn.calls:
                call = turn.calls[part.call_id]
                turn.results.append((call, part))
                if reason := (entry.refusals or {}).get(part.call_id):
                    passages = refusal(call, reason)
                else:
                    passages = self._in_result(call, part, agent)
            elif part.kind == "user":
                passages = self._in_text(part.text, entry, turn, agent)
                turn.texts = [*turn.texts[-MOST_BEFORE:], part.text]
                turn.marked_by.update(profile.name for profile in PROFILES if _has_mark(profile, part.text))
            elif part.kind == "attachment":
                passages = [Passage("notice", part.text, "document")]
            elif part.kind == "hosted" and (role_of(entry.message) == "user" or not _PROVIDERS_OWN.search(part.name)):
                passages = [Passage("notice", part.text, part.name)]
            elif part.kind == "instruction" and not OPENING.match(part.text):
                role = role_of(entry.message)
                passages = [Passage("notice", part.text, SYSTEM if role in ("system", "developer", "") else role)]
            else:
                continue
            # An empty instruction ends an earlier one.
            passages = [passage for passage in passages if passage.text.strip() or passage.kind == "instruction"]
            if passages:
                turn.passages = [*turn.passages[-MOST_BEFORE:], *passages]
                found += passages
        return found

    def _in_result(self, call: Part, result: Part, agent: Profile | None) -> list[Passage]:
        if self.effects.extra and self.effects.asks_the_user(call) and not result.failed:
            questions = [question for question in questions_of(call) if "question" in question]
            return [answer(questions[0] if questions else {"question": call.readable}, result.text)]
        for profile in PROFILES:
            applies = profile is agent or call.name in profile.asking_tools
            if applies and profile.read_result and (passages := profile.read_result(call, result, profile is agent)):
                return passages
        return []

    def _in_text(self, text: str, entry: Message, turn: Turn, agent: Profile | None) -> list[Passage]:
        if entry.pins or entry.drops:
            return [Passage("notice", text, "rule")]
        if entry.summary or (entry.voice != "user" and OPENING.match(text)):
            return [Passage("summary", text, "summary")]
        if entry.voice == "user":
            return [Passage("aside" if entry.aside else "request", text)]

        passages, text = self._take_callers_text(text)
        for passage in _split_block(text, entry, turn, agent):
            if entry.voice == "harness" and passage.kind in USER_KINDS:
                passage = Passage("notice", passage.text, "message")
            elif passage.kind == "request" and _PROGRAM.fullmatch(entry.speaker):
                passage = Passage("notice", passage.text, f"from {entry.speaker}")
            elif entry.aside and passage.kind == "request":
                passage = passage._replace(kind="aside")
            passages.append(passage)
        return passages

    def _take_callers_text(self, text: str) -> tuple[list[Passage], str]:
        """The passages that the caller has declared or shown to be its own, and the text without them."""
        passages = []
        surely, possibly = self._users_part(text) if self._users_part else (text, text)
        if surely != text:
            passages += [Passage("notice", piece, "context") for piece in _outside(text, possibly)]
            passages += [Passage("notice", piece, UNSURE) for piece in _outside(possibly, surely)]
            text = surely.strip()
        for number, pattern in enumerate(self._patterns, 1):
            matched = [match[0].strip() for match in pattern.finditer(text) if match[0].strip()]
            if matched:
                passages += [Passage("instruction", piece, f"harness pattern {number}") for piece in matched]
                text = pattern.sub("", text).strip()
        return passages, text

    def _source(self, entry: Message) -> str:
        """The format that an entry was imported from."""
        config = self._log.config(entry.id) if self._log.can_end(entry.id) else None
        if config is None or not config.imported:
            return ""
        return config.agent or self._log.source

    def _agent(self, entry: Message) -> Profile | None:
        config = self._log.config(entry.id) if self._log.can_end(entry.id) else None
        if config is None:
            return _recognise(self._named, [], [], "\n".join(entry.user_texts))
        if config.id not in self._agents:
            request, dialect = config.request, DIALECTS[config.dialect]
            earliest = [message for message in self._log.order[:8] if type(message) is Message]
            system = content_parts("instruction", request.get("system") or request.get("instructions"))
            system += [part for message in dialect.history(request) for part in dialect.parts(message)]
            system += [part for message in earliest for part in message.parts if part.kind == "instruction"]
            typed = ("\n".join(message.user_texts) for message in earliest if message.user_texts and not message.voice)
            self._agents[config.id] = _recognise(
                self._source(entry), [part.text for part in system], dialect.tool_names(request), next(typed, "")
            )
        return self._agents[config.id]


def _outside(text: str, part: str) -> list[str]:
    """The pieces that `text` has and `part` lacks."""
    start = len(shared_start(text, part))
    pieces = around(text, part.strip()) or [text[start : start + len(text) - len(part)]]
    return [piece.strip() for piece in pieces]


def _is_unknown_item(entry: Message) -> bool:
    """Whether it is an item with no role that we didn't see the model write, such as another agent's message."""
    if "role" in entry.message or entry.model is not None:
        return False
    return all(part.kind == "hosted" and part.text and not _PROVIDERS_OWN.search(part.name) for part in entry.parts)


def _recognise(source: str, system: Sequence[str], tools: Collection[str], first_message: str) -> Profile | None:
    """Finds the agent by its file's format, or its system prompt, or its tools, or its first message, in that order."""
    prompt = "\n".join(text[:500] for text in system)
    found = [profile for profile in PROFILES if profile.name == source]
    found += [profile for profile in PROFILES if profile.system and re.search(profile.system, prompt)]
    found += [profile for profile in PROFILES if sum(name in tools for name in profile.own_tools) >= 2]
    for profile in PROFILES:
        if profile.first_message and re.match(profile.first_message, first_message):
            found.append(profile)
    return found[0] if found else None


def _has_mark(profile: Profile, text: str) -> bool:
    return any(mark in text for mark in profile.marks)


def _may_have_written(profile: Profile, text: str, turn: Turn) -> bool:
    """Whether there is a sign of an agent that wasn't recognised."""
    beginning = text[:LONGEST_START].lstrip()
    return (
        profile.name in turn.marked_by
        or _has_mark(profile, text)
        or _has_mark(profile, turn.reply)
        or any(re.match(start.pattern, beginning) for start in profile.starts)
        or any(call.name in profile.own_tools for call, _ in turn.results)
    )


def _split_block(text: str, entry: Message, turn: Turn, agent: Profile | None) -> list[Passage]:
    """Splits a block as a profile says, or else by the tags in it."""
    if passages := _ask_profiles(text, turn, agent):
        split = passages[:1]
        # What a profile leaves over as a request, without knowing it for one, may still hold elements.
        for passage in passages[1:]:
            if passage.kind == "request":
                split += _split_elements(passage.text)
            else:
                split.append(passage)
        return split

    tags = dict(agent.generic_tags) if agent else {}
    if entry.voice:
        tags |= _OWN_TAGS
    for tag, kind in tags.items():
        if re.match(rf"\s*<{tag}[\s>]", text) and text.rstrip().endswith(f"</{tag}>"):
            return [Passage(kind, text, tag)]

    someone_spoke = len(entry.user_texts) == 1 and not (turn.calls or turn.texts)
    passages = _split_elements(text, user_may_be_between=someone_spoke and not (agent and agent.own_blocks))
    is_task = turn.first and someone_spoke  # the first message of all is someone's task, in whatever tags
    if passages == [Passage("request", text)] and not is_task and (label := _unknown_source(text, turn, agent)):
        return [Passage("notice", text, label)]
    return passages


def _unknown_source(text: str, turn: Turn, agent: Profile | None) -> str:
    """The label of a whole block that is a program's by its form, though no profile knows it. Else nothing."""
    element = _WHOLE_ELEMENT.match(text)
    if element and text.rstrip().endswith(f"</{element[1]}>"):
        tag = element[1]
        # These agents add tags all the time, and spell them with several words, which HTML doesn't.
        is_agents = agent and agent.own_blocks and re.search("[_-]", tag) and not tag.startswith("pasted")
        if is_agents or (_PROGRAM.fullmatch(tag) and not turn.first):
            return tag.lower()
    bracketed = _BRACKETED.match(text)
    if bracketed and _PROGRAM.fullmatch(bracketed[1].strip()) and not (turn.first or agent):
        return bracketed[1].strip().lower()
    return ""


def _ask_profiles(text: str, turn: Turn, agent: Profile | None) -> list[Passage]:
    """The first reading of a block: by the agent's own profile, or by another of which there is a sign."""
    if agent and agent.read_text and (passages := agent.read_text(text, turn, True)):
        return passages
    for profile in PROFILES:
        applies = profile is not agent and _may_have_written(profile, text, turn)
        if applies and profile.read_text and (passages := profile.read_text(text, turn, False)):
            return passages
    return []


def _split_elements(text: str, user_may_be_between: bool = False) -> list[Passage]:
    """Finds the elements, such as `<system-reminder>`, that a harness put into a block of the user's text.

    An element reaches to the last closing tag of its name, since what it shows may hold one. Between two elements of
    one name we can't tell a forgery from the user, unless someone must have spoken.
    """
    passages: list[Passage] = []
    last_closings: dict[str, int] = {}
    typed, at, fences = "", 0, 0
    while found := (at and _TAG.match(text, at)) or _TAG_ON_ITS_LINE.search(text, at):
        tag = found[1]
        closing = f"</{tag}>"
        if tag not in last_closings:
            last_closings[tag] = text.rfind(closing)
        closed = last_closings[tag] >= found.end()
        end = last_closings[tag] + len(closing) if closed else len(text)
        fences += len(_FENCE.findall(text, at, found.start()))
        if not closed and (typed or text[at : found.start()]).strip():  # a harness closes what it adds
            end = found.end()
            typed += text[at:end]
        elif fences % 2 and _FENCE.search(text, end):  # the user has pasted it as code
            typed += text[at:end]
        else:
            typed += text[at : found.start()]
            profile = _TAG_OWNERS[tag]
            for element in re.split(rf"(?<={closing})\s*(?=<{tag}>)", text[found.start() : end].strip()):
                passage = Passage(profile.tags[tag], element, tag)
                passages.append(profile.read_element(passage) if profile.read_element else passage)
        at = end
    if not passages:
        return [Passage("request", text)]
    typed = (typed + text[at:]).strip()
    if typed or not user_may_be_between:
        return [*passages, Passage("request", typed)]
    return _split_at_gap(passages)


def _split_at_gap(passages: list[Passage]) -> list[Passage]:
    """Takes the text between two elements of one name for the user's, if there is just one such gap."""
    gaps = []
    for at, passage in enumerate(passages):
        found = _TAG.match(passage.text)
        tag = found[1] if found else ""
        if passage.text.count(f"</{tag}>") > 1:
            pieces = re.split(rf"(?<=</{tag}>)|(?=<{tag}>)", passage.text)
            gaps.append((at, [piece for piece in pieces if piece]))
    if len(gaps) != 1:
        return passages
    at, pieces = gaps[0]
    if len(pieces) != 3 or not _TAG.match(pieces[-1]):
        return passages
    before, between, after = pieces
    split = [*_split_elements(before), *_split_elements(after), *_split_elements(between.strip())]
    return [*passages[:at], *split, *passages[at + 1 :]]
