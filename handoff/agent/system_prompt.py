"""What the agent's system prompt says of where it works. That is fixed when a session begins, so the cache holds."""

import platform
from datetime import date

from handoff.dialects.parts import Json
from handoff.errors import InputError
from handoff.files import text_of
from handoff.session.tree import Tree
from handoff.tools.confined import TooLargeError
from handoff.tools.workspace import Workspace

INSTRUCTION_FILES = ("AGENTS.md", "CLAUDE.md")


def place(log: Tree, workspace: Workspace | None) -> Json | None:
    """None without a folder, and where the prompt has never said it. The folder is where the tools work now."""
    if workspace is None:
        return None
    # An agent that has no folder may have held the session meanwhile.
    config = log.config(log.head)
    while config and config.settings.get("builtin_tools") is False:
        config = log.config(config.parent)
    began = {"system": platform.system().replace("Darwin", "macOS"), "date": date.today().isoformat()}
    if config and config.settings.get("model") and not (began := config.settings.get("place", {})):
        return None
    return {**began, "folder": str(workspace.folder).encode(errors="replace").decode()}


def project_instructions(workspace: Workspace | None) -> tuple[str, str]:
    """The name and the text of the first of those files that is there."""
    if workspace is None:
        return INSTRUCTION_FILES[0], ""
    for name in INSTRUCTION_FILES:
        path = workspace.folder / name
        try:
            return name, text_of(workspace.files.read(workspace.files.resolve(path), 1 << 20), path).strip()
        except TooLargeError:
            raise InputError(f"{path} is larger than the limit of 1 MiB. Use a smaller file.") from None
        except PermissionError as error:
            raise InputError(f"Can't read {path}: {error.strerror}. Check the path and its permissions.") from None
        except OSError:  # it is missing, isn't a file, or is a link that could lead to any of the user's files
            continue
    return INSTRUCTION_FILES[0], ""
