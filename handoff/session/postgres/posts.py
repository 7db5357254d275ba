"""The statements that keep and read the sessions' posts."""

from handoff.session.postgres.database import Database

PAGE = 1_000

# A number that is taken is passed over, so a statement can be repeated after a broken connection.
ADD = """
INSERT INTO handoff_posts
SELECT key, %(topic)s, %(last)s + number, line FROM ours, unnest(%(new)b::text[]) WITH ORDINALITY AS new (line, number)
ON CONFLICT DO NOTHING
"""
# Not under the fence: two that share the row and then update it would deadlock.
MARK_USED = "UPDATE handoff_sessions SET updated = clock_timestamp() WHERE key = %s"


def latest(database: Database, key: int | None, topic: str) -> str | None:
    query = "SELECT line FROM handoff_posts WHERE session = %s AND topic = %s ORDER BY number DESC LIMIT 1"
    return next((line for (line,) in database.rows(query, [key, topic])), None)


def after(database: Database, key: int | None, topic: str, number: int) -> list[str]:
    query = "SELECT line FROM handoff_posts WHERE session = %s AND topic = %s AND number > %s ORDER BY number LIMIT %s"
    found: list[str] = []
    while True:
        page = database.rows(query, [key, topic, number + len(found), PAGE])
        found += [line for (line,) in page]
        if len(page) < PAGE:
            return found


def last_number(database: Database, key: int | None, topic: str) -> int:
    query = "SELECT coalesce(max(number), 0) FROM handoff_posts WHERE session = %s AND topic = %s"
    return int(database.rows(query, [key, topic])[0][0])


def latest_of_each(database: Database, topic: str) -> dict[str, str]:
    query = """
    SELECT id, line FROM handoff_sessions, LATERAL (
        SELECT line FROM handoff_posts WHERE session = key AND topic = %s ORDER BY number DESC LIMIT 1
    ) AS latest ORDER BY updated DESC
    """
    return dict(database.rows(query, [topic]))
