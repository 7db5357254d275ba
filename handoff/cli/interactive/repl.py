"""Reads what the user types, and has the agent or a command deal with it."""

import os
import signal
import sys
import threading
from collections.abc import Container, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import anyio
from rich.console import Console

from handoff.agent.loop import Loop
from handoff.agent.recipe import begin_run
from handoff.agent.runner import Runner
from handoff.agent.steering import Steering
from handoff.cli.interactive import commands, folder
from handoff.cli.interactive.commands import Commands, Leave
from handoff.cli.interactive.consent import Consents
from handoff.cli.interactive.display import Display
from handoff.cli.interactive.prefixes import Prefixes
from handoff.cli.interactive.user import User
from handoff.cli.invocation import command
from handoff.cli.launch import Choice, agent_for
from handoff.cli.pictures import attached
from handoff.cli.recording import flag_to_go_on, recording
from handoff.cli.signals import until_signalled
from handoff.cli.terminal import err
from handoff.dialects.parts import Json
from handoff.errors import HandoffError, InputError
from handoff.providers.endpoints import Endpoint
from handoff.session.entries import Handoff
from handoff.session.log import Log
from handoff.session.store import home_folder
from handoff.text import counted
from handoff.tools.trees import Trees

# A message doesn't wait behind these. One that follows another command, such as /clear, is meant for after it.
_OVERTAKEN = ("!", "diff", "context", "tree", "help", "allowed", "ask")
_NO_PROMPT = (
    "handoff: TERM says that this terminal can't draw a prompt. Each line that you type is a message or a command, "
    "and nothing is asked, so a write needs --yes."
)


def run(prompt: str | None, flags: Mapping[str, Any], choice: Choice, record: Path | None) -> None:
    repl = Repl(flags, choice)
    with recording(record, lambda: repl.agent.log):
        if record and sys.stdin.isatty():
            repl.display.show(f"Recording to {record}, which is written when you leave. Replies appear whole.", "dim")
        until_signalled(lambda: repl.run(prompt), repl.on_ctrl_c)
    if repl.agent.log and repl.agent.log.order:
        err(f"To go on: {command()} -r {repl.agent.log.id}{flag_to_go_on(record)}")
    if repl.failure and not repl.user.present:
        sys.exit(repl.failure.status)


class Repl:
    def __init__(self, flags: Mapping[str, Any], choice: Choice) -> None:
        self._flags = flags
        self.display = Display(Console(highlight=False, force_terminal=sys.stdout.isatty() or None))
        self._on_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        if self._on_terminal and self.display.console.is_dumb_terminal:
            self._on_terminal = False
            err(_NO_PROMPT)
        self.user = User()
        self.failure: HandoffError | None = None
        self._step: anyio.CancelScope | None = None
        self._left_on: dict[str, Endpoint] = {}  # by session
        self.agent = self._agent(choice)
        self._model = self.agent.config.endpoint.name

    async def run(self, prompt: str | None) -> None:
        if self._on_terminal:
            from handoff.cli.interactive.keyboard import Keyboard

            self.user = Keyboard(self.display, commands.HELP, home_folder(), lambda: self._model)
        self.user.on_interrupt = self._interrupt
        self.user.queue.extend([prompt.strip()] if prompt and prompt.strip() else [])
        async with self.user.attending():
            before = None
            while True:
                try:
                    leave = await self._session()
                except HandoffError as error:
                    if before is None:
                        raise
                    self._complain(error)  # the session that was asked for can't be had, so stay in the last
                    self.agent, before = before, None
                    continue
                if not (leave.log or leave.afresh):
                    return
                before = self.agent
                self._left_on[self._steering.log.id] = self._steering.loop.endpoint
                try:
                    self.agent = self._resumed(leave.log) if leave.log else self._afresh()
                except HandoffError as error:
                    self._complain(error)

    def on_ctrl_c(self) -> None:
        """With piped input there is nobody to say what comes next, so the session ends."""
        if self.user.present:
            self._interrupt()
        else:
            os.kill(os.getpid(), signal.SIGTERM)

    def _agent(self, choice: Choice) -> Runner:
        return agent_for(self._flags, choice, self.display, self._consent if self._on_terminal else False)

    def _resumed(self, log: Log) -> Runner:
        """A model or an effort that the user has chosen since the start counts for more than the flags."""
        agent = self._agent(Choice(resume=log.id))
        chosen = self._left_on.get(log.id) or self._left_on.get(log.header.forked_from or "")
        agent.config.endpoint = chosen or agent.config.endpoint
        return agent

    def _afresh(self) -> Runner:
        """With the model and the effort that are in use, whatever the settings now say."""
        old = self.agent
        self.display.show("A new session begins. /resume goes back to the last.", "bold")
        return Runner(old.context, replace(old.config, endpoint=self._steering.loop.endpoint), None)

    def _attend(self, loop: Loop) -> None:
        runtime, log = loop.runtime, loop.runtime.log
        prefixes = Prefixes(home_folder(), runtime.workspace.folder)
        self._steering, self._consents = Steering(loop), Consents(self.user, self.display, prefixes)
        self._commands = Commands(self._steering, self.user, self.display, prefixes)
        self.user.session = log.header
        loop.before_sending = self._before_sending
        runtime.trees = Trees(runtime.workspace.folder, log, runtime.engine.store.url)
        if self.user.present and not runtime.jail:
            runtime.toolbox.may_read_outside = self._consents.to_read_outside
        self.display.quiet = self.user.present
        self.display.handoff_at = lambda entry: found if type(found := log.entries[entry]) is Handoff else None

    async def _session(self) -> Leave:
        async with self.agent.working() as loop:
            begin_run(loop, None)
            self._attend(loop)
            self._greet()
            while True:
                self._update_status()
                text = await self.user.next()
                leave = Leave() if text is None else await self._interruptibly(text)
                if leave:
                    return leave

    async def _interruptibly(self, text: str) -> Leave | None:
        with anyio.CancelScope() as self._step:
            try:
                async with anyio.create_task_group() as group:
                    group.start_soon(self._answer_at_once)
                    try:
                        return await self._deal_with(text)
                    except HandoffError as error:
                        self._complain(error)
                        return None
                    finally:
                        group.cancel_scope.cancel()
            finally:
                self._step, self.display.activity = None, ""
                self.display.finish()
        self.display.show("Stopped.", "yellow")
        # What was queued was meant to follow a step that didn't finish.
        self.user.offer("\n".join(self.user.queue))
        self.user.queue.clear()
        return None

    async def _deal_with(self, text: str) -> Leave | None:
        task, loop = await self._take(text), self._steering.loop
        if not isinstance(task, str):
            return task
        asked_after = self._steering.log.last_id
        try:
            await loop.turn(task, self._between_steps, self._pictures(task))
        except anyio.get_cancelled_exc_class():
            if self._step and self._step.cancel_called and self._steering.log.last_id > asked_after:
                with anyio.CancelScope(shield=True):
                    await loop.note_stop(loop.streamed)
            raise
        return None

    def _pictures(self, text: str) -> list[str]:
        loop = self._steering.loop
        warn = partial(self.display.show, style="yellow")
        found = attached(text, loop.runtime.workspace.folder, loop.endpoint.model, warn, anywhere=self.user.present)
        if found:
            self.display.show(f"Attached {counted(len(found), 'picture')}.", "dim")
        return found

    def _kind(self, text: str) -> str | None:
        """The command that a line is. Piped text is never run in a shell."""
        return "!" if self.user.present and text.startswith("!") else commands.name_of(text)

    async def _take(self, text: str) -> str | Leave | None:
        """Run a command, and return what it asks for. A message is its own task."""
        self.display.show(f"\n> {text}\n", "bold")
        self._steering.loop.journal.typed(text)
        name = self._kind(text)
        if name is None:
            return text
        if name == "!":
            await folder.run_command(self._steering, self.display, text[1:].strip())
            return None
        try:
            return await self._commands.run(text)
        finally:
            if name == "handoff":  # one that was typed meanwhile asked for what has just been done
                kept = [each for each in self.user.queue if commands.name_of(each) != "handoff"]
                self.user.queue.clear()
                self.user.queue.extend(kept)

    async def _between_steps(self, kinds: Container[str | None] = (None, "handoff")) -> None:
        """Messages and `/handoff` reach the agent in the middle of its turn. Other commands wait for the end."""
        queue = self.user.queue
        while text := next((each for each in queue if self._kind(each) not in _OVERTAKEN), None):
            if self._kind(text) not in kinds:
                return
            queue.remove(text)
            try:
                if isinstance(task := await self._take(text), str):
                    await self._steering.loop.tell(task, pictures=self._pictures(task), aside=True)
            except HandoffError as error:
                self._complain(error)

    async def _before_sending(self) -> None:
        """A handoff is a long pause, so that is when people type. A bare `/handoff` then has just been done."""
        state = self._steering.loop.conversation.state
        while state.opening and not state.messages and "/handoff" in self.user.queue:
            self.user.queue.remove("/handoff")
        await self._between_steps([None])

    async def _answer_at_once(self) -> None:
        while self.user.present:
            await anyio.sleep(0.1)
            for text in [each for each in self.user.queue if each in commands.AT_ONCE]:
                self.user.queue.remove(text)
                await self._take(text)

    def _interrupt(self) -> bool:
        if self._step:
            self._step.cancel()
        return self._step is not None

    async def _consent(self, name: str, arguments: Json) -> bool:
        return await self._consents.to_call(name, arguments)

    def _complain(self, error: HandoffError) -> None:
        self.failure = self.failure if isinstance(error, InputError) else error
        if self.user.present:
            self.display.finish()
            self.display.show(str(error), "red")
        else:
            err(f"handoff: {error}")

    def _greet(self) -> None:
        loop = self._steering.loop
        log, speakers = loop.runtime.log, loop.conversation.state.speakers
        if self.user.present:
            self.display.show(f"handoff, session {log.id}. /help lists the commands.", "dim")
            threading.Thread(target=loop.endpoint.warm_up, daemon=True).start()
            recent = loop.conversation.state.generation.messages
            said = [each for entry in recent[-40:] for each in speakers.passages(entry) if each[0] in ("user", "reply")]
            for kind, text in said[-4:]:
                self.display.show(f"{'> ' * (kind == 'user')}{text[:600]}", "dim")

    def _update_status(self) -> None:
        loop, display = self._steering.loop, self.display
        conversation, self._model = loop.conversation, loop.endpoint.name
        display.tokens, display.budget = conversation.state.tokens, conversation.state.limits.budget
        display.generation = conversation.state.generation.number
        display.on_change()
