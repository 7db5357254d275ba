"""Records a cassette, or plays one."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import vcr
from vcr.errors import CannotOverwriteExistingCassetteException
from vcr.request import Request
from vcr.serializers import compat

from handoff import templates
from handoff.dialects import ROUTES
from handoff.providers.cassettes.file import Cassette, Interaction, Recording, load, save, this_release
from handoff.providers.cassettes.matcher import Matcher
from handoff.providers.cassettes.mismatch import CassetteError
from handoff.providers.cassettes.recorder import Recorder, inserted
from handoff.providers.cassettes.request import HttpRequest
from handoff.providers.catalog import ModelFacts
from handoff.providers.failure import causes
from handoff.session.plain import storable
from handoff.session.secrets import Secrets, credentials_in

T = TypeVar("T")

# All other headers are dropped: a list of the secret ones would never be complete.
_KEPT_HEADERS = ("content-type", "x-handoff-phase", "retry-after", "x-should-retry")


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

    def facts(self, model: str) -> ModelFacts:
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

    def __init__(self, path: Path, cassette: Cassette, home: Path, loose: bool, reworded: Iterable[str]) -> None:
        self.home = home
        self.secrets = Secrets()
        self.templates = cassette.handoff.templates
        requests = [_read(self.cleaned(Request(**each.request.model_dump()))) for each in cassette.interactions]
        earlier = cassette.handoff.release != this_release()
        self.matcher = Matcher(path, requests, cassette.handoff.timeouts, earlier, loose, set(reworded))
        self.guide = self.matcher if earlier or loose else None
        self.first_format = cassette.handoff.format == 1
        self._path = path
        self._cassette = cassette
        self._taken: Counter[str] = Counter()

    def value(self, key: str, produce: Callable[[], T]) -> T:
        # Another release may have had no need of it.
        missing = self.guide and self._taken[key] >= len(self._cassette.handoff.values.get(key, []))
        value: T = produce() if missing else self._take(key)
        return value

    async def outcome(self, key: str, produce: Callable[[], Awaitable[T]]) -> T:
        result: T = self._take(key)
        return result

    def _take(self, key: str) -> Any:
        kept = self._cassette.handoff.values.get(key, [])
        if self._taken[key] >= len(kept):
            raise CassetteError(f"{self._path} holds nothing for {key}. Record it again.")
        self._taken[key] += 1
        return kept[self._taken[key] - 1]

    @contextmanager
    def deadline(self) -> Iterator[None]:
        if self.matcher.times_out():
            raise TimeoutError
        yield

    def facts(self, model: str) -> ModelFacts:
        return self._cassette.handoff.models.get(model) or super().facts(model)

    def base_url(self, dialect: str) -> str:
        uris = (each.request.uri for each in self._cassette.interactions)
        route = ROUTES[dialect]
        return next((uri.removesuffix(route) for uri in uris if uri.endswith(route)), "http://localhost")

    def explain(self, error: Exception) -> None:
        for wrapped in (each for each in causes(error) if isinstance(each, CassetteError) and each is not error):
            raise wrapped from None  # by a framework's SDK, as a connection error
        missed = next(
            (each for each in causes(error) if isinstance(each, CannotOverwriteExistingCassetteException)), None
        )
        if missed is not None:
            raise self.matcher.mismatch(_read(self.cleaned(missed.failed_request))) from None


@contextmanager
def recording(
    path: Path, *, home: Path | None = None, source: str = "", going_on_from: str = ""
) -> Iterator[Recording]:
    """Record into `path`. If the cassette there ends at `going_on_from`, add to it; otherwise replace it."""
    cassette = load(path) if path.exists() and path.stat().st_size else None
    if cassette is None or not going_on_from or cassette.handoff.ends_at != going_on_from:
        cassette = Cassette(handoff=Recording(release=this_release(), templates=templates.built_in()))
    if cassette.handoff.release != this_release():
        cassette.handoff.release = ""  # it is the work of two
    recorder = _Recording(cassette, home)
    with _patched([], "all", recorder, lambda sent, stored: False) as recorded, inserted(recorder):
        try:
            yield cassette.handoff
        finally:
            if recorded.data:
                cassette.interactions += [_interaction(request, response) for request, response in recorded.data]
                host = urlsplit(cassette.interactions[0].request.uri).netloc
                cassette.handoff.source = source or cassette.handoff.source or f"the server at {host}"
                save(path, cassette, recorder.secrets.keys)


@contextmanager
def playing(
    path: Path, cassette: Cassette, home: Path, loose: bool = False, reworded: Iterable[str] = ()
) -> Iterator[list[str]]:
    """Answer every request from the cassette. To leave some of it unplayed is a failure too.

    It gives a list, which at the end holds the differences that a `loose` replay let pass.
    """
    player, noted = Player(path, cassette, home, loose, reworded), list[str]()
    matcher, stored = player.matcher, dict[int, HttpRequest]()
    match = lru_cache(1)(lambda sent: matcher.match(_read(sent)))  # vcrpy asks once for each stored request
    with (
        _patched(cassette.interactions, "none", player, lambda a, b: match(a) is stored[id(b)]) as played,
        inserted(player),
    ):
        stored |= {id(theirs): ours for theirs, ours in zip(played.requests, matcher.requests, strict=True)}
        matcher.played = lambda index: bool(played.play_counts[index])
        try:
            yield noted
        except Exception as error:
            player.explain(error)
            raise
        finally:
            noted += matcher.noted.values()
        if left := next(matcher.unplayed(), None):
            number = matcher.requests.index(left) + 1
            raise CassetteError(f"The run ended before request {number} of {path}. Record it again.")


def _patched(interactions: list[Interaction], mode: str, recorder: _Inserted, same: Callable[[Any, Any], bool]) -> Any:
    """vcrpy's cassette, as a context in which it stands in for every HTTP client."""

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
        match_on=("handoff",),
        before_record_request=recorder.cleaned,
        decode_compressed_response=True,
    )
    patching.register_matcher("handoff", same)
    patching.register_persister(InMemory)
    return patching.use_cassette("handoff")


def _read(request: Any) -> HttpRequest:
    phase = request.headers.get("x-handoff-phase") or "work"
    return HttpRequest(request.method, request.path, phase, _text(request.body))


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
