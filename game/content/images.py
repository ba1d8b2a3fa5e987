"""Measures an image and checks that it is whole, through Pillow."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageFile import ImageFile

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")


class BrokenImage(Exception):
    """The message is the cause."""


def measure(data: bytes) -> tuple[int, int]:
    """The width and height, from the header alone. Raises BrokenImage."""
    with _opened(data) as image:
        return image.size


def verify(data: bytes) -> None:
    """May decode the image, so first hold its size to a limit. Raises BrokenImage."""
    from PIL import ImageFile

    with _opened(data) as image:
        if image.format == "PNG":
            # Its checksums show damage, and decoding the bundled tiles would double a map's loading time.
            image.verify()
        else:
            ImageFile.LOAD_TRUNCATED_IMAGES = False
            image.load()


def decoded(data: bytes, colour_key: tuple[int, int, int] | None) -> "Image":
    """As RGBA, and clear where it has the key's colour. Raises BrokenImage."""
    from PIL import ImageChops

    with _opened(data) as image:
        whole = image.convert("RGBA")
    if colour_key:
        keyed = whole.convert("RGB")
        keyed.info["transparency"] = colour_key
        whole.putalpha(ImageChops.darker(whole.getchannel("A"), keyed.convert("RGBA").getchannel("A")))
    return whole


@contextmanager
def _opened(data: bytes) -> Iterator["ImageFile"]:
    # Imported late, since most commands read no image.
    from PIL import Image, ImageFile, UnidentifiedImageError

    if data.startswith(b"version https://git-lfs"):
        raise BrokenImage("it is a Git LFS pointer; fetch the real file")
    settings = Image.MAX_IMAGE_PIXELS, ImageFile.LOAD_TRUNCATED_IMAGES
    # Our callers' limits are tighter. The second forgives a damaged comment or colour profile, as SDL does.
    Image.MAX_IMAGE_PIXELS, ImageFile.LOAD_TRUNCATED_IMAGES = None, True
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            yield image
    except UnidentifiedImageError:
        raise BrokenImage("it is damaged, or is not a PNG, JPEG, GIF, BMP or WebP picture") from None
    except Exception:  # Pillow's decoders raise many kinds.
        raise BrokenImage("it is damaged or cut short") from None
    finally:
        Image.MAX_IMAGE_PIXELS, ImageFile.LOAD_TRUNCATED_IMAGES = settings
