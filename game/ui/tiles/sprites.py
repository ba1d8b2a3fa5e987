"""A map's images cut, flipped, tinted, scaled and turned, ready to blit."""

import hashlib
import math
from functools import cache, partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.content.tiled.model import (
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    SLANTED,
    WHITE,
    Colour,
    ImageLayer,
    Layer,
    MapObject,
    Picture,
    Text,
    Tile,
    TiledMap,
)
from game.content.tiled.projection import Area, Projection
from game.ui.tiles import pixels, texts
from game.ui.tiles.cache import SurfaceCache

# Anything that would come out larger than this is stretched piece by piece instead.
MAX_SPRITE_PIXELS = 1 << 22
_CACHE_MEGABYTES = 20
_MOST_CACHE_MEGABYTES = 1024
# Tiles that maps have in common, so that a rematch decodes nothing.
_SHARED = SurfaceCache[Surface](20)

Box = tuple[int, int, int, int]


class SpriteKey(NamedTuple):
    """A part of a picture, with the flags of a cell and a premultiplied tint."""

    picture: Picture
    rect: Box
    flags: int
    tint: Colour


def tint_of(layer: Layer, opacity: float = 1) -> Colour:
    alpha = layer.opacity * opacity * layer.tint[3] / 255
    red, green, blue = (pixels.nearest(channel * alpha) for channel in layer.tint[:3])
    return red, green, blue, pixels.nearest(255 * alpha)


def frame_at(tile: Tile, ms: int) -> int:
    """The gid that an animated tile shows."""
    left = ms % (sum(frame.ms for frame in tile.frames) or 1)
    for frame in tile.frames:
        left -= frame.ms
        if left < 0:
            return frame.gid
    return tile.frames[0].gid


def _cut_up(picture: Picture, boxes: set[Box]) -> dict[Box, Surface]:
    """Only the parts in use are kept, since a whole sheet is many times larger. They must not be changed."""
    name, decoded = hashlib.sha256(picture.data).digest(), cache(partial(pixels.decode, picture))

    def cut(box: Box) -> Surface:
        return pixels.cut_out(decoded(), box, picture.colour_key)

    return {box: _SHARED.get((name, picture.colour_key, box), partial(cut, box)) for box in boxes}


def _backdrops(tiled: TiledMap) -> list[Picture]:
    return [layer.picture for layer in tiled.layers if isinstance(layer, ImageLayer) and layer.picture]


class Sprites:
    def __init__(self, tiled: TiledMap) -> None:
        self._images: dict[Picture, dict[Box, Surface]] = {}
        self._solid: dict[SpriteKey, Area] = {}
        self.add(tiled)
        # Every chunk needs the large pictures, plain and scaled, so they must not push each other out.
        areas = [each.width * each.height for each in _backdrops(tiled)]
        areas += [tile.rect[2] * tile.rect[3] for tile in tiled.tiles.values()]
        large = sum(2 * 4 * area for area in areas if 4 * area > MAX_SPRITE_PIXELS) >> 20
        self._cache = SurfaceCache[Surface](min(_CACHE_MEGABYTES + large, _MOST_CACHE_MEGABYTES))

    def add(self, tiled: TiledMap) -> None:
        """Cutting everything now means that a bad image is refused before any frame is drawn."""
        used: dict[Picture, set[Box]] = {p: {(0, 0, p.width, p.height)} for p in _backdrops(tiled)}
        for tile in tiled.tiles.values():
            used.setdefault(tile.picture, set()).add(tile.rect)
        for picture, boxes in used.items():
            held = self._images.setdefault(picture, {})
            if missing := boxes - held.keys():
                held |= _cut_up(picture, missing)

    def plain(self, cut: SpriteKey) -> Surface:
        """At its own size."""
        return self._cache.get(cut, lambda: self._flipped_and_tinted(cut))

    def solid(self, cut: SpriteKey) -> Area:
        """The box round all that is not see-through, as shares of its width and height."""
        if cut not in self._solid:
            (width, height), box = self.plain(cut).size, self.plain(cut).get_bounding_rect(128)
            self._solid[cut] = box.x / width, box.y / height, box.width / width, box.height / height
        return self._solid[cut]

    def sized(self, cut: SpriteKey, size: tuple[int, int], smooth: bool) -> Surface:
        return self._cache.get((cut, size, smooth), lambda: pixels.resized(self.plain(cut), size, smooth))

    def turned(
        self, cut: SpriteKey, size: tuple[float, float], degrees: float, smooth: bool
    ) -> tuple[Surface, float]:
        """Sized, then turned clockwise. One too large comes smaller, with the factor to stretch it by."""
        factor = max(1.0, math.hypot(*size) / math.sqrt(MAX_SPRITE_PIXELS))
        whole = (max(1, pixels.nearest(size[0] / factor)), max(1, pixels.nearest(size[1] / factor)))

        def turn() -> Surface:
            upright = self.sized(cut, whole, smooth)
            if smooth and degrees % 90:
                return pygame.transform.rotozoom(upright, -degrees, 1)
            return pygame.transform.rotate(upright, -degrees)

        return self._cache.get((cut, whole, smooth, degrees), turn), factor

    def lettered(self, each: MapObject, text: Text, scale: float, tint: Colour) -> Surface:
        key = (text, each.width, each.height, each.rotation, scale, tint)
        return self._cache.get(key, partial(texts.draw_text_object, each, text, scale, tint))

    def _flipped_and_tinted(self, cut: SpriteKey) -> Surface:
        surface = self._images[cut.picture][cut.rect]
        if cut.flags & FLIP_DIAGONAL:
            surface = pygame.transform.flip(pygame.transform.rotate(surface, 90), False, True)
        if cut.flags & (FLIP_X | FLIP_Y):
            surface = pygame.transform.flip(surface, bool(cut.flags & FLIP_X), bool(cut.flags & FLIP_Y))
        if cut.flags & SLANTED:
            diamond = Projection(True, surface.size, (2, 1))
            surface = pixels.laid_flat(surface, diamond, Rect((0, 0), diamond.extent))
        if cut.tint != WHITE:
            surface = surface.copy()
            surface.fill(cut.tint, special_flags=pygame.BLEND_RGBA_MULT)
        return surface
