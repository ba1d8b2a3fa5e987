"""A whole map at its own size, and a map on the screen at any zoom."""

import math
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from functools import lru_cache, partial

import pygame
from pygame import FRect, Rect, Surface

from game.content.tiled.model import Layer, ObjectLayer, TiledMap
from game.content.tiled.projection import Point
from game.problems import BadInput, Problem
from game.ui.tiles import pixels
from game.ui.tiles.cache import SurfaceCache
from game.ui.tiles.painter import Painter
from game.ui.tiles.sprites import Sprites, frame_at

_MAX_PICTURE_SIDE = 16_384
_CHUNK = 256
_CACHE_MEGABYTES = 48
_ZOOMS_KEPT = 8
# Smaller squares than this hold still: their motion could hardly be seen, and they are slow to repaint.
_LEAST_ANIMATED_SQUARE = 12
_LARGEST_PIXEL_ART = 64
_COVER_MEGABYTES = 32
_UNCOVERED = nullcontext()


def draw_tiles(tiled: TiledMap, ms: int = 0) -> Surface:
    """The tiles and images, `ms` into their animations, at the map's own pixel size."""
    width, height = map(int, tiled.projection.extent)
    if width * height > _MAX_PICTURE_SIDE**2 or max(width, height) > 4 * _MAX_PICTURE_SIDE:
        limit = f"{_MAX_PICTURE_SIDE}x{_MAX_PICTURE_SIDE}"
        cause = f"its picture would be {width}x{height} pixels, past the limit of {limit}"
        raise BadInput(Problem(tiled.path, "map", cause))
    tiled = replace(tiled, layers=tuple(map(_without_text, tiled.layers)))
    surface = pixels.blank((width, height))
    Painter(tiled, Sprites(tiled), tiled.projection, smooth=False).paint(surface, (0, 0), ms)
    return pixels.straighten(surface)


def _without_text(layer: Layer) -> Layer:
    if not isinstance(layer, ObjectLayer):
        return layer
    return replace(layer, objects=tuple(each for each in layer.objects if each.cell))


class MapPicture:
    """Raises BadInput when it is made, and not later, if an image cannot be decoded."""

    def __init__(self, tiled: TiledMap) -> None:
        self._sprites = Sprites(tiled)
        self.change_to(tiled)

    def change_to(self, tiled: TiledMap) -> None:
        """Another state of the same board."""
        self._sprites.add(tiled)
        self._animated = [tile for tile in tiled.tiles.values() if tile.frames]
        self.tiled, self._chunks = tiled, SurfaceCache[Surface](_CACHE_MEGABYTES)
        self._has_depth = tiled.projection.has_depth
        self._covers = SurfaceCache[Surface](_COVER_MEGABYTES)
        self._painter = lru_cache(_ZOOMS_KEPT)(partial(_painter, tiled, self._sprites))

    def draw(self, screen: Surface, origin: tuple[int, int], square: int, ms: int) -> None:
        """Draw what falls inside the screen's clip, with the top left of the board's picture at `origin`."""
        for rect in self._chunks_in(screen.get_clip().move(-origin[0], -origin[1]), square):
            frames = self._frames(rect, square, ms)
            paint = partial(_paint_chunk, self._painter(square), rect, ms if frames else 0)
            chunk = self._chunks.get((square, rect.topleft, frames), paint)
            blend = pygame.BLEND_PREMULTIPLIED if chunk.get_masks()[3] else 0
            screen.blit(chunk, rect.move(origin), special_flags=blend)

    def bounds(self, square: int) -> Rect:
        """All that `draw` may touch, from its origin."""
        return self._painter(square).bounds

    def behind(
        self,
        screen: Surface,
        part: Rect,
        origin: tuple[int, int],
        square: int,
        degree: float,
        squares: FRect | None = None,
    ) -> AbstractContextManager[None]:
        """What is drawn meanwhile in that part of the screen is hidden by tall tiles, to this `degree`.

        Given the `squares` that it stands on, only the tiles in front of those hide it.
        """
        if not (self._has_depth and (part := part.clip(screen.get_clip()))):
            return _UNCOVERED
        view, covers = part.move(-origin[0], -origin[1]), []
        # All the tiles are kept by the chunk, since the part in view seldom comes twice.
        for rect in [view] if squares else self._chunks_in(view, square):
            paint = partial(_paint_cover, self._painter(square), rect, squares)
            cover = self._covers.get((square, *rect, *(squares or ())), paint)
            place = cover.get_rect(topleft=rect.topleft).move(cover.get_offset()).move(origin)
            if shown := place.clip(part):
                covers.append((cover.subsurface(shown.move(-place.x, -place.y)), shown))
        return _covered(screen, covers, degree) if covers else _UNCOVERED

    def tall_at(self, point: tuple[int, int], square: int) -> Point | None:
        """The place of the foremost tall tile that shows at this pixel of the picture."""
        near = [*self._painter(square).tall(Rect(point, (1, 1)))] if self._has_depth else []
        for place, paint in reversed(near):
            paint(probe := pixels.blank((1, 1)))
            if probe.get_at((0, 0)).a > 127:
                return place
        return None

    def changed(self, view: Rect, square: int, then: int, now: int) -> list[Rect]:
        """The parts of a rect of board pixels that look different at these two times."""
        if all(frame_at(tile, then) == frame_at(tile, now) for tile in self._animated):
            return []
        chunks = self._chunks_in(view, square)
        return [
            rect for rect in chunks if self._frames(rect, square, then) != self._frames(rect, square, now)
        ]

    def _frames(self, chunk: Rect, square: int, ms: int) -> tuple[int, ...]:
        tiles = self._painter(square).animated(chunk) if square >= _LEAST_ANIMATED_SQUARE else ()
        return tuple(frame_at(tile, ms) for tile in tiles)

    def _chunks_in(self, view: Rect, square: int) -> list[Rect]:
        board = self.bounds(square)
        view = view.clip(board)
        return [
            Rect(left, top, _CHUNK, _CHUNK).clip(board)
            for top in range(view.top - view.top % _CHUNK, view.bottom, _CHUNK)
            for left in range(view.left - view.left % _CHUNK, view.right, _CHUNK)
            if view
        ]

    def thumbnail(self, size: tuple[int, int]) -> Surface:
        """The whole board, as large as fits in `size`, on a transparent ground."""
        width, height = self.tiled.projection.unit.extent
        scale = min(size[0] / width, size[1] / height)
        square = max(1, math.ceil(scale))
        surface = pixels.blank(Rect((0, 0), self.tiled.projection.zoomed(square).extent).size)
        self._painter(square).paint(surface, (0, 0), 0)
        fitted = (max(1, round(width * scale)), max(1, round(height * scale)))
        return pixels.straighten(pixels.resized(surface, fitted, smooth=True))


def _painter(tiled: TiledMap, sprites: Sprites, square: int) -> Painter:
    projection = tiled.projection.zoomed(square)
    tile, shown = max(tiled.tile_width, tiled.tile_height), max(projection.cell)
    # Small tiles are taken for pixel art. It is blended only when shrunk so far that it would shimmer.
    crisp = tile <= _LARGEST_PIXEL_ART and shown >= (tile if 2 * tile > _LARGEST_PIXEL_ART else tile / 2)
    return Painter(tiled, sprites, projection, smooth=not crisp)


@contextmanager
def _covered(screen: Surface, covers: list[tuple[Surface, Rect]], degree: float) -> Iterator[None]:
    """Afterwards, puts back what the screen had in the shapes of `covers`."""
    kept = [(cover.copy(), place) for cover, place in covers]
    for tiles, place in kept:
        tiles.blit(screen, (0, 0), place, pygame.BLEND_RGB_ADD)
        tiles.set_alpha(round(255 * degree))
    yield
    screen.blits(kept)


def _paint_cover(painter: Painter, view: Rect, squares: FRect | None) -> Surface:
    cover = pixels.blank(view.size)
    for (x, y), paint in painter.tall(view):
        if not squares or (
            x > squares.left and y > squares.top and (x > squares.right or y > squares.bottom)
        ):
            paint(cover)
    drawn = cover.get_bounding_rect()
    return cover.subsurface(drawn) if drawn else pixels.blank((0, 0))


def _paint_chunk(painter: Painter, rect: Rect, ms: int) -> Surface:
    chunk = pixels.blank(rect.size)
    painter.paint(chunk, rect.topleft, ms)
    if not pixels.is_solid(chunk):
        return chunk.subsurface(0, 0, 0, 0).copy() if not chunk.get_bounding_rect() else chunk
    # Without an alpha channel, a blit is a plain copy.
    solid = Surface(rect.size, 0, 32)
    solid.blit(chunk, (0, 0), special_flags=pygame.BLEND_PREMULTIPLIED)
    return solid
