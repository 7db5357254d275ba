"""Tries a user's templates at once, so that a mistake in one doesn't wait for the first handoff to show."""

from handoff.carry.decisions import Decision
from handoff.profiles.user_messages import UserMessage
from handoff.session.entries import Command, Exchange, Failure, Ledger, Left, Loss, Rule
from handoff.templates import Prompts
from handoff.transfer.working_set import ShownFile, Stretch


def check_templates(prompts: Prompts) -> None:
    words = [UserMessage(1, "text", current=True)]
    ledger = Ledger(
        read=["path"],
        changed=["path"],
        commands=[Command(command="command", ending="exit 0", entry=1)],
        plan=[("todo", "step")],
        jobs=["job"],
        branch="main",
        dirty=["path"],
    )
    more = dict.fromkeys(Ledger.model_fields, 1)
    place = dict.fromkeys(("folder", "system", "date"), "text")
    prompts.render(
        "system", instructions="text", project="text", project_file="AGENTS.md", place=place, builtin_tools=True
    )
    prompts.render("servers", servers=[("name", "text")])
    prompts.render(
        "note",
        words=100,
        least=100,
        focus="text",
        piece="text",
        draft="text",
        **dict.fromkeys(("files", "texts", "commands", "plan", "earlier"), True),
    )
    prompts.render(
        "handoff.md",
        generation=2,
        rules=[Rule(text="text", entry=1)],
        note="text",
        stale=True,
        ledger="text",
        summarised=False,
    )
    prompts.render("ledger", ledger=ledger, more=more, loss=Loss(), largest=[Left(entry=1, call="call", tokens=1)])
    prompts.render(
        "opening",
        conversation=words,
        left_out=[1],
        omitted=[1],
        harness=["text"],
        document="text",
        recall="recall",
        ask_parent=True,
    )
    for answers in (None, "text"):
        prompts.render("ask", answers=answers, unanswered=words, finished=False, stopped=False, most=5, words=100)
    prompts.render(
        "answer", read_back=True, questions=["Why?"], words=100, results=[Left(entry=1, call="call", tokens=1)]
    )
    prompts.render("branch", since="text", history="text")
    prompts.render("question", question="Why?", history="text")
    interview = [Exchange(questions=["Why?"], answer="text")]
    prompts.render(
        "takeover",
        interview=interview,
        corrected="text",
        begun_at=1,
        resumed_at=1,
        unanswered=words,
        finished=False,
        notified=False,
        stopped=False,
        attached=[1],
        not_attached=[2],
        awaiting_approval=False,
    )
    prompts.render("section", name="text", text="text")
    prompts.render("earlier_notes", decisions=[Decision("text", "decisions", 1)])
    prompts.render("failure", failure=Failure(command="command", kind="test", lines=["text"], entry=1), text="text")
    prompts.render("working_set", files=[ShownFile("path", [Stretch(1, 1, "text")], False, 1, 0, False)])
    prompts.render("changes", diffs=[("path", "text")])
    prompts.render("decide", tokens=1)
    prompts.render("summary", history="text", earlier="text", turn=True, focus="text")
    prompts.render("compacted", summary="text", turn="text", note="text", ledger=ledger)
    prompts.render("manage", history="text", note="text", tokens=1, budget=2)
