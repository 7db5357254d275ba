"""Imports records, and shows what is on the live branch."""

import io

from handoff import Session
from handoff.session.entries import Message
from handoff.session.stores import store_at
from handoff.transcripts.importer import import_file
from tests.stage.made_up_transcripts import as_lines


def load(records):
    return import_file(io.BytesIO(as_lines(records).encode()), "the file", store_at())


def live(records):
    log = Session(load(records).id).log
    return [entry for entry in log.back(log.head) if type(entry) is Message][::-1]


def parts(records, kind):
    return [part for entry in live(records) for part in entry.parts if part.kind == kind]


def spoken(records):
    """The texts in the user's role that the reader didn't mark as the harness's."""
    return [text for entry in live(records) if not entry.voice for text in entry.user_texts]


def marked(records, field):
    return [text for entry in live(records) if getattr(entry, field) for text in entry.user_texts]
