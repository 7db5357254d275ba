"""A run that goes on beside the test, in a process of its own or on a worker, and a way to hold it at a request."""

import re
import subprocess
import sys
import threading

from tests.stage import durable

PLACES = ["files", "postgres", "worker"]


class Gate:
    """A move that holds its request until the test has left its `with` block, and then makes another."""

    def __init__(self, move):
        self._move = move
        self._reached, self._opened = threading.Event(), threading.Event()

    def __call__(self, request):
        self._reached.set()
        assert self._opened.wait(120)
        return self._move(request) if callable(self._move) else self._move

    def __enter__(self):
        assert self._reached.wait(120), "the run never got there"

    def __exit__(self, *_):
        self._opened.set()


class Here:
    def __init__(self, closing, flags):
        self._closing, self._flags = closing, flags

    def start(self, *arguments):
        command = [sys.executable, "-m", "handoff", "run", *map(str, [*arguments, *self._flags])]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        self._closing.enter_context(self.process)
        self._closing.callback(self.process.kill)
        first = self.process.stderr.readline()
        return re.match(r"Started the run (\w+)\.", first)[1]

    def kill(self):
        self.process.kill()
        self.process.wait()


class OnWorker:
    def __init__(self, closing, flags, cli, address, home):
        self._closing, self._cli, self._where = closing, cli, (address, home.parent.name, home)
        self._flags = [*flags, "--temporal", address, "--queue", home.parent.name, "--heartbeat", 8, "--detach"]
        self._hire()

    def start(self, *arguments):
        done = self._cli("run", *arguments, *self._flags)
        assert done.status == 0, done.err
        return done.out.strip()

    def kill(self):
        """Another worker takes its place."""
        self._worker.process.kill()
        self._hire()

    def _hire(self):
        self._worker = self._closing.enter_context(durable.worker(*self._where))
