"""Tries a user's templates at once, so that a mistake in one doesn't wait for the first handoff to show."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from handoff.carry.decisions import Decision
from handoff.carry.replies import Statement
from handoff.errors import InputError
from handoff.profiles.user_messages import UserMessage
from handoff.session.entries import Command, Exchange, Failure, Instructions, Ledger, Left, Loss, Rule
from handoff.snapshot import FileChange
from handoff.templates import Prompts, built_in, template_meant_by
from handoff.transfer.working_set import ShownFile, Stretch

# An override that ignored this value would give text, and the child would silently lack something.
_NEEDED = {
    "opening": ("conversation", "the conversation"),
    "takeover": ("corrected", "the parent's corrections"),
    "earlier_notes": ("kind", "which items are corrections"),
}
_START_AGAIN = "Remove your override, or make your changes again in a copy of the shipped template."


def check_templates(overrides: Mapping[str, str]) -> None:
    """Raises `InputError` for the first override that is broken, or that doesn't fit this release."""
    for file, source in overrides.items():
        _check(file, source)


@cache
def fits(file: str, source: str) -> bool:
    """Whether this release takes an override, such as one that a cassette holds."""
    try:
        _check(file, source)
    except InputError:
        return False
    return True


def _check(file: str, source: str) -> None:
    if file not in built_in():
        if meant := template_meant_by(file):
            raise InputError(f"{file} overrides no template. Name it {meant}.")
        raise InputError(
            f"{file} overrides no template. If an earlier release had it, remove it; CHANGELOG.md says what took its "
            f"place. Otherwise name it one of: {', '.join(built_in())}."
        )
    name, prompts = file.removesuffix(".j2"), Prompts({file: source})
    if name in _NEEDED:
        value, lost = _NEEDED[name]
        if not prompts.uses(name, value):
            raise InputError(f"Your {file} doesn't use `{value}`, so the child wouldn't be told {lost}. {_START_AGAIN}")
    if name in _samples():
        for values in _samples()[name]:
            prompts.render(name, **values)
        return
    shipped = Prompts().macros(name)
    for macro, own in prompts.macros(name).items():
        given = shipped[macro].arguments if macro in shipped else ()
        if (missing := set(given) - set(own.arguments)) and not own.catch_kwargs:
            raise InputError(f"The macro `{macro}` in your {file} doesn't take `{min(missing)}`. {_START_AGAIN}")


@cache
def _samples() -> dict[str, list[dict[str, Any]]]:
    """The values to try each template with. A file of macros has none."""
    words = [UserMessage(1, "text", current=True)]
    results = [Left(entry=1, call="call", tokens=1)]
    ledger = Ledger(
        read=["path"],
        changed=["path"],
        commands=[Command(command="command", ending="exit 0", entry=1)],
        plan=[("todo", "step")],
        jobs=["job"],
        branch="main",
        dirty=["path"],
    )
    values: dict[str, dict[str, Any]] = {
        "system": {
            **_texts("instructions", "project", "project_file"),
            "place": _texts("folder", "system", "date"),
            "builtin_tools": True,
        },
        "servers": {"servers": [("name", "text")]},
        "note": {
            **_texts("focus", "piece", "draft"),
            **dict.fromkeys(("files", "texts", "commands", "plan", "earlier"), True),
            "words": 100,
            "least": 100,
        },
        "handoff.md": {
            **_texts("note", "ledger"),
            "generation": 2,
            "rules": [Rule(text="text", entry=1)],
            "stale": True,
            "summarised": False,
        },
        "ledger": {"ledger": ledger, "more": dict.fromkeys(Ledger.model_fields, 1), "loss": Loss(), "largest": results},
        "earlier_notes": {"decisions": [Decision("text", "decisions", 1), Decision("text", "corrections", 1)]},
        "failure": {"failure": Failure(command="command", kind="test", lines=["text"], entry=1), "text": "text"},
        "instructions": {"files": [Instructions(path="path", text="text")], "unshown": ["path"]},
        "section": _texts("name", "text"),
        "corrections": {"corrections": ["text"]},
        "opening": {
            **_texts("document", "recall"),
            "conversation": [*words, Statement(2, "text", "reply"), [Statement(3, "text", "remark")]],
            "left_out": [1],
            "omitted": [1],
            "harness": ["text"],
            "ask_parent": "ask_parent",
        },
        "working_set": {"files": [ShownFile("path", [Stretch(1, 1, "text")], False, 1, 0, False)]},
        "changes": {"diffs": [("path", "text")]},
        "run_changes": {
            "files": [FileChange("path", "changed", "", "file", "file", False, 1, 1, "text", False, cut=True)],
            "headings": ["text"],
            "unlisted": 1,
            "tool": "diff",
        },
        "last_step": {"text": "text", "meanwhile": True},
        "ask": {"answers": None, "unanswered": words, "finished": False, "stopped": False, "most": 5, "words": 100},
        "answer": {"read_back": True, "questions": ["Why?"], "words": 100, "results": results},
        "takeover": {
            **dict.fromkeys(("finished", "notified", "stopped", "awaiting_approval"), False),
            "interview": [Exchange(read_back="text", questions=["Why?"], answer="text")],
            "corrected": "text",
            "meanwhile": True,
            "begun_at": 1,
            "unsure_at": [1],
            "resumed_at": 1,
            "unanswered": words,
            "attached": [1],
            "not_attached": [2],
        },
        "branch": _texts("since", "history"),
        "question": _texts("question", "history"),
        "own_history": _texts("opening", "history"),
        "plain_summary": {},
        "write_probes": _texts("future"),
        "answer_probes": {"questions": ["Why?"]},
        "mark_answers": {"probes": [{**_texts("question", "answer"), "given": {"A": "text"}}]},
        "decide": {"tokens": 1},
        "summary": {**_texts("history", "earlier", "focus"), "turn": True},
        "compacted": {**_texts("summary", "turn", "note"), "ledger": ledger},
        "manage": {**_texts("history", "note"), "tokens": 1, "budget": 2},
    }
    samples = {name: [given] for name, given in values.items()}
    samples["ask"].append(values["ask"] | {"answers": "text"})
    return samples


def _texts(*names: str) -> dict[str, str]:
    return dict.fromkeys(names, "text")
