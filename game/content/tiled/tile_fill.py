"""How much of each tile is painted. A picture is decoded only when one of its tiles is asked about."""

import hashlib
from collections import OrderedDict
from contextlib import suppress
from typing import NamedTuple

from game.content.images import BrokenImage, decoded
from game.content.tiled.model import Picture, Tile, TiledMap

_SOLID_ALPHA = 192
_BLACKEST = 24
_REMEMBERED = 50_000


class Fill(NamedTuple):
    """`solid` is the share of pixels that hide what is below. A `black` tile is nothing but black."""

    blank: bool = False
    solid: float = 1
    black: bool = False


# Maps share tilesets, and a map is read again at each save.
_KNOWN: OrderedDict[object, Fill] = OrderedDict()


class FillReader:
    def __init__(self, tiled: TiledMap) -> None:
        self._tiled = tiled
        self._pictures: dict[Picture, dict[tuple[int, int, int, int], Fill]] = {}

    def of(self, tile: Tile) -> Fill:
        """That of the fullest frame, if it is animated."""
        frames = [self._tiled.tiles[frame.gid] for frame in tile.frames] or [tile]
        return max(map(self._still, frames), key=lambda fill: (not fill.blank, fill.solid))

    def _still(self, tile: Tile) -> Fill:
        picture = tile.picture
        if picture not in self._pictures:
            digest = hashlib.sha256(picture.data).digest()
            boxes = (each.rect for each in self._tiled.tiles.values() if each.picture == picture)
            keys = {box: (digest, picture.colour_key, box) for box in boxes}
            if missing := [box for box, key in keys.items() if key not in _KNOWN]:
                _KNOWN.update(zip(map(keys.get, missing), _measured(picture, missing), strict=True))
            self._pictures[picture] = {box: _KNOWN[key] for box, key in keys.items()}
            while len(_KNOWN) > _REMEMBERED:
                _KNOWN.popitem(last=False)
        return self._pictures[picture][tile.rect]


def _measured(picture: Picture, boxes: list[tuple[int, int, int, int]]) -> list[Fill]:
    # An image that cannot be decoded is refused when it is drawn.
    with suppress(BrokenImage):
        image, found = decoded(picture.data, picture.colour_key), []
        for left, top, width, height in boxes:
            counts = image.crop((left, top, left + width, top + height)).histogram()
            alphas, pixels = counts[768:], width * height
            solid = sum(alphas[_SOLID_ALPHA:]) / pixels
            dark = all(sum(counts[band : band + _BLACKEST]) == pixels for band in (0, 256, 512))
            found.append(Fill(alphas[0] == pixels, solid, dark and solid == 1))
        return found
    return [Fill()] * len(boxes)
