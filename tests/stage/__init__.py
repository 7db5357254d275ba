"""What the tests act on: a strict provider on loopback, a scripted model, and a caller with its own loop."""

from tests.stage.caller import DIALECTS, MODELS, Caller, client_create
from tests.stage.model import ANSWER, CORRECTION, NOTE, QUESTION, READ_BACK, Fail, Model, Say, prose
from tests.stage.provider import Provider

__all__ = [
    "ANSWER",
    "CORRECTION",
    "DIALECTS",
    "MODELS",
    "NOTE",
    "QUESTION",
    "READ_BACK",
    "Caller",
    "Fail",
    "Model",
    "Provider",
    "Say",
    "client_create",
    "prose",
]
