"""Which unit stands at a place, and which place the mouse means where figures stand in front of squares."""

from pygame import Vector2

from game.board.board import Board
from game.board.body import Body
from game.board.geometry import Square
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit
from game.ui.field.camera import Camera, square_of
from game.ui.field.overlay import box_of

# How far from a square's middle it is picked even through a figure, so that none is out of reach.
_MIDDLE = 0.18
# The share of its box that a figure fills across, and by which it tops it.
_BREADTH, _HEAD = 0.7, 0.25


def unit_at(battle: Battle, place: Vector2) -> Unit | None:
    """Of two on a square the smaller, which is drawn in front; of two alike, the one on that half."""
    bodies = _frontmost(battle.board, square_of(place))
    return battle.units[bodies[0 if place.x % 1 < 0.5 else -1].id] if bodies else None


def _frontmost(board: Board, square: Square) -> list[Body]:
    bodies = board.standing.get(square, ())
    return [body for body in bodies if len(body.squares) == 1] or list(bodies)


def place_of(battle: Battle, unit: Unit) -> Vector2:
    """A place for which `unit_at` gives this unit."""
    standing = battle.board.standing
    x, y = square = min(unit.body.squares, key=lambda square: len(standing[square]))
    return Vector2(x + (0.3 if _frontmost(battle.board, square)[0].id == unit.id else 0.7), y + 0.5)


def pointed_place(camera: Camera, battle: Battle, pixel: Vector2) -> Vector2:
    """The place under the mouse; or, on the head or chest of a figure, a place that it stands on."""
    place = camera.on_board(pixel)
    at_middle = all(abs(axis % 1 - 0.5) < _MIDDLE for axis in place)
    if not camera.projection.has_depth or at_middle or unit_at(battle, place):
        return place
    for unit in sorted(battle.standing(), key=lambda unit: -sum(box_of(unit.body).center)):
        squares = box_of(unit.body)
        box = camera.pixels_of(squares)
        figure = box.scale_by(_BREADTH, 1).move(0, -_HEAD * box.height)
        if figure.collidepoint(pixel):
            # The nearest keeps its direction from the unit, for a click that turns it.
            inner = squares.inflate(-0.2, -0.2)
            near = Vector2(
                max(inner.left, min(inner.right, place.x)), max(inner.top, min(inner.bottom, place.y))
            )
            return near if unit_at(battle, near) is unit else place_of(battle, unit)
    return place
