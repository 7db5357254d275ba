"""Pictures for a model to see. One that a provider would refuse would stay in the history, so none gets that far."""

import base64
import io
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress

MOST_PIXELS = 2_000  # on a side
MOST_BYTES = 3 << 20

_NAME = re.compile(r"\.(png|jpe?g|gif|webp)$", re.IGNORECASE)
_WORD = re.compile(r"""@?"[^"\n]+"|@?'[^'\n]+'|(?:\\ |\S)+""")


class Picture(str):
    """A tool's result in words, with the picture as a data URL."""

    url = ""


def is_named_as_one(path: str) -> bool:
    return bool(_NAME.search(path))


def as_url(data: bytes) -> str | None:
    """Scaled down where it has to be. None if it isn't a picture that can be read."""
    from PIL import Image, ImageOps  # slow to import, and most sessions have no picture

    with suppress(OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP")) as opened:
            opened.load()
            kind, still = opened.format, not getattr(opened, "is_animated", False)
            if max(opened.size) > MOST_PIXELS or len(data) > MOST_BYTES or not still or kind == "MPO":
                smaller = ImageOps.exif_transpose(opened).convert("RGBA")
                smaller.thumbnail((MOST_PIXELS, MOST_PIXELS))
                flat = Image.alpha_composite(Image.new("RGBA", smaller.size, "white"), smaller).convert("RGB")
                flat.save(output := io.BytesIO(), kind := "JPEG", quality=85)
                data = output.getvalue()
        return f"data:image/{str(kind).lower()};base64,{base64.b64encode(data).decode()}"
    return None


def named_in(prompt: str) -> Iterator[str]:
    """The paths of pictures: bare, after an @, or quoted or escaped, as when a file is dropped on a terminal."""
    for word in _WORD.findall(prompt[:100_000]):
        word = word.lstrip("(`").rstrip(".,;:!?)`").removeprefix("@")
        with suppress(ValueError):
            word = "".join(shlex.split(word))
        if is_named_as_one(word):
            yield word
