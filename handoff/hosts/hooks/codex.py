"""What Codex's hooks do besides a handoff: our command, `ask_parent`, a resumed thread, and the threshold."""

from contextlib import suppress

from handoff.dialects.parts import Json
from handoff.errors import HandoffError, InputError
from handoff.files import replace_file
from handoff.hosts.compactions import is_repeat, taken
from handoff.hosts.following import Place, missing_opening
from handoff.hosts.handing import Order
from handoff.hosts.hooks import codex_goal, codex_tools, codex_typed, codex_upkeep
from handoff.hosts.hooks.hook import Hook
from handoff.transcripts.importer import ForeignError


class CodexHook(Hook):
    @property
    def concerns_us(self) -> bool:
        """A subagent may ask the parent of the conversation that it works for."""
        return super().concerns_us or self.event.get("hook_event_name") == "PreToolUse"

    def reply_to(self, name: str | None) -> Json:
        if name == "UserPromptSubmit":
            return codex_typed.respond(self)
        if name == "PreToolUse":
            codex_tools.before_asking(self)
            return {}
        reply = super().reply_to(name)
        if name == "SessionStart":
            with suppress(HandoffError, OSError):  # the opening has to arrive whatever becomes of the settings
                if told := codex_upkeep.follow_budget(self.host, self.engine, self.folder):
                    reply["systemMessage"] = told
        return reply

    def text_at_start(self) -> str:
        source = self.event.get("source")
        if source == "startup":
            return ""
        if source != "compact":
            (self.waiting / "full").unlink(missing_ok=True)  # Codex has read its settings again
            return self._missing_opening()
        text = super().text_at_start()
        if goal := taken(self.waiting / codex_goal.GOAL):
            text = f"{text}\n{self.engine.options.prompts.say('codex', 'goal', goal=goal)}".lstrip()
        return text

    def before_compaction(self) -> Json:
        if taken(self.waiting / "stopped") == self.event.get("turn_id"):  # by our other install's hook
            return {}
        try:
            return super().before_compaction()
        except (HandoffError, OSError) as error:
            if not self._was_typed:
                raise
            return self.stop(f"No handoff, so the parent is as it was. {error}")
        finally:
            (self.waiting / codex_goal.FOCUS).unlink(missing_ok=True)

    def hand_off(self, place: Place, order: Order) -> Json:
        if order.automatic:
            return self._at_threshold(place, order)
        if self._was_typed:
            order.focus = (self.waiting / codex_goal.FOCUS).read_bytes().decode()
            order.can_stop = True
        return super().hand_off(place, order)

    def stop(self, reason: str) -> Json:
        replace_file(self.waiting / "stopped", str(self.event.get("turn_id")).encode())
        if unsent := taken(self.waiting / codex_goal.GOAL):
            reason += f"\nThis wasn't sent: {unsent}"
        return super().stop(reason)

    @property
    def _was_typed(self) -> bool:
        """Whether this compaction is for a `$handoff`."""
        return not self.is_automatic and (self.waiting / codex_goal.FOCUS).exists()

    def _at_threshold(self, place: Place, order: Order) -> Json:
        reason = self._reason_to_stop(place)
        if reason and _is_in_mid_turn(place):  # at a turn's start, Codex would drop the user's message
            return self.stop(reason)
        reply = super().hand_off(place, order)
        if reason:
            reply["systemMessage"] += f"\n{reason}"
        return reply

    def _reason_to_stop(self, place: Place) -> str:
        """Says why a session had better stop than compact at every step. It holds until it is opened again."""
        reason = taken(self.waiting / "full")
        with suppress(InputError):  # its settings can't be written, so a stop would cure nothing
            reason = reason or codex_upkeep.make_room(self.host, self.engine, self.folder, place)
        if reason:
            replace_file(self.waiting / "full", reason.encode())
        return reason

    def _missing_opening(self) -> str:
        """The opening, for a thread that was edited, forked or closed between its compaction and its next turn."""
        if not (self.transcript and self.transcript.is_file()):
            return ""
        # An edit of the first message leaves no conversation.
        with self.transcript.open("rb") as file, suppress(ForeignError):
            found = missing_opening(file, str(self.transcript), self.engine.store)
            if found and not is_repeat(self.waiting / "resumed", f"{self.transcript} {file.tell()}"):
                (self.waiting / "part-1").unlink(missing_ok=True)
                return "\n".join(self.parts(found.log, found.entry))
        return ""


def _is_in_mid_turn(place: Place) -> bool:
    newest = place.log.generation(place.tip).messages[-1:]
    return any(part.kind == "result" for message in newest for part in message.parts)
