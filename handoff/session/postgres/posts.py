"""What the processes around a session tell each other: numbered lines by topic, which are no part of its log."""

from pydantic_core import to_json

from handoff.dialects.parts import Json
from handoff.session.plain import storable
from handoff.session.postgres.database import Database
from handoff.session.postgres.log import PAGE, PostgresLog

# A number that is taken is passed over, so a statement can be repeated after a broken connection.
_POST = """
INSERT INTO handoff_posts
SELECT key, %(topic)s, %(last)s + number, line FROM ours, unnest(%(new)b::text[]) WITH ORDINALITY AS new (line, number)
ON CONFLICT DO NOTHING
"""
_LIST = (
    "UPDATE handoff_sessions SET updated = clock_timestamp() WHERE key IN (SELECT key FROM ours) AND updated IS NULL"
)


class Topic:
    """A post is refused, like an entry, if its log's lease has been superseded. Of two at once, one is dropped."""

    def __init__(self, log: PostgresLog, name: str) -> None:
        self._log = log
        self._name = name

    def post(self, *posts: Json) -> None:
        new = [to_json(storable(post, self._log.secrets.keys)).decode() for post in posts]
        if not self._log.order:
            self._log.write_beside(_LIST)
        self._log.write_beside(_POST, topic=self._name, last=self._last_number(), new=new)

    def latest(self) -> str | None:
        query = "SELECT line FROM handoff_posts WHERE session = %s AND topic = %s ORDER BY number DESC LIMIT 1"
        return next((line for (line,) in self._log.database.rows(query, [self._log.key, self._name])), None)

    def after(self, number: int) -> list[str]:
        """The next posts, up to a page of them."""
        query = (
            "SELECT line FROM handoff_posts WHERE session = %s AND topic = %s AND number > %s ORDER BY number LIMIT %s"
        )
        return [line for (line,) in self._log.database.rows(query, [self._log.key, self._name, number, PAGE])]

    def _last_number(self) -> int:
        query = "SELECT coalesce(max(number), 0) FROM handoff_posts WHERE session = %s AND topic = %s"
        return int(self._log.database.rows(query, [self._log.key, self._name])[0][0])


def latest_of_each(database: Database, topic: str) -> dict[str, str]:
    """By session, the one that was added to last first."""
    query = """
    SELECT id, line FROM handoff_sessions, LATERAL (
        SELECT line FROM handoff_posts WHERE session = key AND topic = %s ORDER BY number DESC LIMIT 1
    ) AS latest ORDER BY updated DESC
    """
    return dict(database.rows(query, [topic]))
