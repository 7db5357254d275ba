"""A snapshot with no conversation behind it, for what only fits an opening."""

from handoff import Context
from handoff.dialects import DIALECTS
from handoff.providers.catalog import ModelFacts
from handoff.session.tree import Tree
from handoff.snapshot import Snapshot


def empty_snapshot(budget=None, **settings):
    engine = Context(budget, **settings).engine()
    return Snapshot(Tree(), 0, DIALECTS["chat"], {}, engine.options, ModelFacts(), engine.report, recall_name="recall")
