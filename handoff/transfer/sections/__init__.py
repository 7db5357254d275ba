"""The parts of an opening. To add one, write its file and its template, and list it here."""

from handoff.transfer.sections.first_messages import FirstMessages
from handoff.transfer.sections.harness import Harness
from handoff.transfer.sections.interview import Interview
from handoff.transfer.sections.last_step import LastStep
from handoff.transfer.sections.ledger import LedgerSection
from handoff.transfer.sections.note import Note
from handoff.transfer.sections.other_messages import OtherMessages
from handoff.transfer.sections.request import Request
from handoff.transfer.sections.rules import Rules

SECTIONS = (
    Request(),
    Rules(),
    FirstMessages(),
    Note(),
    LedgerSection(),
    Interview(),
    LastStep(),
    OtherMessages(),
    Harness(),
)
