"""Puts an isometric map's objects on the board, so that their squares are found as on any other map."""

import math
from dataclasses import replace

from game.content.tiled.model import MapObject
from game.content.tiled.projection import Point, Projection

# In squares: a picture's foot may be this far past a corner and still stand on the square above it.
_LEEWAY = 0.1


def on_board(each: MapObject, projection: Projection, origin: tuple[int, int], offset: Point) -> MapObject:
    """`each` is as the file has it, where a square is one tile's height each way. `offset` is its layer's."""
    width, height = projection.cell
    x, y = projection.point(each.x / height - origin[0], each.y / height - origin[1])
    upright = replace(each, x=x + offset[0], y=y + offset[1])
    if each.cell or each.shape == "text":
        return stood(upright, projection)
    # Tiled slants a shape first, and then turns it in the picture.
    slanted = (
        projection.step(u / height, v / height) for u, v in replace(each, x=0, y=0, rotation=0).outline
    )
    xs, ys = zip(*(projection.place(*upright.placed(point)) for point in slanted), strict=True)
    left, top, across, down = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    points = tuple(((u - left) * width, (v - top) * height) for u, v in zip(xs, ys, strict=True))
    flat = _over(upright, projection, left, top, across, down)
    shape = each.shape if each.shape in ("point", "polyline") else "polygon"
    return replace(flat, shape=shape, points=points) if across or down else flat


def in_tile(each: MapObject, cell: Point, tile_height: int) -> MapObject:
    """A collision shape on a tileset's isometric grid, whose one square is at the foot of the tile."""
    grid, height = Projection(True, (1, 1), cell), cell[1]
    x, y = grid.point(each.x / height, each.y / height)
    slanted = (grid.step(u / height, v / height) for u, v in replace(each, x=0, y=0, rotation=0).outline)
    shape = each.shape if each.shape in ("point", "polyline", "text") else "polygon"
    return replace(each, x=x, y=y + tile_height - height, shape=shape, points=tuple(slanted))


def stood(upright: MapObject, projection: Projection) -> MapObject:
    """A picture stands on the square at the middle of its foot, and on as many behind as it is wide."""
    left, _, right, bottom = upright.bounds
    side = max(1, round((right - left) / projection.cell[0]))
    x, y = (math.ceil(at - _LEEWAY) - side for at in projection.place((left + right) / 2, bottom))
    return _over(upright, projection, x, y, side, side)


def _over(
    upright: MapObject, projection: Projection, x: float, y: float, across: float, down: float
) -> MapObject:
    width, height = projection.cell
    return replace(
        upright,
        x=x * width,
        y=y * height,
        width=across * width,
        height=down * height,
        rotation=0,
        corner=(0, 0),
        points=(),
        upright=upright,
    )
