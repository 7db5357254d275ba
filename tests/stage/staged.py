"""A spec of three stages, and a script that plays each of them from what a request shows."""

import re

from tests.stage.model import Say

STAGED = {
    "task": "Add a greeting. Never touch vendor.",
    "check": "test -s built",
    "stages": [
        {"name": "plan", "task": "Think it through.", "model": "chat:gpt-5-pro", "read_only": True},
        {"name": "build", "task": "Write it.", "instructions": "Be terse."},
        {
            "name": "review",
            "task": "Look for faults.",
            "model": "chat:gpt-5-mini",
            "read_only": True,
            "on_failure": "build",
        },
    ],
}
IN_TURN = ["plan", "build", "build", "review", "review", "review", "build", "build", "review", "review"]


def stage_of(request):
    return re.search(r"Yours is (\w+)\.", request.system)[1]


def play(request):
    """The reviewer sends the work back until it has a comma."""
    stage, results = stage_of(request), request.results
    if stage == "build" and not results:
        text = "Hello, world" if "It lacks a comma" in request.text else "Hello world"
        return Say("", [("write", {"path": "built", "content": text})])
    if stage == "review" and not results:
        return Say("", [("read", {"path": "built"})])
    if stage == "review" and results[-1].endswith("Hello world"):
        return Say("", [("send_back", {"reason": "It lacks a comma."})])
    return f"The stage {stage} is over."


def check_played(provider, folder):
    """Each step was taken once, by the right agent, whatever became of the handoffs."""
    assert list(map(stage_of, provider.work)) == IN_TURN
    models = {(stage_of(each), each.body["model"]) for each in provider.requests}
    assert models == {("plan", "gpt-5-pro"), ("build", "gpt-5"), ("review", "gpt-5-mini")}
    assert all(("write" in each.tools) == (stage_of(each) == "build") for each in provider.requests)
    assert (folder / "built").read_text() == "Hello, world"
