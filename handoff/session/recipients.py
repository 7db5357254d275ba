"""Names the provider that each stretch of a session was sent to. Two are the same only if their names are."""

import re
from collections.abc import Iterable, Iterator

from handoff.dialects.parts import Json
from handoff.session.entries import Config, Entry, Handoff
from handoff.session.tree import Tree

UNKNOWN = "unknown"  # a reader that has been sent nothing, as far as we can tell


def of_model(model: str) -> str:
    """For a caller's own client, of which we know only whose model it asks for. So a gateway's vendors differ."""
    family = re.match(r"[^/]+/|[a-z]*", model.lower())
    name = family[0] if family else ""
    return "gpt" if name in ("o", "codex", "chatgpt") else name or "other"


def of_endpoint(name: str, base_url: str | None) -> str:
    """For `PROVIDER:MODEL`. Of the base URL only the host and the port count, since the rest may hold a secret."""
    service, _, model = name.partition(":")
    server = re.match(r"https?://(?:[^/?#]*@)?([^/?#]*)", base_url or "", re.IGNORECASE)
    return f"{'openai' if service == 'chat' else service} {server[1].lower() if server else ''} {of_model(model)}"


def in_settings(settings: Json) -> str:
    """For the built-in agent, whose settings name the recipient only where the model and the base URL don't show it."""
    named: str = settings.get("recipient") or of_endpoint(settings["model"], settings.get("base_url"))
    return named


def of_agent(agent: str) -> str:
    """For another agent, which doesn't say whom it sends to."""
    return f"agent {agent}"


def agent_in(recipient: str) -> str:
    """The other agent that a recipient names, if it names one."""
    return recipient.removeprefix(of_agent("")) if recipient.startswith(of_agent("")) else ""


def recipients_along(path: Iterable[Entry]) -> Iterator[tuple[Entry, str]]:
    recipient = ""
    for entry in path:
        recipient = recipient_from(entry) or recipient
        yield entry, recipient


def recipient_at(log: Tree, tip: int) -> str:
    return next(filter(None, map(recipient_from, log.back(tip))), "")


def searcher_at(log: Tree, tip: int) -> str:
    """Who is taken to be searching. Another agent's session may have gone to anyone, as a brief."""
    recipient = recipient_at(log, tip)
    return UNKNOWN if recipient.startswith(of_agent("")) else recipient


def recipient_from(entry: Entry) -> str:
    """Who is sent the session from this entry on. Empty if the entry doesn't say."""
    if type(entry) is Handoff:
        return entry.recipient
    if type(entry) is not Config:
        return ""
    if entry.imported:
        return of_agent(entry.agent or "")
    if entry.settings.get("model"):
        return in_settings(entry.settings)
    return of_model(str(entry.request.get("model", "")))
