"""What it takes to write a section or a strategy of your own. `docs/extending.md` has an example of each."""

from handoff.session.entries import Edit
from handoff.snapshot import Snapshot
from handoff.strategies.base import Strategy
from handoff.transfer.draft import Draft
from handoff.transfer.model import Model
from handoff.transfer.own_sections import Section

__all__ = ["Draft", "Edit", "Model", "Section", "Snapshot", "Strategy"]
