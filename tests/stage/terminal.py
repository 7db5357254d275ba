"""The real program in a pseudo-terminal, and the screen that a person would see."""

import os
import sys
import time

import pexpect
import pyte

ENTER, CTRL_C, CTRL_D, UP, TAB, BACKSPACE = "\r", "\x03", "\x04", "\x1b[A", "\t", "\x7f"
CTRL_J, CTRL_O, DOWN = "\n", "\x0f", "\x1b[B"


class Terminal:
    def __init__(self, arguments, folder, rows=400, columns=110, ready="context ", **variables):
        self.screen = pyte.Screen(columns, rows)
        self.raw = ""
        self._ready = ready
        self._stream = pyte.Stream(self.screen)
        kept = {name: os.environ[name] for name in ("PATH", "HANDOFF_HOME", "HANDOFF_STORE") if name in os.environ}
        environment = {**kept, "TERM": "xterm-256color", "LANG": "C.UTF-8", **variables}
        self.process = pexpect.spawn(
            sys.executable,
            ["-m", "handoff", *map(str, arguments)],
            cwd=folder,
            env=environment,
            dimensions=(rows, columns),
            encoding="utf-8",
            use_poll=True,  # select() refuses a descriptor past 1,023
        )
        self.process.delaybeforesend = None
        self.screen.write_process_input = self.process.send  # it asks where the cursor is

    def __enter__(self):
        try:
            return self.wait(self._ready)
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.process.close(force=True)
        assert "Traceback" not in self.raw, self.raw[self.raw.find("Traceback") :]

    @property
    def text(self):
        # pyte's own `display` measures every cell of every row, which is slow on a tall screen.
        rows = (self.screen.buffer[number] for number in range(self.screen.lines))
        return "\n".join(
            "".join(row[x].data for x in range(max(row, default=-1) + 1)).rstrip() for row in rows
        ).rstrip()

    def press(self, keys):
        self.process.send(keys)
        return self

    def enter(self, text):
        return self.press(text + ENTER)

    def wait(self, expected, times=1):
        """Until the screen shows a text so many times, or a function of no arguments is true."""
        deadline = time.monotonic() + 60
        while not (expected() if callable(expected) else self.text.count(expected) >= times):
            assert time.monotonic() < deadline, f"{expected!r} never came:\n{self.text}"
            assert self._read() or callable(expected), f"it ended before {expected!r}:\n{self.text}"
        return self

    def idle(self):
        return self.wait(lambda: "Ctrl-C stops it" not in self.text and self.text.endswith("\n>"))

    def end(self):
        self.press(CTRL_D).wait(lambda: not self.process.isalive())
        return self.process.exitstatus

    def _read(self):
        try:
            data = self.process.read_nonblocking(1 << 16, 0.05)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.raw += data
        self._stream.feed(data)
        return True
