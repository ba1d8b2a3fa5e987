"""Where the parts of a unit go. Most units keep still, so this is seldom worked out afresh."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Rect, Vector2

from game.board.board import Board
from game.board.body import Body
from game.content.tiled.projection import Area, Point, Projection

# In squares: the room round a base, for the bar on its front.
MARGIN = 0.2
# Two small figures on a square stand this far east and west of its middle, and the eastern a little lower.
_APART, _LOWER = 0.245, 0.05


class UnitLayout(NamedTuple):
    """`sharing` is -1 or 1 for one of two small figures on a square. Points are pixels from the origin."""

    squares: FRect
    sharing: int
    depth: Point
    # The top left of its base's picture.
    base: Vector2
    feet: Vector2
    head: Vector2
    gauge: Vector2
    icons: Vector2
    sign: Vector2
    # All that its figure may cover, with its weapon.
    reach: Rect


def sharing_of(board: Board, body: Body) -> int:
    if len(body.footprint.squares) > 1:
        return 0
    sharers = [other.id for other in board.standing[body.at] if len(other.footprint.squares) == 1]
    return 0 if len(sharers) < 2 else -1 if sharers[0] == body.id else 1


def layout_of(projection: Projection, body: Body, shift: Vector2, sharing: int) -> UnitLayout:
    (x, y), footprint = body.at, body.footprint
    return _layout(
        projection, (x + shift.x, y + shift.y, footprint.width, footprint.height), footprint.size, sharing
    )


@lru_cache(maxsize=512)
def _layout(projection: Projection, area: Area, size: int, sharing: int) -> UnitLayout:
    squares, side, box = FRect(area), projection.side, FRect(projection.standing(*area))
    aside = Vector2(projection.step(sharing * _APART, 0))
    figure = box.move(aside).move(0, sharing * _LOWER * side)
    x, y, width, height = area
    base = projection.around(x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN)
    return UnitLayout(
        squares,
        sharing,
        projection.depth(area, size),
        base=round(Vector2(base[:2]), 2),
        feet=Vector2(figure.centerx, figure.bottom - (0.08 + 0.03 * height) * side),
        head=Vector2(figure.centerx, figure.top - 0.2 * side),
        gauge=box.midbottom + aside,
        icons=box.topleft + aside + Vector2(0.5, 0.02) * side * abs(sharing),
        sign=Vector2(box.right, box.top + 0.36 * side * abs(sharing)),
        reach=Rect(figure.inflate(0.4 * figure.width + side, 1.4 * side).move(0, -0.3 * side)),
    )
