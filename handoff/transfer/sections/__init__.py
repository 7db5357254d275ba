"""The parts of an opening. To add one, write its file and its template, and list it here."""

from handoff.transfer.sections.changes import Changes
from handoff.transfer.sections.earlier_notes import EarlierNotes
from handoff.transfer.sections.earlier_steps import EarlierSteps
from handoff.transfer.sections.failure import LastFailure
from handoff.transfer.sections.first_messages import FirstMessages
from handoff.transfer.sections.harness import Harness
from handoff.transfer.sections.interview import Interview
from handoff.transfer.sections.last_step import LastStep
from handoff.transfer.sections.ledger import LedgerSection
from handoff.transfer.sections.name_index import NameIndex
from handoff.transfer.sections.note import Note
from handoff.transfer.sections.other_messages import OtherMessages
from handoff.transfer.sections.own_summary import OwnSummary
from handoff.transfer.sections.previous_answer import PreviousAnswer
from handoff.transfer.sections.proposal import ProposedPlan
from handoff.transfer.sections.request import Request
from handoff.transfer.sections.rules import Rules
from handoff.transfer.sections.working_set import WorkingSet

SECTIONS = (
    Request(),
    Rules(),
    FirstMessages(),
    Note(),
    OwnSummary(),
    EarlierNotes(),
    LedgerSection(),
    ProposedPlan(),
    LastFailure(),
    PreviousAnswer(),
    Interview(),
    LastStep(),
    OtherMessages(),
    Harness(),
    WorkingSet(),
    Changes(),
    EarlierSteps(),
    NameIndex(),
)
