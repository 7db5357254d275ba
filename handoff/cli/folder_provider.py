"""Holds a folder's `model` to the provider that the user agreed to. Which of that provider's models it is, is free."""

import os
from contextlib import suppress
from pathlib import Path

from handoff.cli.folder_settings import TOML, FolderFile
from handoff.cli.setting_files import Settings, read_toml
from handoff.cli.trust import Claim, Trust
from handoff.errors import InputError
from handoff.providers.endpoints import PROVIDERS, Endpoint

_BOTH_FILES, _NAME = "model", "provider"  # one record, since either file can override or uncover the other's model


class FolderProvider:
    """Who gets the user's text when the files choose the model. `files` are in the order in which they decide."""

    def __init__(self, files: list[FolderFile], home: Path, trust: Trust) -> None:
        self._trust = trust
        self._own_model = str(read_toml(home / TOML).get("model", Settings.model))
        model = next((str(file.settings["model"]) for file in files if "model" in file.settings), None)
        self.name = _provider_of(self._own_model if model is None else model)
        self.claim = Claim(_BOTH_FILES, _NAME, self.name)
        self.claims = [] if model is None else [self.claim]  # with none, the folder follows the user's own model

    @property
    def refused(self) -> bool:
        """A folder that was never trusted may choose any provider, unless the user's own model is on their server."""
        if self._trust.names(_BOTH_FILES):
            return not self._trust.covers(self.claim)
        held = self._trust.recorded or _is_self_hosted(self._own_model)
        return held and self.name != _provider_of(self._own_model)


def _provider_of(model: str) -> str:
    prefix = model.partition(":")[0]
    if prefix == "ollama" and not _is_local(model):
        return "ollama's cloud"
    return "openai" if prefix == "chat" else prefix  # these two share a key and a server


def _is_local(model: str) -> bool:
    with suppress(InputError):  # a wrong name is told where the model is used
        return Endpoint(model).local
    return False


def _is_self_hosted(model: str) -> bool:
    return _is_local(model) or (model.startswith("chat:") and bool(os.environ.get(PROVIDERS["chat"].url_variable)))
