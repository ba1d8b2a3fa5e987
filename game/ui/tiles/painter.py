"""Paints any part of a map at one scale, in Tiled's order."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial

import pygame
from pygame import FRect, Rect, Surface

from game.content.tiled.model import (
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    GID_BITS,
    WHITE,
    Colour,
    ImageLayer,
    MapObject,
    ObjectLayer,
    Tile,
    TiledMap,
    TileLayer,
)
from game.content.tiled.projection import Area, Point, Projection, Row
from game.ui.tiles import pixels
from game.ui.tiles.blending import BLEND_MODES, blend
from game.ui.tiles.sprites import MAX_SPRITE_PIXELS, SpriteKey, Sprites, frame_at, tint_of
from game.ui.tiles.texts import largest_scale

_OVER = pygame.BLEND_PREMULTIPLIED
# Left, top, right and bottom.
_Bounds = tuple[float, float, float, float]
# In squares: how far past the board a tile may show, and by how much a tall one tops a flat one.
_MOST_OVERHANG = 8
_LEAST_RISE = 0.4


class Painter:
    """Places are in painted pixels from the top left of the board's picture, as `projection` has it."""

    def __init__(self, tiled: TiledMap, sprites: Sprites, projection: Projection, smooth: bool) -> None:
        self._tiled = tiled
        self._sprites = sprites
        self._projection = projection
        self._smooth = smooth
        self._scale = (projection.cell[0] / tiled.tile_width, projection.cell[1] / tiled.tile_height)
        self._layers = [layer for layer in tiled.layers if layer.visible and layer.opacity]
        self._animates = any(tile.frames for tile in tiled.tiles.values())
        self._animated: dict[tuple[int, ...], tuple[Tile, ...]] = {}
        # By layer: where each kind of cell is drawn from its square's corner, and how far any reaches.
        self._areas: dict[int, dict[int, Area]] = {}
        self._reach: dict[int, _Bounds] = {}
        self._objects: dict[int, list[tuple[MapObject, _Bounds]]] = {}
        for number, layer in enumerate(self._layers):
            if isinstance(layer, TileLayer):
                areas = self._areas[number] = {c: self._cell_area(layer, c) for c in set(layer.cells) if c}
                edges = [(x, y, x + width, y + height) for x, y, width, height in areas.values()]
                lefts, tops, rights, bottoms = zip(*edges or [(0, 0, 0, 0)], strict=True)
                self._reach[number] = min(lefts), min(tops), max(rights), max(bottoms)
            elif isinstance(layer, ObjectLayer):
                shown = [each.drawn for each in layer.bottom_up if (each.cell or each.text) and each.visible]
                self._objects[number] = [(each, self._object_bounds(each)) for each in shown]

    def paint(self, target: Surface, corner: tuple[int, int], ms: int) -> None:
        """Paint the part of the map whose top left is `corner` over `target`, with premultiplied alpha."""
        view = Rect(corner, target.size)
        for number, layer in enumerate(self._layers):
            sheet = pixels.blank(target.size) if layer.blend_mode in BLEND_MODES else target
            if isinstance(layer, TileLayer):
                self._paint_tiles(sheet, view, number, layer, ms)
            elif isinstance(layer, ImageLayer):
                self._paint_image(sheet, view, layer)
            else:
                for each in self._objects_in(view, number):
                    self._paint_object(sheet, view, each, tint_of(layer, each.opacity), ms)
            if sheet is not target:
                blend(target, sheet, layer.blend_mode)

    @cached_property
    def bounds(self) -> Rect:
        """All that is to be shown: the board, and what stands up over its edges."""
        board, (across, down) = Rect((0, 0), self._projection.extent), self._projection.cell
        edges = [bounds for shown in self._objects.values() for _, bounds in shown]
        edges += [
            (left, top, board.right + right - across, board.bottom + bottom - down)
            for left, top, right, bottom in self._reach.values()
        ]
        most = _MOST_OVERHANG * self._projection.side * self._projection.has_depth
        limit = FRect(board).inflate(2 * most, 2 * most)
        areas = (
            FRect(left, top, right - left, bottom - top).clip(limit) for left, top, right, bottom in edges
        )
        return board.unionall([pixels.snapped((*area.topleft, *area.size)) for area in areas if area])

    def tall(self, view: Rect) -> Iterator[tuple[Point, Callable[[Surface], None]]]:
        """Each tall tile and tile object: where it stands, and what paints it black on a copy of `view`."""
        width, across = self._tiled.width, self._projection.cell[0]
        for number, layer in enumerate(self._layers):
            black = (0, 0, 0, tint_of(layer)[3])
            if isinstance(layer, TileLayer) and (tall := self._tall_cells[number]):
                for cells, (numbers, left, top) in self._rows_in(view, number, layer):
                    for count, (cell, index) in enumerate(zip(cells, numbers, strict=True)):
                        if cell in tall:
                            x, y, *size = self._areas[number][cell]
                            area = (left + count * across + x - view.x, top + y - view.y, size[0], size[1])
                            paint = partial(self._draw, cut=self._cut(cell, black, 0), area=area, whole=True)
                            yield (index % width + 0.5, index // width + 0.5), paint
            elif isinstance(layer, ObjectLayer):
                for each in self._objects_in(view, number):
                    if foot := self._foot(each):
                        yield foot, partial(self._paint_object, view=view, each=each, tint=black, ms=0)

    @cached_property
    def _tall_cells(self) -> dict[int, set[int]]:
        return {
            number: {
                cell for cell, area in areas.items() if self._is_tall(cell, area, self._projection.cell[1])
            }
            for number, areas in self._areas.items()
        }

    def _is_tall(self, cell: int, area: Area, ground: float) -> bool:
        """Whether it rises above a flat diamond of its width, whose front corner is at `ground`."""
        across, down = self._projection.cell
        _, top, width, height = self._sprites.solid(self._cut(cell, WHITE, 0))
        flat = max(1, width * area[2] / across)
        return bool(height) and area[1] + top * area[3] < ground - (flat + _LEAST_RISE) * down

    def _foot(self, each: MapObject) -> Point | None:
        """The place that a tall tile object stands on."""
        (left, top, right, bottom), down = self._object_bounds(each), self._projection.cell[1]
        if not (each.cell and self._is_tall(each.cell, (left, top, right - left, bottom - top), bottom)):
            return None
        return self._projection.place((left + right) / 2, bottom - down / 4)

    def animated(self, view: Rect) -> tuple[Tile, ...]:
        """The animated tiles that show in `view`."""
        if self._animates and tuple(view) not in self._animated:
            self._animated[tuple(view)] = self._find_animated(view)
        return self._animated.get(tuple(view), ())

    def _find_animated(self, view: Rect) -> tuple[Tile, ...]:
        cells: set[int] = set()
        for number, layer in enumerate(self._layers):
            if isinstance(layer, TileLayer):
                for row, _ in self._rows_in(view, number, layer):
                    cells.update(row)
            elif isinstance(layer, ObjectLayer):
                cells.update(each.cell for each in self._objects_in(view, number))
        tiles = (self._tiled.tiles[gid] for gid in sorted({cell & GID_BITS for cell in cells if cell}))
        return tuple(tile for tile in tiles if tile.frames)

    def _cut(self, cell: int, tint: Colour, ms: int) -> SpriteKey:
        tile = self._tiled.tile(cell)
        if tile.frames:
            tile = self._tiled.tiles[frame_at(tile, ms)]
        return SpriteKey(tile.picture, tile.rect, cell & ~GID_BITS, tint)

    def _cell_area(self, layer: TileLayer, cell: int) -> Area:
        (x, y, width, height), (across, down) = cell_area(self._tiled, layer, cell), self._scale
        return x * across, y * down, width * across, height * down

    def _rows_in(self, view: Rect, number: int, layer: TileLayer) -> Iterator[tuple[Sequence[int], Row]]:
        """Each row that may show in `view`, with its cells."""
        left, top, right, bottom = self._reach[number]
        rows = self._projection.rows(
            view.left - right, view.top - bottom, view.right - left, view.bottom - top
        )
        for row in reversed([*rows]) if self._tiled.render_order.endswith("up") else rows:
            start, stop, step = row.numbers.start, row.numbers.stop, row.numbers.step
            yield layer.cells[start : stop if stop >= 0 else None : step], row

    def _paint_tiles(self, target: Surface, view: Rect, number: int, layer: TileLayer, ms: int) -> None:
        areas, tint, across = self._areas[number], tint_of(layer), round(self._projection.cell[0])
        step = -1 if self._tiled.render_order.startswith("left") else 1
        ready: dict[int, tuple[Surface, int, int]] = {}
        held = 0.0
        for row, (_, left, high) in self._rows_in(view, number, layer):
            top, start = pixels.nearest(high) - view.top, math.floor(left) - view.left
            placed = list(zip(range(start, start + len(row) * across, across), row, strict=True))[::step]
            kinds = set(row) - {0}
            for cell in kinds - ready.keys():
                held += (size := areas[cell][2] * areas[cell][3])
                if size <= MAX_SPRITE_PIXELS and held <= 4 * MAX_SPRITE_PIXELS:
                    rect = pixels.snapped(areas[cell])
                    whole = (max(1, rect.width), max(1, rect.height))
                    ready[cell] = (
                        self._sprites.sized(self._cut(cell, tint, ms), whole, self._smooth),
                        *rect.topleft,
                    )
            if kinds <= ready.keys():
                batch = [(at[0], (x + at[1], top + at[2])) for x, cell in placed if (at := ready.get(cell))]
                target.fblits(batch, _OVER)
                continue
            for x, cell in placed:
                if cell:
                    area = areas[cell]
                    self._draw(target, self._cut(cell, tint, ms), (x + area[0], top + area[1], *area[2:]))

    def _draw(
        self, target: Surface, cut: SpriteKey, area: Area, smooth: bool = False, whole: bool = False
    ) -> None:
        """With `whole`, even pixel art is fitted to whole pixels, as on a tile layer."""
        left, top, width, height = area
        if left >= target.width or top >= target.height or left + width <= 0 or top + height <= 0:
            return
        smooth |= self._smooth
        own = cut.rect[2] * cut.rect[3]
        same_size = (width, height) == cut.rect[2:]
        if (smooth or whole or same_size) and (width + 1) * (height + 1) <= max(
            MAX_SPRITE_PIXELS, 1.01 * own
        ):
            rect = pixels.snapped(area)
            if rect.width and rect.height:
                target.blit(self._sprites.sized(cut, rect.size, smooth), rect, special_flags=_OVER)
        else:
            pixels.stretch(target, self._sprites.plain(cut), area)

    def _paint_image(self, target: Surface, view: Rect, layer: ImageLayer) -> None:
        picture = layer.picture
        if picture is None:
            return
        cut = SpriteKey(picture, (0, 0, picture.width, picture.height), 0, tint_of(layer))
        across, down = self._scale
        area = (
            layer.offset[0] * across,
            layer.offset[1] * down,
            picture.width * across,
            picture.height * down,
        )
        repeat = partial(_repeats, view=view, area=area, repeat=layer.repeat)
        xs, width = repeat(0)
        ys, height = repeat(1)
        if len(xs) == 1:
            for y in ys:
                self._draw(target, cut, (xs[0], y, width, height))
            return
        # One strip serves for every row, so a tiny pattern costs its rows plus its columns.
        strip = None
        for y in ys:
            if strip is None or height > view.height:
                strip = pixels.blank((view.width, min(view.height, math.ceil(height))))
                for x in xs:
                    self._draw(strip, cut, (x, y if height > view.height else 0, width, height))
            target.blit(strip, (0, 0 if height > view.height else pixels.nearest(y)), special_flags=_OVER)

    def _object_bounds(self, each: MapObject) -> _Bounds:
        left, top, right, bottom = each.bounds
        across, down = self._scale
        return left * across - 2, top * down - 2, right * across + 2, bottom * down + 2

    def _objects_in(self, view: Rect, number: int) -> list[MapObject]:
        x, y, far_x, far_y = view.left, view.top, view.right, view.bottom
        return [
            each
            for each, (left, top, right, bottom) in self._objects[number]
            if left < far_x and right > x and top < far_y and bottom > y
        ]

    def _paint_object(self, target: Surface, view: Rect, each: MapObject, tint: Colour, ms: int) -> None:
        across, down = self._scale
        x, y = each.centre[0] * across - view.left, each.centre[1] * down - view.top
        if each.text and not each.cell:
            scale = min(across, largest_scale(each, each.text))
            box = self._sprites.lettered(each, each.text, scale, tint)
            width, height = box.width * across / scale, box.height * down / scale
            pixels.stretch(target, box, (x - width / 2, y - height / 2, width, height))
            return
        cell = each.cell ^ (FLIP_X if each.width < 0 else 0) ^ (FLIP_Y if each.height < 0 else 0)
        cut = self._cut(cell, tint, ms)
        tile = self._tiled.tile(cell)
        width, height = _fitted(tile, abs(each.width), abs(each.height))
        if not each.rotation % 360:
            width, height = width * across, height * down
            self._draw(
                target, cut, (x - width / 2, y - height / 2, width, height), tile.tileset.always_smooth
            )
            return
        turned, factor = self._sprites.turned(
            cut, (width * across, height * across), each.rotation % 360, self._smooth
        )
        width, height = turned.width * factor, turned.height * factor * down / across
        pixels.stretch(target, turned, (x - width / 2, y - height / 2, width, height))


def cell_area(tiled: TiledMap, layer: TileLayer, cell: int) -> Area:
    """Where it is drawn from its square's corner, in the map's own pixels."""
    tile = tiled.tile(cell)
    box = (tiled.tile_width, tiled.tile_height) if tile.tileset.fits_grid else tile.rect[2:]
    width, height = _fitted(tile, *box)
    x = layer.offset[0] + tile.tileset.offset[0] * width / tile.rect[2]
    y = layer.offset[1] + tile.tileset.offset[1] * height / tile.rect[3]
    if cell & FLIP_DIAGONAL:
        box, width, height = box[::-1], height, width
    # A tile stands on the bottom left corner of its square's box.
    return x + (box[0] - width) / 2, y + tiled.tile_height - (box[1] + height) / 2, width, height


def _fitted(tile: Tile, width: float, height: float) -> tuple[float, float]:
    if not tile.tileset.keeps_aspect:
        return width, height
    scale = min(width / tile.rect[2], height / tile.rect[3])
    return tile.rect[2] * scale, tile.rect[3] * scale


def _repeats(axis: int, view: Rect, area: Area, repeat: tuple[bool, bool]) -> tuple[list[float], float]:
    """Where in `view` the copies of an image start along one axis, and their length."""
    start, length = area[axis] - view[axis], area[axis + 2]
    if not repeat[axis]:
        return [start], length
    # Whole pixels, so that the copies meet without a seam.
    period = max(1, pixels.nearest(length))
    return list(range(pixels.nearest(start) % period - period, view[axis + 2], period)), period
