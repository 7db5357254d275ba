"""The user's words on their way to a run, from `handoff runs send`.

They wait among the session's posts. One has arrived once an entry of the log has its id, so none comes twice. A run
that is about to finish posts that on the same topic, so the order there says which messages came in time.
"""

import os

from pydantic import BaseModel

from handoff.agent.loop import Loop
from handoff.events import MessageEvent
from handoff.session.entries import Message
from handoff.session.log import Log

_TOPIC = "messages"


class Posted(BaseModel):
    """A message, or else a run's word that it takes no more."""

    id: str
    epoch: int  # of the run's start: the first that can take the message, or the one that is finishing
    text: str | None = None
    closes_after: int | None = None  # so many messages. It doesn't hold if another has come in between.


class Messages:
    def __init__(self, log: Log, epoch: int) -> None:
        self._log = log
        self._epoch = epoch
        self._read = 0
        self._seen: set[str] = set()  # the ids of all posts
        self._accepted: list[Posted] = []
        self._closed_up_to = 0  # an epoch
        self._arrived: set[str | None] = set()
        self._entries_read = 0

    def send(self, text: str) -> bool:
        """Returns False if it is too late."""
        posted = self._post(text=text)
        return any(message.id == posted for message in self._accepted)

    def close(self) -> bool:
        """Refuses all later messages to this start of the run. Returns False, and doesn't, if one is waiting."""
        if self.waiting():
            return False
        self._post(closes_after=len(self._accepted))
        return self._closed_up_to >= self._epoch

    def waiting(self) -> list[Posted]:
        self._catch_up()
        added = self._log.order[self._entries_read :]
        self._entries_read += len(added)
        self._arrived.update(entry.posted for entry in added if type(entry) is Message)
        return [message for message in self._accepted if message.id not in self._arrived]

    async def tell(self, loop: Loop) -> bool:
        """Gives the agent at work those that are waiting. Returns whether there were any."""
        waiting = self.waiting()
        for message in waiting:
            loop.journal.typed(message.text or "")
            await loop.tell(message.text, aside=True, posted=message.id)
            await loop.runtime.report.emit(MessageEvent(text=message.text or ""))
        return bool(waiting)

    def _post(self, text: str | None = None, closes_after: int | None = None) -> str:
        post = Posted(id=os.urandom(8).hex(), epoch=self._epoch, text=text, closes_after=closes_after)
        while post.id not in self._seen:  # of two posts at once, one may be dropped
            self._log.post(_TOPIC, post.model_dump(exclude_none=True), sync=True)
            self._catch_up()
        return post.id

    def _catch_up(self) -> None:
        for line in self._log.posts(_TOPIC, self._read):
            self._read += 1
            post = Posted.model_validate_json(line)
            self._seen.add(post.id)
            if post.text is not None and post.epoch > self._closed_up_to:
                self._accepted.append(post)
            elif post.closes_after == len(self._accepted):
                self._closed_up_to = post.epoch
