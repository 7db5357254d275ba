"""Works out who a request is from, for `wrap`, the proxy and the adapters alike.

Stored sessions have ids that were made here. After a change to any of these hashes, no conversation would find its own.
"""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from handoff.session.secrets import Secrets
from handoff.session.store import id_for, scoped_id

SESSION_HEADER = "x-handoff-session"


class Identity(NamedTuple):
    """What a caller says of itself."""

    session: str | None  # the id of the session that it names
    scope: str  # requests in different scopes never share a session
    keys: Sequence[str]  # all that are to be masked, the longest first
    one_conversation: bool = False  # the scope holds an id of the caller's own, so all that begins alike is one


def scope_of(credentials: Sequence[object]) -> str:
    """A hash that keeps one user's sessions apart from another's, and gives no key away."""
    return hashlib.sha256(ascii(list(credentials)).encode()).hexdigest()


def identify(
    secrets: Secrets,
    scope: str,
    *,
    name: object,
    thread: str,
    logins: Sequence[str] = (),
    client_session: str = "",
) -> Identity:
    """Go by the first that the request has of `name`, `thread` and `client_session`.

    Args:
        scope: From `scope_of`, or empty where one program is the only user.
        name: What `session=` or the header calls the session.
        thread: A framework's own id for the conversation.
        logins: Hashes of the cookies that may say who the user is.
        client_session: An agent's own id for its session, which its subagents share.
    """
    if name:
        # Two users may give one name. Without a name, a request has to hold a conversation's history to join it.
        user = scope_of([scope, list(logins)]) if logins else scope
        full_name = f"{name} {user}" if user else str(name)
        return Identity(id_for(full_name, secrets), scope, secrets.keys)
    if thread:
        return Identity(scoped_id(thread, scope, secrets), scope, secrets.keys)
    return Identity(None, scope + client_session, secrets.keys, one_conversation=bool(client_session))
