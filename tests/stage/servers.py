"""A real Postgres and a real Temporal on loopback, from the programs in the folder that `SERVERS_BIN` names."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

BIN = os.environ.get("SERVERS_BIN")
PASSWORD = "Tr0ub4dor-and-3"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def until(condition, seconds=120):
    """The first true value of `condition`. The limit is only there to end a test that would hang."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


class _Server:
    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="handoff-server-"))
        self.port = free_port()
        self._prepare()
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        with (self.folder / "output").open("ab") as output:
            self.process = subprocess.Popen(self._command(), stdout=output, stderr=output, **self._how)
        until(lambda: self.process.poll() is not None or self._ready())
        assert self.process.poll() is None, (self.folder / "output").read_text()

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        self.process.wait()

    @property
    def _how(self):
        return {"cwd": self.folder, "env": {"HOME": str(self.folder), "PATH": os.defpath}}

    def _prepare(self):
        pass


class Postgres(_Server):
    _schemas = itertools.count()

    def url(self, schema="public"):
        return f"postgresql://tester:{PASSWORD}@127.0.0.1:{self.port}/postgres?options=-csearch_path%3D{schema}"

    def new_store(self):
        schema = f"store{next(self._schemas)}"
        sql(self.url(), f"CREATE SCHEMA {schema}")
        return self.url(schema)

    def crash(self):
        """It ends with no checkpoint, and has to recover when it is started."""
        self.stop(signal.SIGQUIT)

    @contextmanager
    def frozen(self):
        """Its sockets stay open, and nothing answers."""
        children = sql(self.url(), "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()")

        def send(how):
            for pid in (self.process.pid, *(pid for (pid,) in children)):
                with suppress(ProcessLookupError):
                    os.kill(pid, how)

        send(signal.SIGSTOP)
        try:
            yield
        finally:
            send(signal.SIGCONT)

    @contextmanager
    def crashed(self):
        self.crash()
        try:
            yield
        finally:
            self.start()

    @property
    def _how(self):
        # Postgres refuses to run as root.
        return super()._how | ({"user": "nobody"} if os.geteuid() == 0 else {})

    def _prepare(self):
        (self.folder / "password").write_text(PASSWORD)
        if os.geteuid() == 0:
            shutil.chown(self.folder, "nobody")
        flags = [
            "-U",
            "tester",
            "--pwfile",
            "password",
            "-A",
            "scram-sha-256",
            "-E",
            "UTF8",
            "--no-locale",
            "--no-sync",
        ]
        subprocess.run([f"{BIN}/initdb", "-D", "data", *flags], check=True, capture_output=True, **self._how)

    def _command(self):
        return [f"{BIN}/postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]

    def _ready(self):
        try:
            return sql(self.url(), "SELECT 1")
        except psycopg.OperationalError:
            return False


class Temporal(_Server):
    def __init__(self, *flags):
        self._flags = flags

    @property
    def address(self):
        return f"127.0.0.1:{self.port}"

    def tool(self, *arguments):
        command = [f"{BIN}/temporal", *arguments, "--address", self.address]
        return subprocess.run(command, capture_output=True, text=True, **self._how)

    def _command(self):
        where = ["--ip", "127.0.0.1", "--port", str(self.port), "--db-filename", "temporal.db"]
        return [f"{BIN}/temporal", "server", "start-dev", "--headless", *where, *self._flags]

    def _ready(self):
        return self.tool("operator", "namespace", "describe", "--namespace", "default").returncode == 0


def sql(url, statement, values=None):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, values)
        return cursor.fetchall() if cursor.description else None
