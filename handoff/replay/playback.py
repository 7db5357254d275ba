"""Records a cassette, or plays one, with vcrpy in the place of every HTTP client."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import astuple, dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import vcr
from vcr.request import Request
from vcr.serializers import compat

from handoff import templates
from handoff.context import CASSETTES
from handoff.dialects.parts import Json
from handoff.replay.bypass import except_for_servers
from handoff.replay.file import Cassette, Interaction, Recording, check_writable, load, save
from handoff.replay.recorders import CassetteInUse, Player, Writer, kept_headers, read_request, text_of

REWORDED = "handoff's own words have changed since this was recorded. No difference was found in your content."


@dataclass
class Outcome:
    """What a replay let pass. It is filled in at the end."""

    differences: list[str] = field(default_factory=list)  # in the caller's content, for a loose one
    reworded: bool = False  # handoff's own words differed, and nothing else did
    typed: list[str] = field(default_factory=list)  # each task, message and command of the user's
    ending: str | None = None  # the error, if the last run failed, reached a limit or was stopped


@contextmanager
def recording(
    path: Path, *, home: Path | None = None, source: str = "", going_on_from: str = ""
) -> Iterator[Recording]:
    """Record into `path`. If the cassette there ends at `going_on_from`, add to it; otherwise replace it."""
    check_writable(path)
    cassette = load(path) if path.exists() and path.stat().st_size else None
    if cassette is None or not going_on_from or cassette.handoff.ends_at != going_on_from:
        cassette = Cassette(handoff=Recording(templates=templates.built_in(), contexts=[], requested_handoffs=0))
    recorder, earlier_runs = Writer(cassette, home), len(cassette.handoff.runs)
    patching = _patched([], "all", recorder, lambda sent, stored: False)
    with except_for_servers(patching) as recorded, _in_use(recorder):
        recorder.exchanges = recorded.data
        try:
            yield cassette.handoff
        finally:
            if cassette.handoff.requested_handoffs is not None:
                cassette.handoff.requested_handoffs += recorder.requested_handoffs
            cassette.interactions += [_interaction(request, response) for request, response in recorded.data]
            cassette.handoff.source = source or cassette.handoff.source or _server_of(cassette)
            if recorded.data or any(map(_has_happened, cassette.handoff.runs[earlier_runs:])):
                save(path, cassette, recorder.secrets.keys)


def _server_of(cassette: Cassette) -> str:
    if not cassette.interactions:
        return ""
    return f"the server at {urlsplit(cassette.interactions[0].request.uri).netloc}"


def _has_happened(run: Json) -> bool:
    """Whether a run that got no reply is worth a cassette. A session that was only opened and left isn't."""
    return "ending" in run or any("span" in action for action in run["actions"])


@contextmanager
def playing(path: Path, cassette: Cassette, home: Path, loose: bool = False) -> Iterator[Outcome]:
    """Answer every request from the cassette. To leave some of it unplayed is a failure too."""
    player, outcome = Player(path, cassette, home, loose), Outcome()
    matcher = player.matcher
    indexes = {request: index for index, request in enumerate(matcher.requests)}
    taken: dict[tuple[str, ...], int] = {}

    # vcrpy asks about each stored request in turn, and goes through them twice before it plays one.
    @lru_cache(1)
    def index_for(request: Any) -> int | None:
        sent = read_request(request)
        key = astuple(sent)
        if key not in taken or played.play_counts[taken[key]]:
            recorded = matcher.match(sent)
            if recorded is None:
                return None
            taken[key] = indexes[recorded]
        return taken[key]

    def answers(request: Any, stored: Any) -> bool:
        index = index_for(request)
        return index is not None and played.data[index][0] is stored

    with _patched(cassette.interactions, "none", player, answers) as played, _in_use(player):
        try:
            yield outcome
        except Exception as error:
            player.explain(error)
            raise
    player.finish()
    outcome.differences += matcher.passed.values()
    outcome.reworded = matcher.reworded and not outcome.differences


@contextmanager
def _in_use(cassette: CassetteInUse) -> Iterator[None]:
    CASSETTES.append(cassette.engine)
    try:
        yield
    finally:
        CASSETTES.remove(cassette.engine)


def _patched(
    interactions: list[Interaction], mode: str, recorder: CassetteInUse, same: Callable[[Any, Any], bool]
) -> Any:
    """vcrpy's cassette, as a context in which it stands in for every HTTP client."""

    class InMemory:
        @staticmethod
        def load_cassette(*_: Any, **__: Any) -> tuple[list[Any], list[Any]]:
            requests = [Request(**old.request.model_dump()) for old in interactions]
            return requests, [compat.convert_to_bytes(old.response.model_dump()) for old in interactions]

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


def _interaction(request: Any, response: Any) -> Interaction:
    headers = {name: [value] for name, value in request.headers.items()}
    sent = {"method": request.method, "uri": request.uri, "headers": headers, "body": text_of(request.body)}
    body = {"string": text_of(response["body"]["string"])}
    received = {"status": response["status"], "headers": kept_headers(response["headers"]), "body": body}
    return Interaction.model_validate({"request": sent, "response": received})
