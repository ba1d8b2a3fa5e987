"""What a list of saves shows of a record: its name, its title and a thumbnail."""

import base64
from io import BytesIO
from typing import Annotated, Any, NamedTuple

from PIL.PngImagePlugin import PngImageFile
from pydantic import PlainSerializer, PlainValidator

_LARGEST_THUMBNAIL = 1024
_MOST_THUMBNAIL_BYTES = 4 << 20


def _is_thumbnail(png: bytes) -> bool:
    """Whether it is a whole, small PNG in RGB or RGBA."""
    if len(png) > _MOST_THUMBNAIL_BYTES:
        return False
    try:
        image = PngImageFile(BytesIO(png))
        if max(image.size) > _LARGEST_THUMBNAIL or image.mode not in ("RGB", "RGBA"):
            return False
        # The first checks the chunks, and the second the pixels.
        image.verify()
        PngImageFile(BytesIO(png)).load()
    except (OSError, SyntaxError, ValueError, LookupError):
        return False
    return True


def _read(text: Any) -> bytes | None:
    try:
        png = base64.b64decode(text)
    except (ValueError, TypeError):
        return None
    return png if _is_thumbnail(png) else None


def _write(png: bytes | None) -> str | None:
    return base64.b64encode(png).decode("ascii") if png and _is_thumbnail(png) else None


class Preview(NamedTuple):
    """A battle is never refused for its picture: a broken one is left out."""

    name: str
    title: str
    thumbnail: Annotated[bytes | None, PlainValidator(_read), PlainSerializer(_write)]
