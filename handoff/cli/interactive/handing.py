"""`/handoff`: the note and the interview, then a preview that the user decides on."""

import os
import shlex
import subprocess
import tempfile
from pathlib import Path

from handoff.agent.steering import Steering
from handoff.cli.interactive.display import Display
from handoff.cli.interactive.user import User
from handoff.errors import HandoffError, InputError
from handoff.files import read_text
from handoff.providers.endpoints import PROVIDERS, Endpoint
from handoff.transfer import run

_CHOICES = {"a": "accept", "e": "edit handoff.md", "q": "question the parent", "c": "cancel"}
_NEW_EFFORT = {"h": "hand off to an agent with it", "k": "keep the history", "c": "cancel"}


async def hand_off(steering: Steering, user: User, display: Display, argument: str) -> str | None:
    """Returns the focus, if the handoff was accepted with one: that is the child's task."""
    model, focus = _model_and_focus(argument)
    accepted = await with_preview(steering, user, display, focus, steering.endpoint(model) if model else None)
    return focus if accepted else None


async def change_effort(steering: Steering, user: User, display: Display, level: str) -> None:
    """The whole history would be paid for again, so a handoff is offered, whose parent still has its cache."""
    loop = steering.loop
    endpoint, state = steering.endpoint(loop.endpoint.name, level), loop.conversation.state
    choice = "k"
    if endpoint.effort != loop.endpoint.effort and state.generation.has_worked:
        question = f"A new effort spoils the cache, so {state.tokens:,} tokens would be paid for again."
        choice = await user.choose(question, _NEW_EFFORT, "k")
    if choice == "h":
        await with_preview(steering, user, display, None, endpoint)
    elif choice == "k":
        await steering.switch(endpoint)


async def with_preview(
    steering: Steering, user: User, display: Display, focus: str | None, endpoint: Endpoint | None
) -> bool:
    """Whether it was accepted."""
    draft = await steering.prepare_handoff(focus, endpoint)
    parent, journal = steering.loop.conversation, steering.loop.journal
    while user.present:
        entry = run.finish(parent.state, draft)
        display.show(f"\nPreview: {entry.before:,} tokens would become {entry.after:,}.", "bold")
        display.show_carried(entry)
        choice = await user.choose("Hand off?", _CHOICES, "a")
        journal.typed(_CHOICES[choice])
        if choice == "a":
            break
        if choice == "c":
            display.show("Cancelled. The parent goes on as it was.")
            return False
        try:
            if choice == "e":
                document = await _edited(parent.secrets.mask(draft.document), user)
                draft = steering.edit(draft, document, draft.document)
                display.show("The child will get your version of handoff.md.")
            elif question := await user.ask("Your question for the parent:"):
                journal.typed(question)
                draft = await steering.question(draft, question)
        except HandoffError as error:
            display.show(f"{error} Nothing was changed.", "red")
    await steering.accept(draft, endpoint)
    return True


def _model_and_focus(argument: str) -> tuple[str | None, str | None]:
    words = argument.split(None, 1)
    flagged = words[:1] in (["-m"], ["--model"])
    words = "".join(words[1:]).split(None, 1) if flagged else words
    prefix, _, name = "".join(words[:1]).partition(":")
    if flagged and not words:
        raise InputError("-m needs a model, as in: /handoff -m openai:gpt-6.2-sol")
    if flagged or (prefix in PROVIDERS and name):
        return words[0], "".join(words[1:]) or None
    return None, argument or None


async def _edited(document: str, user: User) -> str:
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or "vi"
    with tempfile.TemporaryDirectory(prefix="handoff-") as folder:
        path = Path(folder) / "handoff.md"
        path.write_text(f"{document}\n", encoding="utf-8")
        try:
            command = [*shlex.split(editor), str(path)]
            status = await user.outside_prompt(lambda: subprocess.run(command, check=False).returncode)
        except (OSError, ValueError):
            raise InputError(f"The editor {editor!r} can't be started. Check $VISUAL and $EDITOR.") from None
        if status:
            raise InputError(f"The editor ended with status {status}.")
        text = read_text(path).strip()
    if not text:
        raise InputError("The file was saved empty.")
    return text
