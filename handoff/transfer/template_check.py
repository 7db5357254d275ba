"""Tries a user's templates at once, so that a mistake in one doesn't wait for the first handoff to show."""

from handoff.profiles.agent_profile import UserMessage
from handoff.session.entries import Command, Exchange, Ledger, Left, Loss, Rule
from handoff.templates import Prompts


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
    prompts.render("system", instructions="text", project="text")
    prompts.render("note", words=100, focus="text", piece="text", draft="text")
    prompts.render(
        "handoff.md", generation=2, rules=[Rule(text="text", entry=1)], note="text", stale=True, ledger="text"
    )
    prompts.render("ledger", ledger=ledger, more=more, loss=Loss(), largest=[Left(entry=1, call="call", tokens=1)])
    prompts.render("opening", words=words, omitted=[1], harness=["text"], document="text", recall="recall")
    for answers in (None, "text"):
        prompts.render("ask", answers=answers, unanswered=words, most=5)
    prompts.render("answer", questions=["Why?"], words=100)
    prompts.render("branch", since="text", history="text")
    prompts.render("question", question="Why?", history="text")
    interview = [Exchange(questions=["Why?"], answer="text")]
    prompts.render("takeover", interview=interview, last_step="text", unanswered=words, finished=False, meanwhile=True)
    prompts.render("section", name="text", text="text")
    prompts.render("decide", tokens=1)
    prompts.render("summary", history="text", earlier="text", turn=True, focus="text")
    prompts.render("compacted", summary="text", turn="text", note="text", ledger=ledger)
    prompts.render("manage", history="text", note="text", tokens=1, budget=2)
