"""The pictures that a prompt names."""

from collections.abc import Callable
from pathlib import Path

from handoff.dialects.attachments import sees_images
from handoff.tools import pictures
from handoff.tools.confined import ConfinedFolder
from handoff.tools.workspace import MOST_MIB

MOST_PICTURES = 8


def attached(prompt: str, folder: Path, model: str, warn: Callable[[str], object], anywhere: bool = False) -> list[str]:
    """As data URLs. Only a person at the terminal may name one by a whole path outside the folder."""
    urls: list[str] = []
    for name in dict.fromkeys(pictures.named_in(prompt)):
        try:
            path = Path(name).expanduser() if name.startswith("~/") else Path(name)
            files = ConfinedFolder(Path(path.anchor) if anywhere and path.is_absolute() else folder)
            data = files.read(files.resolve(path), MOST_MIB << 20)
        except (FileNotFoundError, NotADirectoryError):  # it may be one that is yet to be made
            continue
        except OSError as error:
            warn(f"{name} isn't attached: {error.strerror}.")
            continue
        if not sees_images(model):
            warn(f"{name} isn't attached, since {model} isn't known to see pictures.")
        elif len(urls) == MOST_PICTURES:
            warn(f"{name} isn't attached: a message takes {MOST_PICTURES} pictures.")
        elif url := pictures.as_url(data):
            urls.append(url)
        else:
            warn(f"{name} isn't attached: it can't be read as a picture.")
    return urls
