"""Writes a user's message as an entry of a log, and reads the messages back."""

from handoff.session.entries import Message


def said(text):
    return Message(dialect="chat", message={"role": "user", "content": text})


def texts(log):
    return [entry.message["content"] for entry in log.path(log.head)]
