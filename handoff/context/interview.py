"""The interview: the child asks, the parent answers, a bounded number of times."""

import re
from collections.abc import Awaitable, Callable

MOST_QUESTIONS = 5

_NUMBERED = re.compile(
    r"^[ \t]{0,3}[#*_ ]{0,6}(?:Q(?:uestion)? ?)?[(（]?\d{1,2}(?:[.):]\**\s|[、．）])\s*", re.I | re.M
)


async def interview(
    ask: Callable[[str | None], Awaitable[str]], answer: Callable[[list[str]], Awaitable[str]], rounds: int
) -> None:
    """`ask` is given the last answer, and `answer` the questions."""
    said = None
    for _ in range(rounds):
        questions = questions_in(await ask(said))
        if not questions:
            return
        said = await answer(questions)


def questions_in(reply: str) -> list[str]:
    """The numbered items that ask something. Structure decides, never a stop phrase."""
    items = (" ".join(item.strip().split("\n\n")[0].split()) for item in _NUMBERED.split(reply)[1:])
    return [item for item in items if any(mark in item for mark in "?？؟")][:MOST_QUESTIONS]
