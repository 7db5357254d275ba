"""Every test gets its own home, its own working folder, no keys, and a provider on loopback."""

import gc
import itertools
import os
from collections import Counter
from types import SimpleNamespace

import anyio
import pytest

from handoff import Agent, Context
from handoff.cli.main import main
from handoff.session import secrets
from tests.stage import DIALECTS, MODELS, Caller, Model, Provider, Say, client_create, servers

# Many tests start the command afresh, and it would compile both SDKs each time.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_finish():
    """What the test files have imported lasts, so the collector need not search it again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_terminal_summary(terminalreporter):
    reasons = Counter(report.longrepr[2].removeprefix("Skipped: ") for report in terminalreporter.getreports("skipped"))
    for reason, count in reasons.most_common():
        terminalreporter.write_line(f"Skipped {count}: {reason}", yellow=True)


def needs_servers(name):
    if not servers.BIN:
        pytest.skip(f"they need a real {name} server. .ci/run runs them; see docs/development.md")


@pytest.fixture(scope="session")
def postgres():
    needs_servers("Postgres")
    with servers.Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def temporal():
    needs_servers("Temporal")
    with servers.Temporal() as running:
        yield running


@pytest.fixture
def database(postgres, folder):
    """The URL of an empty store in Postgres, which is the test's store."""
    os.environ["HANDOFF_STORE"] = postgres.new_store()
    yield os.environ["HANDOFF_STORE"]
    # A store closes its connections when it is collected, which may be after the server has run out of them.
    others = "backend_type = 'client backend' AND pid <> pg_backend_pid()"
    servers.sql(postgres.url(), f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}")


@pytest.fixture(params=["files", "postgres"])
def each_store(request, folder):
    return request.getfixturevalue("database") if request.param == "postgres" else "files"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    saved = dict(os.environ)
    for name in saved:
        if name in secrets.VARIABLES or name.startswith(
            ("HANDOFF_", "ANTHROPIC_", "OPENAI_", "UV_RUN_", "TEMPORAL_", "PG")
        ):
            del os.environ[name]
    os.environ["HANDOFF_HOME"] = str(tmp_path / "home")
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    yield tmp_path / "work"
    os.environ.clear()
    os.environ.update(saved)


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture(params=DIALECTS)
def dialect(request):
    return request.param


@pytest.fixture
def model():
    return Model()


@pytest.fixture
def provider(model):
    with Provider(model) as running:
        yield running


class Events(list):
    def of(self, kind):
        return [event for event in self if event.type == kind]

    @property
    def warnings(self):
        return "\n".join(event.message for event in self.of("warning"))


@pytest.fixture
def events():
    return Events()


@pytest.fixture
def busy(model):
    """A model that thinks, and then reads another file, at every step."""
    numbers = itertools.count()
    model.usual[None] = lambda _: Say("Reading.", [("read", {"path": f"f{next(numbers)}.txt"})], "Private thought.")
    return model


@pytest.fixture
def wrapped(provider, events):
    """Makes a caller whose `create` is wrapped by a new `Context`."""

    def make(dialect="anthropic", budget=4_000, caller=None, session=None, **settings):
        context = Context(budget, **{"on_event": events.append, **settings})
        made = Caller(dialect, context.wrap(client_create(provider, dialect), session=session), **(caller or {}))
        made.context = context
        return made

    return make


@pytest.fixture
def agent(provider, events):
    """Makes an agent whose `go(task)` runs it to the end."""

    def make(dialect="anthropic", budget=8_000, context=None, **settings):
        engine = Context(budget, **{"on_event": events.append, **(context or {})})
        settings = {"consent": True, "base_url": provider.base_url(dialect), "api_key": "none", **settings}
        made = Agent(MODELS[dialect], context=engine, **settings)
        made.go = lambda task=None: anyio.run(made.run, task)
        return made

    return make


@pytest.fixture
def cli(capsys, provider, monkeypatch, tmp_path):
    """Runs the command in this process. `last` is the last line of `out`.

    `cli.p` adds `-p` and the flags that reach the provider.
    """

    def run(*arguments, typed=""):
        capsys.readouterr()
        (tmp_path / "stdin").write_bytes(typed.encode() if isinstance(typed, str) else typed)
        with pytest.raises(SystemExit) as ended, (tmp_path / "stdin").open() as stdin:
            monkeypatch.setattr("sys.stdin", stdin)
            main([str(each) for each in arguments])
        out, err = capsys.readouterr()
        last = out.rstrip("\n").rpartition("\n")[2]
        return SimpleNamespace(status=ended.value.code, out=out, err=err, last=last)

    run.p = lambda *more: run("-p", "-m", "chat:gpt-5", "--base-url", provider.base_url("chat"), *more)
    return run
