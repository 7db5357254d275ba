"""Records `team.yaml` for `examples/team.py`, with scripted replies and the real tools.

Run it from the root of a clone: uv run python -m cassettes.record_team
"""

import asyncio
import os
import tempfile

from examples.team import CASSETTE, work
from handoff.testing import cassette
from tests.stage import Model, Provider, Say

CODE = 'import re\n\n\ndef slug(title):\n    return re.sub(r"[^a-z0-9]+", "-", title.lower())\n'


def passing(to, focus):
    return Say("", [("hand_off", {"to": to, "focus": focus})])


def note(progress, following):
    return f"## Goal\nA function that makes a slug of a title.\n## Progress\n{progress}\n## Next\n{following}"


MODEL = Model(
    work=[
        passing("builder", "Lower the title, and join its runs of letters and digits by hyphens."),
        Say("", [("write", {"path": "slug.py", "content": CODE})]),
        passing("reviewer", "Review slug.py."),
        Say("", [("read", {"path": "slug.py"})]),
        passing("builder", 'The title "Hi!" gives "hi-". Strip the hyphens at both ends.'),
        Say("", [("edit", {"path": "slug.py", "old": "lower())", "new": 'lower()).strip("-")'})]),
        Say("", [("bash", {"command": "python3 -Bc 'import slug; print(slug.slug(\"Hi!\"))'"})]),
        'slug.py is written, and "Hi!" now gives "hi".',
    ],
    note=[
        note("It is planned, and nothing is written.", "Write it."),
        note("slug.py is written, and hasn't been run.", "Review it."),
        note("The review found one fault: a hyphen at either end.", "Mend that."),
    ],
    ask=["1. What should become of accents?", "1. What did you never try?", "1. Did you find anything else?"],
    answer=["1. The user didn't say. Treat them as separators.", "1. I ran nothing at all.", "1. No, only that."],
)

if __name__ == "__main__":
    with Provider(MODEL) as provider, tempfile.TemporaryDirectory() as folder:
        for name, dialect in (("ANTHROPIC", "anthropic"), ("OPENAI", "responses")):
            os.environ |= {f"{name}_API_KEY": "none", f"{name}_BASE_URL": provider.base_url(dialect)}
        with cassette(CASSETTE, record=True, source="a script, on loopback"):
            asyncio.run(work(folder))
