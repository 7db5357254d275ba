"""An answer that has to be JSON of a given type."""

import json
import re
from typing import Any

from pydantic import PydanticUserError, TypeAdapter, ValidationError

from handoff.agent.loop import Loop
from handoff.errors import HandoffError, InputError

ATTEMPTS = 3


async def turn(loop: Loop, task: str | None, kind: Any) -> tuple[str, Any]:
    """The schema goes in a message. As a request's output format it would move the cached prefix."""
    try:
        adapter = TypeAdapter(kind)
        schema = json.dumps(adapter.json_schema(), ensure_ascii=False)
    except PydanticUserError:
        raise InputError(f"JSON can't describe {kind!r}. Give a pydantic model, or a plain type.") from None
    await loop.take_over()
    await loop.tell(task)
    problems: list[str] = []
    for _ in range(ATTEMPTS):
        await loop.tell(
            loop.runtime.options.prompts.say("spec", "answer_as", schema=schema, problems=problems), "harness"
        )
        text = await loop.work()
        try:
            return text, adapter.validate_json(json_in(text))
        except ValidationError as error:
            problems = [
                f"{'.'.join(map(str, each['loc'])) or 'the answer'}: {each['msg']}" for each in error.errors()[:10]
            ]
    raise HandoffError(
        f"After {ATTEMPTS} tries the answer still doesn't fit its type: {problems[0]}. Simplify the type."
    )


def json_in(text: str) -> str:
    fenced = re.search(r"^```(?:json)?\n(.*)\n```", text, re.DOTALL | re.MULTILINE)
    return fenced[1] if fenced else text
