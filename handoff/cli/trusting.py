"""`handoff trust`, and the question when a trusted folder's settings have changed."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from handoff.cli import folder_servers
from handoff.cli.folder_provider import FolderProvider
from handoff.cli.folder_servers import MCP_JSON
from handoff.cli.folder_settings import DOTENV, TOML, FolderFile
from handoff.cli.setting_files import KEY_VARIABLES
from handoff.cli.terminal import err, out
from handoff.cli.trust import Claim, Trust
from handoff.errors import InputError
from handoff.session.secrets import Secrets
from handoff.tools.server_config import RANDOM_TEXT, SECRET_NAME, VARIABLE

_HIDDEN = "***"
# The host is always shown. What has a colon and no port before a slash is no host, but a password with a slash in it.
_ADDRESS = re.compile(r"(://)(?:([^/?#]*|[^/?#:\[]*:(?!\d*[/?#]).*)@)?([^/?#]*)([^?#]*)(.*)")


def give(home: Path, folder: Path) -> None:
    trust = Trust(home, folder)
    files = [FolderFile(folder / name, trust, to_trust=True) for name in (DOTENV, TOML)]
    provider = FolderProvider(files, home, trust)
    claims = [*files[0].claims, *files[1].claims, *provider.claims, *folder_servers.claims(folder / MCP_JSON)]
    trust.give(claims)
    out(f"Trusting the settings in {folder}, as they are now.")
    for claim in claims:
        out(f"  {_shown(claim, files)}")


def revoke(home: Path, folder: Path) -> None:
    Trust(home, folder).revoke()
    out(f"No longer trusting the settings in {folder}.")


def ask_about_changes(home: Path, folder: Path) -> None:
    """Asks a person at the terminal whether to trust what has changed. A yes trusts the values that were shown."""
    trust = Trust(home, folder)
    if not (trust.given and _can_ask()):
        return
    try:
        files = [FolderFile(folder / name, trust, to_trust=True) for name in (DOTENV, TOML)]
        provider = FolderProvider(files, home, trust)
        servers = folder_servers.claims(folder / MCP_JSON)
        removed_servers = folder_servers.removed(home, folder, trust)
    except InputError:  # it is told by the command that needs that file
        return
    changed = [*files[0].refused, *files[1].refused]
    changed += [claim for claim in servers if not (trust.covers(claim) or folder_servers.turns_off(claim))]
    lines = [
        f"{'changed' if claim.name in trust.names(claim.file) else 'new':<9}{_shown(claim, files)}" for claim in changed
    ]
    lines += [f"{'removed':<9}{file.path.name}: {name}" for file in files for name in file.removed]
    lines += [f"{'removed':<9}{MCP_JSON}: {name}, so the home folder's would start" for name in removed_servers]
    if provider.refused:
        lines.append(f"{'changed':<9}{_shown(provider.claim, files)}")
    if not lines:
        return
    if trust.recorded:
        err(f"The settings in {folder} have changed since you trusted them:")
    else:
        err(f"You trusted {folder}, but there is no record of what its settings were. They are now:")
    for line in lines:
        err(f"  {line}")
    print("Trust them? [y/N] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() in ("y", "yes"):
        trust.give([*files[0].claims, *files[1].claims, *provider.claims, *servers])


def _can_ask() -> bool:
    """A job in the background would be stopped by reading the terminal."""
    with suppress(OSError, ValueError):
        if sys.stdin and sys.stdin.isatty() and sys.stderr.isatty():
            return not hasattr(os, "tcgetpgrp") or os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    return False


def _shown(claim: Claim, files: list[FolderFile]) -> str:
    """One line, with no secret in it."""
    if claim.name in KEY_VARIABLES and claim.file == DOTENV:
        value = _HIDDEN
    elif folder_servers.turns_off(claim):
        value = "disabled"
    elif claim.file == MCP_JSON:
        value = _server(claim.value)
    elif isinstance(claim.value, bool):
        value = str(claim.value).lower()
    elif claim.name == "prompts":
        value = str(claim.value)
    else:
        value = _without_secrets(str(claim.value))
    if claim.contents:
        value += f" (with the text of {', '.join(claim.contents)})"
    return Secrets(*files[0].keys).mask(f"{claim.file}: {claim.name} = {value}").replace("\n", "\\n")


def _server(server: dict[str, Any]) -> str:
    parts = [_without_secrets(" ".join([server.get("command") or server["url"], *server.get("args", [])]))]
    if "cwd" in server:
        parts.append(f"cwd {server['cwd']}")
    for field in ("env", "headers"):
        parts += [f"{field} {name}={_only_variables(text)}" for name, text in server.get(field, {}).items()]
    return ", ".join(parts)


def _without_secrets(text: str) -> str:
    """An address or a command line, without what is named as a credential or looks like one."""
    words = text.split()
    shown = []
    for before, word in zip(["", *words], words, strict=False):
        name, sign, value = re.split(r"([=:]|$)", word, maxsplit=1)
        if "://" in word:
            shown.append(_ADDRESS.sub(_address, word))
        elif SECRET_NAME.search(before) and re.fullmatch(r"-[\w-]+|\S+:|Bearer", before, re.IGNORECASE):
            shown.append(word if word.lower() == "bearer" else _only_variables(word))
        elif value and SECRET_NAME.search(name):
            shown.append(f"{name}{sign}{_only_variables(value)}")
        else:
            shown.append(_without_random_text(word))
    return " ".join(shown)


def _address(found: re.Match[str]) -> str:
    scheme, user, host, path, query = found.groups()
    user = f"{_only_variables(user)}@" if user else ""
    query = f"{query[0]}{_only_variables(query)}" if query else ""
    return f"{scheme}{user}{host}{_without_random_text(path)}{query}"


def _only_variables(text: str) -> str:
    """Which of the user's variables it passes on is what they need to see."""
    return "".join(f"${{{use[1]}}}" for use in VARIABLE.finditer(text)) or _HIDDEN


def _without_random_text(text: str) -> str:
    pieces = re.split(r"([\w-]+)", text)
    return "".join(_HIDDEN if RANDOM_TEXT.search(piece) else piece for piece in pieces)
