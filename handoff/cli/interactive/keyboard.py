"""A person at a terminal. One prompt stays open under the output for the whole session, so they can always type."""

import re
import sys
import textwrap
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import anyio
from prompt_toolkit import PromptSession
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import FileHistory
from prompt_toolkit.input.vt100 import Vt100Input, cooked_mode
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.keys import Keys
from prompt_toolkit.patch_stdout import StdoutProxy
from prompt_toolkit.styles import Style

from handoff.cli import invocation
from handoff.cli.interactive.display import Display
from handoff.cli.interactive.user import User
from handoff.session import input_history
from handoff.session.entries import Header
from handoff.session.plain import whole
from handoff.text import line, safe

UNSETTLED_LINES = 8
PICKER_ROWS = 10
MOST_COMPLETIONS = 200
_STYLE = Style.from_dict({"status": "reverse", "quiet": "fg:ansibrightblack", "question": "bold fg:ansiyellow"})


class Keyboard(User):
    present = True

    def __init__(self, display: Display, commands: Mapping[str, str], home: Path, label: Callable[[], str]) -> None:
        super().__init__()
        self._display = display
        self._label = label
        self._arrived = anyio.Event()
        self._ended = False
        self._question = ""
        self._options: Mapping[str, str] | None = None
        self._words: re.Pattern[str] | None = None  # a longer answer that the question takes
        self._rows: Sequence[str] = ()  # to pick from
        self._picked = 0
        self._answer: str | None = None
        self._session: PromptSession[str] = PromptSession(
            self._message,
            multiline=True,
            history=_History(home, lambda: self.session),
            completer=_Completer(commands),
            complete_while_typing=True,
            reserve_space_for_menu=0,
            key_bindings=self._keys(),
            prompt_continuation="  ",
            style=_STYLE,
            erase_when_done=True,
            input=_RawInput(sys.stdin),
        )
        display.on_change = self._session.app.invalidate

    @asynccontextmanager
    async def attending(self) -> AsyncIterator[None]:
        async def prompt() -> None:
            with suppress(EOFError):
                await self._session.prompt_async(handle_sigint=False, set_exception_handler=False)
            self._end()

        console = self._display.console
        direct = console.file
        async with anyio.create_task_group() as group:
            group.start_soon(prompt)
            while not (self._session.app.is_running or self._ended):
                await anyio.sleep(0.005)
            proxy: Any = StdoutProxy(sleep_between_writes=0.01, raw=True)
            console.file = proxy
            try:
                yield
            finally:
                console.file = direct
                with anyio.CancelScope(shield=True):
                    await anyio.to_thread.run_sync(proxy.close)
                    await run_in_terminal(lambda: None)  # after all that is still to be printed
                if self._session.app.is_running:
                    self._session.app.exit(result="")

    async def next(self) -> str | None:
        await self._until(lambda: bool(self.queue))
        return self.queue.popleft() if self.queue else None

    async def choose(
        self, question: str, options: Mapping[str, str], default: str, words: re.Pattern[str] | None = None
    ) -> str:
        self._words = words
        listed = "  ".join(f"[{key}] {meaning}" for key, meaning in options.items())
        # At the end of input, the last option is taken: it is the one that changes nothing.
        return await self._put(f"{question}  {listed}", options) or list(options)[-1]

    async def pick(self, question: str, rows: Sequence[str]) -> int | None:
        self._rows, self._picked = rows, 0
        try:
            return self._picked if await self._put(f"{question}  [Up, Down, Enter; Esc cancels]", {}) else None
        finally:
            self._rows = ()

    async def ask(self, question: str) -> str:
        return await self._put(question, None)

    async def outside_prompt(self, work: Callable[[], int]) -> int:
        def in_line_mode() -> int:
            with cooked_mode(sys.stdin.fileno()):
                return work()

        with anyio.CancelScope(shield=True):
            return await run_in_terminal(in_line_mode, in_executor=True)
        raise AssertionError("a shielded scope isn't cancelled")

    def offer(self, text: str) -> None:
        buffer = self._session.default_buffer
        buffer.document = Document("\n".join(filter(None, (text, buffer.text))))

    async def _put(self, question: str, options: Mapping[str, str] | None) -> str:
        self._question, self._options, self._answer = question, options, None
        self._session.app.invalidate()
        try:
            await self._until(lambda: self._answer is not None)
        finally:
            self._question = ""
        return self._answer or ""

    async def _until(self, done: Callable[[], bool]) -> None:
        while not (done() or self._ended):
            self._arrived = anyio.Event()
            await self._arrived.wait()

    def _end(self) -> None:
        self._ended = True
        self._arrived.set()

    def _submit(self, text: str) -> None:
        if self._question and (answer := self._as_answer(text)) is not None:
            self._display.show(
                f"{self._question.partition('  [')[0]} {(self._options or {}).get(answer, answer)}", "dim"
            )
            self._question, self._answer = "", answer
        elif text:
            self._session.history.append_string(text)
            self.queue.append(text)
        self._arrived.set()

    def _as_answer(self, text: str) -> str | None:
        """A message that was being typed when a question came up is no answer to it."""
        if self._options is None or (self._words and self._options and self._words.match(text)):
            return text
        word = text.lower().rstrip(".!")
        return next(
            (key for key, meaning in self._options.items() if word in (key, re.split("[ ,]", meaning)[0])), None
        )

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("enter")
        def send(event: Any) -> None:
            buffer = event.current_buffer
            if buffer.complete_state and buffer.complete_state.current_completion:
                buffer.complete_state = None
            elif buffer.document.text_before_cursor.endswith("\\"):
                buffer.delete_before_cursor()
                buffer.newline(copy_margin=False)
            else:
                text = whole(buffer.text).strip()
                self._submit(text)
                buffer.reset()

        @keys.add("c-j")
        @keys.add("escape", "enter")
        def new_line(event: Any) -> None:
            event.current_buffer.newline(copy_margin=False)

        @keys.add("c-o")
        def details(event: Any) -> None:
            self._display.show_details()

        picking = Condition(lambda: bool(self._rows))

        @keys.add("up", filter=picking)
        @keys.add("down", filter=picking)
        def move(event: Any) -> None:
            self._picked = (self._picked + (1 if event.key_sequence[0].key == Keys.Down else -1)) % len(self._rows)

        @keys.add("enter", filter=picking)
        @keys.add("escape", filter=picking, eager=True)
        def picked(event: Any) -> None:
            self._answer = "" if event.key_sequence[0].key == Keys.Escape else "picked"
            self._rows, self._question = (), ""
            self._arrived.set()

        @keys.add("c-c")
        def interrupt(event: Any) -> None:
            if self.on_interrupt():
                return
            if not event.current_buffer.text:
                self._display.show("Ctrl-D or /exit ends the session.", "dim")
            event.current_buffer.reset()

        @keys.add("c-d")
        def leave(event: Any) -> None:
            if event.current_buffer.text:
                event.current_buffer.delete()
            else:
                self.on_interrupt()
                self.queue.clear()
                self._end()

        return keys

    def _message(self) -> StyleAndTextTuples:
        display, width = self._display, max(10, self._session.app.output.get_size().columns - 1)
        # The prompt cuts a line at the edge of the screen, so each is wrapped here.
        streaming = [
            row for each in safe(display.unsettled[-2_000:]).splitlines() for row in textwrap.wrap(each, width)
        ]
        rows = [("", row) for row in streaming[-UNSETTLED_LINES:]]
        rows += [("class:quiet", line(f"queued: {text}", width)) for text in list(self.queue)[-3:]]
        if display.activity and not self._question:
            rows.append(("class:quiet", f"{display.activity}… (Ctrl-C stops it)"))
        rows.append(("class:status", line(f"{display.status} · {self._label()}", width)))
        rows += [("class:question", row) for row in textwrap.wrap(safe(self._question), width)]
        first = max(0, min(self._picked - PICKER_ROWS // 2, len(self._rows) - PICKER_ROWS))
        for at, row in list(enumerate(self._rows))[first : first + PICKER_ROWS]:
            rows.append(("class:status", f"> {row}"[:width]) if at == self._picked else ("", f"  {row}"[:width]))
        return [*((style, f"{safe(text).expandtabs()}\n") for style, text in rows), ("bold", "> ")]


class _RawInput(Vt100Input):
    """Stays raw while output is printed above the prompt.

    prompt_toolkit would switch to line mode for each print. A key that came in that moment would go to the kernel's
    line editor, which echoes it, swallows Backspace and Ctrl-D, and cuts a pasted line at 4,095 bytes.
    """

    def cooked_mode(self) -> AbstractContextManager[None]:
        return nullcontext()


class _History(FileHistory):
    """Private and without keys, like the log. A home folder that can't be written only costs the history."""

    def __init__(self, home: Path, session: Callable[[], Header | None]) -> None:
        super().__init__(home / input_history.NAME)
        self._home, self._session = home, session

    def store_string(self, string: str) -> None:
        with suppress(OSError):
            input_history.add(self._home, invocation.secrets().mask(string), self._session())


class _Completer(Completer):
    def __init__(self, commands: Mapping[str, str]) -> None:
        self._commands = commands

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        typed = document.text_before_cursor
        if re.fullmatch(r"/\w*", typed):
            names = (name for name in self._commands if f"/{name}".startswith(typed))
            yield from (Completion(f"/{name}", -len(typed), display_meta=self._commands[name]) for name in names)
        elif found := re.search(r"(?:^|\s)@((?:\S*/)?)([^\s/]*)$", typed[-1_000:]):
            folder, start = found.groups()
            with suppress(OSError, ValueError):
                paths = sorted(each for each in Path(folder or ".").iterdir() if each.name.startswith(start))
                for path in [each for each in paths if start or not each.name.startswith(".")][:MOST_COMPLETIONS]:
                    yield Completion(safe(path.name) + "/" * path.is_dir(), -len(start))
