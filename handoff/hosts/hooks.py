"""For an agent whose compaction can't be replaced: one hook makes the handoff before it, and one adds the opening."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from handoff.budget import meter
from handoff.dialects.parts import Json
from handoff.engine.conversation import Engine
from handoff.errors import HandoffError, InputError
from handoff.files import replace_file
from handoff.hosts import (
    codex_goal,
    codex_tools,
    codex_typed,
    codex_upkeep,
    compactions,
    drafts,
    handing,
    marker,
    takeover,
    wording,
)
from handoff.hosts.budget import Later
from handoff.hosts.codex import Codex
from handoff.hosts.compactions import is_repeat, taken
from handoff.hosts.following import Place, missing_opening
from handoff.hosts.host import Host
from handoff.hosts.protocol import place_of
from handoff.hosts.replies import Progress
from handoff.session.entries import Handoff
from handoff.session.log import Log
from handoff.templates import Prompts
from handoff.transcripts.codex import compaction_name
from handoff.transcripts.importer import ForeignError


def respond(host: Host, engine: Engine, folder: Path, event: Json, part: int) -> Json:
    """`part` counts from 1, where the opening takes several hooks."""
    if event.get("agent_id"):  # a subagent's
        return {}
    waiting = compactions.waiting_folder(engine.store, host.name, str(event.get("session_id")))
    waiting.mkdir(0o700, parents=True, exist_ok=True)
    # With an install for the user and one for the project, each hook runs twice. The second finds its work done.
    with FileLock(waiting / "lock"):
        match event.get("hook_event_name"):
            case "UserPromptSubmit":
                return codex_typed.respond(host, engine, folder, event, waiting)
            case "PreCompact":
                return _before_compaction(host, engine, folder, event, waiting)
            case "PreToolUse":
                codex_tools.before_asking(host, engine, folder, event)
                return {}
            case _:
                return _at_start(host, engine, folder, event, waiting, part)


def _at_start(host: Host, engine: Engine, folder: Path, event: Json, waiting: Path, part: int) -> Json:
    text = ""
    if event.get("source") == "compact":
        text = taken(waiting / f"part-{part}")
        if goal := taken(waiting / codex_goal.GOAL):
            text = f"{text}\n{engine.options.prompts.say('codex', 'goal', goal=goal)}".lstrip()
    elif event.get("source") != "startup":
        (waiting / "full").unlink(missing_ok=True)  # the agent has read its settings again
        text = _at_resume(host, engine, event, waiting)
    reply: Json = {}
    if text:
        reply["hookSpecificOutput"] = {"hookEventName": "SessionStart", "additionalContext": text}
    with suppress(HandoffError, OSError):  # the opening has to arrive whatever becomes of the settings
        if isinstance(host, Codex) and (told := codex_upkeep.follow_budget(host, engine, folder)):
            reply["systemMessage"] = told
    return reply


def _at_resume(host: Host, engine: Engine, event: Json, waiting: Path) -> str:
    """Gives the opening to a thread that was edited, forked or closed between its compaction and its next turn."""
    transcript = Path(event.get("transcript_path") or "")
    if not transcript.is_file():
        return ""
    with transcript.open("rb") as file, suppress(ForeignError):  # an edit of the first message leaves no conversation
        found = missing_opening(file, str(transcript), engine.store)
        if found and not is_repeat(waiting / "resumed", f"{transcript} {file.tell()}"):
            (waiting / "part-1").unlink(missing_ok=True)
            return "\n".join(_parts(host, found.log, found.entry, engine.options.prompts))
    return ""


def _before_compaction(host: Host, engine: Engine, folder: Path, event: Json, waiting: Path) -> Json:
    transcript = Path(event["transcript_path"]) if event.get("transcript_path") else None
    place = place_of(host, engine, folder, str(event.get("session_id")), transcript)
    turn = event.get("turn_id")
    if is_repeat(waiting / "place", f"{place.log.id} {place.tip} {turn}") and (waiting / "part-1").exists():
        return {}
    for stale in waiting.glob("part-*"):
        stale.unlink()
    goal, automatic = taken(waiting / "focus"), event.get("trigger") == "auto"
    reason = _reason_to_stop(host, engine, folder, place, waiting) if automatic else ""
    if reason and _is_in_mid_turn(place):  # at a turn's start, Codex would drop the user's message
        return {"continue": False, "stopReason": reason}
    focus = None if automatic else goal or event.get("custom_instructions") or None
    size = meter.size(place.log, place.log.generation(place.tip))
    early = automatic and host.can_wait(folder, size)
    put_off_until = int(taken(waiting / "later") or 0)
    if early and size < put_off_until:
        return _put_off(waiting, Later(put_off_until))
    order = handing.Order(
        session=str(event.get("session_id")),
        transcript=transcript,
        automatic=automatic,
        early=early,
        focus=focus,
        direct=True,
        added=True,
        most_budget=host.hook_budget,
    )
    entry = handing.hand_off(host, engine, folder, place, order, Progress())
    if isinstance(entry, Later) and early:
        return _put_off(waiting, entry)
    if isinstance(entry, Later) and automatic:  # the user emptied a draft, but the agent can't wait
        entry = handing.hand_off(host, engine, folder, place, order, Progress())
    if isinstance(entry, Later):
        return {"continue": False, "stopReason": entry.message}
    if turn:
        compactions.remember(engine.store, compaction_name(turn, place.compactions), place.log, entry)
    for number, text in enumerate(_parts(host, place.log, entry, engine.options.prompts), 1):
        replace_file(waiting / f"part-{number}", text.encode())
    told = wording.told(place.log, entry, host.typed_handoff)
    return {"systemMessage": "\n".join(filter(None, [told, *place.warnings, *drafts.passed_over(place), reason]))}


def _put_off(waiting: Path, later: Later) -> Json:
    """Blocks a compaction. The agent will ask again at each step, so the size to wait for is kept."""
    replace_file(waiting / "later", str(later.tokens).encode())
    blocked = {"decision": "block", "reason": f"The next handoff is at {later.tokens:,} tokens."}
    if later.message:
        blocked["systemMessage"] = later.message
    return blocked


def _reason_to_stop(host: Host, engine: Engine, folder: Path, place: Place, waiting: Path) -> str:
    """Says why a session had better stop than compact at every step. It holds until the session is opened again."""
    if not isinstance(host, Codex):
        return ""
    reason = taken(waiting / "full")
    with suppress(InputError):  # its settings can't be written, so a stop would cure nothing
        reason = reason or codex_upkeep.make_room(host, engine, folder, place)
    if reason:
        replace_file(waiting / "full", reason.encode())
    return reason


def _is_in_mid_turn(place: Place) -> bool:
    newest = place.log.generation(place.tip).messages[-1:]
    return any(part.kind == "result" for message in newest for part in message.parts)


def _parts(host: Host, log: Log, entry: Handoff, prompts: Prompts) -> list[str]:
    """Gives the opening, as one text for each hook that it takes."""
    text = takeover.opening_text(entry, prompts, added=True)
    pieces = _pieces(text, host.hook_characters) if host.hook_characters else [text]
    if len(pieces) == 1:
        return [marker.enclosed(log, entry, text)]
    return [marker.enclosed(log, entry, piece, f"{number} of {len(pieces)}") for number, piece in enumerate(pieces, 1)]


def _pieces(text: str, most: int) -> list[str]:
    """Cut at the end of a line, where one is near. A character is counted as JavaScript does."""
    pieces = []
    while len(head := text[:most].encode("utf-16-le")[: 2 * most].decode("utf-16-le", "ignore")) < len(text):
        end = head.rfind("\n", most * 9 // 10) + 1 or len(head)
        pieces.append(text[:end].removesuffix("\n"))
        text = text[end:]
    return [*pieces, text]
