"""For an agent whose compaction can't be replaced: one hook makes the handoff before it, and one adds the opening."""

from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from handoff.budget import meter
from handoff.dialects.parts import Json
from handoff.engine.conversation import Engine
from handoff.files import replace_file
from handoff.hosts import compactions, drafts, handing, marker, takeover, wording
from handoff.hosts.budget import Later
from handoff.hosts.compactions import is_repeat, taken
from handoff.hosts.following import Place
from handoff.hosts.host import Host
from handoff.hosts.protocol import place_of
from handoff.hosts.replies import Progress
from handoff.session.entries import Handoff
from handoff.session.log import Log
from handoff.transcripts.codex import compaction_name


@dataclass(frozen=True)
class Hook:
    """One run of a hook."""

    host: Host
    engine: Engine
    folder: Path
    event: Json
    part: int  # counts from 1, where the opening takes several hooks

    @property
    def session(self) -> str:
        return str(self.event.get("session_id"))

    @property
    def transcript(self) -> Path | None:
        path = self.event.get("transcript_path")
        return Path(path) if path else None

    @property
    def is_automatic(self) -> bool:
        return self.event.get("trigger") == "auto"

    @property
    def waiting(self) -> Path:
        return compactions.waiting_folder(self.engine.store, self.host.name, self.session)

    @property
    def concerns_us(self) -> bool:
        """A subagent is never handed off."""
        return not self.event.get("agent_id")

    def respond(self) -> Json:
        if not self.concerns_us:
            return {}
        self.waiting.mkdir(0o700, parents=True, exist_ok=True)
        # With an install for the user and one for the project, each hook runs twice. The second finds its work done.
        with FileLock(self.waiting / "lock"):
            return self.reply_to(self.event.get("hook_event_name"))

    def reply_to(self, name: str | None) -> Json:
        if name == "PreCompact":
            return self.before_compaction()
        if text := self.text_at_start():
            return {"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": text}}
        return {}

    def text_at_start(self) -> str:
        return taken(self.waiting / f"part-{self.part}") if self.event.get("source") == "compact" else ""

    def before_compaction(self) -> Json:
        place = place_of(self.host, self.engine, self.folder, self.session, self.transcript)
        occasion = f"{place.log.id} {place.tip} {self.event.get('turn_id')}"
        if is_repeat(self.waiting / "place", occasion) and (self.waiting / "part-1").exists():
            return {}
        for stale in self.waiting.glob("part-*"):
            stale.unlink()
        return self.hand_off(place, self._order())

    def hand_off(self, place: Place, order: handing.Order) -> Json:
        size = meter.size(place.log, place.log.generation(place.tip))
        order.early = order.automatic and self.host.can_wait(self.folder, size)
        put_off_until = int(taken(self.waiting / "later") or 0)
        if order.early and size < put_off_until:
            return self._put_off(Later(put_off_until))
        entry = handing.hand_off(self.host, self.engine, self.folder, place, order, Progress())
        if isinstance(entry, Later) and order.early:
            return self._put_off(entry)
        if isinstance(entry, Later) and order.automatic:  # the user emptied a draft, but the agent can't wait
            entry = handing.hand_off(self.host, self.engine, self.folder, place, order, Progress())
        if isinstance(entry, Later):
            return self.stop(entry.message)

        if turn := self.event.get("turn_id"):
            compactions.remember(self.engine.store, compaction_name(turn, place.compactions), place.log, entry)
        for number, text in enumerate(self.parts(place.log, entry), 1):
            replace_file(self.waiting / f"part-{number}", text.encode())
        told = wording.told(place.log, entry, self.host.typed_handoff)
        return {"systemMessage": "\n".join([told, *place.warnings, *drafts.passed_over(place)])}

    def stop(self, reason: str) -> Json:
        """The reply that ends the turn, with no compaction."""
        return {"continue": False, "stopReason": reason}

    def parts(self, log: Log, entry: Handoff) -> list[str]:
        """Gives the opening, as one text for each hook that it takes."""
        text = takeover.opening_text(entry, self.engine.options.prompts, added=True)
        pieces = _pieces(text, self.host.hook_characters) if self.host.hook_characters else [text]
        if len(pieces) == 1:
            return [marker.enclosed(log, entry, text)]
        numbered = enumerate(pieces, 1)
        return [marker.enclosed(log, entry, piece, f"{number} of {len(pieces)}") for number, piece in numbered]

    def _order(self) -> handing.Order:
        return handing.Order(
            session=self.session,
            transcript=self.transcript,
            automatic=self.is_automatic,
            focus=None if self.is_automatic else self.event.get("custom_instructions"),
            direct=True,
            added=True,
            most_budget=self.host.hook_budget,
        )

    def _put_off(self, later: Later) -> Json:
        """Blocks a compaction. The agent will ask again at each step, so the size to wait for is kept."""
        replace_file(self.waiting / "later", str(later.tokens).encode())
        blocked = {"decision": "block", "reason": f"The next handoff is at {later.tokens:,} tokens."}
        if later.message:
            blocked["systemMessage"] = later.message
        return blocked


def _pieces(text: str, most: int) -> list[str]:
    """Cut at the end of a line, where one is near. A character is counted as JavaScript does."""
    pieces = []
    while len(head := text[:most].encode("utf-16-le")[: 2 * most].decode("utf-16-le", "ignore")) < len(text):
        end = head.rfind("\n", most * 9 // 10) + 1 or len(head)
        pieces.append(text[:end].removesuffix("\n"))
        text = text[end:]
    return [*pieces, text]
