"""The images that a map draws from, each read once and held to the limits."""

import base64
import hashlib
from collections import deque
from dataclasses import replace
from pathlib import Path
from typing import NoReturn
from xml.etree.ElementTree import Element

from game.content import limits
from game.content.images import BrokenImage, measure, verify
from game.content.tiled.files import MapFiles
from game.content.tiled.model import Picture
from game.content.tiled.node import Node, refuse
from game.files import MEGABYTE

# The digests of images that passed lately. Maps share tilesets, and a map is read again at each save.
_VERIFIED: deque[bytes] = deque(maxlen=256)


class PictureReader:
    def __init__(self, files: MapFiles) -> None:
        self._files = files
        self._read: dict[Path | Element, tuple[Picture, str]] = {}
        self._pixels = 0

    def picture(self, image: Node | None) -> Picture | None:
        """The picture of an <image>, measured: the size written beside it is often out of date."""
        if image is None:
            return None
        embedded = image.child("data")
        key: Path | Element
        if image.text("source"):
            key = self._files.require(image, image.text("source"), "image")
            if key not in self._read:
                self._read[key] = self._measured(self._files.read(key), key, ""), ""
        elif embedded:
            key = embedded.element
            if key not in self._read:
                try:
                    data = base64.b64decode(key.text or "")
                except ValueError:
                    image.refuse("the embedded image is not valid Base64")
                self._read[key] = self._measured(data, image.file, image.place), image.place
        else:
            return None
        colour = image.colour("trans")
        return replace(self._read[key][0], colour_key=colour[:3] if colour else None)

    def verify(self) -> None:
        """Check the images through. This is the slow part, so it waits until all else has passed."""
        for picture, place in self._read.values():
            digest = hashlib.sha256(picture.data).digest()
            if digest not in _VERIFIED:
                try:
                    verify(picture.data)
                except BrokenImage as error:
                    _broken(picture.file, place, error)
                _VERIFIED.append(digest)

    def _measured(self, data: bytes, file: Path, place: str) -> Picture:
        try:
            width, height = measure(data)
        except BrokenImage as error:
            _broken(file, place, error)
        size = f"the image is {width}x{height} pixels"
        if width * height > limits.MAX_PIXELS:
            limit = limits.MAX_FILE_BYTES // MEGABYTE
            refuse(file, place, f"{size}, past the limit of {limit} MB once unpacked (4096x4096)")
        if max(width, height) > 2 * limits.MAX_TILE_SIDE:
            refuse(file, place, f"{size}, past the limit of {2 * limits.MAX_TILE_SIDE} on a side")
        self._pixels += max(width, 256) * height
        if self._pixels > limits.MAX_TOTAL_PIXELS:
            limit = 4 * limits.MAX_TOTAL_PIXELS // MEGABYTE
            refuse(file, place, f"takes the map's images past the limit of {limit} MB in all once unpacked")
        return Picture(file, data, width, height)


def _broken(file: Path, place: str, error: BrokenImage) -> NoReturn:
    refuse(file, place, f"the image cannot be read: {error}")
