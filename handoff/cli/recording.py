"""`--record`, for each way of running the agent."""

import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from handoff.errors import HandoffError
from handoff.session.log import Log


@contextmanager
def recording(path: Path | None, session: Callable[[], Log | None]) -> Iterator[None]:
    """Records the block, however it ends, if there is a path. `session` gives the one that is in use."""
    if path is None:
        yield
        return
    from handoff.replay import playback  # vcrpy is slow to import

    def place() -> str:
        log = session()
        return f"{log.id}:{log.last_id}" if log else ""

    with playback.recording(path, going_on_from=place()) as recorded:
        earlier_runs = len(recorded.runs)
        try:
            yield
        except HandoffError as error:
            if len(recorded.runs) > earlier_runs:
                recorded.runs[-1]["ending"] = str(error)
            raise
        finally:
            recorded.ends_at = place()


def check_cassette(path: Path | None) -> None:
    """Raises now what `recording` would at its start. A recording in which nothing happens writes nothing."""
    with recording(path, lambda: None):
        pass


def flag_to_go_on(path: Path | None) -> str:
    """What a command that resumes the session needs, for it to add to the cassette."""
    return f" --record {shlex.quote(str(path))}" if path else ""
