"""Reads a Postgres URL. No error quotes one, since a mistyped password can end up in any part of it."""

import os
import re
from urllib.parse import unquote

import psycopg
from psycopg.conninfo import conninfo_to_dict

from handoff.errors import InputError
from handoff.session.secrets import Secrets

# A server that has gone silent is given up on in about half a minute, where the system would wait a quarter of an hour.
_DEFAULTS = {
    "connect_timeout": "5",
    "keepalives_idle": "15",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "30000",
    "fallback_application_name": "handoff",
}
_PASSWORD_PARAMETER = re.compile(r"(?<=[?&])(?:ssl)?password=[^&]*&?")


class Address:
    def __init__(self, url: str) -> None:
        scheme, _, rest = url.partition("://")
        login, _, where = rest.rpartition("@")
        try:
            given = {name: str(value) for name, value in conninfo_to_dict(url).items()}
        except (psycopg.Error, UnicodeError):
            given = {"port": "unreadable"}
        if re.search(r"[/@]", login) or not url.isprintable() or not re.fullmatch(r"[\d,]*", given.get("port", "")):
            raise InputError(
                "The store's URL can't be read. Write it like postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
                "with %40 for @, %2F for / and %25 for % inside a part."
            )
        self.parameters = _DEFAULTS | given | {"client_encoding": "UTF8"}
        user, _, written = login.partition(":")
        self.public = f"{scheme}://{user}{'@' * bool(user)}{_PASSWORD_PARAMETER.sub('', where).rstrip('?&')}"
        host = given.get("host") or given.get("hostaddr") or os.environ.get("PGHOST") or "the local socket"
        port = given.get("port") or os.environ.get("PGPORT") or "5432"
        self.name = f"Postgres at {host}:{port}" + (f"/{given['dbname']}" if "dbname" in given else "")
        self._login, self._written, self._password = login, written, given.get("password")

    def hide_password(self, secrets: Secrets) -> None:
        """Have it masked in records, in each of its spellings, and kept from commands."""
        if self._written:
            secrets.learn(f"{self._login}@")
        if self._password is None:
            secrets.withhold("PGPASSWORD")
        for password in (self._written, unquote(self._written), self._password or os.environ.get("PGPASSWORD", "")):
            # To mask a password such as "postgres" would damage every text that has the word.
            if not re.fullmatch(r"[a-z]{0,15}", password) and password not in self.public:
                secrets.learn(password, even_words=True)
