"""What the user types as `$handoff` in Codex. It takes no new slash commands, so a hook takes the prompt."""

import re
from pathlib import Path

from handoff.dialects.parts import Json
from handoff.engine.conversation import Engine
from handoff.errors import HandoffError
from handoff.hosts import compactions, handing, looking_back, wording
from handoff.hosts.hooks import codex_goal
from handoff.hosts.hooks.hook import Hook
from handoff.hosts.host import Host
from handoff.hosts.protocol import place_of
from handoff.hosts.replies import Progress
from handoff.text import safe

# Codex's terminal sends /handoff only after a space, which it trims.
_COMMAND = re.compile(r"\s*[$/]handoff(?:\s+(.*))?", re.DOTALL)
_ACTIONS = ("show", "edit", "undo")


def goal_in(prompt: object) -> str | None:
    """None if the prompt isn't our command."""
    found = _COMMAND.fullmatch(str(prompt))
    return (found[1] or "").strip() if found else None


def respond(hook: Hook) -> Json:
    """The hook's reply. Its reason is shown to the user, and to no model."""
    transcript, waiting = hook.transcript, hook.waiting
    if not transcript:
        return {}
    prompt = str(hook.event.get("prompt"))
    words = goal_in(prompt)
    if words is None and not codex_goal.is_starting(transcript):
        return {}
    if compactions.is_repeat(waiting / "turn", f"{hook.event.get('turn_id')} {compactions.digest(prompt)}"):
        return {}
    try:
        if words is None:
            reason = codex_goal.hold(prompt, waiting)
        elif words.lower() in _ACTIONS:
            reason = _act(hook.host, hook.engine, hook.folder, hook.session, transcript, words.lower())
        elif codex_goal.PICTURE in words:
            reason = "Codex gives a hook no pictures. Type $handoff without this goal, and then send it as a message."
        elif codex_goal.is_starting(transcript):
            reason = codex_goal.hold(words, waiting)
        else:
            reason = codex_goal.start(hook.host, hook.session, hook.folder, transcript, words, waiting)
    except (HandoffError, OSError) as error:
        reason = str(error)
    return {"decision": "block", "reason": safe(reason)}


def _act(host: Host, engine: Engine, folder: Path, session: str, transcript: Path, action: str) -> str:
    place = place_of(host, engine, folder, session, transcript)
    if action == "show":
        text, path = looking_back.show(place, host.typed_handoff)
        # Only the end of a long text is on the screen.
        return f"{text.rstrip()}\n\nScroll up for the rest, or open {wording.short_path(path)}" if path else text
    if action == "undo":
        # Codex breaks a long line, which would then be pasted as two commands.
        return re.sub(
            r" (?=-c model_auto|codex resume)", lambda _: " \\\n", looking_back.undo(host, engine, place).message
        )
    order = handing.Order(session=session, transcript=transcript, direct=True, added=True)
    draft = handing.draft(host, engine, folder, place, order, Progress())
    # Without the space, Codex looks for a skill of that name, and Enter sends nothing.
    return "\n".join([wording.drafted(draft.path, "$handoff and a space, or /compact,"), *place.warnings])
