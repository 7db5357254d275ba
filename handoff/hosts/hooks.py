"""For an agent whose compaction can't be replaced: one hook makes the handoff before it, and one adds the opening."""

import hashlib
from dataclasses import replace
from pathlib import Path

from handoff.dialects.parts import Json
from handoff.engine.conversation import Engine
from handoff.files import replace_file
from handoff.hosts import codex_typed, marker, takeover
from handoff.hosts.host import Host, HostSession
from handoff.hosts.protocol import place_of
from handoff.hosts.text_model import TextModel, through
from handoff.providers.bridge import drive
from handoff.session.entries import Reason
from handoff.transfer import run
from handoff.transfer.model import SideError


def respond(host: Host, engine: Engine, folder: Path, event: Json, part: int) -> Json:
    """`part` counts from 1, where the opening takes several hooks."""
    name = hashlib.sha256(f"{host.name} {event.get('session_id')}".encode(errors="replace")).hexdigest()[:24]
    waiting = engine.store.home / "openings"
    if event.get("agent_id"):  # a subagent's
        return {}
    focus = waiting / f"{name}.focus"
    if event.get("hook_event_name") == "UserPromptSubmit":
        if (goal := codex_typed.goal_in(event.get("prompt"))) is None or not event.get("transcript_path"):
            return {}
        waiting.mkdir(0o700, parents=True, exist_ok=True)
        replace_file(focus, goal.encode(errors="replace"))
        return codex_typed.start(host, str(event.get("session_id")), folder, goal)
    if event.get("hook_event_name") == "PreCompact":
        for stale in waiting.glob(f"{name}-*"):
            stale.unlink()
        goal = focus.read_bytes().decode() if event.get("trigger") != "auto" and focus.exists() else None
        focus.unlink(missing_ok=True)
        parts, message = _hand_off(host, engine, folder, event, goal or event.get("custom_instructions") or None)
        waiting.mkdir(0o700, parents=True, exist_ok=True)
        for number, text in enumerate(parts, 1):
            replace_file(waiting / f"{name}-{number}", text.encode())
        return {"systemMessage": message}
    if event.get("source") == "compact" and (file := waiting / f"{name}-{part}").exists():
        text = file.read_bytes().decode()
        file.unlink()
        return {"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": text}}
    return {}


def _hand_off(host: Host, engine: Engine, folder: Path, event: Json, focus: str | None) -> tuple[list[str], str]:
    session, transcript = str(event.get("session_id")), event.get("transcript_path")
    place = place_of(host, engine, folder, session, Path(transcript) if transcript else None)
    automatic, prompts = event.get("trigger") == "auto", engine.options.prompts
    if most := host.hook_budget:
        engine = replace(
            engine, options=replace(engine.options, budget=min(engine.options.budget or most, most), carry=None)
        )
    state = takeover.snapshot(engine, place, folder, host.recall_for(place.log.id), automatic)
    send = through(host, HostSession(session, folder, Path(transcript or ""), place.model), engine.options.timeout)
    model = TextModel(place.log, state, send, place.model)
    reason: Reason = "budget" if automatic else "requested"
    try:
        draft = drive(takeover.prepare(state, model, model, reason, focus))
    except SideError as error:  # the agent writes a summary anyway, and what code carries still adds to that
        draft = drive(run.without_model(state, reason, str(error)))
    entry = takeover.commit(place.log, state, draft)
    text = takeover.opening_text(place.log, entry, host, prompts, prompts.say("hosts", "added"))
    pieces = _pieces(text, host.hook_characters) if host.hook_characters else [text]
    numbers = [f"{at} of {len(pieces)}" * (len(pieces) > 1) for at in range(1, len(pieces) + 1)]
    parts = [marker.enclosed(place.log, entry, *each) for each in zip(pieces, numbers, strict=True)]
    return parts, takeover.told(place.log, entry)


def _pieces(text: str, most: int) -> list[str]:
    """Cut at the end of a line, where one is near. A character is counted as JavaScript does."""
    pieces = []
    while len(head := text[:most].encode("utf-16-le")[: 2 * most].decode("utf-16-le", "ignore")) < len(text):
        end = head.rfind("\n", most * 9 // 10) + 1 or len(head)
        pieces.append(text[:end].removesuffix("\n"))
        text = text[end:]
    return [*pieces, text]
