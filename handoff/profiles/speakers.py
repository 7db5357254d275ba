"""Tells who speaks in the user's role: the user, or a harness. It takes the agent's profile, and what came before."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from handoff.dialects import DIALECTS
from handoff.dialects.base import content_parts
from handoff.dialects.parts import Part
from handoff.errors import InputError
from handoff.profiles.elements import split_elements
from handoff.profiles.known import PROFILES, recognised
from handoff.profiles.profile import USER_KINDS, HarnessKind, Passage, Profile, Turn, answer, questions_of, refusal
from handoff.profiles.tool_effects import ToolEffects
from handoff.session.entries import Entry, Message
from handoff.session.tree import Tree
from handoff.text import shared_start

MOST_BEFORE = 100  # entries or texts since the last reply, that are looked at to read one more

# How an opening begins inside another agent.
OPENING = re.compile(r'<handoff session="([a-z0-9_.-]+)" entry="(\d{1,12})" check="([0-9a-f]+)"[^>\n]*>')

_OWN_TAGS: dict[str, HarnessKind] = {
    "answer_format": "instruction",
    "parent_agent": "instruction",
    "turn_failed": "output",
    "turn_stopped": "interruption",
}  # in our messages


def compiled(patterns: Iterable[str]) -> tuple[re.Pattern[str], ...]:
    """A caller's own patterns for the text that it puts into user messages."""
    try:
        return tuple(re.compile(each, re.DOTALL | re.MULTILINE) for each in patterns)
    except re.error as error:
        raise InputError(f"The harness pattern {error.pattern!r} is broken: {error.msg}. Mend it.") from None


class Speakers:
    """Without a log, only what a message shows by itself is known. `agent` then names the profile."""

    def __init__(
        self,
        log: Tree | None = None,
        patterns: Sequence[re.Pattern[str]] = (),
        effects: ToolEffects | None = None,
        agent: str = "",
        stable: Callable[[str], str] | None = None,
    ) -> None:
        self._log = log or Tree()
        self._patterns = patterns
        self._named = agent
        self._stable = stable  # takes out what a caller has shown to be its own, by not keeping it
        self.effects = effects or ToolEffects()
        self._agents: dict[int, Profile | None] = {}  # by config

    def along(self, path: Iterable[Entry]) -> Iterator[tuple[Message, Turn, list[Passage]]]:
        """Each message that isn't the model's, the turn that it is in, and who said what in it."""
        turn, replying = Turn(), False
        for entry in path:
            if type(entry) is not Message:
                continue
            if entry.from_model:
                turn = turn if replying and entry.model is None else Turn(first=False)
                for part in entry.parts:
                    if part.kind == "call":
                        turn.calls[part.call_id] = part
                    elif part.kind == "reply":
                        turn.reply = f"{turn.reply}\n{part.text}" if turn.reply else part.text
            else:
                yield entry, turn, self._read(entry, turn)
            replying = entry.from_model

    def read(self, entry: Message) -> list[Passage]:
        before: list[Message] = []
        for each in islice(self._log.back(entry.parent if entry.id in self._log.entries else 0), MOST_BEFORE):
            if type(each) is Message:
                if before and before[-1].from_model and not each.from_model:
                    break
                before.append(each)
        return [] if entry.from_model else list(self.along([*reversed(before), entry]))[-1][2]

    def user_text(self, entry: Message) -> str:
        """What the user typed as this message, apart from what they said through a tool."""
        said = self.read(entry) if entry.user_texts else []
        return "\n".join(each.text for each in said if each.kind in USER_KINDS)

    def typed(self, text: str) -> str:
        """What is left of a text without a harness's parts, as far as it shows by itself."""
        return self.user_text(Message(dialect="chat", message={"role": "user", "content": text}))

    def passages(self, entry: Message) -> Iterator[tuple[str, str]]:
        """(kind, text) for each part that has text. What the user didn't type is `harness`, or `result`."""
        for part in entry.parts:
            if part.kind == "result" or (part.kind != "user" and part.readable.strip()):
                yield part.kind, part.readable
        for each in self.read(entry) if entry.user_texts else ():
            kind = "user" if each.kind in USER_KINDS else "result" if each.kind == "output" else "harness"
            yield from [(kind, Part("user", each.text).readable)] if each.text else ()

    def _read(self, entry: Message, turn: Turn) -> list[Passage]:
        agent, found = self._agent(entry), []
        turn.marked = agent is not None and agent.name in (self._log.source, self._source(entry))
        for part in entry.parts:
            if part.kind == "result" and part.call_id in turn.calls:
                turn.results.append((turn.calls[part.call_id], part))
                call, reason = turn.calls[part.call_id], (entry.refusals or {}).get(part.call_id)
                passages = refusal(call, reason) if reason else self._in_result(call, part, agent)
            elif part.kind == "user":
                passages = self._in_text(part.text, entry, turn, agent)
                turn.texts = [*turn.texts[-MOST_BEFORE:], part.text]
            else:
                continue
            # An empty instruction ends an earlier one.
            if passages := [each for each in passages if each.text.strip() or each.kind == "instruction"]:
                turn.passages = [*turn.passages[-MOST_BEFORE:], *passages]
                found += passages
        return found

    def _in_result(self, call: Part, result: Part, agent: Profile | None) -> list[Passage]:
        if self.effects.extra and self.effects.asks_the_user(call) and not result.failed:
            asked = next((each for each in questions_of(call) if "question" in each), {"question": call.readable})
            return [answer(asked, result.text)]
        return next(filter(None, (each.hear(call, result, each is agent) for each in PROFILES)), [])

    def _in_text(self, text: str, entry: Message, turn: Turn, agent: Profile | None) -> list[Passage]:
        if entry.pins or entry.drops:
            return [Passage("notice", text, "rule")]
        if entry.voice != "user" and OPENING.match(text):
            return [Passage("summary", text, "summary")]
        found = [Passage("request", text)] if entry.voice == "user" else self._split(text, entry, turn, agent)
        if entry.summary:
            return [Passage("summary", text, "summary")]
        if entry.voice == "harness":
            return [Passage("notice", each.text, "message") if each.kind in USER_KINDS else each for each in found]
        return [each._replace(kind="aside") if entry.aside and each.kind == "request" else each for each in found]

    def _split(self, text: str, entry: Message, turn: Turn, agent: Profile | None) -> list[Passage]:
        found: list[Passage] = []
        if self._stable and (stable := self._stable(text)) != text:
            start = len(shared_start(text, stable))
            found, text = (
                [Passage("notice", text[start : start + len(text) - len(stable)].strip(), "live text")],
                stable.strip(),
            )
        for number, pattern in enumerate(self._patterns, 1):
            matched = [each[0].strip() for each in pattern.finditer(text) if each[0].strip()]
            found += [Passage("instruction", each, f"harness pattern {number}") for each in matched]
            text = pattern.sub("", text).strip() if matched else text

        profiles = sorted(PROFILES, key=lambda each: each is not agent)
        whole = next(filter(None, (each.read(text, turn, each is agent) for each in profiles)), None)
        generic = {**(agent.generic_tags if agent else {}), **(_OWN_TAGS if entry.voice else {})}
        for tag, kind in generic.items() if not whole else ():
            if re.match(rf"\s*<{tag}[\s>]", text) and text.rstrip().endswith(f"</{tag}>"):
                whole = [Passage(kind, text, tag)]
        if whole is None:
            someone_spoke = len(entry.user_texts) == 1 and not (turn.calls or turn.texts)
            return found + split_elements(text, someone_spoke and not (agent and agent.own_blocks))
        # What a profile leaves as a request, without knowing it for one, may still hold elements.
        for each in whole:
            found += split_elements(each.text, False) if each.kind == "request" and each is not whole[0] else [each]
        return found

    def _source(self, entry: Message) -> str:
        """The format that an entry was imported from."""
        config = self._log.config(entry.id) if self._log.can_end(entry.id) else None
        return (config.agent or self._log.source) if config and config.imported else ""

    def _agent(self, entry: Message) -> Profile | None:
        config = self._log.config(entry.id) if self._log.can_end(entry.id) else None
        if config is None:
            return recognised(self._named, [], [], "\n".join(entry.user_texts))
        if config.id not in self._agents:
            request, dialect = config.request, DIALECTS[config.dialect]
            first = [each for each in self._log.order[:8] if type(each) is Message]
            parts = content_parts("instruction", request.get("system") or request.get("instructions"))
            parts += [part for each in dialect.history(request) for part in dialect.parts(each)]
            parts += [part for each in first for part in each.parts if part.kind == "instruction"]
            said = next(("\n".join(each.user_texts) for each in first if each.user_texts and not each.voice), "")
            self._agents[config.id] = recognised(
                self._source(entry), [each.text for each in parts], dialect.tool_names(request), said
            )
        return self._agents[config.id]
