"""The ledger. The plan, the jobs and the changed files are its core, and are the last to give way."""

from collections.abc import Callable
from dataclasses import replace

from handoff.dialects.estimate import size
from handoff.session.entries import Ledger
from handoff.transfer.draft import Draft
from handoff.transfer.sections.base import Content, OpeningSection
from handoff.transfer.snapshot import Snapshot

_REST = ("read", "dirty", "commands")  # each in the order in which its lists give way
_CORE = ("loaded", "changed", "tools", "plan", "jobs", "items")


class LedgerSection(OpeningSection):
    rank = 50
    shares = (0.1, 0.45)  # for its core; the rest has a small share until the last round
    place = "document"

    def claims(self, state: Snapshot, draft: Draft, limit: int, measure: Callable[[Content], int]) -> list[int]:
        cored = draft.ledger.model_copy(update={name: [] for name in _REST})
        bare, core, whole = (
            measure(self.render(state, replace(draft, ledger=each), limit)) for each in (Ledger(), cored, draft.ledger)
        )
        core = max(0, core - bare)
        rest = min(whole - core, int(0.06 * limit))
        return [*(min(core, int(share * limit)) + rest for share in self.shares), whole]

    def render(self, state: Snapshot, draft: Draft, limit: int) -> Content:
        whole, ledger, largest = draft.ledger, draft.ledger.model_copy(deep=True), draft.loss.largest[:5]
        while True:
            more = {name: len(getattr(whole, name)) - len(getattr(ledger, name)) for name in (*_REST, *_CORE)}
            text = state.options.prompts.attempt("ledger", ledger=ledger, more=more, loss=draft.loss, largest=largest)
            if size(text) <= limit:
                return Content(ledger=[text], shortened=["ledger"] * (ledger != whole))
            # First thin the lists so that a little of each stays, and only then empty them.
            order = ((name, floor) for names in (_REST, _CORE) for floor in (3, 0) for name in names)
            name = next((name for name, floor in order if len(getattr(ledger, name)) > floor), None)
            busiest = max(ledger.tools, key=lambda each: len(each.calls), default=None)
            if largest:
                largest = []
            elif busiest and len(busiest.calls) > 2 and (name in _CORE or name is None):
                busiest.calls = busiest.calls[max(1, len(busiest.calls) // 4) :]
            elif name:
                items = getattr(ledger, name)
                setattr(ledger, name, items[max(1, len(items) // 8) :])
            else:
                return Content(shortened=["ledger"] * (whole != Ledger()))
