"""The models of a redo: the parent, the child and the judge."""

from collections.abc import Callable
from dataclasses import dataclass

from handoff.errors import InputError
from handoff.hosts.endpoint import host_in, named_endpoint
from handoff.providers.client import Recorder
from handoff.providers.endpoints import Endpoint
from handoff.redoing.cuts import Cut
from handoff.session import recipients, secrets
from handoff.templates import Prompts


@dataclass(frozen=True)
class Names:
    """Each is `PROVIDER:MODEL`, or an installed agent. The server and the key are for the first one's provider."""

    parent: str | None = None
    child: str | None = None
    judge: str | None = None
    base_url: str | None = None
    api_key: str | None = None


@dataclass(frozen=True)
class Models:
    parent: Endpoint | None  # without one, the recorded replies are played
    child: Endpoint | None
    judge: Endpoint | None


def models_for(names: Names, cut: Cut, stored: bool, prompts: Prompts, seconds: float, recorder: Recorder) -> Models:
    """Raises if one of them can't be reached. Only a `stored` session's own server is trusted with a key."""
    first = next((name for name in (names.parent, names.child, names.judge) if name and not host_in(name)), "")
    then = cut.config.settings

    def endpoint(name: str) -> Endpoint:
        if recorder.in_order and host_in(name):
            raise InputError(f"A cassette can't hold the replies of {name}. Name a provider's model.")
        given = _provider(name) == _provider(first)
        url = names.base_url if given else None
        if not url and stored and _provider(name) == _provider(then.get("model", "")):
            url = then.get("base_url")
            if url == secrets.MASK:
                raise InputError(
                    "This session's base URL may hold a secret, so it wasn't stored. Give --base-url again."
                )
        return named_endpoint(name, prompts, seconds, url, names.api_key if given else None)

    parent = endpoint(names.parent) if names.parent else None
    if names.child and not parent:
        parent = _parent_as_it_was(cut, endpoint)
    child = endpoint(names.child) if names.child else parent
    found = Models(parent, child, endpoint(names.judge) if names.judge else None)
    for model in filter(None, (found.parent, found.child, found.judge)):
        model.credentials(recorder)
    return found


def _parent_as_it_was(cut: Cut, endpoint: Callable[[str], Endpoint]) -> Endpoint:
    """No flag has named it, so it is asked only where the history has been sent before."""
    origin = cut.handoff.origin if cut.handoff else None
    name = f"{origin.agent}:{origin.model}" if origin else cut.config.settings.get("model")
    if name and (parent := endpoint(name)).recipient == recipients.recipient_at(cut.log, cut.tip):
        return parent
    raise InputError(
        "A new child needs a parent to answer it, and the one of that time can't be reached. Add -m MODEL."
    )


def _provider(name: str) -> str:
    return name.partition(":")[0]
