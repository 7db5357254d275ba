"""Records a cassette, or plays one."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import vcr
from vcr.errors import CannotOverwriteExistingCassetteException
from vcr.request import Request
from vcr.serializers import compat

from handoff import templates
from handoff.providers.cassettes.file import Cassette, Interaction, Recording, load, save
from handoff.providers.cassettes.mismatch import CassetteError, difference
from handoff.providers.catalog import Facts
from handoff.providers.failure import causes
from handoff.providers.recorder import Recorder, inserted
from handoff.session.plain import storable
from handoff.session.secrets import Secrets, credentials_in

T = TypeVar("T")

# All other headers are dropped: a list of the secret ones would never be complete.
_KEPT_HEADERS = ("content-type", "x-handoff-phase", "retry-after", "x-should-retry")
_ROUTES = {"anthropic": "/v1/messages", "chat": "/chat/completions", "responses": "/responses"}


class _Inserted(Recorder):
    in_order = True
    secrets: Secrets  # those of every conversation on the cassette

    def hide(self, keys: list[str]) -> None:
        self.secrets.learn(*keys, even_words=True)

    def cleaned(self, request: Any) -> Any:
        """A request as it is stored, and compared."""
        self.secrets.learn(*credentials_in(request.headers))
        url = urlsplit(request.uri)
        uri = f"{url.scheme}://{url.netloc.rpartition('@')[2]}{url.path}"
        return Request(request.method, uri, self.secrets.mask(_text(request.body)), _kept(request.headers))


class _Recording(_Inserted):
    def __init__(self, cassette: Cassette, home: Path | None) -> None:
        self.home = home
        self.secrets = Secrets()
        self.recording = cassette.handoff

    def value(self, key: str, produce: Callable[[], T]) -> T:
        return self._keep(key, produce())

    async def outcome(self, key: str, produce: Callable[[], Awaitable[T]]) -> T:
        return self._keep(key, await produce())

    def _keep(self, key: str, value: T) -> T:
        self.recording.values.setdefault(key, []).append(storable(value, []))
        return value

    def facts(self, model: str) -> Facts:
        return self.recording.models.setdefault(model, super().facts(model))

    def began(self, run: Callable[[], dict[str, Any]]) -> None:
        runs, recipe = self.recording.runs, run()
        if any(earlier.get("session") == recipe["session"] for earlier in runs):
            del recipe["log"]  # the earlier runs make it
        runs.append(recipe)

    @contextmanager
    def deadline(self) -> Iterator[None]:
        self.recording.deadlines += 1
        number = self.recording.deadlines
        try:
            yield
        except TimeoutError:
            self.recording.timeouts.append(number)
            raise


class Player(_Inserted):
    replaying = True

    def __init__(self, path: Path, cassette: Cassette, home: Path) -> None:
        self.home = home
        self.secrets = Secrets()
        self.templates = cassette.handoff.templates
        self.reel: Any = None  # vcrpy's cassette
        self._path = path
        self._cassette = cassette
        self._taken: Counter[str] = Counter()
        self._deadlines = 0

    def value(self, key: str, produce: Callable[[], T]) -> T:
        kept = self._cassette.handoff.values.get(key, [])
        if self._taken[key] >= len(kept):
            raise CassetteError(f"{self._path} holds nothing for {key}. Record it again.")
        self._taken[key] += 1
        value: T = kept[self._taken[key] - 1]
        return value

    async def outcome(self, key: str, produce: Callable[[], Awaitable[T]]) -> T:
        value: Any = self.value(key, produce)
        result: T = value
        return result

    @contextmanager
    def deadline(self) -> Iterator[None]:
        self._deadlines += 1
        if self._deadlines in self._cassette.handoff.timeouts:
            raise TimeoutError
        yield

    def facts(self, model: str) -> Facts:
        return self._cassette.handoff.models.get(model) or super().facts(model)

    def base_url(self, dialect: str) -> str:
        uris = (each.request.uri for each in self._cassette.interactions)
        route = _ROUTES[dialect]
        return next((uri.removesuffix(route) for uri in uris if uri.endswith(route)), "http://localhost")

    @property
    def unplayed(self) -> list[int]:
        return [index for index in range(len(self._cassette.interactions)) if not self.reel.play_counts[index]]

    def explain(self, error: Exception) -> None:
        missed = next(
            (each for each in causes(error) if isinstance(each, CannotOverwriteExistingCassetteException)), None
        )
        if missed is None:
            return
        if not self.unplayed:
            raise CassetteError(
                f"The run sent a request after the last one in {self._path}. Record it again."
            ) from None
        index, sent = self.unplayed[0], self.cleaned(missed.failed_request)
        recorded = self._cassette.interactions[index].request
        phase = recorded.headers.get("x-handoff-phase", ["work"])[0]
        same_route = urlsplit(recorded.uri).path == sent.path
        where = difference(recorded.body or "", _text(sent.body)) if same_route else f"in its path, {sent.path}"
        raise CassetteError(
            f"Request {index + 1} ({phase}) no longer matches {self._path}. "
            f"If the change is meant, record it again. It differs {where}"
        ) from None


@contextmanager
def recording(
    path: Path, *, home: Path | None = None, source: str = "", going_on_from: str = ""
) -> Iterator[Recording]:
    """Record into `path`. If the cassette there ends at `going_on_from`, add to it; otherwise replace it."""
    cassette = load(path) if path.exists() and path.stat().st_size else None
    if cassette is None or not going_on_from or cassette.handoff.ends_at != going_on_from:
        cassette = Cassette(handoff=Recording(templates=templates.built_in()))
    recorder = _Recording(cassette, home)
    with _reel([], "all", recorder) as reel, inserted(recorder):
        try:
            yield cassette.handoff
        finally:
            if reel.data:
                cassette.interactions += [_interaction(request, response) for request, response in reel.data]
                host = urlsplit(cassette.interactions[0].request.uri).netloc
                cassette.handoff.source = source or cassette.handoff.source or f"the server at {host}"
                save(path, cassette, recorder.secrets.keys)


@contextmanager
def playing(path: Path, cassette: Cassette, home: Path) -> Iterator[None]:
    """Answer every request from the cassette. To leave some of it unplayed is a failure too."""
    player = Player(path, cassette, home)
    with _reel(cassette.interactions, "none", player) as player.reel, inserted(player):
        try:
            yield
        except Exception as error:
            player.explain(error)
            raise
        if left := player.unplayed:
            raise CassetteError(f"The run ended before request {left[0] + 1} of {path}. Record it again.")


def _reel(interactions: list[Interaction], mode: str, recorder: _Inserted) -> Any:
    class InMemory:
        @staticmethod
        def load_cassette(*_: Any, **__: Any) -> tuple[list[Any], list[Any]]:
            requests = [Request(**each.request.model_dump()) for each in interactions]
            return requests, [compat.convert_to_bytes(each.response.model_dump()) for each in interactions]

        @staticmethod
        def save_cassette(*_: Any, **__: Any) -> None:
            """`recording` saves, since the file holds more than vcrpy knows of."""

    patching = vcr.VCR(
        record_mode=mode,
        match_on=("method", "path", "raw_body"),
        before_record_request=recorder.cleaned,
        decode_compressed_response=True,
    )
    patching.register_persister(InMemory)
    return patching.use_cassette("handoff")


def _interaction(request: Any, response: Any) -> Interaction:
    headers = {name: [value] for name, value in request.headers.items()}
    sent = {"method": request.method, "uri": request.uri, "headers": headers, "body": _text(request.body)}
    body = {"string": _text(response["body"]["string"])}
    received = {"status": response["status"], "headers": _kept(response["headers"]), "body": body}
    return Interaction.model_validate({"request": sent, "response": received})


def _kept(headers: Any) -> dict[str, Any]:
    return {name.lower(): value for name, value in headers.items() if name.lower() in _KEPT_HEADERS}


def _text(body: bytes | str | None) -> str:
    return body.decode(errors="replace") if isinstance(body, bytes) else body or ""
